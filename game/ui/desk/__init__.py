"""The game master's desk: one screen for both games, drawn from what their rules list."""
