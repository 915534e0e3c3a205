"""Pictures of every screen, taken by playing with real input."""
