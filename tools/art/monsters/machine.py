"""The time machine: a cabinet of valves and aerials round one teal cathode eye."""

import numpy as np

from tools.art.monsters.motion import easel
from tools.art.people.clay import Stuff
from tools.art.people.forms import ball, box, limb, lumps, ring, strand
from tools.art.people.hats import BLACK, BRASS
from tools.art.people.head import SIDES
from tools.art.people.picture import LAMP, Picture

STEEL = Stuff("#667480", gloss=2)
SCREEN = Stuff("#34d0bc", glow=True)
VALVE = Stuff("#f0983c", glow=True, gloss=2)


def portrait() -> Picture:
    clay, middle = easel()
    case = middle.at(-1, -6).turned(yaw=13, pitch=4)
    case.add(STEEL, box((0, 0, 0), (29, 27, 14), 9), box((0, -33, 0), (33, 8, 16), 3))
    case.add(Stuff("#dce6f4"), ball((-12, 26, 2), (16, 3.4, 13)).rough(lumps(9), 0.9))
    case.at(0, 1, 14).turned(pitch=90).add(BRASS, ring((0, 0, 0), 21.5, 21.5, 2.4))
    case.add(SCREEN, ball((0, 1, 13), (20.5, 20.5, 5)))
    for side in SIDES:
        tip = (side * 17 - 6, 41 - side, 0)
        case.add(STEEL, limb((-5, 27, 0), tip, 0.9, 0.7))
        case.add(SCREEN, ball(tip, 1.9))
        case.add(BLACK, limb((side * 23, -30, 15), (side * 23, -30, 18), 2.8))
        case.add(
            Stuff("#a85838", gloss=2),
            *strand(
                [(side * 29, 10, 0), (side * 35, 2, 2), (side * 35, -14, 4), (side * 31, -27, 6)], 1.5, 1.5
            ),
        )
        case.add(BRASS, *(ball((side * 22, y, 12.5), 1.3) for y in (20, -19)))
    case.add(VALVE, *(limb((x, 27, 5), (x, 33 - x / 9, 5), 2.2) for x in (13, 20)))
    case.paint(BLACK, *(box((x, -30, 16), (0.9, 3, 3)) for x in range(-14, 15, 4)))
    picture = Picture(clay, LAMP)
    x, y, z = picture.coordinates(case.at(0, 1))
    screen, radius = picture.made_of(SCREEN) & (np.hypot(x, y) < 22) & (z > 8), np.hypot(x - 1, y)
    lids = np.abs(y) - 11.5 * (1 - (x / 19.5) ** 2)
    iris = 4.2 + np.sin(np.arctan2(y, x - 1) * 13) * 0.7
    shade = np.select(
        [lids > 1.2, lids > -0.3, radius < 4, radius < 5.2, radius < 9.4, radius < 10.6],
        [1, 5, 0, 6, iris, 6],
        2,
    )
    picture.shade[screen] = (np.rint(shade) - np.indices(shade.shape)[1] % 2 * (shade < 3))[screen]
    picture.stamp(picture.find(case, 3, 5), "ww ww", {"w": (Stuff("#f0fffc", glow=True), 4)})
    return picture
