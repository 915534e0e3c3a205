"""The brick buildings: hotel, café, hospital, city hall and a shop."""

import numpy as np

from tools.art.kit import boards, bricks, checks, grain, lettering, mix, rgb, speckle
from tools.art.town.parts import IRON, LAMPLIGHT, NEON_RED, SNOW, STONE, TIMBER, TRIM, WARD, Building


def hotel() -> Building:
    """Three storeys with a corner turret, a roof sign, and the beer parlour at street level."""
    b = Building(100, 28, 90, face=22)
    b.block(10, 92, 2, 60, bricks("#a4483a", size=(5, 2)))
    b.cylinder(84, 18, 8.4, 26, 66, bricks("#b0523f", size=(5, 2)))
    b.cylinder(84, 18, 9.4, 64, 66, STONE)
    b.cone(84, 18, 9.4, 66, 86, boards("#4c8f7c", 3, "x"))
    b.panel(10, 24, 68, 2, STONE, out=1)
    for storey, z in enumerate((30, 45)):
        for bay, x in enumerate(range(19, 72, 11)):
            lit = (storey, bay) in {(0, 1), (1, 0), (1, 3), (0, 4)}
            b.window(x, z, ("#ff9a6a" if bay == 3 else LAMPLIGHT) if lit else None, trim=STONE)
    b.panel(10, 3, 82, 20, boards("#2c4a40", 4, "x"))
    for x in (15, 65):
        b.window(x, 6, "#ffab4e", 22, 10, "#b8945a")
    for x in (20, 27, 33, 71, 82):
        b.watcher(x, 6, hat=x % 2 == 1)
    b.door(51, "#5c2a22", width=12)
    b.sign("BEER PARLOUR", 51, 18, "#ffd873", "#2a1520")
    b.chimney(22, 7, 57, 68)
    for x in range(31, 72, 8):
        b.line((x, 20, 58), (x, 20, 73), IRON)
    b.box(29, 73, 20, 21, 62, 76, "#2a1a2c")
    b.face = 26
    for z in (31, 46):
        b.window(82, z, LAMPLIGHT if z > 40 else None, trim=STONE)
    b.box(1, 10, 22, 24, 24, 59, "#221a2c")
    b.box(1, 10, 22, 24, 59, 60, SNOW)
    b.text("H\nO\nT\nE\nL", 5, 23, 27, "#7fd0ff", glow=True)
    for milliseconds, failing in ((2600, False), (420, True), (1500, False), (900, True)):
        neon = b.frame(milliseconds)
        neon.text("BEER", 51, 21, 64, "#ff8cc0", glow=True, scale=2)
        if failing:
            neon.tint(neon.x > 59, "#a03a6a", glow=True)
    return b


def cafe() -> Building:
    """Charlie's: one long bright window, a striped awning, and a neon cup on the roof."""
    b = Building(84, 28, 74, face=21)
    b.block(3, 81, 2, 30, boards("#e2d6ae", 3), "#3f8f7c")
    b.panel(3, 0, 78, 6, checks("#22242e", "#e8e4d8", 2))
    b.panel(6, 6, 55, 14, "#b9c4cc")
    b.panel(7, 7, 53, 12, "#ffe6a0", glow=True)
    b.panel(7, 7, 53, 2, "#d8523e", glow=True)
    for x in (13, 30, 36, 53):
        b.watcher(x, 7, hat=x in (13, 36))
    for x in (24, 42):
        b.panel(x, 7, 1, 12, "#8a8478")
    b.panel(19, 9, 3, 5, "#b7a890", glow=True)
    b.door(70, "#3f8f7c", "#ffe6a0")
    for step in range(4):
        stripes = mix("#d23c34", "#f4ecd8", np.arange(84) // 4 % 2)
        for x in range(4, 64):
            b.box(x, x + 1, 22 + step, 23 + step, 23 - step, 25 - step // 2, stripes[x])
    b.box(10, 74, 20, 23, 26, 39, "#1d2a36")
    b.box(14, 70, 20, 23, 39, 41, "#1d2a36")
    b.box(14, 70, 20, 22, 41, 42, SNOW)
    b.text("CHARLIE'S", 33, 22, 30, "#9dff8a", glow=True, tall=True)
    b.text("EAT", 62, 22, 30, NEON_RED, glow=True, tall=True)
    b.box(13, 71, 22, 23, 27, 28, "#ffd873", glow=True)
    b.cylinder(10, 8, 2.3, 28, 42, "#8d929e")
    bowl = (((b.x - 42) / 10.5) ** 2 + ((b.z - 58) / 13) ** 2 <= 1) & (b.z < 58) & (b.y == 20)
    inner = (((b.x - 42) / 9.3) ** 2 + ((b.z - 58) / 11.8) ** 2 <= 1) & (b.z < 57)
    b.fill((np.abs(np.hypot(b.x - 53, b.z - 52) - 3.2) < 0.7) & (b.y == 20), "#fff0c8", glow=True)
    b.fill(bowl, "#fff0c8", glow=True)
    b.fill(bowl & inner, "#8c2a2c")
    b.box(35, 50, 20, 21, 53, 54, "#ffd873", glow=True)
    b.box(30, 55, 20, 21, 44, 45, "#fff0c8", glow=True)
    for x in (36, 48):
        b.line((x, 20, 40), (x, 20, 43), IRON)
    for phase in range(3):
        steam = b.frame(450)
        for x in (37, 42, 47):
            curl = np.rint(x + 1.3 * np.sin(steam.z * 0.8 - phase * 2.1))
            steam.fill(
                (steam.x == curl) & steam.within(0, 84, 20, 21, 60, 70 - abs(x - 42) // 2), "#ff9c58", True
            )
    return b


def hospital() -> Building:
    """Buff brick wings round a taller block, a red cross, and the boiler-house stack."""
    b = Building(132, 32, 86, face=22)
    wall = bricks("#c8a878", size=(5, 2))
    b.cone(116, 4, 4.2, 0, 76, bricks("#9a5a44", size=(4, 2)), top=2.8)
    b.cylinder(116, 4, 1.8, 75, 76, "#18161c")
    for left in (2, 86):
        b.block(left, left + 44, 3, 50, wall, TRIM)
        for z in (6, 21, 36):
            b.panel(left, z - 3, 44, 1, TRIM)
            for x in range(left + 4, left + 40, 10):
                b.window(x, z, WARD if grain(x, z, seed=5) < 0.5 else None, 6)
    for x in (12, 30, 98):
        b.box(x, x + 7, 9, 13, 47, 53, boards("#7f8896", 2))
        b.box(x, x + 7, 9, 13, 53, 54, SNOW)
    b.face = 25
    b.block(44, 88, 4, 64, wall, TRIM)
    for x in (44, 85):
        b.panel(x, 3, 3, 58, bricks(TRIM, size=(6, 4)))
    for z in (34, 48):
        for x in (51, 63, 75):
            b.window(x, z, None if (x, z) == (51, 48) else WARD, 6, 9)
    b.watcher(78, 48)
    b.door(66, "#d8e0dc", WARD, 14)
    b.face = 29
    b.box(47, 85, 25, 31, 23, 25, SNOW)
    b.sign("HOSPITAL", 66, 18, "#f4fff8", "#1f4a48")
    for x in (49, 82):
        b.panel(x, 0, 2, 18, TRIM)
        b.panel(x - 1, 13, 4, 3, NEON_RED, glow=True, out=1)
    b.cylinder(66, 72, 9.4, 23, 26, "#2c2438", axis="y")
    b.box(64, 69, 25, 26, 65, 80, NEON_RED, glow=True)
    b.box(59, 74, 25, 26, 70, 75, NEON_RED, glow=True)
    return b


def city_hall() -> Building:
    """Tyndall stone and brick under a clock tower, stopped at two minutes past two."""
    b = Building(60, 26, 104, face=20)
    wall = bricks("#96584a", size=(5, 2))
    b.box(2, 58, 2, 21, 0, 38, wall)
    b.panel(2, 0, 56, 19, bricks(STONE, size=(8, 4)))
    b.roof(0, 60, 0, 38, 48, "#47756a", "hip")
    for x in (6, 14, 41, 49):
        b.window(x, 24, None, 4, 9, STONE)
        b.window(x, 6, LAMPLIGHT if x == 49 else None, 4, 9, STONE)
    b.face = 23
    b.box(21, 40, 10, 24, 0, 74, wall)
    for z in (20, 38, 53, 72):
        b.box(20, 41, 9, 25, z, z + 2, STONE)
    b.panel(21, 0, 19, 20, bricks(STONE, size=(8, 4)))
    b.panel(21, 55, 19, 17, speckle(STONE))
    b.door(30, TIMBER, None, 10)
    for z in (26, 43):
        b.window(28, z, None, trim=STONE)
    b.cylinder(30, 63, 7.4, 23, 24, IRON, axis="y")
    b.cylinder(30, 63, 6.4, 23, 24, "#ffefb8", glow=True, axis="y")
    b.line((30, 23, 63), (31, 23, 68), "#241c20")
    b.line((30, 23, 63), (33, 23, 65), "#241c20")
    b.ellipsoid((30, 17, 74), (8.6, 7, 13), boards("#56a08a", 3, "x"))
    b.tint((b.z > 82) & (b.x < 32), SNOW)
    b.line((30, 17, 86), (30, 17, 97), IRON)
    return b


def shop(name: str, colour: str, paint: str) -> Building:
    """A false-fronted store, shut for the night."""
    width = max(lettering(name).shape[1] + 12, 42)
    b = Building(width, 28, 44, face=23)
    b.box(3, width - 3, 2, 22, 0, 20, boards(rgb(colour) * 0.8))
    b.gable(1, width - 1, 0, 22, 20, 30, "#50485a")
    b.box(1, width - 1, 22, 24, 0, 31, boards(colour))
    b.box(8, width - 8, 22, 24, 31, 36, boards(colour))
    b.snow(2, 1)
    b.sign(name, width // 2, 21, TRIM, paint, glow=False)
    b.window(5, 5, None, width - 24, 11, paint)
    b.door(width - 9, paint, None)
    b.chimney(10, 7, 22, 33)
    return b
