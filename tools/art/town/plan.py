"""Where the ground is painted. Positions count from the top left of the `view` frame, not of the map."""

Position = tuple[int, int]

COLUMNS, ROWS = 68, 42
ORIGIN = (64, 48)

NORTH, MIDDLE, SOUTH = 142, 286, 422
AVENUE, MAIN = 170, 378

# Footprints run from each doorstep to the street.
FOOTPRINTS: dict[str, tuple[Position, Position]] = {
    "curling_club": ((50, 122), (112, NORTH)),
    "rink": ((274, 122), (316, NORTH)),
    "wheat_pool": ((512, 126), (470, NORTH)),
    "hospital": ((78, 266), (120, MIDDLE)),
    "bar": ((241, 266), (280, MIDDLE)),
    "charlies_place": ((472, 266), (430, MIDDLE)),
    "time_machine": ((120, 402), (76, SOUTH)),
    "clubhouse": ((307, 402), (272, SOUTH)),
    "wreck": ((522, 388), (446, 388)),
}

STREETS: dict[str, list[Position]] = {
    "Manitoba Street": [(-64, NORTH), (AVENUE, NORTH), (MAIN, NORTH), (580, NORTH)],
    "High Street": [(-64, MIDDLE), (AVENUE, MIDDLE), (MAIN, MIDDLE), (506, MIDDLE)],
    "Home Street": [(-64, SOUTH), (AVENUE, SOUTH), (MAIN, SOUTH)],
    "First Avenue": [(AVENUE, NORTH), (AVENUE, MIDDLE), (AVENUE, SOUTH), (AVENUE, 624)],
    "Main Street": [(MAIN, -48), (MAIN, NORTH), (MAIN, MIDDLE), (MAIN, SOUTH)],
    "Highway": [
        *[(MAIN, SOUTH), (402, 418), (424, 405), (446, 388), (470, 373), (498, 364)],
        *[(540, 360), (720, 360), (820, 352), (1024, 322)],
    ],
    "Farm lane": [(820, 352), (826, 300), (842, 256)],
}

MAIN_LINE = 66
BRANCH: list[Position] = [
    *[(540, MAIN_LINE), (572, 68), (598, 76), (620, 91), (637, 112), (648, 138), (652, 168)],
    *[(652, 400), (658, 450), (676, 500), (712, 560), (764, 624)],
]
TRACKS: list[list[Position]] = [
    [(-64, MAIN_LINE), (1024, MAIN_LINE)],
    [(640, MAIN_LINE), (680, 60), (720, 42), (760, 36), (1024, 36)],
    [(680, MAIN_LINE), (720, 72), (760, 92), (800, 98), (1024, 98)],
    BRANCH,
]
RIVER: list[Position] = [
    *[(-64, 560), (40, 548), (130, 566), (220, 570), (310, 540), (400, 506), (480, 500)],
    *[(550, 524), (610, 580), (640, 640)],
]
FIELDS = [
    (680, 140, 120, 190),
    (690, 392, 340, 110),
    (880, 130, 150, 170),
    (-64, -48, 420, 84),
    (520, 236, 112, 84),
]
YARD_RINK = (6, 312, 56, 26)
