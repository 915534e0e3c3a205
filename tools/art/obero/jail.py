"""The sheriff's office, which has a file on every stranger and has closed them all."""

from tools.art.kit import MapArt, Piece, bricks, mix, speckle
from tools.art.obero import cutaway, decay, fishery, fixtures, grounds, lockup, outdoors, salvage
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import TAR, plaster, tiles
from tools.art.obero.fixtures import IRON, LINEN
from tools.art.obero.interior import Interior
from tools.art.obero.pharmacy import drawers, stock
from tools.art.scenes import fittings, furniture
from tools.art.scenes.furniture import OAK, WALNUT
from tools.art.scenes.shell import lino, planks, rug
from tools.art.scenes.trinkets import lay

BINDINGS = ("#7c4434", "#3c5c4c", "#a08858", "#44485c")


def front_desk(s: Interior) -> None:
    s.shell(plaster("#b8b894"), lino("#a89c7c", "#8c8064", 20, 13), planks(OAK, 9, True), WALNUT, 16)
    decay.damp(s, amount=0.3)
    s.hang(lockup.missing(9, 3), 62, -19)
    s.hang(fittings.sign("MISSING"), 146, -50)
    s.hang(fittings.clock(3, 10, IRON, 6), 134, -30)
    s.hang(fittings.coats("#a89060"), 166, -10)
    rug(s, 72, 48, 96, 38, "#3c4c64", "#b8a068")
    decay.prints(s, [(120, 104), (176, 60), (204, 4)], decay.WATER)


def records(s: Interior) -> None:
    s.shell(plaster("#9c9478"), planks("#846848"), planks(WALNUT, 9, True), WALNUT)
    decay.damp(s, "#14281c", 0.6)
    decay.puddle(s, 96, 50, 46, 13)
    decay.litter(s, LINEN, 0.03)
    lay(s, "paper - ledger paper - newspaper", 110, 102, 4, 8)
    lay(s, "paper - - paper", 100, 52, 9, 8)
    decay.cobwebs(s)


def cells(s: Interior) -> None:
    s.shell(bricks("#98a098", size=(14, 7)), tiles("#848884", 24, 15), bricks("#5c7470", size=(14, 7)), IRON)
    decay.damp(s)
    s.fill(s.box(8, -62, 64, 32) & (s.x % 2 == 0) & (s.x % 10 > 0) & (s.y % 7 < 4), decay.SOOT, alpha=0.6)
    s.text("IT IS STILL\nTONIGHT", 200, -62, "#f0ecd8")
    decay.scorch(s, 120, -4, 28, 40)
    s.window(108, -64, 24, 14, broken=True)
    for x in (40, 120, 200):
        s.put(lockup.cot(), x - 12, 10)
        lay(s, "bucket", x + 24, 8)
        s.shade(s.box(x - 40, -76, 80, 100), 0.15)
        s.shade(s.box(x - 36, 26, 74, 26) & ((s.x + s.y // 2) % 6 < 2), 0.25)
    for x in (78, 158):
        s.block(x - 1, 26, 7, 66, 36, "#98a098")
    s.fill(s.box(0, 56, 240, 2) & (s.x % 12 < 8), "#c8a838", alpha=0.6)
    decay.prints(s, [(116, 28), (130, 70), (236, 90)])
    decay.drain(s, 90, 92)
    lay(s, "plate mug", 40, 36)


def evidence(s: Interior) -> None:
    s.shell(bricks("#9c9484", size=(10, 5)), speckle("#7c7c74", 0.06, 4), TAR, IRON, 0)
    decay.damp(s)
    s.fill(s.box(0, 20, 200, 2) & (s.x % 12 < 8), "#c8a838", alpha=0.6)
    decay.crack(s, 90, 30, 70, 50)


def jail_garage(s: Interior) -> None:
    s.shell(bricks("#a0745c", size=(10, 5)), tiles("#84847c", 50, 34), TAR, IRON, 0)
    decay.damp(s, decay.SOOT)
    s.put(fishery.shutter(76), 146, 0)
    s.hang(lockup.pegboard(), 56, -38)
    decay.puddle(s, 130, 90, 24, 7, TAR)
    for y in (46, 60):
        decay.smear(s, [(130, 4), (120 + y // 3, y - 10), (40, y + 6)], decay.SOOT, 5)
    s.fill(s.box(14, 72, 172, 2) & (s.x % 14 < 9), "#c8a838", alpha=0.6)
    s.panel(44, 142, 96, 26, "#b89838")
    s.rect(47, 145, 90, 20, TAR)
    s.shade(s.box(44, 142, 96, 26) & ((s.x + s.y) % 10 < 5), 0.6)
    for step in range(3):
        s.rect(47 + step * 6, 145 + step * 3, 6, 20 - step * 3, mix("#84847c", TAR, 0.2 + step * 0.25))


def props() -> dict[str, Piece]:
    return {
        "ajar": cutaway.ajar("#6c7468"),
        "chair": furniture.chair(),
        "desk": fixtures.desk(76, WALNUT, "banker typewriter mug phone"),
        "cabinet": furniture.cabinet(22, 22, "#7a8478", 2, "radio"),
        "bench": furniture.bench(56, OAK, "purse - hat"),
        "stove": furniture.stove(0, True),
        "drip": decay.drip(100, "#b4d4e8"),
        "stock": stock(68, 5, WALNUT, BINDINGS),
        "drawers": drawers(6, 5, "#748474", 10),
        "table": furniture.table(44, "candle books ledger", WALNUT),
        "loose_pages": lockup.loose_pages(),
        "bars": lockup.bars(72, False),
        "bars2": lockup.bars(72, True),
        "chest": fixtures.chest(36, "#5c7064", "HELD"),
        "chair2": furniture.chair(fallen=True),
        "table2": furniture.table(52, "photo purse map", "#8c948c"),
        "tagged": lockup.tagged(
            76,
            *(
                "boots shoe slippers shoe skates",
                "purse bag hat toque",
                "photo radio thermos",
                "hat scarf books",
            ),
        ),
        "tagged2": lockup.tagged(52, "bag boots", "hubcap record", "map flashlight", "cash medal"),
        "gun_locker": lockup.gun_locker(),
        "icebox": salvage.icebox(0, 30, "shut"),
        "luggage": lockup.luggage(3),
        "luggage2": lockup.luggage(1),
        "luggage3": lockup.luggage(2),
        "chain_link": salvage.chain_link(110, 18),
        "bulb": fixtures.bulb(16, "#ffe0a0"),
        "table3": furniture.table(64, "bucket tin lantern hubcap", "#8c7454", 18),
        "patrol_car": lockup.patrol_car(),
        "tyres": salvage.tyres(4),
        "tyres2": salvage.tyres(2),
        "barrel": furniture.barrel("#b8842c"),
        "eyes": outdoors.eyes(1100),
    }


def build() -> MapArt:
    rooms = (front_desk, records, cells, evidence, jail_garage)
    return assemble("jail", rooms, grounds.street, bricks("#a0745c"), "#6c7468", props())
