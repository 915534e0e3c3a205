"""The Inn's furniture."""

import numpy as np

from tools.art.kit import Model, Paint, grain, mix, noise, speckle
from tools.art.obero.decay import SOOT, TAR
from tools.art.obero.fixtures import BRASS, LINEN, STEEL, SWING
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone


def quilt(*colours: str) -> Paint:
    patches = np.array([tone(colour, 1) for colour in colours])
    return lambda x, y, z: patches[(grain(x // 6, (y - z) // 5) * len(colours)).astype(int)]


@piece
def bed(w: int, cover: Paint, frame: str, pillow: str = LINEN, burnt: bool = False) -> Model:
    """An iron bedstead seen from its foot. A `burnt` one has a hole through it in the shape of a man."""
    m = Model(w, 42, 32)
    m.box(1, w - 1, 2, 40, 5, 11, pillow)
    for x in range(w // (2 * (w // 22)), w, w // (w // 22)):
        m.ellipsoid((x, 7, 12), (9, 4, 3), pillow)
    rumpled = 11.5 + noise(m.x / 7 + m.y / 9, m.y / 4, w) * 2.5
    m.fill(m.within(0, w, 13, 41, 4, 20) & (m.z < rumpled), cover)
    m.tint((m.y >= 13) & (m.y < 17) & (m.z > 10), pillow)
    if burnt:
        u = abs(m.x - w / 2)
        for grow, colour in ((2.5, "#7a4c24"), (0.5, TAR)):
            trunk = (
                (m.y > 12 - grow) & (m.y < 25) & (u < 10 + grow) & ((m.y < 16) | (abs(u - 7) > 1 - grow / 2))
            )
            legs = (m.y >= 25) & (abs(u - 3.5) < 2.2 + grow)
            m.tint(((np.hypot(u, m.y - 8) < 4 + grow) | trunk | legs) & (m.z > 9), colour)
        m.box(w // 2, w // 2 + 2, 9, 10, 14, 16, "#ff7a2c", glow=True)
    for y, tall in ((0, 28), (40, 16)):
        m.box(0, w, y, y + 2, tall - 2, tall, frame)
        m.box(0, w, y, y + 2, 5, 7, frame)
        m.fill(m.within(0, w, y + 1, y + 2, 5, tall) & (m.x % 6 == 3), frame)
        for x in (0, w - 3):
            m.box(x, x + 3, y, y + 2, 0, tall + 3, frame)
    return m


@piece
def key_rack() -> Sketch:
    """Twelve pigeonholes, of which the ninth is burnt."""
    s = Sketch()
    s.panel(-32, -27, 64, 27, "#6a4428")
    for index in range(12):
        x, y = index % 6 * 10 - 29, index // 6 * 12 - 25
        s.panel(x, y, 9, 11, SOOT if index == 8 else "#34221a", sunk=True)
        if index not in (3, 8):
            s.rect(x + 4, y + 2, 1, 4, BRASS)
            s.rect(x + 3, y + 6, 3, 3, "#b8352f")
    s.fill((s.reach(-5, -13, 7, 12) + grain(s.x, s.y // 2) * 0.4 < 1.1) & s.painted, SOOT, alpha=0.7)
    return s


@piece
def long_clock() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in SWING[::2]]
    for s, swing in zip(frames, SWING[::2], strict=True):
        s.block(-9, 0, 19, 12, 2, "#6e4226")
        s.panel(-7, -42, 15, 30, "#6e4226")
        s.rect(-5, -39, 11, 24, SOOT)
        s.line([(0, -39), (swing * 3, -21)], BRASS)
        s.ball(swing * 3, -20, 2, 2, BRASS)
        s.block(-9, -41, 19, 17, 3, "#7e4c2c")
        s.oval(0, -50, 6, 6, "#f0e6c8")
        s.line([(0, -55), (0, -50), (3, -51)], SOOT)
        s.outlined(9)
    return frames, 400


@piece
def television() -> tuple[list[Sketch], int]:
    cabinet = "#6e4226"
    frames = [Sketch() for _ in range(4)]
    for index, s in enumerate(frames):
        s.line([(-11, 0), (-8, -9), (8, -9), (11, 0)], cabinet, 2)
        s.block(-14, -8, 29, 21, 6, cabinet)
        screen = (abs(s.x + 3) / 9.5) ** 4 + (abs(s.y + 19) / 7.5) ** 4 < 1
        snow = grain(s.x, s.y, index) * 0.7 + ((s.y - index * 4) % 16 < 3) * 0.3
        s.fill(screen, mix("#4a6484", "#b8d0e8", steps(snow, 3)), True)
        s.fill(s.box(9, -25, 3, 13) & (s.y % 5 < 2), BRASS)
        s.line([(-8, -46), (0, -33), (10, -44)], STEEL)
        s.outlined(12)
    return frames, 170


@piece
def slot_machine(words: str, colour: str, glow: str) -> Sketch:
    """Sells cigarettes, or songs."""
    s = Sketch()
    s.block(-14, 0, 29, 40, 6, colour)
    s.rect(-12, -38, 25, 9, glow, True)
    s.text(words, 0, -36, "#3a1c18")
    s.rect(-12, -27, 25, 8, quilt("#f1eee4", "#b8352f", "#3c66a8", "#3f7a4c"))
    s.shade(s.box(-12, -27, 25, 8) & (s.x % 4 == 0), 0.8)
    s.fill(s.box(-11, -16, 24, 2) & (s.x % 4 > 1), STEEL)
    s.panel(-10, -10, 21, 5, SOOT, sunk=True)
    return s.outlined(14)


@piece
def safe() -> Sketch:
    s = Sketch()
    s.block(-12, 0, 25, 26, 9, "#48604f")
    s.panel(-9, -23, 19, 20, "#3a4e42", sunk=True)
    s.ball(-2, -14, 3, 3, STEEL)
    s.rect(5, -16, 2, 6, BRASS)
    return s.outlined(12)


@piece
def rocker(colour: str) -> tuple[list[Sketch], int]:
    """It rocks by itself."""
    frames = [Sketch() for _ in SWING]
    for s, swing in zip(frames, SWING, strict=True):
        for dx, dy, level in ((3, -4, 0.65), (0, 0, 1)):
            runner = [(-13, -5), (-6, -1), (5, -1), (12, -4)]
            for part in (
                runner,
                [(-5, -1), (-6, -12), (-11, -33)],
                [(6, -1), (6, -19), (-7, -20)],
                [(-6, -11), (8, -12)],
            ):
                tilted = [(x + dx - y * swing * 0.1, y + dy + x * swing * 0.1) for x, y in part]
                s.line(tilted, tone(colour, level), 2)
        s.outlined(9)
    return frames, 200


@piece
def doll(dress: str = "#8aa4c8") -> Sketch:
    s = Sketch()
    s.poly([(-2, -7), (2, -7), (4, -1), (-4, -1)], speckle(dress))
    s.ball(0, -10, 3, 3, "#c8963c")
    s.oval(0, -9, 2, 2, "#f0d8c0")
    s.fill((abs(s.x) == 1) & (s.y == -9), SOOT)
    s.fill((abs(s.x) > 1) & (abs(s.x) < 6) & (s.y == -1), "#f0d8c0")
    return s.outlined(3)


@piece
def embers(w: int, h: int, colour: str = "#ff7a2c") -> tuple[list[Sketch], int]:
    """Cracks in charcoal that still breathe."""
    frames = [Sketch() for _ in range(4)]
    for index, s in enumerate(frames):
        veins = abs(noise(s.x / 7, s.y / 3.5, w, 2) - 0.5) < 0.035
        live = veins & (s.reach(0, 0, w, h) + grain(s.x, s.y) * 0.6 < 1.1)
        heat = np.sin(noise(s.x / 6, s.y / 6) * 9 + index * np.pi / 2) / 2 + 0.5
        s.fill(live, mix(tone(colour, 0.3), colour, steps(heat, 3)), True)
    return frames, 420


@piece
def drawing(subject: str) -> Sketch:
    """In crayon: a "house" on fire, a "mother" and child, or a "grin"."""
    s = Sketch()
    s.panel(-7, -13, 15, 13, "#e8e2cc")
    if subject == "house":
        s.line([(-4, -3), (-4, -7), (4, -7), (4, -3), (-4, -3)], "#45291b")
        s.line([(-4, -8), (-3, -11), (-1, -8), (0, -12), (2, -8), (4, -11)], "#e0541c")
    elif subject == "mother":
        for x, top, colour in ((-3, -11, "#b8352f"), (3, -8, "#3c66a8")):
            s.poly([(x, top + 2), (x + 2, -3), (x - 2, -3)], colour)
            s.oval(x, top + 1, 1, 1, "#c8963c")
    else:
        s.oval(0, -7, 5, 4, SOOT)
        s.fill((abs(s.y + 5 + s.x**2 / 8) < 1) & (abs(s.x) < 5) & (s.x % 2 == 0), LINEN)
    return s
