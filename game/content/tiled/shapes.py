"""The outlines of Tiled's shapes, before they are turned and placed."""

import math

from game.content.tiled.records import Point

ROUNDED = ("ellipse", "capsule")
_SLACK = 0.1  # how many pixels a curve's outline may fall short of it


def corners(box: tuple[float, float, float, float]) -> list[Point]:
    x, y, width, height = box
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def rounded(shape: str, width: float, height: float) -> list[Point]:
    """Corners on the curve, so that the outline is never outside it."""
    across, down = (width / 2, height / 2) if shape == "ellipse" else (min(width, height) / 2,) * 2
    steps = max(2, math.ceil(math.pi / 4 * math.sqrt(max(abs(across), abs(down)) / (2 * _SLACK))))
    centres = corners((across, down, width - 2 * across, height - 2 * down))
    points = []
    for quarter, (x, y) in enumerate(centres, 2):
        angles = ((quarter + step / steps) * math.pi / 2 for step in range(steps + 1))
        points += [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]
    return points


def turned(points: list[Point], degrees: float, origin: Point) -> list[Point]:
    """`points` turned clockwise about (0, 0), which is then moved to `origin`."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return [(origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos) for x, y in points]


def bounds(points: list[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
