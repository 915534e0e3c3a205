"""The bay at low tide: the way out to the light, and to the last boat that came home."""

import numpy as np

from tools.art.kit import MapArt, Mask, Piece, bricks, grain, mix, noise
from tools.art.obero import decay, fishery, fixtures, grounds, outdoors, salvage, shore
from tools.art.obero.cutaway import assemble
from tools.art.obero.fixtures import IRON, LINEN
from tools.art.obero.grounds import wavy
from tools.art.obero.interior import Interior
from tools.art.obero.shore import DROWNED, WEED, piling
from tools.art.obero.timber import boulder, signpost
from tools.art.scenes.shell import planks, steps
from tools.art.scenes.sketch import Sketch
from tools.art.scenes.trinkets import clutter, lay

_SAND = ((-48, 296), (130, 300), (250, 316), (370, 296), (410, 240), (820, 190), (820, 544), (-48, 544))
_MOLE = ((36, 310), (36, 190), (16, 186), (16, 156), (240, 160), (240, 226), (106, 232), (106, 310))
GRANITE = "#8c9094"


def low_tide(s: Sketch) -> None:
    shore.seascape(s, s.x == s.x, 52, 610)
    land = wavy(s, s.shape(_SAND), 8)
    s.fill(land > 0.25, "#4c7078", alpha=0.4)
    ripples = np.sin(s.y * 1.1 + noise(s.x / 14, s.y / 9, 2) * 9) > 0.45
    s.fill(land > 0.5, mix("#8c846c", "#6c685c", ripples))
    s.fill(abs(land - 0.48) < 0.04, "#c8dce0", alpha=0.7)
    pools = noise(s.x / 46, s.y / 11, 11, 3) + np.minimum(s.x - 340, 0) / 300
    s.fill((land > 0.6) & (pools > 0.56), "#3c4848", alpha=0.5)
    s.fill((land > 0.6) & (pools > 0.6), mix("#30404c", "#7c949c", noise(s.x / 9, s.y, 4) > 0.72))
    grounds.pebbles(s, (land > 0.6) & (noise(s.x / 12, s.y / 6, 3, 2) * 90 + s.x < 220 + (s.y - 300) * 1.1))
    wrack = abs(s.y - 338 - noise(s.x / 40, 0, 6) * 26) < noise(s.x / 5, s.y / 2, 7) * 7 - 2
    s.fill(wrack & (s.x > 110), WEED)
    _rock(s)
    _mole(s)
    for x, y, size in ((60, 70, 4), (136, 84, 6), (392, 64, 3)):
        s.put(shore.ghost_boat(size), x, y)


def _raised(s: Sketch, top: Mask, high: int) -> Mask:
    """Foam round the foot of something that stands in the sea. Returns its face."""
    face: Mask = np.any([np.roll(top, step, 0) for step in range(high)], axis=0)
    s.fill((wavy(s, face, 3) > 0.2) & (s.y < 296) & (grain(s.x // 2, s.y) > 0.4), "#a8c8d0", alpha=0.5)
    return face & ~top


def _rock(s: Sketch) -> None:
    top = wavy(s, s.reach(300, 192, 98, 56) + noise(s.x / 18, s.y / 12) * 0.2 < 1.1) > 0.5
    s.fill(_raised(s, top, 20), mix("#24282c", "#5c6064", steps(noise(s.x / 4, s.y / 14, 2, 2) * 2 - 0.5, 3)))
    ledges = steps(noise(s.x / 30, s.y / 13, 5, 3) * 1.8 - 0.4, 4)
    s.fill(top, mix("#64686c", "#989894", ledges))
    s.shade(top & (ledges != np.roll(ledges, 2, 0)), 0.3)
    s.fill(top & (noise(s.x / 7, s.y / 4, 9, 2) > 0.7), "#8c9450", alpha=0.6)
    for x, y, w in (
        (232, 160, 18),
        (256, 150, 13),
        (356, 156, 20),
        (386, 180, 13),
        (374, 262, 11),
        (226, 262, 9),
    ):
        s.put(boulder(w, GRANITE, WEED), x, y)


def _mole(s: Sketch) -> None:
    top = s.shape(_MOLE)
    face = _raised(s, top, 16) & (s.y < 300) & (s.x < 222)
    s.fill(face, bricks("#383c44", "#181c20", (14, 6)))
    s.fill(face & (noise(s.x / 2, s.y / 9) > 0.5), WEED, alpha=0.7)
    top &= s.x + grain(s.y // 9) * 20 < 236
    s.fill(top, bricks("#84847c", "#64686c", (22, 7)))
    s.fill(top & (wavy(s, top, 2) < 0.72) & (s.x < 210), "#b0b4b0", alpha=0.6)
    s.fill(top & (noise(s.x / 14, s.y / 7, 4, 3) > 0.62), WEED, alpha=0.4)
    for y in range(296, 320, 6):
        s.block(36, y, 71, 3, 3, GRANITE)
    for index, y in enumerate(range(204, 304, 14)):
        s.put(boulder(9 + index % 3 * 2, "#6c7074", WEED), 26 - index % 2 * 5, y)
        if y > 250:
            s.put(boulder(8 + index % 3 * 2, "#6c7074", WEED), 116 + index % 2 * 5, y)


def shingle(s: Interior) -> None:
    s.put(fishery.net(56, 22), 250, 108)
    lay(s, "boots - boots boots - boots", 200, 16, 6, 4)
    s.line([(120, 96), (150, 104), (176, 100)], "#c0b498", 4)
    s.put(clutter("lantern"), 104, 106)


def breakwater(s: Interior) -> None:
    decay.puddle(s, 110, 46, 24, 6)
    decay.smear(s, [(150, 78), (120, 50), (70, 70), (70, 120)], decay.WATER, 9)
    for x in range(60, 200, 32):
        s.drum(x, 12, 3, 10, IRON)
        s.line([(x, 3), (x + 10, 8), (x + 22, 8), (x + 32, 3)], "#7c8088")
    s.put(fishery.life_ring(), 112, 20)


def tide_flats(s: Interior) -> None:
    for start in (60, 110, 150):
        decay.prints(s, [(start + 10, -20), (start - 20, 40), (0, 44 + start // 10)], "#2c3030")
    for x, y in ((120, 96), (236, 30), (70, 20)):
        fishery.fish(s, x, y)


def wreck_deck(s: Interior) -> None:
    along = (s.x - 8) / 260
    half = 40 * np.clip(np.minimum(np.minimum(0.1 + along * 9, 0.7 + along), (1 - along) * 3.2), 0, 1) ** 0.6
    across = s.y - 46 + (s.x - 130) * 0.08 + np.maximum(along - 0.6, 0) ** 2 * 90
    length = (along > 0) & (along < 1)
    deck = length & (abs(across) < half)
    flank = length & (across >= half) & (across < half + 16 + along * 18)
    s.shade(np.roll(flank, 5, 0), 0.5)
    s.fill(flank, mix("#3c6c7c", "#54342c", across - half > 15))
    s.shade(flank & ((across - half) % 5 < 1), 0.35)
    s.fill(flank & (noise(s.x / 3, s.y / 14, 2, 2) > 0.6), decay.RUST, alpha=0.6)
    inside = length & (across <= -half) & (across > -half - 18)
    s.fill(inside, mix("#6c7c7c", "#3c4448", (s.x + s.y // 5) % 12 < 3))
    s.fill(deck, planks("#9c907c", 6)(s.x, (s.y + s.x * 0.08).astype(int), 0 * s.x))
    s.fill(deck * steps(across / 50 + noise(s.x / 14, s.y / 6, 3, 3) - 0.55, 3), WEED, alpha=0.7)
    s.shade(deck * steps(1 - (across + half) / 12, 2), 0.4)
    rail = length & ((abs(across - half) < 2) | (abs(across + half + 18) < 2))
    s.fill(rail, "#c8c4b0")
    s.fill(flank & (across - half < noise(s.x / 1.6, 0, 3, 2) ** 4 * 60), WEED)
    # Her name is the turn of a story, so weed hangs over the board and leaves only flecks of paint.
    board = s.box(146, 85, 46, 10)
    s.fill(board, mix("#2c3438", LINEN, (abs(s.y - 90) < 3) & (noise(s.x / 1.2, s.y / 2, 5, 1) > 0.62)))
    fronds = s.box(143, 82, 52, 22) & (s.y - 82 < 5 + noise(s.x / 1.5, 0, 7, 2) * 17)
    s.fill(fronds, mix(WEED, "#1c2c20", noise(s.x / 1.2, s.y / 9, 4, 2) > 0.55))
    s.poly([(110, 82), (130, 80), (132, 114), (108, 114)], planks("#b09c78", 4))
    s.put(fixtures.rope_coil(), 222, 22)


def light_rock(s: Interior) -> None:
    for y in range(10, 46, 9):
        s.oval(100 - (y - 10) ** 2 / 24, y, 12, 3, "#b0aca0")


def props() -> dict[str, Piece]:
    return {
        "surf": shore.surf(90),
        "surf2": shore.surf(110),
        "surf3": shore.surf(60),
        "surf4": shore.surf(100),
        "surf5": shore.surf(50),
        "signpost": signpost("TIDE TURNS\nWITHOUT WARNING", "#d8d0b8", decay.SOOT),
        "dory": fishery.dory(72, "#b8a050"),
        "anchor": shore.anchor(),
        "boulder": boulder(12, GRANITE, WEED),
        "lamp_post": salvage.lamp_post(58, DROWNED),
        "chest": fixtures.chest(30, "#d8742c", "LINE", LINEN),
        "ripple": outdoors.ripple(518),
        "piling": piling(30),
        "piling2": piling(33),
        "piling3": piling(26),
        "piling4": piling(29),
        "piling5": piling(22),
        "piling6": piling(25),
        "piling7": piling(18),
        "ribs": shore.ribs(8),
        "pots": fishery.pots(2),
        "pots2": fishery.pots(1),
        "boulder2": boulder(15, GRANITE, WEED),
        "boulder3": boulder(9, GRANITE, WEED),
        "wheelhouse": shore.wheelhouse(),
        "hatch": shore.hatch(),
        "mast": shore.mast(),
        "tower": shore.tower(False),
        "cask": fixtures.cask(),
        "tower2": shore.tower(True),
        "beam": shore.beam(330, 0.1),
        "homecomer": shore.homecomer(),
    }


def build() -> MapArt:
    return assemble(
        "bay", (shingle, breakwater, tide_flats, wreck_deck, light_rock), low_tide, GRANITE, GRANITE, props()
    )
