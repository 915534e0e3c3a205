"""Obero: the town at night and its five cut-away floors."""
