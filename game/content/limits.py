"""How big a map may be. docs/maps.md states the same numbers."""

import math

FILE_BYTES = 64_000_000
CELLS = 4_000_000
LAYERS = 500
OBJECTS = 20_000
MARKERS_OF_A_KIND = {"light": 1000, "smoke": 1000, "room": 1000, "wall": 2000, "weather": 200}
NESTING = 32
MAP_SIDE = 32_768
PICTURE_SIDE = 16_384
PICTURE_PIXELS = 64_000_000
ALL_PICTURE_PIXELS = 128_000_000
COORDINATE = 1_000_000


def at_most(amount: float, limit: int, what: str) -> None:
    if amount > limit:
        raise ValueError(f"too many {what}: {amount:,.0f}, and the limit is {limit:,}")


def check_picture(width: float, height: float, what: str) -> None:
    at_most(max(width, height), PICTURE_SIDE, f"pixels along a side of {what}")
    at_most(width * height, PICTURE_PIXELS, f"pixels in {what}")


def number(text: str | float) -> float:
    """A position, size or angle that is safe to do arithmetic with."""
    value = float(text)
    if not math.isfinite(value) or abs(value) > COORDINATE:
        raise ValueError(f"the number {text} is out of range")
    return value
