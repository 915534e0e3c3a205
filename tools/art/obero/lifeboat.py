"""The lifeboat station, whose crew heard the call and finished their hand of cards."""

import math

from tools.art.kit import MapArt, Piece, boards, bricks, checks, mix, noise
from tools.art.obero import cutaway, decay, fishery, fixtures, marine, outdoors, shore
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import WATER, tiles
from tools.art.obero.fixtures import BRASS, IRON, LINEN, STEEL
from tools.art.obero.interior import Interior
from tools.art.obero.shore import WEED
from tools.art.obero.timber import boulder
from tools.art.scenes import fittings, furniture
from tools.art.scenes.shell import planks, rug, steps
from tools.art.scenes.sketch import Sketch

NAVY, PITCH_PINE = "#34507c", "#6c5438"


def boat_bay(s: Interior) -> None:
    s.shell(planks("#b8bcb4", 8, True), tiles("#84888c", 34, 20), planks(NAVY, 8, True), PITCH_PINE, 30)
    decay.damp(s, "#14281c")
    s.shade(s.y < -116 + abs(s.x - 136) * 0.3, 0.75)
    s.line([(0, -76), (136, -113), (272, -76)], PITCH_PINE, 6)
    s.window(122, -98, 28, 20, sea=True)
    s.panel(0, -74, 272, 5, PITCH_PINE)
    board = "LIVES SAVED\n1931 - 14\n1938 - 9\n1947 - 0"
    s.hang(fittings.sign(board, "#20242c", "#e0c070"), 136, -36)
    s.hang(marine.cork_jackets(3), 78, -40)
    s.hang(marine.cork_jackets(3), 194, -40)
    s.hang(fishery.life_ring(), 246, -46)
    s.put(marine.oars(4), 24, 4)
    for y in (52, 70):
        s.panel(20, y, 252, 3, STEEL)
    for x, y, w in ((70, 80, 34), (150, 84, 44), (212, 74, 22)):
        decay.puddle(s, x, y, w, 8)
    decay.smear(s, [(272, 132), (200, 118), (156, 88)], WEED, 8)
    decay.prints(s, [(150, 92), (80, 140), (0, 154)], WATER)
    decay.drain(s, 136, 132)
    s.put(fixtures.rope_coil(), 186, 186)


def crew_room(s: Interior) -> None:
    s.shell(planks("#c0a878", 7), planks("#8c6c48"), planks(NAVY, 7, True), PITCH_PINE)
    decay.damp(s, amount=0.3)
    s.hang(fittings.picture("team"), 120, -44)
    rug(s, 50, 50, 96, 36, NAVY, "#d0c090")
    decay.prints(s, [(190, 58), (130, 66), (66, 96)], WATER)


def radio_room(s: Interior) -> None:
    s.shell(tiles("#a8ac98", 10, 10), planks("#74644c"), planks("#4c6460", 7, True), PITCH_PINE)
    decay.damp(s, "#14281c")
    s.hang(fishery.chart(), 146, -32)
    decay.puddle(s, 64, 30, 40, 8)
    tape = [
        (96 - t * 0.5 + math.sin(t / 2.4) * t / 7, 14 + t * 0.7 + math.cos(t / 2.4) * 7) for t in range(120)
    ]
    s.line(tape, LINEN)


def slipway(s: Interior) -> None:
    for x in range(6, 150, 24):
        s.put(shore.piling(14), x, 135)
    ramp = s.box(0, 0, 184, 124)
    s.fill(ramp, planks("#948870", 8, True, 200))
    s.panel(0, 120, 160, 5, PITCH_PINE)
    s.fill(ramp * steps(s.x / 110 + noise(s.x / 9, s.y / 5, 2, 3) - 1.1, 3), WEED, alpha=0.75)
    for y in (44, 96):
        s.panel(0, y, 184, 3, STEEL)
    s.line([(40, 4), (184, 30)], "#c8d0d4")
    tide = s.x + noise(0, s.y / 9, 3) * 12 - 160
    s.fill(ramp * steps(tide / 26, 4), mix("#0c1820", "#1e3440", noise(s.x / 9, s.y / 2) > 0.6))
    s.fill(ramp & (abs(tide - 2) < 1.3), "#c8e0e8", alpha=0.7)
    decay.hands(s, (138, 60), (126, 72), (112, 62), (98, 74), colour=WATER)
    s.put(shore.ghost_boat(12), 120, -36)


def quay(s: Sketch) -> None:
    shore.seascape(s, s.x == s.x, 44, 560)
    s.rect(-48, 30, 262, 520, bricks("#54585c", size=(14, 8)))
    s.rect(200, 300, 286, 250, bricks("#54585c", size=(14, 8)))
    for index, x in enumerate(range(-30, 226, 22)):
        s.put(boulder(12 + index % 3 * 3, "#5c6068", WEED), x, 36 + index % 2 * 5)
    for y in (60, 84, 430, 470):
        s.put(boulder(14, "#5c6068", WEED), 220 if y < 99 else 490, y)
    s.put(shore.ghost_boat(5), 380, 62)
    s.drum(440, 440, 5, 12, IRON)


def props() -> dict[str, Piece]:
    return {
        "surf": shore.surf(100),
        "surf2": shore.surf(90),
        "ajar": cutaway.ajar("#34507c"),
        "lifeboat": marine.lifeboat(),
        "chest": fixtures.chest(40, "#d8742c", "FLARES", LINEN),
        "cask": fixtures.cask(),
        "anchor": shore.anchor(),
        "drip": decay.drip(12, "#b4d4e8"),
        "bunks": marine.bunks(checks("#a85040", "#54382c", 3)),
        "lockers": fixtures.lockers(3, "#5c7494", 2),
        "stove": furniture.stove(16, True),
        "round_table": furniture.round_table("cards lantern chips"),
        "chair": furniture.chair(),
        "chest2": fixtures.chest(34, NAVY, "COX", BRASS, things="medal"),
        "sign": fittings.sign("MAYDAY", "#301810", "#ffa040", lit=True),
        "wireless": marine.wireless(90),
        "chair2": furniture.chair(fallen=True),
        "cabinet": furniture.cabinet(24, 20, "#6c7c74", 2, "phone"),
        "winch": marine.winch(),
        "alarm_bell": marine.alarm_bell(),
        "ripple": outdoors.ripple(460),
    }


def build() -> MapArt:
    return assemble(
        "lifeboat", (boat_bay, crew_room, radio_room, slipway), quay, boards("#b8bcb4"), NAVY, props()
    )
