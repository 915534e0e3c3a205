"""The sheriff's fittings."""

import numpy as np

from tools.art.kit import Model, grain, mix
from tools.art.obero.decay import RUST, SOOT, TAR
from tools.art.obero.fixtures import BRASS, IRON, LINEN, STEEL, SWING
from tools.art.scenes import vehicles
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.trinkets import lay


@piece
def missing(columns: int, rows: int) -> Sketch:
    """Notices pinned edge to edge. The last four have no photograph yet."""
    s = Sketch()
    for row, column in np.ndindex(rows, columns):
        luck = float(grain(column, row))
        x, y = column * 12 - columns * 6, (row - rows) * 15 + int(luck * 3)
        fresh = row == rows - 1 and column >= columns - 4
        s.panel(x, y, 11, 14, "#ffffff" if fresh else mix("#e0d8c0", "#b09c6c", luck))
        s.rect(x + 2, y + 1, 7, 1, SOOT)
        s.rect(x + 2, y + 3, 7, 7, "#c8c8c8" if fresh else "#7c786c")
        s.shade(s.box(x + 2, y + 11, 7, 1) & (s.x % 3 > 0), 0.6)
        if not fresh:
            s.oval(x + 5, y + 5, 2, 2, tone("#54402c", 0.4 + luck))
            s.rect(x + 4, y + 5, 3, 3, "#d8c8b0")
            s.rect(x + 3, y + 9, 5, 1, SOOT)
    return s


@piece
def bars(w: int, bent: bool = False) -> Sketch:
    """The front of a cell. `bent` bars have been parted from the inside."""
    s = Sketch()
    for x in range(-w // 2, w // 2 + 1, 6):
        bow = np.sign(x + 0.5) * max(11 - abs(x) * 0.55, 0) * np.exp(-(((s.y + 28) / 15) ** 2)) if bent else 0
        rod = np.rint(s.x - x - bow)
        s.fill((rod >= 0) & (rod < 2) & (s.y >= -62) & (s.y < 0), mix("#b0bcc0", IRON, rod))
    for y in (-64, -54, -5):
        s.panel(-w // 2, y, w + 2, 3, "#7c888c")
    s.panel(w // 2 - 9, -34, 9, 10, "#7c888c")
    s.rect(w // 2 - 5, -31, 1, 4, TAR)
    s.fill(s.painted & (grain(s.x, s.y // 4) > 0.8), RUST, alpha=0.6)
    return s


@piece
def cot() -> Sketch:
    s = Sketch()
    for x in (-19, 18):
        s.line([(x, -10), (x, -34)], STEEL)
    s.block(-20, -7, 40, 4, 8, "#a8a490")
    s.shade(s.painted & (s.x % 4 == 0) & (s.y > -20), 0.25)
    s.ball(-13, -16, 5, 3, LINEN)
    return s.outlined()


@piece
def tagged(w: int, *rows: str) -> Sketch:
    """Steel shelves of belongings, each with a label on a string."""
    s = Sketch()
    s.shade(s.box(-w // 2, -len(rows) * 14, w, len(rows) * 14), 0.5)
    for index, row in enumerate(rows):
        y = -4 - index * 14
        s.panel(-w // 2, y, w, 3, "#84908c")
        lay(s, row, 0, y, 3)
        s.fill(s.box(4 - w // 2, y + 1, w - 8, 4) & ((s.x + index * 4) % 11 < 2), "#f0d888")
    for x in (-w // 2, w // 2 - 2):
        s.panel(x, -len(rows) * 14 - 2, 3, len(rows) * 14 + 2, "#84908c")
    return s.outlined(w // 2)


@piece
def gun_locker() -> Sketch:
    s = Sketch()
    s.block(-15, 0, 30, 52, 5, "#5c6c5c")
    s.panel(-12, -48, 24, 36, "#242c28", sunk=True)
    for x in (-8, 6):
        s.rect(x, -45, 1, 20, STEEL)
        s.poly([(x, -29), (x + 1, -29), (x + 2, -15), (x - 1, -15)], "#b07840")
    s.line([(-12, -33), (0, -29), (11, -33)], STEEL)
    s.panel(-2, -29, 5, 5, BRASS)
    return s.outlined(15)


@piece
def luggage(high: int) -> Sketch:
    s = Sketch()
    for level in range(high):
        w, x = 30 - level * 4, level % 2 * 3
        s.block(
            x - w // 2, -level * 9, w, 9, 6, ("#a87044", "#5c8ca0", "#c8b078", "#a8586c")[(level + high) % 4]
        )
        s.rect(x - 3, -level * 9 - 6, 6, 2, SOOT)
        s.rect(x + 4, -level * 9 - 5, 3, 4, "#f0d888")
    return s.outlined(15)


@piece
def loose_pages() -> tuple[list[Sketch], int]:
    """They circle in the air and never settle."""
    frames = [Sketch() for _ in SWING]
    for index, s in enumerate(frames):
        for page in range(7):
            turn = (index / len(SWING) + page * 0.37) * np.pi * 2
            x, y, tip = np.cos(turn) * (6 + page * 2), -8 - page * 7 + np.sin(turn) * 3, np.sin(turn) * 2
            s.poly(
                [(x - 3, y + tip), (x + 2, y - 2), (x + 4, y + 2 - tip), (x - 1, y + 4)],
                tone(LINEN, 1 + tip / 12),
            )
    return frames, 260


@piece
def patrol_car() -> tuple[list[Model], int]:
    frames = []
    for beacon in ("#68a8ff", "#3868c8"):
        m = vehicles.sedan("#44485c", "#44485c", 0.2)
        m.tint(m.within(42, 84, 0, 46, 8, 21) | (m.z > 31), "#f1eee4")
        for y in range(42, 46):
            m.text("SHERIFF", 63, y, 12, "#54401c")
        m.ellipsoid((60, 23, 36), (3.5, 5, 5), beacon, True)
        frames.append(vehicles.posed(m, 0))
    return frames, 700


@piece
def pegboard() -> Sketch:
    """The keys of every car that was ever towed in."""
    s = Sketch()
    s.panel(-24, -30, 48, 30, "#7c6444")
    for column, row in np.ndindex(8, 3):
        x, y = column * 5 - 19, row * 9 - 27
        s.rect(x, y, 3, 3, (BRASS, STEEL, "#c8d0d4")[(column + row * 2) % 3])
        s.rect(x + 1, y + 3, 1, 4, tone(BRASS, 1.2))
    return s
