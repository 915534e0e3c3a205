"""Lamps, stairs and things on walls that turn up in more than one building."""

import math

import numpy as np

from tools.art.kit import grain, mix, noise
from tools.art.obero.decay import SOOT, TAR
from tools.art.obero.interior import Interior
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.trinkets import lay

WARM, SICK = "#ffc078", "#b8e6c0"
STEEL, IRON, BRASS, BONE, LINEN = "#9aa4ac", "#45474f", "#c99a40", "#e2d8bc", "#dcd8c8"
SWING = [math.sin(index * math.tau / 8) for index in range(8)]


@piece
def bulb(drop: int, colour: str) -> tuple[list[Sketch], int]:
    """A bare bulb that swings with no draught. Its foot is the ceiling rose."""
    frames = [Sketch() for _ in SWING]
    for s, swing in zip(frames, SWING, strict=True):
        x = round(swing * 3)
        s.line([(0, 0), (x, drop)], "#1a181e")
        s.rect(x - 1, drop, 3, 3, BRASS)
        s.oval(x, drop + 5, 2, 2.5, tone(colour, 1.3), True)
    return frames, 260


def sconce(s: Interior, x: int, lit: bool = True) -> None:
    s.ball(x, -38, 2, 4, BRASS)
    s.poly(
        [(x - 4, -50), (x + 4, -50), (x + 2, -42), (x - 2, -42)],
        "#ffd9a0" if lit else "#8a8270",
        lit,
    )


def tube(s: Interior, x: int, colour: str = SICK) -> None:
    """A fluorescent strip, blackened at the ends."""
    top = 6 - s.room.tall
    s.panel(x - 20, top, 40, 5, "#6a6e70")
    s.rect(x - 15, top + 3, 30, 2, tone(colour, 1.2), True)


@piece
def candles(count: int, stand: int = 0) -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(3)]
    for index, s in enumerate(frames):
        if stand:
            s.ball(0, -2, 5, 2, IRON)
            s.rect(0, -stand, 2, stand, IRON)
            s.panel(-count * 2 - 1, -stand, count * 4 + 2, 2, BRASS)
        for number in range(count):
            x, tall = number * 4 - count * 2 + 1, 3 + number * 5 % 7
            s.rect(x, -stand - tall, 2, tall + number % 2 * 3, BONE)
            s.rect(x + (index + number) % 3 // 2, -stand - tall - 4, 1, 3, "#ff9a3c", True)
            s.rect(x, -stand - tall - 2, 2, 2, "#fff0b8", True)
    return frames, 240


@piece
def painting(subject: str, w: int = 20, h: int = 24) -> Sketch:
    """A "ship" in heavy weather, a "girl", or a "sitter" whose face has been scratched out."""
    s = Sketch()
    s.panel(-w // 2 - 3, -h - 6, w + 6, h + 6, "#9a7838")
    inside = s.box(-w // 2, -h - 3, w, h)
    if subject == "ship":
        s.fill(inside, mix("#3c4c58", "#a8a684", steps(noise(s.x / 9, s.y / 3, w), 3)))
        s.poly([(0, -h), (6, -h * 0.5), (-7, -h * 0.45)], LINEN)
        s.line([(-7, -h * 0.38), (7, -h * 0.46)], "#2a1c16", 2)
        swell = s.y + h * 0.36 + np.sin(s.x / 2.5) * 1.5
        s.fill(inside & (swell > 0), mix("#1e3c44", "#b8d0cc", swell < 1))
        return s
    girl = subject == "girl"
    s.fill(inside, mix("#5a5440", "#22241e", steps(s.reach(0, -h * 0.6, w * 0.7, h * 0.7), 3)))
    s.fill(inside & (s.reach(0, -3, w * 0.4, h * 0.4) < 1), "#8aa4c8" if girl else "#16141a")
    s.oval(0, -h * 0.68, w * 0.24, h * 0.22, "#b08840" if girl else "#3a2a22")
    s.oval(0, -h * 0.63, w * 0.16, h * 0.17, "#e0c4a4")
    if girl:
        s.fill((abs(s.x) == 2) & (s.y == round(-h * 0.66)), SOOT)
    else:
        s.line([(-4, -h * 0.8), (3, -h * 0.5), (-1, -h * 0.8), (-3, -h * 0.5), (4, -h * 0.75)], SOOT)
    return s


@piece
def mirror(w: int, h: int, frame: str = "#9a7838") -> Sketch:
    """Cracked, and holding the shape of someone who is not in the room."""
    s = Sketch()
    s.panel(-w // 2 - 2, -h - 4, w + 4, h + 4, frame)
    glass = s.box(-w // 2, -h - 2, w, h)
    s.fill(glass, mix("#4a6068", "#9ab4b8", steps((s.x - s.y) % 23 / 40 - s.y / h / 2, 3)))
    s.shade(glass & ((s.reach(3, -h * 0.6, 3, 4) < 1) | (s.reach(3, -2, 6, h * 0.4) < 1)), 0.55)
    for end in ((-w, -h), (w, -h * 1.2), (-2, 0), (w, -4)):
        s.fill(glass & s.shape([(-w // 4, -h * 0.7), end], 1), "#e4f0f0", alpha=0.7)
    return s


@piece
def vent() -> tuple[list[Sketch], int]:
    """Now and then something behind the grille smiles."""
    frames = [Sketch() for _ in range(7)]
    for index, s in enumerate(frames):
        s.panel(-10, -13, 21, 13, "#77787c")
        s.rect(-8, -11, 17, 9, TAR)
        if index > 4:
            grin = abs(s.y + 5 + s.x**2 / 14) < index - 4.4
            s.fill(grin & (abs(s.x) < 8) & (s.x % 2 == 0), "#c8c2a4", True)
        s.fill(s.box(-8, -11, 17, 9) & (s.x % 4 == 1), "#5a5b60")
        s.fill((abs(s.x) < 8) & (s.y >= 0) & (s.y < grain(s.x) ** 3 * 12), TAR)
    return frames, 800


@piece
def cupboard(w: int, h: int, colour: str, things: str = "", glazed: tuple[str, ...] = ()) -> Sketch:
    """Two doors not quite shut. `glazed` lists the rows of things behind glass in the upper part."""
    s = Sketch()
    left = -w // 2
    s.block(left, 0, w, h, 5, colour)
    s.panel(left - 1, -h - 1, w + 2, 3, colour)
    top = -h + 4 + len(glazed) * 13
    for x in (left + 2, 1):
        s.panel(x, top, w // 2 - 3, -top - 4, colour)
        s.panel(x + 3, top + 3, w // 2 - 9, -top - 10, tone(colour, 0.82), sunk=True)
    s.rect(-1, top, 2, -top - 4, TAR)
    s.fill((abs(s.x + 0.5) == 2.5) & s.box(-9, top // 2 - 3, 18, 3), "#e6cf8a")
    for index, row in enumerate(glazed):
        s.panel(left + 2, -h + 3 + index * 13, w - 4, 12, tone(colour, 0.4), sunk=True)
        lay(s, row, 0, -h + 14 + index * 13, 1)
    s.outlined(w // 2)
    lay(s, things, 0, -h - 2)
    return s


@piece
def lockers(count: int, colour: str, gaping: int = -1) -> Sketch:
    s = Sketch()
    left = -count * 6
    s.block(left - 1, 0, count * 12 + 2, 46, 5, colour)
    for index in range(count):
        x = left + index * 12
        s.panel(x, -44, 12, 41, tone(colour, 0.85 + 0.2 * float(grain(index))))
        s.shade(s.box(x + 3, -41, 6, 6) & (s.y % 2 == 0), 0.6)
        s.rect(x + 9, -26, 1, 4, LINEN)
        if index == gaping:
            s.rect(x + 1, -43, 10, 39, TAR)
            s.poly([(x + 6, -39), (x + 9, -34), (x + 10, -20), (x + 3, -20), (x + 4, -34)], "#c8a030")
            s.poly([(x, -44), (x + 3, -41), (x + 3, 0), (x, -3)], tone(colour, 1.2))
    s.fill(s.painted & (noise(s.x / 4, s.y / 9, count, 2) > 0.68), "#6a3c20", alpha=0.55)
    return s.outlined(count * 6)


@piece
def chest(w: int, colour: str, words: str = "", band: str = IRON, h: int = 14, things: str = "") -> Sketch:
    s = Sketch()
    s.block(-w // 2, 0, w, h, 9, colour)
    s.shade(s.box(-w // 2, -h + 3, w, 1), 0.7)
    for x in (-w // 2 + 2, w // 2 - 5):
        s.panel(x, -h - 9, 3, h + 9, band)
    s.panel(-2, -h + 1, 4, 4, BRASS)
    if words:
        s.text(words, 0, -8, LINEN)
    s.outlined(w // 2)
    lay(s, things, 0, -h - 3)
    return s


@piece
def desk(w: int, colour: str, things: str) -> Sketch:
    s = Sketch()
    s.shade(s.box(-w // 2, -16, w, 15), 0.6)
    for x in (-w // 2, w // 2 - 16):
        s.block(x, 0, 16, 17, 0, colour)
        for y in (-15, -8):
            s.panel(x + 2, y, 12, 6, tone(colour, 0.9))
            s.rect(x + 6, y + 2, 4, 1, "#e6cf8a")
    s.block(-w // 2 - 2, -16, w + 4, 3, 13, colour)
    s.panel(-13, -30, 26, 9, "#3c5a44", sunk=True)
    s.outlined(w // 2)
    lay(s, things, 0, -22, 2, 3)
    return s


@piece
def boxes(words: str, colour: str = "#a8845a", high: int = 2) -> Sketch:
    """Slatted crates, stacked askew."""
    s = Sketch()
    for level in range(high):
        x, y = level % 2 * 4 - 16, -level * 17
        s.block(x, y, 32, 17, 9, tone(colour, 1 - level % 2 * 0.12))
        s.shade(s.box(x + 3, y - 26, 26, 25) & ((s.y - y) % 5 == 0), 0.35)
        for edge in (x, x + 29):
            s.panel(edge, y - 17, 3, 17, tone(colour, 0.9))
        s.text(words, x + 16, y - 11, "#2a2024")
    return s.outlined(16)


@piece
def cask(brim: str = "#6a4a2c") -> Sketch:
    s = Sketch()
    belly = 11.5 - (s.y + 14) ** 2 / 70
    body = (abs(s.x) < belly) & (s.y > -26) & (s.y < -(s.x**2) / 30)
    s.fill(body, mix("#a87c4a", "#46301e", steps((s.x + 6) / 16, 3)))
    s.shade(body & (np.rint(s.x / np.maximum(belly, 1) * 11) % 4 == 0), 0.3)
    s.fill(body & ((s.y + s.x**2 // 36 + 7) % 12 < 2), IRON)
    s.oval(0, -26, 9, 4, "#b08a58")
    s.oval(0, -26, 7, 3, brim)
    return s.outlined(10)


@piece
def rope_coil() -> Sketch:
    s = Sketch()
    for y in (-4, -7):
        s.ball(0, y, 12, 5, "#b09a68")
    s.shade(s.painted & (s.reach(0, -7, 3, 1.3) % 1 < 0.3), 0.45)
    s.oval(0, -7, 3, 1, SOOT)
    s.line([(11, -3), (18, 0), (25, -2)], "#b09a68", 2)
    return s.outlined()


@piece
def urn() -> Sketch:
    s = Sketch()
    s.rect(-2, -2, 5, 2, tone(BONE, 0.7))
    s.ball(0, -5, 3, 3, BONE)
    s.rect(-2, -9, 5, 1, BRASS)
    return s


def stairs_up(s: Interior, x: int, colour: str, carpet: str) -> None:
    """A flight that starts on the floor and climbs through the back wall into the dark."""
    top = -s.room.tall
    s.rect(x - 22, top, 44, 18 - top, SOOT)
    for y in range(18, top, -8):
        s.block(x - 20, y, 40, 5, 3, colour)
        s.block(x - 11, y, 22, 5, 3, carpet)
    s.shade(s.box(x - 22, top, 44, -top) * steps(s.y / top, 8), 0.92)
    for side in (x - 24, x + 20):
        s.panel(side, top, 4, -top, tone(colour, 0.8))
        s.panel(side - 1, -6, 6, 26, colour)
        s.ball(side + 1.5, -9, 3, 3, colour)


def stairs_down(s: Interior, x: int, y: int, colour: str, carpet: str) -> None:
    """A well in the floor, from its top step at `y` to the front of the room."""
    deep = s.room.depth - y
    for index, top in enumerate(range(y, s.room.depth, 7)):
        s.panel(x - 20, top, 40, 7, tone(colour, max(0.05, 1 - index * 0.11)))
        s.panel(x - 11, top, 22, 7, tone(carpet, max(0.05, 1 - index * 0.11)))
    s.rect(x - 24, y, 4, deep, SOOT)
    s.rect(x + 20, y, 5, deep, SOOT)
    s.panel(x + 20, y - 12, 4, deep + 12, tone(colour, 1.1))
    s.panel(x + 19, y - 18, 6, 22, colour)
    s.ball(x + 21.5, y - 21, 3, 3, colour)
