"""What all monsters share: their frame, their moments of movement, and ways of fading."""

import math
from dataclasses import dataclass

import numpy as np

from tools.art.people.clay import Clay, Space, Stuff
from tools.art.people.forms import Grid, ball, lumps, strand
from tools.art.people.picture import Ink, Light, Picture
from tools.art.people.portrait import SIZE

FRAME = (104, 92)
FOOT = (50, 82)
VOID = Stuff("#0e0a14", contrast=0)
FROM_BELOW = Light((0.5, -0.42, 0.76), 1.4, 3.3, 20, 3, "#8fc0f0")
SIDELONG = Light((0.72, 0.36, 0.6), 1.3, 3.5, 24, 3, "#8fc0f0")


@dataclass(frozen=True)
class Motion:
    """`phase` runs once round a loop; the rest are amounts up to 1 (a lunge winds up below 0)."""

    phase: float = 0
    stride: float = 0
    lunge: float = 0
    collapse: float = 0

    def wave(self, offset: float = 0, times: int = 1) -> float:
        return math.sin(self.phase * times + offset)


_LOOP = [step * math.tau / 8 for step in range(8)]
MOTIONS = {
    "idle": (7, [Motion(phase) for phase in _LOOP]),
    "walk": (11, [Motion(phase, stride=1) for phase in _LOOP]),
    "strike": (12, [Motion(_LOOP[n], lunge=v) for n, v in enumerate((-0.25, -0.45, 0.6, 1, 0.85, 0.4, 0))]),
    "fall": (9, [Motion(_LOOP[n], collapse=v) for n, v in enumerate((0.08, 0.2, 0.4, 0.6, 0.8, 0.92, 1))]),
}


def floor() -> tuple[Clay, Space]:
    clay = Clay(*FRAME, 56)
    return clay, clay.space(*FOOT).turned(pitch=10)


def easel() -> tuple[Clay, Space]:
    """Clay for a portrait, and its middle."""
    clay = Clay(SIZE, SIZE, 80)
    return clay, clay.space(SIZE / 2, SIZE / 2)


def claw(hand: Space, stuff: Stuff, length: float, thick: float, curl: float = 0.3, fingers: int = 4) -> None:
    """A hand whose fingers fan out along x."""
    hand.add(stuff, ball((0, 0, 0), thick * 2))
    for fan in np.linspace(-32, 32, fingers).tolist():
        joints = [(0, 0, 0), (length * 0.55, length * curl * 0.3, 1), (length, -length * curl, 2)]
        hand.turned(roll=fan).add(stuff, *strand(joints, thick, max(0.62, thick * 0.45)))


def speckle(picture: Picture, size: float, phase: float = 0) -> Grid:
    """Blotches between 0 and 1 over the picture."""
    x, y = picture.pixels()
    return lumps(size, phase)(x, y, 0.37 * x - 0.61 * y) / 2 + 0.5


def dissolve(picture: Picture, amount: float) -> None:
    if amount:
        picture.stuff[speckle(picture, 5) < 0.12 + amount * 0.9] = 0


def hollow_face(picture: Picture, head: Space, skin: Stuff, rows: str, glint: str) -> None:
    """A sprite's face, too small to carve. In `rows`, x is a hollow, e a glint, t a tooth and - a shade."""
    x, y = picture.find(head, 0, 0)
    bare = picture.made_of(skin, VOID)
    picture.fill(picture.made_of(VOID), (skin, 3))
    inks: dict[str, Ink] = {"x": (VOID, 4), "e": (Stuff(glint, glow=True), 4), "t": (skin, 6), "-": (skin, 2)}
    picture.stamp((x - 3, y - 1), rows, inks, bare)


def eyes(picture: Picture, head: Space, apart: float, colour: str, rows: str = "e") -> None:
    """Two points of light; in `rows`, e is bright and d is dim."""
    glow = Stuff(colour, glow=True)
    for side in (-apart, apart):
        x, y = picture.find(head, side, 0)
        corner = (x - len(rows.split()[0]) // 2, y - len(rows.split()) // 2)
        picture.stamp(corner, rows, {"e": (glow, 5), "d": (glow, 2)})
