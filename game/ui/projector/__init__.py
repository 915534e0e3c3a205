"""A second window, with the players' view laid out to be read from far off."""
