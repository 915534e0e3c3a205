"""The colours of every screen."""

Colour = tuple[int, int, int]
Fill = Colour | tuple[int, int, int, int]

NIGHT: Colour = (9, 10, 19)
PANEL: Colour = (14, 15, 27)
RAISED: Colour = (24, 26, 43)
LIT: Colour = (52, 43, 36)
GLASS: Fill = (12, 13, 24, 232)
EDGE: Colour = (66, 70, 98)
CREAM: Colour = (241, 233, 214)
GREY: Colour = (172, 175, 194)
DIM: Colour = (144, 148, 170)
GOLD: Colour = (255, 199, 102)  # act here
TEAL: Colour = (104, 240, 214)  # time going wrong
GREEN: Colour = (168, 224, 140)
ROSE: Colour = (255, 148, 132)
PAPER: Colour = (232, 220, 190)
INK: Colour = (36, 28, 24)
