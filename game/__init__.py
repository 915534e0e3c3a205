"""Small Hours: a graphical tabletop for two small horror role-playing games."""
