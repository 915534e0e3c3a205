"""The deep woods, where everyone learns to keep looking up."""

import numpy as np
from pygame import Rect

from tools.art.kit import MapArt, Mask, Piece, grain, mix, noise
from tools.art.obero import decay, fixtures, grounds, outdoors, salvage, timber
from tools.art.obero.cutaway import assemble
from tools.art.obero.grounds import wavy
from tools.art.obero.interior import Interior
from tools.art.obero.plan import ROOMS
from tools.art.obero.schoolroom import heap
from tools.art.obero.site import MARGIN
from tools.art.obero.timber import BARK, boulder, signpost, stump, toadstools
from tools.art.scenes import fittings
from tools.art.scenes.shell import planks, steps
from tools.art.scenes.sketch import Sketch
from tools.art.scenes.trinkets import lay

_TRAILS = (
    (
        (100, 520),
        (100, 400),
        (124, 350),
        (130, 236),
        (134, 190),
        (230, 166),
        (360, 164),
        (490, 186),
        (580, 200),
    ),
    ((110, 380), (230, 376), (360, 386), (490, 368), (580, 330)),
)
_ROAD = ((590, -48), (584, 100), (580, 300), (600, 400), (680, 540))
_CREEK = ((170, -48), (150, 30), (104, 70), (110, 108), (50, 132), (14, 190), (-48, 214))
# What the trees must not hide, besides the floors: the oak, the camp, the falls.
_VISTAS = (Rect(270, 232, 180, 110), Rect(250, 40, 220, 70), Rect(80, 50, 70, 60), Rect(610, 150, 70, 44))


def woods(s: Sketch) -> None:
    grounds.turf(s, "#2c382c", "#546444")
    floors = [
        Rect(room.left, room.floor, room.width, room.depth).inflate(-24, -12) for room in ROOMS["forest"]
    ]
    glades = wavy(s, np.any([s.box(*rect) for rect in floors], axis=0), 10)
    s.fill(steps(glades * 2.4 - 1, 3), "#847450", alpha=0.55)
    s.fill((glades > 0.3) & (grain(s.x // 2, s.y) < 0.03), mix("#a87c40", "#40342a", grain(s.y) > 0.5))
    trails = wavy(s, np.any([s.shape(trail, 24) for trail in _TRAILS], axis=0)) > 0.5
    road = wavy(s, s.shape(_ROAD, 76)) > 0.5
    s.fill(trails | road, mix("#847050", "#a08c68", steps(noise(s.x / 12, s.y / 5, 2, 3) * 2 - 0.5, 2)))
    s.shade(s.shape(_ROAD, 44) & ~s.shape(_ROAD, 28) & (s.y % 3 > 0) & (s.y > 150), 0.22)
    s.fill(wavy(s, s.shape(_ROAD, 10), 2) > 0.62, "#546444", alpha=0.7)
    creek = wavy(s, s.shape(_CREEK, 30))
    grounds.pebbles(s, creek > 0.08)
    s.fill(creek > 0.5, mix("#1c3848", "#4c7c94", steps(noise(s.x / 9, s.y / 2.5, 6, 2) * 2.4 - 0.9, 3)))
    s.fill((creek > 0.5) & (noise(s.x / 4, s.y, 2) > 0.86), "#a8d0e0", True, 0.6)
    _bracken(s, (glades > 0.5) | trails | road | (creek > 0.6))


def _bracken(s: Sketch, clear: Mask) -> None:
    """Bracken grows between the firs, and where even a small fir would hide something."""
    for rect in _VISTAS:
        clear |= s.box(*rect)
    random = np.random.default_rng(5)
    for row, column in np.ndindex(29, 36):
        across, down, luck = (float(share) for share in random.random(3))
        x, y = int((column + across) * 21) - 20, int((row + down * 0.8) * 18) + 4
        top, left = y + MARGIN, x + MARGIN
        has_room = not clear[max(top - 32, 0) : top, left - 5 : left + 5].any()
        has_fir = has_room and luck < 0.7
        if not has_fir and not clear[top - 4 : top, left - 4 : left + 4].any():
            s.put(timber.bracken(column % 4), x, y)


def trailhead(s: Interior) -> None:
    decay.puddle(s, 110, 70, 18, 5)
    lay(s, "flashlight", 176, 34)
    s.fill(s.shape([(182, 31), (226, 16), (226, 44)]) * steps(1 - (s.x - 182) / 46, 4), "#fff0c0", True, 0.3)
    s.put(toadstools(), 38, 112)


def creek_bed(s: Interior) -> None:
    s.line([(56, -4), (112, 34)], "#40342a", 9)
    s.line([(56, -6), (112, 32)], planks(BARK, 3), 7)
    for x, y, w in ((80, -24, 16), (136, -16, 13), (22, 20, 11), (66, 56, 7), (150, 6, 8)):
        s.put(boulder(w), x, y)
    for x, y in ((164, 12), (30, 124), (78, 60), (200, 128)):
        s.put(toadstools(), x, y)
    decay.prints(s, [(134, 130), (150, 70), (176, 40)], "#2c241c")
    lay(s, "map - thermos", 204, 34)


def logging_camp(s: Interior) -> None:
    decay.scorch(s, 128, 26, 22, 8)
    s.put(heap(18, 7, timber.HEART), 206, 18)
    lay(s, "pot mug - plate", 160, 34, 3, 3)


def old_oak(s: Interior) -> None:
    s.fill(steps((1.1 - decay.blot(s, 130, 30, 104, 44)) * 4, 2), "#948c7c", alpha=0.6)
    for index in range(14):
        turn = index * np.pi / 7
        s.put(toadstools(), int(130 + np.cos(turn) * 108), int(46 + np.sin(turn) * 44), index % 2 == 0)
    lay(s, "flowers jar flowers", 84, 22, 3, 3)
    lay(s, "jar flowers", 176, 22, 3, 3)


def county_line(s: Interior) -> None:
    s.fill(s.box(50, 6, 84, 3) & (noise(s.x / 3, s.y) > 0.25), "#e8e4d0")
    decay.puddle(s, 110, 110, 20, 6)
    lay(s, "hat", 60, 170)
    # The only sunrise in Obero is on the far side of the line.


def props() -> dict[str, Piece]:
    return {
        "fir": timber.fir(96, 0),
        "fir2": timber.fir(118, 1),
        "fir3": timber.fir(118, 2),
        "fir4": timber.fir(118, 0),
        "fir5": timber.fir(56, 1),
        "fir6": timber.fir(40, 0),
        "fir7": timber.fir(96, 1),
        "fir8": timber.fir(76, 2),
        "fir9": timber.fir(96, 2),
        "fir10": timber.fir(56, 2),
        "fir11": timber.fir(40, 1),
        "fir12": timber.fir(56, 0),
        "fir13": timber.fir(76, 1),
        "fir14": timber.fir(40, 2),
        "fir15": timber.fir(76, 0),
        "signpost": signpost("OBERO WOODS\nBE OUT\nBY SUNSET", "#5c4430", "#e8d070"),
        "post_box": salvage.post_box("#6c8458", "SIGN IN"),
        "boulder": boulder(14),
        "stump": stump(),
        "shaft": fittings.shaft(150, 20, "#a8c4f0", -40, 0.13),
        "eyes": outdoors.eyes(990),
        "ripple": outdoors.ripple(436),
        "knapsack": timber.knapsack(),
        "bunkhouse": timber.bunkhouse(),
        "log_pile": timber.log_pile(3),
        "buzz_saw": timber.buzz_saw(),
        "campfire": timber.campfire(),
        "stump2": stump(True),
        "chest": fixtures.chest(32, "#a8502c", "SAWS"),
        "oak": timber.oak(),
        "candles": fixtures.candles(4),
        "barrier": timber.barrier(84),
        "signpost2": signpost("COUNTY LINE\nCOME AGAIN", "#3c7454", high=26),
        "signpost3": signpost("FIRE RD 9", "#c8a838", decay.SOOT),
        "warden_truck": timber.warden_truck(),
    }


def build() -> MapArt:
    return assemble(
        "forest",
        (trailhead, creek_bed, logging_camp, old_oak, county_line),
        woods,
        BARK,
        BARK,
        props(),
    )
