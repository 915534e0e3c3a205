"""Times the real app. Run `python -m tools.benchmark`."""
