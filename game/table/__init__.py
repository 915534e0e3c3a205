"""One running game: its seats, its timeline and undo."""
