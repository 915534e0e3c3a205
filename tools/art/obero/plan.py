"""Where floors, doorways and roads are painted. Positions count from the top left of the `view` frame.

Play never reads this. The rooms, doors and roads that it knows are markers in the maps.
"""

from dataclasses import dataclass

from pygame import Rect

Point = tuple[int, int]
WALL = 8


@dataclass(frozen=True)
class PaintedRoom:
    """The rect covers the floor and `tall` px behind it: a back wall, or out of doors the backdrop."""

    id: str
    left: int
    top: int
    right: int
    bottom: int
    tall: int = 68
    outdoor: bool = False

    @property
    def rect(self) -> Rect:
        return Rect(self.left, self.top, self.width, self.bottom - self.top)

    @property
    def floor(self) -> int:
        return self.top + self.tall

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def depth(self) -> int:
        return self.bottom - self.floor


@dataclass(frozen=True)
class Doorway:
    """`way` is "back" (through the back wall of room `a`), "side" or "front" (out of the building)."""

    a: str
    b: str
    x: int
    y: int
    way: str
    leaf: bool = True


ROOMS = {
    "inn_ground": (
        PaintedRoom("lobby", 240, 238, 496, 424),
        PaintedRoom("barroom", 8, 238, 232, 424),
        PaintedRoom("kitchen", 8, 48, 232, 230),
        PaintedRoom("back_hall", 240, 48, 456, 230),
        PaintedRoom("laundry", 464, 48, 664, 230),
        PaintedRoom("office", 504, 238, 664, 424),
    ),
    "inn_upper": (
        PaintedRoom("landing", 8, 250, 160, 424),
        PaintedRoom("upper_hall", 168, 250, 520, 408),
        PaintedRoom("room_four", 8, 48, 232, 242),
        PaintedRoom("room_six", 240, 48, 448, 242),
        PaintedRoom("bathroom", 528, 250, 664, 424),
        PaintedRoom("room_nine", 456, 48, 664, 242),
    ),
    "school": (
        PaintedRoom("school_hall", 8, 246, 376, 408),
        PaintedRoom("classroom", 8, 48, 264, 238),
        PaintedRoom("nurse", 272, 48, 440, 238),
        PaintedRoom("gym", 384, 246, 664, 424),
        PaintedRoom("boiler_room", 448, 40, 664, 238, 80),
    ),
    "cannery": (
        PaintedRoom("loading_dock", 248, 254, 568, 420),
        PaintedRoom("gutting_floor", 184, 40, 488, 246, 76),
        PaintedRoom("foreman", 56, 254, 240, 424),
        PaintedRoom("cold_store", 8, 56, 176, 246),
        PaintedRoom("net_loft", 496, 24, 664, 246, 92),
    ),
    "chapel": (
        PaintedRoom("porch", 256, 270, 456, 424, 64),
        PaintedRoom("nave", 200, 24, 480, 262, 96),
        PaintedRoom("vestry", 16, 72, 192, 262),
        PaintedRoom("belfry", 72, 270, 248, 424, 64),
        PaintedRoom("crypt", 488, 88, 664, 318),
    ),
    "junkyard": (
        PaintedRoom("junk_gate", 200, 238, 400, 432, 76, outdoor=True),
        PaintedRoom("car_stacks", 400, 238, 672, 432, 76, outdoor=True),
        PaintedRoom("white_goods", 216, 8, 480, 238, 104, outdoor=True),
        PaintedRoom("crusher", 480, 8, 672, 238, 120, outdoor=True),
        PaintedRoom("junk_office", 8, 246, 192, 424),
        PaintedRoom("winters_house", 8, 40, 208, 238),
    ),
    "drugstore": (
        PaintedRoom("soda_fountain", 48, 238, 432, 424),
        PaintedRoom("dispensary", 88, 32, 344, 230, 76),
        PaintedRoom("darkroom", 440, 238, 624, 424),
        PaintedRoom("store_cellar", 352, 48, 600, 230),
    ),
    "jail": (
        PaintedRoom("front_desk", 216, 246, 456, 424),
        PaintedRoom("records", 8, 246, 208, 424),
        PaintedRoom("cells", 216, 32, 456, 238, 76),
        PaintedRoom("evidence", 8, 56, 208, 238),
        PaintedRoom("jail_garage", 464, 72, 664, 320, 76),
    ),
    "widows": (
        PaintedRoom("parlour", 56, 246, 320, 424),
        PaintedRoom("long_table", 328, 246, 632, 424),
        PaintedRoom("sewing_room", 16, 48, 232, 238),
        PaintedRoom("sickroom", 240, 40, 424, 238, 76),
        PaintedRoom("widows_walk", 432, 8, 664, 238, 128, outdoor=True),
    ),
    "lifeboat": (
        PaintedRoom("boat_bay", 208, 96, 480, 400, 112),
        PaintedRoom("crew_room", 8, 238, 200, 424),
        PaintedRoom("radio_room", 24, 48, 200, 230),
        PaintedRoom("slipway", 488, 176, 672, 400, 88, outdoor=True),
    ),
    "bay": (
        PaintedRoom("shingle", 0, 270, 320, 432, 50, outdoor=True),
        PaintedRoom("breakwater", 0, 90, 200, 270, 60, outdoor=True),
        PaintedRoom("tide_flats", 320, 270, 672, 432, 50, outdoor=True),
        PaintedRoom("wreck_deck", 400, 40, 672, 270, 116, outdoor=True),
        PaintedRoom("light_rock", 200, 0, 400, 270, 156, outdoor=True),
    ),
    "lighthouse": (
        PaintedRoom("keepers_room", 200, 238, 440, 424),
        PaintedRoom("oil_store", 16, 254, 192, 424),
        PaintedRoom("light_stair", 448, 238, 632, 424, 76),
        PaintedRoom("lamp_room", 416, 16, 664, 230, 104),
    ),
    "forest": (
        PaintedRoom("trailhead", 0, 236, 230, 432, 76, outdoor=True),
        PaintedRoom("creek_bed", 0, 16, 230, 236, 84, outdoor=True),
        PaintedRoom("logging_camp", 230, 8, 490, 216, 100, outdoor=True),
        PaintedRoom("old_oak", 230, 216, 490, 432, 116, outdoor=True),
        PaintedRoom("county_line", 490, 60, 672, 400, 110, outdoor=True),
    ),
}

DOORWAYS = {
    "inn_ground": (
        Doorway("lobby", "barroom", 236, 376, "side"),
        Doorway("lobby", "back_hall", 300, 306, "back"),
        Doorway("lobby", "office", 500, 376, "side"),
        Doorway("barroom", "kitchen", 196, 306, "back"),
        Doorway("kitchen", "back_hall", 236, 184, "side"),
        Doorway("back_hall", "laundry", 460, 184, "side"),
        Doorway("lobby", "car_park", 368, 422, "front"),
    ),
    "inn_upper": (
        Doorway("landing", "upper_hall", 164, 368, "side", leaf=False),
        Doorway("upper_hall", "room_four", 200, 318, "back"),
        Doorway("upper_hall", "room_six", 344, 318, "back"),
        Doorway("upper_hall", "bathroom", 524, 368, "side"),
        Doorway("upper_hall", "room_nine", 488, 318, "back"),
    ),
    "school": (
        Doorway("school_hall", "classroom", 152, 314, "back"),
        Doorway("school_hall", "nurse", 324, 314, "back"),
        Doorway("school_hall", "gym", 380, 368, "side"),
        Doorway("gym", "boiler_room", 620, 314, "back"),
        Doorway("school_hall", "schoolyard", 192, 406, "front"),
    ),
    "cannery": (
        Doorway("loading_dock", "gutting_floor", 360, 322, "back"),
        Doorway("loading_dock", "foreman", 244, 380, "side"),
        Doorway("gutting_floor", "cold_store", 180, 200, "side"),
        Doorway("gutting_floor", "net_loft", 492, 190, "side", leaf=False),
        Doorway("loading_dock", "harbour", 420, 418, "front"),
    ),
    "chapel": (
        Doorway("porch", "nave", 340, 334, "back"),
        Doorway("nave", "vestry", 196, 190, "side"),
        Doorway("nave", "crypt", 484, 200, "side"),
        Doorway("porch", "belfry", 252, 388, "side"),
        Doorway("porch", "chapel_hill", 340, 422, "front"),
    ),
    "junkyard": (
        Doorway("junk_gate", "junk_office", 196, 376, "side"),
        Doorway("junk_office", "winters_house", 156, 314, "back"),
    ),
    "drugstore": (
        Doorway("soda_fountain", "dispensary", 304, 306, "back"),
        Doorway("soda_fountain", "darkroom", 436, 376, "side"),
        Doorway("dispensary", "store_cellar", 348, 184, "side"),
        Doorway("soda_fountain", "main_street", 240, 422, "front"),
    ),
    "jail": (
        Doorway("front_desk", "records", 212, 380, "side"),
        Doorway("front_desk", "cells", 420, 314, "back"),
        Doorway("records", "evidence", 172, 314, "back"),
        Doorway("cells", "jail_garage", 460, 200, "side"),
        Doorway("front_desk", "main_street", 336, 422, "front"),
    ),
    "widows": (
        Doorway("parlour", "long_table", 324, 384, "side"),
        Doorway("parlour", "sewing_room", 92, 314, "back"),
        Doorway("sewing_room", "sickroom", 236, 192, "side"),
        Doorway("sickroom", "widows_walk", 428, 192, "side"),
        Doorway("parlour", "chapel_hill", 188, 422, "front"),
    ),
    "lifeboat": (
        Doorway("boat_bay", "crew_room", 204, 364, "side"),
        Doorway("crew_room", "radio_room", 164, 306, "back"),
        Doorway("boat_bay", "slipway", 484, 340, "side"),
        Doorway("boat_bay", "harbour", 344, 398, "front"),
    ),
    "lighthouse": (
        Doorway("keepers_room", "oil_store", 196, 380, "side"),
        Doorway("keepers_room", "light_stair", 444, 380, "side"),
        Doorway("light_stair", "lamp_room", 596, 314, "back"),
        Doorway("keepers_room", "light_rock", 320, 422, "front"),
    ),
}

ROADS: dict[str, tuple[Point, ...]] = {
    "highway": ((-48, 392), (140, 392), (250, 394), (310, 410), (350, 450), (380, 640)),
    "exit": ((140, 392), (140, 340), (140, 304)),
    "main": ((140, 304), (190, 304), (208, 304), (256, 304), (352, 304), (398, 304), (458, 304)),
    "school": ((208, 304), (208, 190), (200, 162), (160, 156), (160, 134)),
    "short_cut": (
        (352, 304),
        (352, 190),
        (362, 150),
        (396, 124),
        (440, 126),
        (480, 112),
        (520, 126),
        (570, 126),
    ),
    "long_way": (
        *((458, 304), (460, 246), (480, 222), (530, 208), (590, 214), (638, 204), (652, 178), (636, 150)),
        *((610, 130), (570, 126)),
    ),
    "chapel": ((570, 126), (570, 104)),
    "wharf": ((458, 304), (480, 330), (504, 350), (530, 350), (556, 350), (556, 330)),
    "junkyard": ((160, 156), (100, 160), (62, 160), (62, 146)),
    "widows": ((610, 130), (644, 116), (644, 104)),
    "trail": ((396, 124), (392, 100), (400, 78)),
}
