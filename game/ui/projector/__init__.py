"""A second window, with the players' view laid out for a far wall."""
