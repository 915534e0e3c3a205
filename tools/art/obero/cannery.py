"""The cannery, where the last shift never clocked out."""

from tools.art.kit import MapArt, Piece, bricks, grain, noise
from tools.art.obero import cutaway, decay, fishery, fixtures, grounds, scullery
from tools.art.obero import household as home
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import ICHOR, SOOT, WATER, corrugated, plaster, tiles
from tools.art.obero.fishery import FROST, OILSKIN
from tools.art.obero.fixtures import IRON, STEEL, boxes
from tools.art.obero.interior import Interior
from tools.art.obero.schoolroom import heap
from tools.art.scenes import fittings, furniture
from tools.art.scenes.shell import planks, rug, steps
from tools.art.scenes.trinkets import lay

WEED = "#2c4a2c"


def loading_dock(s: Interior) -> None:
    s.shell(corrugated("#7c8c8c"), planks("#847460", 8), planks("#5c5448", 7), "#4c5054", 14)
    decay.damp(s, "#14281c")
    s.put(fishery.shutter(76), 220, 0)
    s.fill(s.box(178, 3, 84, 4) & ((s.x + s.y) % 10 < 5), OILSKIN, alpha=0.8)
    s.hang(fishery.life_ring(), 14, -16)
    s.hang(fittings.clock(11, 0, IRON, 6), 148, -40)
    s.hang(fittings.notices(26, 20), 148, -15)
    s.hang(fittings.sign("OBERO MAID\nFANCY COD", "#24485c", "#e8dfc6"), 52, -42)
    for x, y in ((232, 18), (196, 40), (156, 36), (122, 14)):
        decay.puddle(s, x, y, 18, 6)
    decay.smear(s, [(236, 6), (200, 40), (150, 36), (112, 4)], WEED, 7)
    s.put(fixtures.rope_coil(), 30, 94)
    for x, y in ((226, 84), (240, 90), (96, 88)):
        fishery.fish(s, x, y)


def gutting_floor(s: Interior) -> None:
    s.shell(bricks("#a4aca0", size=(12, 6)), tiles("#8c948c", 20, 13), tiles("#b8ccc4"), "#4c6460", 30)
    decay.damp(s, "#14281c", 0.5)
    for x in (84, 190):
        s.window(x, -64, 36, 18, broken=x < 99)
    decay.pipe(s, [(0, -70), (262, -70), (262, -40)], "#a06a44")
    decay.leak(s, 262, -36, black=True)
    s.hang(scullery.knives(6), 156, -36)
    for x in range(30, 270, 62):
        s.panel(x, 44, 52, 9, "#0c2028", sunk=True)
        s.fill(s.box(x + 1, 45, 50, 7) & (noise(s.x / 6, s.y) > 0.65), "#2c5868", True)
        s.fill(s.box(x + 1, 45, 50, 7) & (s.x % 5 == 0), STEEL)
    for x, y in ((110, 34), (176, 40), (90, 100)):
        decay.puddle(s, x, y, 22, 7, ICHOR)
    decay.smear(s, [(150, 36), (110, 70), (60, 84), (0, 84)], ICHOR, 11)
    decay.litter(s, "#c4d4dc", 0.03)
    for x, y in ((120, 120), (134, 125), (212, 60), (62, 38)):
        fishery.fish(s, x, y)
    lay(s, "tin - bucket - tin tin", 226, 124, 4, 6)
    fixtures.tube(s, 156)


def foreman(s: Interior) -> None:
    s.shell(plaster("#b8a878"), planks("#86643e"), planks("#5c6c58", 7, True), "#5a4430")
    decay.damp(s, amount=0.3)
    rug(s, 36, 50, 104, 34, "#445468", "#a89868")
    s.hang(fishery.chart(), 72, -31)
    s.hang(fittings.sign("DAYS SAFE\n0"), 124, -42)
    s.hang(fittings.clock(4, 40, fixtures.BRASS, 6), 38, -50)
    lay(s, "paper paper - empty", 150, 96, 2, 6)


def cold_store(s: Interior) -> None:
    s.shell(tiles("#5c7484", 28, 34), tiles("#8ca4b4", 24, 15), STEEL, IRON, 0)
    for y in range(-52, -14, 9):
        decay.pipe(s, [(112, y), (158, y)], "#b4ccd8")
    rime = noise(s.x / 16, s.y / 9, 3, 3) + s.reach(84, 40, 110, 110) * 0.5
    s.fill(steps(rime * 4 - 3, 3), FROST, alpha=0.6)
    s.fill(s.y < -64 + grain(s.x // 2) ** 4 * 20, FROST)
    decay.smear(s, [(168, 76), (110, 62), (66, 14)], ICHOR, 11)
    decay.hands(s, (150, -8), (160, -12), colour="#3c5468")
    for x in (16, 36, 62):
        s.shade(s.reach(x, 10, 8, 3) < 1)


def net_loft(s: Interior) -> None:
    s.shell(planks("#7c6850", 9, True), planks("#94785a", 8), "#000000", "#5a4430", 0)
    decay.damp(s, SOOT, 0.4)
    s.shade(s.y < -96 + abs(s.x - 84) * 0.5, 0.75)
    s.line([(0, -52), (84, -93), (168, -52)], "#5a4430", 6)
    s.window(70, -74, 28, 28, broken=True)
    s.panel(0, -40, 168, 5, "#5a4430")
    s.hang(fishery.ships_wheel(), 132, -42)
    s.hang(fishery.net(76, 56), 40, 4)
    s.hang(fishery.net(64, 42, "#a8805c"), 130, 0)
    s.fill(decay.blot(s, 100, 116, 20, 8) < 1, "#05080c")
    decay.puddle(s, 44, 14, 18, 6, WATER)
    s.put(fixtures.rope_coil(), 22, 124)
    s.put(fishery.net(44, 24), 60, 130)
    decay.cobwebs(s)


def props() -> dict[str, Piece]:
    return {
        "ajar": cutaway.ajar("#6c7c7c"),
        "boxes": boxes("MAID"),
        "sack_barrow": fishery.sack_barrow(),
        "boxes2": boxes("MAID", high=3),
        "barrel": furniture.barrel("#3c5a6a"),
        "boxes3": boxes("HOLD", "#b89c6c", 1),
        "hook": fishery.hook(26),
        "bulb": fixtures.bulb(16, "#ffb050"),
        "drip": decay.drip(41, decay.TAR),
        "conveyor": fishery.conveyor(178),
        "lockers": fixtures.lockers(3, "#748468", 1),
        "tins": fishery.tins(7),
        "cask": fixtures.cask("#3c5444"),
        "table": furniture.table(76, "basin - tin bucket", STEEL),
        "hook2": fishery.hook(20),
        "hook3": fishery.hook(12),
        "hook4": fishery.hook(24),
        "hook5": fishery.hook(16),
        "chair": furniture.chair(),
        "desk": fixtures.desk(64, "#8a5a34", "banker ledger radio mug"),
        "stove": furniture.stove(28, True),
        "lockers2": fixtures.lockers(2, "#7c6c58", 0),
        "safe": home.safe(),
        "vent": fixtures.vent(),
        "fan": fishery.fan(),
        "hook6": fishery.hook(12, "fish"),
        "hook7": fishery.hook(18, "fish"),
        "hook8": fishery.hook(10, "fish"),
        "chest": fixtures.chest(44, "#d0dcdc", "", STEEL, 18),
        "boxes4": boxes("HAKE", "#a0b0b4", 1),
        "ice": fishery.ice(28, 3, holding=True),
        "heap": heap(12, 8, FROST),
        "drip2": decay.drip(26, "#b4d4e8"),
        "dory": fishery.dory(64, "#4c7484"),
        "pots": fishery.pots(2),
        "chest2": fixtures.chest(32, "#4c6450", "", fixtures.BRASS),
        "shaft": fittings.shaft(110, 22, "#9ab8e8", -18, 0.12),
        "pots2": fishery.pots(1),
    }


def build() -> MapArt:
    rooms = (loading_dock, gutting_floor, foreman, cold_store, net_loft)
    return assemble("cannery", rooms, grounds.wharf, corrugated("#7c8c8c"), "#6c7c7c", props())
