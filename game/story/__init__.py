"""Authored passages: conditions, slots, variants and content topics."""
