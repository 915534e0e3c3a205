"""The rooms and doors of every map. Positions count from the top left of the `view` frame."""

from dataclasses import dataclass

from pygame import Rect

Point = tuple[int, int]
VIEW = (672, 432)
WALL = 8


@dataclass(frozen=True)
class Room:
    """The rect covers the floor and, indoors, a back wall `tall` px high."""

    id: str
    title: str
    left: int
    top: int
    right: int
    bottom: int
    tall: int = 68
    lit: bool = False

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
        Room("highway", "The highway", 0, 340, 480, 432, 0),
        Room("car_park", "The car park", 0, 190, 190, 340, 0, lit=True),
        Room("main_street", "Main Street", 190, 190, 480, 340, 0, lit=True),
        Room("harbour", "The harbour", 480, 240, 672, 432, 0),
        Room("woods", "The woods", 290, 10, 480, 190, 0),
        Room("woods_road", "The woods road", 480, 150, 672, 240, 0),
        Room("chapel_hill", "Chapel Hill", 480, 0, 672, 150, 0),
        Room("schoolyard", "The schoolyard", 40, 45, 290, 190, 0),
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
        Room("nurse", "The nurse's room", 272, 48, 440, 238, lit=True),
        Room("gym", "The gym", 384, 246, 664, 424),
        Room("boiler_room", "The boiler room", 448, 40, 664, 238, 80),
    ),
    "cannery": (
        Room("loading_dock", "The loading dock", 248, 254, 568, 420),
        Room("gutting_floor", "The gutting floor", 184, 40, 488, 246, 76),
        Room("foreman", "The foreman's office", 56, 254, 240, 424, lit=True),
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
}

ROADS: dict[str, tuple[Point, ...]] = {
    "highway": ((-48, 392), (140, 392), (250, 394), (310, 410), (350, 450), (380, 640)),
    "exit": ((140, 392), (140, 340), (140, 304)),
    "inn": ((140, 304), (108, 304), (108, 278)),
    "main": ((140, 304), (190, 304), (208, 304), (352, 304), (458, 304)),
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
    "wharf": ((458, 304), (480, 330), (504, 350), (556, 350), (556, 330)),
}
