"""Small things that somebody kept."""

from tools.art.icons.stuffs import ASH, BLUE, DARK, GOLD, PAPER, RED, SKIN, STEEL, WALNUT
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import ball, box, drum, limb, plate, ring, strand

PINK = Stuff("#e890a8", gloss=1)
SEPIA = Stuff("#a88860", contrast=0.3)


def locket(s: Space) -> None:
    s.at(0, 5.6).turned(pitch=90).add(STEEL, ring((0, 0, 0), 7, 4.6, 0.65))
    s.add(GOLD, *(limb((x, -2.4, 2), (0, -9.6, 2), 3.9, 1.1) for x in (-3.2, 3.2)), ball((0, 1, 2), 1.3))
    s.add(RED, ball((0, -4.4, 5), 1.7))


def music_box(s: Space) -> None:
    s = s.at(-1, -6).turned(pitch=20)
    s.add(WALNUT, box((0, 0, 0), (9, 3.4, 5), 0.8), box((0, 9, -5), (9, 6, 0.9)))
    s.paint(Stuff("#7c2c48"), box((0, 9, -4), (7.4, 4.6, 1.5)), box((0, 3.4, 0), (7.4, 1, 3.6)))
    s.add(GOLD, box((0, 0.4, 5), (1.2, 1.2, 0.8)), *strand([(9, 0, 0), (11, 0, 0), (11, 3, 0)], 0.7, 0.7))
    s.add(SKIN, limb((0, 3, 1), (0, 10, 1), 0.7), ball((0, 11.6, 1), 1.5))
    s.add(PAPER, drum((0, 6.4, 1), 2.2, (3.8, 2), (1, 1)))


def ribbon(s: Space) -> None:
    for side in (-1, 1):
        s.add(
            BLUE, plate([(0, 2), (side * 8, -8), (side * 5, -7.6), (side * 4, -11), (-side * 0.6, 0)], -1, 1)
        )
        s.add(BLUE, limb((0, 3, 1), (side * 7, 5, 1), 1, 3.9))
        s.carve(ball((side * 5, 4, 4.6), (2.8, 1.1, 2.6)))
    s.add(BLUE, ball((0, 3, 4), 2.1))


def doll(s: Space) -> None:
    s = s.turned(roll=-10)
    for side in (-1, 1):
        s.add(
            PAPER,
            limb((side * 2, -5, 0), (side * 3, -9.6, 0), 1.2),
            limb((side * 2, 0.6, 0), (side * 7, -2, 0), 1.1),
        )
        s.add(RED, limb((side * 4, 7, 0), (side * 6, 2.6, 0), 1.6, 1.1))
    s.add(PINK, drum((0, -6.6, 0), 8.4, (5.6, 3), (2, 2)))
    s.add(PAPER, ball((0, 5.4, 1), 4))
    s.add(RED, ball((0, 6.4, 0.6), 4.5).above(7.6))
    s.paint(DARK, *(ball((x, 5.4, 4), (0.85, 0.85, 3)) for x in (-1.6, 1.6)))


def photograph(s: Space) -> None:
    s = s.turned(roll=9)
    s.add(PAPER, box((0, 0, 0), (8.4, 9.8, 1)))
    s.paint(SEPIA, box((0, 1.2, 0), (6.6, 6.8, 3), 0))
    for x, y, size in ((-2.2, 4, 2), (3, 0.4, 1.6)):
        s.paint(
            Stuff("#54382c"),
            ball((x, y, 1), size),
            ball((x, -5, 1), (size * 1.6, y + 3.4, 3)),
            over=SEPIA if x < 0 else None,
        )
    s.paint(PAPER, box((0, -8, 0), (8, 2.4, 3), 0))
    s.carve(ball((9, -10, 0), 3.4), lining=WALNUT)


def shoe(s: Space) -> None:
    s = s.turned(pitch=22).at(0, -3)
    s.add(RED, limb((-6, 1.6, 0), (6.4, -0.4, 0), 4.6, 3.8).above(-2.4))
    s.carve(ball((-3, 5.6, 0), (6.4, 3.6, 3.2)), lining=ASH)
    s.at(0, 2).turned(roll=75).add(RED, ring((0, 0, 0), 4.6, 4, 0.9).where(lambda x, y, z: -x))
    s.add(GOLD, ball((0, 2.4, 4.4), 1.2))
    s.add(DARK, box((0, -2.8, 0), (10.2, 0.7, 4)), box((-7, -4.2, 0), (3, 1, 3.6)))


def letter(s: Space) -> None:
    s.add(PAPER, box((0, 0, 0), (10, 7, 1)))
    s.paint(SEPIA, *(limb((x, y, 1), (0, -1, 1), 0.6) for x in (-10, 10) for y in (7, -8)))
    s.add(RED, ball((0, -1, 1), (2.8, 2.8, 1.6)))


def key(s: Space) -> None:
    s = s.turned(roll=-45)
    s.at(0, 7).turned(pitch=90).add(GOLD, ring((0, 0, 0), 4, 4, 1.4))
    s.add(
        GOLD,
        limb((0, 3, 0), (0, -12, 0), 1.3),
        ball((0, 1, 0), (2.4, 1, 2)),
        *(box((2.6, y, 0), (2.2, 0.9, 1)) for y in (-10.6, -7)),
    )


KEEPSAKES = (locket, music_box, ribbon, doll, photograph, shoe, letter, key)
