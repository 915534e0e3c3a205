"""The drugstore's fittings."""

import numpy as np

from tools.art.kit import grain, mix, noise, speckle
from tools.art.obero.decay import SOOT, TAR
from tools.art.obero.fixtures import BONE, BRASS, IRON, LINEN, STEEL
from tools.art.scenes.shell import planks, steps
from tools.art.scenes.sketch import Sketch, piece, tone

SYRUPS = ("#f0a8b8", "#a8e0b8", "#f0e0a0", "#a87048")
MAHOGANY = "#7c4830"


@piece
def fountain(w: int) -> Sketch:
    """A marble counter, with a sundae at every stool that has never melted."""
    s = Sketch()
    s.block(-w // 2, 0, w, 20, 0, "#78c0b0")
    s.shade(s.box(-w // 2, -18, w, 14) & (s.x % 4 == 0), 0.2)
    s.panel(-w // 2, -5, w, 3, "#dce4ec")
    s.block(-w // 2 - 2, -19, w + 4, 3, 11, "#e8e4dc")
    s.shade(s.painted & (s.y < -22) & (abs(noise(s.x / 14, s.y / 5, 1, 2) - 0.5) < 0.025), 0.3)
    for index, x in enumerate(range(14 - w // 2, w // 2, 26)):
        s.poly([(x - 3, -32), (x + 3, -32), (x, -26)], "#b8d8e0")
        s.rect(x - 2, -25, 5, 1, "#8ca8b8")
        s.ball(x, -34, 3, 2.5, SYRUPS[index % 4])
        s.rect(x, -38, 1, 2, "#e04050")
        if index % 2:
            s.line([(x + 12, -30), (x + 12, -43), (x + 16, -44), (x + 17, -39)], "#dce4ec", 2)
            s.rect(x + 12, -48, 2, 4, SOOT)
    return s.outlined(w // 2)


@piece
def show_globe(colour: str) -> Sketch:
    """A druggist's sign of coloured water. Its foot is the ceiling hook."""
    s = Sketch()
    s.line([(-6, 22), (0, 0), (6, 22)], BRASS)
    s.rect(-1, 12, 3, 6, "#c8e0e0")
    s.oval(0, 25, 6, 8, tone(colour, 0.7), True)
    s.oval(-1, 24, 4, 5, colour, True)
    s.rect(-3, 20, 1, 3, "#ffffff", True)
    s.rect(0, 33, 1, 4, BRASS)
    return s


@piece
def booth(colour: str) -> Sketch:
    s = Sketch()
    for side in (-1, 1):
        s.block(side * 22 - 7, 0, 14, 9, 10, colour)
        s.block(side * 29 - 3, 0, 6, 24, 10, tone(colour, 1.1))
    s.panel(-1, -16, 3, 16, STEEL)
    s.block(-13, -13, 26, 3, 12, "#e8e4dc")
    s.panel(-2, -29, 5, 9, SYRUPS[0])
    s.line([(-5, -34), (0, -28), (5, -34)], "#ffffff")
    return s.outlined(30)


@piece
def stock(w: int, rows: int, wood: str, colours: tuple[str, ...], bottles: bool = False) -> Sketch:
    """Shelves packed with cartons, bottles or the spines of books."""
    s = Sketch()
    s.block(-w // 2, 0, w, rows * 12 + 6, 4, wood)
    for row in range(rows):
        y, x = -4 - row * 12, 3 - w // 2
        s.rect(x - 1, y - 10, w - 4, 10, tone(wood, 0.3))
        while x < w // 2 - 6:
            luck = float(grain(x, row, seed=w))
            wide, tall = 4 if bottles else 3 + int(luck * 7) % 2, 6 + int(luck * 30) % 4
            if luck > 0.12:
                s.panel(
                    x,
                    y - tall + (3 if bottles else 0),
                    wide,
                    tall - 3 if bottles else tall,
                    colours[int(luck * 97) % len(colours)],
                )
                s.rect(x + 1, y - 4, wide - 2, 2, LINEN)
                s.rect(x + 1, y - tall, 2 if bottles else 0, 3, STEEL)
            x += wide + 1 if bottles else wide
    return s.outlined(w // 2)


@piece
def drawers(columns: int, rows: int, wood: str, tall: int = 7) -> Sketch:
    """A bank of small labelled drawers, some pulled out."""
    s = Sketch()
    left = -columns * 5
    s.block(left - 2, 0, columns * 10 + 4, rows * tall + 6, 5, wood)
    for column, row in np.ndindex(columns, rows):
        x, y = left + column * 10, -3 - (row + 1) * tall
        if grain(column, row, seed=rows) > 0.86:
            s.rect(x, y, 10, tall, TAR)
            s.rect(x + 2, y + 1, 6, 2, LINEN)
            y += 3
        s.panel(x, y, 10, tall, tone(wood, 1.05))
        s.rect(x + 3, y + 2, 4, 2, BONE)
    return s.outlined(columns * 5)


@piece
def tooth_jars(count: int) -> Sketch:
    s = Sketch()
    for index in range(count):
        x = index * 12 - count * 6
        jar = s.box(x + 1, -15, 10, 13)
        s.fill(jar, mix("#58a878", "#2c6450", s.x > x + 7), True)
        s.fill(jar & (s.y > -6 - index * 2) & (grain(s.x, s.y // 2) > 0.5), "#f0f4d0", True)
        s.panel(x + 2, -18, 8, 3, STEEL)
    s.panel(-count * 6 - 2, -2, count * 12 + 4, 3, MAHOGANY)
    return s


@piece
def balance() -> Sketch:
    s = Sketch()
    s.line([(0, -1), (0, -17)], BRASS, 2)
    s.line([(-9, -14), (10, -18)], BRASS)
    for x, y in ((-9, -14), (10, -18)):
        s.line([(x, y), (x - 3, y + 9), (x + 3, y + 9), (x, y)], tone(BRASS, 1.2))
    s.panel(-5, -2, 12, 3, MAHOGANY)
    return s


@piece
def photographs(count: int, first: int) -> Sketch:
    """Pegged to a line: the same stretch of road, and something on it that is nearer in each."""
    s = Sketch()
    s.line([(-4, -20), (count * 19, -20)], "#c8bea4")
    for index in range(count):
        x, near = index * 19, (first + index) * 0.75 + 1
        s.panel(x, -19, 16, 18, "#f0ece0")
        picture = s.box(x + 1, -17, 14, 13)
        s.fill(picture, mix("#c0c0b8", "#74746c", s.y > -10))
        head = s.reach(x + 8, -12, near * 0.5, near * 0.6) < 1
        s.fill(picture & (head | ((abs(s.x - x - 8) < near * 0.7) & (abs(s.y + 11 - near) < near))), SOOT)
        if near > 5:
            s.fill((abs(s.x - x - 8) == 2) & (s.y == -13), "#ffffff", True)
        s.rect(x + 7, -22, 2, 4, "#b89868")
    return s


@piece
def enlarger() -> Sketch:
    s = Sketch()
    s.block(-14, 0, 28, 18, 9, "#6c6460")
    s.panel(7, -58, 3, 36, STEEL)
    s.rect(0, -50, 8, 3, IRON)
    s.ball(-2, -53, 6, 7, "#7c8088")
    s.rect(-6, -46, 9, 7, mix(SOOT, IRON, s.y % 2))
    s.outlined(14)
    s.fill(s.shape([(-3, -39), (0, -39), (5, -22), (-9, -22)]), "#fff4d0", True, 0.3)
    s.rect(-8, -25, 13, 5, "#f0e8d0", True)
    return s


@piece
def trays(count: int) -> Sketch:
    s = Sketch()
    s.block(-count * 11, 0, count * 22, 17, 13, "#8c8884")
    for index in range(count):
        x = index * 22 - count * 11 + 2
        s.panel(x, -15, 18, 12, "#6c6864", sunk=True)
        s.panel(x, -29, 18, 10, "#e8e8e0")
        s.rect(x + 2, -27, 14, 6, "#34444c")
        s.rect(x + 5 + index, -26, 7, 4, LINEN)
    return s.outlined(count * 11)


@piece
def vat() -> tuple[list[Sketch], int]:
    """The tonic is still working."""
    frames = [Sketch() for _ in range(6)]
    for index, s in enumerate(frames):
        s.drum(0, -10, 30, 32, "#a87848")
        s.shade(s.painted & (s.y > -40) & (s.x % 7 == 0), 0.3)
        for y in (-14, -32):
            s.fill(s.painted & (abs(s.reach(0, y, 31, 12) - 1) < 0.1) & (s.y > y), IRON)
        s.text("TONIC", 0, -14, BONE)
        s.oval(0, -42, 27, 9, speckle("#14161c", 0.5, 3))
        s.fill(s.painted & (abs(s.x) < 26) & (s.y > -40) & (s.y < -33 + noise(s.x / 2, 0) ** 3 * 26), TAR)
        for bubble in range(4):
            size = (index + bubble * 2) % 6 * 0.7
            s.ball(bubble * 12 - 18, -43 + bubble % 2 * 3, size + 0.5, size * 0.7 + 0.5, "#3c5450")
        grin = abs(s.y + 38 + s.x**2 / 40) < min(index, 5 - index) * 0.6 + 0.6
        s.fill(grin & (abs(s.x) < 16) & (s.x % 3 > 0), "#d8dcb8", True)
        s.outlined(28)
    return frames, 420


@piece
def coal_chute() -> Sketch:
    s = Sketch()
    s.panel(-15, -62, 30, 18, IRON)
    s.fill(s.box(-12, -59, 24, 12) & (s.x % 5 > 0), "#6c8cb8", True)
    s.poly([(-12, -44), (12, -44), (15, 0), (-15, 0)], planks("#7c6850", 6, True))
    s.fill(
        s.painted & (s.y > -44) * steps(noise(s.x / 2, s.y / 20) * 2 - 0.6, 2).astype(bool), SOOT, alpha=0.5
    )
    return s.outlined()
