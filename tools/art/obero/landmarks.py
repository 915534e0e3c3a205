"""The junkyard, the widows' house and the lifeboat station, as the town map shows them."""

from tools.art.kit import boards, grain, mix
from tools.art.obero.buildings import SLATE, plot, roofed
from tools.art.obero.decay import RUST, corrugated
from tools.art.obero.salvage import COLD, PAINTS
from tools.art.scenes.sketch import tone
from tools.art.town.parts import IRON, LAMPLIGHT, TRIM, Building


def junkyard() -> Building:
    b = plot(68, 56, 60)
    b.box(0, 68, 0, 1, 0, 12, corrugated("#84908c"))
    for index in range(70):
        across, deep, kind = (float(grain(index, axis)) for axis in range(3))
        x, y, z = int(across * 28) + 1, int(deep * 14) + 6, int((1 - abs(across * 2 - 1)) * (1 - deep) * 18)
        b.box(x, x + 3 + index % 3, y, y + 2, 0, z + 2, tone(mix(PAINTS[index % 7], RUST, kind), 0.7))
    for level in range(7):
        x, z = 44 + level % 2 * 3, level % 4 * 5
        b.box(x, x + 18, 10 + level // 4 * 18, 18 + level // 4 * 18, z, z + 4, PAINTS[level])
        for wheel in (x + 3, x + 12):
            b.box(wheel, wheel + 3, 17 + level // 4 * 18, 19 + level // 4 * 18, z, z + 2, "#18161c")
    for index in range(5):
        x, y = 3 + index * 7, 30 + index % 2 * 6
        b.box(x, x + 5, y, y + 3, 0, 9, COLD if index == 3 else "#e0e0d4", glow=index == 3)
        b.box(x, x + 5, y + 2, y + 3, 6, 7, "#7c8484")
    b.line((36, 8, 0), (36, 8, 26), "#c8922c", width=3)
    b.line((36, 8, 22), (14, 8, 46), "#c8922c", width=2)
    b.line((14, 8, 46), (14, 8, 30), IRON)
    b.cylinder(14, 8, 4, 28, 30, RUST)
    for left in (0, 42):
        b.box(left, left + 26, 55, 56, 0, 11, corrugated("#94a09c"))
    for x in (0, 67):
        b.box(x, x + 1, 0, 56, 0, 11, "#6c7874")
    b.sign("JUNK", 54, 2, "#f0e0b0", "#8a3428")
    return b


def widows_house() -> Building:
    b = plot(52, 22, 76)
    roofed(b, 5, 47, 40, 52, boards("#a89cb4"), SLATE, "hip")
    b.box(15, 37, 6, 18, 46, 51, boards("#8c8ca0", 2, "y"))
    rail = b.within(15, 37, 6, 18, 51, 57) & ~b.within(16, 36, 7, 17, 0, 99)
    b.fill(rail & ((b.x % 3 == 0) | (b.z == 56)), TRIM)
    b.box(32, 34, 17, 18, 57, 60, LAMPLIGHT, glow=True)
    b.door(26, "#3c3448", None, 8)
    for x, z in ((10, 7), (36, 7), (10, 26), (23, 26), (36, 26)):
        b.window(x, z, LAMPLIGHT if z < 9 else "#98a8e0", 6, 9)
    b.watcher(25, 26)
    return b


def lifeboat_station() -> Building:
    b = plot(46, 20, 56)
    roofed(b, 4, 42, 30, 44, boards("#d8dcd4"), "#4c6ca0", "y")
    b.panel(13, 0, 20, 17, TRIM)
    b.panel(14, 0, 18, 16, boards("#3c64a8", 3, "x"))
    b.panel(22, 0, 2, 16, "#70e8c8", glow=True)
    b.sign("LIFEBOAT", 23, 19, "#f0e8d0", "#24406c")
    b.panel(22, 32, 3, 3, "#ffa040", glow=True, out=1)
    return b
