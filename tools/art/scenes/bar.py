"""The bar after hours: a beer parlour gone sour, or a lounge with a piano."""

import numpy as np

from tools.art.kit import bricks, grain, mix
from tools.art.scenes import fittings, furniture, shell
from tools.art.scenes.extras import extra, seat
from tools.art.scenes.fittings import WARM
from tools.art.scenes.furniture import WALNUT, round_table
from tools.art.scenes.shell import Room, planks, steps
from tools.art.scenes.sketch import Sketch, piece
from tools.art.scenes.stage import Dressing, Set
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


def _seedy(d: Dressing) -> None:
    s = d.paint
    shell.stains(s, s.box(26, 60, 414, 50) & (abs(s.x - 300) > 90), "#2a2410", 0.5, 2)
    shell.stains(s, s.box(10, 152, 450, 170), "#1c140c", 0.45, 5)
    s.fill(s.box(20, 170, 430, 130) & (grain(s.x // 2, s.y) > 0.99), "#d8c08a")
    lay(s, "empty - shards - - cards - empty", 200, 268, 8, 9)
    lay(s, "bucket - empty", 104, 160)
    d.behind(fittings.neon("BEER", "#ff3a52", 4, failing=2), 150, 88)
    d.behind(fittings.neon("NO CREDIT", "#6ae06a", 1), 300, 64)
    d.stand(pool_table(), 396, 240)
    d.stand(extra("tough", "stand", 1), 440, 206, True)
    d.stand(furniture.crate(high=3), 416, 156)
    for x, y in ((139, 156), (163, 156), (137, 164), (161, 164)):
        d.stand(furniture.crate("COLA", "#d8a838"), x, y)
    d.stand(furniture.microphone(), 156, 165, lift=19)
    d.stand(clutter("carnation"), 140, 165, lift=15)
    d.stand(round_table("glass empty jar glass", "#8a3a34"), 300, 290)
    seat(d, extra("town", "slump", 1), 277, 290)
    d.stand(round_table("stubby ashtray cards cash", "#8a3a34"), 62, 282)
    seat(d, extra("town", "drink", 3), 36, 282)
    seat(d, extra("town", "sit"), 88, 282, True)
    d.stand(furniture.chair(fallen=True), 338, 284)
    d.stand(extra("town", "perch", 4), 356, 185)
    d.smoke(60, 258)
    d.smoke(432, 172)
    fittings.lamp(d, 396, 168, 122, "#e2f0a0", fall=56, flicker=0.25)
    d.light(150, 96, "#ff3050", 150, 1.1, flicker=0.2)
    d.light(300, 80, "#58d868", 110, 0.7)
    d.light(200, 220, "#e08a70", 150, 0.55)
    d.light(60, 258, "#ffb060", 70, 0.6)
    d.light(300, 262, "#c8d880", 70, 0.45)


def _classy(d: Dressing) -> None:
    shell.rug(d.paint, 92, 192, 290, 76, "#7c2232", "#d8a850")
    for x, mirror in ((112, False), (187, True)):
        d.behind(fittings.curtain(20, 78, "#a82a3c"), x, 142, mirror)
    d.behind(fittings.sign("COCKTAILS", "#241a28", "#ffd98a", 1, True), 300, 64)
    d.stand(furniture.piano("candle flowers cocktail"), 150, 162)
    d.stand(extra("dinner", "perch"), 150, 182)
    d.stand(furniture.stool("#54301f"), 150, 178)
    d.stand(furniture.microphone(), 192, 172)
    d.stand(extra("lady", "perch", 2), 356, 185)
    d.stand(clutter("cocktail - flowers - - wine cocktail"), 300, 170, lift=26)
    for x, y in ((96, 156), (438, 290)):
        d.stand(furniture.palm(), x, y)
    for number, (x, y) in enumerate(((408, 226), (58, 282), (330, 292))):
        d.stand(round_table("cup candle cup rose", "#efe6d6", True), x, y)
        seat(d, extra("dinner", "drink", number), x - 26, y)
        seat(d, extra("lady", "sit", number + 1), x + 26, y, True)
        d.light(x, y - 24, "#ffb060", 62, 0.8, flicker=0.25)
    for x in (150, 396):
        d.above(chandelier(), x, 76)
        d.light(x, 92, WARM, 110, 0.9)
    d.light(300, 110, WARM, 100, 0.6)
    d.light(220, 214, "#ffd09a", 170, 0.85)


def build() -> Set:
    place, room = Set("bar"), Room()
    s, base = place.base.paint, place.base
    room.roof(place, bricks("#7a3c30"))
    room.build(
        s, shell.wallpaper("#8a5a48", "#b08458", 12), planks("#8a6240"), planks("#5e3820", 9, True), WALNUT
    )
    s.hang(fittings.door("#4a2c20", WALNUT, glass="#c9a868"), 58, 144)
    s.hang(fittings.sign("KNOCK\nTWICE"), 58, 81)
    s.hang(fittings.coats("#4d5a70", "#5d5148"), 92, 124)
    shell.window(place, 130, 94, 40, 20, WALNUT)
    s.hang(fittings.picture("team", 14, 18), 200, 104)
    s.hang(fittings.moose_head(), 414, 124)
    s.put(back_bar(), 300, 146)
    base.stand(
        furniture.counter(172, "#6a3a22", "#8a4c2a", "till - jar - - - - - glass glass - ashtray"), 300, 170
    )
    base.stand(taps(), 282, 170, lift=26)
    for x in range(236, 380, 30):
        base.stand(furniture.stool("#7a2a2c"), x, 182)
    base.stand(round_table("ashtray candle tumbler"), 172, 298)
    for x, west in ((148, False), (196, True)):
        base.stand(furniture.chair(), x, 296, west)
    base.light(172, 276, "#ffb060", 70, 0.5, flicker=0.25)
    base.light(410, 104, WARM, 56, 0.4)
    base.light(300, 112, "#ffb066", 110, 0.6)
    base.light(58, 110, "#e8c080", 56, 0.5)
    place.block(
        (58, 160), [(172, 212), (108, 214), (140, 250)], [(250, 208), (300, 226), (226, 252), (338, 252)]
    )
    _seedy(place.mood("seedy"))
    _classy(place.mood("classy"))
    return place
