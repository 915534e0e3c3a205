"""A widow in a gale that nobody else can feel. She has no mouth."""

import math

import numpy as np

from tools.art.monsters.motion import SIDELONG, VOID, Motion, claw, dissolve, easel, eyes, floor, hollow_face
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import Point, ball, drum, limb, strand
from tools.art.people.head import SIDES, sculpt_features, sculpt_skull, skin_of
from tools.art.people.looks import Look
from tools.art.people.picture import DAY, Picture

LOOK = Look(skin="#c4d0e4", face="gaunt", nose="small", woman=True)
SKIN = skin_of(LOOK)
CREPE = Stuff("#504868", lambda x, y, z: 0.7 * np.sin(y * 0.9 - x * 0.35))
HAIR = Stuff("#a8b0c4", lambda x, y, z: 0.6 * np.sin(y * 1.9 + np.sin(x / 5) * 2) - 0.4)


def _stream(
    space: Space, stuff: Stuff, root: Point, length: float, thick: float, phase: float, lift: float
) -> None:
    """A rag or a lock of hair blown out to the left."""
    points = [
        np.add(root, (-length * t, length * t * (lift + 0.13 * math.sin(phase - t * 6)), 0))
        for t in np.linspace(0, 1, 7)
    ]
    space.add(stuff, *strand(points, thick, 0.5 * space.pixel))


def _head(head: Space, phase: float, locks: int) -> None:
    sculpt_skull(head, LOOK)
    sculpt_features(head, LOOK)
    for side in SIDES:
        head.at(side * 6.4, 0, 14).turned(roll=side * 20).carve(ball((0, 0, 0), (4.8, 3.6, 5)), lining=VOID)
    head.add(HAIR, ball((0, 6, -3), (16, 17, 18)).where(lambda x, y, z: z - 2 - 0.7 * y))
    for n, y in enumerate(np.linspace(19, -12, locks).tolist()):
        _stream(
            head,
            HAIR,
            (-3 - abs(y - 19) / 3, y, -6 + n % 2 * 4),
            52 + 14 * math.sin(n * 2.2),
            4.6,
            phase + n * 0.9,
            y / 70,
        )


def sprite(motion: Motion) -> Picture:
    clay, ground = floor()
    gale = 1 + 0.4 * motion.stride + 0.3 * motion.lunge
    lean = 10 + 16 * motion.stride + 22 * motion.lunge - 40 * motion.collapse
    trunk = ground.at(2 + 8 * motion.lunge, 27 + motion.wave() - 8 * motion.collapse).turned(roll=-lean)
    trunk.add(CREPE, drum((0, 0, 0), 13, (2.4, 2.2), (4.6, 3), 1.5), limb((0, 0, 0), (-1, -13, 0), 2.4, 6))
    for n in range(7):
        _stream(
            trunk,
            CREPE,
            (3 - n / 2, -20 + n * 2.6, n % 3 * 2 - 1),
            (25 - n * 1.6 + n % 2 * 5) * gale,
            3,
            motion.phase * 2 + n * 1.3,
            lean / -80,
        )
    for side in SIDES:
        hand = (
            11 + 8 * motion.lunge + side * 2,
            7 + side * 6 + motion.wave(side) + 9 * motion.lunge,
            -side * 4,
        )
        elbow = (4 + 5 * motion.lunge, 5 + side * 3 + 4 * motion.lunge, -side * 5)
        trunk.add(CREPE, limb((0, 11, -side * 3), elbow, 1.7, 1.4))
        trunk.add(SKIN, limb(elbow, hand, 1, 0.8))
        claw(trunk.at(*hand).turned(roll=15 * side + lean / 2), SKIN, 10, 0.7, 0.3, 3)
        _stream(trunk, CREPE, elbow, 16 * gale, 1.5, motion.phase * 2 + side, -0.2)
    head = trunk.at(1.5, 18.5, 2).snapped().turned(roll=lean * 0.8).turned(yaw=12, pitch=-8).scaled(0.33)
    _head(head, motion.phase * 2, 5)
    picture = Picture(clay, DAY)
    hollow_face(picture, head, SKIN, "xx..xx xx..xx .x..x. .-..-. .-....", "#e0e8ff")
    picture.fill(picture.made_of(SKIN), (Stuff("#c4c8dc", glow=True), 3))
    dissolve(picture, motion.collapse)
    return picture


def portrait() -> Picture:
    clay, middle = easel()
    head = middle.at(11, 6, 4).turned(10, 9, -7).scaled(1.05, 1.15, 1.05)
    middle.add(CREPE, ball((6, -42, -6), (24, 21, 12)), drum((9, -26, -1), 14, (7, 7), (5.6, 6)))
    for n in range(3):
        _stream(middle, CREPE, (-6, -26 - n * 6, -4), 34, 4.5, n * 2, 0.2)
    middle.add(Stuff("#c8b070", gloss=2), ball((10, -22, 7), (2.2, 2.8, 2)))
    _head(head, 1, 9)
    claw(middle.at(30, -37, 22).turned(roll=112), SKIN, 29, 1.6, -0.22)
    picture = Picture(clay, SIDELONG)
    for x, length in ((-7.5, 13), (-5, 8), (6, 15), (8, 7)):
        picture.line(
            [picture.find(head, x, -3), picture.find(head, x * 0.9, -3 - length)],
            (CREPE, 2),
            picture.made_of(SKIN),
        )
    eyes(picture, head, 6, "#e0e8ff")
    return picture
