"""The bar after hours: a beer parlour gone sour, or a lounge with a piano."""

import numpy as np

from tools.art.kit import MapArt, Piece, bricks, grain, mix
from tools.art.scenes import fittings, furniture, shell
from tools.art.scenes.extras import extra
from tools.art.scenes.furniture import WALNUT, round_table
from tools.art.scenes.shell import Room, planks, steps
from tools.art.scenes.sketch import Sketch, piece
from tools.art.scenes.stage import Set, lifted
from tools.art.scenes.trinkets import clutter, lay

BOTTLES = ("rye gin wine rye rye gin", "gin rye rye wine gin rye", "glass glass tumbler jar glass")


@piece
def back_bar() -> Sketch:
    s = Sketch()
    s.panel(-84, -78, 168, 78, "#5a321e")
    for x in (-54, 0, 54):
        arch = s.box(x - 23, -62, 47, 38) | (s.reach(x, -62, 23.5, 10) < 1)
        s.fill(arch, mix("#3c4a58", "#8098a0", steps((s.y + 72) / 50, 4)))
        s.fill(arch & ((s.x + s.y) % 31 < 4), "#c8dce0", alpha=0.3)
        s.put(fittings.shelves(46, *np.roll(BOTTLES, x // 54), wood="#c99a40"), x, -24)
    for x in (-83, -29, 25, 79):
        s.panel(x, -74, 5, 52, "#7a4828")
    s.block(-87, -75, 174, 4, 2, "#7a4828")
    return s.outlined()


@piece
def taps() -> Sketch:
    s = Sketch()
    s.panel(-9, -9, 19, 3, "#e0ae45")
    s.panel(-1, -7, 3, 7, "#e0ae45")
    for x, colour in ((-7, "#b8352f"), (0, "#f1eee4"), (7, "#1b1820")):
        s.rect(x, -15, 2, 6, colour)
    return s.outlined()


@piece
def pool_table() -> Sketch:
    s = Sketch()
    for x in (-36, 30):
        s.panel(x, -12, 6, 12, "#4a2a1c")
    s.block(-40, -9, 80, 7, 24, WALNUT)
    s.panel(-37, -38, 74, 19, "#2f8050", sunk=True)
    shell.stains(s, s.box(-36, -37, 72, 17), "#1f4a30", 0.5)
    for x in (-36, 0, 35):
        for y in (-38, -20):
            s.oval(x, y, 2, 1, "#120d10")
    for index, colour in enumerate(("#f1eee4", "#d83a30", "#e0ae45", "#d83a30", "#3c66a8", "#1b1820")):
        s.ball(index * 10 - 26, -34 + index * 7 % 11, 1.3, 1.3, colour)
    s.line([(-30, -23), (12, -33)], "#e3c088")
    return s.outlined(38)


@piece
def chandelier() -> Sketch:
    s = Sketch()
    s.rect(0, -34, 1, 30, "#a87a2c")
    for x in (-16, -8, 0, 8, 16):
        y = -9 - abs(x) // 5
        s.line([(0, -5), (x * 0.7, -2), (x, y + 3)], "#e0ae45")
        s.oval(x, y - 1, 1.5, 2.5, "#fff0c4", True)
        s.fill(s.box(x, y + 6, 1, 7) & (s.y % 2 == 0), "#ffe8c8", True)
    return s


def _seedy(s: Sketch) -> None:
    shell.stains(s, s.box(26, 60, 414, 50) & (abs(s.x - 300) > 90), "#2a2410", 0.5, 2)
    shell.stains(s, s.box(10, 152, 450, 170), "#1c140c", 0.45, 5)
    s.fill(s.box(20, 170, 430, 130) & (grain(s.x // 2, s.y) > 0.99), "#d8c08a")
    lay(s, "empty - shards - - cards - empty", 200, 268, 8, 9)
    lay(s, "bucket - empty", 104, 160)


def _classy(s: Sketch) -> None:
    shell.rug(s, 92, 192, 290, 76, "#7c2232", "#d8a850")


def props() -> dict[str, Piece]:
    return {
        "counter": furniture.counter(172, "#6a3a22", "#8a4c2a", "till - jar - - - - - glass glass - ashtray"),
        "taps": lifted(taps(), 26),
        "stool": furniture.stool("#7a2a2c"),
        "round_table": round_table("ashtray candle tumbler"),
        "chair": furniture.chair(),
        "neon": fittings.neon("BEER", "#ff3a52", 4, failing=2),
        "neon2": fittings.neon("NO CREDIT", "#6ae06a", 1),
        "pool_table": pool_table(),
        "extra": extra("tough", "stand", 1),
        "crate": furniture.crate(high=3),
        "crate2": furniture.crate("COLA", "#d8a838"),
        "microphone": lifted(furniture.microphone(), 19),
        "clutter": lifted(clutter("carnation"), 15),
        "round_table2": round_table("glass empty jar glass", "#8a3a34"),
        "extra2": extra("town", "slump", 1),
        "round_table3": round_table("stubby ashtray cards cash", "#8a3a34"),
        "extra3": extra("town", "drink", 3),
        "extra4": extra("town", "sit"),
        "chair2": furniture.chair(fallen=True),
        "extra5": extra("town", "perch", 4),
        "pendant": fittings.pendant(122, "#2f6a4a", True),
        "shaft": fittings.shaft(56, 22, "#e2f0a0"),
        "curtain": fittings.curtain(20, 78, "#a82a3c"),
        "sign": fittings.sign("COCKTAILS", "#241a28", "#ffd98a", 1, True),
        "piano": furniture.piano("candle flowers cocktail"),
        "extra6": extra("dinner", "perch"),
        "stool2": furniture.stool("#54301f"),
        "microphone2": furniture.microphone(),
        "extra7": extra("lady", "perch", 2),
        "clutter2": lifted(clutter("cocktail - flowers - - wine cocktail"), 26),
        "palm": furniture.palm(),
        "round_table4": round_table("cup candle cup rose", "#efe6d6", True),
        "extra8": extra("dinner", "drink", 0),
        "extra9": extra("lady", "sit", 1),
        "extra10": extra("lady", "sit", 2),
        "extra11": extra("lady", "sit", 3),
        "chandelier": chandelier(),
    }


def build() -> MapArt:
    place, room = Set("bar"), Room()
    s = place.base
    room.roof(place, bricks("#7a3c30"))
    room.build(
        s, shell.wallpaper("#8a5a48", "#b08458", 12), planks("#8a6240"), planks("#5e3820", 9, True), WALNUT
    )
    s.hang(fittings.door("#4a2c20", WALNUT, glass="#c9a868"), 58, 144)
    s.hang(fittings.sign("KNOCK\nTWICE"), 58, 81)
    s.hang(fittings.coats("#4d5a70", "#5d5148"), 92, 124)
    shell.window(s, 130, 94, 40, 20, WALNUT)
    s.hang(fittings.picture("team", 14, 18), 200, 104)
    s.hang(fittings.moose_head(), 414, 124)
    s.put(back_bar(), 300, 146)
    _seedy(place.mood("seedy"))
    _classy(place.mood("classy"))
    return place.art(props())
