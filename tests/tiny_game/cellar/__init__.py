"""Cellar Stairs: the least that a game needs. Nothing outside this package knows of it."""
