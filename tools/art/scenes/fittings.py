"""Things that hang on walls and from ceilings. Each one's foot is the middle of its bottom edge."""

import math

import numpy as np

from tools.art.kit import grain, lettering, mix, noise
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.trinkets import lay

WARM = "#ffc27a"


@piece
def door(colour: str, trim: str, words: str = "", glass: str = "") -> Sketch:
    s = Sketch()
    s.panel(-17, -60, 34, 60, trim)
    s.panel(-14, -57, 28, 57, colour, sunk=True)
    for x in (-10, 1):
        s.panel(x, -52, 9, 24, tone(colour, 0.9), sunk=True)
        s.panel(x, -22, 9, 17, tone(colour, 0.9), sunk=True)
    if glass:
        s.rect(-11, -53, 22, 24, tone(colour, 0.5))
        s.fill(s.box(-10, -52, 20, 22), mix(tone(glass, 0.6), glass, steps((s.y + 54) / 22, 4)), True)
        s.fill(s.box(-10, -52, 20, 22) & ((s.x + s.y) % 17 < 2), "#ffffff", True, 0.15)
    if words:
        s.text(words, 0, -46, "#221a20" if glass else "#f1e6c4")
    s.ball(10, -26, 1.5, 1.5, "#e0ae45")
    return s


@piece
def sign(
    words: str, board: str = "#e8dfc6", ink: str = "#8a2624", size: int = 1, lit: bool = False
) -> Sketch:
    s = Sketch()
    height, width = lettering(words, (size + 1) // 2, size % 2 == 0).shape
    s.panel(-width // 2 - 4, -height - 6, width + 9, height + 6, board)
    s.text(words, 0, -height - 3, ink, lit, size)
    return s


@piece
def neon(words: str, colour: str, size: int = 2, failing: int = -1) -> tuple[list[Sketch], int]:
    """Tubes in a ring. The letter numbered `failing` drops out now and then."""
    height, width = lettering(words, (size + 1) // 2, size % 2 == 0).shape
    frames = [Sketch() for _ in range(4 if failing >= 0 else 1)]
    for index, s in enumerate(frames):
        ring = np.hypot(
            np.maximum(abs(s.x) - width / 2 - 1, 0), np.maximum(abs(s.y + height / 2 + 6) - height / 2 + 1, 0)
        )
        s.fill(ring < 7, "#1d1826")
        s.fill((ring > 4) & (ring <= 5.1), colour, True)
        s.text(words, 1, -height - 4, tone(colour, 0.5), True, size)
        s.text(words, 0, -height - 5, tone(colour, 1.5), True, size)
        if index == 3:
            pitch = (width + 1) / len(words)
            s.fill(s.box(-width / 2 + failing * pitch, -height - 5, pitch, height + 1), "#1d1826", alpha=0.85)
    return frames, 600 if failing >= 0 else 0


@piece
def clock(hour: int, minute: int, rim: str = "#3a2a22", radius: int = 8) -> Sketch:
    s = Sketch()
    s.ball(0, -radius, radius + 2, radius + 2, rim)
    s.oval(0, -radius, radius, radius, "#f6efd8")

    def towards(turn: float, length: float) -> tuple[float, float]:
        return math.sin(turn * math.tau) * length, -radius - math.cos(turn * math.tau) * length

    for mark in range(12):
        s.line([towards(mark / 12, radius - 1)] * 2, "#8a7f70")
    s.line([(0, -radius), towards(minute / 60, radius - 2)], "#17131c")
    s.line([(0, -radius), towards((hour + minute / 60) / 12, radius * 0.55)], "#17131c")
    return s


@piece
def picture(subject: str, w: int = 22, h: int = 16, frame: str = "#b08a3c") -> Sketch:
    """A framed "prairie", "team" or "portrait"."""
    s = Sketch()
    s.panel(-w // 2 - 2, -h - 4, w + 4, h + 4, frame)
    inside = s.box(-w // 2, -h - 2, w, h)
    if subject == "prairie":
        s.fill(inside, mix("#6f9cc4", "#f0d9a8", steps((s.y + h + 2) / h * 1.5, 4)))
        s.fill(inside & (noise(s.x / 8, s.y / 2, w) > 0.7), "#f6f0e0")
        s.fill(inside & (s.y > -h * 0.42), mix("#d4a23f", "#a87a2c", grain(s.x // 2, s.y) > 0.6))
        s.rect(w // 6, -h * 0.75, 5, h * 0.38, "#93362c")
        s.rect(w // 6 + 1, -h * 0.75 - 2, 3, 2, "#5c2a26")
    elif subject == "team":
        s.fill(inside, "#b3a88e")
        for row, y in enumerate(range(-h, -6, 5)):
            for x in range(-w // 2 + 1 + row % 2 * 2, w // 2 - 3, 4):
                s.rect(x, y + 2, 3, 4, "#4a3c38" if row % 2 else "#6a5a50")
                s.rect(x + 1, y, 2, 2, "#f0e2c4")
    else:
        s.fill(inside, "#5d7f8f")
        s.fill(inside & (s.reach(0, -2, w * 0.42, h * 0.36) < 1), "#ece6da")
        s.ball(0, -h * 0.68, w * 0.26, h * 0.22, "#4b3022")
        s.oval(0, -h * 0.6, w * 0.15, h * 0.15, "#e8b896")
        if w > 20:
            s.fill((abs(s.x) == 2) & (s.y == -round(h * 0.62)), "#3a2a30")
            s.rect(-1, -h * 0.52, 3, 1, "#b8352f")
            s.fill(s.box(-4, -h * 0.9, 9, 3) & ((s.x % 2 == 0) | (s.y > -h * 0.86)), "#f4f0e0")
        s.line([(-w * 0.2, -h * 0.36), (w * 0.2, -3)], "#3c66a8", 2)
    return s


@piece
def calendar() -> Sketch:
    s = Sketch()
    s.panel(-8, -26, 17, 26, "#efe8d4")
    s.rect(-7, -25, 15, 7, "#b8352f")
    s.text("FEB", 0, -24, "#efe8d4")
    s.fill(s.box(-6, -15, 14, 12) & (s.x % 2 == 0) & (s.y % 3 == 0), "#4a4650")
    s.rect(-3, -16, 3, 3, "#b8352f")
    return s


@piece
def notices(w: int = 40, h: int = 26) -> Sketch:
    s = Sketch()
    s.panel(-w // 2, -h, w, h, "#6a4428")
    s.panel(-w // 2 + 2, -h + 2, w - 4, h - 4, "#b08850", sunk=True)
    for index, x in enumerate(range(-w // 2 + 4, w // 2 - 9, 8)):
        y = -h + 4 + int(grain(index, w) * (h - 17))
        s.panel(x, y, 8, 10, ("#f1eee4", "#e8d58a", "#f1eee4", "#e5b0b0")[index % 4])
        s.fill(s.box(x + 1, y + 3, 5, 6) & (s.y % 2 == 0), "#77748a")
        s.rect(x + 3, y, 1, 1, "#b8352f")
    return s


@piece
def shelves(width: int, *rows: str, wood: str = "#6a4428") -> Sketch:
    s = Sketch()
    for index, row in enumerate(reversed(rows)):
        y = -2 - index * 14
        s.panel(-width // 2, y, width, 3, wood)
        lay(s, row, 0, y, 1)
    return s


@piece
def coats(*colours: str) -> Sketch:
    s = Sketch()
    left = -len(colours) * 11 // 2
    s.panel(left - 2, -33, len(colours) * 11 + 4, 4, "#6a4428")
    for index, colour in enumerate(colours):
        x, hem = left + 5 + index * 11, -(index * 5 % 7)
        s.poly(
            [(x - 1, -31), (x + 1, -31), (x + 5, -25), (x + 5, hem), (x - 5, hem - 1), (x - 4, -25)], colour
        )
        s.line([(x, -27), (x + 1, hem)], tone(colour, 0.6))
        s.line([(x + 4, -25), (x + 5, hem)], tone(colour, 0.7), 2)
        s.line([(x - 3, -25), (x - 4, hem - 9)], tone(colour, 1.2))
        lay(s, ("hat", "-", "toque")[index % 3], x, -32)
    return s.outlined()


@piece
def curtain(w: int, h: int, colour: str, tied: bool = True) -> Sketch:
    """It hangs from its left edge; mirror it for the other side."""
    s = Sketch()
    down = (s.y + h) / h
    width = w * (np.interp(down, (0, 0.3, 0.66, 1), (1, 0.9, 0.42, 0.62)) if tied else np.ones_like(down))
    fold = np.sin(s.x / width * w * 1.25)
    s.fill(
        s.box(0, -h, w, h) & (s.x < width),
        mix(tone(colour, 0.6), tone(colour, 1.1), steps(fold / 2 + 0.5, 2)),
    )
    if tied:
        s.rect(0, -h * 0.36, w * 0.45, 2, "#e0ae45")
    return s


@piece
def radiator(ribs: int = 10) -> Sketch:
    s = Sketch()
    s.rect(-ribs * 2, -16, ribs * 4, 12, "#3d3f4c")
    for rib in range(ribs):
        s.panel(-ribs * 2 + rib * 4, -19, 3, 19 if rib in (0, ribs - 1) else 17, "#b4b0a4")
    return s.outlined(ribs * 2)


@piece
def moose_head() -> Sketch:
    s = Sketch()
    s.ball(0, -13, 9, 11, "#8a5a30")
    for side in (-1, 1):
        s.poly([(side * 4, -22), (side * 14, -21), (side * 23, -27), (side * 12, -27)], "#d8c49a")
        for tine in range(11, 24, 3):
            s.line([(side * tine, -25), (side * (tine + 2), -32)], "#eadbb4")
        s.ball(side * 7, -19, 3, 1.5, "#4e3322")
    s.ball(0, -16, 5, 7, "#573824")
    s.ball(0, -7, 4.5, 6, "#6d4a30")
    for x, y in ((-4, -17), (3, -17), (-3, -5), (1, -5)):
        s.rect(x, y, 2, 1, "#120d10")
    return s.outlined()


@piece
def pennants(width: int, *colours: str, sag: int = 8) -> Sketch:
    s = Sketch()
    cord = [(x, -sag * (2 * x / width) ** 2) for x in range(-width // 2, width // 2 + 1, 10)]
    s.line(cord, "#c8bea4")
    for index, (x, y) in enumerate(cord[:-1]):
        s.poly([(x + 1, y), (x + 8, y), (x + 4, y + 9)], colours[index % len(colours)])
    return s


@piece
def pendant(drop: int, colour: str = "#2f6a4a", lit: bool = False) -> Sketch:
    s = Sketch()
    s.rect(0, -drop, 1, drop - 6, "#24202a")
    s.oval(0, 0, 3, 2.5, "#fff3cf" if lit else "#9a9688", lit)
    s.poly([(-2, -8), (2, -8), (4, -5), (9, -1), (-9, -1), (-4, -5)], colour)
    s.line([(-2, -7), (-6, -2)], tone(colour, 1.4))
    s.rect(-9, -1, 19, 1, "#ffe2a0" if lit else tone(colour, 0.6), lit)
    return s


@piece
def shaft(length: int, spread: int, colour: str, lean: int = 0, alpha: float = 0.26) -> Sketch:
    """Light made visible by smoke or dust, falling from the foot."""
    s = Sketch((360, 240), (180, 4))
    down = s.y / length
    across = abs(s.x - lean * down) / (7 + spread * np.maximum(down, 0))
    s.fill((down >= 0) * steps((1 - down) * np.clip((1 - across) * 3, 0, 1), 7), colour, True, alpha)
    return s


@piece
def phone_box() -> Sketch:
    """A pay telephone."""
    s = Sketch()
    s.panel(-5, -21, 11, 21, "#2c2a34")
    s.rect(-4, -21, 9, 2, "#b9c2cf")
    s.oval(1, -13, 3, 3, "#f1eee4")
    s.oval(1, -13, 1, 1, "#2c2a34")
    s.panel(-8, -18, 3, 11, "#1b1820")
    s.line([(-7, -7), (-7, 2), (-3, 3), (-2, 0)], "#1b1820")
    s.panel(-2, -6, 6, 4, "#b9c2cf")
    return s
