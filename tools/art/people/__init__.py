"""Figures and portraits of people, and the clay modeller that monsters and icons share."""
