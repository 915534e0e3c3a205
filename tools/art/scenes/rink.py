"""The rink: a sheet of hard ice, or a black pond under the same roof."""

import numpy as np

from tools.art.kit import MapArt, Mask, Piece, grain, mix, noise
from tools.art.scenes import fittings, furniture
from tools.art.scenes.shell import planks, steps
from tools.art.scenes.sketch import Sketch, piece
from tools.art.scenes.stage import Set
from tools.art.scenes.trinkets import lay

EDGE = 156
ADVERTS = (
    ("CO-OP", "#b8352f", 116),
    ("LUSK IMPLEMENTS", "#2f6a3c", 190),
    ("CHARLIE'S CAFE", "#b8352f", 288),
    ("WHEAT POOL", "#2c4a86", 378),
)


def _ice(s: Sketch) -> Mask:
    ice: Mask = s.y >= EDGE
    return ice


def _barn(s: Sketch) -> None:
    s.fill(True, planks("#8a6e50", 7, True, 300))
    s.shade(steps((100 - s.y) / 110, 6), 0.7)
    for row in range(5):
        y = 92 + row * 9
        s.rect(84, y, 600, 9, "#4a3a34")
        s.rect(84, y, 600, 4, planks(("#a8483a", "#4a6a9a")[row % 2], 4))
        for x in (84, 240, 420):
            s.block(x, y + 9, 16, 5, 4, "#8a7458")
    for x in range(-36, 660, 132):
        s.line([(x, 58), (x - 40, 18)], "#7a5a3a", 3)
        s.line([(x + 4, 58), (x + 44, 18)], "#7a5a3a", 3)
        s.panel(x, 14, 6, 124, "#8a6842")
    for x in range(-40, 660, 44):
        s.line([(x, 14), (x + 22, -12), (x + 44, 14)], "#5c4430", 2)
    s.panel(-40, 13, 720, 6, "#8a6842")
    s.hang(fittings.door("#4a6a9a", "#8a7458", "HOME"), 50, 140)
    s.hang(fittings.sign("EXIT", "#2a1618", "#ff5a48", 1, True), 50, 77)
    s.hang(fittings.picture("portrait", 26, 34), 162, 80)
    for x, colour, year in ((346, "#8a2a2c", "1945"), (390, "#2c4a86", "1947"), (422, "#8a2a2c", "1952")):
        s.poly([(x - 11, 20), (x + 11, 20), (x + 11, 56), (x, 65), (x - 11, 56)], colour)
        s.text(year, x, 26, "#f0dc9a")
        lay(s, "trophy", x, 50)
    s.fill(s.box(76, 116, 600, 20) & (((s.x + s.y) % 6 == 0) | ((s.x - s.y) % 6 == 0)), "#9aa4b0", alpha=0.3)
    for left, width in ((-40, 66), (74, 600)):
        s.rect(left, 136, width, 20, planks("#e4e0d4", 16, True, 300))
        s.panel(left, 133, width, 4, "#b8352f")
        s.rect(left, 152, width, 4, "#d0a844")
    s.rect(26, 140, 48, 16, planks("#3a3438", 4))
    for words, colour, x in ADVERTS:
        s.text(words, x, 141, colour, size=2)
    s.fill(s.box(76, 144, 600, 10) & (grain(s.x // 2, s.y) > 0.975), "#3a3640", alpha=0.6)


def _reflection(s: Sketch, barn: Sketch, mask: Mask, alpha: float, ripple: float) -> None:
    rows = np.clip(2 * EDGE - s.y - 1 + s.origin[1], 0, s.y.shape[0] - 1)
    sway = np.rint((noise(s.x / 30, s.y / 1.5) - 0.5) * ripple).astype(int)
    mirrored = barn.image[rows, np.clip(s.x + s.origin[0] + sway, 0, s.x.shape[1] - 1), :3]
    s.fill(mask * steps(1 - (s.y - EDGE) / 90, 4), mirrored.astype(np.float32), alpha=alpha)


def _markings(s: Sketch, alpha: float) -> None:
    across = (s.x - 224) / (1 + (s.y - EDGE) / 420)
    for middle, half, colour in (
        (-112, 3, "#3c66b8"),
        (64, 3, "#3c66b8"),
        (-24, 2, "#c8403a"),
        (172, 0.7, "#c8403a"),
    ):
        s.fill(_ice(s) & (abs(across - middle) < half), colour, alpha=alpha)
    ring = s.reach(196, 228, 62, 26)
    s.fill((abs(ring - 1) < 0.025) | (ring < 0.07), "#3c66b8", alpha=alpha)


@piece
def score_clock(lit: bool) -> Sketch:
    s = Sketch()
    for x in (-26, 26):
        s.rect(x, -62, 1, 30, "#2a2630")
    s.panel(-42, -36, 85, 36, "#2c4438")
    s.put(fittings.clock(12, 0, "#b8352f", 11), 0, -7)
    for x, side, goals in ((-28, "HOME", "3"), (28, "AWAY", "4")):
        s.text(side, x, -31, "#e8e4d0")
        s.panel(x - 8, -22, 17, 17, "#141418", sunk=True)
        s.text(goals, x, -19, "#ffb040" if lit else "#4a3a2a", lit, 3)
    return s.outlined()


@piece
def net() -> Sketch:
    s = Sketch()
    cage = [(-8, -36), (6, -33), (18, -14), (20, -2), (0, 0), (0, -24)]
    s.fill(
        s.shape([*cage[:4], (0, 0), (-8, -14)]) & (((s.x + s.y) % 3 == 0) | ((s.x - s.y) % 3 == 0)), "#f1eee4"
    )
    s.line(cage[:5], "#c8ccd4")
    s.line([(-8, -14), (-8, -36), (0, -24), (0, 0)], "#d0382f", 2)
    return s


@piece
def flooder() -> Sketch:
    """An oil drum of hot water on wheels, dragging a rag."""
    s = Sketch()
    s.rect(-30, -4, 20, 3, "#d8d4c4")
    s.line([(-20, -4), (-12, -14)], "#7d8494", 2)
    s.line([(10, -14), (26, -28), (30, -28)], "#7d8494", 2)
    s.put(furniture.barrel("#3c6a9a"), 0, -6)
    s.oval(1, -7, 7, 7, "#26242c")
    s.ball(1, -7, 4, 4, "#b8352f")
    return s.outlined(14)


@piece
def drip() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(8)]
    for index, s in enumerate(frames):
        if index < 3:
            s.rect(0, -110 + index * 42, 1, 4, "#8fb4d0", True)
        else:
            s.fill(
                abs(s.reach(0, 0, index * 4 - 9, index * 1.4 - 3) - 1) < 0.14,
                "#7fa8c0",
                True,
                1.25 - index / 7,
            )
    return frames, 170


def _frozen(s: Sketch) -> None:
    for index in range(26):
        x, y = grain(index) * 480, 180 + grain(index, 1) * 110
        arc = abs(s.reach(float(x), float(y), 40 + index * 2, 12 + index // 2) - 1) < 0.02
        s.fill(arc & _ice(s) & (noise(s.x / 40, s.y / 20, index) > 0.55), "#ffffff", alpha=0.55)
    lay(s, "puck - - puck", 380, 244, 9, 7)
    flood = s.reach(250, 226, 170, 40) + noise(s.x / 30, s.y / 4) * 0.3 < 1.1
    s.fill(flood, "#7fb0e0", alpha=0.22)
    s.fill(
        s.box(206, 176, 40, 96) & (noise(s.x / 9, s.y * 0.8) > 0.42 + abs(s.x - 226) / 36),
        "#fff4d8",
        alpha=0.7,
    )
    s.fill(_ice(s) & (grain(s.x, s.y, seed=2) > 0.9988) & (s.reach(226, 226, 220, 70) < 1), "#e8f4ff", True)


def _melted(s: Sketch, barn: Sketch) -> None:
    s.fill(_ice(s), mix("#1c3440", "#2f5560", steps(noise(s.x / 50, s.y / 4, 1, 2), 3)))
    _markings(s, 0.2)
    _reflection(s, barn, _ice(s), 0.42, 9)
    floe = noise(s.x / 40, s.y / 15, 8, 3) - 0.1 + 0.2 * (s.y < EDGE + 5)
    s.fill(_ice(s) & (np.roll(floe, 2, 0) > 0.58), "#4f7884")
    s.fill(_ice(s) & (floe > 0.58), mix("#8fb0b8", "#c4d8dc", steps((floe - 0.58) * 12, 2)))
    for x in (120, 330):
        glint = (noise(s.x / 7, s.y * 0.9, x) > 0.5 + abs(s.x - x) / 44) & s.box(x - 24, 172, 48, 100)
        s.fill(glint & (floe < 0.56), "#e0a050", True, 0.5)
    s.line([(60, 158), (70, 186), (44, 226), (60, 262), (120, 276), (170, 270)], "#8a3028", 2)
    lay(s, "puck - - - skates - - - bucket", 260, 280, 9, 7)


def props() -> dict[str, Piece]:
    return {
        "bench": furniture.bench(62, "#4a6a9a", "skates thermos toque"),
        "brooms": furniture.brooms(2),
        "score_clock": score_clock(True),
        "net": net(),
        "flooder": flooder(),
        "pendant": fittings.pendant(74, "#8a929c", True),
        "shaft": fittings.shaft(140, 56, "#ffecc4"),
        "pendant2": fittings.pendant(60, "#8a929c", True),
        "shaft2": fittings.shaft(140, 56, "#ffab52"),
        "score_clock2": score_clock(False),
        "trestle": furniture.trestle("NO SKATING"),
        "drip": drip(),
    }


def build() -> MapArt:
    place = Set("rink")
    s = place.base
    _barn(s)
    s.fill(_ice(s), mix("#b4cfe2", "#d0e4f0", steps(noise(s.x / 60, s.y / 9, 1, 3), 4)))
    _markings(s, 0.6)
    _reflection(s, s, _ice(s), 0.2, 2)
    s.put(score_clock(False), 286, 76)
    s.panel(194, 32, 30, 28, "#8a7458")
    s.rect(196, 34, 26, 24, "#26335e", True)
    s.rect(208, 34, 2, 24, "#8a7458")
    s.hang(fittings.sign("PENALTY"), 424, 112)
    lay(s, "skates", 424, 132)
    _frozen(place.mood("frozen"))
    _melted(place.mood("melted"), s)
    return place.art(props())
