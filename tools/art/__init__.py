"""Bakes the pictures and maps. Every generator is deterministic and its output is committed."""
