"""The game master's desk. Each module lists some cards, and carries out the controls on them."""
