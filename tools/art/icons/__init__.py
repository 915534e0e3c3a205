"""Icons of weapons, supplies and keepsakes. Each function models one about the origin, within 11 pixels."""
