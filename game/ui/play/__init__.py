"""The play screen: a game's map on the left, its story and choices on the right."""
