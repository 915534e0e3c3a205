"""Dice that act out a number the engine has already drawn."""
