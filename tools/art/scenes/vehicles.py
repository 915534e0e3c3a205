"""Cars of the late fifties, whole and smashed, and a grain truck. All are built facing east."""

import math

import numpy as np

from tools.art.kit import Model, boards, grain, lettering, noise, speckle
from tools.art.scenes.sketch import piece, tone

LENGTH, WIDTH = 122, 46
CHROME, GLASS, TYRE, SOOT = "#dde4ee", "#3a5478", "#222028", "#1c1820"


def _wheels(m: Model, axles: tuple[int, ...], wall: str) -> None:
    for x in axles:
        m.cylinder(x, 8, 10.5, 0, WIDTH, None, axis="y")
        m.cylinder(x, 10, 9, 7, WIDTH - 7, SOOT, axis="y")
        for y in (1, WIDTH - 8):
            for radius, colour in ((8.4, TYRE), (5.6, wall), (3.8, "#5a5e6a"), (2.4, CHROME)):
                m.cylinder(x, 8, radius, y, y + 7, colour, axis="y")


def sedan(colour: str, second: str, fins: float = 0.42) -> Model:
    m = Model(LENGTH, WIDTH, 48)
    x, z, side = m.x, m.z, abs(m.y - (WIDTH - 1) / 2)
    plan = ((x - 60) / 59) ** 12 + (side / 23) ** 8 <= 1
    m.fill(plan & (z >= 6) & (z < 22 - np.maximum(x - 104, 0) / 6 - (side > 21)), colour)
    m.fill(plan & (side > 17) & (z >= 20) & (z < 22 + (38 - x) * fins) & (x > 2 + (32 - z) / 5), colour)
    m.tint((side > 17) & (x < 38) & (z > 19.5 + (38 - x) * fins), CHROME)
    m.tint((side <= 17) & (x < 34) & (z > 18), tone(colour, 0.7))
    rise = z - 22
    cabin = (
        (rise >= 0) & (rise < 12) & (x > 30 + rise * 1.2) & (x < 86 - rise * 0.9) & (side < 21 - rise * 0.3)
    )
    m.fill(cabin, GLASS)
    m.tint(cabin & ((x + z) % 17 < 3), "#7f9cc0")
    pillar = (side > 16.5 - rise * 0.3) & (
        (abs(x - 58) < 1.5) | (x < 34 + rise * 1.2) | (x > 83.5 - rise * 0.9)
    )
    m.tint(cabin & (pillar | (rise > 9)), second)
    flank = (side > 18) & (z < 21)
    m.tint(flank & (z > 13) & (z < 15 + (96 - x) / 16) & (x > 4), second)
    m.tint(flank & (z == 13), CHROME)
    m.tint(flank & ((x == 58) | (x == 82)), tone(colour, 0.5))
    m.tint((x > 88) & (z > 17) & (abs(side - 14) < 1), tone(colour, 0.65))
    m.tint((x > 114) & (z < 16) & (side < 16), SOOT)
    m.tint((x > 114) & (z < 16) & (z % 3 == 0), CHROME)
    m.fill(((x > 115) | (x < 5)) & (z >= 6) & (z < 10) & (side < 22), CHROME)
    _wheels(m, (26, 96), "#eeeade")
    for y in (4, WIDTH - 5):
        m.ellipsoid((117, y, 17), (3.5, 3.8, 3.2), "#fff6d8", True)
        m.ellipsoid((3, y, 22), (3, 3, 3.4), "#ff3a2c", True)
    return m


def posed(car: Model, heading: float, roll: float = 0, pitch: float = 0) -> Model:
    """Tipped, turned and made shallower, to match the low view of the sets."""
    width, depth, _ = car.size
    tipped = Model(width, depth + 24, 68)
    cos, sin = math.cos(math.radians(roll)), math.sin(math.radians(roll))
    y, z = tipped.y - (depth + 23) / 2, tipped.z - 17 - abs(sin) * 14 - (tipped.x - width / 2) * pitch
    turned = tipped.warped(
        car, tipped.x, y * cos - z * sin + (depth - 1) / 2, y * sin + z * cos + 17
    ).rotated(heading)
    flat = Model(turned.size[0], turned.size[1] * 5 // 9, 68)
    flat.anchor = (flat.size[0] // 2, flat.size[1] // 2)
    return flat.warped(turned, flat.x, flat.y * 1.8, flat.z)


@piece
def smashed(colour: str, second: str, heading: float, roll: float, pitch: float, seed: int) -> Model:
    whole = sedan(colour, second)
    x, y, z = whole.x, whole.y, whole.z
    glass = (whole.colour[..., 2] > whole.colour[..., 0] + 50) & (z > 21) & (z < 32) & (x > 40) & (x < 86)
    whole.tint(glass, SOOT)
    whole.tint(glass & (noise(x / 7, (y + z) / 5, seed) > 0.56), speckle("#a8c8dc", 0.35))
    whole.box(90, 113, 9, 37, 17, 24, None)
    whole.box(90, 113, 9, 37, 12, 17, speckle("#34323c", 0.6, 2))
    whole.tint((x > 72) & ~whole.emissive & (noise(x / 3, (y - z) / 6, seed, 2) > 0.66), "#3a3640")
    whole.tint((x > 64) & ~whole.emissive & (noise(x / 6, (y + z) / 1.5, seed + 4) > 0.82), CHROME)
    whole.fill(
        whole.within(86, 112, 8, 38, 0, 48) & (abs(z - 40 + abs(x - 100) * 1.3 + (y - 23) / 6) < 2), colour
    )
    whole.box(60, 81, 38, 46, 9, 23, None)
    whole.box(60, 81, 35, 38, 9, 23, SOOT)
    m = Model(LENGTH, WIDTH + 26, 48)
    front = np.clip((m.x - 66) / 36, 0, 1)
    folds = (abs(m.x % 12 - 6) - 3) * front + (noise(m.x / 8, m.y / 8, seed) - 0.5) * (2 + 7 * front)
    caved = np.exp(-(((m.x - 68) / 15) ** 2)) * np.clip((m.z - 18) / 10, 0, 1) * 7
    m.warped(whole, m.x + front * (8 + m.y * 0.3), m.y - 13 + folds * 0.6, m.z + folds + caved)
    for up in range(7, 21):
        m.line((80, 57, up), (62, 70, up - 4), second if 13 < up < 17 else colour, width=2)
    m.line((79, 57, 21), (73, 61, 28), CHROME)
    m.line((73, 61, 28), (62, 70, 25), CHROME)
    m.line((96, 54, 8), (112, 62, 1), CHROME, width=3)
    m.fill(m.solid & (m.x > 84) & ~m.emissive & (grain(m.x // 2, m.y // 2, m.z // 2) > 0.93), None)
    return posed(m, heading, roll, pitch)


@piece
def cruiser(heading: float) -> tuple[list[Model], int]:
    """Lettered on its left side, which shows when it faces west."""
    frames = []
    for beacon in ("#ff4034", "#b82420"):
        m = sedan("#4a5066", "#4a5066", 0.12)
        m.tint(m.within(44, 82, 0, WIDTH, 8, 21), "#f1eee4")
        for y in range(4):
            m.decal(lettering("RCMP")[:, ::-1], 55, y, 12, "#232f55")
        m.ellipsoid((60, 23, 36), (3.5, 5, 5), beacon, True)
        m.line((12, 8, 22), (9, 8, 47), CHROME, width=2)
        frames.append(posed(m, heading))
    return frames, 700


@piece
def grain_truck() -> Model:
    m, green = Model(LENGTH, WIDTH, 50), speckle("#3f6a52", 0.08, 4)
    m.box(4, 112, 8, 38, 9, 16, SOOT)
    m.box(0, 64, 0, WIDTH, 18, 42, boards("#a8442f", 6))
    m.box(2, 62, 3, WIDTH - 3, 38, 42, None)
    m.ellipsoid((32, 23, 37), (30, 20, 9), speckle("#dcb25a", 0.15))
    for y in range(WIDTH - 3, WIDTH):
        m.text("POOL", 32, y, 26, "#f1eadc", tall=True)
    for x in (0, 12, 49, 61):
        m.box(x, x + 3, WIDTH - 3, WIDTH, 16, 43, "#6a2c22")
    m.box(66, 91, 3, 43, 10, 38, green)
    m.arch(66, 91, 3, 43, 38, 44, green, "x")
    m.tint(m.within(70, 88, 0, WIDTH, 28, 38), GLASS)
    m.tint(m.within(70, 88, 0, WIDTH, 28, 38) & ((m.x + m.z) % 11 < 2), "#7f9cc0")
    m.box(72, 76, 41, 44, 24, 25, CHROME)
    m.arch(88, 117, 8, 38, 14, 30, green, "x")
    m.arch(86, 118, 0, WIDTH, 8, 23, green)
    m.box(116, 120, 0, WIDTH, 7, 11, CHROME)
    _wheels(m, (24, 102), "#a8442f")
    return posed(m, 0)
