"""The curling club's lounge, behind the glass at the home end of the ice."""

import numpy as np

from tools.art.kit import MapArt, Mask, Piece, grain, mix
from tools.art.scenes import fittings, furniture, shell
from tools.art.scenes.extras import extra
from tools.art.scenes.furniture import OAK, WALNUT
from tools.art.scenes.shell import Room, planks, steps
from tools.art.scenes.sketch import Sketch, piece
from tools.art.scenes.stage import Set
from tools.art.scenes.trinkets import clutter, lay

GLASS = (112, 54, 250, 92)
MIDDLE, FAR_END, HORIZON = 237, 92, 66


def _shed(s: Sketch, lit: bool) -> None:
    """Three sheets of ice running away under the ribs of the roof."""
    glass: Mask = s.box(*GLASS)
    view = Sketch(s.x.shape[::-1], s.origin)
    vault = view.reach(MIDDLE, FAR_END, 60, 22)
    view.fill(True, mix("#8a6a48", "#3c2c26", steps(vault / 3, 5)))
    view.fill((vault > 1) & (np.log(np.maximum(vault, 1)) * 5 % 1 < 0.2), "#2a1e1e")
    view.fill(vault < 1, planks("#a89070", 4, True))
    view.panel(MIDDLE - 22, 77, 45, 11, "#26302c")
    view.text("1 3 4 6", MIDDLE, 80, "#f1eee4")
    near = np.maximum(s.y - HORIZON, 1)
    across, along = (s.x - MIDDLE) / near, 100 / near
    ice = (s.y >= FAR_END) & (abs(across) < 2.3)
    view.fill(ice, mix("#a8cce4", "#e4f2fa", steps((s.y - FAR_END) / 44 + grain(s.x // 3, s.y) * 0.12, 4)))
    sheet = (across + 2.25) % 1.5 - 0.75
    for end in (1.52, 3.5):
        house = np.hypot(sheet / 0.56, (along - end) / 0.24)
        for limit, colour in ((1, "#4a7cc4"), (0.68, "#e4f2fa"), (0.38, "#d04a44"), (0.12, "#e4f2fa")):
            view.fill(ice & (house < limit), colour)
    view.fill(ice & (s.y == 110), "#d06a64")
    view.fill(ice & (abs(sheet) > 0.75 - 1.1 / near), "#6a5a58")
    for lane in (-1.5, 0, 1.5):
        for near_by in (0.5, 0.75, 1.1):
            view.oval(
                MIDDLE + lane * 62 * near_by,
                88 - 26 * near_by,
                3 * near_by,
                near_by,
                "#fffbe8" if lit else "#55505a",
            )
    for index, (x, y) in enumerate(((222, 134), (243, 128), (250, 139), (138, 131), (330, 135), (312, 126))):
        lay(view, ("rock", "rock2")[index % 2], x, y)
    colours = view.image[..., :3].astype(np.float32)
    s.fill(glass, colours * (0.7 if lit else np.array((0.15, 0.19, 0.33))), True)
    s.fill(glass & ((s.x + s.y) % 83 < 7), "#cfe4ff", True, 0.07)
    for x in (192, 279):
        s.panel(x, 54, 3, 92, OAK)


@piece
def trophy_case() -> Sketch:
    s = Sketch()
    s.block(-26, 0, 52, 66, 5, WALNUT)
    s.panel(-23, -63, 46, 46, "#2c4a3c", sunk=True)
    s.put(
        fittings.shelves(44, "medal trophy medal photo", "trophy trophy medal", "photo rock trophy"), 0, -18
    )
    s.fill(s.box(-22, -62, 44, 44) & ((s.x + s.y) % 23 < 3), "#ffffff", alpha=0.16)
    for x in (-23, 1):
        s.panel(x, -14, 22, 11, WALNUT, sunk=True)
    return s.outlined(26)


def _playing(s: Sketch) -> None:
    _shed(s, True)
    for x, y in ((224, 118), (254, 116), (176, 108)):
        s.line([(x, y - 11), (x + (9 if x < MIDDLE else -9), y)], "#b08030", 2, True)


def _drinking(s: Sketch) -> None:
    lay(s, "empty stubby - empty - toque - stubby", 180, 272, 6, 8)


def props() -> dict[str, Piece]:
    return {
        "brooms": furniture.brooms(4),
        "trophy_case": trophy_case(),
        "stove": furniture.stove(126, True),
        "extra": extra("curler", "sweep", 0, True),
        "extra2": extra("curler", "sweep", 1, True),
        "extra3": extra("curler", "stand", 2, True),
        "extra4": extra("curler", "slide", 3, True),
        "extra5": extra("curler", "back", 4, True),
        "extra6": extra("curler", "sweep", 5, True),
        "clutter": clutter("rock"),
        "extra7": extra("town", "back", 0),
        "extra8": extra("curler", "back", 1),
        "extra9": extra("town", "back", 2),
        "extra10": extra("curler", "back", 3),
        "table": furniture.table(54, "thermos mug sandwich mug ledger"),
        "bench": furniture.bench(70, things="boots thermos toque"),
        "clutter2": clutter("rock rock2 rock rock2 rock", 1),
        "extra11": extra("curler", "wait", 2),
        "brooms2": furniture.brooms(3),
        "standard_lamp": furniture.standard_lamp(),
        "pennants": fittings.pennants(250, "#b8352f", "#f1eee4", "#3c66a8", sag=12),
        "table2": furniture.table(92, "rye glass stubby trophy stubby rye sandwich glass stubby"),
        "extra12": extra("curler", "toast", 0),
        "extra13": extra("curler", "toast", 1),
        "extra14": extra("curler", "toast", 2),
        "round_table": furniture.round_table("rye cards glass ashtray"),
        "chair": furniture.chair(),
        "extra15": extra("curler", "drink", 0),
        "extra16": extra("curler", "drink", 4),
        "extra17": extra("curler", "slump", 1),
        "extra18": extra("curler", "drink", 5),
        "crate": furniture.crate(high=2),
        "pendant": fittings.pendant(52, "#a8402f", True),
        "shaft": fittings.shaft(120, 48, "#ffb562"),
    }


def build() -> MapArt:
    place, room = Set("curling_club"), Room(top=48, floor=160)
    s = place.base
    room.roof(place, planks("#6a7078", 3, True))
    room.build(
        s,
        planks("#c49a5c", 8, True, 200),
        shell.lino("#7c8068", "#666c5c", 20, 10),
        planks(OAK, 4),
        WALNUT,
        12,
    )
    for reach, colour in ((1, "#4c6488"), (0.7, "#a8a490"), (0.42, "#94463c"), (0.14, "#a8a490")):
        s.fill(s.reach(MIDDLE, 232, 104, 36) < reach, colour, alpha=0.8)
    s.panel(108, 50, 258, 100, OAK)
    _shed(s, False)
    s.hang(fittings.sign("MOOSE JAW CURLING CLUB", "#23452f", "#d8c484", 2, True), 237, 47)
    s.hang(fittings.door("#3c5a48", WALNUT, "ICE", "#4a5e96"), 52, 160)
    s.hang(fittings.sign("BONSPIEL\nFEB 2-7"), 56, 92)
    s.hang(fittings.notices(28, 34), 90, 128)
    s.hang(fittings.picture("team", 22, 15, WALNUT), 92, 86)
    s.hang(fittings.picture("team", 26, 15), 388, 84)
    s.hang(fittings.clock(3, 20), 419, 82)
    _playing(place.mood("playing"))
    _drinking(place.mood("drinking"))
    return place.art(props())
