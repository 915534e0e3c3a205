"""The driveway of the Wheat Pool elevator, with its scale and the agent's office."""

import numpy as np

from tools.art.kit import MapArt, Piece, grain, mix, noise
from tools.art.scenes import fittings, furniture, shell, vehicles
from tools.art.scenes.shell import Room, planks, steps
from tools.art.scenes.sketch import Sketch, piece
from tools.art.scenes.stage import Set
from tools.art.scenes.trinkets import clutter, lay

TIMBER, WHEAT = "#9a744a", "#dcb25a"
DOORWAY = (30, 62, 104, 88)
OFFICE_PANE = (384, 100, 52, 30)


@piece
def leg() -> Sketch:
    """The shaft that lifts the grain, and the wheel that picks its bin."""
    s = Sketch()
    for x in (-20, 4):
        s.rect(x, -186, 16, 186, planks("#b08a58", 8, True))
        s.shade(s.box(x + 12, -186, 4, 186))
    for y in range(-170, 0, 38):
        s.panel(-22, y, 44, 4, "#7a5a3a")
    s.fill(abs(s.reach(0, -40, 14, 14) - 0.92) < 0.1, "#c8402f")
    for x, y in ((13, 0), (0, 13), (9, 9), (9, -9)):
        s.line([(-x, -40 - y), (x, -40 + y)], "#a8302a")
    s.ball(0, -40, 3, 3, "#e0ae45")
    s.put(fittings.sign("NO\nSMOKING", "#b8352f", "#f1eee4"), 0, -68)
    return s.outlined(20)


@piece
def beam_scale() -> Sketch:
    s = Sketch()
    for x in (-19, 13):
        s.block(x, 0, 7, 34, 2, "#8a3028")
    s.block(-22, -33, 45, 4, 4, "#8a3028")
    s.panel(-14, -26, 34, 3, "#e8c060")
    s.panel(-2, -28, 4, 7, "#c8d0da")
    s.rect(23, -25, 1, 10, "#c8d0da")
    s.drum(23, -13, 3, 3, "#7d8494")
    s.outlined(20)
    lay(s, "ledger bucket", 0, -38)
    return s


@piece
def wheat_heap(radius: int) -> Sketch:
    s = Sketch()
    heap = (s.y > -radius * 0.62 + np.hypot(s.x, 4) * 0.6) & (
        (s.y < 0) | (s.reach(0, 0, radius, radius / 5) < 1)
    )
    s.fill(heap, mix("#ecc870", "#94702e", steps(s.x / radius * 0.7 + 0.2 + grain(s.x, s.y) * 0.4, 3)))
    s.fill((s.reach(0, 1, radius * 1.4, radius / 3) < 1) & (grain(s.x, s.y) > 0.85), WHEAT)
    return s


@piece
def trickle() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(3)]
    for index, s in enumerate(frames):
        s.fill(s.box(-1, -90, 3, 90) & (grain(s.x, (s.y - index * 3) % 9) > 0.45), "#f4d488")
    return frames, 110


@piece
def watchdog() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(2)]
    for index, s in enumerate(frames):
        s.line([(9, -3), (16, -3 - index * 3), (19, -6 - index * 4)], "#4a382c", 2)
        s.ball(4, -6, 7, 6, "#8a643c")
        s.ball(-1, -12, 5, 8, "#54402e")
        for x in (-5, -1):
            s.rect(x, -9, 2, 9, "#b98a55")
        s.ball(-4, -22, 4, 4, "#9a7040")
        s.rect(-12, -22, 6, 3, "#4a382c")
        for x in (-5, -1):
            s.poly([(x - 1, -25), (x, -30), (x + 2, -25)], "#4a382c")
        s.rect(-6, -24, 1, 1, "#ffd98a", True)
        s.rect(-6, -18, 7, 1, "#b8352f")
        s.outlined(10)
    return frames, 520


def _office(s: Sketch, lit: bool) -> None:
    pane = s.box(*OFFICE_PANE)
    s.fill(pane, mix("#ffd48a", "#b8742c", steps(s.reach(404, 118, 36, 24), 4)) if lit else "#1c2440", True)
    s.fill(s.box(420, 108, 12, 22) | s.box(384, 125, 36, 5), "#4a2c1c" if lit else "#10142a", True)
    s.put(fittings.notices(20, 18), 398, 119)
    if lit:
        lay(s, "banker typewriter", 402, 127)
    s.rect(409, 100, 2, 30, "#d8cfb8")


def _yard(s: Sketch) -> None:
    doorway = s.box(*DOORWAY)
    s.panel(25, 56, 114, 94, "#6a4c30")
    shell.night(s, 120, doorway)
    shell.skyline(s, 120, doorway, 3)
    s.fill(doorway & (s.y >= 120), mix("#4a5c94", "#7f94c8", steps((s.y - 120) / 30, 4)), True)
    s.fill(doorway & s.box(70, 96, 80, 27), mix("#4a2830", "#38202c", s.x % 5 == 0), True)
    s.rect(69, 94, 65, 2, "#8fa4d4", True)
    s.text("CPR", 90, 102, "#8f94b4", True, 2)
    for x in (80, 90, 126):
        s.oval(x, 125, 3, 3, "#10142a", True)
    s.rect(30, 129, 104, 1, "#232a4c", True)
    s.line([(46, 128), (46, 92)], "#10142a", 1, True)
    s.oval(46, 92, 1.5, 1.5, "#ff5040", True)


def _secure(s: Sketch) -> None:
    s.rect(*DOORWAY, planks("#9a4432", 7, True, 300))
    for left in (30, 82):
        s.line(
            [(left + 2, 64), (left + 50, 147), (left + 50, 64), (left + 2, 147), (left + 2, 64)], "#d8cfb8", 3
        )
    s.hang(fittings.sign("KEEP OUT", size=2), 82, 88)
    s.panel(22, 108, 120, 6, "#55565f")
    s.line([(74, 106), (77, 120), (82, 123), (88, 119), (90, 106)], "#c8d0da", 2)
    s.panel(78, 121, 8, 8, "#e8b848")
    _office(s, True)
    s.line([(404, 222), (420, 226), (440, 216), (452, 196)], "#9aa4b0")


def _deserted(s: Sketch) -> None:
    drift = s.reach(96, 150, 120, 100) + noise(s.x / 26, s.y / 5, 4, 3) * 0.8
    shell.snowfield(s, (s.y >= 148) & ((drift < 1.15) | ((drift < 1.3) & (noise(s.x / 7, s.y) > 0.6))))
    shell.footprints(s, (76, 152), (130, 190))
    lay(s, "paper - paper - - hat - paper", 392, 214, 5, 14)
    lay(s, "mouse - - mouse", 268, 188, 9, 6)
    s.poly([(339, 105), (366, 105), (366, 161), (339, 161)], "#08080f")


def props() -> dict[str, Piece]:
    return {
        "grain_truck": vehicles.grain_truck(),
        "leg": leg(),
        "beam_scale": beam_scale(),
        "sacks": furniture.sacks(3),
        "barrel": furniture.barrel("#4a6a8a"),
        "brooms": furniture.brooms(1),
        "pendant": fittings.pendant(10, "#8a929c", True),
        "watchdog": watchdog(),
        "pendant2": fittings.pendant(60, "#8a929c", True),
        "sacks2": furniture.sacks(4),
        "table": furniture.table(34, "lantern thermos"),
        "shaft": fittings.shaft(170, 68, "#fff0c8"),
        "wheat_heap": wheat_heap(26),
        "trickle": trickle(),
        "chair": furniture.chair(fallen=True),
        "sacks3": furniture.sacks(2),
        "wheat_heap2": wheat_heap(16),
        "clutter": clutter("flashlight"),
        "shaft2": fittings.shaft(234, 18, "#9ab8ff", 64, 0.42),
    }


def build() -> MapArt:
    place, room = Set("wheat_pool"), Room(left=14, right=452, top=-16, floor=150)
    s = place.base
    s.fill(True, shell.CUT)
    room.build(
        s,
        planks("#94744e", 4, length=110),
        planks("#8a7050", 8, length=130),
        planks("#7a5c3e", 4),
        "#6a4c30",
        0,
    )
    s.shade(steps((70 - s.y) / 90, 5), 0.55)
    shell.stains(s, s.y > 152, "#d8bc80", 0.3)
    for x in (142, 250, 452):
        s.panel(x, -30, 8, 182, TIMBER)
    s.panel(-30, 34, 520, 8, TIMBER)
    for top, spout in ((160, 218), (372, 304), (20, 160)):
        s.line([(top, -10), (spout, 62), (spout, 72)], "#4c5058", 8)
        s.line([(top - 1, -10), (spout - 1, 62), (spout - 1, 72)], "#98a0a8", 3)
    for number, x in enumerate((168, 196, 236), 7):
        s.panel(x - 9, 88, 18, 16, "#6a4c30", sunk=True)
        s.text(str(number), x, 92, "#e8e4d0", size=2)
    _yard(s)
    s.hang(fittings.sign("SASKATCHEWAN\nWHEAT POOL", "#8a3028", "#f1eadc", 3), 388, 62)
    s.rect(328, 78, 130, 84, planks("#b8b49c", 5, length=300))
    s.block(324, 80, 138, 4, 6, "#4a6450")
    s.hang(fittings.door("#4a6450", "#d8cfb8", "AGENT"), 352, 162)
    s.panel(381, 97, 58, 36, "#d8cfb8")
    _office(s, False)
    s.hang(fittings.sign("NO.1 NORTHERN 1.40", "#26302c", "#e8e4d0"), 404, 95)
    s.shade(s.box(328, 162, 130, 4))
    s.panel(132, 186, 216, 74, "#55565f")
    s.rect(135, 188, 210, 70, planks("#a0845c", 15, True, 300))
    s.fill(s.box(200, 228, 80, 18), mix("#15131a", "#6a6c78", s.x % 4 == 0))
    shell.window(s, 186, 8, 30, 20, TIMBER)
    _secure(place.mood("secure"))
    _deserted(place.mood("deserted"))
    return place.art(props())
