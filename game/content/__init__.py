"""Packs and maps, read from disk into frozen, checked records."""
