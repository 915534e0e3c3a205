"""The shortest way along a map's roads."""

import heapq
import math
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise

from game.content.board import Board

Point = tuple[float, float]
Segment = tuple[Point, Point]


@dataclass(frozen=True)
class Route:
    points: tuple[Point, ...]

    @cached_property
    def _distances(self) -> list[float]:
        return list(accumulate((math.dist(a, b) for a, b in pairwise(self.points)), initial=0.0))

    @property
    def length(self) -> float:
        return self._distances[-1]

    def position(self, distance: float) -> Point:
        """Where `distance` along the route is; past either end, that end."""
        if distance >= self.length or distance <= 0:
            return self.points[-1 if distance > 0 else 0]
        leg = bisect_right(self._distances, distance) - 1
        share = (distance - self._distances[leg]) / (self._distances[leg + 1] - self._distances[leg])
        return _between(self.points[leg], self.points[leg + 1], share)

    def heading(self, distance: float, turning: float = 6) -> float:
        """Degrees from 0 to 360 (0 east, 90 south), swinging round within `turning` px of a bend."""
        distance = min(self.length, max(0, distance))
        reach = max(turning, 1e-3)
        (x, y), (next_x, next_y) = self.position(distance - reach), self.position(distance + reach)
        return round(math.degrees(math.atan2(next_y - y, next_x - x)), 6) % 360


class Roads:
    def __init__(self, board: Board) -> None:
        lines = ([(round(x, 2), round(y, 2)) for x, y in each.points] for each in board.all("path"))
        self._segments = [(a, b) for line in lines for a, b in pairwise(line) if a != b]

    def route(self, start: Point, end: Point) -> Route:
        """To the nearest road, along the roads, and off to `end`; straight there if no road joins them."""
        way = self._along_roads(start, end) if self._segments and start != end else []
        return Route(tuple(point for point, _ in groupby([start, *way, end])))

    def _along_roads(self, start: Point, end: Point) -> list[Point]:
        (on, first), (off, last) = self._nearest(start), self._nearest(end)
        if first == last:
            return [on, off]
        links = defaultdict(list)
        for a, b in [*self._segments, *((on, each) for each in first), *((off, each) for each in last)]:
            links[a].append(b)
            links[b].append(a)
        queue, settled = [(0.0, [on])], set()
        while queue:
            travelled, way = heapq.heappop(queue)
            here = way[-1]
            if here == off:
                return way
            if here not in settled:
                settled.add(here)
                for there in links[here]:
                    heapq.heappush(queue, (travelled + math.dist(here, there), [*way, there]))
        return []

    def _nearest(self, point: Point) -> tuple[Point, Segment]:
        options = ((_closest_on(segment, point), segment) for segment in self._segments)
        return min(options, key=lambda option: math.dist(option[0], point))


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _closest_on(segment: Segment, point: Point) -> Point:
    a, b = segment
    along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])
    share = along / math.dist(a, b) ** 2
    return a if share <= 0 else b if share >= 1 else _between(a, b, share)
