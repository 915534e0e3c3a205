"""What the widows kept."""

import math

import numpy as np

from tools.art.kit import Paint, grain, mix, noise
from tools.art.obero.decay import SOOT, TAR
from tools.art.obero.fishery import OILSKIN
from tools.art.obero.fixtures import BRASS, IRON, LINEN, STEEL, SWING
from tools.art.scenes.furniture import WALNUT
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.trinkets import lay

CRAPE = "#3c3448"


@piece
def husband(number: int) -> Sketch:
    """An oval portrait under black ribbon, with water standing behind the glass."""
    s = Sketch()
    s.oval(0, -9, 6.5, 8.5, BRASS)
    glass = s.reach(0, -9, 5, 7) < 1
    s.fill(glass, "#b0a484")
    s.fill(glass & (s.reach(0, -2, 5, 5) < 1), "#2c3448")
    s.oval(0, -10, 2, 2.5, "#e0c8a8")
    s.rect(-3, -14, 7, 2, ("#2c3448", "#6c4828", OILSKIN)[number % 3])
    s.fill(glass & (s.y > -5 - number * 3 % 9), "#388088", alpha=0.55)
    s.line([(1, -17), (6, -11)], TAR, 2)
    return s


@piece
def hearth() -> Sketch:
    """Burning driftwood, under a mirror hung with crape."""
    s = Sketch()
    s.panel(-17, -62, 34, 26, BRASS)
    veil = s.box(-18, -63, 36, 26) & (s.y < -42 + np.cos(s.x / 4) * 2 + s.x / 6)
    s.fill(veil, mix(CRAPE, TAR, s.x % 5 < 2))
    s.block(-24, 0, 48, 30, 0, "#b8b0a4")
    s.block(-27, -29, 54, 3, 4, WALNUT)
    opening = (s.reach(0, -6, 15, 18) < 1) & (s.y < 0)
    s.fill(opening, SOOT)
    heat = 1 - s.reach(0, -2, 13, 20) - noise(s.x / 2, s.y / 6) * 0.45
    s.fill(opening & (heat > 0), mix("#e86828", "#ffe8a0", steps(heat * 2, 3)), True)
    s.fill(s.box(-13, -6, 27, 6) & ((s.x % 4 == 0) | (s.y == -5)), IRON)
    lay(s, "candle - photo - candle", 0, -33)
    return s.outlined(24)


@piece
def laid_table(places: int) -> Sketch:
    """Laid for the men. Every chair has a hat on it, and the cloth is wet through."""
    s = Sketch()
    half = places * 15
    seats = range(15 - half, half, 30)
    for x in seats:
        s.panel(x - 8, -52, 16, 24, WALNUT)
        s.fill(s.box(x - 5, -48, 10, 16) & ((s.x - x) % 4 < 2), tone(WALNUT, 0.35))
        s.ball(x + 5, -54, 4, 3, OILSKIN)
        s.oval(x + 5, -51, 7, 1.2, tone(OILSKIN, 0.8))
    for x in (4 - half, -2, half - 8):
        s.panel(x, -10, 4, 10, WALNUT)
    s.rect(-half, -36, half * 2, 20, "#e8e4d8")
    skirt = s.box(-half, -16, half * 2, 12) & (s.y < -6 - abs(s.x % 10 - 5) / 2)
    s.fill(skirt, mix("#c8c4bc", "#a09ca0", s.x % 10 < 2))
    for x in seats:
        s.fill(
            s.painted & (s.y > -37) & (abs(s.x - x) < 3 + noise(s.x / 2, s.y / 6) * 9), "#588890", alpha=0.4
        )
        s.oval(x, -28, 6, 3, "#ffffff")
        s.oval(x, -28, 4, 1.6, "#2c5458")
        s.fill((abs(s.x - x) == 9) & (abs(s.y + 28) < 3), STEEL)
        s.line([(x, -27), (x + 2, -17), (x, -9 + x % 7)], "#3c6438", 1 + x % 2)
    for x in seats[:-1:2]:
        lay(s, "candle candle", x + 15, -21, 1)
    return s.outlined(half)


def _streaming(s: Sketch, x: int, y: int, length: int, wide: int, phase: float, colour: str) -> None:
    """Cloth blown out sideways from (x, y), to the west."""
    along = (x - s.x) / length
    wave = np.sin(along * 7 - phase)
    across = (s.y - y - along * 8 - wave * along * 4) / (wide * (1 - np.clip(along, 0, 1) * 0.45))
    cloth = (across >= 0) & (across < 1) & (along >= 0) & (along < 1 - grain(across * 6 // 1) * 0.3)
    s.fill(cloth, mix(colour, tone(colour, 0.65), steps(wave / 2 + across % 0.34, 2)), alpha=0.85)


@piece
def blown(length: int, wide: int, colour: str) -> tuple[list[Sketch], int]:
    """A curtain or a shawl in a gale that nobody can feel."""
    frames = [Sketch() for _ in range(6)]
    for index, s in enumerate(frames):
        _streaming(s, 0, -wide, length, wide, index * math.tau / 6, colour)
    return frames, 170


@piece
def dress_form(colour: str) -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in SWING[::2]]
    for index, s in enumerate(frames):
        s.line([(-6, 0), (0, -5), (6, 0)], WALNUT, 2)
        half = np.interp(s.y, (-42, -39, -33, -28, -5), (2, 8, 6, 3.5, 13))
        gown = (abs(s.x) < half) & (s.y >= -42) & (s.y < -4)
        folds = (s.x / half * 3 % 1 < 0.3) & (s.y > -27) | (s.x > half * 0.5)
        s.fill(gown, mix(tone(colour, 1.15), tone(colour, 0.7), folds))
        s.fill(gown & (s.x == 0) & (s.y < -28) & (s.y % 3 == 0), LINEN)
        s.ball(0, -45, 2, 2.5, "#b89868")
        s.outlined(10)
        _streaming(s, 1, -49, 22, 8, index * math.tau / 4, colour)
    return frames, 230


@piece
def treadle() -> tuple[list[Sketch], int]:
    """It is hemming black, by itself, and has been for yards."""
    frames = [Sketch() for _ in range(2)]
    for index, s in enumerate(frames):
        for x in (-17, 15):
            s.line([(x - 2, 0), (x + 2, -8), (x, -18)], IRON, 2)
        s.fill(abs(s.reach(8, -9, 6, 6) - 1) < 0.18, IRON)
        s.line([(-8, -3 - index), (6, -4 + index)], STEEL, 2)
        s.block(-21, -16, 42, 4, 10, "#a87848")
        s.line([(10, -25), (10, -36), (-7, -36), (-7, -31)], "#28242c", 5)
        s.rect(-4, -37, 11, 1, BRASS)
        s.oval(15, -34, 1.5, 4, STEEL)
        s.rect(-7, -30, 1, 3 + index * 2, "#ffffff")
        s.poly([(-14, -26), (-2, -26), (-3, 0), (-16, 0)], mix(CRAPE, TAR, (s.x + index) % 4 == 0))
        s.outlined(20)
    return frames, 220


@piece
def bolts(*colours: Paint) -> Sketch:
    s = Sketch()
    for index, colour in enumerate(colours):
        s.line([(index * 6 - 9, -2), (index * 5 - 5, -34 + index % 2 * 5)], colour, 5)
    s.block(-13, 0, 27, 13, 0, "#b09058")
    return s.outlined(13)


@piece
def wheelchair() -> Sketch:
    s = Sketch()
    s.poly([(-12, -38), (-6, -38), (-3, -18), (12, -18), (16, -5), (10, -5), (8, -13), (-8, -13)], "#b89860")
    s.shade(s.painted & ((s.x + s.y) % 3 == 0), 0.3)
    turn = np.arctan2(s.y + 11, s.x + 3) * 4 / math.pi
    out = s.reach(-3, -11, 1, 1)
    s.fill((out < 10) & (abs(turn - np.rint(turn)) * out < 0.7), STEEL)
    s.fill(abs(out - 10) < 1, IRON)
    s.oval(13, -2, 2, 2, IRON)
    return s.outlined(13)


@piece
def railing(w: int, h: int = 22) -> Sketch:
    colour = "#c8c8c0"
    s = Sketch((w + 10, h + 16), (3, h + 10))
    span = s.box(0, -h, w, h)
    s.fill(
        span & ((s.x % 8 == 0) | (abs(s.reach(0, 6 - h, 99999, 1)) < 0.5) | (s.y == -3)), tone(colour, 0.75)
    )
    s.fill(span & (abs(np.hypot(s.x % 8 - 4, s.y + h - 10) - 3) < 0.6), tone(colour, 0.6))
    s.panel(0, -h, w, 3, colour)
    for x in (0, w - 3):
        s.panel(x, -h - 3, 4, h + 3, colour)
        s.ball(x + 1.5, -h - 5, 2, 2, colour)
    return s


@piece
def telescope() -> Sketch:
    s = Sketch()
    s.line([(-8, 0), (0, -26), (8, 0), (0, -26), (1, -3)], "#a07c50", 2)
    s.line([(-10, -25), (2, -30)], tone(BRASS, 0.8), 3)
    s.line([(0, -29), (14, -35)], BRASS, 5)
    s.line([(0, -31), (14, -37)], tone(BRASS, 1.3))
    return s.outlined(8)
