"""The time-loop game: three men, nine places, four nights."""
