"""The Dew Drop Inn, as it was on the night it burned, with the burning showing through."""

from tools.art.kit import MapArt, Piece, blur, boards, bricks, grain, speckle
from tools.art.obero import cutaway, decay, fixtures, grounds, scullery
from tools.art.obero import household as home
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import SOOT, TAR, plaster, stripes, tiles
from tools.art.obero.fixtures import BRASS, LINEN, cupboard, painting, sconce
from tools.art.obero.interior import Interior
from tools.art.scenes import fittings, furniture
from tools.art.scenes.furniture import OAK, WALNUT
from tools.art.scenes.shell import lino, planks, rug, wallpaper
from tools.art.scenes.trinkets import lay

PANELS = planks("#6a4228", 9, True)
RUNNER = "#8a2a2e"
BLUE_FIRE = "#58b4ff"


def _curtained(s: Interior, x: int, w: int, colour: str) -> None:
    s.window(x, -56, w, 28)
    s.put(fittings.curtain(10, 40, colour), x - 6, -20)
    s.put(fittings.curtain(10, 40, colour), x + w + 6, -20, True)
    s.panel(x - 8, -62, w + 16, 3, BRASS)


def lobby(s: Interior) -> None:
    s.shell(wallpaper("#5e7a62", "#a8b080"), lino("#c4bca0", "#3c4a44", 16, 11), PANELS, WALNUT)
    decay.damp(s, amount=0.3)
    decay.scorch(s, 256, -50, 40, 40)
    rug(s, 66, 54, 128, 44, RUNNER, "#d8a850")
    decay.prints(s, [(128, 108), (96, 70), (60, 30), (58, 2)])
    s.hang(home.key_rack(), 140, -28)
    s.hang(fittings.sign("OUT BY\n10 AM"), 194, -38)
    s.hang(painting("ship", 22, 16), 20, -32)
    for x in (94, 226):
        sconce(s, x)


def barroom(s: Interior) -> None:
    s.shell(stripes("#9a4c48", "#6c3438"), planks("#98724c"), PANELS, WALNUT)
    decay.damp(s)
    decay.scorch(s, 0, 90, 46, 34)
    s.hang(fixtures.mirror(44, 26), 72, -30)
    s.hang(fittings.shelves(38, "rye gin wine rye gin", "wine rye - rye gin"), 26, -30)
    s.hang(scullery.garment(LINEN, "KATE"), 116, -28)
    decay.puddle(s, 128, 62, 18, 7, TAR)
    decay.smear(s, [(128, 62), (170, 72), (224, 70)], TAR)
    lay(s, "shoe - empty shards", 108, 76, 4, 6)
    lay(s, "cards - cash", 76, 112, 6, 4)


def kitchen(s: Interior) -> None:
    s.shell(plaster("#b8b48c"), lino("#b8b49c", "#8a4838", 12, 9), tiles("#b4c8bc"), "#5a7468", 30)
    decay.damp(s)
    decay.scorch(s, 66, -50, 44, 30)
    s.window(112, -58, 28, 20)
    decay.pipe(s, [(126, -8), (152, -8), (152, -62), (224, -62)])
    s.hang(scullery.knives(5), 20, -52 + 14)
    decay.drain(s, 120, 62)
    decay.tar(s, 126, 22, 16, 6)
    decay.smear(s, [(126, 22), (116, 44), (120, 60)], TAR, 8)
    decay.litter(s, "#e8e4d0", 0.02)
    lay(s, "shards plate - tin - mouse", 76, 104, 5, 7)


def back_hall(s: Interior) -> None:
    s.shell(wallpaper("#8a7c58", "#5e5838", 10), lino("#a88454", "#927044", 24, 15), PANELS, WALNUT)
    decay.damp(s)
    decay.peel(s, 110, -44, 14, 10)
    decay.scorch(s, 164, -60, 56, 44)
    decay.smear(s, [(58, 114), (76, 70), (146, 44), (158, 18)], SOOT, 10)
    decay.crack(s, 130, 70, 44, 34)
    decay.litter(s, "#bdb29a", 0.02)
    decay.pipe(s, [(0, -62), (84, -62), (84, -30)])
    decay.leak(s, 84, -26, black=True)
    fixtures.stairs_up(s, 164, OAK, RUNNER)
    lay(s, "bucket", 186, 26)
    decay.hands(s, (126, -18), (116, -14), (104, -17), colour="#d8d0c0")
    s.hang(fittings.coats("#4d5a70", "#b89a3c"), 22, -14)
    s.hang(fittings.phone_box(), 56, -26)
    sconce(s, 128)
    decay.cobwebs(s)


def laundry(s: Interior) -> None:
    s.shell(
        bricks("#a8ac9c", size=(10, 5)), tiles("#8a908c", 20, 13), bricks("#5a7878", size=(10, 5)), "#55605c"
    )
    decay.damp(s, "#14281c")
    decay.pipe(s, [(0, -60), (30, -60), (64, -60), (96, -60), (96, -34)], "#a06a44")
    for x in (30, 64):
        decay.pipe(s, [(x, -60), (x, -26)], "#a06a44")
    decay.leak(s, 96, -30)
    s.window(116, -58, 28, 14, broken=True)
    decay.drain(s, 88, 66)
    decay.puddle(s, 62, 30, 30, 9)
    lay(s, "towels - bucket - scarf", 70, 110, 6, 4)
    s.line([(108, -29), (200, -29)], "#c8bea4")
    s.put(scullery.garment("#7c9cc4"), 117, -16)
    s.line([(150, 14), (200, 14)], "#c8bea4")


def office(s: Interior) -> None:
    s.shell(planks("#9a7448", 11, True), speckle("#5e6a44", 0.07), PANELS, WALNUT)
    decay.damp(s, amount=0.3)
    decay.scorch(s, 150, 118, 40, 26)
    s.hang(fittings.notices(36, 24), 32, -32)
    s.hang(painting("sitter"), 78, -30)
    s.hang(fittings.clock(2, 0, radius=6), 108, -46)
    rug(s, 36, 52, 88, 42, "#6a4030", "#c09858")
    lay(s, "paper - newspaper - paper paper", 84, 106, 3, 9)


def landing(s: Interior) -> None:
    s.shell(wallpaper("#7c6a78", "#b09890"), planks("#8a6240"), PANELS, WALNUT)
    decay.damp(s, amount=0.3)
    _curtained(s, 62, 28, "#7a2a34")
    rug(s, 62, 36, 84, 30, RUNNER, "#d8a850")
    fixtures.stairs_down(s, 28, 40, OAK, RUNNER)
    decay.prints(s, [(38, 30), (60, 28), (90, 48), (152, 48)])
    s.fill(s.box(22, 33, 11, 6) & (abs(s.x - 27) > 1), "#e8dcc0", alpha=0.8)
    s.hang(painting("girl", 16, 20), 26, -32)
    s.hang(fittings.sign("4-9 >", "#3a2a22", BRASS), 126, -42)
    s.put(fittings.radiator(7), 76, 3)
    s.put(home.doll(), 44, 10)


def upper_hall(s: Interior) -> None:
    s.shell(wallpaper("#6e7a68", "#a4a47c"), planks("#98724c"), PANELS, WALNUT)
    decay.damp(s)
    rug(s, 8, 32, 336, 36, RUNNER, "#d8a850")
    s.fill(
        s.wall & ((s.y == -13 + s.x // 40 % 2) | ((s.x % 7 == 0) & (abs(s.y + 13) < 3))), "#e07860", alpha=0.8
    )
    decay.peel(s, 226, -46, 13, 9)
    decay.scorch(s, 324, -20, 84, 76)
    decay.prints(s, [(0, 48), (120, 52), (260, 44), (316, 8)], "#c4c8d0")
    decay.hands(s, (284, -18), (272, -14), (278, -30), colour="#c4c8d0")
    for x, number in ((58, "4"), (202, "6"), (294, "9")):
        s.hang(fittings.sign(number, BRASS, SOOT), x, -40)
    s.hang(painting("sitter", 16, 20), 104, -32)
    sconce(s, 78)
    sconce(s, 138, lit=False)
    sconce(s, 256)
    lay(s, "boots - plate", 150, 10)
    decay.cobwebs(s)


def room_four(s: Interior) -> None:
    s.shell(wallpaper("#b09870", "#a05c50"), planks("#926a44"), stripes("#7c6848", "#5e4c38"), WALNUT)
    decay.damp(s, amount=0.28)
    _curtained(s, 116, 30, "#b0803c")
    rug(s, 76, 58, 104, 46, "#3c6468", "#d8b060")
    s.hang(painting("ship", 28, 15), 40, -38)
    s.put(fittings.radiator(8), 131, 3)
    lay(s, "slippers", 50, 58)
    s.hang(fittings.coats("#8a7450"), 166, -18)
    decay.prints(s, [(190, 112), (150, 70), (74, 40)])


def room_six(s: Interior) -> None:
    s.shell(stripes("#7c8c94", "#56646e"), planks("#74604a"), PANELS, "#5a4a3c")
    decay.damp(s, "#14281c", 0.55)
    decay.peel(s, 66, -50, 12, 8)
    _curtained(s, 92, 28, "#4c6460")
    s.hang(fixtures.mirror(22, 24), 26, -32)
    rug(s, 56, 62, 84, 38, "#5c5440", "#948464")
    decay.scorch(s, 172, 0, 52, 84)
    lay(s, "empty - boots - empty empty", 156, 116, 4, 7)
    decay.cobwebs(s)


def bathroom(s: Interior) -> None:
    s.shell(plaster("#9ab4a4"), lino("#bcc4b8", "#7c8c88", 8, 6), tiles("#c8d8d0"), "#4c7068", 34)
    decay.damp(s, "#14281c")
    decay.pipe(s, [(0, -62), (74, -62), (74, -14)], "#a06a44")
    s.window(94, -58, 20, 16)
    decay.hands(s, (96, -26), (110, -22), (120, -29))
    decay.tar(s, 100, 30, 26, 9)
    decay.drain(s, 70, 70)
    decay.smear(s, [(98, 32), (80, 52), (70, 68)], TAR, 7)
    lay(s, "towels - vial", 112, 102)
    s.put(furniture.table(14, "", OAK, 7, 5), 28, 20)
    lay(s, "books shoe", 122, 44)


def room_nine(s: Interior) -> None:
    s.shell(wallpaper("#e0b8b4", "#c0707c"), planks("#c49a64"), stripes("#d8ccb0", "#b8a888"), "#a89070")
    s.window(96, -56, 28, 28, broken=True)
    for x, y, subject in ((152, -30, "mother"), (172, -34, "house"), (190, -28, "grin")):
        s.hang(home.drawing(subject), x, y)
    # The one patch the fire went round, about big enough for two.
    clean = (s.reach(170, 22, 30, 15) < 1) | (s.reach(139, 21, 11, 9) < 1) | (s.reach(158, 36, 18, 10) < 1)
    clean = blur(clean, 2, 2) > 0.5
    spared = clean | (s.glow[..., 3] > 0) | s.box(145, -43, 15, 13)
    s.fill(~spared, "#2c2018", alpha=0.5)
    for x, y, rx, ry in ((40, -10, 100, 80), (120, 110, 100, 40), (164, 28, 84, 54), (170, -56, 80, 50)):
        decay.scorch(s, x, y, rx, ry, spared)
    s.fill(s.floor & ~clean & (grain(s.x // 2, s.y) > 0.99), "#a8a4a0")
    s.put(home.doll(), 160, 34)
    lay(s, "shoe", 184, 24)


def ground_floor_props() -> dict[str, Piece]:
    return {
        "ajar": cutaway.ajar("#86522e"),
        "counter": furniture.counter(100, "#74442a", "#96603a", "banker - ledger - bell - phone"),
        "long_clock": home.long_clock(),
        "palm": furniture.palm(),
        "sofa": furniture.sofa(1, "#9a6a2c"),
        "sofa2": furniture.sofa(1, "#3c6a6a"),
        "standard_lamp": furniture.standard_lamp(34),
        "chest": fixtures.chest(22, "#8a5a34", band=BRASS, h=9, things="hat"),
        "neon": fittings.neon("RUM", "#ff3a52", 1, failing=1),
        "counter2": furniture.counter(
            122, "#6a3a22", "#8a4c2a", "till glass rye glass glass ashtray glass empty"
        ),
        "stool": furniture.stool("#8a2a2c"),
        "slot_machine": home.slot_machine("SMOKE", "#5a7468", "#e0b468"),
        "round_table": furniture.round_table("glass stubby glass glass", OAK),
        "chair": furniture.chair(),
        "chair2": furniture.chair(fallen=True),
        "fridge": scullery.fridge(),
        "cooker": scullery.cooker(),
        "sink": scullery.sink(44, "plate pot"),
        "cupboard": cupboard(44, 54, "#7a9a88", "", ("plate cup", "tin jar tin jar mug")),
        "table": furniture.table(44, "tumbler sandwich cup", "#b89868"),
        "sacks": furniture.sacks(2),
        "bulb": fixtures.bulb(16, fixtures.SICK),
        "drip": decay.drip(31, TAR),
        "vent": fixtures.vent(),
        "table2": furniture.table(30, "rose newspaper", WALNUT),
        "brooms": furniture.brooms(2),
        "crate": furniture.crate("RUM", high=2),
        "crate2": furniture.crate("RUM"),
        "drip2": decay.drip(35, "#b4d4e8"),
        "washer": scullery.washer(False),
        "washer2": scullery.washer(True),
        "cupboard2": cupboard(32, 56, "#a8a488", "", ("towels towels",)),
        "sheet": scullery.sheet(True),
        "sheet2": scullery.sheet(False),
        "hamper": scullery.hamper("", LINEN),
        "desk": fixtures.desk(66, WALNUT, "banker typewriter ledger ashtray"),
        "cabinet": furniture.cabinet(22, 42, "#7a8478", 4, "radio"),
        "safe": home.safe(),
    }


def upper_floor_props() -> dict[str, Piece]:
    return {
        "ajar": cutaway.ajar("#86522e"),
        "standard_lamp": furniture.standard_lamp(36),
        "vent": fixtures.vent(),
        "embers": home.embers(26, 9, BLUE_FIRE),
        "table": furniture.table(30, "rose phone", WALNUT),
        "hamper": scullery.hamper("", LINEN),
        "bed": home.bed(50, home.quilt("#b8483c", "#e0cc9c", "#4c7490", "#c8923c"), BRASS),
        "cabinet": furniture.cabinet(18, 16, OAK, 2, "books"),
        "standard_lamp2": furniture.standard_lamp(30),
        "cupboard": cupboard(38, 56, "#84502c", "hat"),
        "chest": fixtures.chest(28, "#9a6438", band="#4a2c1c", h=8, things="newspaper"),
        "chair": furniture.chair(seat="#4d5a70"),
        "round_table": furniture.round_table("paper cup", OAK, radius=13),
        "embers2": home.embers(26, 8),
        "cabinet2": furniture.cabinet(36, 24, WALNUT, 3, "rye photo ashtray"),
        "television": home.television(),
        "bed2": home.bed(46, stripes("#c8c4b0", "#8890a0", 5), "#8a8478", burnt=True),
        "chest2": fixtures.chest(34, "#3c5468", "J.R."),
        "sink": scullery.sink(24),
        "mirror": fixtures.mirror(18, 20, LINEN),
        "toilet": scullery.toilet(),
        "bath": scullery.bath(),
        "drip": decay.drip(26, TAR),
        "bulb": fixtures.bulb(16, fixtures.SICK),
        "bed3": home.bed(48, speckle("#5c524c", 0.4, 3), "#8a7a6c", pillow="#7a726c"),
        "rocker": home.rocker("#9a8468"),
        "chair2": furniture.chair("#7a6a5c", "#44383a"),
        "chest3": fixtures.chest(32, "#a06c6c", "BETH"),
        "embers3": home.embers(28, 11, BLUE_FIRE),
        "embers4": home.embers(34, 11, BLUE_FIRE),
        "embers5": home.embers(16, 11, BLUE_FIRE),
    }


def ground_floor() -> MapArt:
    rooms = (lobby, barroom, kitchen, back_hall, laundry, office)
    return assemble(
        "inn_ground", rooms, grounds.burnt_lot, boards("#8a9488", 4, "y"), "#86522e", ground_floor_props()
    )


def upper_floor() -> MapArt:
    rooms = (landing, upper_hall, room_four, room_six, bathroom, room_nine)
    return assemble(
        "inn_upper", rooms, grounds.burnt_lot, bricks("#54505c", size=(8, 4)), "#86522e", upper_floor_props()
    )
