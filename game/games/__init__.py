"""One package to a game. None imports another."""
