"""Players that see only a view and its offers."""
