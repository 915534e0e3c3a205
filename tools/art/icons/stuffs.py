"""Materials common to the icons."""

import numpy as np

from tools.art.people.clay import Stuff

STEEL = Stuff("#b4c0cc", gloss=2)
EDGE = Stuff("#eef4f8", contrast=0.3)
IRON = Stuff("#6c7484", gloss=2.5)
DARK = Stuff("#3c3a48", gloss=1.5)
ASH = Stuff("#d4a464", lambda x, y, z: 0.3 * np.sin(x * 2.5))
WALNUT = Stuff("#96582e", gloss=1)
GOLD = Stuff("#e4b444", gloss=2.5)
PAPER = Stuff("#ece2c8", contrast=0.8)
RED = Stuff("#cc3c34", gloss=1.5)
GREEN = Stuff("#58a048", gloss=2)
BLUE = Stuff("#4c80c8", gloss=1.5)
SKIN = Stuff("#e6ae88", flesh=True)
FLAME = Stuff("#f8842c", glow=True, contrast=0.2)
BRIGHT = Stuff("#ffe890", glow=True, contrast=0)
