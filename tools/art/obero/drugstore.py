"""The drugstore, which paid a dime a tooth and sold the town its tonic."""

from tools.art.kit import bricks
from tools.art.obero import decay, fixtures, grounds, pharmacy
from tools.art.obero import household as home
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import TAR, plaster, stripes, tiles
from tools.art.obero.fixtures import IRON, LINEN, SICK, boxes, cupboard
from tools.art.obero.interior import Interior
from tools.art.obero.pharmacy import MAHOGANY, SYRUPS, stock
from tools.art.obero.schoolroom import heap
from tools.art.obero.site import Site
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
    s.behind(fittings.neon("SODAS", "#ff70a8", 2, failing=2), 172, -40)
    s.hang(fittings.sign("RX", "#24485c", LINEN), 222, -44)
    decay.tar(s, 200, 44, 14, 5)
    decay.smear(s, [(200, 44), (240, 30), (256, 4)], TAR, 8)
    lay(s, "shards - napkins", 176, 50, 4, 4)
    s.container("counter", "The fountain counter", pharmacy.fountain(184), 104, 24)
    for x in range(26, 190, 26):
        s.stand(furniture.stool("#d85870"), x, 35)
    s.stand(home.slot_machine("TUNES", "#a85c38", "#78e0d0"), 218, 10)
    rack = stock(64, 4, "#d8d0b8", (*SYRUPS, "#5c8cc8", "#d85040"))
    s.container("rack", "The sundries rack", rack, 318, 8)
    for x in (38, 110, 278, 346):
        s.stand(pharmacy.booth("#d05c70"), x, 117)
    s.behind(pharmacy.show_globe("#50e8a0"), 368, -66)
    s.light(172, -44, "#ff70a8", 100, 0.7, flicker=0.3)
    s.light(368, -40, "#50e8a0", 70, 0.6)
    s.light(90, 36, "#ffe0b8", 150, 0.9)
    s.light(280, 56, "#ffd0b0", 140, 0.8, flicker=0.15)


def dispensary(s: Interior) -> None:
    s.shell(plaster("#a8b498"), tiles("#a8a490", 12, 8), planks(MAHOGANY, 9, True), MAHOGANY)
    decay.damp(s, "#14281c")
    s.hang(fittings.sign("TEETH BOUGHT\n10 CENTS EACH"), 132, -52)
    s.hang(pharmacy.tooth_jars(5), 132, -30)
    s.behind(fixtures.vent(), 232, -56)
    decay.drain(s, 150, 76)
    decay.smear(s, [(216, 120), (190, 92), (150, 76), (256, 76)], TAR, 7)
    decay.litter(s, "#efe8cc", 0.025)
    lay(s, "vial shards - paper", 80, 112, 4, 5)
    s.container("drawers", "The druggist’s drawers", pharmacy.drawers(8, 8, MAHOGANY), 48, 6)
    s.stand(furniture.counter(76, MAHOGANY, "#d8d4c8", "vial vial jar - - - - - ledger"), 134, 30)
    s.site.place(pharmacy.balance(), *s.on_map(134, 6), depth="Above")
    s.stand(stock(34, 5, MAHOGANY, BROWN_GLASS, True), 194, 4)
    poisons = cupboard(32, 46, "#3c5448", "", ("vial jar vial", "vial vial gin"))
    s.container("poisons", "The poisons cabinet", poisons, 232, 8)
    s.stand(fixtures.cask("#3c8458"), 16, 118)
    s.stand(furniture.stool("#4c6450"), 42, 118)
    s.light(132, -36, "#78f0a8", 110, 0.8, flicker=0.2)
    s.light(70, 40, "#d8c890", 120, 0.5)


def darkroom(s: Interior) -> None:
    s.shell(plaster("#74706c"), lino("#847c78", "#6c6460", 20, 13), "#54504c", "#3c3838")
    s.hang(pharmacy.photographs(7, 0), 34, -36)
    decay.puddle(s, 96, 34, 22, 6)
    for x, y in ((60, 70), (74, 96), (120, 84), (130, 60), (40, 106), (104, 108)):
        s.panel(x, y, 9, 7, LINEN)
        s.rect(x + 3, y + 2, 2, 4, TAR)
    s.stand(pharmacy.trays(3), 84, 16)
    s.stand(pharmacy.enlarger(), 32, 18)
    prints = fixtures.chest(34, "#b89c6c", "PRINTS", "#b89c6c", 16, "paper photo")
    s.container("prints", "The uncollected prints", prints, 150, 18)
    s.stand(stock(36, 2, IRON, BROWN_GLASS, True), 160, 116)
    s.behind(fixtures.bulb(6, "#ff7828"), 18, -68)
    s.light(30, -6, "#fff0c8", 46, 0.6)
    s.light(100, -36, "#ff7030", 130, 1.1, flicker=0.15)
    s.light(96, 56, "#f06030", 110, 0.6)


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
    s.stand(heap(20, 14, "#3c3a44"), 222, 16)
    s.stand(pharmacy.vat(), 116, 28)
    s.container("shelves", "The stock shelves", stock(52, 4, "#6c5840", BROWN_GLASS, True), 48, 6)
    s.container("crate", "A crate of tonic", boxes("TONIC"), 226, 112)
    s.stand(boxes("TONIC", high=1), 190, 113)
    s.smoke(116, -14, 0.6, "#78a890")
    s.light(116, -14, SICK, 120, 0.7, flicker=0.4)
    s.light(222, -30, "#7fa6e8", 100, 0.7)
    decay.cobwebs(s)


def build() -> Site:
    rooms = (soda_fountain, dispensary, darkroom, store_cellar)
    return assemble("drugstore", rooms, grounds.street, tiles("#487874"), "#a89878")
