"""The whole of Obero, from the highway to the chapel."""

import numpy as np
from pygame import Rect

from tools.art.kit import Mask, boards, bricks, noise, render
from tools.art.obero import buildings, fishery, landmarks, outdoors, terrain
from tools.art.obero.cutaway import fade
from tools.art.obero.plan import ROADS, Point
from tools.art.obero.site import LIT, MARGIN, Site, extent
from tools.art.scenes.sketch import Piece
from tools.art.town.parts import Building
from tools.art.town.scenery import pole, street_lamp

SIZE = (960, 672)
# Four travellers, then three monsters.
SPOTS: dict[str, tuple[Point, ...]] = {
    "highway": ((150, 388), (132, 382), (140, 402), (120, 398), (210, 392), (244, 384), (262, 406)),
    "car_park": ((112, 306), (96, 298), (104, 324), (88, 316), (148, 304), (174, 296), (166, 328)),
    "main_street": ((316, 304), (298, 298), (306, 320), (286, 314), (366, 306), (396, 298), (416, 318)),
    "harbour": ((544, 350), (526, 344), (514, 362), (498, 350), (580, 352), (608, 344), (630, 362)),
    "woods": ((366, 150), (352, 164), (374, 170), (354, 184), (398, 128), (426, 122), (452, 128)),
    "woods_road": ((556, 212), (538, 206), (524, 220), (506, 212), (592, 216), (620, 208), (648, 198)),
    "chapel_hill": ((562, 122), (544, 118), (550, 138), (528, 130), (596, 122), (620, 136), (640, 120)),
    "schoolyard": ((166, 156), (148, 150), (154, 174), (134, 166), (200, 152), (222, 176), (250, 178)),
}


class Town:
    def __init__(self) -> None:
        self.site = Site("town", SIZE, "#566088", overview=True)
        self.clear: Mask = terrain.paint(self.site.ground)

    def stand(self, thing: Piece, x: int, y: int, mirror: bool = False) -> None:
        self.site.place(thing, x, y, mirror)
        self.clear |= self.site.ground.box(*extent(thing, x, y, mirror))

    def build(self, name: str, model: Building, x: int, y: int) -> None:
        body = render(model, 0.38, 0.5)
        self.stand(Piece(name, (body,), 0), x, y)
        if model.moving:
            frames = [render(part, 0, 0) for part, time in model.moving for _ in range(time // 500)]
            self.site.place(Piece(f"{name}_neon", tuple(frames), 500), x, y, depth="Above")
        for dx, dy, colour, radius, more in model.lamps:
            self.site.light(x + dx, y + dy, colour, radius, **more)
        for dx, dy, size in model.vents:
            self.site.smoke(x + dx, y + dy, size, "#70747c")

    def plant(self) -> None:
        """Trees wherever they would hide no road, building or figure, thickest in the woods."""
        s = self.site.ground
        for x, y in (point for points in SPOTS.values() for point in points):
            self.clear |= s.box(x - 6, y - 14, 12, 16)
        self.clear |= s.box(150, 220, 50, 70) | s.box(384, 70, 50, 44)
        self.clear |= s.reach(580, 92, 92, 56) < 1
        self.clear |= s.box(492, 130, 150, 70) | s.box(0, 340, 300, 40)
        random = np.random.default_rng(3)
        kinds = [outdoors.pine(seed) for seed in range(7)] + [outdoors.dead_tree(seed) for seed in range(2)]
        for row, column in np.ndindex(SIZE[1] // 12 - 7, SIZE[0] // 12 - 7):
            across, down, luck, kind = (float(share) for share in random.random(4))
            x, y = int((column + across * 0.7) * 12) - 30, int((row + down * 0.7) * 12) - 6
            thick = Rect(282, -48, 210, 280).collidepoint(x, y) or y < 50 or (x > 680 and y < 210)
            if luck > (0.66 if thick else float(noise(x / 60, y / 50, 2)) ** 2 * 0.4):
                continue
            if not self.clear[
                max(y + MARGIN - 28, 0) : y + MARGIN + 2, x + MARGIN - 5 : x + MARGIN + 6
            ].any():
                self.site.place(kinds[int(kind * (7.3 if thick else 9))], x, y, luck * 100 % 2 < 1)


def _roadside(town: Town) -> None:
    town.build("inn", buildings.inn(), 108, 274)
    town.build("rooms_sign", buildings.rooms_sign(), 28, 274)
    town.build("exit_sign", buildings.signboard("OBERO\nNEXT RIGHT", 50, "#2c7450", lit=True), 84, 370)
    town.build("billboard", buildings.signboard("EAT MORE FISH", 60, "#8a4438"), 262, 366)
    town.stand(outdoors.stalled_car(), 60, 334)
    town.site.light(78, 322, "#fff0c0", 84, 0.6, direction=0, spread=50)
    for x, y, heading in ((6, 322, 0), (56, 292, 180), (-2, 296, 180)):
        town.stand(outdoors.hulk(heading), x, y)
    town.stand(outdoors.guardrail(310), -40, 422)
    town.site.light(170, 392, "#8ca8e0", 110, 0.45)


def _main_street(town: Town) -> None:
    shops = (
        ("SHERIFF", 44, bricks("#b8b09c"), "#2c3c64", 48, "#88b0e8", 243),
        ("BARBER", 32, boards("#8ca4a4"), "#3c4c74", 38, None, 281),
        ("HARDWARE", 46, bricks("#a05c48", size=(4, 2)), "#34543c", 40, None, 318),
        ("DRUGS", 38, boards("#b8a478"), "#7c3030", 48, "#c8a860", 386),
        ("BAIT", 36, boards("#748c7c", 3, "x"), "#3c5468", 38, None, 424),
    )
    for words, width, wall, board, height, light, x in shops:
        town.build(words.lower(), buildings.shop(words, width, wall, board, height, light), x, 282)
    town.build("street_lamp", street_lamp(), 340, 294)
    town.site.light(326, 304, "#ffb860", 124, 0.85, flicker=0.15)
    town.stand(outdoors.fingerpost(), 436, 330)
    for seed, (x, y) in enumerate(
        ((244, 222), (20, 216), (8, 146), (352, 384), (724, 222), (200, 480), (96, 492))
    ):
        town.build(f"cottage_{'abcdefg'[seed]}", buildings.cottage(seed), x, y)
    for x, y, length in ((214, 332, 56), (384, 334, 44), (98, 188, 96), (222, 188, 56)):
        town.stand(outdoors.paling(length, "#b8b4a4"), x, y)
    mast = Piece("pole", (render(pole()),), 0)
    for x, y in ((196, 350), (500, 246), (606, 240), (12, 368)):
        town.stand(mast, x, y)
    town.build("junkyard", landmarks.junkyard(), 62, 142)
    town.build("school", buildings.school(), 160, 130)
    town.stand(outdoors.swings(), 250, 152)


def _bay(town: Town) -> None:
    site = town.site
    town.build("cannery", buildings.cannery(), 556, 326)
    town.build("lighthouse", buildings.lighthouse(False), 654, 430)
    with site.only(LIT):
        town.build("lighthouse_lit", buildings.lighthouse(True), 654, 430)
    town.build("lifeboat_station", landmarks.lifeboat_station(), 650, 328)
    for colour, heading, x, y in (
        ("#a84438", 4, 480, 398),
        ("#3c7484", 176, 590, 398),
        ("#5c8450", 10, 716, 388),
    ):
        town.stand(outdoors.trawler(colour, heading), x, y)
    town.stand(fishery.dory(26, "#b8a468"), 428, 392)
    town.stand(outdoors.cargo("#b08c5c"), 490, 334)
    town.stand(outdoors.cargo("#8c7c64"), 620, 334, True)
    town.stand(outdoors.buoy(), 696, 290)
    site.light(696, 284, "#60f090", 36, 0.5, flicker=0.8)
    site.light(530, 400, "#7fa6e8", 130, 0.55)
    for index, (x, y) in enumerate(((440, 420), (562, 456), (722, 300), (500, 470), (720, 450))):
        site.place(outdoors.ripple(420 + index % 2 * 130), x, y, depth="Behind")


def _heights(town: Town) -> None:
    site = town.site
    town.build("chapel", buildings.chapel(), 570, 102)
    town.build("widows_house", landmarks.widows_house(), 644, 100)
    graves = ((502, 84), (514, 98), (500, 104), (516, 74), (506, 62), (490, 76), (520, 56), (590, 110))
    for index, (x, y) in enumerate(graves):
        town.stand(outdoors.headstone(index % 4), x, y)
    town.stand(outdoors.dead_tree(5), 686, 122)
    town.stand(outdoors.scarecrow(), 566, 186)
    town.stand(outdoors.paling(104, "#8c7c64"), 516, 198)
    town.build("road_sign", buildings.signboard("KEEP OUT", 40, "#54443c"), 322, 222)
    town.build("trail_sign", buildings.signboard("TRAIL", 28, "#54443c", lit=True), 420, 92)
    site.light(580, 200, "#8ca8e0", 110, 0.55)
    site.light(388, 118, "#a0c8b0", 100, 0.6, flicker=0.3)
    for index, (x, y) in enumerate(((326, 120), (370, 74), (440, 70), (424, 164), (336, 52))):
        site.place(outdoors.eyes(900 + index * 230), x, y, depth="Above")


def build() -> Site:
    town = Town()
    for part in (_roadside, _main_street, _bay, _heights):
        part(town)
    town.plant()
    fade(town.site.ground, 70)
    for name, points in ROADS.items():
        town.site.path(name, points)
    for room, points in SPOTS.items():
        town.site.spots(room, list(points[:4]), list(points[4:]))
    return town.site
