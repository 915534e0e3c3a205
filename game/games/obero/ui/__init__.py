"""Outatowners on the screen."""
