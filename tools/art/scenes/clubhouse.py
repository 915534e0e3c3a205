"""The Flying Club's clubhouse, looking out on the field: a wake, or dust sheets."""

import numpy as np

from tools.art.kit import MapArt, Model, Piece, grain, mix, noise
from tools.art.scenes import fittings, furniture, shell
from tools.art.scenes.extras import extra
from tools.art.scenes.fittings import WARM
from tools.art.scenes.furniture import WALNUT
from tools.art.scenes.shell import Room, planks, steps
from tools.art.scenes.sketch import Sketch, piece
from tools.art.scenes.stage import Set, lifted

STOVE = 430


@piece
def propeller() -> Sketch:
    s = Sketch()
    for side in (-1, 1):
        s.ball(side * 20, -5 + side, 19, 3.4, "#c08440")
        s.fill(s.painted & (s.x * side > 34), "#e8c060")
    s.ball(0, -5, 4, 4, "#b9c2cf")
    return s.outlined()


@piece
def biplane() -> Sketch:
    """The yellow trainer, tied down under the floodlight."""
    s = Sketch()
    s.poly([(-24, -8), (-25, -17), (-20, -17), (-16, -10), (18, -13), (21, -10), (18, -6)], "#a08434", True)
    s.rect(14, -13, 7, 6, "#2c3048", True)
    for x, y in ((-2, -20), (-4, -6)):
        s.rect(x, y, 17, 2, "#b0a478", True)
    s.line([(1, -19), (-1, -6), (12, -19), (10, -6), (12, -2)], "#2c3048", 1, True)
    s.oval(12, -2, 2, 2, "#14162a", True)
    s.rect(22, -17, 1, 14, "#2c3048", True)
    s.oval(-9, -9, 1.5, 1.5, "#3c56a8", True)
    return s


@piece
def chart() -> Sketch:
    s = Sketch()
    s.panel(-25, -36, 50, 36, WALNUT)
    land = s.box(-23, -34, 46, 32)
    s.fill(land, mix("#dcd4a4", "#a8bc88", steps(noise(s.x / 9, s.y / 7, 1, 2) * 3 - 1, 2)))
    s.fill(land & ((s.x % 9 == 0) | (s.y % 9 == 0)), "#8a8a70", alpha=0.4)
    s.line([(-23, -26), (-12, -22), (-6, -14), (6, -15), (22, -6)], "#5a8ac4")
    s.line([(-4, -11), (8, -24), (19, -28)], "#c8302c")
    for x, y in ((-4, -11), (19, -28)):
        s.ball(x, y, 1.3, 1.3, "#c8302c")
    return s


@piece
def wireless() -> Sketch:
    s = Sketch()
    s.block(-16, 0, 32, 17, 4, "#5c6660")
    s.rect(-13, -14, 16, 5, "#ffc060", True)
    s.rect(-7, -14, 1, 5, "#8a2c1c", True)
    s.oval(9, -11, 2, 2, "#68e088", True)
    for x in range(-11, 13, 7):
        s.ball(x, -4, 1.6, 1.6, "#24222c")
    return s.outlined()


@piece
def shirt_tails() -> Sketch:
    """One is cut from every pupil who flies solo."""
    s = Sketch()
    for index in range(14):
        x, y = index % 7 * 14 - 48, index // 7 * 17 - 32 + index % 3
        cloth = (
            "#e59aa5" if index == 12 else ("#f1eee4", "#9fb8d6", "#d8cfa4", "#f1eee4", "#a8c0a8")[index % 5]
        )
        s.poly([(x, y), (x + 10, y), (x + 11, y + 9), (x + 5, y + 12), (x, y + 10)], cloth)
        s.fill(s.box(x + 2, y + 4, 7, 4) & (s.y % 2 == 0) & (grain(s.x, s.y) > 0.3), "#3d3f4c")
        s.rect(x + 5, y + 1, 1, 1, "#b8352f")
    return s


@piece
def parachutes() -> Sketch:
    s = Sketch()
    for x, y in ((-17, 0), (1, 1), (18, 0), (-8, -9), (10, -8)):
        s.block(x - 8, y, 17, 9, 5, "#8a8a5c")
        for strap in (-4, 3):
            s.rect(x + strap, y - 14, 2, 14, "#d8d0b0")
        s.rect(x - 1, y - 6, 3, 2, "#c8402f")
    return s.outlined(26)


@piece
def beacon() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(8)]
    for index, s in enumerate(frames):
        colour, reach = ("#7af09a", "#e8f0ff")[index // 4], (-30, -12, 10, 24)[index % 4]
        s.fill(s.shape([(0, 0), (reach, -3), (reach, 2)]), colour, True, 0.5)
        s.oval(0, 0, 1.5, 1.5, colour, True)
    return frames, 450


@piece
def dust_sheet(width: int) -> Model:
    m = Model(width, 18, 29)
    arms = (abs(m.x - width / 2) > width / 2 - 10) * 5
    top = 14 + arms * (m.y > 5) + 13 / (1 + 2.0 ** (m.y - 7)) + noise(m.x / 5, m.y / 9) * 2
    hem = noise(m.x / 2.5, 0) * 3 * (1 - m.z / 16)
    m.fill((m.z < top - 4 * (abs(m.x - width / 2) / (width / 2)) ** 10) & (m.y < 14 + hem), "#dcdcd4")
    return m


def _airfield(s: Sketch) -> None:
    shell.window(s, 166, 72, 148, 52, "#d8cfb8", 1)
    pane = s.box(166, 72, 148, 52)
    shell.night(s, 106, pane)
    s.fill(pane & (s.y >= 106), mix("#3a4a80", "#6c80b8", steps(1.2 - s.reach(240, 118, 70, 16), 4)), True)
    s.fill((s.reach(284, 107, 27, 17) < 1) & (s.y < 108), "#7084b8", True)
    s.fill((s.reach(284, 108, 26, 16) < 1) & (s.y < 108), "#161c38", True)
    s.rect(282, 96, 3, 2, "#ffd98a", True)
    s.fill(s.box(168, 108, 86, 1) & (s.x % 9 == 0), "#ffc060", True)
    s.line([(180, 112), (180, 86)], "#161c38", 1, True)
    s.poly([(181, 86), (194, 89), (194, 91), (181, 91)], "#b8583c", True)
    s.put(biplane(), 240, 121)
    for x in (202, 276):
        s.rect(x, 72, 2, 52, "#b8b09c")


def _compass(s: Sketch, x: int, y: int) -> None:
    """A compass rose painted on the boards, worn by boots."""
    unworn = noise(s.x / 9, s.y / 2, 4, 2) < 0.74
    reach, eighth = s.reach(x, y, 96, 34), np.arctan2((s.y - y) / 34, (s.x - x) / 96) * 4 / np.pi
    off = (eighth + 0.5) % 1 - 0.5
    point = reach < np.where(np.rint(eighth) % 2, 0.62, 0.92) / (1 + abs(off) * 4)
    s.fill(unworn & (reach < 1), "#3a4c6c", alpha=0.6)
    s.fill(unworn & (abs(reach - 0.96) < 0.02), "#d8c898", alpha=0.8)
    s.fill(unworn & point, mix("#d8c898", "#a8483a", off > 0), alpha=0.7)


def _empty(s: Sketch) -> None:
    for x in (168, 242):
        shell.moonlight(s, x, 166, 70, -24)
    shell.footprints(s, (56, 156), (128, 180), "#c8d4e8")


def props() -> dict[str, Piece]:
    return {
        "sign": fittings.sign("MOOSE JAW FLYING CLUB", "#2c4a86", "#f0dc9a", 2, True),
        "stove": furniture.stove(70),
        "parachutes": parachutes(),
        "beacon": beacon(),
        "table": furniture.table(58, "- - - - - - phone", height=17),
        "wireless": lifted(wireless(), 20),
        "stove2": furniture.stove(70, True),
        "sofa": furniture.sofa(2, "#8a4a2c"),
        "extra": extra("parka", "wait", 1),
        "extra2": extra("cadet", "wait", 2),
        "table2": furniture.table(60, "tumbler rye tumbler tumbler photo tumbler rye tumbler"),
        "extra3": extra("parka", "toast", 0),
        "extra4": extra("parka", "toast", 1),
        "extra5": extra("parka", "toast", 2),
        "extra6": extra("parka", "toast", 3),
        "extra7": extra("parka", "toast", 4),
        "extra8": extra("parka", "stand", 6),
        "extra9": extra("parka", "stand", 7),
        "extra10": extra("parka", "stand", 8),
        "extra11": extra("parka", "stand", 9),
        "extra12": extra("parka", "stand", 10),
        "extra13": extra("parka", "back", 12),
        "extra14": extra("parka", "back", 13),
        "extra15": extra("parka", "back", 14),
        "extra16": extra("parka", "back", 15),
        "extra17": extra("parka", "back", 16),
        "round_table": furniture.round_table("stubby cards chips ashtray"),
        "chair": furniture.chair(),
        "extra18": extra("cadet", "drink"),
        "extra19": extra("town", "drink", 4),
        "pendant": fittings.pendant(32, "#b98a3c", True),
        "shaft": fittings.shaft(140, 56, WARM),
        "dust_sheet": dust_sheet(60),
        "dust_sheet2": dust_sheet(38),
        "dust_sheet3": dust_sheet(80),
        "table3": furniture.table(60, "cup ashtray - ledger"),
        "shaft2": fittings.shaft(130, 90, "#8fb0ff", -40, 0.2),
    }


def build() -> MapArt:
    place, room = Set("clubhouse"), Room()
    s = place.base
    room.roof(place, planks("#c8c8bc", 4))
    room.build(
        s, planks("#b08450", 9, True, 300), planks("#967048", 7), planks("#4a6078", 4, True), WALNUT, 20
    )
    _compass(s, 236, 232)
    s.hang(fittings.door("#4a6078", "#d8cfb8", "CREW", "#5a72b0"), 50, 144)
    s.hang(fittings.picture("team", 26, 13), 50, 80)
    s.hang(fittings.coats("#8a5a30", "#566c94"), 83, 126)
    s.hang(chart(), 130, 106)
    _airfield(s)
    s.hang(shirt_tails(), 374, 116)
    s.hang(propeller(), 372, 76)
    s.block(STOVE - 18, 172, 36, 2, 14, "#8a8690")
    s.rect(284, 87, 1, 4, "#7084b8", True)
    _empty(place.mood("empty"))
    return place.art(props())
