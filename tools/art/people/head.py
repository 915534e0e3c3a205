"""A head, in portrait pixels from the point between the ears at eye level. Figures use it scaled down."""

from typing import NamedTuple

import numpy as np

from tools.art.people.clay import Space, Stuff
from tools.art.people.forms import Field, Grid, ball, limb, lumps, ring, strand
from tools.art.people.looks import Look

SIDES = (-1, 1)


class Bones(NamedTuple):
    width: float
    jaw: float
    chin: float
    drop: float
    cheek: float


BONES = {
    "oval": Bones(13.0, 8.6, 2.0, 0, 0),
    "round": Bones(14.2, 10, 2.4, -0.8, 1.3),
    "square": Bones(13.6, 11, 4.2, 0.4, 0),
    "long": Bones(12.0, 8.4, 2.2, 2.4, -0.4),
    "heart": Bones(12.8, 7.2, 0.8, -0.6, 0.3),
    "gaunt": Bones(11.4, 8.4, 1.6, 1.6, -1),
    "jowly": Bones(14.8, 11.6, 3.2, 1, 1.8),
}
# Length, how far the tip stands out, its radius, the bridge's hump, and the nostrils' spread.
NOSES = {
    "straight": (7.6, 18.6, 2.0, 0, 2.5),
    "broad": (7.6, 18.0, 2.9, 0, 3.5),
    "hook": (8.8, 19.6, 1.9, 1.7, 2.5),
    "snub": (6.4, 18.0, 2.2, -0.9, 2.4),
    "long": (9.2, 20.2, 2.0, 0.2, 2.3),
    "small": (6.8, 17.2, 1.6, -0.5, 1.9),
}


def skin_of(look: Look) -> Stuff:
    return Stuff(look.skin, gloss=0.6, flesh=True, contrast=0.8 if look.woman else 0.95)


def hair_of(look: Look) -> Stuff:
    def combed(x: Grid, y: Grid, z: Grid) -> Grid:
        falls = look.hair in ("bob", "long", "braids", "bald")
        across = np.arctan2(x, z + 2) * 17 if falls else np.arctan2(x + 6, y + 4 - 0.35 * z) * 17
        return np.asarray(0.42 * np.sin(across * 1.7) + 0.3 * np.sin(across * 0.73) - 0.1)

    matt = look.hair in ("afro", "crew", "curls")
    return Stuff(look.hair_colour, None if matt else combed, gloss=0.9 if matt else 2)


def sculpt_skull(head: Space, look: Look) -> None:
    skin, bones = skin_of(look), BONES[look.face]
    head.add(skin, ball((0, 5, -2), (14.6, 15.5, 17.2)))
    head.add(skin, ball((0, -6, 2), (bones.width - 0.6, 14 + bones.drop, 12.4)), blend=2)
    shorter = 1 if look.woman else 0
    chin = -19 - bones.drop + shorter
    for side in SIDES:
        angle = (side * (bones.jaw - 0.8), -12.5 - bones.drop / 2 + shorter, 0)
        head.add(skin, limb(angle, (side * bones.chin, chin, 9.6), 3.2, 3), blend=2.5)
    for side in SIDES:
        jug = 1 if "jug_ears" in look.marks else 0
        ear = (
            head.at(side * (14.2 + 2 * jug), -3, 3 * jug - 2)
            .turned(yaw=side * (-28 - 28 * jug))
            .scaled(1 + jug / 4)
        )
        ear.add(skin, ball((0, 0, 0), (1.9, 5, 3.3)))
        if head.pixel < 2:
            ear.carve(ball((side * 2, 0, 0.4), (1.5, 2.9, 1.7)))


def sculpt_features(head: Space, look: Look) -> None:
    skin, bones = skin_of(look), BONES[look.face]
    length, out, tip, hump, spread = NOSES[look.nose]
    for side in SIDES:
        head.add(skin, ball((side * 7.8, -4.6, 8.6), (4.4, 3.4, 4.4)), blend=2)
        if bones.cheek > 0:
            head.add(skin, ball((side * 6.6, -9.5, 7.4), 4.4 + bones.cheek), blend=2)
        elif bones.cheek < 0:
            head.carve(ball((side * 12.6, -12, 11.5), 3.6 - bones.cheek), blend=3)
        if not look.woman:
            head.add(skin, limb((side * 8.6, 4, 10.6), (side * 2, 3.8, 13.2), 2.1), blend=2)
        head.carve(ball((side * 6.4, 0.3, 17.2), (4.2, 2.2, 3.4)), blend=2)
    head.add(skin, ball((0, -13, 10), (6, 4.4, 4.4)), blend=2)
    head.add(
        skin,
        ball((0, -18.4 - bones.drop + (1 if look.woman else 0), 10.2), (bones.chin + 3, 3.6, 3.4)),
        blend=2.5,
    )
    if look.face == "jowly":
        head.add(skin, ball((0, -20, 3), (10, 5, 8)), blend=1.5)
    bridge = [(0, 1, 13.6), (0, -length / 2, (13.6 + out) / 2 + hump), (0, -length, out - 0.8)]
    head.add(skin, *strand(bridge, 1.2, tip), blend=1.2)
    head.add(skin, *(ball((side * spread, -length - 0.5, 14.8), 1.7) for side in SIDES), blend=0.8)


def _hairline(front: float, temple: float, sideburn: float) -> Field:
    bearings = (0, 0.55, 0.85, 1.1, 1.22, 1.36, 1.46, 1.8, 2.15, 3.2)
    heights = (front, temple, temple - 4, 3, sideburn, sideburn, 3, 2, -9, -12)
    return lambda x, y, z: (np.interp(np.abs(np.arctan2(x, z + 2)), bearings, heights) - y) * 0.6


def sculpt_hair(head: Space, look: Look) -> None:
    if look.hat == "veil":
        return
    hair, style = hair_of(look), look.hair
    covered = look.hat not in ("", "wedge", "curlers")
    top = 30 if not covered else 10
    receding = 0 if look.woman else max(0, look.age - 35) / 7
    bulk = 0.7 if style in ("crew", "bald") else 1.7
    cap = ball((0, 5, -2), (14.6 + bulk, 15.5 + bulk * 1.2, 17.2 + bulk))
    cap = cap.where(_hairline(12 + receding / 2, 12.5 + receding, 1 if look.woman else -4))
    if style == "bald":
        cap = cap.where(lambda x, y, z: np.maximum(y - 8 + 0.15 * z, z - 7))
    head.add(hair, cap.below(top))

    def face_window(x: Grid, y: Grid, z: Grid) -> Grid:
        return np.asarray(np.minimum(z - 3.5 - 0.15 * y, 13.5 - y - 0.42 * np.abs(x + 4)))

    if style == "curls":
        mass = ball((0, 5, -3), (18.6, 18.6, 19.4)).rough(lumps(7), 1.6).above(-9)
        head.add(hair, mass.where(face_window).below(top))
    elif style == "afro":
        mass = ball((0, 9.5, -4), (20.5, 18.5, 21)).rough(lumps(4.5), 0.8)
        head.add(hair, mass.where(_hairline(12, 12, 1)).below(top))
    elif style in ("bob", "long"):
        end = -14 if style == "bob" else -32
        head.add(hair, ball((0, 4, -2), (17.4, 19, 19.6)).where(face_window).below(top))
        for x, z in ((-13.5, 0), (13.5, 0), (-10, -9), (10, -9), (0, -13)):
            head.add(
                hair, *strand([(x * 0.9, 3, z), (x, -9, z), (x * 1.05, end, z - 1)], 4.6, 4.8), blend=1.5
            )
    elif style == "ponytail":
        head.add(hair, *strand([(0, 14, -18), (-5, 12, -25), (-8, 0, -26), (-9, -15, -21)], 5.5, 2.6))
        head.add(hair, limb((-7, 12, 10.5), (7, 12, 10.5), 3.6).below(top), blend=1)
    elif style == "bun":
        head.add(hair, ball((0, -7 if look.age < 40 or covered else 19, -16), 7.5))
        head.add(hair, *(limb((side * 2, 16, 9), (side * 13, 6, 2), 3.6).below(top) for side in SIDES))
        head.add(
            hair,
            *strand([(-6, 17, 9), (3, 12, 13.5), (11, 6, 10), (14, -2, 3), (13, -14, 3)], 4.6, 1.2),
            blend=1,
        )
        head.add(hair, *strand([(-8, 15, 9), (-13, 7, 5), (-13, 0, -7), (-8, -12, -14)], 3.6, 5), blend=1)
    elif style == "braids":
        for side in SIDES:
            head.add(hair, *(ball((side * 14 + n % 2, -4 - n * 4.2, -5 + n * 2.4), 3.4) for n in range(9)))
    if not look.hat:
        _style_crown(head, hair, style)


def _style_crown(head: Space, hair: Stuff, style: str) -> None:
    if style == "parted":
        head.add(hair, *strand([(-6, 16.5, 8), (2, 17, 9.5), (10, 12.5, 8)], 4, 3.2), blend=1)
        head.carve(limb((-9.5, 15.5, 12), (-9, 23, -2), 1.1))
    elif style == "slick":
        head.add(hair, *(limb((x, 16 - abs(x) / 4, 8), (x, 18, -6), 3.8) for x in (-6, 0, 6)), blend=1)
    elif style == "quiff":
        for x in (-7, -2, 3, 7):
            head.add(
                hair,
                *strand([(x + 1, 15, 11), (x + 2, 20.5 - abs(x) / 3, 11), (x, 19, -4)], 3.9, 4),
                blend=0.6,
            )
        head.add(hair, *strand([(3, 15, 14.5), (1, 11, 15.6), (2.6, 8, 15.4)], 1.8, 0.8))
    elif style == "tousled":
        for x, y, z in (
            (-10, 9, 12),
            (-2, 10, 15.5),
            (6, 9, 15),
            (12, 9, 11),
            (-17, 7, 2),
            (17, 8, 3),
            (-15, 16, -9),
            (14, 17, 7),
        ):
            head.add(
                hair, *strand([(-2, 18, 1), (x * 0.6 - 2, 17, z * 0.75), (x, y, z)], 5.4, 1.5), blend=0.8
            )
    elif style == "crew":
        head.add(hair, ball((0, 17.5, 1), (11.5, 4.5, 12.5)).rough(lumps(3), 0.4).below(21), blend=2)


def sculpt_whiskers(head: Space, look: Look) -> None:
    hair = Stuff(look.hair_colour, lambda x, y, z: 0.45 * np.sin(x * 2.4 + y * 0.3))
    lip = -NOSES[look.nose][0] - 3.4
    if look.whiskers == "beard":
        bones = BONES[look.face]
        mass = ball((0, -12, 3), (bones.width + 1, 15 + bones.drop + look.age // 70 * 4, 15)).rough(
            lumps(5), 0.5
        )
        head.add(hair, mass.where(lambda x, y, z: np.maximum(y + 16.5 - 0.075 * x * x, -1 - z) * 0.6))
    if look.whiskers in ("moustache", "walrus", "beard") and head.pixel < 2:
        thick, droop = (1.5, 1.2) if look.whiskers == "moustache" else (2, 4)
        for side in SIDES:
            points = [(side, lip, 14.8), (side * 4, lip - 0.5, 13.8), (side * 6.2, lip - droop, 12.2)]
            head.add(hair, *strand(points, thick, thick * 0.7))
    if "earrings" in look.marks:
        for side in SIDES:
            hoop = head.at(side * 15, -10, 1).turned(pitch=90)
            hoop.add(Stuff("#f0c860", gloss=2), ring((0, 0, 0), 1.3, 1.6, 0.9))
