"""An object on a map: a room, a light, a road, a place to stand."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count

from game.content.tiled.properties import parse_colour
from game.content.tiled.records import Point, Properties
from game.geometry import outlines

_ELBOW_ROOM = 12
_NAMED = ("room", "door", "container")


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
    outline: tuple[Point, ...] = ()  # none, if it fills its bounds
    shared_name: str = ""  # the name that it has in Tiled, if another had that too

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

    @property
    def area(self) -> float:
        return outlines.enclosed(self.outline) if self.outline else self.width * self.height

    def gap(self, point: Point, most: float = math.inf) -> float:
        """How far the point is from it. A gap of more than `most` is only roughly measured."""
        across = max(self.x - point[0], 0, point[0] - self.x - self.width)
        to_bounds = math.hypot(across, max(self.y - point[1], 0, point[1] - self.y - self.height))
        if not self.outline or to_bounds > most or self.contains(point):
            return to_bounds
        return min(_gap_to_line(point, *edge) for edge in outlines.edges(self.outline))

    def contains(self, point: Point) -> bool:
        x, y = point
        if not (self.x <= x < self.x + self.width and self.y <= y < self.y + self.height):
            return False
        return not self.outline or outlines.holds(self.outline, math.floor(x), math.floor(y))

    def nearest_inside(self, point: Point) -> Point:
        """The point itself if it is inside, or else a place to stand that is, and is not at the very edge."""
        if not self.outline or self.contains(point):
            return point
        rows = outlines.spans(self.outline, math.floor(self.y), math.ceil(self.y + self.height))
        places = [
            (min(max(point[0], left + margin), right - margin), row + 0.5)
            for row, inside in rows.items()
            for left, right in inside
            if (margin := min(_ELBOW_ROOM, (right - left) / 2))
        ]
        return min(places, key=lambda place: math.dist(place, point), default=point)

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


def _gap_to_line(point: Point, a: Point, b: Point) -> float:
    across, down = b[0] - a[0], b[1] - a[1]
    along = ((point[0] - a[0]) * across + (point[1] - a[1]) * down) / (across**2 + down**2 or 1)
    share = min(1, max(0, along))
    return math.dist(point, (a[0] + across * share, a[1] + down * share))


def all_named(markers: Iterable[Marker]) -> list[Marker]:
    """Rooms, doors and containers are told apart by name, so each is given one."""
    return [
        it if it.name or it.kind not in _NAMED else replace(it, name=f"{it.kind}_{it.id or number}")
        for number, it in enumerate(markers, 1)
    ]


def told_apart(markers: list[Marker]) -> list[Marker]:
    """Of the rooms that share a name the first keeps it. Of doors the last does, as saves know it so."""
    taken = {(it.kind, it.name) for it in markers}
    rooms = [index for index, it in enumerate(markers) if it.kind == "room"]
    doors = [index for index, it in enumerate(markers) if it.kind == "door"]
    apart, met = markers[:], set()
    for index in (*rooms, *reversed(doors)):
        it = markers[index]
        if (it.kind, it.name, it.when) in met:
            name = next(new for n in count(2) if (it.kind, new := f"{it.name}_{n}") not in taken)
            taken.add((it.kind, name))
            apart[index] = replace(it, name=name, shared_name=it.name)
        met.add((it.kind, it.name, it.when))
    return apart


def with_ends_found(markers: list[Marker]) -> list[Marker]:
    """A door's `a` and `b` may be links to rooms, or their names in another case or with stray spaces."""
    rooms = [it for it in markers if it.kind == "room"]
    names = {it.name for it in rooms}
    meant: dict[object, str] = {it.name.strip().casefold(): it.name for it in rooms}
    meant |= {it.id: it.name for it in rooms if it.id}

    def room(end: object) -> object:
        if isinstance(end, str) and end not in names:
            return meant.get(end.strip().casefold(), end.strip())
        return meant.get(end, end) if isinstance(end, int) and str(end) not in names else end

    def found(door: Marker) -> Marker:
        ends = {key: room(door.properties[key]) for key in "ab" if key in door.properties}
        return replace(door, properties={**door.properties, **ends})

    return [found(it) if it.kind == "door" else it for it in markers]
