"""The rules of Moose Jaw: three men, nine places, four nights."""
