"""Boxes that open over any screen."""
