"""The seamen's chapel, which the tide seems to reach although it stands on a hill."""

from tools.art.kit import MapArt, Piece, bricks, grain, mix, noise
from tools.art.obero import cutaway, decay, fishery, fixtures, grounds, sanctuary
from tools.art.obero import household as home
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import SOOT, plaster
from tools.art.obero.fixtures import BONE, LINEN, candles, cupboard
from tools.art.obero.interior import Interior
from tools.art.obero.sanctuary import PEW, STONE, lancet
from tools.art.scenes import fittings, furniture
from tools.art.scenes.shell import planks, rug, steps
from tools.art.scenes.trinkets import lay

FLAGS = bricks("#8c8c84", size=(26, 14))
RUBBLE = bricks("#84847c", "#4c4c4c", (14, 7))
WEED = "#2c4a2c"


def porch(s: Interior) -> None:
    s.shell(RUBBLE, FLAGS, STONE, PEW, 0)
    decay.damp(s, "#14281c")
    s.hang(sanctuary.memorial("LOST AT SEA", 52, 40), 140, -18)
    s.hang(fittings.coats(fishery.OILSKIN, "#3c4c48", fishery.OILSKIN), 38, -14)
    decay.smear(s, [(84, 88), (80, 40), (84, 2)], decay.WATER, 16)
    decay.puddle(s, 38, 8, 22, 5)
    decay.litter(s, "#a87838", 0.04)
    lay(s, "boots boots boots", 40, 9)
    lay(s, "flowers photo rose", 140, 8, 5)
    decay.cobwebs(s)


def nave(s: Interior) -> None:
    s.shell(plaster("#b8b8a8"), FLAGS, planks(PEW, 8, True), "#5a3a26", 24)
    decay.damp(s, "#14281c", 0.4)
    s.fill(lancet(s, 140, 0, 44, 110) & ~lancet(s, 140, 0, 39, 102), bricks(STONE))
    s.fill(lancet(s, 140, 0, 39, 102), mix("#2c3c5c", "#d0b868", grain(s.x, s.y) > 0.988))
    s.put(sanctuary.stained_glass(17, 58, anchor=True), 140, -28)
    for x in (72, 208):
        s.put(sanctuary.stained_glass(9, 42), x, -34)
    s.hang(fittings.sign("107\n42\n13", "#3a2a22", LINEN), 16, -36)
    s.block(88, 24, 105, 4, 20, STONE)
    s.rect(124, 0, 33, 142, "#7a2830")
    s.fill(s.floor & (abs(s.x - 140) == 14), "#c09848")
    s.shade(s.box(124, 20, 33, 4), 0.4)
    u, v = s.x + s.y * 2, s.x - s.y * 2
    thrown = (s.reach(140, 66, 30, 26) < 1) & (u % 14 > 1) & (v % 14 > 1)
    s.fill(thrown, sanctuary.GLASS[(grain(u // 14, v // 14) * 6).astype(int)] * 1.4, alpha=0.3)
    for x, y in ((50, 42), (232, 44), (104, 122)):
        decay.puddle(s, x, y, 28, 7)
    decay.smear(s, [(140, 140), (134, 60), (84, 40)], WEED, 6)


def vestry(s: Interior) -> None:
    s.shell(plaster("#c8bc9c"), planks("#8a6844"), planks(PEW, 8, True), "#5a3a26")
    decay.damp(s, amount=0.25)
    s.window(76, -56, 22, 24)
    rug(s, 36, 58, 100, 46, "#54386c", "#c8a858")
    s.hang(fittings.coats(LINEN, "#22202a"), 126, -18)
    s.hang(fixtures.painting("sitter", 14, 18), 158, -34)
    lay(s, "books - paper - empty", 138, 117, 3, 6)


def belfry(s: Interior) -> None:
    s.shell(RUBBLE, planks("#847058", 8), STONE, PEW, 0)
    decay.damp(s, SOOT)
    for x in (24, 152):
        s.fill(lancet(s, x, -14, 14, 46), bricks(STONE))
        s.fill(lancet(s, x, -17, 11, 39), mix("#24385c", "#7c9cb8", steps((s.y + 56) / 40, 4)), True)
        s.fill(lancet(s, x, -17, 11, 39) & (s.y % 6 < 3), "#3c3028")
        s.fill(s.box(x - 12, 26, 26, 26) & (s.y % 6 < 3), "#b9d2ff", alpha=0.2)
    decay.litter(s, LINEN, 0.04)
    s.put(fixtures.rope_coil(), 24, 86)
    decay.cobwebs(s)


def crypt(s: Interior) -> None:
    s.shell(bricks("#6c7068", "#383c3c", (14, 7)), bricks("#70746c", size=(20, 12)), STONE, PEW, 0)
    decay.damp(s, "#14281c", 0.6)
    for x in (44, 132):
        s.put(sanctuary.niche(3 if x < 99 else 0), x, -4)
    for step in range(4):
        s.panel(step * 7, 26 + step * 2, 7, 34, mix(STONE, SOOT, step * 0.14))
    s.fill(s.floor * steps(noise(s.x / 26, s.y / 12, 4, 3) * 4 - 2, 3), "#c4bca4", alpha=0.3)
    decay.smear(s, [(110, 44), (84, 70), (30, 50)], SOOT, 9)
    decay.crack(s, 70, 44, 50, 50)
    decay.litter(s, BONE, 0.02)
    for x, y in ((160, 60), (112, 158)):
        s.put(fixtures.urn(), x, y)
    s.put(home.doll("#c8c4b0"), 132, -8)
    lay(s, "hat", 126, 154)
    decay.cobwebs(s)


def props() -> dict[str, Piece]:
    return {
        "ajar": cutaway.ajar("#6a4428"),
        "drip": decay.drip(22, "#b4d4e8"),
        "pedestal": sanctuary.pedestal("box"),
        "candles": candles(4),
        "votive_ship": sanctuary.votive_ship(),
        "altar": sanctuary.altar(),
        "candles2": candles(5, 24),
        "harmonium": sanctuary.harmonium(),
        "pedestal2": sanctuary.pedestal("font"),
        "pew": sanctuary.pew(62, 1),
        "pew2": sanctuary.pew(62, 0),
        "pew3": sanctuary.pew(62, 2),
        "cupboard": cupboard(40, 56, PEW, "trophy"),
        "desk": fixtures.desk(52, PEW, "lantern ledger wine"),
        "chair": furniture.chair(fallen=True),
        "candles3": candles(3, 26),
        "chest": fixtures.chest(36, "#6a4428", "1871"),
        "bell": sanctuary.bell(),
        "crow": sanctuary.crow(),
        "chest2": fixtures.chest(24, "#7a6444", h=10),
        "niche": sanctuary.niche(3),
        "tomb": sanctuary.tomb(),
        "coffin": sanctuary.coffin(46),
        "coffin2": sanctuary.coffin(30),
    }


def build() -> MapArt:
    return assemble(
        "chapel", (porch, nave, vestry, belfry, crypt), grounds.graveyard, RUBBLE, "#6a4428", props()
    )
