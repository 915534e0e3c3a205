"""The Moose Jaw stage sets. `python -m tools.art.scenes [PLACE ...]` bakes them."""
