"""The town's ground: grass, roads, the hill, the shore and the wharf."""

import numpy as np

from tools.art.kit import Mask, blur, bricks, grain, mix, noise
from tools.art.obero import decay, grounds
from tools.art.obero.grounds import wavy
from tools.art.obero.plan import ROADS
from tools.art.scenes.shell import planks, steps
from tools.art.scenes.sketch import Sketch

SHORE = (
    *((920, 214), (760, 232), (690, 244), (650, 262), (620, 290), (500, 322), (440, 352)),
    *((398, 376), (392, 420), (420, 480), (440, 640), (920, 640)),
)


def road(s: Sketch, name: str, width: int) -> Mask:
    mask = s.shape(ROADS[name], width)
    for x, y in ROADS[name]:
        mask |= s.reach(x, y, width / 2, width / 2) < 1
    return mask


def paint(s: Sketch) -> None:
    grounds.turf(s, "#3c5040", "#6c7850")
    s.fill(steps(wavy(s, s.reach(384, 70, 112, 140) < 1, 8) * 2 - 0.6, 3), "#30281e", alpha=0.8)
    _hill(s)
    field = wavy(s, s.reach(566, 182, 72, 17) < 1) > 0.5
    s.fill(field, mix("#847c50", "#54482f", ((s.y + s.x // 9) % 5 < 2) | (grain(s.x, s.y // 2) > 0.8)))
    bay = wavy(s, s.shape(SHORE), 6)
    s.fill(bay > 0.16, bricks("#74787c", "#3c4044", (5, 3)))
    grounds.sea(s, bay > 0.5)
    s.fill((bay > 0.5) & (bay < 0.58), "#8ca4ac", alpha=0.6)
    spit = wavy(s, s.shape([(506, 424), (560, 428), (610, 424), (664, 426)], 15), 3)
    s.fill(spit > 0.3, "#8ca4ac", alpha=0.6)
    s.fill(spit > 0.45, bricks("#a09c8c", "#5c6060", (4, 2)))
    _streets(s)
    _wharf(s)


def _hill(s: Sketch) -> None:
    for rx, ry, lift in ((128, 76, 0.1), (104, 58, 0.14)):
        edge = s.reach(584, 80, rx, ry) + (noise(s.x / 16, s.y / 12, rx, 2) - 0.5) * 0.16
        scarp = np.roll(edge < 1, 8, 0) & (edge >= 1)
        s.shade(np.roll(scarp, 3, 0), 0.4)
        s.fill(scarp, mix("#44443f", "#84847c", steps(noise(s.x / 3, s.y / 7, 2, 2) * 2 - 0.5, 3)))
        s.fill(edge < 1, "#b4c08c", alpha=lift)


def _streets(s: Sketch) -> None:
    trail = (
        wavy(
            s,
            road(s, "short_cut", 11)
            | road(s, "chapel", 14)
            | np.any([road(s, name, 10) for name in ("trail", "widows", "junkyard")], axis=0),
            2,
        )
        > 0.5
    )
    s.fill(trail, mix("#a08c68", "#84704f", noise(s.x / 4, s.y / 2) > 0.55))
    lot = wavy(s, s.box(8, 262, 178, 76)) > 0.5
    s.fill(decay.blot(s, 104, 262, 92, 52) < 1, decay.SOOT, alpha=0.7)
    s.fill(lot, mix("#6c6864", "#8c8880", steps(grain(s.x, s.y), 2)))
    s.rect(218, 280, 228, 11, bricks("#9c9a94", size=(9, 11)))
    widths = {"highway": 40, "exit": 22, "main": 27, "school": 15, "long_way": 15, "wharf": 22}
    paved = np.any([road(s, name, width) for name, width in widths.items()], axis=0) | s.box(96, 130, 174, 52)
    edge = blur(paved, 2, 2)
    s.fill(edge + grain(s.x, s.y) * 0.2 > 0.3, "#8a8474")
    s.fill(edge > 0.55, mix("#484c58", "#5c606c", steps(noise(s.x / 18, s.y / 5, 7, 3) * 2 - 0.5, 3)))
    s.shade((edge > 0.55) & (abs(noise(s.x / 30, s.y / 20, 3, 3) - 0.5) < 0.012), 0.35)
    s.fill(s.shape(ROADS["highway"], 2) & ((s.x + s.y) % 22 < 12), "#d8b848")
    kerb = blur(road(s, "highway", 34), 2, 2) > 0.5
    s.fill(
        kerb & ~(np.roll(kerb, 1, 0) & np.roll(kerb, -1, 0)) & ~(road(s, "exit", 26) & (s.y < 390)), "#c8c8c0"
    )
    s.fill(s.box(220, 304, 226, 1) & (s.x % 16 < 7), "#b8b090")
    for x, y in ((262, 311), (410, 298), (60, 400), (226, 384), (566, 212), (122, 166)):
        decay.puddle(s, x, y, 13, 3, "#2c3c50")
    for step in range(6):
        s.fill(s.box(214 + step * 7, 168, 8, 7) & ~s.box(215 + step * 7, 169, 6, 5), "#f0ece0")


def _wharf(s: Sketch) -> None:
    decks = ((474, 300, 172, 70), (520, 370, 20, 44), (646, 304, 30, 46))
    for x, y, w, h in decks:
        s.shade(s.box(x, y + h, w + 3, 13), 0.6)
        for post in range(x + 1, x + w, 9):
            s.panel(post, y + h, 3, 9, "#54483c")
    for x, y, w, h in decks:
        s.panel(x, y + h - 1, w, 4, "#5c4c3c")
    for x, y, w, h in decks:
        s.rect(x, y, w, h, planks("#94846c", 4, w < h, 40))
    for x in range(548, 640, 13):
        s.fill(s.box(x, 365, 3, 3) & (s.x != x + 1), ("#d04038", "#e8e0d0", "#20202a")[x % 3])
    # The cannery lamp lies on the water in broken streaks.
    streak = (s.y % 3 == 0) & (abs(s.x - 556 + np.sin(s.y * 1.3) * 3) < 9 - (s.y - 382) / 5) & (s.y > 382)
    s.fill(streak, "#c08c48", True, 0.35)
