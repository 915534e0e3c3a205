"""One of the forgotten dead, blind, in every coat he owned, still holding out his cup."""

from tools.art.monsters.motion import SIDELONG, VOID, Motion, claw, easel, eyes, floor, hollow_face, speckle
from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import ball, drum, limb, lumps, ring, strand
from tools.art.people.head import SIDES, sculpt_features, sculpt_skull, skin_of
from tools.art.people.looks import Look
from tools.art.people.picture import DAY, Picture

LOOK = Look(skin="#9aa27c", face="gaunt", nose="snub")
SKIN = skin_of(LOOK)
COAT = Stuff("#6c5a40", lambda x, y, z: 0.7 * lumps(8)(x, y * 0.3, z))
BLANKET = Stuff("#7a4640", lambda x, y, z: 0.3 - 0.9 * (x % 7 < 2) - 0.7 * (y % 7 < 2))
WOOL = Stuff("#48564e", lambda x, y, z: 0.3 - 0.8 * (x % 3 < 1))
BONE = Stuff("#d4c8a0")
ROT = Stuff("#665a58", flesh=True)
TIN = Stuff("#a8b0b4", gloss=2)


def _head(head: Space) -> None:
    sculpt_skull(head, LOOK)
    sculpt_features(head, LOOK)
    head.add(SKIN, ball((2, -24, 8), (6.5, 5, 6)), blend=3)
    for side in SIDES:
        head.carve(ball((side * 6.4, 0, 15), (4.4, 3.8 - side * 0.5, 4.5)), lining=VOID)
    head.carve(ball((0, -7, 18), (2.2, 3, 5)), lining=VOID)
    head.turned(roll=-12).carve(
        ball((2, -17, 13), (6, 4.6, 7)), limb((0, -15.5, 12), (-7, -13.5, 9), 3), lining=VOID
    )
    head.turned(roll=10).add(
        WOOL, ball((0, 9, -2), (16, 16, 18)).above(8).rough(lumps(9), 0.8), ring((0, 10, -2), 14.5, 16.5, 3.2)
    )
    for x, z in ((-15, 2), (-14, -5), (-11, -11), (14, 3), (15, -4)):
        head.add(
            Stuff("#8c887c"),
            *strand([(x, 8, z), (x * 1.2, -2, z), (x * 1.1, -8, z), (x * 1.3, -16 + z / 2, z + 1)], 2, 0.6),
        )


def sprite(motion: Motion) -> Picture:
    clay, ground = floor()
    ground = ground.at(-10 * motion.collapse, 0).turned(yaw=52)
    up, step = 1 - 0.66 * motion.collapse, motion.stride * motion.wave()
    for side in SIDES:
        foot = (
            side * 3.4,
            1.4 + max(0, side * motion.stride * motion.wave(1.57)) * (side + 1),
            side * 5 * step + side * 2,
        )
        ground.add(WOOL, *strand([(side * 3, 18 * up, 0), (side * 2.4, 9 * up, foot[2] + 2), foot], 2.6, 1.8))
        ground.at(*foot).add(COAT if side > 0 else SKIN, ball((0, 0, 1.5), (2, 1.5, 3.4)))
    trunk = ground.at(0, 19 * up, 7 * motion.lunge).turned(
        pitch=16 + 16 * motion.lunge + 60 * motion.collapse, roll=(3 + 4 * motion.stride) * motion.wave()
    )
    trunk.add(
        COAT,
        drum((0, -11, 0), 24, (8, 6.4), (6.5, 5), 1).where(
            lambda x, y, z: -8 - y + 4 * lumps(5)(x, y * 0, z)
        ),
    )
    trunk.add(
        BLANKET, ball((0, 12, -1.5), (9, 8.5, 7)).where(lambda x, y, z: 7 - y + 3 * lumps(6)(x, y * 0, z))
    )
    trunk.paint(BONE, ring((0, 1.5, 0), 7, 5.6, 0.9), over=COAT)
    reach = max(0, motion.lunge)
    hanging = (-9, -5 + 22 * max(reach, motion.collapse), 6 + 10 * reach + 2 * motion.wave(1))
    begging = (6, 8 + motion.wave(2) + 10 * reach + 12 * motion.collapse, 15 - 9 * motion.collapse)
    trunk.add(
        COAT,
        *strand([(-7, 13, 1), (-9.5, 5 + 9 * reach, 3 + 5 * reach), hanging], 2.6, 1.8),
        *strand([(7, 13, 1), (8, 6, 7), begging], 2.6, 1.8),
    )
    claw(trunk.at(*hanging).turned(yaw=-60).turned(roll=-80 + 90 * reach).at(2, 0), SKIN, 5, 0.8, fingers=3)
    trunk.at(*begging).add(SKIN, ball((0, 0, 2), 1.7))
    trunk.at(*begging).turned(pitch=-16).add(TIN, drum((0, 0.5, 3), 4.5, (1.8, 1.8), (2.3, 2.3)))
    head = (
        trunk.at(0, 20, 7)
        .snapped()
        .turned(yaw=-34, pitch=-24)
        .turned(roll=10 + 5 * motion.wave(1))
        .scaled(0.36)
    )
    _head(head)
    picture = Picture(clay, DAY)
    hollow_face(
        picture,
        head,
        SKIN,
        "xx..xx xe..ex ...... ..x... ...... txtxt. .xxxx. ..tx.." if motion.collapse < 0.7 else "",
        "#d8e4d0",
    )
    return picture


def portrait() -> Picture:
    clay, middle = easel()
    head = middle.at(0, 7, 8).turned(18, 3, 11).scaled(1.12)
    middle.add(BLANKET, ball((-3, -34, -10), (37, 30, 16)).rough(lumps(15), 1.4))
    middle.add(COAT, ring((-1, -21, 0), 17, 14, 6, 0.7).rough(lumps(9), 1.2))
    middle.add(SKIN, *(limb((x, -8, 2), (x, -32, 4), 3) for x in (-3, 4)))
    _head(head)
    for x, z in ((-8, 9.6), (-5.6, 11.8), (-3, 13.2), (2, 13.6), (4.4, 12.6)):
        head.add(BONE, limb((x, -12.2 - x / 9, z), (x, -14.6 - x / 9, z), 1, 0.8))
    head.add(BONE, *(limb((x, -22, 12), (x, -19.6, 12.4), 0.9) for x in (-3, -0.6, 4)))
    picture = Picture(clay, SIDELONG)
    picture.dye(picture.made_of(SKIN) & (speckle(picture, 13) > 0.66), ROT)
    eyes(picture, head, 6.4, "#c4d0c0", ".ddd. deeed .ded.")
    return picture
