"""Houses, a barn, and the one with the machine on its roof."""

import math

import numpy as np

from tools.art.kit import boards, grain, mix, rgb, speckle
from tools.art.town.parts import LAMPLIGHT, TEAL, TELEVISION, TRIM, Building

_SIDING = ("#d8c890", "#8fb0a0", "#c08a78", "#dcd8d0", "#7f98b8", "#b8a0a0", "#a8b078")
_SHINGLES = ("#6a3c3c", "#3f5a4c", "#4c4a5c")
_MACHINE_FRAMES = 12


def house(seed: int) -> Building:
    """One of three plans, in its own colours, with at most one window still lit."""
    width = 38 + int(grain(seed, 1) * 5) * 2
    b = Building(width, 28, 62, face=23)
    colour, shingles = _SIDING[seed % 7], _SHINGLES[int(grain(seed, 2) * 3)]
    wall = boards(colour) if seed % 4 else speckle(colour, 0.08)
    light = LAMPLIGHT if grain(seed, 3) < 0.55 else None
    b.box(3, width - 3, 3, 24, 0, 23, wall)
    b.panel(3, 0, width - 6, 3, speckle("#77747a"))
    if seed % 3 == 0:
        b.gable(3, width - 3, 3, 24, 23, 39, boards(rgb(shingles) * 1.6, 3, "x"))
        b.roof(0, width, 2, 21, 42, shingles, "y")
        b.window(width // 2 - 2, 26, light, 4, 6)
        light = None
    else:
        b.roof(0, width, 1, 23, 35, shingles, "x" if seed % 3 == 1 else "hip")
    left = grain(seed, 4) < 0.5
    b.door(11 if left else width - 11, shingles, None)
    pane = width - 18 if left else 8
    b.window(pane, 8, light, 10, 8)
    for x in (pane - 3, pane + 11):
        b.panel(x, 7, 2, 10, shingles)
    b.chimney(width - 11 if left else 11, 11, 26, 42)
    if grain(seed, 5) < 0.4:
        b.aerial(width // 2, 12, 33, 53)
    return b


def barn() -> Building:
    """A round-roofed barn with a yard light."""
    b = Building(60, 34, 50, face=30)
    b.arch(0, 60, 1, 33, 14, 44, "#4c4650")
    b.snow(2, 0.9)
    b.arch(3, 57, 31, 33, 14, 41, None)
    b.arch(3, 57, 30, 31, 14, 41, boards("#9c3c30", 3, "x"))
    b.box(3, 57, 2, 31, 0, 15, boards("#9c3c30", 3, "x"))
    b.panel(19, 0, 22, 19, TRIM)
    b.panel(20, 0, 20, 18, boards("#6e2c26", 3, "x"))
    b.line((20, 30, 0), (39, 30, 17), TRIM)
    b.line((39, 30, 0), (20, 30, 17), TRIM)
    b.window(27, 28, None, 6, 6)
    b.panel(29, 22, 2, 2, "#fff0c0", glow=True, out=1)
    return b


def home() -> Building:
    """The men's house: the television still on, and three rings turning over the ridge."""
    b = Building(72, 32, 88, face=25)
    siding = boards("#d9cfae")
    b.box(4, 68, 4, 26, 0, 24, siding)
    b.panel(4, 0, 64, 3, speckle("#77747a"))
    b.roof(1, 71, 2, 24, 37, "#5a3c44")
    b.window(10, 7, TELEVISION, 22, 11)
    for x in (14, 21, 28):
        b.watcher(x, 7)
    b.aerial(11, 14, 35, 60)
    b.chimney(63, 12, 30, 44)
    b.face = 28
    b.box(42, 64, 20, 29, 0, 22, siding)
    b.gable(42, 64, 20, 29, 22, 31, boards("#8c4a44", 3, "x"))
    b.roof(39, 67, 18, 21, 34, "#5a3c44", "y")
    b.door(53, "#8c3a34")
    for index in range(_MACHINE_FRAMES):
        turn = index / _MACHINE_FRAMES * math.pi
        rings = b.frame(130)
        hole = np.hypot(rings.x - 35, rings.z - 56)
        swirl = np.sin(np.arctan2(rings.z - 56, rings.x - 35) * 2 + hole * 0.5 - turn * 2)
        rings.fill((hole < 16) & (rings.y == 10), "#03141c")
        rings.tint(swirl > 0.55, "#0a3c48")
        rings.cone(35, 14, 7, 35, 42, boards("#3c4a58", 2, "x"), top=3)
        for foot in (23, 47):
            rings.line((foot, 19, 31), (35, 14, 43), "#2c3844", width=2)
        for start, end in (
            ((30, 18, 34), (27, 24, 29)),
            ((27, 24, 29), (33, 27, 25)),
            ((11, 14, 44), (30, 14, 39)),
        ):
            rings.line(start, end, "#2fb8a4", glow=True)
        beat = 2.8 + 0.6 * math.sin(2 * turn)
        rings.ellipsoid((35, 14, 60), (beat, 2, beat), "#e4fffa", True)
        for angle in np.linspace(0, math.tau, 150):
            cos, sin = math.cos(angle), math.sin(angle)
            spin = turn + 0.2
            rim = mix("#1fa898", "#c8fff4", 0.5 + 0.5 * math.cos(2 * (angle - turn)))
            for point, colour in (
                ((35 + 17 * cos, 14, 60 + 17 * sin), rim),
                ((35 + 16 * cos, 14, 60 + 16 * sin), rim),
                ((35 + 13 * cos * math.cos(spin), 14 + 4 * cos * math.sin(spin), 60 + 13 * sin), rgb(TEAL)),
                (
                    (35 + 10 * cos, 14 + 3 * sin * math.cos(spin), 60 + 10 * sin * math.sin(spin)),
                    rgb("#2fc8b8"),
                ),
            ):
                rings.line(point, point, colour, glow=True)
        for mote in range(7):
            height = 42 + (index / _MACHINE_FRAMES + grain(mote, 1)) % 1 * 42
            point = (12 + float(grain(mote, 2)) * 46, 14, float(height))
            rings.line(point, point, "#c8fff4", glow=True)
    return b
