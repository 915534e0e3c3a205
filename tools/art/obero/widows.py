"""The boarding house where the widows waited, and where supper is still kept warm."""

from itertools import pairwise

from tools.art.kit import MapArt, Piece, boards, bricks, speckle
from tools.art.obero import cutaway, decay, fixtures, grounds, mourning, shore
from tools.art.obero import household as home
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import WATER, plaster, stripes
from tools.art.obero.fixtures import BRASS, LINEN, cupboard, painting
from tools.art.obero.interior import Interior
from tools.art.obero.mourning import CRAPE, blown, dress_form, railing
from tools.art.scenes import fittings, furniture
from tools.art.scenes.furniture import WALNUT
from tools.art.scenes.shell import planks, rug, steps, wallpaper
from tools.art.scenes.sketch import Sketch, tone
from tools.art.scenes.trinkets import clutter, lay

PANELS = planks("#54382c", 9, True)


def parlour(s: Interior) -> None:
    s.shell(wallpaper("#6c5878", "#a890a8"), planks("#8c6444"), PANELS, WALNUT)
    decay.damp(s, amount=0.3)
    for number in range(10):
        x = (70, 86, 102, 180, 196, 212, 228, 244, 78, 94)[number]
        s.hang(mourning.husband(number), x, -26 if number > 7 else -44)
    rug(s, 64, 44, 144, 50, "#4c3c64", "#c0a878")
    decay.prints(s, [(132, 104), (190, 74), (264, 68)], WATER)


def long_table(s: Interior) -> None:
    s.shell(stripes("#5c7c78", "#44605c", 10), planks("#7c5c40"), PANELS, WALNUT)
    decay.damp(s, "#14281c", 0.6)
    for x in (44, 190):
        s.window(x, -58, 26, 26, sea=True)
    s.hang(fittings.sign("HE WILL BE HOME\nFOR SUPPER", "#e0d8c0", "#44485c"), 130, -40)
    for x in range(46, 230, 30):
        decay.puddle(s, x, 44 + x % 7, 15, 5)
    decay.prints(s, [(0, 68), (60, 62), (76, 48)], WATER)
    decay.prints(s, [(0, 76), (150, 70), (196, 50)], WATER)


def sewing_room(s: Interior) -> None:
    s.shell(wallpaper("#b0a090", "#c8bca8", 10), planks("#9c7c58"), "#8c8078", "#c8c0b0")
    decay.damp(s)
    decay.peel(s, 196, -46, 12, 9)
    s.window(92, -58, 30, 26, sea=True)
    s.hang(fittings.shelves(40, "jar tin jar", "towels scarf"), 30, -30)
    cloth = [(26, 26), (14, 44), (52, 48), (18, 66), (64, 70), (36, 90), (104, 98)]
    for index, (start, end) in enumerate(pairwise(cloth)):
        fold = [
            (start[0], start[1] - 6),
            (end[0], end[1] - 6),
            (end[0] + 12, end[1] + 5),
            (start[0] + 12, start[1] + 5),
        ]
        s.poly(fold, tone(CRAPE, (1.25, 0.75)[index % 2]))
        s.fill(s.shape(fold[:2], 1) & (s.x % 3 == 0), LINEN)
    decay.litter(s, "#d8dce4", 0.02)


def sickroom(s: Interior) -> None:
    s.shell(plaster("#b8c4c0"), planks("#a09880"), planks("#8ca09c", 7, True), "#d0d4c8")
    decay.damp(s, "#1c3834", 0.5)
    s.window(120, -64, 36, 36, broken=True, sea=True)
    s.hang(painting("ship", 20, 14), 30, -52)
    decay.puddle(s, 84, 50, 34, 9)
    decay.prints(s, [(90, 56), (130, 76), (184, 76)], WATER)
    lay(s, "slippers - basin", 56, 60, 4, 3)


def widows_walk(s: Interior) -> None:
    for x, y, size in ((40, -48, 5), (84, -54, 3), (118, -36, 7), (204, -50, 4)):
        s.put(shore.ghost_boat(size), x, y)
    s.fill(s.floor, planks("#747470", 7))
    s.shade(s.floor * steps(1 - s.y / 10, 2), 0.3)
    # The boards are worn pale where they paced.
    s.fill(steps(1 - abs(s.reach(116, 44, 84, 20) - 1) * 4, 2), "#d8d8c8", alpha=0.3)
    s.put(railing(232), 0, 2)
    s.block(0, 102, 232, 4, 0, "#c8c8c0")
    s.panel(228, -20, 4, 120, "#c8c8c0")
    for x in range(22, 200, 34):
        s.put(clutter("lantern"), x, -19)


def garden(s: Sketch) -> None:
    """The clifftop, and the sea a long way below."""
    grounds.turf(s)
    cliff = grounds.wavy(s, s.shape([(-48, -48), (820, -48), (820, 330), (640, 300), (400, 90), (-48, 80)]))
    shore.seascape(s, cliff > 0.5, 74, 592)
    s.rect(424, 150, 248, 96, bricks("#4c5464", size=(8, 5)))
    for y in range(446, 540, 14):
        s.oval(188 + y % 5, y, 12, 4, "#7c807c")
    s.fill(s.box(-48, 452, 760, 14) & (s.x % 6 < 3) & (abs(s.x - 188) > 24), LINEN, alpha=0.6)


def props() -> dict[str, Piece]:
    return {
        "ajar": cutaway.ajar("#6c5048"),
        "hearth": mourning.hearth(),
        "piano": furniture.piano("photo rose photo"),
        "cabinet": furniture.cabinet(32, 18, WALNUT, 2, "paper candle"),
        "rocker": home.rocker(WALNUT),
        "sofa": furniture.sofa(2, "#54486c", True),
        "round_table": furniture.round_table("cup kettle cup", cloth=True),
        "laid_table": mourning.laid_table(7),
        "cupboard": cupboard(44, 56, WALNUT, "", ("plate plate", "cup wine cup")),
        "chair": furniture.chair(fallen=True),
        "candles": fixtures.candles(3, 24),
        "treadle": mourning.treadle(),
        "dress_form": dress_form(CRAPE),
        "dress_form2": dress_form("#e8e4dc"),
        "bolts": mourning.bolts(CRAPE, "#28242c", "#484058", CRAPE),
        "chest": fixtures.chest(36, "#a86c44", "", BRASS, things="flowers"),
        "blown": blown(60, 26, "#ffffff"),
        "bed": home.bed(36, speckle("#a8c0c4", 0.2, 5), "#d8d8d0"),
        "cupboard2": cupboard(28, 46, "#d0d4c8", "", ("vial jar vial", "vial gin")),
        "wheelchair": mourning.wheelchair(),
        "table": furniture.table(26, "tumbler vial", "#c8c8bc"),
        "drip": decay.drip(8, "#b4d4e8"),
        "blown2": blown(34, 11, "#9c8cb0"),
        "telescope": mourning.telescope(),
        "rocker2": home.rocker("#8c8478"),
        "chest2": fixtures.chest(34, "#7c8c94", "OIL", BRASS),
        "railing": railing(232, h=14),
    }


def build() -> MapArt:
    rooms = (parlour, long_table, sewing_room, sickroom, widows_walk)
    return assemble("widows", rooms, garden, boards("#a8acb0"), "#6c5048", props())
