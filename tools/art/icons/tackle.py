"""Gear from the waterfront."""

import numpy as np

from tools.art.icons.stuffs import ASH, DARK, GOLD, IRON, PAPER, RED, STEEL
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import ball, box, drum, limb, ring, strand

HEMP = Stuff("#c8a468", lambda x, y, z: 0.7 * np.sin((x + y + z) * 2))


def mooring_line(s: Space) -> None:
    for across, forward in ((-2.6, -3), (0, 0), (2.6, 3)):
        s.at(across - 1, 0, forward).turned(pitch=90).add(HEMP, ring((0, 0, 0), 6, 8.6, 1.3))
    s.add(HEMP, *strand([(2, -8, 5), (7, -9.6, 5), (9.6, -7, 5)], 1.2, 1.2))
    s.add(RED, box((-1, 8, 3), (1.8, 2.4, 3), 1), ball((9.6, -6, 5), 1.4))


def oil_can(s: Space) -> None:
    s = s.at(-1, 0)
    s.add(RED, drum((0, -10.6, 0), 12, (7, 5), (7, 5)), drum((0, 1, 0), 4, (7, 5), (2.6, 2)))
    s.add(STEEL, drum((0, 4.6, 0), 2, (2.2, 2), (2.2, 2)), limb((5, 0, 0), (10.6, 7, 0), 1.6, 0.9))
    s.add(IRON, *strand([(-7, 1, 0), (-6.4, 7, 0), (-2, 10, 0), (3, 9, 0), (5, 4, -2)], 0.7, 0.7))
    s.paint(PAPER, box((0, -4.6, 4), (4.6, 3.6, 3)))
    s.paint(DARK, ball((0, -5.4, 5), (1.8, 1.8, 3)), limb((0, -5, 5), (0, -2.4, 5), 1.2, 0.5))


def gaff(s: Space) -> None:
    s = s.turned(roll=-45)
    s.add(ASH, limb((-1.6, -12.4, 0), (-1.6, 4, 0), 1.3))
    hook = [(-1.6, 3, 0), (-1.6, 9.4, 0), (0.4, 12, 0), (3.6, 11.6, 0), (5.4, 8.6, 0), (5, 4.4, 0)]
    s.add(STEEL, *strand(hook, 1.4, 0.7))
    s.add(DARK, limb((-1.6, 1, 0), (-1.6, 3, 0), 1.7))


def flare_pistol(s: Space) -> None:
    s.add(GOLD, limb((-3, 4, 0), (6, 4, 0), 3.2), box((8.6, 4, 0), (1.6, 4.2, 3), 1))
    s.paint(RED, box((3.6, 4, 0), (1.5, 5, 5), 0))
    s.add(IRON, limb((-6, 5, 0), (-8.4, 8, 0), 0.9))
    s.at(-1, -1.6).turned(pitch=90).add(IRON, ring((0, 0, 0), 2.6, 2.6, 0.7))
    s.add(DARK, *strand([(-5.4, 1, 1), (-7.4, -3, 1), (-8, -7, 1)], 2, 2.6))
    s.add(RED, drum((6.6, -10.4, 0), 7, (2, 2), (2, 2)))
    s.add(GOLD, drum((6.6, -10.8, 0), 2, (2.6, 2.6), (2.6, 2.6)))


TACKLE = (mooring_line, oil_can, gaff, flare_pistol)
