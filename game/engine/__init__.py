"""Commands, offers, events and dice: what both games share. No pygame, clock or I/O."""
