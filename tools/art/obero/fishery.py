"""The cannery's machines, nets and catch."""

import numpy as np

from tools.art.kit import Model, boards, grain, mix, noise
from tools.art.obero.decay import ICHOR, RUST, SOOT
from tools.art.obero.fixtures import BRASS, IRON, LINEN, STEEL, SWING
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.trinkets import lay

FROST, OILSKIN = "#d4e8f4", "#c8a030"


def fish(s: Sketch, x: float, y: float, length: float = 5) -> None:
    s.poly([(x - length, y), (x - length * 1.6, y - 2), (x - length * 1.6, y + 2)], "#6c8490")
    s.ball(x, y, length, length * 0.36, "#a8bcc4")
    s.rect(x + length * 0.6, y - 1, 1, 1, SOOT)


@piece
def conveyor(w: int) -> tuple[list[Sketch], int]:
    """Still running."""
    frames = [Sketch() for _ in range(6)]
    for index, s in enumerate(frames):
        left = -w // 2
        for x in range(left + 4, w // 2, 32):
            s.panel(x, -14, 3, 14, IRON)
            s.line([(x, -3), (x + 12, -13)], IRON)
        s.block(left, -11, w, 6, 12, "#7c8c88")
        s.fill(s.box(left, -27, w, 8), mix("#2c2c32", "#44444c", (s.x - index * 3) % 18 < 2))
        s.fill(s.box(left, -17, w, 9) & (s.y < -17 + noise(s.x / 2, 0) ** 3 * 12), ICHOR)
        for x in range(left + 8, w // 2 - 20, 18):
            fish(s, x + index * 3, -23)
        for x in (left - 4, w // 2 - 26):
            s.block(x, 0, 30, 36, 12, "#5c8478")
            s.ball(x + 15, -22, 9, 9, IRON)
            spokes = np.sin(np.arctan2(s.y + 22, s.x - x - 15) * 3 - index * np.pi / 3) > 0.5
            s.fill((s.reach(x + 15, -22, 8, 8) < 1) & spokes, STEEL)
            s.fill(s.box(x + 2, -7, 26, 4), mix(OILSKIN, SOOT, (s.x + s.y) % 8 < 4))
            s.rect(x + 24, -34, 2, 2, "#ff4a3c", True)
        s.outlined(w // 2)
    return frames, 200


@piece
def hook(drop: int, load: str = "") -> tuple[list[Sketch], int]:
    """A chain from the ceiling to `drop` px below, with a "fish" or nothing on it."""
    frames = [Sketch() for _ in SWING[::2]]
    for s, swing in zip(frames, SWING[::2], strict=True):
        x = round(swing)
        s.fill(s.shape([(0, 0), (x, drop)], 1) | (s.shape([(0, 0), (x, drop)], 2) & (s.y % 3 == 0)), STEEL)
        s.line([(x, drop), (x - 2, drop + 4), (x, drop + 7), (x + 3, drop + 4)], "#c8d0d4")
        if load == "fish":
            s.poly([(x - 6, drop + 2), (x, drop + 12), (x + 6, drop + 2), (x, drop + 6)], "#5c7484")
            s.ball(x * 2, drop + 29, 6, 19, "#94acbc")
            s.line([(x * 2 + 2, drop + 20), (x * 2 + 2, drop + 38)], "#3c5060", 2)
            s.oval(x * 2 - 2, drop + 42, 1, 1, LINEN)
        s.outlined()
    return frames, 520 + drop * 7


@piece
def net(w: int, h: int, colour: str = "#8c9c7c") -> Sketch:
    """Hung by its top corners."""
    s = Sketch()
    across = (2 * s.x / w) ** 2
    v = s.y + across * 8
    cloth = (across < 1) & (v > -h + 8) & (v < -across * h * 0.4 - noise(s.x / 5, 0, w) * 8)
    s.shade(cloth, 0.3)
    s.fill(cloth & (((s.x + v) % 6 < 1) | ((s.x - v) % 6 < 1)), colour)
    s.fill((across < 1) & (abs(v + h - 8) < 1), "#b09a68")
    for x in range(4 - w // 2, w // 2, 12):
        s.ball(x, 8 - h - (2 * x / w) ** 2 * 8, 2, 1.5, "#d9732e")
    return s


@piece
def life_ring() -> Sketch:
    s = Sketch()
    ring = abs(s.reach(0, -10, 7, 7) - 1) < 0.33
    s.fill(ring, mix(LINEN, "#c8402f", (abs(s.x) < 3) | (abs(s.y + 10) < 3)))
    return s.outlined()


@piece
def shutter(w: int) -> Sketch:
    """A roller door, stuck a foot off the ground, with fog and a pair of sea boots beyond."""
    s = Sketch()
    s.panel(-w // 2 - 3, -60, w + 6, 60, IRON)
    s.fill(s.box(-w // 2, -12, w, 12), mix("#34506c", "#7c9cb8", steps((s.y + 12) / 12, 3)), True)
    for x in (8, 16):
        s.fill(s.box(x, -12, 4, 9) | s.box(x, -5, 6, 2), "#0c1018")
    for y in range(-57, -12, 5):
        s.panel(-w // 2, y, w, 5, "#8a9490")
    s.fill(s.box(-w // 2, -57, w, 45) & (noise(s.x / 3, s.y / 16, 3, 2) > 0.62), RUST, alpha=0.7)
    s.text("BAY 2", 0, -44, "#2c3438", size=3)
    return s


@piece
def tins(rows: int) -> Sketch:
    s = Sketch()
    for row in range(rows):
        lay(s, "tin " * (rows - row), 0, -row * 5, 0)
    return s.outlined(rows * 2)


@piece
def sack_barrow() -> Sketch:
    s = Sketch()
    for x in (-6, 5):
        s.line([(x, -2), (x + 2, -34)], "#a83c2c", 2)
        s.ball(x * 1.5, -4, 1.5, 4, IRON)
    for y in (-2, -12, -20, -28):
        s.rect(-5, y, 12, 2, "#7a2c22")
    return s.outlined(8)


@piece
def ice(w: int, high: int, holding: bool = False) -> Sketch:
    s = Sketch()
    for level in range(high):
        x, y = level % 2 * 3 - w // 2, -level * 15
        s.block(x, y, w, 15, 8, "#b0d8ec")
        s.fill(s.box(x + 1, y - 14, w - 2, 13) & ((s.x + s.y) % 19 < 2), FROST)
        if level < (high - 1 if holding else high):
            fish(s, x + w // 2 + 2, y - 7, 4)
    if holding:
        s.oval(0, 10 - high * 15, 3, 4, "#7c94ac")
        s.ball(0, 6 - high * 15, 7, 2, "#b8b060")
        s.ball(0, 4 - high * 15, 4, 2, "#b8b060")
    return s.outlined(w // 2)


@piece
def fan() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(4)]
    for index, s in enumerate(frames):
        s.panel(-13, -26, 27, 27, STEEL)
        s.oval(0, -13, 11, 11, "#4c7c9c", True)
        blades = np.sin(np.arctan2(s.y + 13, s.x) * 4 + index * np.pi / 2) > -0.1
        s.fill((s.reach(0, -13, 11, 11) < 1) & blades, "#20262e")
        s.ball(0, -13, 2, 2, STEEL)
    return frames, 240


@piece
def chart() -> Sketch:
    """The bay, with a red pin for each boat that did not come back."""
    s = Sketch()
    s.panel(-24, -30, 48, 30, "#d8cca4")
    water = s.box(-22, -28, 44, 26) & (s.x - s.y * 0.8 + noise(s.x / 6, s.y / 5) * 16 > 8)
    s.fill(water, "#84acb4")
    s.fill(water & (grain(s.x // 2, s.y // 2) > 0.93), "#c02c28")
    return s


@piece
def ships_wheel() -> Sketch:
    s = Sketch()
    for turn in np.arange(8) * np.pi / 4:
        s.line([(0, -14), (np.cos(turn) * 14, -14 + np.sin(turn) * 14)], "#b88850", 2)
    s.fill(abs(s.reach(0, -14, 9, 9) - 1) < 0.17, "#8a5a30")
    s.ball(0, -14, 2, 2, BRASS)
    return s.outlined()


@piece
def pots(high: int) -> Sketch:
    """Lobster pots."""
    s = Sketch()
    for level in range(high):
        x, y = level % 2 * 4 - 13, -level * 12
        s.block(x, y, 26, 11, 6, "#2c2820")
        cage = s.box(x, y - 17, 26, 17)
        s.fill(cage & ((s.y % 4 == 0) | ((s.x - x) % 12 < 2)), tone("#b09868", 1 - level % 2 * 0.2))
    return s.outlined(13)


def hull(length: int, beam: int, height: int, colour: str, room: int = 0) -> Model:
    """An open boat pointing east, with `room` above it for more."""
    m = Model(length, beam, height + 4 + room)
    along = m.x / length
    half = (
        beam / 2 * np.clip(np.minimum(0.7 + along, (1 - along) * 3), 0, 1) ** 0.7 * (0.6 + 0.4 * m.z / height)
    )
    side, sheer = abs(m.y - beam / 2 + 0.5), height + 8 * (along - 0.35) ** 2
    m.fill((side < half) & (m.z < sheer), boards(colour, 3))
    m.tint(m.z >= sheer - 1.2, LINEN)
    m.fill((side < half - 2) & (m.z > height - 4) & (m.x > 1), None)
    m.tint((side < half - 2) & (m.x > 1), boards("#7a6448", 3, "y"))
    return m


@piece
def dory(length: int, colour: str) -> Model:
    m = hull(length, length // 3, length // 7 + 2, colour)
    for x in (length // 4, length // 2):
        m.box(x, x + 3, 2, length // 3 - 2, length // 7, length // 7 + 1, "#b89868")
    return m
