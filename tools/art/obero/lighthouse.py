"""The lighthouse, dark since the night its keeper slept."""

import numpy as np

from tools.art.kit import MapArt, Piece, bricks, mix, noise
from tools.art.obero import cutaway, decay, fishery, fixtures, grounds, marine, mourning, shore
from tools.art.obero import household as home
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import SOOT, TAR, WATER, tiles
from tools.art.obero.fixtures import BRASS, IRON, LINEN
from tools.art.obero.interior import Interior
from tools.art.obero.pharmacy import stock
from tools.art.obero.shore import WEED
from tools.art.obero.timber import boulder
from tools.art.scenes import fittings, furniture
from tools.art.scenes.shell import lino, planks, rug, steps
from tools.art.scenes.sketch import Sketch
from tools.art.scenes.trinkets import lay

WHITEWASH = bricks("#d0d0c4", size=(14, 7))
GREEN = "#3c6858"


def _rounded(s: Interior) -> None:
    """Shade the wall as the inside of a tower."""
    s.shade(s.wall * steps(abs(2 * s.x / s.room.width - 1) ** 2, 5), 0.45)


def keepers_room(s: Interior) -> None:
    s.shell(WHITEWASH, planks("#98744c"), planks(GREEN, 7, True), "#54402c")
    decay.damp(s, amount=0.3)
    s.window(100, -58, 22, 24, sea=True)
    s.text("I ONLY SLEPT\nAN HOUR", 52, -58, "#44403c")
    for index, (x, y) in enumerate(((142, -50), (160, -46), (178, -52), (150, -30), (170, -29), (214, -48))):
        s.hang(fittings.clock(3, index * 2, (BRASS, "#3a2a22")[index % 2], 6), x, y)
    rug(s, 64, 48, 112, 40, "#7c4c3c", "#d8c088")
    lay(s, "mug cup - mug - cup mug", 130, 40, 3, 5)


def oil_store(s: Interior) -> None:
    s.shell(bricks("#a08c78", size=(10, 5)), bricks("#7c7870", size=(22, 11)), TAR, IRON, 0)
    decay.damp(s, SOOT, 0.55)
    decay.pipe(s, [(22, -40), (22, -60), (176, -60)], "#b87848")
    s.hang(fittings.sign("NO FLAME"), 70, -46)
    decay.puddle(s, 70, 40, 56, 18, "#181420")
    slick = decay.blot(s, 70, 40, 56, 18)
    bands = s.reach(62, 38, 14, 5) + noise(s.x / 20, s.y / 8, 4) * 2
    sheen = mix("#6878d8", "#48c0a8", bands // 1 % 2)
    s.fill((slick < 0.8) & (bands % 1 < 0.4), sheen, alpha=0.3)


def light_stair(s: Interior) -> None:
    s.shell(WHITEWASH, lino("#b0aca0", "#4c5c58", 14, 10), bricks(GREEN, size=(14, 7)), IRON)
    decay.damp(s, "#14281c", 0.55)
    # The sea has been this far up.
    s.fill(s.wall & (s.y > -52 + np.sin(s.x / 9) * 1.5), "#2c6460", alpha=0.3)
    s.fill(s.wall & (abs(s.y + 52 - np.sin(s.x / 9) * 1.5) < noise(s.x / 2, 0) * 2), WEED)
    _rounded(s)
    s.window(14, -62, 12, 24, sea=True)
    decay.puddle(s, 72, 34, 40, 9)
    decay.prints(s, [(0, 66), (70, 56), (100, 28)], WATER)
    decay.prints(s, [(80, 60), (140, 36), (148, 4)], WATER)
    fishery.fish(s, 40, 96)
    s.put(fixtures.rope_coil(), 156, 104)


def lamp_room(s: Interior) -> None:
    s.shell(IRON, tiles("#64746c", 12, 8), planks(GREEN, 12, True), BRASS, 20)
    glass = s.wall & (s.y < -22) & (s.y > -100)
    shore.seascape(s, glass, -58, -300)
    for x, y, size in ((24, -44, 4), (62, -32, 6), (176, -38, 5), (226, -30, 6)):
        s.put(shore.ghost_boat(size), x, y)
    bend = np.arcsin((s.x - 124) / 130) * 110
    s.fill(glass & ((bend % 34 < 2) | (s.y == -76)), "#485450")
    decay.hands(s, (44, -66), (54, -62), (196, -50), (160, -84), colour="#a8d0d0")
    for radius in (44, 76):
        s.fill(s.floor & (abs(s.reach(124, 22, radius, radius * 0.5) - 1) < 1.2 / radius * 1.6), BRASS)
    rays = np.arctan2(s.y - 18, (s.x - 124) / 2) * 7 / np.pi % 1 < 0.45
    s.fill((s.floor & rays) * steps(1 - s.reach(124, 18, 150, 100), 4), "#fff0c0", alpha=0.3)


def reef(s: Sketch) -> None:
    shore.seascape(s, s.x == s.x, 60, 90)
    rock = grounds.wavy(s, (s.reach(330, 380, 380, 170) < 1) | (s.reach(550, 220, 170, 150) < 1), 8)
    s.fill((rock > 0.2) & (noise(s.x / 4, s.y / 2) > 0.45), "#a8c8d0", alpha=0.5)
    s.fill(rock > 0.5, mix("#34383c", "#5c6064", steps(noise(s.x / 20, s.y / 9, 5, 3) * 2 - 0.5, 3)))
    for index, x in enumerate(range(30, 410, 26)):
        s.put(boulder(11 + index * 5 % 9, "#6c7078", WEED), x, 246 - x // 14 + index % 3 * 4)
    for x, y, size in ((180, 96, 6), (260, 150, 12), (330, 84, 4), (60, 150, 9)):
        s.put(shore.ghost_boat(size), x, y)


def props() -> dict[str, Piece]:
    return {
        "surf": shore.surf(110),
        "surf2": shore.surf(90),
        "beam": shore.beam(420, 0.09),
        "ajar": cutaway.ajar("#3c6858"),
        "bed": home.bed(30, home.quilt("#34507c", "#d0c8b0", GREEN), IRON),
        "desk": fixtures.desk(60, "#8a5a34", "lantern ledger mug mug"),
        "stove": furniture.stove(30, True),
        "rocker": home.rocker("#8a5a34"),
        "chest": fixtures.chest(34, GREEN, "", BRASS, things="hat"),
        "table": furniture.table(36, "kettle tin tin", "#b89868"),
        "oil_tanks": marine.oil_tanks(4),
        "stock": stock(44, 4, "#6c5438", (BRASS, LINEN, "#a8c8d0"), True),
        "barrel": furniture.barrel("#b87848"),
        "boxes": fixtures.boxes("WICKS", high=1),
        "bulb": fixtures.bulb(16, "#ffd090"),
        "spiral": marine.spiral(98),
        "drip": decay.drip(70, "#b4d4e8"),
        "lens": marine.lens(False),
        "telescope": mourning.telescope(),
        "chest2": fixtures.chest(36, GREEN, "LAMP", BRASS, things="tin"),
        "lens2": marine.lens(True),
    }


def build() -> MapArt:
    return assemble(
        "lighthouse", (keepers_room, oil_store, light_stair, lamp_room), reef, WHITEWASH, GREEN, props()
    )
