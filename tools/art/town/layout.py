"""Stands the buildings, trees and clutter on the map, with their lights and smoke."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from tools.art.kit import Model, PropSet, Sprite, TiledMap, canvas, grain, render, stamp
from tools.art.town import downtown, halls, houses, plan, scenery, vehicles
from tools.art.town.parts import Building
from tools.art.town.plan import Position


class Town:
    """The map's object layers, addressed in the plan's coordinates."""

    def __init__(self, tiled: TiledMap) -> None:
        self.props = PropSet("town_props", "town/props")
        self.standing = tiled.layer("Buildings and props", standing=True)
        self.overhead = tiled.layer("Wires and signs")
        self.lights = tiled.layer("Lights and smoke")
        self.machine = tiled.layer("The machine", when="machine")

    def put(
        self, name: str, model: Model, *positions: Position, cast: float = 0.22, mirror: bool = False
    ) -> None:
        """Render a model once and stand it at each position. Mirroring does not move its lamps."""
        prop = self.props.add(name, render(model, cast=cast, shadow=0.36, outline=0.34))
        if isinstance(model, Building) and model.moving:
            frames = [render(part, outline=0, shadow=0) for part, _ in model.moving]
            self.props.animate(f"{name}_moving", frames, [duration for _, duration in model.moving])
        for x, y in map(on_map, positions):
            self.standing.place(prop, x, y, mirror)
            if not isinstance(model, Building):
                continue
            if model.moving:
                (self.machine if name == "home" else self.overhead).place(self.props[f"{name}_moving"], x, y)
            for east, south, colour, radius, properties in model.lamps:
                layer = self.machine if colour == houses.MACHINE_LIGHT else self.lights
                layer.light(x + east, y + south, colour, radius, **properties)
            for east, south, size in model.vents:
                self.lights.point("smoke", "", x + east, y + south, size=float(size))

    def plant(self, name: str, grow: Callable[[int], Model], kinds: int, positions: list[Position]) -> None:
        """Share the positions out among several specimens."""
        for kind in range(kinds):
            self.put(f"{name}_{kind}", grow(kind), *positions[kind::kinds], cast=0.4)

    def string_wires(self, poles: list[Position]) -> None:
        """Hang sagging wires from each pole to the next."""
        for (x0, y0), (x1, y1) in pairwise(poles):
            east, south = x1 - x0, y1 - y0
            name = f"wires_{east}_{south}".replace("-", "m")
            if name not in self.props:
                self.props.add(name, _wires(east, south))
            self.overhead.place(self.props[name], *on_map((x0, y0 - scenery.POLE_HEIGHT)))


def on_map(position: Position) -> Position:
    """A position in the plan, in map pixels."""
    return position[0] + plan.ORIGIN[0], position[1] + plan.ORIGIN[1]


def _wires(east: int, south: int) -> Sprite:
    foot = (abs(east) + 8, abs(south) + 8)
    mask = np.zeros((2 * foot[1] + 12, 2 * foot[0]))
    t = np.linspace(0, 1, 400)
    for x, y, sag in ((-6, 0, 26), (6, 0, 20), (-3, 5, 28)):
        rows, columns = foot[1] + y + t * south + sag * t * (1 - t), foot[0] + x + t * east
        mask[rows.astype(int), columns.astype(int)] = 0.45
    image = canvas(mask.shape[1], mask.shape[0])
    stamp(image, mask, "#2a2c40")
    return Sprite(image, None, foot).trimmed()


def _grove(left: int, top: int, width: int, height: int, count: int) -> list[Position]:
    """Trees spread from west to east, each a little out of line."""
    return [
        (left + int((i + grain(i, left) * 0.8) * width / count), top + int(grain(i, top, left) * height))
        for i in range(count)
    ]


def landmarks(town: Town) -> None:
    """Eight of the places, and the buildings that keep them company."""
    town.put("curling_club", halls.curling_club(), (83, 120))
    town.put("arena", halls.arena(), (274, 122))
    town.put("elevator", halls.elevator(), (510, 126))
    town.put("hospital", downtown.hospital(), (78, 264))
    town.put("hotel", downtown.hotel(), (240, 265))
    town.put("city_hall", downtown.city_hall(), (325, 263))
    town.put("cafe", downtown.cafe(), (444, 266))
    town.put("home", houses.home(), (103, 400))
    town.put("church", halls.church(), (220, 398))
    town.put("clubhouse", halls.clubhouse(), (306, 400))
    town.put("water_tower", halls.water_tower(), (566, 250))
    town.put("hardware", downtown.shop("HARDWARE", "#b8a078", "#34507c"), (-28, 264))
    town.put("feed_store", downtown.shop("FEED", "#8fa494", "#7c3430"), (-22, 120))
    town.put("barn", houses.barn(), (862, 246))
    lots = [(28, 400), (-34, 400), (-22, 500), (44, 496), (112, 502), (226, 498), (292, 494), (796, 250)]
    for seed, lot in enumerate([*lots, (432, 14), (326, 4)]):
        town.put(f"house_{seed}", houses.house(seed), lot)


def wreck(town: Town) -> None:
    """Two cars short of the crossing, and the constable's flares."""
    town.put("wreck_red", vehicles.smashed("#e03c34", "#f4ecdc", -6, 17, 1), (548, 365), cast=0)
    town.put("wreck_blue", vehicles.smashed("#5cc0e8", "#f4ecdc", 15, 24, 2), (603, 389), cast=0, mirror=True)
    town.put("cruiser", vehicles.on_call("#343a54", "#e4e4e0", 0), (492, 344), cast=0)
    town.put("flare", scenery.flare(), (484, 382), (504, 384), (616, 350), cast=0)
    town.put("wheel", scenery.wheel(), (632, 366), cast=0)
    town.put("crossbuck", scenery.crossbuck(), (636, 342), (668, 386))
    for position, direction, radius in (((570, 352), 312, 110), ((582, 388), 160, 96), ((512, 338), 20, 60)):
        town.lights.light(*on_map(position), "#fff2cc", radius, direction=direction, spread=44, strength=0.42)
    for position, strength in (((546, 356), 0.45), ((606, 376), 0.6), ((492, 338), 0.35)):
        town.lights.light(*on_map(position), "#ffe8d0", 52, strength=strength)
    for position in ((566, 348), (588, 380)):
        town.lights.point("smoke", "", *on_map(position), size=0.9)


def railway(town: Town) -> None:
    """Grain cars at the elevator and in the yard, and the telegraph line."""
    line = plan.MAIN_LINE + 6
    town.put("boxcar_red", vehicles.boxcar("#94402f", False), (428, line), (850, 42), (974, 42), (900, 104))
    town.put("boxcar_brown", vehicles.boxcar("#74503c", True), (590, line), (788, 42), (838, 104))
    town.put("boxcar_grey", vehicles.boxcar("#5c6670", False), (912, 42), (652, line), (962, 104))
    for x in (424, 600, 810, 900):
        town.lights.light(*on_map((x, 60)), "#ffd8a8", 56, strength=0.35)
    lines = [
        [(x, 48) for x in range(-4, 1024, 104)],
        [(462, 326), (616, 326), *[(x, 336 - (x - 700) // 9) for x in range(700, 1024, 81)]],
        [(x, 480) for x in range(-50, 400, 100)],
    ]
    town.put("pole", scenery.pole(), *[position for poles in lines for position in poles], cast=0.4)
    town.string_wires([position for position in lines[0] if position[0] < 200])
    town.string_wires([position for position in lines[0] if position[0] > 560])
    for poles in lines[1:]:
        town.string_wires(poles)


def clutter(town: Town) -> None:
    """Lamps, parked cars, fences and yards."""
    lamps = [(152, 124), (358, 124), (400, 168), (190, 170), (151, 268), (359, 268), (500, 268), (398, 312)]
    lamps += [(189, 312), (151, 404), (360, 404), (-56, 268), (584, 126), (190, 520), (-6, 404), (790, 118)]
    town.put("street_lamp", scenery.street_lamp(), *lamps, cast=0)
    town.put("ambulance", vehicles.on_call("#ece8dc", "#ece8dc", 0, wagon=True), (12, 280), cast=0)
    for name, body, top, heading, position in (
        ("mint", "#7cc4a4", "#f0ead8", 90, (178, 96)),
        ("plum", "#8c4a74", "#e8dcd0", 180, (250, 314)),
        ("navy", "#38548c", "#c8d0dc", 62, (516, 244)),
        ("rust", "#b8603a", "#b8603a", 8, (424, 112)),
        ("cream", "#dcc88c", "#7c5034", 270, (146, 500)),
    ):
        town.put(f"parked_{name}", vehicles.parked(body, top, heading, name == "cream"), position, cast=0)
    town.put("town_sign", scenery.billboard("REGINA 44", "#2c5c44", "#f0ead8"), (716, 340))
    town.put("dance_poster", scenery.billboard("DANCE\nFRIDAY", "#e8d8a8", "#a83228", lit=True), (432, 346))
    town.put("bridge_rail", scenery.bridge_rail(), (plan.AVENUE - 16, 600), (plan.AVENUE + 16, 600))
    town.put("phone_booth", scenery.phone_booth(), (491, 258))
    town.put("snowman", scenery.snowman(), (58, 404), (78, 506))
    town.put("goal", scenery.goal(), (11, 332))
    town.lights.light(*on_map((34, 324)), "#d8e8ff", 44, strength=0.45)
    town.put("cordwood", scenery.stack(21, "#b08c5c"), (252, 372), (826, 262))
    town.put("beer_cases", scenery.stack(11, "#a86c3c"), (194, 258))
    town.put("bales", scenery.stack(31, "#c8a850"), (912, 256), (730, 440))
    town.put("drums", scenery.drums(), (402, 250), (148, 378), (578, 112), (262, 500))
    town.put("granary", scenery.shed(22, "#8c7864"), (736, 200), (762, 194), (930, 440), (620, 20))
    town.put("privy", scenery.shed(12, "#7c8874"), (-50, 330), (772, 236))
    town.put("garage", scenery.shed(28, "#a87868"), (496, 192))
    town.put(
        "pickets", scenery.fence(42, "#ece8dc"), (24, 406), (-40, 406), (44, 506), (226, 508), (796, 262)
    )
    town.put("board_fence", scenery.fence(58, "#94785c", 10), (328, 320), (-30, 316), (440, 174))
    town.put("snow_fence", scenery.fence(84, "#a04c3c", 7), (548, 312), (560, 446), (760, 400))


def trees(town: Town) -> None:
    """Spruce in the yards, poplars in the shelterbelts and willow along the river."""
    spruces = [(148, 346), (198, 352), (246, 350), (354, 346), (406, 350), (6, 112)]
    spruces += [(196, 54), (352, 60), (614, 204), (628, 226), (604, 176), (476, 318), (436, 452), (460, 444)]
    spruces += _grove(0, 14, 200, 26, 8) + _grove(770, 176, 130, 22, 8) + _grove(330, 560, 230, 60, 13)
    spruces += _grove(-60, 600, 210, 22, 8) + _grove(770, 520, 250, 96, 13) + _grove(470, -24, 540, 26, 17)
    town.plant("spruce", scenery.spruce, 9, spruces)
    poplars = [(402, 44), (530, 206), (612, 290), (626, 270), (360, 226), (2, 352), (196, 402), (404, 462)]
    poplars += [(78, 486), (330, 486), (150, 70), (590, 456), (470, 440), (-50, 190), (680, 160), (684, 250)]
    poplars += _grove(420, 462, 190, 16, 5) + _grove(850, 384, 170, 10, 7) + _grove(190, 604, 130, 16, 4)
    town.plant("poplar", lambda seed: scenery.poplar(seed, 36 + seed * 3), 6, poplars)
    bushes = _grove(536, 280, 50, 16, 2) + _grove(-50, 516, 200, 10, 7) + _grove(230, 512, 110, 12, 4)
    bushes += _grove(670, 400, 60, 80, 4) + _grove(10, 168, 90, 6, 3)
    town.plant("caragana", partial(scenery.poplar, height=17), 3, bushes)
