"""How a figure holds itself in each frame. Angles are degrees forward; pairs are right then left."""

import math
from dataclasses import dataclass, replace

Joint = tuple[float, float]
"""A limb's swing at the hip or shoulder, and its bend at the knee or elbow."""


@dataclass(frozen=True)
class Stance:
    yaw: float = 0
    glance: float = 0
    legs: tuple[Joint, Joint] = ((-3, 0), (4, 2))
    arms: tuple[Joint, Joint] = ((-4, 14), (-2, 14))
    bob: float = 0
    breath: float = 0
    blink: bool = False
    lean: float = 0
    twist: float = 0
    topple: float = 0
    sink: float = 0
    shift: float = 0


FACINGS = {"s": Stance(), "e": Stance(yaw=64, glance=-20), "n": Stance(yaw=180)}
_EAST = FACINGS["e"]


def _stride(rest: Stance, phase: float) -> Stance:
    swing, lift = math.sin(phase), math.cos(phase)
    return replace(
        rest,
        legs=(
            (28 * swing + 14 * max(0, lift), 6 + 52 * max(0, lift)),
            (-28 * swing + 14 * max(0, -lift), 6 + 52 * max(0, -lift)),
        ),
        arms=((-22 * swing, 16 - 8 * swing), (22 * swing - 4, 16 + 8 * swing)),
        bob=-1 if abs(swing) > 0.9 else 0,
    )


def getting_about() -> dict[str, tuple[float, list[Stance]]]:
    """Frames a second and stances for idle and walk in every facing."""
    rows: dict[str, tuple[float, list[Stance]]] = {}
    for facing, rest in FACINGS.items():
        out, blink = replace(rest, breath=1), replace(rest, blink=True)
        rows[f"idle_{facing}"] = (5, [*[rest] * 4, *[out] * 4, rest, blink, rest, rest, *[out] * 4])
        rows[f"walk_{facing}"] = (11, [_stride(rest, step * math.tau / 8) for step in range(8)])
    return rows


STRIKE = [
    replace(_EAST, arms=((-50, 110), (30, 70)), legs=((-14, 10), (18, 16)), lean=-8, shift=-2),
    replace(_EAST, arms=((-80, 120), (50, 60)), legs=((-16, 10), (24, 24)), lean=-10, shift=-2),
    replace(_EAST, arms=((100, 0), (-40, 60)), legs=((-30, 4), (44, 44)), twist=48, lean=14, shift=1, bob=-2),
    replace(_EAST, arms=((84, 8), (-36, 60)), legs=((-30, 4), (44, 44)), twist=55, lean=17, shift=5, bob=-2),
    replace(_EAST, arms=((20, 85), (30, 80)), legs=((-14, 6), (20, 18)), lean=5, shift=1),
]
FALL = [
    replace(_EAST, arms=((50, 50), (70, 40)), legs=((-6, 6), (18, 10)), lean=-16, shift=-1, blink=True),
    replace(
        _EAST,
        arms=((60, 30), (90, 20)),
        legs=((30, 60), (44, 56)),
        topple=-18,
        sink=0.2,
        shift=-1,
        blink=True,
    ),
    replace(_EAST, arms=((70, 20), (90, 20)), legs=((30, 60), (44, 70)), topple=-52, sink=0.48, blink=True),
    replace(_EAST, arms=((30, 30), (50, 20)), legs=((16, 20), (40, 50)), topple=-86, sink=0.78, shift=4),
    replace(_EAST, arms=((-6, 10), (4, 10)), legs=((0, 6), (26, 58)), topple=-90, sink=0.82, shift=5),
]
