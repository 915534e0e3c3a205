"""Charlie's all-night café: full of talk, or just after the first punch."""

import numpy as np

from tools.art.kit import MapArt, Piece, bricks, mix, noise
from tools.art.scenes import fittings, furniture, shell
from tools.art.scenes.extras import extra
from tools.art.scenes.furniture import CHROME
from tools.art.scenes.shell import Room, steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.stage import Set, lifted
from tools.art.scenes.trinkets import clutter, lay

RED, MINT = "#b8352f", "#8fc4ac"


@piece
def jukebox(kicked: bool = False) -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(3)]
    for index, s in enumerate(frames):
        arch = np.hypot(s.x, np.minimum(s.y + 28, 0)) + 99 * (s.y >= 0)
        s.fill(arch < 15, "#7a4426")
        for band, colour in enumerate(np.roll(("#ff6a4a", "#ffc65a", "#ff8ab0"), index)):
            s.fill((arch < 13) & (arch > 9.5) & ((s.y + 42) // 7 % 3 == band) & (s.y < -3), str(colour), True)
        s.fill((arch < 8) & (s.y < -25), "#ffe9b8", True)
        s.oval(0, -28, 5, 1, "#1b1820")
        s.panel(-8, -23, 17, 4, "#f1eee4")
        s.fill(s.box(-7, -17, 15, 14), mix("#3a2418", CHROME, (abs(s.x) + s.y) % 4 == 0))
        if kicked:
            s.shade(s.painted, 0.8)
            s.poly(
                [(-7, -33), (-1, -30), (5, -35), (4, -27), (8, -21), (0, -24), (-6, -19), (-4, -26)],
                "#05060c",
            )
            s.line([(-8, -33), (-5, -26), (-7, -19)], "#c8dcff", 1, True)
            s.rect(index * 2 - 1, -28 + index, 1, 2, "#ffe08a", True)
        s.outlined(14)
    return frames, 700


@piece
def booth(things: str) -> Sketch:
    s = Sketch()
    for side in (-1, 1):
        s.block(side * 24 - 8, 0, 16, 9, 12, RED)
        s.block(side * 33 - 3, 0, 6, 26, 12, tone(RED, 0.85))
        s.panel(side * 37 - 1, -39, 3, 39, "#6e4226")
    s.panel(-2, -16, 4, 16, CHROME)
    s.block(-17, -14, 34, 2, 14, "#5f8c7c")
    s.outlined(36)
    lay(s, things, 0, -22, 1, 3)
    lay(s, "map", 2, -17)
    return s


@piece
def kitchen_wall() -> Sketch:
    """The hatch, the coffee urns and the pie case."""
    s = Sketch()
    s.panel(-26, -58, 52, 26, CHROME)
    s.fill(s.box(-23, -55, 46, 20), mix("#7a4a26", "#e0a458", steps((s.y + 55) / 20, 4)), True)
    for x in range(-17, 20, 11):
        s.rect(x, -55, 1, 5, "#2a2028")
        s.oval(x, -47, 3 + x % 2, 3 + x % 2, "#2a2028")
    s.block(-78, 0, 156, 26, 5, "#8a98a4")
    for x in range(-75, 70, 19):
        s.panel(x, -23, 17, 12, "#66747f", sunk=True)
    for x in (-66, -48):
        s.drum(x, -31, 7, 21, "#c8d0da")
        s.ball(x, -54, 4, 2, CHROME)
        s.rect(x, -46, 1, 10, "#5a3018")
        s.rect(x - 1, -35, 3, 2, "#1b1820")
    s.panel(36, -60, 38, 31, CHROME)
    s.rect(38, -58, 34, 27, "#4a6a68")
    s.put(fittings.shelves(34, "pie pie", "pie sandwich", wood=CHROME), 55, -30)
    lay(s, "cup cup plate bell", 0, -29)
    return s.outlined()


@piece
def lantern(drop: int) -> Sketch:
    s = Sketch()
    s.rect(0, -drop, 1, drop + 5, "#c9982f")
    globe = s.reach(0, -6, 7.4, 6.4)
    s.fill(globe < 1, mix("#ffb054", "#d8302a", steps(globe + (s.x % 3 == 0) * 0.25, 3)), True)
    for y in (-13, 0):
        s.rect(-2, y, 5, 1, "#e0ae45")
    return s


def _aggressive(s: Sketch) -> None:
    for turn in np.arange(0.3, 6.2, 0.8):
        spoke = np.array((np.cos(turn), np.sin(turn) * 0.8))
        s.line(
            [(156, 100), (156 + spoke[0] * 9 + 2, 100 + spoke[1] * 9), tuple(spoke * 19 + (156, 100))],
            "#c8dcff",
            1,
            True,
        )
    s.poly([(151, 97), (158, 94), (162, 101), (155, 105)], "#05060c")
    s.fill(s.reach(262, 266, 22, 6) + noise(s.x / 4, s.y / 2) * 0.7 < 1.2, "#3a2012", alpha=0.85)
    lay(s, "shards cup shards - plate shards - ketchup", 262, 272, 4, 10)
    lay(s, "shards - hat - shards napkins", 200, 186, 4, 6)
    lay(s, "record shards record", 214, 168, 3, 4)


def props() -> dict[str, Piece]:
    return {
        "neon": fittings.neon("CHARLIE'S CAFE", "#ff7a5a", 3),
        "booth": booth("cup cup cup cup"),
        "jukebox": jukebox(),
        "counter": furniture.counter(
            164, "#5f9c84", "#a85a4c", "till - napkins shakers - - - - - napkins ketchup - - -", CHROME
        ),
        "stool": furniture.stool(),
        "extra": extra("town", "perch", 1),
        "extra2": extra("town", "perch", 2),
        "extra3": extra("town", "perch", 3),
        "clutter": lifted(clutter("cup plate - - - - - - cup pie"), 26),
        "round_table": furniture.round_table("cup plate pop cup", "#e6dcc0"),
        "chair": furniture.chair(),
        "extra4": extra("town", "drink", 2),
        "extra5": extra("town", "sit", 3),
        "extra6": extra("cadet", "drink", 3),
        "extra7": extra("lady", "sit", 5),
        "extra8": extra("cadet", "drink", 4),
        "extra9": extra("lady", "sit", 7),
        "neon2": fittings.neon("OPEN", "#ff6a8a"),
        "lantern": lantern(26),
        "neon3": fittings.neon("CLOSED", "#ff3030", 1, failing=3),
        "chair2": furniture.chair(fallen=True),
        "round_table2": furniture.round_table("empty - shards", "#e6dcc0"),
        "round_table3": furniture.round_table("ashtray stubby", "#e6dcc0"),
        "extra10": extra("tough", "fists"),
        "extra11": extra("town", "fists", 3),
        "extra12": extra("tough", "back", 1),
        "extra13": extra("tough", "stand"),
        "jukebox2": jukebox(True),
        "pendant": fittings.pendant(44, RED, True),
        "shaft": fittings.shaft(150, 66, "#e4f0ff", 20),
    }


def build() -> MapArt:
    place, room = Set("charlies_place"), Room()
    s = place.base
    room.roof(place, bricks("#a08a5c"))
    room.build(s, "#d8cfa4", shell.lino("#bdb6a0", "#5c6a68"), bricks(MINT, "#6a9884", (8, 6)), "#3c5a50", 34)
    s.hang(fittings.door("#3c6a58", "#d8cfb8", "CAFE", "#5a72b0"), 56, 144)
    s.hang(fittings.clock(3, 10, RED, 6), 56, 78)
    shell.window(s, 98, 74, 84, 44, panes=2)
    s.hang(fittings.calendar(), 210, 98)
    s.hang(fittings.sign("COFFEE 10\nPIE 15", "#26302c", "#e8e4d0"), 266, 82)
    s.hang(fittings.sign("CHOP SUEY 65\nHOT BEEF 55", "#26302c", "#e8e4d0"), 324, 82)
    s.hang(fittings.sign("ROOMS\nUPSTAIRS", RED, "#f1eee4"), 380, 80)
    s.put(kitchen_wall(), 322, 146)
    s.hang(fittings.shelves(28, "tin tin jar tin", "jar cigarettes tin"), 420, 104)
    s.hang(fittings.phone_box(), 422, 134)
    _aggressive(place.mood("aggressive"))
    return place.art(props())
