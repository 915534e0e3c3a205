"""Fonts, input, sound, pictures and caches, for every screen."""
