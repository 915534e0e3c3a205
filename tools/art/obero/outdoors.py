"""Trees, boats, cars and other things that stand about the town."""

import math

import numpy as np

from tools.art.kit import Model, grain, mix, noise, render, speckle
from tools.art.kit.render import Sprite
from tools.art.obero.decay import RUST
from tools.art.obero.fishery import hull
from tools.art.obero.fixtures import IRON, LINEN, STEEL
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.town.parts import TIMBER
from tools.art.town.vehicles import sedan


@piece
def pine(seed: int) -> Model:
    height = 32 + seed * 7 % 20
    reach = 5 + height // 6
    m = Model(2 * reach + 7, 2 * reach + 5, height + 3)
    m.anchor = (reach + 3, reach + 2)
    u, v = m.x - reach - 3, m.y - reach - 2
    m.cylinder(*m.anchor, 1.3, 0, 14, TIMBER)
    ragged = 0.65 + 0.7 * noise(np.arctan2(v, u) * 3, (m.z + seed) // 6 * 3, seed)
    limit = reach * (1.1 - m.z / height) * (1.15 - (m.z + seed) % 6 / 9) * ragged
    needles = ("#38604c", "#2e5450", "#486448")[seed % 3]
    m.fill((np.hypot(u, v * 1.6) <= limit) & (m.z > 7) & (m.z <= height), speckle(needles, 0.3, 1.5, seed))
    m.tint(~np.roll(m.solid, -1, axis=2) & (m.z > 7) & (u < 2), speckle(tone(needles, 1.35), 0.25))
    return m


@piece
def dead_tree(seed: int) -> Sketch:
    s = Sketch((90, 90), (45, 80))

    def grow(x: float, y: float, lean: float, length: float, key: int, thick: int) -> None:
        tip = (x + math.sin(lean) * length, y - math.cos(lean) * length)
        s.line([(x, y), tip], "#8a847c" if thick < 2 else "#6a6058", max(thick, 1))
        for side in (-1, 1) if length > 4 else ():
            luck = float(grain(key, side + 1, seed=seed))
            grow(
                *tip,
                lean + side * (0.2 + luck * 0.7),
                length * (0.55 + luck * 0.25),
                key * 3 + side,
                thick - 1,
            )

    grow(0, 0, 0.1, 15, 1, 3)
    return s


@piece
def eyes(milliseconds: int) -> tuple[list[Sprite], int]:
    frames = []
    for index in range(4):
        s = Sketch((12, 8), (6, 4))
        s.fill(np.isin(s.x, (-2, 2)) & (s.y == 0), "#e8e0a0" if index else "#1c2c28", index > 0)
        frames.append(s.sprite())
    return frames, milliseconds


@piece
def hulk(heading: float) -> Model:
    """A car that was in the lot on the night of the fire."""
    m = sedan("#747474", "#747474")
    m.tint((m.z > 3) & (noise(m.x / 7, (m.y - m.z) / 5, int(heading), 2) > 0.6), mix(RUST, "#747474", 0.4))
    m.tint((m.z > 7) & (m.z < 12) & (m.x > 11) & (m.x != 19), "#141218")
    m.tint(m.z < 2, "#141218")
    return m.rotated(heading)


@piece
def stalled_car() -> Model:
    m = sedan("#3c8cc0", "#3c8cc0", lit=True, wagon=True)
    m.box(8, 20, 4, 12, 13, 16, "#b88850")
    m.box(13, 15, 4, 12, 13, 17, IRON)
    return m


@piece
def trawler(colour: str, heading: float) -> tuple[list[Sprite], int]:
    m = hull(52, 16, 7, colour, 34)
    m.box(9, 22, 4, 12, 4, 19, LINEN)
    m.box(8, 23, 3, 13, 19, 20, colour)
    m.fill(m.within(10, 21, 11, 12, 13, 17) & (m.x % 4 > 0), "#1c2440")
    m.line((30, 8, 4), (30, 8, 40), "#b8a078")
    for end in ((50, 8, 11), (10, 8, 20)):
        m.line((30, 8, 38), end, "#7c8088")
    m.line((30, 8, 12), (44, 8, 26), "#b8a078")
    m.box(30, 31, 8, 9, 40, 42, "#ff6a50", glow=True)
    still = render(m.rotated(heading), 0.4, 0.6)
    return [still, Sprite(still.image, still.glow, (still.foot[0], still.foot[1] + 1))], 1300 + int(heading)


@piece
def buoy() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(4)]
    for index, s in enumerate(frames):
        lean = (0, 1, 0, -1)[index]
        s.fill(abs(s.reach(0, 0, 7 + index, 2 + index / 2) - 1) < 0.15, "#5c7c8c")
        s.ball(0, -1, 4, 2, "#3c8458")
        s.line([(-3, -2), (lean, -12), (3, -2)], "#3c8458")
        s.oval(lean, -13, 1, 1, "#70ffa0" if index < 2 else "#24402c", index < 2)
    return frames, 800


@piece
def ripple(milliseconds: int) -> tuple[list[Sketch], int]:
    frames = [Sketch((48, 24), (24, 12)) for _ in range(5)]
    for index, s in enumerate(frames):
        ring = abs(s.reach(0, 0, 4 + index * 4, 1.5 + index * 1.3) - 1) < 0.3 / (1 + index * 0.6)
        s.fill(ring, "#8cacc0", alpha=0.8 - index * 0.16)
        if index < 2:
            s.oval(0, -1 + index, 1.5, 1.5 - index, "#b8ccc4")
    return frames, milliseconds


@piece
def swings() -> Sketch:
    """One of them hangs straight out sideways."""
    s = Sketch()
    for x in (-18, 18):
        s.line([(x - 4, 0), (x, -24), (x + 4, -3)], "#c05844")
    s.rect(-18, -25, 37, 2, "#c05844")
    s.line([(-11, -23), (-11, -6), (-6, -6), (-6, -23)], STEEL)
    s.rect(-12, -6, 8, 2, "#d8b060")
    s.line([(8, -23), (27, -21), (27, -17), (8, -21)], STEEL)
    s.rect(27, -23, 2, 8, "#d8b060")
    return s


@piece
def headstone(kind: int) -> Sketch:
    s = Sketch()
    if kind % 2:
        s.line([(0, 0), (kind // 2, -10)], "#b4b8b0", 2)
        s.rect(-2, -8, 6, 2, "#b4b8b0")
    else:
        s.ball(0, -5 - kind // 2, 2.5, 2, "#b4b8b0")
        s.panel(-3, -5 - kind // 2, 6, 5 + kind // 2, "#9a9e98")
    return s.outlined(2)


@piece
def paling(length: int, colour: str) -> Sketch:
    s = Sketch()
    span = s.box(0, -9, length, 9)
    s.fill(span & np.isin(s.y, (-3, -6)), tone(colour, 0.7))
    s.fill(span & (s.x % 3 == 0) & (grain(s.x, length) > 0.15) & (s.y > -7 - grain(s.x) * 3), colour)
    return s


@piece
def guardrail(length: int) -> Sketch:
    """With a jar of flowers wired to every post."""
    s = Sketch()
    s.panel(0, -7, length, 3, STEEL)
    for x in range(2, length, 14):
        s.rect(x, -7, 2, 7, "#6c7078")
        s.rect(x + 2, -6, 2, 3, "#b8e0e0")
        s.oval(x + 3, -8, 1, 1, ("#e59aa5", "#f0d060", "#f1eee4")[x % 3])
    return s


@piece
def fingerpost() -> Sketch:
    s = Sketch()
    s.rect(0, -22, 1, 22, LINEN)
    for y, side in ((-21, -1), (-17, 1), (-13, 1)):
        s.poly([(0, y), (side * 9, y), (side * 11, y + 1), (side * 9, y + 2), (0, y + 2)], LINEN)
        s.fill((s.y == y + 1) & (s.x * side > 1) & (s.x * side < 8) & (s.x % 3 > 0), IRON)
    return s.outlined(1)


@piece
def scarecrow() -> Sketch:
    s = Sketch()
    s.line([(0, 0), (1, -20)], TIMBER)
    s.line([(-8, -15), (9, -17)], "#7c6c54", 2)
    s.fill(s.box(-3, -16, 7, 11) & (s.y < -9 + grain(s.x) * 5), mix("#c8a030", "#8a6c24", s.x > 0))
    s.ball(1, -20, 2, 2, "#d8ccb0")
    s.rect(-3, -23, 9, 2, "#3c3830")
    return s.outlined(2)


@piece
def cargo(colour: str) -> Sketch:
    s = Sketch()
    for x, y in ((-9, 0), (0, 0), (-5, -6)):
        s.block(x, y, 9, 6, 3, colour)
    s.drum(14, -1, 3, 6, "#4c6c7c")
    return s.outlined(10)
