"""Throw random input at the real app. Any exception is a fault, and the seed reproduces it."""
