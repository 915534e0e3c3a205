"""The rooms and doors of every map. Positions count from the top left of the `view` frame."""

from dataclasses import dataclass

from pygame import Rect

Point = tuple[int, int]
VIEW = (672, 432)
WALL = 8


@dataclass(frozen=True)
class Room:
    """The rect covers the floor and `tall` px behind it: a back wall, or out of doors the backdrop."""

    id: str
    title: str
    left: int
    top: int
    right: int
    bottom: int
    tall: int = 68
    lit: bool = False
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
class Door:
    """`way` is "back" (through a back wall), "side", "front" (out of the building) or "open" (no wall)."""

    a: str
    b: str
    x: int
    y: int
    way: str = "open"
    leaf: bool = True
    arriving: bool = False

    @property
    def id(self) -> str:
        return f"{self.b}__{self.a}" if self.arriving else f"{self.a}__{self.b}"


ROOMS = {
    "town": (
        Room("highway", "The highway", 0, 340, 480, 432, 0, outdoor=True),
        Room("car_park", "The car park", 0, 190, 190, 340, 0, lit=True, outdoor=True),
        Room("main_street", "Main Street", 190, 190, 480, 340, 0, lit=True, outdoor=True),
        Room("harbour", "The harbour", 480, 240, 672, 432, 0, outdoor=True),
        Room("woods", "The woods", 290, 10, 480, 190, 0, outdoor=True),
        Room("woods_road", "The woods road", 480, 150, 672, 240, 0, outdoor=True),
        Room("chapel_hill", "Chapel Hill", 480, 0, 672, 150, 0, outdoor=True),
        Room("schoolyard", "The schoolyard", 40, 45, 290, 190, 0, outdoor=True),
    ),
    "inn_ground": (
        Room("lobby", "The lobby", 240, 238, 496, 424, lit=True),
        Room("barroom", "The barroom", 8, 238, 232, 424),
        Room("kitchen", "The kitchen", 8, 48, 232, 230),
        Room("back_hall", "The back hall", 240, 48, 456, 230),
        Room("laundry", "The laundry", 464, 48, 664, 230),
        Room("office", "The office", 504, 238, 664, 424, lit=True),
    ),
    "inn_upper": (
        Room("landing", "The landing", 8, 250, 160, 424, lit=True),
        Room("upper_hall", "The upstairs hall", 168, 250, 520, 408),
        Room("room_four", "Room Four", 8, 48, 232, 242, lit=True),
        Room("room_six", "Room Six", 240, 48, 448, 242),
        Room("bathroom", "The bathroom", 528, 250, 664, 424),
        Room("room_nine", "Room Nine", 456, 48, 664, 242),
    ),
    "school": (
        Room("school_hall", "The school hall", 8, 246, 376, 408),
        Room("classroom", "The classroom", 8, 48, 264, 238),
        Room("nurse", "The nurse’s room", 272, 48, 440, 238, lit=True),
        Room("gym", "The gym", 384, 246, 664, 424),
        Room("boiler_room", "The boiler room", 448, 40, 664, 238, 80),
    ),
    "cannery": (
        Room("loading_dock", "The loading dock", 248, 254, 568, 420),
        Room("gutting_floor", "The gutting floor", 184, 40, 488, 246, 76),
        Room("foreman", "The foreman’s office", 56, 254, 240, 424, lit=True),
        Room("cold_store", "The cold store", 8, 56, 176, 246),
        Room("net_loft", "The net loft", 496, 24, 664, 246, 92),
    ),
    "chapel": (
        Room("porch", "The porch", 256, 270, 456, 424, 64),
        Room("nave", "The nave", 200, 24, 480, 262, 96),
        Room("vestry", "The vestry", 16, 72, 192, 262, lit=True),
        Room("belfry", "The belfry", 72, 270, 248, 424, 64),
        Room("crypt", "The crypt", 488, 88, 664, 318),
    ),
    "junkyard": (
        Room("junk_gate", "The junkyard gate", 200, 238, 400, 432, 76, lit=True, outdoor=True),
        Room("car_stacks", "The car stacks", 400, 238, 672, 432, 76, outdoor=True),
        Room("white_goods", "The refrigerators", 216, 8, 480, 238, 104, outdoor=True),
        Room("crusher", "The crusher", 480, 8, 672, 238, 120, outdoor=True),
        Room("junk_office", "The yard office", 8, 246, 192, 424, lit=True),
        Room("winters_house", "The Winters house", 8, 40, 208, 238),
    ),
    "drugstore": (
        Room("soda_fountain", "The soda fountain", 48, 238, 432, 424, lit=True),
        Room("dispensary", "The dispensary", 88, 32, 344, 230, 76),
        Room("darkroom", "The darkroom", 440, 238, 624, 424),
        Room("store_cellar", "The drugstore cellar", 352, 48, 600, 230),
    ),
    "jail": (
        Room("front_desk", "The sheriff’s office", 216, 246, 456, 424, lit=True),
        Room("records", "The county records", 8, 246, 208, 424),
        Room("cells", "The cells", 216, 32, 456, 238, 76),
        Room("evidence", "The evidence room", 8, 56, 208, 238),
        Room("jail_garage", "The sheriff’s garage", 464, 72, 664, 320, 76),
    ),
    "widows": (
        Room("parlour", "The parlour", 56, 246, 320, 424, lit=True),
        Room("long_table", "The dining room", 328, 246, 632, 424),
        Room("sewing_room", "The sewing room", 16, 48, 232, 238),
        Room("sickroom", "The sickroom", 240, 40, 424, 238, 76),
        Room("widows_walk", "The widows’ walk", 432, 8, 664, 238, 128, outdoor=True),
    ),
    "lifeboat": (
        Room("boat_bay", "The boat bay", 208, 96, 480, 400, 112),
        Room("crew_room", "The crew room", 8, 238, 200, 424, lit=True),
        Room("radio_room", "The radio room", 24, 48, 200, 230),
        Room("slipway", "The slipway", 488, 176, 672, 400, 88, outdoor=True),
    ),
    "bay": (
        Room("shingle", "The shingle", 0, 270, 320, 432, 50, outdoor=True),
        Room("breakwater", "The breakwater", 0, 90, 200, 270, 60, outdoor=True),
        Room("tide_flats", "The tide flats", 320, 270, 672, 432, 50, outdoor=True),
        Room("wreck_deck", "The wreck", 400, 40, 672, 270, 116, outdoor=True),
        Room("light_rock", "The lighthouse rock", 200, 0, 400, 270, 156, lit=True, outdoor=True),
    ),
    "lighthouse": (
        Room("keepers_room", "The keeper’s room", 200, 238, 440, 424, lit=True),
        Room("oil_store", "The oil store", 16, 254, 192, 424),
        Room("light_stair", "The lighthouse stair", 448, 238, 632, 424, 76),
        Room("lamp_room", "The lamp room", 416, 16, 664, 230, 104),
    ),
    "forest": (
        Room("trailhead", "The trailhead", 0, 236, 230, 432, 76, outdoor=True),
        Room("creek_bed", "The creek bed", 0, 16, 230, 236, 84, outdoor=True),
        Room("logging_camp", "The logging camp", 230, 8, 490, 216, 100, lit=True, outdoor=True),
        Room("old_oak", "The old oak", 230, 216, 490, 432, 116, outdoor=True),
        Room("county_line", "The county line", 490, 60, 672, 400, 110, outdoor=True),
    ),
}

DOORS = {
    "town": (
        Door("highway", "car_park", 140, 340, leaf=False),
        Door("car_park", "main_street", 190, 304, leaf=False),
        Door("main_street", "harbour", 480, 330, leaf=False),
        Door("main_street", "schoolyard", 208, 190, leaf=False),
        Door("main_street", "woods", 352, 190, leaf=False),
        Door("woods", "chapel_hill", 480, 112, leaf=False),
        Door("main_street", "woods_road", 480, 222, leaf=False),
        Door("woods_road", "chapel_hill", 636, 150, leaf=False),
        Door("car_park", "lobby", 108, 278),
        Door("harbour", "loading_dock", 556, 330),
        Door("schoolyard", "school_hall", 160, 134),
        Door("chapel_hill", "porch", 570, 104),
        Door("schoolyard", "junk_gate", 62, 146),
        Door("main_street", "soda_fountain", 398, 284),
        Door("main_street", "front_desk", 256, 284),
        Door("chapel_hill", "parlour", 644, 104),
        Door("harbour", "boat_bay", 648, 332),
        Door("harbour", "shingle", 530, 416, leaf=False),
        Door("woods", "trailhead", 400, 78, leaf=False),
    ),
    "inn_ground": (
        Door("lobby", "barroom", 236, 376, "side"),
        Door("lobby", "back_hall", 300, 306, "back"),
        Door("lobby", "office", 500, 376, "side"),
        Door("barroom", "kitchen", 196, 306, "back"),
        Door("kitchen", "back_hall", 236, 184, "side"),
        Door("back_hall", "laundry", 460, 184, "side"),
        Door("back_hall", "landing", 404, 136, leaf=False),
        Door("lobby", "car_park", 368, 422, "front", arriving=True),
    ),
    "inn_upper": (
        Door("landing", "upper_hall", 164, 368, "side", leaf=False),
        Door("upper_hall", "room_four", 200, 318, "back"),
        Door("upper_hall", "room_six", 344, 318, "back"),
        Door("upper_hall", "bathroom", 524, 368, "side"),
        Door("upper_hall", "room_nine", 488, 318, "back"),
        Door("landing", "back_hall", 36, 354, leaf=False, arriving=True),
    ),
    "school": (
        Door("school_hall", "classroom", 152, 314, "back"),
        Door("school_hall", "nurse", 324, 314, "back"),
        Door("school_hall", "gym", 380, 368, "side"),
        Door("gym", "boiler_room", 620, 314, "back"),
        Door("school_hall", "schoolyard", 192, 406, "front", arriving=True),
    ),
    "cannery": (
        Door("loading_dock", "gutting_floor", 360, 322, "back"),
        Door("loading_dock", "foreman", 244, 380, "side"),
        Door("gutting_floor", "cold_store", 180, 200, "side"),
        Door("gutting_floor", "net_loft", 492, 190, "side", leaf=False),
        Door("loading_dock", "harbour", 420, 418, "front", arriving=True),
    ),
    "chapel": (
        Door("porch", "nave", 340, 334, "back"),
        Door("nave", "vestry", 196, 190, "side"),
        Door("nave", "crypt", 484, 200, "side"),
        Door("porch", "belfry", 252, 388, "side"),
        Door("porch", "chapel_hill", 340, 422, "front", arriving=True),
    ),
    "junkyard": (
        Door("junk_gate", "junk_office", 196, 376, "side"),
        Door("junk_gate", "car_stacks", 400, 372, leaf=False),
        Door("car_stacks", "white_goods", 444, 238, leaf=False),
        Door("car_stacks", "crusher", 624, 238, leaf=False),
        Door("junk_office", "winters_house", 156, 314, "back"),
        Door("junk_gate", "schoolyard", 300, 426, arriving=True),
    ),
    "drugstore": (
        Door("soda_fountain", "dispensary", 304, 306, "back"),
        Door("soda_fountain", "darkroom", 436, 376, "side"),
        Door("dispensary", "store_cellar", 348, 184, "side"),
        Door("soda_fountain", "main_street", 240, 422, "front", arriving=True),
    ),
    "jail": (
        Door("front_desk", "records", 212, 380, "side"),
        Door("front_desk", "cells", 420, 314, "back"),
        Door("records", "evidence", 172, 314, "back"),
        Door("cells", "jail_garage", 460, 200, "side"),
        Door("front_desk", "main_street", 336, 422, "front", arriving=True),
    ),
    "widows": (
        Door("parlour", "long_table", 324, 384, "side"),
        Door("parlour", "sewing_room", 92, 314, "back"),
        Door("sewing_room", "sickroom", 236, 192, "side"),
        Door("sickroom", "widows_walk", 428, 192, "side"),
        Door("parlour", "chapel_hill", 188, 422, "front", arriving=True),
    ),
    "lifeboat": (
        Door("boat_bay", "crew_room", 204, 364, "side"),
        Door("crew_room", "radio_room", 164, 306, "back"),
        Door("boat_bay", "slipway", 484, 340, "side"),
        Door("boat_bay", "harbour", 344, 398, "front", arriving=True),
    ),
    "bay": (
        Door("shingle", "breakwater", 70, 270, leaf=False),
        Door("shingle", "tide_flats", 320, 372, leaf=False),
        Door("tide_flats", "wreck_deck", 520, 270, leaf=False),
        Door("breakwater", "light_rock", 200, 200, leaf=False),
        Door("light_rock", "keepers_room", 300, 160),
        Door("shingle", "harbour", 24, 396, leaf=False, arriving=True),
    ),
    "lighthouse": (
        Door("keepers_room", "oil_store", 196, 380, "side"),
        Door("keepers_room", "light_stair", 444, 380, "side"),
        Door("light_stair", "lamp_room", 596, 314, "back"),
        Door("keepers_room", "light_rock", 320, 422, "front", arriving=True),
    ),
    "forest": (
        Door("trailhead", "creek_bed", 130, 236, leaf=False),
        Door("trailhead", "old_oak", 230, 376, leaf=False),
        Door("creek_bed", "logging_camp", 230, 166, leaf=False),
        Door("logging_camp", "county_line", 490, 186, leaf=False),
        Door("old_oak", "county_line", 490, 368, leaf=False),
        Door("trailhead", "woods", 100, 426, leaf=False, arriving=True),
    ),
}

ROADS: dict[str, tuple[Point, ...]] = {
    "highway": ((-48, 392), (140, 392), (250, 394), (310, 410), (350, 450), (380, 640)),
    "exit": ((140, 392), (140, 340), (140, 304)),
    "inn": ((140, 304), (108, 304), (108, 278)),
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
    "drugstore": ((398, 304), (398, 284)),
    "jail": ((256, 304), (256, 284)),
    "widows": ((610, 130), (644, 116), (644, 104)),
    "lifeboat": ((556, 350), (640, 346), (648, 332)),
    "pier": ((530, 350), (530, 416)),
    "trail": ((396, 124), (392, 100), (400, 78)),
}
