"""A shape up among the branches. It is never more than a silhouette."""

import math

import numpy as np

from tools.art.monsters.motion import Motion, claw, dissolve, easel, floor
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import ball, limb, lumps, strand
from tools.art.people.head import SIDES
from tools.art.people.picture import DAY, Picture, shifted

BLACK = Stuff("#16101c", contrast=0)
LEAVES = Stuff("#1e2426", contrast=0.6)
SUNSET = Stuff("#c8402c", glow=True)


def _shape(hips: Space, motion: Motion) -> None:
    reach = max(0, motion.lunge)
    hips.add(BLACK, limb((0, 1, 0), (0, 13, 0), 3.4, 4.6), ball((0, 21, 0), 3.8))
    for side in SIDES:
        jerk = max(0, motion.wave(side * 1.3, 2)) ** 3 * (0.6 + 0.4 * motion.stride)
        knee, ankle = (side * 2.5 + 5 * jerk, -11 + 2 * jerk, 0), (side * 3 - jerk, -22 + 4 * jerk, 0)
        hips.add(
            BLACK,
            *strand([(side * 2, 0, 0), knee, ankle], 2.3, 1.3),
            limb(ankle, np.add(ankle, (2.4, -3, 0)), 1.5),
        )
        hand = (side * (8 + 3 * reach) + 8 * reach, -3 - 20 * reach, 3)
        hips.add(
            BLACK, *strand([(side * 5, 14, 0), (side * (7.5 + 5 * reach), 5 - 7 * reach, 2), hand], 1.7, 1)
        )
        claw(hips.at(*hand).turned(roll=-90), BLACK, 5 + 3 * reach, 0.7, 0, 3)


def _boughs(space: Space, width: float, sway: float) -> None:
    for n, x in enumerate(np.linspace(-width, width, 7).tolist()):
        clump = ball(
            (x + sway * math.sin(n), 3 * math.sin(n * 2.1) + abs(x) / 8, 6), (width / 3.2, 7 - abs(x) / 14, 3)
        )
        space.add(LEAVES, clump.rough(lumps(4.5, n), 2.2))


def sprite(motion: Motion) -> Picture:
    clay, ground = floor()
    drop = 16 * motion.lunge - 22 * motion.collapse
    _shape(ground.at(0, 74).turned(roll=(3 + 4 * motion.stride) * motion.wave()).at(0, -drop - 23), motion)
    _boughs(ground.at(0, 71), 22, motion.wave())
    picture = Picture(clay, DAY)
    picture.stuff[:, :8][picture.made_of(BLACK)[:, :8]] = 0
    shape = picture.made_of(BLACK)
    picture.fill(shape & ~shifted(picture.solid, 1, 0), (SUNSET, 3))
    dissolve(picture, motion.collapse**3)
    return picture


def portrait() -> Picture:
    clay, middle = easel()
    _shape(middle.at(3, 12).turned(roll=4).scaled(1.05), Motion(0.2, stride=1))
    _boughs(middle.at(0, 28), 27, 0)
    for root, lean, thick in ((-25, -2, 3), (-15, -5, 1.2), (26, 2, 2.6), (19, 5, 0.9)):
        middle.add(BLACK, limb((root, -42, -6), (root + lean, 28, -6), thick * 1.3, thick * 0.7))
        middle.add(BLACK, limb((root + lean / 2, 2, -6), (root * 0.55, 24, -6), thick * 0.4 + 0.4, 0.6))
    middle.add(BLACK, ball((0, -42, 0), (36, 10, 5)).rough(lumps(4), 1.6))
    picture = Picture(clay, DAY)
    x, y = picture.pixels()
    sky = ~picture.solid & (np.hypot(x - 39.5, y - 41) < 37)
    picture.fill(sky, (SUNSET, 0))
    picture.shade[sky] = (6.4 - np.hypot((x - 42) * 0.6, y - 68) / 11 + (x + y) % 2 * 0.3)[sky]
    return picture
