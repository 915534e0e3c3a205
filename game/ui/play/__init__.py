"""The play screen: a game's world on the left, its story and choices on the right."""
