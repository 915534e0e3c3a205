"""One package a game. Neither imports the other."""
