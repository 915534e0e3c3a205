"""An object on a map: a room, a light, a road, a place to stand."""

import math
from dataclasses import dataclass, field

from game.content.tiled.properties import parse_colour
from game.content.tiled.records import Point, Properties


@dataclass(frozen=True)
class Marker:
    """`x`, `y`, `width` and `height` are its upright bounds, and `points` its vertices, in map pixels.

    It counts while every tag in `when` is set. One that is hidden in Tiled counts but is not `visible`.
    """

    kind: str
    name: str
    x: float
    y: float
    width: float = 0
    height: float = 0
    points: tuple[Point, ...] = ()
    properties: Properties = field(default_factory=dict, hash=False)
    when: frozenset[str] = frozenset()
    visible: bool = True
    id: int = 0

    @property
    def rect(self) -> tuple[float, float, float, float]:
        return self.x, self.y, self.width, self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def title(self) -> str:
        return str(self.properties.get("title") or self.name.replace("_", " ").capitalize())

    @property
    def species(self) -> str:
        """Which monster this is: its `kind`, or else its name, as an id."""
        return "_".join(str(self.properties.get("kind") or self.name).lower().split())

    def gap(self, point: Point) -> float:
        across = max(self.x - point[0], 0, point[0] - self.x - self.width)
        return math.hypot(across, max(self.y - point[1], 0, point[1] - self.y - self.height))

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.width and self.y <= point[1] < self.y + self.height

    def number(self, key: str, default: float, low: float, high: float) -> float:
        """A property held between `low` and `high`, or `default` if it is absent or not a number."""
        try:
            value = float(self.properties[key])
        except (KeyError, TypeError, ValueError, OverflowError):
            return default
        return default if math.isnan(value) else min(high, max(low, value))

    def colour(self, default: tuple[int, int, int]) -> tuple[int, int, int]:
        found = parse_colour(self.properties.get("colour", self.properties.get("color")))
        return found[:3] if found else default
