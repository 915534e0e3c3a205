"""One running game: seats, undo, journal and saves."""
