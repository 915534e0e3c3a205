"""Furniture that more than one set uses."""

import numpy as np

from tools.art.kit import Model, Paint, Sprite, grain, mix, noise, render, speckle
from tools.art.scenes.shell import planks, steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.trinkets import lay

OAK, WALNUT, CHROME = "#a4713e", "#6e4226", "#b9c2cf"


def _cushion(m: Model, x0: int, x1: int, y0: int, y1: int, z0: int, z1: int, paint: Paint) -> None:
    axes = zip((m.x, m.y, m.z), (x0, y0, z0), (x1, y1, z1), strict=True)
    m.fill(sum(((2 * axis + 1 - low - high) / (high - low)) ** 6 for axis, low, high in axes) <= 1.1, paint)


@piece
def sofa(seats: int, colour: str, afghan: bool = False) -> Model:
    width = seats * 21 + 16
    m, cloth = Model(width, 16, 28), speckle(colour, 0.07)
    for x in (3, width - 6):
        m.box(x, x + 3, 11, 14, 0, 4, "#3a2416")
    m.box(2, width - 2, 1, 15, 3, 8, tone(colour, 0.75))
    for x in range(8, width - 9, 21):
        _cushion(m, x, x + 21, 0, 7, 8, 27, cloth)
        _cushion(m, x, x + 21, 5, 16, 7, 13, speckle(tone(colour, 1.1), 0.06))
        m.tint((m.x == x) & (m.z > 7), tone(colour, 0.6))
        m.tint((m.z == 20) & ((m.x == x + 7) | (m.x == x + 14)), tone(colour, 0.5))
    for x in (0, width - 9):
        _cushion(m, x, x + 9, 1, 16, 3, 19, cloth)
        m.tint(m.within(x + 2, x + 7, 8, 16, 17, 20), "#e8dfc8")
    if afghan:
        for index, wool in enumerate(("#d9732e", "#3a2a22", "#e3d3a8", "#b8352f")):
            m.tint(m.within(12, 32, 0, 10, 12, 28) & ((m.z - m.y + abs(m.x % 6 - 3)) // 2 % 4 == index), wool)
    return m


@piece
def table(w: int, things: str = "", colour: str = OAK, height: int = 15, depth: int = 12) -> Sketch:
    s = Sketch()
    for x in (-w // 2 + 2, w // 2 - 5):
        s.rect(x + 1, -height, 2, height - depth // 2, tone(colour, 0.4))
        s.panel(x, -height, 3, height, tone(colour, 0.7))
    s.block(-w // 2, -height + 3, w, 3, depth, colour)
    s.fill(s.box(-w // 2, -height - depth, w, depth - 1) & (noise(s.x / 12, s.y) > 0.65), tone(colour, 0.92))
    s.outlined()
    s.shade(s.box(-w // 2, -depth // 2 - 2, w + 2, depth // 2 + 3) & ~s.painted, 0.35)
    lay(s, things, 0, -height - 2, stagger=depth // 3)
    return s


@piece
def round_table(things: str = "", top: str = WALNUT, cloth: bool = False, radius: int = 17) -> Sketch:
    s = Sketch()
    s.ball(0, -2, 7, 2, "#3d3f4c")
    s.panel(-1, -16, 3, 14, "#4a4c58")
    if cloth:
        s.drum(0, -6, radius, 11, top)
        s.shade(s.painted & (s.x % 6 == 0) & (s.y > -12), 0.2)
    s.oval(0, -17, radius, radius * 0.4, tone(top, 0.6))
    s.oval(0, -19, radius, radius * 0.4, tone(top, 1.2))
    s.oval(0, -19, radius - 1, radius * 0.4 - 1, top)
    s.outlined(radius - 2)
    lay(s, things, 0, -16, stagger=4)
    return s


@piece
def chair(colour: str = OAK, seat: str = "#8a2f2c", fallen: bool = False) -> Sketch | Sprite:
    """Seen from the side, facing east."""
    s = Sketch()
    for x, y, level in ((-3, -3, 0.6), (-6, 0, 1)):
        s.line([(x, y), (x + 1, y - 11), (x - 1, y - 24)], tone(colour, level), 2)
        s.line([(x + 10, y), (x + 9, y - 10)], tone(colour, level), 2)
        s.rect(x, y - 5, 10, 1, tone(colour, level * 0.8))
    for y in (-24, -18):
        s.poly([(-7, y), (-3, y - 3), (-3, y), (-7, y + 3)], tone(colour, 1.15))
    s.poly([(-5, -10), (-2, -14), (7, -14), (5, -10)], seat)
    s.rect(-5, -10, 11, 1, tone(seat, 0.6))
    if fallen:
        return Sprite(np.rot90(s.outlined().sprite().image).copy(), None, (14, 16))
    return s.outlined(6)


@piece
def stool(seat: str = "#b8352f") -> Sketch:
    s = Sketch()
    s.ball(0, -2, 5, 2, CHROME)
    s.panel(-1, -14, 3, 12, CHROME)
    s.drum(0, -13, 6, 2, CHROME)
    s.ball(0, -16, 6, 3, seat)
    return s.outlined(5)


@piece
def counter(w: int, front: str, top: str, things: str = "", rail: str = "#e0ae45", gap: int = 5) -> Sketch:
    s = Sketch()
    s.block(-w // 2, 0, w, 21, 0, front)
    panels = max(w // 24, 1)
    for index in range(panels):
        s.panel(-w // 2 + 3 + index * (w - 3) // panels, -17, (w - 3) // panels - 3, 11, front, sunk=True)
    s.shade(s.box(-w // 2, -20, w, 3))
    s.panel(-w // 2, -4, w, 2, rail)
    s.block(-w // 2 - 2, -20, w + 4, 3, 9, top)
    s.fill(s.box(-w // 2, -31, w, 7) & ((s.x + s.y * 2) % 47 < 5), tone(top, 1.2))
    s.outlined(w // 2)
    lay(s, things, 0, -25, gap, 3)
    return s


@piece
def cabinet(w: int, h: int, colour: str, drawers: int, things: str = "") -> Sketch:
    s = Sketch()
    s.block(-w // 2, 0, w, h, 7, colour)
    step = (h - 3) // drawers
    for y in range(-h + 2, -step, step):
        s.panel(-w // 2 + 2, y, w - 4, step - 1, tone(colour, 0.9))
        s.rect(-2, y + step // 2 - 1, 4, 1, "#e6cf8a")
    s.outlined(w // 2)
    lay(s, things, 0, -h - 2)
    return s


@piece
def crate(words: str = "BEER", colour: str = "#b98a55", high: int = 1) -> Sketch:
    s = Sketch()
    for level in range(high):
        x = level % 2 * 3 - 12
        s.block(x, -level * 12, 24, 12, 7, colour)
        s.text(words, x + 12, -level * 12 - 8, "#7a2420")
    return s.outlined(12)


@piece
def barrel(colour: str = "#8a3a2c") -> Sketch:
    s = Sketch()
    for y in (-3, -10, -17):
        s.drum(0, y, 8, 6, colour)
    s.oval(0, -23, 6, 2, tone(colour, 0.8))
    return s.outlined(8)


@piece
def stove(pipe: int, burning: bool = False) -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(3 if burning else 1)]
    for index, s in enumerate(frames):
        for y in range(-30, -30 - pipe, -14):
            s.drum(0, y, 3, 14, "#55565f")
        for x in (-8, 6):
            s.rect(x, -5, 3, 5, "#2a2a32")
        s.drum(0, -6, 8, 4, "#45464f")
        s.ball(0, -18, 11, 11, "#4c4d58")
        s.drum(0, -28, 9, 2, "#5d5f6a")
        s.panel(-5, -22, 11, 10, "#2a2a32")
        fire = mix("#e8481c", "#ffd36a", steps(grain(s.x, s.y // 2, index) * 0.6 + (s.y + 20) / 12, 3))
        s.fill(s.box(-4, -20, 9, 6) & (s.x % 3 != 1), fire if burning else "#15131a", burning)
        lay(s, "kettle", -5, -29)
        s.outlined(10)
    return frames, 220 if burning else 0


@piece
def standard_lamp(height: int = 44) -> Sketch:
    s = Sketch()
    s.ball(0, -2, 5, 2, "#a87a2c")
    s.panel(-1, -height, 2, height - 2, "#c99a40")
    shade = s.shape([(-5, -height - 12), (5, -height - 12), (9, -height), (-9, -height)])
    s.fill(shade, mix("#ffe2a0", "#d9823c", steps(s.reach(0, -height - 3, 10, 12), 3)), True)
    s.fill(s.box(-9, -height + 1, 19, 2) & (s.x % 2 == 0), "#b8662c", True)
    return s.outlined(5)


@piece
def bench(w: int, colour: str = OAK, things: str = "") -> Sketch:
    s = Sketch()
    for x in (-w // 2 + 3, w // 2 - 6):
        s.panel(x, -26, 3, 26, tone(colour, 0.6))
    for y in (-27, -22):
        s.panel(-w // 2, y, w, 4, colour)
    s.block(-w // 2, -7, w, 3, 6, colour)
    s.outlined(w // 2)
    lay(s, things, 0, -11, 6)
    return s


@piece
def palm() -> Sketch:
    s = Sketch()
    for lean, rise in ((-17, 22), (16, 24), (-12, 34), (11, 37), (-2, 44), (5, 29)):
        for t in np.linspace(0.1, 1, 13):
            x, y = lean * t**1.4, -12 - rise * np.sin(t * 2)
            s.line([(x - 3 * t, y + 4 * t), (x, y), (x + 3 * t, y + 4 * t)], tone("#4a8a52", 0.55 + t * 0.5))
    s.drum(0, -3, 6, 9, "#b5803a")
    return s.outlined(6)


@piece
def spruce(height: int, seed: int = 0) -> Sprite:
    radius = height // 4
    m = Model(2 * radius + 3, 2 * radius + 3, height + 2)
    m.cylinder(radius + 1, radius + 1, 1.5, 0, 8, "#45291b")
    ragged = np.hypot(m.x - radius - 1, (m.y - radius - 1) * 1.7) + grain(m.x, m.y, m.z // 3, seed=seed) * 2
    m.fill(
        (ragged < radius * (1 - m.z / height) * (1.1 - m.z % 8 / 16) + 1.4) & (m.z > 5),
        speckle("#2c5446", 0.25),
    )
    m.snow(1, 0.6, seed)
    m.anchor = (radius + 1, radius + 1)
    return render(m)


@piece
def piano(things: str) -> Sketch:
    s = Sketch()
    s.block(-26, 0, 52, 36, 6, "#54301f")
    for x in (-23, 9):
        s.panel(x, -33, 14, 11, "#4a2a1c", sunk=True)
    s.panel(-6, -33, 12, 10, "#f1eee4")
    s.fill(s.box(-5, -31, 10, 7) & (s.y % 2 == 0), "#8a8794")
    s.block(-28, -13, 56, 3, 6, "#54301f")
    s.rect(-25, -21, 50, 4, "#f1eee4")
    s.fill(s.box(-25, -21, 50, 2) & np.isin(s.x % 12, (0, 2, 5, 7, 9)), "#1b1820")
    s.outlined(26)
    lay(s, things, 0, -38)
    return s


@piece
def sacks(rows: int) -> Sketch:
    s = Sketch()
    for row in range(rows):
        for index in range(rows - row):
            x, y = index * 19 - (rows - row - 1) * 19 // 2, -5 - row * 8
            s.ball(x, y, 10, 5, "#c2a672")
            s.rect(x - 2, y - 3, 1, 7, "#9a3a30")
            s.rect(x + 1, y - 3, 1, 7, "#9a3a30")
    return s.outlined(rows * 9)


@piece
def brooms(count: int) -> Sketch:
    s = Sketch()
    for index in range(count):
        x, lean = index * 7 - count * 3, index * 5 % 7 - 3
        s.line([(x, -12), (x + lean, -38)], "#c99a58")
        s.poly([(x - 1, -14), (x + 1, -14), (x + 3, 0), (x - 3, 0)], planks("#dcbc68", 2, True))
        s.rect(x - 2, -10, 5, 1, "#b8352f")
    return s.outlined(count * 3)


@piece
def trestle(words: str) -> Sketch:
    s = Sketch()
    half = len(words) * 2 + 10
    for x in (5 - half, half - 5):
        s.line([(x - 4, 0), (x, -22), (x + 4, -2)], "#c8c0ac", 2)
    s.fill(s.box(-half, -22, half * 2, 9), mix("#f1eee4", "#c8402f", (s.x + s.y) % 8 < 4))
    s.rect(7 - half, -22, half * 2 - 14, 9, "#f1eee4")
    s.text(words, 0, -20, "#1b1820")
    return s.outlined(half)


@piece
def microphone() -> Sketch:
    s = Sketch()
    s.ball(0, -1, 4, 1.5, CHROME)
    s.rect(0, -28, 1, 27, "#e4eaf2")
    s.ball(0, -31, 2, 3.4, CHROME)
    s.fill(s.box(-1, -33, 3, 5) & (s.y % 2 == 0), "#3d3f4c")
    return s.outlined(4)
