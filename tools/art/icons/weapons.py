"""Long weapons are modelled upright and laid along the diagonal."""

from tools.art.icons.stuffs import (
    ASH,
    BLUE,
    BRIGHT,
    DARK,
    EDGE,
    FLAME,
    GOLD,
    GREEN,
    IRON,
    PAPER,
    RED,
    SKIN,
    STEEL,
    WALNUT,
)
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import ball, box, drum, limb, plate, ring, strand


def kitchen_knife(s: Space) -> None:
    s = s.turned(roll=-45)
    s.add(STEEL, plate([(-2, -3), (3.6, -3), (3.4, 5), (1.6, 10.5), (-2, 14.5)], 0, 1, -1))
    s.paint(EDGE, plate([(2, -3), (5, -3), (5, 15), (-2, 15), (0.6, 9), (2, 4)], 0, 3, -1))
    s.add(WALNUT, limb((-0.5, -12, 0), (-0.5, -4.5, 0), 2.1, 1.8))
    s.paint(GOLD, ball((-0.5, -10.6, 2), (0.8, 0.8, 2)), ball((-0.5, -6.4, 2), (0.8, 0.8, 2)))


def _bat(s: Space, barrel: Stuff, grip: Stuff) -> None:
    s.add(
        barrel,
        limb((0, -12, 0), (0, -4, 0), 1.2),
        limb((0, -4, 0), (0, 10.4, 0), 1.2, 3),
        ball((0, -12.6, 0), (2.3, 1.2, 2)),
    )
    s.paint(grip, box((0, -8, 0), (3, 3.4, 3)))


def wooden_bat(s: Space) -> None:
    s = s.turned(roll=-45)
    _bat(s, ASH, PAPER)
    s.paint(WALNUT, ball((0, 5, 2), (0.9, 2.2, 3)))


def aluminum_bat(s: Space) -> None:
    s = s.turned(roll=-45)
    _bat(s, STEEL, DARK)
    s.paint(BLUE, box((0, 6, 0), (4, 2.2, 4)))


def club(s: Space) -> None:
    s = s.turned(roll=-45)
    s.add(ASH, limb((0, -5, 0), (0, 8, 0), 2.6, 4))
    s.add(
        PAPER,
        *(limb((x, -6, 1), (x * 1.2, -end, 1), 1.1, 0.5) for x, end in ((-1.8, 9), (0, 12), (1.8, 9.5))),
    )
    s.paint(WALNUT, limb((0.5, -5, 3), (-0.5, 2, 3.5), 0.8), ball((1, 6, 3), (1, 2, 2)))


def sharp_stick(s: Space) -> None:
    s = s.turned(roll=-45)
    s.add(ASH, limb((0, -12, 0), (0, 3, 0), 1.3, 2.1), ball((0, -12.6, 0), (2.3, 1.2, 2)))
    s.add(PAPER, limb((0.4, 4, 0.5), (0.6, 14, 0), 1.8, 0.4), limb((-1.4, 3, 1), (-2.2, 7.5, 0), 0.9, 0.5))
    s.paint(DARK, box((0, -8, 0), (3, 3.4, 3)))


def lead_pipe(s: Space) -> None:
    s = s.turned(roll=-45).at(-1, 0)
    s.add(IRON, *strand([(0, -11, 0), (0, 7.6, 0), (2, 9.6, 0), (5, 9.6, 0)], 2, 2))
    s.add(
        STEEL,
        drum((0, 4, 0), 2, (2.9, 2.9), (2.9, 2.9)),
        drum((0, -12, 0), 2.4, (2.6, 2.6), (2.6, 2.6)),
        box((5.6, 9.2, 0), (1, 2.8, 2.8)),
    )
    s.paint(WALNUT, ball((0.6, -2, 2), (1, 2.4, 2)))


def axe(s: Space) -> None:
    s = s.turned(roll=-40).at(2, 0)
    s.add(ASH, *strand([(-1.4, -12, 0), (0, -7, 0), (-0.3, 0, 0), (0, 10, 0)], 1.4, 1.2))
    s.add(RED, plate([(3, 4.6), (3, 9), (-3, 9), (-8, 11), (-9, 6), (-8, 1), (-3, 4.6)], 0, 2, 0))
    s.paint(EDGE, box((-9, 6, 0), (2.6, 7, 4)))


def sledgehammer(s: Space) -> None:
    s = s.turned(roll=-45)
    s.add(ASH, limb((0, -13, 0), (0, 9.6, 0), 1.4))
    s.add(IRON, box((0, 5.6, 0), (7, 3.4, 3), 1))
    s.paint(STEEL, box((-6.6, 5.6, 0), (1.2, 5, 5)), box((6.6, 5.6, 0), (1.2, 5, 5)))
    s.paint(RED, box((0, -10, 0), (2, 3, 3)))


def pistol(s: Space) -> None:
    s.add(
        STEEL,
        box((4, 4.5, 0), (7, 1.5, 1.4), 1),
        box((-2, 3, 0), (4, 3.6, 1.4)),
        box((9.5, 6.5, 0), (0.6, 0.8, 1)),
        limb((-6, 5, 0), (-8, 7, 0), 0.8),
    )
    s.add(IRON, box((-1, 3.5, 1), (2.8, 2.6, 2.4), 1.2))
    s.paint(DARK, box((-1, 3.5, 3), (2, 0.5, 2), 0))
    s.at(-1, -1.6).turned(pitch=90).add(IRON, ring((0, 0, 0), 2.6, 2.6, 0.7))
    s.add(WALNUT, *strand([(-6, 0.6, 1), (-7.6, -3, 1), (-8, -6, 1)], 2, 2.7))


def shotgun(s: Space) -> None:
    s = s.turned(roll=-45)
    s.add(IRON, limb((-1.4, -2, 0), (-1.4, 13.4, 0), 1.05), limb((0.7, -2, 0), (0.7, 13, 0), 0.9))
    s.add(
        WALNUT,
        plate([(-2, -3), (1, -3), (4, -11), (-0.6, -14), (-1, -7)], 0, 1.6, 0),
        limb((1.4, 2, 1), (1.4, 6, 1), 1.5),
    )
    s.add(STEEL, box((-0.3, -2, 0), (2.1, 2.2, 2)))
    s.add(IRON, *strand([(1.6, -1, 0), (4, -2.5, 0), (2, -4.6, 0)], 0.6, 0.6))


def spray_can(s: Space) -> None:
    s.add(GREEN, drum((0, -10, 0), 14, (4, 4), (4, 4)))
    s.add(STEEL, ball((0, 4, 0), (3.9, 2.8, 3.9)).above(4), drum((0, -11, 0), 1.2, (4, 4), (4, 4), 0.2))
    s.add(RED, box((0, 7.6, 0), (1.4, 1.4, 1.4)))
    s.paint(PAPER, box((0, -3, 0), (5, 3.4, 5)))
    s.paint(
        DARK,
        ball((0, -3, 4), (1.4, 2.4, 3)),
        *(limb((-2.6, -3 + y, 3.4), (2.6, -3 - y, 3.4), 0.7) for y in (-2, 2)),
    )


def flamesprayer(s: Space) -> None:
    spray_can(s.at(-7, -1).scaled(0.85))
    s.add(
        FLAME,
        limb((-3, 5.5, 0), (6, 5.5, 0), 0.8, 4.4),
        *(limb((6, 5.5, 0), (11, y, 0), 2.4, 0.6) for y in (0, 5.5, 11)),
    )
    s.paint(BRIGHT, ball((3, 5.5, 2), (5, 1.8, 6)))
    s.add(STEEL, box((1, -5, 0), (2, 3.4, 1.4)))
    s.add(FLAME, limb((1, -1, 0), (1, 2, 0), 1, 0.6))


def fists(s: Space) -> None:
    s.add(SKIN, box((0, 0.5, -2), (7, 5.6, 3), 2.8), limb((0, -4, -2), (0, -8, -2), 4.2))
    s.add(BLUE, box((0, -9.4, -1), (5.6, 1.8, 4.6)))
    for x, top in ((-6, 6), (-2, 7.6), (2, 7), (6, 5.4)):
        s.add(SKIN, limb((x, top, 2), (x * 0.96, 1.4, 3), 1.95))
    s.add(SKIN, *strand([(-6, -4, 2), (-7, -1.6, 5), (0, -1.6, 7)], 2.4, 1.8))


WEAPONS = (
    kitchen_knife,
    wooden_bat,
    aluminum_bat,
    club,
    sharp_stick,
    lead_pipe,
    axe,
    sledgehammer,
    pistol,
    shotgun,
    flamesprayer,
    fists,
)
