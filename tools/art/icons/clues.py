"""Papers, pictures and other evidence."""

import math

from tools.art.icons.keepsakes import SEPIA
from tools.art.icons.stuffs import BLUE, DARK, GOLD, GREEN, IRON, PAPER, RED, STEEL, WALNUT
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import ball, box, drum, limb, ring, strand

INK = Stuff("#4c4860", contrast=0)
GREY = Stuff("#9c9ca4", contrast=0)
YELLOW = Stuff("#f0c030", gloss=1.5)


def _writing(s: Space, left: int, lines: dict[int, int]) -> None:
    """`lines` gives each line's height and length."""
    s.paint(INK, *(box((left + long / 2, y + 0.5, 0), (long / 2, 0.5, 3), 0) for y, long in lines.items()))


def composition(s: Space) -> None:
    s.add(PAPER, box((0, 0, 0), (8, 10, 1)))
    s.paint(RED, box((-5.5, 0, 0), (0.5, 11, 3), 0))
    _writing(s, -4, {7: 6, 4: 10, 2: 9, 0: 10, -2: 4})
    s.at(3.5, -6, 1).turned(pitch=90).paint(
        RED, ring((0, 0, 0), 2.4, 2.4, 0.8).where(lambda x, y, z: x - 1.2)
    )


def signed_paper(s: Space) -> None:
    s.add(Stuff("#d8c490", contrast=0.8), box((0, 0, 0), (8, 11, 1)))
    _writing(s, -6, {8: 12, 6: 11, 4: 7})
    for turn in (n * math.tau / 7 for n in range(7)):
        ends = [(out * math.sin(turn), out * math.cos(turn) - 4, 1) for out in (3, 5)]
        s.paint(INK, limb(ends[0], ends[1], 0.7))


def notebook(s: Space) -> None:
    s.add(PAPER, box((1, -1, -1), (7, 10, 1)))
    s.add(GREEN, box((0, 0, 1), (7, 10, 1)))
    s.add(STEEL, *(limb((-8.6, y, 2), (-5.6, y, 2.4), 0.7) for y in (-7.5, -4.5, -1.5, 1.5, 4.5, 7.5)))
    s.paint(PAPER, box((1, 3.5, 2), (4, 3.5, 1), 0))
    _writing(s, -2, {4: 6, 2: 4})
    s.add(YELLOW, limb((3, -8, 3), (9.6, -1.4, 3), 1.1))
    s.add(RED, ball((9.6, -1.4, 3.4), 1.2))


def letters(s: Space) -> None:
    s.at(0, 3, -4).turned(roll=12).add(SEPIA, box((0, 0, 0), (9, 5.6, 0.8)))
    s.at(0, 0, -1).turned(roll=-8).add(Stuff("#d0bc90"), box((0, 0, 0), (9.6, 5.6, 0.8)))
    s = s.at(0, -4, 2)
    s.add(PAPER, box((0, 0, 0), (10, 6, 1)))
    s.paint(BLUE, box((7, 3, 0), (2, 2, 2), 0))
    _writing(s, -2, {-1: 8, -3: 6})
    s.add(
        RED,
        limb((-5.5, -6, 1), (-5.5, 11, 1), 0.7),
        *(ball((x, 1, 1.6), (1.8, 1.2, 1)) for x in (-7.4, -3.6)),
    )


def film(s: Space) -> None:
    s.add(WALNUT, box((4, 0, 0), (7, 6, 0.8)))
    s.paint(SEPIA, *(box((x, 0, 0), (2, 3, 2), 0) for x in (3, 8)))
    s.paint(PAPER, *(box((x + 0.5, y, 0), (0.5, 0.5, 2), 0) for x in range(0, 10, 2) for y in (-4.5, 4.5)))
    s.add(YELLOW, drum((-6, -8, 1), 16, (4.4, 4), (4.4, 4)))
    s.paint(RED, box((-6, 0, 3), (4.6, 2, 3), 0), over=YELLOW)
    s.add(
        DARK, *(drum((-6, y, 1), 2, (5.2, 5), (5.2, 5)) for y in (-9, 7)), limb((-6, 8, 1), (-6, 9.6, 1), 1.4)
    )


def enlargement(s: Space) -> None:
    """A door held crooked, in a grey that gives nothing away."""
    s.add(PAPER, box((0, 0, 0), (9, 11, 1)))
    s.paint(INK, box((0, 0, 0), (7, 9, 3), 0))
    door = s.turned(roll=-24)
    door.paint(GREY, box((0, 0, 0), (4.4, 7, 3), 1.4), over=INK)
    door.paint(INK, box((0, 2.6, 0), (5, 0.55, 3), 0), box((2.2, -1.6, 0), (0.7, 2, 3), 0), over=GREY)


def crowd(s: Space) -> None:
    s.add(PAPER, box((0, 0, 0), (11, 10, 1)))
    s.paint(Stuff("#2c2428", contrast=0), box((0, 0, 0), (10, 9, 3), 0))
    for x, y in ((-3.5, 5.5), (3.5, 4.5), (-6.5, -1.5), (0.5, -2.5), (6.5, -1.5)):
        coat = Stuff("#7c6044" if y > 0 else "#a88860", contrast=0)
        s.paint(coat, ball((x, y - 6, 1), (3, 4.6, 3)).above(-9))
        s.paint(PAPER, box((x, y, 0), (1.5, 1.5, 3), 0))
        s.paint(GREY, box((x, y + 2, 0), (2.5, 0.5, 3), 0), box((x, y + 3, 0), (1.5, 0.5, 3), 0))
        s.paint(INK, *(box((x + eye, y, 0), (0.5, 0.5, 3), 0) for eye in (-1, 1)))


def door_handle(s: Space) -> None:
    s = s.turned(roll=-20)
    s.add(
        STEEL,
        *strand([(-1, 7, 0), (3.4, 6.4, 0), (4.4, 3, 0), (4.4, -4, 0), (3, -7.4, 0), (-1, -8, 0)], 2, 1.7),
    )
    s.add(STEEL, box((-2, 7, 0), (1.4, 3.4, 3), 0.8), box((-2, -8, 0), (1.4, 2.6, 3), 0.8))
    s.add(IRON, box((-6, 7, 0), (3, 1.3, 1.3), 0))
    s.paint(RED, box((4.6, 0, 2), (0.7, 2.4, 2)))


def car_keys(s: Space) -> None:
    s.at(0, 7).turned(pitch=90).add(STEEL, ring((0, 0, 0), 3.6, 3.6, 0.7))
    s.at(-1, 5, -2).turned(roll=-48).add(RED, limb((0, -2, 0), (0, -8, 0), 1.2, 3.2))
    for metal, swing, forward in ((STEEL, -4, 1), (GOLD, 40, 3)):
        key = s.at(swing / 30, 5, forward).turned(roll=swing)
        key.add(metal, ball((0, -3.4, 0), (3, 3, 1.2)), box((0, -10, 0), (1, 5, 1)))
        key.add(metal, *(box((1.5, y, 0), (1, 0.7, 1)) for y in (-13, -10)))
        key.paint(DARK, ball((0, -2.6, 1), (0.9, 0.9, 2)))


CLUES = (composition, signed_paper, notebook, letters, film, enlargement, crowd, door_handle, car_keys)
