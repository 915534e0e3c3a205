"""Tar with teeth in it."""

import math

import numpy as np

from tools.art.monsters.motion import SIDELONG, Motion, claw, easel, floor
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import Grid, ball, limb, lumps, strand
from tools.art.people.picture import DAY, Picture, shifted

TAR = Stuff("#35304c", lambda x, y, z: 0.5 * lumps(7)(x, y * 0.35, z) - 0.5, gloss=4.5)
GULLET = Stuff("#4a0e1c", contrast=0.5)
TOOTH = Stuff("#e4d8b0", glow=True, contrast=0.8)


def _head(head: Space, gape: float) -> None:
    head.add(TAR, ball((0, 0, 0), (11, 10, 10.5)), limb((0, 2, -1), (0, 9, -4), 8.6, 4), blend=3)

    def grin(x: Grid, y: Grid, z: Grid) -> Grid:
        return np.asarray(np.abs(y + 2.8 - 0.062 * x * x) - gape * (1 - (x / 11.6) ** 2))

    head.carve(ball((0, 0, 8), (14, 12, 7.5)).where(grin), lining=GULLET)


def sprite(motion: Motion) -> Picture:
    clay, ground = floor()
    up = 1 - 0.93 * motion.collapse
    surge = motion.wave() * (0.8 + 3 * motion.stride)
    ahead = 3 + surge + 18 * motion.lunge
    pool = ball((-2, 0, 0), (17 + 9 * motion.collapse - surge / 2, 2.2, 13))
    ground.add(TAR, pool.rough(lumps(11, motion.phase), 0.9))
    spine = [(-3, 3 * up, -2), (ahead / 3 - 6, 15 * up, -3), (ahead - 3, 26 * up, -2)]
    ground.add(
        TAR,
        *(f.rough(lumps(9, motion.phase), 1).above(-1) for f in strand(spine, 10 * up + 1, 5 * up + 1)),
        blend=4,
    )
    for side, z in ((-1, 7), (1, 3)):
        reach = side * 15 + 5 * motion.stride * motion.wave(side) + 10 * motion.lunge
        arm = [(ahead / 2, 19 * up, 0), (reach + side * 2, 14 * up, z), (reach + 3, 2, z + 3)]
        ground.add(TAR, *strand(arm, 3 * up, 1.4), blend=1.5)
        claw(ground.at(*arm[-1]).turned(roll=side * 70 - 90), TAR, 5, 0.9, fingers=3)
    head = ground.at(ahead, 27 * up + motion.wave(1.5), 4).turned(
        24 + 14 * motion.lunge, -12, 7 * motion.wave(0.6)
    )
    _head(head.scaled(1.05, 0.12 + 0.9 * up, 1), 4.2 + 3.6 * abs(motion.lunge) + 0.5 * motion.wave())
    for n, x in enumerate((-6, 1, 7)):
        drop = (motion.phase / math.tau + n / 3) % 1
        ground.add(TAR, limb((ahead + x, 19 * up, 9), (ahead + x, (17 - 9 * drop) * up, 9), 0.7, 1.1))
    picture = Picture(clay, DAY)
    mouth = picture.made_of(GULLET)
    column = np.indices(mouth.shape)[0] - int(head.origin[0])
    picture.fill(mouth, (GULLET, 1))
    for way, offset in ((-1, 0), (1, 1)):
        gum = mouth & ~shifted(mouth, 0, way)
        second, third = shifted(gum, 0, way), shifted(shifted(gum, 0, way), 0, way)
        picture.fill(mouth & (gum | second) & ((column + offset) % 3 > 0), (TOOTH, 3 if way > 0 else 4))
        picture.fill(mouth & third & ((column + offset) % 3 == 1), (TOOTH, 3))
    for x, y in ((-9, 6), (-3, 11), (4, 4), (-14, 1), (10, 0), (-6, 17)):
        px, py, _ = ground.place((x, y * up, 4))
        picture.stamp((int(px), int(py)), "t T", {"t": (TOOTH, 3), "T": (TOOTH, 2)}, picture.made_of(TAR))
    return picture


def portrait() -> Picture:
    clay, middle = easel()
    head = middle.at(1, -1).turned(15, 2, 9).scaled(2.65)
    body = middle.scaled(2.6)
    body.add(TAR, ball((-1, -18, -4), (14, 11, 8)).rough(lumps(6), 0.7))
    _head(head, 4.3)
    for way in (1, -1):
        for n, turn in enumerate(np.linspace(-1.25, 1.25, 14 if way > 0 else 13)):
            x, z = 10 * math.sin(turn), 9.6 * math.cos(turn)
            half, centre = 4.3 * (1 - (x / 11.6) ** 2), -2.8 + 0.062 * x * x
            inset = 0.86 if way < 0 else 0.97
            root = (x * 0.97, centre + way * half, z * inset)
            tip = (
                x + 0.2 * math.sin(n * 5),
                centre + way * half * (0.12 + 0.24 * math.sin(n * 2.4)),
                z * inset + 0.5,
            )
            head.add(TOOTH, limb(root, tip, 0.85, 0.25))
    for x, length in ((-6, 5), (-2.5, 7.5), (2, 4), (6, 7)):
        head.add(TAR, limb((x, -8.4 + x * x / 24, 5.5), (x - 0.8, -8 - length, 7), 0.5, 0.75), blend=1.2)
    for x, y, z in (
        (-4, 7, 6.6),
        (3.5, 9, 3.6),
        (-1, 11.5, 0.6),
        (-9, -12.5, 1),
        (7, -13, 1.5),
        (-11.5, -14.5, 1),
    ):
        (head if y > 0 else body).add(TOOTH, limb((x, y, z - 0.6), (x * 1.1, y + 1.1, z + 1.4), 0.7, 0.25))
    return Picture(clay, SIDELONG)
