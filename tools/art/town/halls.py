"""The big timber buildings: elevator, arena, curling rink, clubhouse, church and water tower."""

import numpy as np

from tools.art.kit import Model, boards, bricks, mix, noise, speckle
from tools.art.town.parts import IRON, LAMPLIGHT, NEON_RED, ROOF_SNOW, SNOW, STONE, TIMBER, TRIM, Building


def elevator() -> Building:
    """The Pool elevator with its annex, driveway shed and the agent's office."""
    b = Building(124, 34, 112, face=24)
    red = boards("#a83e2e", 2, gap=0.86)
    b.box(4, 42, 6, 25, 0, 42, boards("#8f3a2e", 2, gap=0.86))
    b.gable(4, 42, 6, 25, 42, 54, red)
    b.roof(2, 44, 5, 41, 56, "#4c4650", "y")
    for z in (10, 22, 34):
        b.panel(4, z, 38, 1, "#552a26", out=1)
    b.line((52, 18, 86), (24, 18, 56), "#8d929e", width=2)
    b.face = 27
    b.box(42, 86, 8, 28, 0, 66, red)
    b.gable(42, 86, 8, 28, 66, 84, red)
    b.roof(40, 88, 7, 65, 86, "#4c4650", "y")
    b.face = 30
    b.box(54, 74, 10, 31, 68, 93, red)
    b.gable(54, 74, 10, 31, 93, 101, red)
    b.roof(52, 76, 12, 92, 103, "#4c4650", "y")
    b.window(62, 83, LAMPLIGHT, 4, 6)
    b.face = 27
    b.text("POOL", 64, 27, 46, "#f6ecd2", scale=2, tall=True)
    b.text("MOOSE JAW", 64, 27, 37, "#f6ecd2")
    for x in (42, 85):
        b.panel(x, 0, 1, 66, TRIM)
    b.panel(51, 0, 26, 23, TRIM)
    b.panel(52, 0, 24, 22, boards("#5a2c26", 3, "x"))
    b.panel(62, 0, 4, 22, "#ffb255", glow=True)
    for x0, x1 in ((52, 61), (75, 66)):
        b.line((x0, 27, 1), (x1, 27, 21), TRIM)
    b.panel(61, 29, 7, 1, IRON, out=3)
    b.box(63, 66, 29, 31, 27, 29, "#fff0c0", glow=True)
    b.box(92, 120, 12, 28, 0, 21, boards("#b04a36"))
    b.roof(90, 122, 10, 21, 29, "#4c4650")
    b.window(96, 8, LAMPLIGHT, 7, 7)
    b.door(112, "#3c5a48", None)
    b.chimney(98, 17, 24, 36)
    return b


def _barrel(
    b: Building, box: tuple[int, int, int, int, int, int], ridge: str, colour: str, eaves: int
) -> None:
    """A ribbed vault. The snow has slid off below the height `eaves`."""
    vault = Model(*b.size)
    vault.arch(*box, boards(colour, 4, "x"), ridge)
    vault.snow(1, 1, colour=ROOF_SNOW)
    slid = vault.z < eaves + noise(vault.x / 7, vault.y / 7, 3) * 7
    vault.tint(slid, boards(colour, 4, "y" if ridge == "y" else "x", 0.65))
    along = vault.y if ridge == "y" else vault.x
    crown = vault.solid & ~np.roll(vault.solid, -2, axis=2)
    vault.tint(crown & (along % 8 == 0) & (noise(vault.x / 9, vault.y / 3) < 0.75), "#93a0ba")
    b.paste(vault, 0, 0)


def arena() -> Building:
    """A great barrel roof, a fanlight, pennants and a marquee."""
    b = Building(148, 46, 82, face=38)
    _barrel(b, (2, 146, 2, 41, 24, 62), "y", "#4c6490", 43)
    b.box(4, 144, 39, 42, 0, 59, None)
    b.arch(2, 146, 39, 41, 24, 62, "#2f5494")
    b.arch(6, 142, 39, 41, 24, 59, None)
    b.arch(6, 142, 38, 39, 24, 59, boards("#d6cdb4", 3, "x"))
    b.box(4, 144, 2, 39, 0, 25, bricks("#8c5242", size=(5, 2)))
    b.panel(4, 24, 140, 2, "#2f5494", out=1)
    fan = (np.hypot(b.x - 74, (b.z - 43) * 1.5) < 19) & (b.z >= 44) & (b.y == 38)
    b.fill(fan, "#7cb8f4", glow=True)
    b.tint(fan & (np.arctan2((b.z - 42) * 1.5, b.x - 74) % 0.5236 < 0.1), "#2f4470")
    for x in (34, 114):
        for side in (-1, 1):
            b.line((x - 7 * side, 38, 46), (x + 5 * side, 38, 31), "#7a4428", width=1)
            b.box(x + 7 * side - 2, x + 7 * side + 3, 38, 39, 30, 32, "#7a4428")
    for x in (4, 26, 46, 99, 119, 141):
        b.panel(x, 0, 3, 24, speckle(STONE), out=1)
    for x in (12, 33, 106, 127):
        b.window(x, 10, "#b8dcff" if x in (33, 106, 127) else None, 9, 7)
    for x in (60, 74, 88):
        b.door(x, "#2f5494", "#ffe0a0" if x == 74 else None, 10)
    b.box(51, 97, 38, 40, 28, 43, "#17203c")
    b.text("ARENA", 74, 39, 31, "#8fd8ff", glow=True, scale=2)
    b.box(46, 102, 39, 44, 20, 29, "#b8322e")
    b.box(48, 100, 43, 44, 21, 28, "#f4dc9c", glow=True)
    b.text("HOCKEY TUES", 74, 43, 22, "#3a2028")
    for x, z in ((30, 53), (74, 61), (118, 53)):
        b.line((x, 38, z), (x, 38, z + 19), IRON)
    for phase in range(3):
        flags = b.frame(320)
        for x, z, colour in ((30, 69, "#d23c34"), (74, 77, "#e8b83c"), (118, 69, "#d23c34")):
            run = flags.x - x
            ripple = np.abs(flags.z - z - np.sin(run * 0.7 - phase * 2.1) * run / 8) < 3 - run / 4
            flags.fill(ripple & (run > 0) & (flags.y == 38), colour)
    return b


def curling_club() -> Building:
    """A long tin shed, with a clubroom that wears a giant stone."""
    b = Building(124, 36, 58, face=27)
    b.box(44, 122, 2, 28, 0, 13, boards("#8fa0a8", 2, "x"))
    _barrel(b, (44, 122, 1, 30, 13, 26), "x", "#58947c", 20)
    for x in range(62, 118, 12):
        b.window(x, 5, "#d8ecff", 6, 4, "#56646c")
    for x in (70, 92, 112):
        b.cylinder(x, 14, 2.2, 24, 31, "#7d8492")
        b.cone(x, 14, 3.6, 31, 34, SNOW)
    b.face = 31
    b.block(2, 56, 8, 31, boards("#3f7d5c"), TRIM)
    b.door(29, "#a83228")
    for x in (7, 39):
        b.window(x, 7, LAMPLIGHT, 12, 9)
    b.watcher(43, 7, hat=True)
    b.sign("CURLING", 29, 19, "#ffe27a", "#1c3028", tall=True)
    b.ellipsoid((29, 24, 37), (16, 5, 8), speckle("#4c5064", 0.25))
    b.tint(b.within(10, 48, 10, 32, 36, 39), speckle("#c8cad4", 0.1))
    b.box(23, 36, 23, 26, 44, 46, "#c8302a")
    b.box(33, 36, 24, 25, 46, 53, "#e83c30", glow=True)
    b.box(20, 35, 24, 25, 51, 54, "#e83c30", glow=True)
    b.chimney(8, 12, 28, 39)
    return b


def clubhouse() -> Building:
    """A log lodge with a fieldstone chimney, a moose rack and a string of bulbs on the veranda."""
    b = Building(92, 36, 62, face=26)
    logs = boards("#94623a", 3, gap=0.6)
    b.box(8, 86, 4, 27, 0, 24, logs)
    b.roof(5, 90, 2, 24, 38, "#3f6048")
    for x in (14, 70):
        b.window(x, 8, "#ffa850", 10, 9, "#3f6048")
    b.watcher(74, 8)
    b.box(1, 10, 18, 28, 0, 28, bricks("#8c8c94", size=(4, 3)))
    b.box(3, 10, 19, 25, 28, 50, bricks("#8c8c94", size=(4, 3)))
    b.box(5, 8, 20, 23, 49, 50, "#18161c")
    b.face = 30
    b.box(29, 65, 16, 31, 0, 28, logs)
    b.gable(29, 65, 16, 31, 28, 48, boards("#7a4e30", 3, "x"))
    b.roof(25, 69, 14, 25, 52, "#3f6048", "y")
    b.door(47, "#7c2a24", "#ffa850", 10)
    b.sign("MEMBERS", 47, 19, "#ffd890", "#33221a")
    b.panel(46, 30, 3, 6, "#3c2a20", out=1)
    for side in (-1, 1):
        b.line((47 + side, 31, 35), (47 + 8 * side, 31, 36), TRIM, width=2)
        for reach in (4, 6, 8):
            b.line((47 + reach * side, 31, 36), (47 + reach * side, 31, 39), TRIM)
    for x0, x1 in ((11, 38), (57, 86)):
        b.box(x0, x1, 34, 35, 6, 7, SNOW)
        b.box(x0, x1, 34, 35, 5, 6, TIMBER)
        for x in range(x0, x1, 3):
            b.box(x, x + 1, 34, 35, 0, 5, TIMBER)
    for index, x in enumerate([*range(9, 29, 4), *range(67, 90, 4)]):
        z = 21 - index % 2
        b.box(x, x + 2, 29, 30, z, z + 2, ("#ff6a50", "#ffe070", "#80e890")[index % 3], glow=True)
    return b


def church() -> Building:
    """White clapboard and a needle spire."""
    b = Building(44, 34, 86, face=26)
    white = boards("#e4e2dc", 2, gap=0.88)
    b.box(3, 41, 2, 27, 0, 22, white)
    b.gable(3, 41, 2, 27, 22, 40, white)
    b.roof(0, 44, 1, 20, 43, "#5a4458", "y")
    for x in (7, 34):
        b.panel(x, 6, 3, 11, lambda u, v, w: mix("#e0683c", "#6a78e0", (u + w // 2) % 3 / 2), glow=True)
        b.panel(x + 1, 17, 1, 1, "#e8b050", glow=True)
    b.face = 31
    b.box(15, 30, 20, 32, 0, 50, white)
    b.box(14, 31, 19, 33, 49, 51, "#5a4458")
    b.gable(15, 30, 20, 32, 51, 78, bricks("#5a4458", size=(3, 2)), "hip")
    b.panel(19, 37, 7, 9, boards("#3a3648", 2, gap=1.9))
    b.cylinder(22, 27, 2.6, 31, 32, "#e8a050", glow=True, axis="y")
    b.door(22, "#7c2a24", None)
    b.box(22, 23, 26, 27, 74, 85, "#e0c070")
    b.box(20, 25, 26, 27, 81, 82, "#e0c070")
    return b


def water_tower() -> Building:
    """A riveted tank on four braced legs."""
    b = Building(44, 30, 92)
    for y in (6, 24):
        for side in (-1, 1):
            b.line((22 + 17 * side, y, 0), (22 + 12 * side, y, 50), "#596274", width=2)
            for z in (0, 17, 34):
                b.line((22 + (17 - z / 10) * side, y, z), (22 - (15 - z / 10) * side, y, z + 16), "#596274")
    b.cylinder(22, 15, 1.6, 0, 48, "#4a5060")
    tank = Model(44, 44, 44)
    tank.cylinder(22, 22, 19.4, 2, 23, speckle("#9fb6bc", 0.06, 4))
    tank.cylinder(22, 22, 21.4, 0, 2, "#596274")
    tank.cone(22, 22, 21, 23, 34, "#59707c")
    tank.tint(tank.z > 22, ROOF_SNOW)
    b.paste(Model(44, 30, 44).warped(tank, tank.x, (b.y - 15) * 2 + 22, tank.z), 0, 0, 48)
    b.text("MOOSE\nJAW", 22, 25, 55, "#5c1820")
    for milliseconds, colour in ((1400, NEON_RED), (1400, "#7a2428")):
        b.frame(milliseconds).box(21, 24, 15, 16, 83, 86, colour, glow=True)
    return b
