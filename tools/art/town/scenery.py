"""Trees, street furniture and the things people leave out in the snow."""

import math

import numpy as np

from tools.art.kit import Model, boards, grain, lettering, noise, speckle
from tools.art.town.parts import IRON, SNOW, TIMBER, Building

POLE_HEIGHT = 40


def spruce(seed: int) -> Model:
    """Ragged tiers of boughs, each with its load of snow."""
    height = 26 + seed * 7 % 22
    reach = 5 + height // 6
    m = Model(2 * reach + 5, 2 * reach + 5, height + 3)
    middle = reach + 2
    m.anchor = (middle, middle)
    m.cylinder(middle, middle, 1.3, 0, 8, TIMBER)
    out = np.hypot(m.x - middle, (m.y - middle) * 1.6)
    bearing = np.arctan2(m.y - middle, m.x - middle)
    tier = (m.z + seed) % 6 / 6
    ragged = 0.75 + 0.5 * noise(bearing * 2.5, (m.z + seed) // 6 * 3, seed)
    limit = reach * (1 - m.z / height) * (1.2 - 0.6 * tier) * ragged + 0.6
    m.fill((out <= limit) & (m.z > 3) & (m.z <= height), speckle("#2f6650", 0.35, 1.5, seed))
    ledge = ~np.roll(m.solid, -1, axis=2) & (noise(m.x / 3, (m.z - m.y) / 3, seed) > 0.3 + m.x / reach / 9)
    m.tint(ledge & (m.z > 4), SNOW)
    return m


def poplar(seed: int, height: int) -> Model:
    """A bare tree with hoarfrost on its twigs. Short ones pass for caragana."""
    m = Model(41, 5, height + 12)
    m.anchor = (20, 3)

    def grow(x: float, z: float, lean: float, length: float, order: int, key: int) -> None:
        tip = (x + math.sin(lean) * length, 2, z + math.cos(lean) * length)
        bark = ("#6c6260", "#5c5254", "#77748a", "#c4cee4")[order]
        m.line((x, 2, z), tip, bark, width=2 if order == 0 and height > 25 else 1)
        for branch in range((7, 3, 2, 0)[order]):
            luck = float(grain(key, branch, seed=seed))
            share = 0.36 + 0.64 * (branch + 1) / (7, 3, 2)[order]
            turn = (0.4 + 0.45 * luck) * (1 if (branch + key) % 2 else -1)
            start = (x + (tip[0] - x) * share, z + (tip[2] - z) * share)
            grow(*start, lean * 0.6 + turn, length * (0.3 + 0.16 * luck), order + 1, key * 7 + branch)

    grow(20, 0, float(grain(seed) - 0.5) * 0.16, height * 0.72, 0, seed)
    return m


def street_lamp() -> Building:
    """A cast-iron standard with a globe."""
    b = Building(9, 5, 36)
    b.anchor = (4, 3)
    b.box(3, 6, 1, 4, 0, 5, "#2c4440")
    b.box(4, 5, 2, 3, 0, 29, "#2c4440")
    b.box(3, 6, 2, 3, 27, 29, "#2c4440")
    b.ellipsoid((4, 2, 31), (2.6, 1.2, 2.6), "#ffe9b0", glow=True)
    b.box(3, 6, 2, 3, 34, 35, SNOW)
    return b


def pole() -> Model:
    """A telegraph pole with glass insulators."""
    m = Model(15, 3, POLE_HEIGHT + 3)
    m.box(7, 9, 1, 2, 0, POLE_HEIGHT + 2, speckle(TIMBER))
    for z in (POLE_HEIGHT - 2, POLE_HEIGHT - 7):
        m.box(1, 15, 2, 3, z, z + 1, TIMBER)
        for x in (1, 4, 11, 14):
            m.box(x, x + 1, 2, 3, z + 1, z + 2, "#bfe8e0")
    return m


def fence(length: int, colour: str, height: int = 8) -> Model:
    """Pickets, a few missing, half drifted in."""
    m = Model(length, 4, height + 2)
    for z in (2, height - 3):
        m.box(0, length, 0, 1, z, z + 1, TIMBER)
    for x in range(0, length, 3):
        if grain(x, length) > 0.08:
            m.box(x, x + 2, 1, 2, 0, height - int(grain(length, x) * 2), speckle(colour))
    m.fill(m.z + m.y < noise(m.x / 11, 0, length) * 7 - 1, SNOW)
    return m


def billboard(words: str, paper: str, ink: str) -> Building:
    """A painted board on two posts."""
    height, width = lettering(words).shape
    b = Building(width + 8, 4, height + 18, face=1)
    for x in (2, width + 4):
        b.panel(x, 0, 2, 9, TIMBER)
    b.sign(words, width // 2 + 4, 8, ink, paper, glow=False)
    b.snow(1, 1)
    return b


def crossbuck() -> Building:
    """A level-crossing signal, still winking."""
    b = Building(17, 4, 34)
    b.box(8, 9, 1, 2, 0, 31, boards("#8c8890", 4, gap=0.5))
    b.line((2, 2, 23), (15, 2, 31), "#f4f0e4", width=2)
    b.line((2, 2, 31), (15, 2, 23), "#f4f0e4", width=2)
    b.box(2, 15, 2, 3, 14, 19, IRON)
    for x in (3, 11):
        b.frame(800).box(x, x + 3, 3, 4, 16, 19, "#ff4038", glow=True)
    return b


def bridge_rail() -> Model:
    """A concrete parapet running north and south."""
    m = Model(5, 66, 11)
    m.box(1, 4, 0, 66, 0, 6, speckle("#8c8890"))
    for y in range(0, 66, 12):
        m.box(0, 5, y, y + 5, 0, 9, speckle("#8c8890"))
        m.box(0, 5, y, y + 5, 9, 10, SNOW)
    return m


def flare() -> Building:
    """A road flare."""
    b = Building(7, 3, 9)
    b.box(1, 5, 1, 2, 0, 1, "#a02828")
    for height in (3, 5, 4):
        flame = b.frame(170)
        flame.cone(4, 1, 1.4, 1, height + 1, "#ff6050", glow=True)
        flame.box(4, 5, 2, 3, 2, 4, "#ffe8d8", glow=True)
    return b


def snowman() -> Model:
    """In a red toque, holding a hockey stick."""
    m = Model(15, 9, 18)
    m.ellipsoid((6, 4, 3), (4.5, 3.5, 4), "#f0f4fc")
    m.ellipsoid((6, 4, 10), (3, 2.4, 3), "#f0f4fc")
    m.cone(6, 4, 2.4, 12, 16, "#d23c34")
    for x in (5, 7):
        m.box(x, x + 1, 6, 7, 11, 12, IRON)
    m.line((9, 6, 11), (13, 7, 0), TIMBER)
    return m


def goal() -> Model:
    """A home-made net."""
    m = Model(6, 12, 8)
    m.fill((m.x == m.z // 2) & ((m.y + m.z) % 2 == 0), "#8890a0")
    for y in (0, 11):
        m.line((5, y, 0), (5, y, 7), "#d23c34")
    m.line((5, 0, 7), (5, 11, 7), "#d23c34")
    return m


def stack(width: int, colour: str) -> Model:
    """Cordwood, beer cases or bales, by colour."""
    m = Model(width, 8, 13)
    for x in range(0, width - 4, 5):
        for z in range(0, 4 + int(grain(x, width) * 8), 4):
            m.box(x, x + 5, 1, 7, z, z + 4, "#3c2e28")
            m.box(x, x + 4, 1, 8, z, z + 3, speckle(colour, 0.25))
    m.snow(1, 0.9)
    return m


def drums() -> Model:
    """Two ash cans."""
    m = Model(15, 8, 10)
    m.cylinder(3, 3, 3.2, 0, 8, boards("#8892a0", 3))
    m.cylinder(10, 4, 3.2, 0, 7, boards("#8c5a40", 3))
    m.snow(1, 0.7)
    return m


def shed(width: int, colour: str) -> Model:
    """A granary, a garage or a privy, by width."""
    m = Model(width, 16, 28)
    m.box(1, width - 1, 1, 14, 0, 15, boards(colour, 3, "x"))
    m.gable(0, width, 0, 15, 15, 17 + width // 3, boards(colour, 3, "x"))
    m.snow(2, 1)
    m.box(width // 2 - 3, width // 2 + 3, 13, 14, 0, 12, boards("#3c3030", 2, "x"))
    return m


def phone_booth() -> Building:
    """Lit and empty."""
    b = Building(11, 8, 25, face=6)
    b.box(0, 11, 0, 7, 0, 22, "#a83430")
    b.snow(2, 1)
    b.window(2, 6, "#fff0c0", 7, 13, "#a83430")
    return b


def wheel() -> Model:
    """A whitewall lying where it rolled."""
    m = Model(9, 9, 3)
    m.cylinder(4, 4, 3.6, 0, 2, "#191a22")
    m.cylinder(4, 4, 1.8, 1, 2, "#e8e6dc")
    return m
