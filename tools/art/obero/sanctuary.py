"""The chapel's furniture."""

import numpy as np

from tools.art.kit import Mask, Model, bricks, grain, mix, noise, speckle
from tools.art.obero.decay import SOOT, TAR
from tools.art.obero.fixtures import BONE, BRASS, IRON, LINEN, SWING, urn
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.trinkets import lay

PEW, STONE = "#7a5030", "#9a9a90"
GLASS = np.array(
    [(40, 84, 160), (36, 132, 140), (60, 110, 190), (30, 60, 120), (170, 56, 60), (200, 160, 70)]
)


def lancet(s: Sketch, x: int, y: int, half: int, h: int) -> Mask:
    """A pointed arch with the middle of its sill at (x, y)."""
    rise = np.maximum(y - h + half * 1.7 - s.y, 0)
    inside: Mask = (np.hypot(abs(s.x - x) + half, rise) < 2 * half) & (s.y < y)
    return inside


@piece
def stained_glass(half: int, h: int, anchor: bool = False) -> Sketch:
    s = Sketch()
    s.fill(lancet(s, 0, 3, half + 3, h + 7), bricks(STONE))
    pane, u, v = lancet(s, 0, 0, half, h), s.x + s.y, s.x - s.y
    s.fill(pane, GLASS[(grain(u // 7, v // 7) ** 1.8 * len(GLASS)).astype(int)], True)
    s.fill(pane & ((u % 7 == 0) | (v % 7 == 0)), "#141824")
    if anchor:
        flukes = (abs(s.reach(0, -22, 12, 12) - 1) < 0.14) & (s.y > -21)
        ring = abs(s.reach(0, -44, 3.5, 3.5) - 1) < 0.35
        shape = flukes | ring | s.box(-1, -41, 3, 31) | s.box(-7, -36, 15, 3)
        s.fill(np.roll(shape, (1, 1), (0, 1)), "#141824")
        s.fill(shape, "#f0d080", True)
    return s


@piece
def pew(w: int, drowned: int = 0) -> Sketch:
    """Seen from behind. `drowned` sets that many sou'westers on it, at the height of heads."""
    s = Sketch()
    s.block(-w // 2, -6, w, 3, 12, tone(PEW, 0.7))
    for index in range(drowned):
        x = index * 20 - drowned * 10 + 10
        s.ball(x, -19, 7, 8, "#3c4c48")
        s.ball(x, -27, 6, 3, "#a88c30")
        s.ball(x, -30, 3.5, 3, "#b89c38")
    s.block(-w // 2, -2, w, 14, 2, PEW)
    for x in range(3 - w // 2, w // 2 - 12, 14):
        s.panel(x, -13, 12, 8, tone(PEW, 0.72), sunk=True)
    for x in (-w // 2 - 2, w // 2 - 1):
        s.block(x, 0, 4, 18, 8, tone(PEW, 1.1))
    return s.outlined(w // 2)


@piece
def altar() -> Sketch:
    s = Sketch()
    s.block(-27, 0, 55, 19, 10, STONE)
    s.block(-28, -12, 57, 7, 10, LINEN)
    s.panel(-8, -29, 17, 27, "#3c5c84")
    s.fill(s.box(0, -16, 1, 10) | s.box(-3, -13, 7, 1), BRASS)
    s.fill(s.box(-28, -19, 57, 17) & (abs(s.x) > 12) & (s.y < -19 + grain(s.x) ** 4 * 22), "#3c5c34")
    s.outlined(28)
    lay(s, "ledger", 0, -22)
    return s


@piece
def votive_ship() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in SWING[::2]]
    for s, swing in zip(frames, SWING[::2], strict=True):
        s.line([(0, -44), (swing, -24)], IRON)
        s.poly([(swing - 14, -6), (swing + 16, -7), (swing + 10, 0), (swing - 11, 0)], "#6a3424")
        for x, top in ((-8, -20), (0, -26), (8, -21)):
            s.poly([(x + swing, top), (x + swing + 4, -9), (x + swing - 3, -9)], LINEN)
        s.outlined()
    return frames, 600


@piece
def memorial(heading: str, w: int, h: int) -> Sketch:
    """Names in columns. The last four are freshly cut."""
    s = Sketch()
    s.panel(-w // 2, -h, w, h, "#3c3c40")
    s.text(heading, 0, 3 - h, BRASS)
    names = (
        s.box(3 - w // 2, 11 - h, w - 6, h - 13)
        & (s.y % 3 == 0)
        & (grain(s.x // 2, s.y) > 0.2)
        & (abs(s.x) > 1)
    )
    s.fill(names, "#9a8858")
    s.fill(names & (s.x > 0) & (s.y > -15), "#ffffff")
    return s


@piece
def pedestal(top: str) -> Sketch:
    """A "font" brimming with sea water, or the "box" for the poor."""
    s = Sketch()
    s.block(-7, 0, 15, 3, 4, STONE)
    s.panel(-3, -17, 7, 13, STONE)
    if top == "font":
        s.drum(0, -17, 11, 6, STONE)
        s.oval(0, -23, 8, 3, "#1c4450")
        s.line([(3, -22), (6, -18), (5, -9)], "#3c6c3c", 2)
    else:
        s.block(-11, -15, 23, 11, 6, PEW)
        s.rect(-3, -30, 7, 1, SOOT)
        s.text("POOR", 0, -23, BRASS)
    return s.outlined(7)


@piece
def harmonium() -> Sketch:
    s = Sketch()
    for x in range(-16, 16, 4):
        s.panel(x, -58 + abs(x + 2), 4, 34, BRASS)
        s.rect(x + 1, -36, 2, 2, SOOT)
    s.block(-19, 0, 38, 26, 3, PEW)
    s.block(-20, -12, 40, 3, 6, PEW)
    s.rect(-17, -20, 34, 4, LINEN)
    s.fill(s.box(-17, -20, 34, 2) & np.isin(s.x % 12, (0, 2, 5, 7, 9)), SOOT)
    return s.outlined(19)


@piece
def bell() -> tuple[list[Sketch], int]:
    """It swings, and its clapper has been tied up in sacking."""
    frames = [Sketch() for _ in SWING]
    for s, swing in zip(frames, SWING, strict=True):
        for side in (-1, 1):
            s.line([(side * 36, -2), (side * 27, -60)], "#6a4c30", 5)
            s.line([(side * 24, -2), (side * 30, -34)], "#54402c", 3)
        u, v = s.x + (s.y + 56) * swing * 0.1, s.y + 56 - s.x * swing * 0.1
        half = np.interp(v, (3, 6, 12, 28, 37, 40), (3, 9, 12, 15, 21, 21))
        body = (abs(u) < half) & (v > 3) & (v < 41)
        s.ball(swing * -6, -13, 4, 5, "#b09a68")
        s.fill(body, mix("#d0aa58", "#4c3c20", steps(abs(u / half + 0.35), 4)))
        s.fill(body & (noise(u / 3, v / 10, 2, 2) > 0.6), "#4c9480", alpha=0.6)
        s.shade(body & ((abs(v - 12) < 0.6) | (abs(v - 34) < 0.6)), 0.45)
        s.block(-33, -53, 67, 7, 3, "#7a5a38")
        s.outlined(34)
    return frames, 260


@piece
def crow() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(3)]
    for index, s in enumerate(frames):
        look = -1 if index == 2 else 1
        s.poly([(-8, -1), (-2, -8), (3, -7), (2, -2)], "#22222e")
        s.oval(2, -9, 2, 2, "#2c2c3a")
        s.rect(1 + look * 4, -9, 3, 1, "#8a8478")
        s.rect(2 + look, -10, 1, 1, "#e8c860", True)
        s.rect(0, -2, 1, 2, "#8a8478")
    return frames, 1100


@piece
def tomb() -> Model:
    """Its lid has been pushed aside from within."""
    m = Model(62, 28, 22)
    m.box(3, 57, 5, 25, 0, 14, speckle(STONE, 0.14, 3))
    m.box(1, 59, 4, 27, 0, 3, STONE)
    m.box(6, 54, 8, 22, 11, 14, None)
    m.box(6, 54, 8, 22, 10, 11, TAR)
    skew = m.y + (m.x - 30) * 0.2
    m.fill((m.x > 12) & (skew > 2) & (skew < 19) & (m.z >= 14) & (m.z < 17), speckle("#b4b4a8", 0.1, 3))
    m.tint(
        (m.z == 16)
        & (m.x > 18)
        & (m.x < 54)
        & ((abs(skew - 10) < 1) | ((abs(m.x - 28) < 2) & (abs(skew - 10) < 6))),
        "#5c5c58",
    )
    m.fill(m.within(6, 13, 20, 26, 11, 15) & (m.x % 2 == 0) & ((m.z == 14) | (m.y == 25)), BONE)
    m.text("AT REST", 34, 24, 5, "#3c3c40")
    return m


@piece
def coffin(length: int) -> Model:
    m = Model(length, 18, 10)
    half = np.interp(m.x, (0, length * 0.28, length), (5, 9, 4))
    m.fill((abs(m.y - 8.5) < half) & (m.z < 9), speckle("#7a5434", 0.15, 3))
    m.tint(m.z == 6, "#34241c")
    m.tint((m.z == 8) & m.within(9, 17, 7, 11, 0, 9), BRASS)
    return m


@piece
def niche(rows: int) -> Sketch:
    s = Sketch()
    s.fill(lancet(s, 0, 0, 17, 52), bricks(STONE))
    hollow = lancet(s, 0, -3, 13, 44)
    s.fill(hollow, "#14141a")
    for row in range(rows):
        s.panel(-13, -5 - row * 12, 27, 2, STONE)
        for x in range(-8 + row // 2 * 4, 10, 8):
            s.put(urn(), x, -5 - row * 12)
    return s
