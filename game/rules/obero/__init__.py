"""Outatowners: one to four travellers, and one night in Obero."""
