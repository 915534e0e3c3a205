"""What can be on a night's agenda, and the commands that put it there."""
