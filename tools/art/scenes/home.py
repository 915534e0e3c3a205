"""The living room at 2:02, with the television still on and something on the roof."""

import numpy as np

from tools.art.kit import MapArt, Piece, bricks, checks, grain, mix, noise
from tools.art.scenes import fittings, furniture, shell
from tools.art.scenes.furniture import WALNUT
from tools.art.scenes.shell import Room, planks, steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.stage import Set, lifted
from tools.art.scenes.trinkets import lay

TEAL = "#4df0d0"
ROOM = Room(left=62, right=392, top=84, floor=168, front=268, splay=30)


@piece
def television() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(6)]
    for index, s in enumerate(frames):
        for side in (-1, 1):
            s.line([(side * 17, -9), (side * 20, -1)], "#3a2416", 2)
            s.line([(0, -52), (side * 13, -70 - side * 2)], "#c8ced8")
        s.block(-25, -8, 50, 36, 8, "#8a5430")
        s.ball(0, -49, 4, 2.5, "#2a2630")
        s.panel(-23, -42, 37, 30, "#8a7c5c", sunk=True)
        s.fill(s.box(16, -26, 7, 14), mix("#3a2a22", "#b99a62", s.y % 2))
        for y in (-38, -31):
            s.ball(19, y, 2, 2, "#e0c070")
        tube = ((s.x + 5) / 16.5) ** 4 + ((s.y + 27.5) / 13) ** 4
        band = (s.y - index * 4) % 24 < 4
        level = 0.35 + grain(s.x, s.y, index) * 0.5 - tube * 0.3 - band * 0.1
        s.fill(tube < 1.2, "#20242e")
        s.fill(tube < 0.95, mix("#48628c", "#8fa8c8", steps(level, 6)), True)
        lay(s, "photo - - - - stubby", -1, -46)
        s.outlined(24)
    return frames, 110


@piece
def leak() -> tuple[list[Sketch], int]:
    """Light from the roof, coming through cracks in the plaster."""
    frames = [Sketch() for _ in range(6)]
    for index, s in enumerate(frames):
        swell = 0.85 + 0.15 * np.sin(index / 6 * 2 * np.pi)
        s.fill((s.y > -7) * steps(1 - s.reach(0, -2, 56, 16), 4), TEAL, True, 0.6 * swell)
        rays = noise(s.x / (1 + np.maximum(s.y, 0) / 110) / 4, 0, 3) * np.clip(1.2 - abs(s.x) / 46, 0, 1)
        s.fill((s.y > 0) * steps(rays * (1 - s.y / 66), 6), TEAL, True, 0.75 * swell)
        s.line(
            [(-38, -4), (-27, -1), (-19, -4), (-7, 0), (3, -3), (14, 1), (24, -2), (37, -1)],
            "#b4fff0",
            1,
            True,
        )
        s.line([(-7, 0), (-9, 7), (-5, 12), (-7, 19)], TEAL, 1, True)
        s.line([(14, 1), (18, 7), (16, 11)], TEAL, 1, True)
        for mote in range(7):
            s.rect(mote * 9 - 28, 48 - (mote * 17 + index * 4) % 24 - mote % 2 * 18, 1, 1, TEAL, True)
    return frames, 320


@piece
def birdcage() -> Sketch:
    """The budgie, put to bed under its cloth."""
    s = Sketch()
    s.line([(-6, 0), (0, -4), (6, 0), (0, -4), (0, -26)], "#c99a40", 2)
    s.fill(s.box(-7, -32, 15, 6) & (s.x % 2 == 1), "#e8c060")
    s.panel(-8, -27, 17, 3, "#c99a40")
    cloth = (s.reach(0, -41, 8.5, 8) < 1) | (s.box(-8, -41, 17, 12) & (s.y < -31 + s.x / 3))
    s.fill(cloth, checks("#e0d4b4", "#c08878", 2))
    s.shade(cloth & ((s.x > 4) | (s.x == -2)), 0.25)
    s.fill(abs(s.reach(0, -51, 2, 2) - 1) < 0.3, "#e8c060")
    return s.outlined(6)


def _outside(s: Sketch) -> None:
    shell.night(s, 190)
    shell.skyline(s, 190)
    shell.snowfield(s, s.y >= 190)
    s.rect(96, 14, 20, 40, bricks("#9a4a38"))
    shell.snowcap(s, 94, 118, 14)
    roof = s.shape([(16, 66), (84, 28), (370, 28), (438, 66)])
    s.fill(roof, bricks("#4a4658", size=(9, 4)))
    shell.snowfield(s, roof & (s.reach(268, 32, 44, 17) + noise(s.x / 8, s.y / 4) * 0.4 > 1.1))
    s.line([(312, 36), (312, -8)], "#8f9aac", 2)
    for y, half in ((2, 16), (9, 12), (16, 8)):
        s.line([(312 - half, y + 2), (312 + half, y - 2)], "#b9c2cf")
    halo = (
        1 - s.reach(268, 40, 90, 74) + (noise((s.x - 268) / (60 - np.minimum(s.y, 40)) * 12, 0) - 0.5) * 0.22
    )
    s.fill(((s.y < 28) & ~roof) * steps(halo, 14) ** 1.6, TEAL, True, 0.9)
    s.line([(16, 66), (-10, 62), (-32, 52)], "#8f9aac")
    for x in range(-30, 640, 7):
        s.panel(x, 296, 4, 20, "#b8bccb")


def props() -> dict[str, Piece]:
    return {
        "spruce": furniture.spruce(84, 6),
        "spruce2": furniture.spruce(96, 452),
        "spruce3": furniture.spruce(70, 486),
        "spruce4": furniture.spruce(80, 540),
        "curtain": fittings.curtain(15, 50, "#a8523a"),
        "sofa": furniture.sofa(3, "#6a9470", afghan=True),
        "birdcage": birdcage(),
        "television": television(),
        "cabinet": furniture.cabinet(42, 22, WALNUT, 2, "radio books photo"),
        "table": furniture.table(20, "fern", WALNUT, 18, 7),
        "sofa2": furniture.sofa(1, "#b85a44"),
        "table2": furniture.table(62, "cocoa stubby cocoa ashtray cocoa stubby", height=9),
        "crate": furniture.crate(),
        "table3": furniture.table(34, "- - phone", WALNUT, 17, 10),
        "standard_lamp": lifted(furniture.standard_lamp(9), 21),
        "chair": furniture.chair(),
        "leak": leak(),
    }


def build() -> MapArt:
    place = Set("home")
    s = place.base
    _outside(s)
    paper = shell.wallpaper("#b9b48e", "#7d8a66")
    ROOM.build(s, paper, planks("#a87444", 5), planks("#8a5c36", 7, True), WALNUT, 22)
    s.panel(16, 64, 423, 5, "#b8b4a8")
    shell.snowcap(s, 14, 440, 65)
    s.rect(27, 270, 400, 9, bricks("#6a6672", size=(12, 4)))
    shell.snowfield(s, (s.y > 274 + noise(s.x / 24, 1) * 5) & (s.y < 290))

    s.hang(fittings.door("#7a4a2c", "#c9bd9c", glass="#3c5088"), 86, 168)
    s.hang(fittings.coats("#7a3430", "#4d5a70"), 118, 148)
    shell.rug(s, 70, 172, 34, 12, "#5a4a34", "#8a7448")
    lay(s, "boots boots", 119, 174)
    shell.window(s, 152, 100, 58, 36, panes=3)
    s.line([(151, 99), (210, 99), (210, 136), (151, 136), (151, 99)], "#e0c070", 2)
    s.panel(272, 192, 26, 9, "#55565f", sunk=True)
    s.fill(s.box(274, 194, 22, 5) & (s.x % 2 == 0), "#15131a")
    s.panel(140, 92, 83, 4, WALNUT)
    s.hang(fittings.clock(2, 2, "#c9982f", 10), 246, 121)
    s.hang(fittings.picture("prairie", 32, 20), 300, 118)
    s.hang(fittings.picture("portrait", 11, 14), 340, 114)
    s.hang(fittings.picture("team", 18, 13, WALNUT), 368, 116)
    s.hang(fittings.calendar(), 332, 144)
    oval = s.reach(232, 226, 104, 32)
    s.shade(s.reach(232, 228, 105, 32) < 1)
    for ring in range(20):
        wool = ("#6a4640", "#8a7458", "#5c6a70", "#7c5646", "#8f8068", "#64505a", "#74786c")[ring % 7]
        s.fill(oval < 1 - ring / 20, mix(wool, tone(wool, 0.84), (s.x // 2 + s.y) % 2))
    lay(s, "newspaper - empty", 152, 246, stagger=3)
    lay(s, "slippers", 344, 236)
    lay(s, "stubby stubby empty", 364, 258, stagger=3)

    return place.art(props())
