"""A small patch of the dark, behind a door that should have stayed shut."""

import numpy as np

from tools.art.monsters.motion import SIDELONG, VOID, Motion, claw, dissolve, easel, eyes, floor, speckle
from tools.art.people.clay import Stuff
from tools.art.people.forms import ball, box, limb, lumps, strand
from tools.art.people.head import SIDES
from tools.art.people.picture import DAY, Picture, shifted

SHADE = Stuff("#262438", contrast=0.6)
SMOKE = Stuff("#343c60", glow=True)
FINGERS = Stuff("#98a4bc", flesh=True)
ENAMEL = Stuff("#b4bca8", gloss=1)
CHROME = Stuff("#c4ccd4", gloss=3)


def sprite(motion: Motion) -> Picture:
    clay, ground = floor()
    up = 1 - 0.8 * motion.collapse
    ground.add(SHADE, ball((-3, 0, 0), (15, 1.2, 12)).rough(lumps(8, motion.phase), 0.6))
    ahead = 2 * motion.stride * motion.wave() + 5 * motion.lunge
    ground.add(
        SHADE,
        limb((-1, 4, 0), (ahead, 14 * up, 0), 5, 4.4).rough(lumps(6, motion.phase), 0.8).above(0),
        blend=3,
    )
    head = ground.at(ahead + 1, 23 * up, 1).snapped().turned(yaw=16, pitch=-10, roll=12 * motion.wave())
    head.add(SHADE, ball((0, 0.5, 0), 5.2), ball((0, 2.5, -1), (5.6, 4, 5)).rough(lumps(4), 0.9))
    reach = max(0, motion.lunge)
    for side in SIDES:
        hand = (side * 9 + reach * (31 - side * 9), 2 + reach * (31 + side * 3), 6)
        ground.add(
            SHADE,
            *strand(
                [(ahead + side * 4, 15 * up, 1), (side * 8 + 14 * reach, 9 * up + 12 * reach, 4), hand],
                1.7,
                1,
            ),
        )
        claw(ground.at(*hand).turned(roll=(90 - side * 110) * (1 - reach)), FINGERS, 4.5, 0.7, 0.1, 3)
    picture = Picture(clay, DAY)
    picture.fill(
        picture.solid & (picture.shade > 3) & picture.made_of(SHADE) & (speckle(picture, 4) > 0.6), 1
    )
    # His edges never settle: he is smoke more than body.
    x, y = picture.pixels()
    shade = picture.made_of(SHADE)
    rising = np.any([shifted(shade, dx, dy) for dx in (-2, 0, 2) for dy in (0, 2)], axis=0)
    picture.fill(
        rising & ~picture.solid & (speckle(picture, 7, motion.phase) > 0.45) & ((x + y) % 2 == 0), (SMOKE, 3)
    )
    if motion.collapse < 0.7:
        eyes(picture, head, 2.2, "#d0dcf0", "e d")
    dissolve(picture, motion.collapse)
    return picture


def portrait() -> Picture:
    clay, middle = easel()
    fridge = middle.at(0, -12, -8)
    fridge.add(ENAMEL, box((0, 0, 0), (32, 48, 14), 9))
    fridge.carve(box((0, 0, 12), (27, 43, 10), 5), lining=VOID)
    door = fridge.at(-32, 0, 16).turned(yaw=-36)
    door.add(ENAMEL, box((22, 0, 0), (22, 47, 4.5), 4.4))
    door.add(
        CHROME,
        *strand([(33, 14, 4), (33, 12, 8), (33, -10, 8), (33, -12, 4)], 1.8, 1.8),
        box((19, 30, 4.5), (7, 1.4, 1.2)),
    )
    for n, y in enumerate((-1, -5, -9, -13)):
        door.add(
            FINGERS, *strand([(46, y - 1, -2), (45, y, 4.5), (40 + abs(n - 1.4), y - 0.5, 5.5)], 1.7, 1.4)
        )
    picture = Picture(clay, SIDELONG)
    stains = speckle(picture, 23) * 0.6 + speckle(picture, 7) * 0.4
    picture.dye(picture.made_of(ENAMEL) & (stains > 0.62), Stuff("#8a5c3c"))
    eyes(picture, fridge.at(16, 17).turned(roll=-14), 4.6, "#c0ccdc", ".dd. deed .dd.")
    return picture
