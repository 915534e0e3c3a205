"""The sheriff's office, which has a file on every stranger and has closed them all."""

from pygame import Rect

from tools.art.kit import bricks, mix, speckle
from tools.art.obero import decay, fishery, fixtures, grounds, lockup, outdoors, salvage
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import TAR, plaster, tiles
from tools.art.obero.fixtures import IRON, LINEN, WARM
from tools.art.obero.interior import Interior
from tools.art.obero.pharmacy import drawers, stock
from tools.art.obero.site import Site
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
    s.stand(furniture.chair(), 112, 14)
    desk = fixtures.desk(76, WALNUT, "banker typewriter mug phone")
    s.container("desk", "The sheriff’s desk", desk, 112, 32)
    s.stand(furniture.cabinet(22, 22, "#7a8478", 2, "radio"), 34, 10)
    s.stand(furniture.bench(56, OAK, "purse - hat"), 40, 108)
    s.stand(furniture.stove(0, True), 222, 106)
    s.smoke(122, 4, 0.25)
    s.light(84, 0, "#e0f0a0", 84, 0.9)
    s.light(130, 56, WARM, 140, 0.8, flicker=0.1)


def records(s: Interior) -> None:
    s.shell(plaster("#9c9478"), planks("#846848"), planks(WALNUT, 9, True), WALNUT)
    decay.damp(s, "#14281c", 0.6)
    decay.puddle(s, 96, 50, 46, 13)
    decay.litter(s, LINEN, 0.03)
    lay(s, "paper - ledger paper - newspaper", 110, 102, 4, 8)
    lay(s, "paper - - paper", 100, 52, 9, 8)
    s.behind(decay.drip(100, "#b4d4e8"), 84, 50)
    s.container("ledgers", "The county ledgers", stock(68, 5, WALNUT, BINDINGS), 38, 6)
    s.container("files", "The case files", drawers(6, 5, "#748474", 10), 108, 6)
    s.stand(furniture.table(44, "candle books ledger", WALNUT), 28, 108)
    s.site.place(lockup.loose_pages(), *s.on_map(112, 50))
    s.light(14, 80, WARM, 80, 0.7, flicker=0.5)
    s.light(104, 10, "#a0c0e8", 110, 0.65, flicker=0.2)
    decay.cobwebs(s)


def cells(s: Interior) -> None:
    s.shell(bricks("#98a098", size=(14, 7)), tiles("#848884", 24, 15), bricks("#5c7470", size=(14, 7)), IRON)
    decay.damp(s)
    s.fill(s.box(8, -62, 64, 32) & (s.x % 2 == 0) & (s.x % 10 > 0) & (s.y % 7 < 4), decay.SOOT, alpha=0.6)
    s.text("IT IS STILL\nTONIGHT", 200, -62, "#f0ecd8")
    decay.scorch(s, 120, -4, 28, 40)
    s.window(108, -64, 24, 14, broken=True)
    for index, x in enumerate((40, 120, 200)):
        s.put(lockup.cot(), x - 12, 10)
        lay(s, "bucket", x + 24, 8)
        s.shade(s.box(x - 40, -76, 80, 100), 0.15)
        s.shade(s.box(x - 36, 26, 74, 26) & ((s.x + s.y // 2) % 6 < 2), 0.25)
        s.stand(lockup.bars(72, index == 1), x, 26)
    for x in (78, 158):
        s.block(x - 1, 26, 7, 66, 36, "#98a098")
    s.fill(s.box(0, 56, 240, 2) & (s.x % 12 < 8), "#c8a838", alpha=0.6)
    decay.prints(s, [(116, 28), (130, 70), (236, 90)])
    decay.drain(s, 90, 92)
    lay(s, "plate mug", 40, 36)
    s.container("locker", "The prisoners’ effects", fixtures.chest(36, "#5c7064", "HELD"), 24, 128)
    s.stand(furniture.chair(fallen=True), 66, 127)
    s.light(40, -30, fixtures.SICK, 80, 0.5, flicker=0.6)
    s.light(200, -30, fixtures.SICK, 80, 0.55, flicker=0.3)
    s.light(120, 70, fixtures.SICK, 120, 0.4, flicker=0.6)


def evidence(s: Interior) -> None:
    s.shell(bricks("#9c9484", size=(10, 5)), speckle("#7c7c74", 0.06, 4), TAR, IRON, 0)
    decay.damp(s)
    s.fill(s.box(0, 20, 200, 2) & (s.x % 12 < 8), "#c8a838", alpha=0.6)
    s.stand(furniture.table(52, "photo purse map", "#8c948c"), 40, 52)
    decay.crack(s, 90, 30, 70, 50)
    rows = (
        "boots shoe slippers shoe skates",
        "purse bag hat toque",
        "photo radio thermos",
        "hat scarf books",
    )
    s.container("shelves", "The evidence shelves", lockup.tagged(76, *rows), 44, 8)
    s.stand(lockup.tagged(52, "bag boots", "hubcap record", "map flashlight", "cash medal"), 114, 6)
    s.container("gun_locker", "The gun locker", lockup.gun_locker(), 178, 8)
    s.stand(salvage.icebox(0, 30, "shut"), 151, 6)
    for high, x in ((3, 18), (1, 50), (2, 82)):
        s.stand(lockup.luggage(high), x, 113)
    s.stand(salvage.chain_link(110, 18), 0, 114)
    fixtures.hanging_bulb(s, 148, "#ffe0a0", 0.55)
    s.light(50, -10, "#ffe0a0", 90, 0.4)


def jail_garage(s: Interior) -> None:
    s.shell(bricks("#a0745c", size=(10, 5)), tiles("#84847c", 50, 34), TAR, IRON, 0)
    decay.damp(s, decay.SOOT)
    s.put(fishery.shutter(76), 146, 0)
    s.hang(lockup.pegboard(), 56, -38)
    decay.puddle(s, 130, 90, 24, 7, TAR)
    for y in (46, 60):
        decay.smear(s, [(130, 4), (120 + y // 3, y - 10), (40, y + 6)], decay.SOOT, 5)
    s.fill(s.box(14, 72, 172, 2) & (s.x % 14 < 9), "#c8a838", alpha=0.6)
    bench = furniture.table(64, "bucket tin lantern hubcap", "#8c7454", 18)
    s.container("bench", "The workbench", bench, 58, 10)
    s.container("cruiser", "The cruiser", lockup.patrol_car(), 106, 56)
    s.stand(salvage.tyres(4), 186, 168)
    s.stand(salvage.tyres(2), 164, 170)
    s.stand(furniture.barrel("#b8842c"), 16, 168)
    s.panel(44, 142, 96, 26, "#b89838")
    s.rect(47, 145, 90, 20, TAR)
    s.shade(s.box(44, 142, 96, 26) & ((s.x + s.y) % 10 < 5), 0.6)
    for step in range(3):
        s.rect(47 + step * 6, 145 + step * 3, 6, 20 - step * 3, mix("#84847c", TAR, 0.2 + step * 0.25))
    s.behind(outdoors.eyes(1100), 112, 157)
    s.keep_off(Rect(44, 142, 96, 26))
    s.keep_off(Rect(0, 0, 200, 40))
    s.smoke(44, 52, 0.9, "#8c90a0")
    s.light(106, 14, "#5890ff", 130, 0.65, flicker=0.6)
    s.light(164, 40, "#fff0c0", 70, 0.9, direction=10, spread=70)
    s.light(46, 36, "#ff6040", 50, 0.5)
    s.light(100, 120, "#7fa6e8", 100, 0.4)


def build() -> Site:
    rooms = (front_desk, records, cells, evidence, jail_garage)
    return assemble("jail", rooms, grounds.street, bricks("#a0745c"), "#6c7468")
