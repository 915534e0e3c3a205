"""The die itself: a unit cube with rounded edges, its pips and its colours.

Table axes: x runs right, y away from the viewer and z up. Lengths are in die edges.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]
Quaternion = tuple[float, float, float, float]
Colour = tuple[int, int, int]

ROUNDING = 0.15
CORE = 0.5 - ROUNDING  # half the sharp cube that the rounding is wrapped around
REACH = CORE * math.sqrt(3) + ROUNDING  # centre to corner
FOOTPRINT = 0.68  # the circle a die keeps clear on the table

PIP_PITCH = 0.25
PIP_RADII = {1: 0.122} | dict.fromkeys(range(2, 7), 0.098)  # by face; all are under half the pitch
_PAIR = ((-1, -1), (1, 1))
_CORNERS = (*_PAIR, (-1, 1), (1, -1))
PIPS: dict[int, tuple[tuple[int, int], ...]] = {
    1: ((0, 0),),
    2: _PAIR,
    3: (*_PAIR, (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
# Each number's axis and side. Opposite faces sum to seven.
SIDES = {1: (2, 1), 6: (2, -1), 2: (0, 1), 5: (0, -1), 3: (1, 1), 4: (1, -1)}


class Shade(NamedTuple):
    shadow: Colour
    body: Colour
    pip: Colour
    glow: float  # how much of the pips' colour is their own light


SHADES = {
    "light": Shade((104, 92, 92), (255, 247, 226), (30, 25, 36), 0.0),
    "dark": Shade((44, 8, 22), (158, 30, 46), (255, 244, 224), 0.25),
    "glitch": Shade((10, 18, 30), (46, 68, 88), (104, 255, 230), 0.7),
}


def check_die(face: int, shade: str) -> None:
    if face not in PIPS:
        raise ValueError(f"A die has no face {face!r}.")
    if shade not in SHADES:
        raise ValueError(f"A die is {', '.join(SHADES)}; not {shade!r}.")


def axes(turn: Quaternion) -> tuple[tuple[float, float, float], ...]:
    """Where each of the die's own axes points."""
    w, x, y, z = turn
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
        (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
        (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    )


def rotation(turn: Quaternion) -> Matrix:
    return np.array(axes(turn)).T


def symmetry(rest: Quaternion, face: int) -> Matrix:
    """The turn of the cube onto itself that leaves `face` on top of a body lying at `rest`."""
    up = rotation(rest)[2]
    top = int(np.abs(up).argmax())
    axis, side = SIDES[face]
    sign = side * math.copysign(1, up[top])
    turn = np.zeros((3, 3))
    # Two columns share the sign, so this is a rotation and never a mirror image.
    for step, value in enumerate((sign, sign, 1.0)):
        turn[(top + step) % 3, (axis + step) % 3] = value
    return turn
