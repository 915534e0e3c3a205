"""The window, and the loop that runs the scenes in it."""
