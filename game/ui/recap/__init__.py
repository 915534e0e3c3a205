"""The story of a game as one HTML page, made from only what the players have seen."""
