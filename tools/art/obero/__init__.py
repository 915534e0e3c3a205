"""Obero: the town at night and the places that the travellers can go into."""
