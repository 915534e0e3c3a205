"""A burnt man on limbs too long for any hallway, still alight inside."""

import numpy as np

from tools.art.monsters.motion import SIDELONG, VOID, Motion, claw, easel, eyes, floor, speckle
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import Grid, ball, limb, lumps, ring, strand
from tools.art.people.head import SIDES
from tools.art.people.picture import DAY, Picture

CHAR = Stuff("#585052", lambda x, y, z: 0.7 * lumps(4)(x, y, z) - 0.3)
ASH = Stuff("#867c76")
TOOTH = Stuff("#c8b8a0")
EMBER = Stuff("#f06a1e", glow=True, contrast=0.4)


def _skull(head: Space, gape: float) -> None:
    head.add(
        CHAR, ball((0, 7, -2), (13.5, 16, 15)), ball((0, -12 - gape / 2, 3), (8, 15 + gape / 2, 9.5)), blend=4
    )
    for side in SIDES:
        head.add(CHAR, ball((side * 9, -6, 7), (3.6, 2.8, 4.4)), blend=2)
        head.carve(ball((side * 12, -15, 9), (5, 7, 6)), blend=2)
        head.at(side * 6, 0, 12).turned(roll=side * -18).carve(ball((0, 0, 0), (4.2, 5, 6)), lining=VOID)
        head.carve(limb((side * 0.6, -6, 13), (side * 1.4, -8.5, 13), 0.9), lining=VOID)
    head.carve(ball((0, -18 - gape / 2, 11), (4.2, 5.5 + gape / 2, 7)), lining=VOID)
    head.paint(EMBER, ball((0, -19 - gape / 2, 4), (2.4, 2.6 + gape / 3, 4)))


def _smoulder(picture: Picture, cracks: Grid, width: float) -> None:
    char = picture.made_of(CHAR)
    picture.dye(char & (picture.shade > 3), ASH)
    picture.fill(char & (cracks < width), (EMBER, 2))
    picture.fill(char & (cracks < width / 2), (EMBER, 4))


def sprite(motion: Motion) -> Picture:
    clay, ground = floor()
    up = 1 - 0.9 * motion.collapse
    ahead, height = 12 * motion.lunge, (28 + motion.wave() + 5 * abs(motion.lunge)) * up
    hip, chest = (ahead - 12, height + 3 * up, 0), (ahead + 6, height, 0)
    ground.add(CHAR, *strand([hip, (ahead - 4, height + 6 * up, 0), chest], 2.2, 2.6), ball(hip, 3.4))
    for rib in range(4):
        ground.at(ahead + 5 - rib * 2.8, height + rib * up * 0.7, 0).turned(roll=80).add(
            CHAR, ring((0, 0, 0), 4.6 - rib / 2, 4, 0.9)
        )
    ground.add(EMBER, ball((ahead + 1, height, 0), (5, 2.8, 2.8)))
    for n, (root, knee_x, foot_x, z) in enumerate(
        ((hip, -25, -33, 7), (hip, -14, -19, -8), (chest, 8, 13, 9), (chest, 23, 31, -7))
    ):
        beat = (0, 3.14, 3.14, 0)[n]
        step, lift = (
            6 * motion.stride * motion.wave(beat),
            7 * motion.stride * max(0, motion.wave(beat + 1.57)),
        )
        raised = max(0, motion.lunge) if root is chest else 0
        knee = (knee_x + step / 2 + ahead / 2, (50 - n % 2 * 4 + lift + motion.wave(n * 2)) * up + 2, z)
        foot = (foot_x + step + raised * (38 - foot_x), 1.5 + lift + raised * (n * 26 - 42), z)
        ground.add(CHAR, *strand([root, knee, foot], 1.9, 0.9), ball(knee, 2.1))
        claw(ground.at(*foot).turned(roll=-10 if root is chest else 190), CHAR, 7, 0.7, 0.1, 3)
    head = (
        ground.at(ahead + 17, height - 3 * up + 2, 13)
        .snapped()
        .turned(18, -10, -4 if motion.wave() > 0.8 else -16)
        .scaled(0.38)
    )
    ground.add(CHAR, limb(chest, (ahead + 16, height + 2, 8), 1.4))
    _skull(head, 2 + 9 * abs(motion.lunge))
    picture = Picture(clay, DAY)
    _smoulder(picture, np.abs(speckle(picture, 9, 0.3 * motion.wave()) - 0.5), 0.035 * up)
    if motion.collapse < 0.7:
        eyes(picture, head, 6, "#ffc860")
        picture.dots(
            [
                (38 + n * 7 + round(2 * motion.wave(n)), 44 - round((motion.phase * 3.2 + n * 7) % 20))
                for n in range(4)
            ],
            (EMBER, 4),
        )
    return picture


def portrait() -> Picture:
    clay, middle = easel()
    head = middle.at(1, 6, 8).turned(14, 4, -17).scaled(1.12)
    middle.add(CHAR, limb((0, 0, -6), (-6, -34, -14), 4.5), ball((-6, -42, -16), (20, 16, 10)))
    for side in SIDES:
        elbow = (side * 29 - 1, 31 + side * 3, -16)
        middle.add(
            CHAR, *strand([(side * 14 - 6, -32, -16), elbow, (side * 35, -36, 4)], 3.6, 2), ball(elbow, 4)
        )
        claw(middle.at(side * 30, -37, 18).scaled(-side, 1, 1).turned(roll=58), CHAR, 25, 1.8, 0.25)
    _skull(head, 5)
    for x in (-3, -1, 1, 3):
        head.add(
            TOOTH,
            limb((x, -12.5, 11), (x, -15.5, 11.4), 0.9, 0.6),
            limb((x * 0.8, -28, 8), (x * 0.8, -25.5, 9), 0.8, 0.6),
        )
    picture = Picture(clay, SIDELONG)
    _smoulder(picture, np.abs(speckle(picture, 21, 1) - 0.5) + 0.03 * speckle(picture, 37), 0.034)
    eyes(picture, head, 6, "#ffb040", ".d. ded .d.")
    picture.dots([(20, 9), (27, 3), (55, 6), (61, 15), (16, 24), (64, 34)], (EMBER, 4))
    return picture
