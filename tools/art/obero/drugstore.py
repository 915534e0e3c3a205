"""The drugstore, which paid a dime a tooth and sold the town its tonic."""

from tools.art.kit import MapArt, Piece, bricks
from tools.art.obero import cutaway, decay, fixtures, grounds, pharmacy
from tools.art.obero import household as home
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import TAR, plaster, stripes, tiles
from tools.art.obero.fixtures import IRON, LINEN, boxes, cupboard
from tools.art.obero.interior import Interior
from tools.art.obero.pharmacy import MAHOGANY, SYRUPS, stock
from tools.art.obero.schoolroom import heap
from tools.art.scenes import fittings, furniture
from tools.art.scenes.shell import lino, planks
from tools.art.scenes.trinkets import lay

BROWN_GLASS = ("#a86428", "#3c64a8", "#84481c", "#4c8458")


def soda_fountain(s: Interior) -> None:
    s.shell(
        stripes("#e0d0b8", "#d8a0a4", 12), lino("#d8d0bc", "#487874", 16, 11), tiles("#88c0b4"), "#c8d0d4"
    )
    decay.damp(s, amount=0.3)
    s.hang(fixtures.mirror(64, 24, "#c8d0d4"), 104, -30)
    s.hang(fittings.sign("MALTS 20\nFLOATS 15\nTONIC FREE", "#28302c", LINEN), 36, -32)
    s.hang(fittings.sign("RX", "#24485c", LINEN), 222, -44)
    decay.tar(s, 200, 44, 14, 5)
    decay.smear(s, [(200, 44), (240, 30), (256, 4)], TAR, 8)
    lay(s, "shards - napkins", 176, 50, 4, 4)


def dispensary(s: Interior) -> None:
    s.shell(plaster("#a8b498"), tiles("#a8a490", 12, 8), planks(MAHOGANY, 9, True), MAHOGANY)
    decay.damp(s, "#14281c")
    s.hang(fittings.sign("TEETH BOUGHT\n10 CENTS EACH"), 132, -52)
    s.hang(pharmacy.tooth_jars(5), 132, -30)
    decay.drain(s, 150, 76)
    decay.smear(s, [(216, 120), (190, 92), (150, 76), (256, 76)], TAR, 7)
    decay.litter(s, "#efe8cc", 0.025)
    lay(s, "vial shards - paper", 80, 112, 4, 5)


def darkroom(s: Interior) -> None:
    s.shell(plaster("#74706c"), lino("#847c78", "#6c6460", 20, 13), "#54504c", "#3c3838")
    s.hang(pharmacy.photographs(7, 0), 34, -36)
    decay.puddle(s, 96, 34, 22, 6)
    for x, y in ((60, 70), (74, 96), (120, 84), (130, 60), (40, 106), (104, 108)):
        s.panel(x, y, 9, 7, LINEN)
        s.rect(x + 3, y + 2, 2, 4, TAR)


def store_cellar(s: Interior) -> None:
    s.shell(bricks("#84807c", "#44403c", (16, 9)), bricks("#7c7468", size=(22, 11)), TAR, IRON, 0)
    decay.damp(s, "#14281c", 0.6)
    decay.pipe(s, [(0, -58), (100, -58), (100, -34)], "#a06a44")
    decay.pipe(s, [(124, -40), (124, -62), (248, -62)], "#a06a44")
    hole = decay.blot(s, 176, -12, 15, 20)
    s.fill(s.wall & (hole < 1.2), "#b0a898")
    s.fill(s.wall & (hole < 1), TAR)
    s.fill(s.wall & (abs(hole - 0.9) < 0.12) & ((s.x + s.y) % 3 == 0), "#d8dcb8", True)
    for x, y, size in ((122, 36, 44), (172, 10, 22), (70, 70, 16)):
        decay.tar(s, x, y, size, size // 4)
    decay.smear(s, [(122, 36), (70, 70), (0, 68)], TAR, 9)
    lay(s, "empty empty - empty shards", 150, 106, 3, 6)
    s.put(pharmacy.coal_chute(), 222, 4)
    decay.cobwebs(s)


def props() -> dict[str, Piece]:
    return {
        "ajar": cutaway.ajar("#a89878"),
        "neon": fittings.neon("SODAS", "#ff70a8", 2, failing=2),
        "fountain": pharmacy.fountain(184),
        "stool": furniture.stool("#d85870"),
        "slot_machine": home.slot_machine("TUNES", "#a85c38", "#78e0d0"),
        "stock": stock(64, 4, "#d8d0b8", (*SYRUPS, "#5c8cc8", "#d85040")),
        "booth": pharmacy.booth("#d05c70"),
        "show_globe": pharmacy.show_globe("#50e8a0"),
        "vent": fixtures.vent(),
        "drawers": pharmacy.drawers(8, 8, MAHOGANY),
        "counter": furniture.counter(76, MAHOGANY, "#d8d4c8", "vial vial jar - - - - - ledger"),
        "balance": pharmacy.balance(),
        "stock2": stock(34, 5, MAHOGANY, BROWN_GLASS, True),
        "cupboard": cupboard(32, 46, "#3c5448", "", ("vial jar vial", "vial vial gin")),
        "cask": fixtures.cask("#3c8458"),
        "stool2": furniture.stool("#4c6450"),
        "trays": pharmacy.trays(3),
        "enlarger": pharmacy.enlarger(),
        "chest": fixtures.chest(34, "#b89c6c", "PRINTS", "#b89c6c", 16, "paper photo"),
        "stock3": stock(36, 2, IRON, BROWN_GLASS, True),
        "bulb": fixtures.bulb(6, "#ff7828"),
        "heap": heap(20, 14, "#3c3a44"),
        "vat": pharmacy.vat(),
        "stock4": stock(52, 4, "#6c5840", BROWN_GLASS, True),
        "boxes": boxes("TONIC"),
        "boxes2": boxes("TONIC", high=1),
    }


def build() -> MapArt:
    rooms = (soda_fountain, dispensary, darkroom, store_cellar)
    return assemble("drugstore", rooms, grounds.street, tiles("#487874"), "#a89878", props())
