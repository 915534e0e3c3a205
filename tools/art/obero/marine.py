"""The gear of the lifeboat station and the lighthouse."""

import math

import numpy as np

from tools.art.kit import Model, Paint, grain, mix, noise
from tools.art.obero.decay import RUST, SOOT, TAR
from tools.art.obero.fishery import OILSKIN, hull
from tools.art.obero.fixtures import BRASS, IRON, LINEN, STEEL
from tools.art.obero.shore import DROWNED, WEED
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.trinkets import lay

ASH = "#c8a870"


@piece
def lifeboat() -> Model:
    """Chained to her cradle since the night she was not launched, and full of sea."""
    boat = hull(190, 30, 36, "#e0e0d8", 10)
    below = 36 + 8 * (boat.x / 190 - 0.35) ** 2 - boat.z
    outer = ~np.roll(boat.solid, -2, 1)
    boat.tint(outer & (below > 1.5) & (below < 7), "#3464a0")
    boat.tint(outer & (boat.z < 7), "#8c5038")
    boat.tint(outer & (abs(below - 8 - abs(np.sin(boat.x / 7)) * 5) < 0.7), "#a08450")
    boat.tint(outer & (below < noise(boat.x / 1.7, 0, 4, 2) ** 6 * 60 - 1), WEED)
    well = (boat.z == 32) & np.roll(boat.solid, (3), 1) & np.roll(boat.solid, -3, 1) & (boat.x > 3)
    boat.tint(well, lambda x, y, z: mix("#0c2c2c", "#246860", noise(x / 9, y / 1.5) > 0.62), True)
    for x in range(26, 150, 24):
        boat.box(x, x + 5, 2, 28, 33, 35, "#8c6c48")
        boat.line((x + 8, 6, 34), (x + 12, 0, 49), ASH, width=2)
    m = Model(190, 34, 58)
    for x in (30, 84, 132):
        m.box(x, x + 9, 2, 33, 0, 8, "#6c5438")
        m.box(x + 2, x + 7, 26, 33, 8, 15, "#6c5438")
    m.paste(boat, 0, 0, 6)
    for x in (58, 120):
        m.line((x, 2, 44), (x, 30, 44), IRON, width=2)
        m.line((x, 30, 44), (x - 5, 33, 0), IRON, width=2)
    m.box(74, 104, 29, 31, 29, 40, "#24406c")
    m.text("MERCY", 89, 30, 31, "#f0d888", tall=True)
    return m


@piece
def oars(count: int) -> Sketch:
    s = Sketch()
    for x in range(-count * 4, count * 4, 8):
        s.panel(x + 2, -70, 3, 70, ASH)
        s.panel(x, -74, 6, 22, ("#e0e0d8", "#3464a0")[x // 8 % 2])
    s.panel(-count * 4 - 3, -30, count * 8 + 4, 3, "#6c5438")
    return s.outlined()


@piece
def cork_jackets(count: int) -> Sketch:
    s = Sketch()
    s.panel(-count * 8, -24, count * 16, 3, "#6c5438")
    for x in range(-count * 8, count * 8, 16):
        s.line([(x + 4, -15), (x + 8, -23), (x + 12, -15)], LINEN)
        for column, row in np.ndindex(3, 2):
            s.panel(x + 2 + column * 4, -16 + row * 7, 4, 7, "#c89c60")
    return s


@piece
def bunks(cover: Paint) -> Sketch:
    s = Sketch()
    s.shade(s.box(-26, -50, 52, 48), 0.4)
    for y in (-5, -31):
        s.block(-26, y, 52, 4, 0, "#8c6c48")
        s.rect(-24, y - 13, 48, 9, LINEN)
        s.rect(-11, y - 14, 35, 11, cover)
        s.ball(-18, y - 11, 5, 3, "#f0ece0")
    for x in (-28, 25):
        s.panel(x, -52, 4, 52, "#8c6c48")
    return s.outlined(26)


@piece
def wireless(w: int) -> tuple[list[Sketch], int]:
    """A desk of sets, all tuned to the same call."""
    frames = [Sketch() for _ in range(4)]
    for index, s in enumerate(frames):
        for x in (-w // 2, w // 2 - 14):
            s.block(x, 0, 14, 16, 0, "#6c5438")
        s.block(-w // 2 - 2, -15, w + 4, 3, 12, "#8c6c48")
        for column, row in np.ndindex(w // 30, 2):
            x, y = column * 30 - w // 2, -27 - row * 18
            s.block(x, y, 29, 18, 3 * row, ("#6c7c74", "#54585c")[(column + row) % 2])
            if (column + row) % 2:
                s.rect(x + 3, y - 15, 15, 8, "#f0c070", True)
                s.line([(x + 10, y - 8), (x + 6 + (index + column) % 4 * 3, y - 14)], SOOT)
            else:
                screen = s.box(x + 3, y - 15, 16, 9)
                s.fill(screen, "#103c30", True)
                s.fill(screen & (abs(s.y - y + 11 - np.sin(s.x * 0.9 + index * 1.6) * 3) < 1), DROWNED, True)
            s.ball(x + 23, y - 11, 2.5, 2.5, "#38343c")
            s.fill(s.box(x + 3, y - 4, 22, 2) & (s.x % 4 < 2), STEEL)
        s.fill(s.painted & (s.y > -30) & (s.y < -30 + grain(s.x) ** 9 * 24), "#487880")
        lay(s, "ledger - mug - paper", 0, -18)
        s.outlined(w // 2)
    return frames, 260


@piece
def winch() -> Sketch:
    s = Sketch()
    s.block(-19, 0, 38, 10, 10, "#4c6c64")
    s.rect(-12, -30, 24, 15, mix(STEEL, IRON, (s.x % 3 == 0) * 0.6 + steps(abs(s.y + 25) / 20, 3)))
    for x in (-13, 13):
        s.ball(x, -23, 3, 12, RUST)
    s.line([(-16, -23), (-21, -23), (-21, -33), (-26, -33)], STEEL, 2)
    return s.outlined(19)


@piece
def alarm_bell() -> Sketch:
    s = Sketch()
    s.panel(-12, -58, 4, 58, "#8c7454")
    s.panel(-12, -58, 22, 4, "#8c7454")
    flare = (abs(s.x - 3) < 3 + ((s.y + 53) / 7) ** 2) & (s.y > -54) & (s.y < -39)
    s.fill(flare, mix(tone(BRASS, 1.2), tone(BRASS, 0.6), steps((s.x + 1) / 9, 3)))
    return s.outlined()


@piece
def lens(lit: bool) -> tuple[list[Sketch], int]:
    """The great lens on its clockwork. Once `lit`, the bull's-eye goes round like something looking."""
    frames = [Sketch() for _ in range(8 if lit else 1)]
    for index, s in enumerate(frames):
        s.drum(0, -8, 22, 16, "#3c6858")
        s.panel(-9, -16, 18, 12, SOOT, sunk=True)
        teeth = np.sin(np.arctan2(s.y + 10, s.x) * 6 + index * math.pi / 2)
        s.fill(s.reach(0, -10, 1, 1) < 4 + teeth, BRASS)
        s.drum(0, -25, 27, 3, BRASS)
        half = 29 * np.sqrt(np.clip(1 - (abs(s.y + 58) / 42) ** 2.6, 0.01, 1))
        glass = (abs(s.x) < half) & (s.y < -25) & (s.y > -98)
        turn = np.arcsin(np.clip(s.x / half, -1, 1)) / (math.pi / 2) + index / 8
        out = np.hypot(((turn + 0.5) % 1 - 0.5) * 40, s.y + 58)
        prism = np.where(abs(s.y + 58) < 18, out, s.y) % 4 < 2
        heat = steps(1.1 - s.reach(0, -58, 36, 46), 4)
        s.fill(
            glass,
            mix("#3c7c74", "#f8e098" if lit else "#b8dce0", np.clip(heat + prism * 0.3 - 0.1, 0, 1)),
            lit,
        )
        s.fill(glass & (out < 4), "#ffffff" if lit else "#1c3438", lit)
        s.fill(glass & ((abs(turn % 1 - 0.5) < 0.025) | (abs(s.y + 58) == 18)), tone(BRASS, 0.7))
        s.drum(0, -96, 9, 3, BRASS)
        s.outlined(22)
    return frames, 330 if lit else 0


@piece
def spiral(h: int) -> Sketch:
    """An iron stair that winds up out of the room."""
    s = Sketch()
    treads = [(step * math.tau / 16 + 0.6, -step * 3.4) for step in range(int(h / 3.4))]
    for front in (False, True):
        for turn, y in treads:
            if (math.sin(turn) > 0) == front:
                a, b = ((math.cos(t) * 40, y - 10 + math.sin(t) * 11) for t in (turn, turn + 0.55))
                s.poly([(0, y - 7), (a[0], a[1] + 4), (b[0], b[1] + 4), b, a], "#30241c")
                s.poly([(0, y - 10), a, b], tone("#b08c5c", 0.95 + math.sin(turn) * 0.25))
                s.line([a, (a[0], a[1] - 16)], IRON)
                s.line([(a[0], a[1] - 16), (b[0], b[1] - 19)], IRON, 2)
        if not front:
            s.drum(0, -8, 3, h + 10, "#54706c")
    s.shade(s.painted * steps((-s.y - h + 34) / 34, 5), 0.9)
    s.image[s.y < -h] = 0
    return s


@piece
def oil_tanks(count: int) -> Sketch:
    s = Sketch()
    s.block(-count * 13, 0, count * 26, 8, 6, "#6c5438")
    for x in range(13 - count * 13, count * 13, 26):
        s.drum(x, -12, 11, 34, "#b87848")
        s.shade(s.painted & (abs(s.x - x) < 12) & np.isin(s.y, (-18, -36)), 0.35)
        s.text("OIL", x, -30, SOOT)
        s.rect(x - 1, -14, 3, 5, OILSKIN)
        s.rect(x, -9, 1, 9, TAR)
    return s.outlined(count * 13)
