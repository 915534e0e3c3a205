"""The cannery, where the last shift never clocked out."""

from tools.art.kit import bricks, grain, noise
from tools.art.obero import decay, fishery, fixtures, grounds, scullery
from tools.art.obero import household as home
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import ICHOR, SOOT, WATER, corrugated, plaster, tiles
from tools.art.obero.fishery import FROST, OILSKIN
from tools.art.obero.fixtures import IRON, STEEL, WARM, boxes
from tools.art.obero.interior import Interior
from tools.art.obero.schoolroom import heap
from tools.art.obero.site import Site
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
    s.stand(boxes("MAID"), 42, 12)
    s.stand(fishery.sack_barrow(), 76, 8)
    s.stand(boxes("MAID", high=3), 298, 12)
    s.stand(furniture.barrel("#3c5a6a"), 270, 14)
    s.container("crate", "A crate never collected", boxes("HOLD", "#b89c6c", 1), 296, 92)
    s.behind(fishery.hook(26), 170, -68)
    s.light(220, 2, "#7fa6e8", 120, 0.8)
    fixtures.hanging_bulb(s, 88, "#ffb050", 0.4)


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
    s.stand(fishery.conveyor(178), 148, 26)
    s.container("locker", "The gutters’ lockers", fixtures.lockers(3, "#748468", 1), 26, 6)
    s.stand(fishery.tins(7), 286, 12)
    s.container("barrel", "A brine barrel", fixtures.cask("#3c5444"), 286, 124)
    s.stand(furniture.table(76, "basin - tin bucket", STEEL), 48, 128)
    for x, drop in ((62, 20), (132, 12), (180, 24), (240, 16)):
        s.behind(fishery.hook(drop), x, -72)
    fixtures.tube(s, 156, 0.55)


def foreman(s: Interior) -> None:
    s.shell(plaster("#b8a878"), planks("#86643e"), planks("#5c6c58", 7, True), "#5a4430")
    decay.damp(s, amount=0.3)
    rug(s, 36, 50, 104, 34, "#445468", "#a89868")
    s.hang(fishery.chart(), 72, -31)
    s.hang(fittings.sign("DAYS SAFE\n0"), 124, -42)
    s.hang(fittings.clock(4, 40, fixtures.BRASS, 6), 38, -50)
    lay(s, "paper paper - empty", 150, 96, 2, 6)
    s.stand(furniture.chair(), 72, 10)
    s.container("desk", "The foreman’s desk", fixtures.desk(64, "#8a5a34", "banker ledger radio mug"), 76, 26)
    s.stand(furniture.stove(28, True), 20, 14)
    s.container("locker", "The foreman’s locker", fixtures.lockers(2, "#7c6c58", 0), 164, 6)
    s.stand(home.safe(), 132, 8)
    s.light(20, 4, "#ff8040", 64, 0.7, flicker=0.5)
    s.light(58, -4, "#e0f0a0", 70, 0.8)
    s.light(100, 46, WARM, 120, 0.8)


def cold_store(s: Interior) -> None:
    s.shell(tiles("#5c7484", 28, 34), tiles("#8ca4b4", 24, 15), STEEL, IRON, 0)
    for y in range(-52, -14, 9):
        decay.pipe(s, [(112, y), (158, y)], "#b4ccd8")
    rime = noise(s.x / 16, s.y / 9, 3, 3) + s.reach(84, 40, 110, 110) * 0.5
    s.fill(steps(rime * 4 - 3, 3), FROST, alpha=0.6)
    s.fill(s.y < -64 + grain(s.x // 2) ** 4 * 20, FROST)
    decay.smear(s, [(168, 76), (110, 62), (66, 14)], ICHOR, 11)
    decay.hands(s, (150, -8), (160, -12), colour="#3c5468")
    s.behind(fixtures.vent(), 96, -14)
    s.behind(fishery.fan(), 96, -34)
    for x, drop, load in ((16, 12, "fish"), (36, 18, "fish"), (62, 10, "fish")):
        s.behind(fishery.hook(drop, load), x, -66)
        s.shade(s.reach(x, 10, 8, 3) < 1)
    freezer = fixtures.chest(44, "#d0dcdc", "", STEEL, 18)
    s.container("freezer", "The chest freezer", freezer, 134, 16)
    s.container("crate", "A frozen crate", boxes("HAKE", "#a0b0b4", 1), 146, 119)
    s.stand(fishery.ice(28, 3, holding=True), 20, 118)
    s.stand(heap(12, 8, FROST), 52, 118)
    s.smoke(96, -40, 0.7, FROST)
    s.light(96, -30, "#90c8e8", 80, 0.3)
    s.light(80, 50, "#90c8e8", 110, 0.3, flicker=0.3)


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
    s.behind(decay.drip(26, "#b4d4e8"), 44, 14)
    s.put(fixtures.rope_coil(), 22, 124)
    s.put(fishery.net(44, 24), 60, 130)
    s.stand(fishery.dory(64, "#4c7484"), 128, 34)
    s.stand(fishery.pots(2), 82, 12)
    s.container("sea_chest", "A sea chest", fixtures.chest(32, "#4c6450", "", fixtures.BRASS), 146, 126)
    s.behind(fittings.shaft(110, 22, "#9ab8e8", -18, 0.12), 84, -56)
    s.stand(fishery.pots(1), 150, 62)
    decay.cobwebs(s)


def build() -> Site:
    rooms = (loading_dock, gutting_floor, foreman, cold_store, net_loft)
    return assemble("cannery", rooms, grounds.wharf, corrugated("#7c8c8c"), "#6c7c7c")
