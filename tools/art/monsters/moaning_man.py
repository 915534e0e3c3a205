"""A fisherman in oilskins, drowning a yard above the floor."""

import math

import numpy as np

from tools.art.monsters.motion import (
    FROM_BELOW,
    VOID,
    Motion,
    claw,
    dissolve,
    easel,
    eyes,
    floor,
    hollow_face,
    speckle,
)
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import Point, ball, drum, limb, lumps, ring, strand
from tools.art.people.head import SIDES, sculpt_features, sculpt_skull, skin_of
from tools.art.people.looks import Look
from tools.art.people.picture import DAY, Picture

LOOK = Look(skin="#8ab8bc", face="jowly", nose="broad")
SKIN = skin_of(LOOK)
OILSKIN = Stuff("#8e883c", lambda x, y, z: 0.6 * lumps(9)(x, y * 0.3, z) - 0.2, gloss=2.5)
KELP = Stuff("#35684a", gloss=2)
RUBBER = Stuff("#34444c", gloss=2)
WATER = Stuff("#6cb4d0", glow=True, contrast=0.6)
PUDDLE = Stuff("#34607a", gloss=2)
BUBBLES = ("b", ".b. b.b .b.", ".bb. b..b b..b .bb.")


def _head(head: Space, gape: float) -> None:
    sculpt_skull(head, LOOK)
    sculpt_features(head, LOOK)
    head.add(SKIN, ball((0, -22 - gape / 2, 6), (9, 8 + gape / 2, 8.5)), blend=3)
    head.carve(ball((0, -18 - gape / 2, 14), (4.8, 6 + gape / 2, 8)), lining=VOID)
    for side in SIDES:
        head.at(side * 6.6, 0, 14.5).turned(roll=side * -24).carve(
            ball((0, 0, 0), (4.6, 3.4, 4.5)), lining=VOID
        )
    hat = head.at(0, 10, -2).turned(pitch=-20)
    hat.add(
        OILSKIN,
        ball((0, 1, 0), (16, 13, 18)).above(0),
        drum((0, -4, -3), 6, (24, 25), (16, 18)).rough(lumps(20), 1),
    )


def _weed(space: Space, root: Point, length: float, thick: float, phase: float) -> None:
    points = [np.add(root, (thick * math.sin(phase + n * 1.4) * n / 3, -length * n / 5, 0)) for n in range(6)]
    space.add(KELP, *strand(points, thick, 0.65))


def sprite(motion: Motion) -> Picture:
    clay, ground = floor()
    ground.add(
        PUDDLE, ball((0, 0, 0), (11 + 8 * motion.collapse, 0.9, 11)).rough(lumps(12, motion.phase), 0.25)
    )
    height = 30 + 2 * motion.wave() - 9 * motion.collapse
    trunk = ground.at(12 * motion.lunge, height).turned(
        yaw=34, pitch=4 + 16 * motion.stride + 26 * motion.lunge
    )
    for side in SIDES:
        kick = 3 * motion.wave(side * 1.5)
        trunk.add(
            RUBBER,
            *strand(
                [
                    (side * 3, -3, 0),
                    (side * 3.4, -11, 2 + kick),
                    (side * 3, -17, kick - 3),
                    (side * 3, -21, kick - 2),
                ],
                2.7,
                1.6,
            ),
        )
        reach = max(0, motion.lunge)
        hand = (
            side * (13 - 8 * reach),
            23 + 3 * motion.wave(side + 1) - 6 * reach + side * 3,
            6 + 12 * reach,
        )
        trunk.add(OILSKIN, *strand([(side * 6, 11, 0), (side * 12, 13, 3 + 6 * reach), hand], 2.8, 2))
        claw(trunk.at(*hand).turned(roll=90 - side * 15 - 50 * reach).at(2, 0), SKIN, 6, 0.85, 0.1, 3)
        _weed(trunk, (side * 12, 12, 5), 15, 1.1, motion.phase + side)
    trunk.add(OILSKIN, drum((0, -8, 0), 22, (8.5, 6), (6.5, 4.6), 2).rough(lumps(8, motion.phase), 0.6))
    _weed(trunk, (-3, 12, 6), 24, 1.2, motion.phase)
    head = trunk.at(0, 21, 3).snapped().turned(yaw=-12, pitch=-16, roll=-8).scaled(0.36)
    _head(head, 4 + 3 * motion.wave() + 5 * abs(motion.lunge))
    picture = Picture(clay, DAY)
    mouth = " ..xxx" * ((5 if motion.wave() > 0 else 4) + (1 if motion.lunge > 0 else 0))
    hollow_face(picture, head, SKIN, ".x...x. xe...ex ...-... ......." + mouth, "#b8f0f4")
    x, y = int(head.origin[0]), int(head.origin[1])
    for n in range(3):
        along = (motion.phase / math.tau + n / 3) % 1
        picture.stamp(
            (x + 3 + round(2 * math.sin(along * 7 + n)), y - 8 - round(along * 15)),
            BUBBLES[n % 2],
            {"b": (WATER, 4)},
        )
        picture.stamp((x - 9 + n * 7, 62 + round(along**2 * 18)), "b b", {"b": (WATER, 3)})
    puddle = picture.made_of(PUDDLE)
    dissolve(picture, motion.collapse)
    picture.dye(puddle, PUDDLE)
    return picture


def portrait() -> Picture:
    clay, middle = easel()
    head = middle.at(-1, 9, 6).turned(14, -6, -8).scaled(1.05)
    middle.add(OILSKIN, ball((-2, -40, -8), (35, 24, 16)), ring((-1, -20, -3), 16, 13, 5, 0.5))
    _head(head, 7)
    for root, length in (((-16, 10, 10), 34), ((-11, 13, 15), 13), ((15, 11, 10), 40), ((-21, 4, 2), 22)):
        _weed(head, root, length, 1.9, root[0])
    head.add(WATER, *(limb((x, -27, 13), (x + 2, -50, 20), 0.9, 0.7) for x in (-2, 1.5)))
    middle.add(OILSKIN, limb((28, -39, 23), (30, -50, 20), 6))
    claw(middle.at(27, -34, 24).turned(roll=98), SKIN, 20, 2.5, -0.2)
    picture = Picture(clay, FROM_BELOW)
    picture.dye(picture.made_of(SKIN) & (speckle(picture, 11) > 0.7), Stuff("#7890b0", flesh=True))
    eyes(picture, head, 6.6, "#b8f0f4", ".dd. deed")
    for n, at in enumerate(((68, 30), (72, 20), (66, 8), (74, 5), (8, 14), (5, 38))):
        picture.stamp(at, BUBBLES[n % 3], {"b": (WATER, 4)})
    return picture
