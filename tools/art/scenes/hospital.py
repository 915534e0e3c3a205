"""The night ward of Providence Hospital: asleep, or taking in the worst night it has had."""

from tools.art.kit import MapArt, Piece, bricks, mix
from tools.art.scenes import fittings, furniture, shell
from tools.art.scenes.extras import extra
from tools.art.scenes.furniture import CHROME, OAK
from tools.art.scenes.shell import Room, steps
from tools.art.scenes.sketch import Sketch, piece
from tools.art.scenes.stage import Set
from tools.art.scenes.trinkets import clutter, lay

ENAMEL, LINEN, GREEN = "#dfe0d2", "#eef0ea", "#7fae9c"


@piece
def bed() -> Sketch:
    s = Sketch()
    for x in range(-12, 13, 6):
        s.rect(x, -46, 1, 16, ENAMEL)
    s.line([(-15, -28), (-15, -45), (-12, -48), (12, -48), (15, -45), (15, -28)], ENAMEL, 2)
    s.block(-14, -6, 29, 6, 24, LINEN)
    s.ball(0, -33, 9, 3.5, "#ffffff")
    s.block(-15, -5, 31, 7, 14, "#7f94a8")
    s.rect(-15, -28, 31, 3, LINEN)
    s.line([(-15, 0), (-15, -17), (-12, -20), (12, -20), (15, -17), (15, 0)], ENAMEL, 2)
    s.panel(-4, -19, 8, 10, "#f1eee4")
    s.line([(-3, -13), (-1, -16), (1, -12), (2, -15)], "#b8352f")
    return s.outlined(15)


@piece
def gurney(blanket: str) -> Sketch:
    s = Sketch()
    for x in (-21, 20):
        s.panel(x, -16, 2, 13, CHROME)
        s.ball(x, -2, 2, 2, "#3d3f4c")
    s.rect(-21, -7, 42, 1, CHROME)
    s.block(-26, -14, 52, 5, 11, LINEN)
    s.ball(-18, -26, 5, 4, "#ffffff")
    s.poly([(-6, -29), (20, -29), (22, -10), (8, -6), (-4, -13)], blanket)
    return s.outlined(24)


@piece
def screen() -> Sketch:
    s = Sketch()
    for index, x in enumerate((-21, -7, 7)):
        y = index % 2 * -3
        s.put(fittings.curtain(14, 34, "#bcd8cc", False), x, y - 6)
        s.line([(x, y), (x, y - 41), (x + 14, y - 41), (x + 14, y)], ENAMEL)
    return s.outlined(20)


@piece
def drip_stand(fluid: str) -> Sketch:
    s = Sketch()
    s.line([(-5, 0), (0, -3), (5, 0), (0, -3), (0, -50), (6, -50)], CHROME)
    s.panel(4, -48, 5, 9, "#c8e4e8")
    s.rect(5, -44, 3, 4, fluid)
    s.line([(6, -39), (8, -28), (5, -20), (9, -16)], "#b8703c")
    return s


@piece
def shrine() -> Sketch:
    s = Sketch()
    s.fill(s.box(-10, -30, 21, 28) | (s.reach(0, -30, 10.5, 10) < 1), "#34487c")
    s.oval(0, -29, 5, 5, "#e0ae45")
    s.poly([(-3, -31), (3, -31), (6, -3), (-6, -3)], "#7fa8dc")
    s.poly([(-1, -25), (1, -25), (3, -3), (-3, -3)], "#f1eee4")
    s.oval(0, -28, 1.5, 2, "#e8c0a0")
    s.block(-13, 0, 27, 3, 2, ENAMEL)
    lay(s, "candle - - candle", 0, -3)
    return s.outlined()


@piece
def medicine_cabinet() -> Sketch:
    s = Sketch()
    s.block(-17, 0, 34, 58, 4, ENAMEL)
    s.panel(-14, -55, 28, 32, "#5a7a78", sunk=True)
    s.put(fittings.shelves(26, "vial jar vial vial", "towels vial jar", wood=ENAMEL), 0, -25)
    s.rect(-1, -17, 3, 9, "#c8302c")
    s.rect(-4, -14, 9, 3, "#c8302c")
    return s.outlined(17)


def _theatre_doors(s: Sketch, open_wide: bool) -> None:
    s.panel(212, 82, 64, 62, "#4a7464")
    if open_wide:
        s.fill(s.box(215, 85, 58, 59), mix("#b8dcd0", "#4f8a7c", steps(s.reach(244, 100, 36, 50), 5)), True)
        s.oval(244, 95, 11, 4, "#2a4444", True)
        s.oval(244, 98, 9, 1.5, "#ffffff", True)
        s.rect(228, 122, 32, 4, "#4a6a68", True)
        s.rect(242, 126, 4, 12, "#4a6a68", True)
        s.poly([(215, 85), (222, 88), (222, 152), (215, 144)], GREEN)
        s.poly([(272, 85), (265, 88), (265, 152), (272, 144)], GREEN)
        return
    for x in (215, 244):
        s.panel(x, 85, 29, 59, GREEN)
        s.ball(x + 14, 101, 7, 7, CHROME)
        s.oval(x + 14, 101, 5, 5, "#3a5a68", True)
        s.panel(x + 1, 134, 27, 9, CHROME)


def _calm(s: Sketch) -> None:
    for x in (300, 372):
        shell.moonlight(s, x, 182, 36)


def _chaotic(s: Sketch) -> None:
    _theatre_doors(s, True)
    for offset in (0, 9):
        s.line([(56, 150 + offset), (110, 186 + offset), (196, 186 + offset), (236 + offset, 150)], "#6a7468")
    shell.footprints(s, (60, 160), (220, 184), "#5a5a58")
    lay(s, "paper basin - shards vial - paper towels - paper", 230, 276, 6, 10)
    lay(s, "paper - paper", 170, 186, 6, 6)


def props() -> dict[str, Piece]:
    return {
        "sign": fittings.sign("+ PROVIDENCE HOSPITAL +", "#1d1826", "#bfe8ff", 2, True),
        "medicine_cabinet": medicine_cabinet(),
        "counter": furniture.counter(74, OAK, "#4a7464", "phone banker ledger bell flowers", CHROME, 3),
        "bed": bed(),
        "cabinet": furniture.cabinet(16, 18, ENAMEL, 2, "rose tumbler"),
        "drip_stand": drip_stand("#e0e8c8"),
        "bench": furniture.bench(76),
        "screen": screen(),
        "gurney": gurney("#7f94a8"),
        "chair": furniture.chair(OAK, "#4a7464"),
        "clutter": clutter("bucket"),
        "brooms": furniture.brooms(1),
        "standard_lamp": furniture.standard_lamp(),
        "sign2": fittings.sign("SURGERY", "#3a1416", "#ff5a48", 1, True),
        "gurney2": gurney("#a8443c"),
        "drip_stand2": drip_stand("#d8c070"),
        "extra": extra("nurse", "rush"),
        "extra2": extra("orderly", "rush", 1),
        "extra3": extra("town", "wait", 1),
        "extra4": extra("lady", "wait", 1),
        "chair2": furniture.chair(fallen=True),
        "pendant": fittings.pendant(26, "#dfe0d2", True),
        "shaft": fittings.shaft(150, 60, "#e0fff0"),
    }


def build() -> MapArt:
    place, room = Set("hospital"), Room()
    s = place.base
    room.roof(place, bricks("#9a5a44"))
    room.build(
        s,
        "#d4d8c0",
        shell.lino("#b0b8a4", "#9aa896", 26, 12),
        bricks(GREEN, "#b8d0c4", (8, 6)),
        "#4a7464",
        36,
    )
    s.hang(fittings.door("#4a7464", ENAMEL, "EXIT", "#5a72b0"), 52, 144)
    s.hang(fittings.sign("QUIET\nPLEASE", ink="#2c4a86"), 52, 81)
    s.hang(shrine(), 92, 114)
    s.hang(fittings.notices(40, 22), 138, 112)
    s.hang(fittings.clock(3, 40, CHROME), 138, 82)
    s.panel(183, 64, 3, 18, "#6e4226")
    s.panel(178, 68, 13, 3, "#6e4226")
    _theatre_doors(s, False)
    s.hang(fittings.sign("SURGERY", "#3a1416", "#8a4a44"), 244, 80)
    for x in (298, 376):
        shell.window(s, x, 70, 36, 44, ENAMEL)
    s.put(fittings.radiator(7), 356, 148)
    _calm(place.mood("calm"))
    _chaotic(place.mood("chaotic"))
    return place.art(props())
