"""Shapes on a map. It knows no game."""
