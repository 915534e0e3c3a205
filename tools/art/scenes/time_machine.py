"""The roof of the house, and the thing that sits beside the television aerial."""

import math

import numpy as np

from tools.art.kit import Floats, bricks, grain, mix, noise
from tools.art.scenes import shell
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.stage import Dressing, Set
from tools.art.scenes.trinkets import clutter

HORIZON, RIDGE, EAVES = 122, 160, 276
X, Y = 290, 192
TEAL, PALE, COPPER, STEEL = "#4df0d0", "#d8fff4", "#c0763c", "#8a98a8"
FRAMES = 8


def _phases() -> list[tuple[Sketch, float]]:
    return [(Sketch(), index / FRAMES * math.tau) for index in range(FRAMES)]


@piece
def core() -> tuple[list[Sketch], int]:
    """A globe of slow light that hangs in the air, whatever is built round it."""
    frames = _phases()
    for s, phase in frames:
        globe = s.reach(0, -66, 17, 17)
        s.fill(steps(1 - globe / 1.8, 5), TEAL, True, 0.6)
        whorl = np.sin(np.arctan2(s.y + 66, s.x) * 3 + globe * 7 - phase) * 0.2
        s.fill(globe < 1, mix(PALE, "#14948c", steps(globe**1.5 + whorl, 4)), True)
        s.line([(0, -66), (0, -76)], "#0c4a4c", 1, True)
        s.line([(0, -66), (6, -70)], "#0c4a4c", 2, True)
    return [s for s, _ in frames], 170


def _console(s: Sketch, x: int, phase: float) -> None:
    s.block(x - 16, 0, 32, 46, 6, "#6f8088")
    for side in (-7, 7):
        s.ball(x + side, -37, 6, 6, "#d8dcd8")
        turn = phase / 2 + side
        s.line(
            [(x + side + 5 * way * math.cos(turn), -37 + 5 * way * math.sin(turn)) for way in (-1, 1)],
            "#2a2630",
            2,
        )
    s.panel(x - 13, -28, 26, 12, "#12282a", sunk=True)
    s.line([(x + u, -22.5 + 3 * math.sin(u / 2 + phase)) for u in range(-11, 12)], TEAL, 1, True)
    for index in range(12):
        lit = grain(index, x, int(phase / 1.5)) > 0.45
        colour = ("#ffb040", "#ff5a48", TEAL)[index % 3]
        s.rect(x - 11 + index % 6 * 4, -13 + index // 6 * 5, 2, 2, colour if lit else "#2a2630", bool(lit))


@piece
def engine() -> tuple[list[Sketch], int]:
    frames = _phases()
    for s, phase in frames:
        for side in (-1, 1):
            s.drum(side * 44, -20, 3, 70, STEEL)
            for y in range(-54, -88, -4):
                s.drum(side * 44, y, 6, 2, COPPER)
            s.ball(side * 44, -99, 8, 7, "#c8d0da")
            s.line([(side * 24, -26), (side * 33, -66)], STEEL, 4)
        ring = s.reach(0, -66, 34, 34)
        s.fill((ring < 1) & (ring > 0.82), mix("#c8d0da", "#4a5666", steps((s.x + s.y + 110) / 88, 3)))
        s.drum(0, -9, 36, 13, "#66747f")
        s.drum(0, -23, 24, 6, COPPER)
        for x in (-58, 58):
            _console(s, x, phase)
        s.outlined(70)
        s.oval(0, -29, 16, 5, TEAL, True)
        for index in range(12):
            turn = (index + phase / math.tau) * math.tau / 12
            s.rect(31 * math.cos(turn) - 1, -67 + 31 * math.sin(turn), 2, 2, PALE, True)
        for x in range(-26, 27, 9):
            y = -3 - abs(x) ** 2 / 130
            s.rect(x - 1, y - 4, 4, 7, "#e8822c", True)
            s.rect(x, y - 2, 2, 4, "#ffe0a0", True)
        s.line(
            [
                (x, -104 - (38 - abs(x)) * 0.3 + float(grain(x, int(phase * 9))) * 7)
                for x in range(-36, 37, 6)
            ],
            "#8af8e4",
            1,
            True,
        )
    return [s for s, _ in frames], 170


def _limb(s: Sketch, spine: Floats, girth: float, phase: float) -> None:
    for index, (x, y) in enumerate(spine):
        radius = girth * (1 - index / len(spine)) + 0.8 + index % 2 * 0.6
        s.ball(x, y, radius, radius, "#6a5a94")
    for index, (x, y) in enumerate(spine[2::3]):
        swell = 0.7 + 0.3 * math.sin(phase - index)
        s.oval(x, y, 1.2 - index / 9, 1.2 - index / 9, tone(TEAL, swell), True)


@piece
def growth() -> tuple[list[Sketch], int]:
    """Ribs that close round the core like a seed head, and breathe."""
    frames, along = _phases(), np.linspace(0, 1, 26)
    for s, phase in frames:
        for reach, height in ((26, 128), (-30, 122), (72, 74), (-76, 66), (-50, 108), (48, 112)):
            bow = np.sin(along * 2.55) * reach + np.sin(phase + along * 4 + reach) * along * 2.5
            _limb(s, np.stack([bow + reach * 0.12, -12 - along**1.4 * height], 1), 6, phase)
        for x, y, radius in (
            (0, -24, 17),
            (-22, -14, 13),
            (22, -13, 14),
            (-40, -6, 8),
            (42, -6, 8),
            (-2, -8, 12),
        ):
            s.ball(x, y, radius, radius * 0.8, "#54467e")
            s.oval(x, y, radius * 0.2, radius * 0.45, tone(TEAL, 0.8 + 0.2 * math.sin(phase + x)), True)
            s.rect(x, y - radius * 0.3, 1, radius * 0.7, "#0c2a30")
        s.outlined(46)
    return [s for s, _ in frames], 240


@piece
def aerial() -> Sketch:
    s = Sketch()
    for x in (-40, 36):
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


def _technological(d: Dressing) -> None:
    s = d.paint
    for colour, cable in (
        ("#24222c", [(X + 60, Y - 2), (372, 198), (392, 190), (396, 172)]),
        ("#8a3028", [(X + 50, Y), (366, 212), (404, 222), (420, 246), (410, 290)]),
        ("#24222c", [(X - 60, Y - 2), (204, 196), (170, 184), (120, 186), (100, 176)]),
    ):
        s.line(cable, colour, 2)
    dial, turn = s.reach(X, Y - 4, 108, 34), np.arctan2((s.y - Y + 4) * 3.2, s.x - X)
    marks = (abs(dial - 1) < 0.012) | ((dial > 0.93) & (dial < 1) & (turn * 30 / np.pi % 1 < 0.25))
    s.fill(marks & (s.y > RIDGE), "#18b8a4", True)
    d.stand(engine(), X, Y)
    d.smoke(X - 62, Y - 52, 0.8)
    d.smoke(X + 62, Y - 52, 0.6)
    d.light(X, Y, "#ffa050", 90, 0.8, flicker=0.15)
    d.light(X, Y - 60, "#b8f0ff", 130, 0.6)


def _alien(d: Dressing) -> None:
    s = d.paint
    shell.aurora(s, HORIZON)
    for index in range(15):
        turn, along = index * 0.27 - 0.35, np.linspace(0.15, 1, 30)
        wander = turn + (noise(along * 5, index * 3) - 0.5) * 0.5
        root = list(zip(X + np.cos(wander) * along * 190, Y - 8 + np.sin(wander) * along * 74, strict=True))
        s.line(root[:14], "#4a3e70", 4)
        s.line(root[:24], "#54467e", 2)
        s.fill(s.shape(root, 1) & (noise(s.x / 6, s.y / 3) > 0.45), "#30c8b0", True)
    d.stand(growth(), X, Y)
    for x, y in ((204, 120), (372, 96), (226, 64), (352, 50), (186, 150), (388, 140)):
        s.ball(x, y, 3, 2, "#dfe8f7")
        s.rect(x, y + 4, 1, 5, "#2a9c94", True)
    d.light(X, Y - 20, "#9a6aff", 190, 0.7, flicker=0.2)


def build() -> Set:
    place = Set("time_machine", "#38426a")
    s, base = place.base.paint, place.base
    shell.night(s, HORIZON)
    s.fill((s.reach(168, 50, 11, 11) < 1) & (s.reach(173, 47, 11, 11) > 1), "#f0ecd0", True)
    shell.snowfield(s, s.y >= HORIZON)
    s.shade(s.y >= HORIZON, 0.6)
    for row, y in enumerate((HORIZON, 142, 166, 200, 240, 310)):
        shell.skyline(s, y, seed=row + 2, shift=row * 9)
    edge = RIDGE + noise(s.x / 20, 0) * 3
    roof = s.shape([(-14, EAVES), (40, RIDGE), (440, RIDGE), (500, EAVES)]) & (s.y > edge - 1)
    s.rect(0, EAVES, 486, 120, shell.planks("#8a9488", 6, length=300))
    s.shade(s.box(0, EAVES, 486, 22), 0.5)
    s.fill(roof, bricks("#6a6478", size=(12, 6)))
    thaw = s.reach(X, Y - 6, 84, 22) + noise(s.x / 9, s.y / 4) * 0.4
    snow = roof & (thaw > 1.2) & (noise(s.x / 34, s.y / 9, 9, 2) < 0.74)
    s.fill(np.roll(snow, 2, 0) & roof, "#8a98c0")
    shell.snowfield(s, snow)
    s.panel(-14, EAVES, 514, 5, "#b8b4a8")
    shell.snowcap(s, -14, 500, EAVES)
    shell.footprints(s, (48, 266), (150, 220))
    for x in (32, 48):
        s.panel(x, 250, 3, 140, "#b98a55")
    for y in range(258, 380, 10):
        s.panel(34, y, 15, 3, "#b98a55")
    base.stand(chimney(), 88, 182)
    base.stand(aerial(), 396, 172)
    base.stand(core(), X, Y + 8, lift=8)
    base.stand(clutter("lantern"), 68, 262)
    base.smoke(88, 110, 1.4)
    base.light(68, 254, "#ffb868", 76, 0.8, flicker=0.2)
    base.light(X, Y - 20, TEAL, 190, 0.65, flicker=0.12)
    place.block(
        (44, 252), [(186, 224), (122, 216), (150, 254)], [(376, 230), (330, 252), (236, 254), (420, 252)]
    )
    _technological(place.mood("technological"))
    _alien(place.mood("alien"))
    return place
