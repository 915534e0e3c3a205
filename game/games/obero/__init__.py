"""Outatowners: a night in the haunted town of Obero."""
