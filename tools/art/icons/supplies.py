"""Lights, listening devices and remedies."""

from tools.art.icons.stuffs import ASH, BRIGHT, DARK, FLAME, GOLD, GREEN, IRON, PAPER, RED, STEEL, WALNUT
from tools.art.icons.weapons import spray_can
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import ball, box, drum, limb, ring, strand


def lighter(s: Space) -> None:
    s = s.at(2, 0)
    s.add(GOLD, box((0, -6, 0), (5, 5, 2), 1.2))
    s.at(-5, -1).turned(roll=115).add(GOLD, box((3.6, 2, 0), (4, 2.4, 2), 1.2))
    s.add(STEEL, box((-0.4, 1, 0), (2.4, 2, 1.4)))
    s.add(DARK, ball((3.4, 0.6, 0), 1.6))
    s.add(FLAME, limb((-0.4, 5.4, 0), (0.6, 11, 0), 2.5, 0.5))
    s.paint(BRIGHT, ball((-0.4, 5.2, 2), (1.3, 2.2, 3)))
    s.paint(WALNUT, box((0, -6, 2), (2, 0.5, 1), 0))


def flashlight(s: Space) -> None:
    s = s.turned(roll=-45).turned(pitch=20)
    s.add(RED, drum((0, -12, 0), 15, (2.7, 2.7), (2.7, 2.7), 1))
    s.add(STEEL, drum((0, 2, 0), 6, (2.7, 2.7), (5.2, 5.2)), box((0, -2, 2.6), (0.9, 1.6, 1)))
    s.paint(DARK, box((0, -10, 0), (4, 0.9, 4)))
    s.add(
        BRIGHT,
        ball((0, 8, 0), (4.3, 1.4, 4.3)),
        *(limb((x, 11, 0), (x * 1.3, 13 - abs(x) / 3, 0), 0.65) for x in (-3, 0, 3)),
    )


def bug_spray(s: Space) -> None:
    spray_can(s.at(-3, 0))
    s.add(
        Stuff("#c4e0b0", glow=True),
        *(
            ball((x, y, 0.5), 0.8)
            for x, y in ((1.5, 7.5), (4.5, 8.5), (4.5, 5.5), (7.5, 10.5), (7.5, 7.5), (8.5, 3.5), (10.5, 6.5))
        ),
    )


def radio(s: Space) -> None:
    s.add(Stuff("#48a098", gloss=2), box((0, -4, 0), (10, 7, 3), 2))
    s.add(STEEL, limb((-7, 3, 0), (4, 10.4, 0), 0.65), ball((4, 10, 0), 1.1))
    s.paint(PAPER, box((-3.5, -4, 3), (4.5, 5, 2)))
    s.paint(DARK, *(box((-3.5, y - 0.5, 3), (3.5, 0.5, 2), 0) for y in (-7, -5, -3, -1)))
    s.add(GOLD, ball((5.4, -1.6, 3), (2.8, 2.8, 1.4)))
    s.add(RED, ball((5.4, -7.4, 3), 1.4))


def tape_recorder(s: Space) -> None:
    s.add(IRON, box((0, -1, 0), (11, 8, 3), 1.4))
    s.add(STEEL, *(box((x, 7.6, 0), (1.5, 1.4, 1.5)) for x in (-2.5, 1.5, 5.5)))
    s.add(RED, box((-6.5, 7.6, 0), (1.5, 1.4, 1.5)))
    s.paint(PAPER, box((0, 0.5, 3), (9, 4.5, 2)))
    s.paint(RED, box((0, 3.5, 3), (9, 0.5, 2), 0))
    s.paint(
        DARK,
        box((0, 0, 3), (7, 2, 2), 1),
        *(box((x + 0.5, -6.5, 3), (0.5, 1, 2), 0) for x in range(-8, 8, 2)),
    )
    s.add(STEEL, ball((-4, 0, 3), 1.5), ball((4, 0, 3), 1.5))


def first_aid_kit(s: Space) -> None:
    s.add(GREEN, box((0, -2, 0), (10, 8, 3), 1.8))
    s.add(
        STEEL,
        *strand([(-4, 6, 0), (-3.4, 8.6, 0), (3.4, 8.6, 0), (4, 6, 0)], 0.9, 0.9),
        *(box((x, 4, 3), (1, 1.4, 0.8)) for x in (-7, 7)),
    )
    s.paint(PAPER, box((0, -2, 3), (2, 5, 2), 0), box((0, -2, 3), (5, 2, 2), 0))


def smelling_salts(s: Space) -> None:
    s.add(Stuff("#7468c8", gloss=3), ball((-1, -5, 0), (6.4, 6, 4)), limb((-1, 0, 0), (-1, 2.4, 0), 2.2))
    s.add(STEEL, drum((-1, 2.4, 0), 1.8, (3.2, 3), (3.2, 3)))
    s.paint(PAPER, box((-1, -5.4, 4), (3, 2.2, 3)))
    s.add(ASH, drum((8, -10.6, 0), 3.6, (1.6, 1.6), (2.2, 2.2)))
    for x in (-3, 1):
        s.add(
            Stuff("#c8d8f0", glow=True),
            *strand([(x, 5.6, 0), (x + 1.2, 7.4, 0), (x - 0.4, 9.2, 0), (x + 1, 11, 0)], 0.7, 0.6),
        )


def cigarettes(s: Space) -> None:
    for x, top in ((-3, 7), (0, 10), (3, 6)):
        s.add(PAPER, box((x, 2, 0), (1, top - 2, 1)))
        s.paint(ASH, box((x, top - 1, 0), (1.2, 1.6, 2)))
    s.turned(yaw=-18).add(Stuff("#34609c"), box((0, -4, 0), (6.4, 7, 3), 0.7))
    s.paint(STEEL, box((0, 2.4, 3), (8, 0.9, 2)))
    s.paint(PAPER, ball((-1, -4, 3), (3.6, 3.6, 5)))
    s.paint(RED, ball((-1, -4, 3), (1.8, 1.8, 5)))


def whiskey(s: Space) -> None:
    s.add(Stuff("#c07428", gloss=3), box((0, -4, 0), (6, 7, 3), 2.4), limb((0, 2, 0), (0, 8, 0), 2), blend=2)
    s.add(DARK, box((0, 9.4, 0), (2.2, 1.6, 2.2)))
    s.paint(PAPER, box((0, -4.5, 3), (4, 3.5, 2), 0))
    s.paint(RED, box((0, -3, 3), (3, 1, 2), 0))
    s.paint(DARK, box((0, -6.5, 3), (2, 0.5, 2), 0))


def thing(s: Space) -> None:
    s = s.at(0, -2).turned(pitch=26).turned(yaw=32)
    s.add(ASH, box((0, 0, 0), (7.4, 5, 6.4), 1))
    s.paint(WALNUT, box((0, 0, 0), (0.8, 7, 8)), box((0, 0, 0), (9, 7, 0.8)))
    s.add(PAPER, *(ring((x, 6.4, 0), 2, 1.6, 0.75) for x in (-2.2, 2.2)))


SUPPLIES = (
    lighter,
    flashlight,
    bug_spray,
    radio,
    tape_recorder,
    first_aid_kit,
    smelling_salts,
    cigarettes,
    whiskey,
    thing,
)
