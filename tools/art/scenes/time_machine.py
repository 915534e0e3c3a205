"""The roof of the house, and the thing that sits beside the television aerial."""

import math

import numpy as np

from tools.art.kit import Floats, MapArt, Piece, bricks, grain, mix, noise
from tools.art.scenes import fittings, shell
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.stage import Set, lifted
from tools.art.scenes.trinkets import clutter

HORIZON, RIDGE, EAVES = 122, 160, 276
X, Y = 256, 196
TEAL, PALE, BRASS = "#4df0d0", "#d8fff4", "#d09a40"
FRAMES = 8


def _phases() -> list[tuple[Sketch, float]]:
    return [(Sketch(), index / FRAMES * math.tau) for index in range(FRAMES)]


@piece
def core() -> tuple[list[Sketch], int]:
    """A globe of slow light that hangs in the air, whatever is built round it."""
    frames = _phases()
    for s, phase in frames:
        globe = s.reach(0, -66, 14, 14)
        s.fill(steps(1 - globe / 1.8, 5), TEAL, True, 0.6)
        whorl = np.sin(np.arctan2(s.y + 66, s.x) * 3 + globe * 7 - phase) * 0.2
        s.fill(globe < 1, mix(PALE, "#14948c", steps(globe**1.5 + whorl, 4)), True)
        s.line([(0, -66), (0, -76)], "#0c4a4c", 1, True)
        s.line([(0, -66), (6, -70)], "#0c4a4c", 2, True)
    return [s for s, _ in frames], 170


@piece
def engine() -> tuple[list[Sketch], int]:
    """A chest of brass selector switches, all stepping, under a dial like a telephone's."""
    frames = _phases()
    for step, (s, phase) in enumerate(frames):
        for side in (-1, 1):
            s.drum(side * 37, -44, 2, 16, BRASS)
            s.ball(side * 37, -63, 7, 6, "#e8b858")
            s.line([(side * 22, -42), (side * 20, -52)], tone(BRASS, 0.7), 3)
            s.block(side * 38 - 4, 0, 8, 4, 0, "#3a2c24")
        dial = s.reach(0, -66, 26, 26)
        s.fill((dial < 1) & (dial > 0.64), mix("#f0c868", "#7a5426", steps((s.x + s.y + 100) / 70, 3)))
        for hole in range(10):
            turn = (hole * math.tau + phase) / 10
            s.oval(21.4 * math.cos(turn), -66 + 21.4 * math.sin(turn), 2, 2, "#1c9c90", True)
        s.block(-46, -3, 93, 36, 6, "#8a5c2c")
        s.panel(-43, -36, 87, 30, "#241a1c", sunk=True)
        column, row = (s.x + 42) // 5, (s.y + 35) // 7
        bank, wiper = (
            s.box(-41, -35, 84, 28),
            (grain(column, row) * 8 + step * (1 + column % 2)).astype(int) % 8,
        )
        switch = bank & ((s.x + 42) % 5 < 4) & ((s.y + 35) % 7 < 6)
        s.fill(switch, mix("#e0a848", "#7a5022", (s.y + 35) % 7 % 2 * 0.7 + ((s.x + 42) % 5 == 3) * 0.3))
        s.fill(
            switch & ((s.y + 35) % 7 == wiper) & ((s.x + 42) % 5 < 2),
            mix("#ffd070", TEAL, grain(row, column) > 0.7),
            True,
        )
        for x, colour in ((-32, "#b8352f"), (-12, "#3f7a4c"), (14, "#e3d3a8")):
            s.line([(x + u, -38 + 9 * math.sin(u / 18 * math.pi)) for u in range(19)], colour)
        s.outlined(46)
    return [s for s, _ in frames], 170


def _limb(s: Sketch, spine: Floats, girth: float, phase: float) -> None:
    for index, (x, y) in enumerate(spine):
        radius = girth * (1 - index / len(spine)) + 0.8 + index % 2 * 0.6
        s.ball(x, y, radius, radius, "#a08c98")
    for index, (x, y) in enumerate(spine[2::3]):
        swell = 0.7 + 0.3 * math.sin(phase - index)
        s.oval(x, y, 1.2 - index / 9, 1.2 - index / 9, tone(TEAL, swell), True)


@piece
def growth() -> tuple[list[Sketch], int]:
    """Part wasps' nest and part ear, with the core at the bottom of its whorl. It breathes."""
    frames, along = _phases(), np.linspace(0, 1, 30)
    for s, phase in frames:
        for reach, height in ((62, 74), (-66, 62), (-44, 112), (46, 120)):
            bow = np.sin(along * 2.3) * reach + np.sin(phase + along * 4 + reach) * along * 2.5
            _limb(s, np.stack([bow, -6 - along**1.6 * height], 1), 3.5, phase)
        width = np.interp(s.y, (-104, -70, -24, 0), (30, 38, 30, 46)) + math.sin(phase)
        body = (
            np.hypot((s.x - np.minimum(s.y + 50, 0) * -0.08) / width, np.minimum(s.y + 62, 0) / 42) < 1
        ) & (s.y < 3 - (s.x / 24) ** 2)
        radius = s.reach(0, -66, 1, 1.2) + noise(s.x / 8, s.y / 8) * 4
        whorl = (radius / 7 - np.arctan2(s.y + 66, s.x) / math.tau) % 1
        s.fill(body, mix("#e0c8bc", "#6a5470", steps(whorl * 0.8 + s.x / 130 + noise(s.x / 5, s.y) * 0.2, 4)))
        s.fill(body & (whorl > 0.88), "#2c2038")
        s.fill(body & (whorl > 0.88) & (np.sin(radius / 5 - phase) > 0.1), TEAL, True)
        for x, y in ((-24, -10), (-15, -7), (-20, -17), (18, -12), (27, -7), (9, -6)):
            s.oval(x, y, 3.4, 3, "#2c2038")
            s.oval(x, y, 1.6, 1.6, tone(TEAL, 0.75 + 0.25 * math.sin(phase + x)), True)
        s.oval(0, -66, 17, 18, "#1c1428")
        s.outlined(46)
    return [s for s, _ in frames], 240


@piece
def aerial() -> Sketch:
    s = Sketch()
    for x in (-34, 16):
        s.line([(0, -84), (x, 0)], "#6a7498")
    s.panel(-1, -138, 3, 138, "#aab4c4")
    s.line([(-30, -120), (30, -136)], "#c8d0da", 2)
    for index, x in enumerate(range(-28, 29, 11)):
        y, half = -128 - x * 0.27, 13 - index
        s.line([(x - half, y - half * 0.5), (x + half, y + half * 0.5)], "#dfe8f7")
    s.line([(-14, -104), (14, -104), (14, -100), (-14, -100), (-14, -104)], "#c8d0da")
    return s


@piece
def chimney() -> Sketch:
    s = Sketch()
    s.rect(-16, -54, 32, 54, bricks("#a8523c", "#b8a898", (8, 4)))
    s.shade(s.box(8, -54, 8, 54) | s.box(-16, -54, 32, 5))
    s.block(-19, -52, 38, 5, 7, "#8a8690")
    shell.snowcap(s, -19, 19, -58)
    s.drum(0, -61, 6, 9, "#b86a44")
    s.oval(0, -70, 4, 1.4, "#1b1820")
    s.oval(0, 0, 21, 3, shell.SNOW)
    return s.outlined()


def _next_door(s: Sketch) -> None:
    """The neighbour's gable, with the upstairs porch from which she misses nothing."""
    slope = s.y - 112 - abs(s.x - 452) * 0.75
    wall = (slope > 0) & (abs(s.x - 452) < 64)
    s.rect(404, 112, 12, 36, bricks("#9a4a38"))
    s.fill(wall, shell.planks("#b8a888", 5, length=300))
    s.shade(wall & (slope < 12), 0.4)
    s.fill((slope > -1) & (slope < 4) & (abs(s.x - 452) < 70), "#5a4436")
    s.fill((slope > -6) & (slope < 0) & (abs(s.x - 452) < 71), shell.SNOW)
    s.put(fittings.door("#6a4a5a", "#d8cfb8", glass="#e8b068"), 434, 226)
    s.block(392, 240, 84, 4, 10, "#8a7458")


@piece
def porch_rail() -> Sketch:
    s = Sketch()
    for x in range(-42, 42, 6):
        s.panel(x, -18, 2, 16, "#d8d4c8")
    s.panel(-43, -20, 86, 3, "#d8d4c8")
    return s


def _technological(s: Sketch) -> None:
    s.line([(X + 44, Y - 6), (314, 196), (332, 188), (336, 172)], "#24222c", 2)
    s.line([(X - 44, Y - 4), (190, 196), (150, 186), (60, 196), (22, 200)], "#8a3028", 2)
    dial, turn = s.reach(X, Y - 2, 96, 30), np.arctan2((s.y - Y + 2) * 3.2, s.x - X)
    marks = (abs(dial - 1) < 0.014) | ((dial > 0.92) & (dial < 1) & (turn * 30 / np.pi % 1 < 0.25))
    s.fill(marks, "#146c6c", True)


def _alien(s: Sketch) -> None:
    shell.aurora(s, HORIZON)
    for index in range(15):
        turn, along = index * 0.27 - 0.35, np.linspace(0.15, 1, 30)
        wander = turn + (noise(along * 5, index * 3) - 0.5) * 0.5
        root = list(zip(X + np.cos(wander) * along * 110, Y - 8 + np.sin(wander) * along * 56, strict=True))
        s.line(root[:14], "#6a5470", 4)
        s.line(root[:24], "#8a7488", 2)
        s.fill(s.shape(root, 1) & (noise(s.x / 6, s.y / 3) > 0.45), "#30c8b0", True)
    _limb(s, np.array([(x, 198 + 5 * math.sin(x / 17)) for x in range(X - 40, -10, -3)]), 3.2, 0)


def props() -> dict[str, Piece]:
    return {
        "porch_rail": porch_rail(),
        "chimney": chimney(),
        "aerial": aerial(),
        "core": lifted(core(), 8),
        "clutter": clutter("lantern"),
        "engine": engine(),
        "growth": growth(),
    }


def build() -> MapArt:
    place = Set("time_machine")
    s = place.base
    shell.night(s, HORIZON)
    s.fill((s.reach(168, 50, 11, 11) < 1) & (s.reach(173, 47, 11, 11) > 1), "#f0ecd0", True)
    shell.snowfield(s, s.y >= HORIZON)
    s.shade(s.y >= HORIZON, 0.6)
    for row, y in enumerate((HORIZON, 142, 166, 200, 240, 310)):
        shell.skyline(s, y, seed=row + 2, shift=row * 9)
    _next_door(s)
    s.line([(22, 200), (-6, 196), (-32, 184)], "#8f9aac")
    edge = RIDGE + noise(s.x / 20, 0) * 3
    roof = s.shape([(-14, EAVES), (40, RIDGE), (350, RIDGE), (386, EAVES)]) & (s.y > edge - 1)
    s.rect(0, EAVES, 374, 120, shell.planks("#8a9488", 6, length=300))
    s.shade(s.box(0, EAVES, 374, 22), 0.5)
    s.fill(roof, bricks("#6a6478", size=(12, 6)))
    thaw = s.reach(X, Y - 4, 70, 20) + noise(s.x / 9, s.y / 4) * 0.4
    snow = roof & (thaw > 1.2) & (noise(s.x / 34, s.y / 9, 9, 2) < 0.74)
    s.fill(np.roll(snow, 2, 0) & roof, "#8a98c0")
    shell.snowfield(s, snow)
    s.shade(snow & ((s.y - RIDGE) % 12 == 0) & (noise(s.x / 14, s.y) > 0.4), 0.18)
    s.shade(roof * steps((s.y - RIDGE) / 130, 4), 0.25)
    s.panel(-14, EAVES, 400, 5, "#b8b4a8")
    shell.snowcap(s, -14, 386, EAVES)
    shell.footprints(s, (48, 266), (150, 220))
    for x in (32, 48):
        s.panel(x, 250, 3, 140, "#b98a55")
    for y in range(258, 380, 10):
        s.panel(34, y, 15, 3, "#b98a55")
    _technological(place.mood("technological"))
    _alien(place.mood("alien"))
    return place.art(props())
