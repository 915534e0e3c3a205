"""A frightened girl in a nightgown, inside a blue flame that does not burn her."""

import numpy as np

from tools.art.monsters.motion import FOOT, Motion, dissolve, easel, floor
from tools.art.people.clay import Space, Stuff
from tools.art.people.face import Face
from tools.art.people.forms import ball, drum, limb, ring, strand
from tools.art.people.head import SIDES, sculpt_features, sculpt_hair, sculpt_skull, skin_of
from tools.art.people.looks import Look
from tools.art.people.picture import DAY, LAMP, Picture, shifted

LOOK = Look(
    age=8,
    woman=True,
    skin="#d0e0f4",
    face="round",
    nose="small",
    eyes="wide",
    eye_colour="#4a78c0",
    mood="grieving",
    hair="long",
    hair_colour="#34447c",
    marks=("tear",),
)
GOWN = Stuff("#d4e4f8", lambda x, y, z: 0.5 * np.sin(x * 1.5))
FLAME = (Stuff("#2444b0", glow=True), Stuff("#3c80e8", glow=True), Stuff("#8cd0ff", glow=True))


def _head(head: Space) -> None:
    sculpt_skull(head, LOOK)
    sculpt_features(head, LOOK)
    sculpt_hair(head, LOOK)


def _burn(picture: Picture, phase: float, height: float) -> None:
    """Tongues of flame rising behind whatever is in the picture."""
    body = picture.stuff > 0
    x, y = np.indices(body.shape)
    heat = body.astype(float)
    fade = (1.25 + 0.75 * np.sin(x * 0.8 + 1.6 * np.sin(y * 0.3 + phase)) * np.cos(x * 0.23 + phase)) / height
    for _ in range(int(height * 2)):
        beside = np.maximum(shifted(heat, 1, 1), shifted(heat, -1, 1)) - 0.17 - fade
        heat = np.maximum(heat, np.maximum(shifted(heat, 0, 1) - fade, beside))
    for stuff, least in zip(FLAME, (0.05, 0.36, 0.68), strict=True):
        picture.fill(~body & (heat > least), (stuff, 4))


def sprite(motion: Motion) -> Picture:
    clay, ground = floor()
    body = ground.at(0, 2 + round(motion.wave()) + 6 * motion.collapse).turned(yaw=14)
    skin = skin_of(LOOK)
    body.add(GOWN, drum((0, 3, 0), 17, (6 + 0.5 * motion.wave(1), 4.5), (3.2, 2.4), 1))
    for side in SIDES:
        body.add(skin, ball((side * 2 + motion.stride * motion.wave() * side, 1.4, 1), (1.2, 2, 2)))
        body.add(GOWN, *strand([(side * 3.6, 18, 0), (side * 4.6, 13, 2), (side * 1.5, 15, 4.6)], 1.5, 1.2))
    body.add(skin, ball((0, 16, 5), 1.6))
    head = body.at(0, 25, 1).snapped().turned(pitch=-6).scaled(0.3, 0.25, 0.27)
    _head(head)
    picture = Picture(clay, DAY)
    face = picture.made_of(skin)
    picture.fill(face, (skin, 4))
    picture.stamp(
        (FOOT[0] - 1, int(head.origin[1])), "e..e e..e .... .m..", {"e": (FLAME[0], 2), "m": (skin, 3)}, face
    )
    dissolve(picture, motion.collapse)
    _burn(picture, motion.phase, (12 + 18 * max(0, motion.lunge)) * (1 - 0.8 * motion.collapse))
    picture.shine()
    return picture


def portrait() -> Picture:
    clay, middle = easel()
    head = middle.at(-1, -2, 4).turned(14, 8, 5).scaled(1.04, 0.88, 0.95)
    middle.add(GOWN, ball((-1, -41, -2), (21, 18, 12)), ring((-1, -24, 1), 6, 6, 2.4, 0.3))
    middle.add(skin_of(LOOK), limb((-1, -14, 0), (-1, -26, 0), 4.6))
    _head(head)
    picture = Picture(clay, LAMP)
    Face(picture, head, LOOK).draw()
    _burn(picture, 1, 20)
    picture.tint("#b4d0ff")
    return picture
