"""Glitches on the world picture, and the flash limiter on the final frame."""
