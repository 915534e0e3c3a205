"""A game played in lines of text, by a person or by a script. It knows no game, and no pygame."""
