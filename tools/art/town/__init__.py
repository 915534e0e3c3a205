"""Moose Jaw on the night of 3 February 1959. Bake it with `python -m tools.art.town`."""
