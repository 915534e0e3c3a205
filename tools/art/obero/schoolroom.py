"""The school's furniture."""

import numpy as np

from tools.art.kit import Model, grain, mix, noise, speckle
from tools.art.obero.decay import RUST, SOOT
from tools.art.obero.fixtures import BONE, BRASS, IRON, LINEN, STEEL, SWING
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone

CHALK = "#dce0d4"


@piece
def blackboard(lines: str, w: int) -> Sketch:
    s = Sketch()
    s.panel(-w // 2, -33, w, 33, "#a4713e")
    slate = s.box(2 - w // 2, -31, w - 4, 28)
    s.fill(slate, mix("#2c463c", "#44604f", noise(s.x / 14, s.y / 5) > 0.62))
    s.text(lines, -2, -29, CHALK)
    s.line([(w * 0.2, -9), (w * 0.28, -8), (w * 0.33, -4)], CHALK)
    s.panel(-w // 2 - 1, -2, w + 2, 3, "#a4713e")
    return s


@piece
def pupil_desk(colour: str = "#b88850") -> Sketch:
    """Seen from behind, with its chair pushed in."""
    s = Sketch()
    for x in (-10, 8):
        s.rect(x, -14, 2, 11, IRON)
    s.block(-11, -11, 22, 4, 8, colour)
    s.rect(7, -22, 2, 2, SOOT)
    s.rect(-7, -21, 7, 4, LINEN)
    for x in (-5, 4):
        s.rect(x, -13, 1, 13, STEEL)
    s.panel(-5, -7, 10, 3, tone(colour, 0.8))
    s.panel(-5, -14, 10, 4, tone(colour, 0.9))
    return s.outlined(10)


@piece
def globe() -> Sketch:
    s = Sketch()
    s.ball(0, -2, 4, 1, BRASS)
    s.rect(0, -6, 1, 4, BRASS)
    s.ball(0, -12, 6, 6, "#4c84b0")
    s.fill((s.reach(0, -12, 6, 6) < 1) & (noise(s.x / 3, s.y / 3) > 0.55), "#c0b060")
    return s.outlined()


@piece
def paper_children(count: int) -> Sketch:
    """A chain of cut-outs, burnt from one end."""
    s = Sketch()
    for index in range(count):
        x, y = index * 9 - count * 9 // 2, round(-5 * (2 * index / count - 1) ** 2)
        colour = mix(("#e8d58a", "#e5a0a0", "#a0c8e0")[index % 3], SOOT, index / count * 3 - 1.6)
        s.oval(x, y - 9, 1.5, 1.5, colour)
        s.rect(x - 4, y - 6, 9, 1, colour)
        s.poly([(x, y - 7), (x + 2, y - 2), (x - 2, y - 2)], colour)
        s.fill((abs(s.x - x) == 1) & s.box(x - 2, y - 2, 5, 3), colour)
    return s


@piece
def skeleton() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in SWING[::2]]
    for s, swing in zip(frames, SWING[::2], strict=True):
        s.line([(-6, -1), (9, -1), (9, -54), (0, -54), (0, -50)], STEEL)
        s.ball(0, -47, 3, 3, BONE)
        s.rect(-2, -44, 5, 2, tone(BONE, 0.85))
        s.fill((s.box(-2, -47, 5, 2) | s.box(-1, -43, 3, 1)) & (s.x != 0), SOOT)
        s.rect(0, -42, 1, 16, BONE)
        s.fill((s.reach(0, -37, 5, 6) < 1) & (s.y % 2 == 0), BONE)
        s.oval(0, -26, 3, 1.5, BONE)
        for side in (-1, 1):
            s.line([(side * 4, -40), (side * 7, -32), (side * 6 + swing, -23)], BONE)
            s.line([(side * 2, -25), (side * 3, -16), (side * 2 + swing, -6), (side * 4 + swing, -5)], BONE)
        s.outlined(6)
    return frames, 700


@piece
def screen() -> Sketch:
    s = Sketch()
    for index in range(3):
        x, y = index * 12 - 18, -(index % 2) * 3
        s.fill(s.box(x, y - 40, 12, 32), mix("#8cb0a4", "#c4dcd0", np.sin(s.x * 1.7) > 0))
        s.line([(x, y), (x, y - 41), (x + 12, y - 41), (x + 12, y)], STEEL)
    return s.outlined(16)


@piece
def hoop() -> Sketch:
    s = Sketch()
    s.panel(-20, -34, 41, 25, LINEN)
    s.fill(s.box(-7, -24, 15, 11) & ~s.box(-6, -23, 13, 9), "#b8352f")
    net = (s.y > -12) & (s.y < 2) & (abs(s.x) < 4 - s.y / 4)
    s.fill(net & (((s.x + s.y) % 4 == 0) | ((s.x - s.y) % 4 == 0)), "#f1eee4")
    s.fill(abs(s.reach(0, -12, 7, 2.5) - 1) < 0.25, "#d9732e")
    return s


@piece
def wall_bars(bays: int) -> Sketch:
    s = Sketch()
    for y in range(-56, -4, 6):
        s.panel(-bays * 10, y, bays * 20, 2, "#c49a64")
    for x in range(-bays * 10, bays * 10 + 1, 20):
        s.panel(x - 1, -60, 3, 60, "#a4713e")
    return s


@piece
def ball(bouncing: bool) -> tuple[list[Sketch], int]:
    heights = (0, 9, 15, 18, 18, 15, 9) if bouncing else (0,)
    frames = [Sketch() for _ in heights]
    for s, height in zip(frames, heights, strict=True):
        s.ball(0, -5 - height, 4, 4, "#d0622c")
        s.shade(s.painted & ((s.x == 0) | (s.y == -5 - height)), 0.45)
        s.outlined(2)
    return frames, 130 if bouncing else 0


@piece
def climbing_rope() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in SWING]
    for s, swing in zip(frames, SWING, strict=True):
        s.line([(swing * 6 * (1 + y / 80) ** 2, y) for y in range(-80, 1, 8)], speckle("#c0a870", 0.3), 2)
        s.ball(swing * 6, 0, 2, 3, "#c0a870")
    return frames, 260


@piece
def vaulting_horse() -> Sketch:
    s = Sketch()
    for level in range(4):
        s.block(level * 2 - 20, -level * 5, 40 - level * 4, 5, 1, "#c49a64")
        s.rect(-3, -level * 5 - 3, 6, 1, SOOT)
    s.block(-14, -20, 28, 4, 8, "#7a4a30")
    return s.outlined(20)


@piece
def fallen_beam(length: int, rise: int) -> Sketch:
    s = Sketch()
    s.shade(s.shape([(0, -1), (length, -2)], 6), 0.4)
    s.line([(0, -3), (length, -3 - rise)], speckle("#342c2a", 0.6, 2), 7)
    s.line([(0, -6), (length, -6 - rise)], speckle("#7a7470", 0.5, 2))
    return s.outlined()


@piece
def boiler() -> Model:
    m = Model(76, 30, 84)
    m.box(4, 72, 2, 28, 0, 10, speckle("#7a4636", 0.2, 3))
    m.cylinder(38, 34, 27, 2, 27, speckle("#6a6c74", 0.12, 4), axis="y")
    rim = np.hypot(m.x - 38, m.z - 34)
    m.fill((m.y == 27) & (rim < 27) & (rim > 23), "#7e808a")
    m.fill((m.y == 28) & (abs(rim - 25) < 0.9) & ((m.x + m.z) % 4 == 0), "#c0c0c0")
    m.tint(noise(m.x / 4, (m.z - m.y) / 12, 2, 2) > 0.66, RUST)
    m.cylinder(38, 10, 7, 56, 84, "#55565f")
    m.box(22, 55, 27, 30, 15, 33, "#2a2a32")
    for x in (27, 49):
        m.cylinder(x, 44, 5.5, 27, 29, BRASS, axis="y")
        m.cylinder(x, 44, 4, 28, 30, "#e8dcb0", axis="y")
        m.line((x, 29, 44), (x + 3, 29, 46), "#b8352f")
    return m


@piece
def firebox() -> tuple[list[Sketch], int]:
    """The boiler's grate, to stand on the same spot. It is welded shut, and burning."""
    frames = [Sketch() for _ in range(4)]
    for index, s in enumerate(frames):
        heat = noise(s.x / 3, s.y / 5 + index * 1.3) * 0.7 + (s.y + 28) / 18
        s.fill(s.box(-13, -31, 27, 13) & (s.x % 4 != 2), mix("#8a1c10", "#ffc850", steps(heat, 4)), True)
        for rise in (-9, 9):
            s.line([(-18, -25 - rise), (18, -25 + rise)], "#34343c", 3)
        # Reaching below the boiler's own picture sorts this in front of it.
        s.shade(s.box(-2, 6, 4, 1), 0.1)
    return frames, 220


@piece
def heap(w: int, h: int, colour: str) -> Sketch:
    """Coal, salt or ice."""
    s = Sketch()
    for index in range(w * h // 6):
        y = -h + index * 6 / w
        x = (float(grain(index, w)) * 2 - 1) * w * (1 + y / h) ** 0.7
        s.ball(x, y, 2.5, 2, tone(colour, 0.7 + float(grain(index)) * 0.5))
    return s.outlined(w)
