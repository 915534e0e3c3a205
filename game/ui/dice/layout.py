"""How the table, measured in die edges, sits in a rectangle of the screen."""

import itertools
import math
from typing import NamedTuple, Self

import pygame

from game.ui.dice.cube import REACH
from game.ui.dice.physics import SPACING, Flight, Point, spots
from game.ui.dice.render import TILT

LARGEST_EDGE = 480
LARGEST_TABLE = (13.0, 7.0)  # beyond this, dice would be too far apart to read at a glance
_CLOSEST = 1.3  # two centres nearer than this could be two dice touching
_FORESHORTENING = math.cos(TILT)


class TrayLayout(NamedTuple):
    centre: Point
    edge: int
    size: Point  # the room the dice's centres have

    @classmethod
    def fit(cls, area: pygame.Rect, edge: int, count: int) -> Self:
        """Dice as near to `edge` pixels as leaves `count` of them room to move in `area`."""
        edge = min(max(edge, 1), LARGEST_EDGE)
        while True:
            margin = 2 * (REACH * edge + 3)
            width, depth = (area.w - margin) / edge, (area.h - margin) / edge / _FORESHORTENING
            size = (min(width, LARGEST_TABLE[0]), min(depth, LARGEST_TABLE[1]))
            places = math.prod(max(math.floor(length / (1.1 * SPACING)) + 1, 0) for length in size)
            if places >= count:
                return cls(area.center, edge, size)
            if edge == 1:
                return cls(area.center, edge, LARGEST_TABLE)
            edge = int(edge * 0.96)

    def to_screen(self, x: float, y: float, height: float) -> Point:
        rise = (y - self.size[1] / 2) * _FORESHORTENING + (height - 0.5) * math.sin(TILT)
        return self.centre[0] + (x - self.size[0] / 2) * self.edge, self.centre[1] - rise * self.edge

    def to_table(self, point: Point) -> Point:
        x, y = self.on_table((point[0] - self.centre[0], point[1] - self.centre[1]))
        return x + self.size[0] / 2, y + self.size[1] / 2

    def on_table(self, vector: Point) -> Point:
        return vector[0] / self.edge, -vector[1] / self.edge / _FORESHORTENING

    def inside(self, point: Point) -> Point:
        return min(max(point[0], 0.0), self.size[0]), min(max(point[1], 0.0), self.size[1])

    def stretched(self, point: Point, size: Point) -> Point:
        """A point on a table of another size, carried over to this one."""
        x, y = (at * new / old if old else 0.0 for at, new, old in zip(point, self.size, size, strict=True))
        return x, y

    def rests(self, throw: Flight) -> list[Point]:
        """Where a throw's dice end. If the tray has shrunk too far under them, they are lined up."""
        ends = [self.inside(self.stretched(path[-1][:2], throw.size)) for path in throw.paths]
        if all(math.dist(a, b) >= _CLOSEST for a, b in itertools.combinations(ends, 2)):
            return ends
        free = spots(self.size, (self.size[0] / 2, self.size[1] / 2), len(ends))
        for index, end in enumerate(ends):
            ends[index] = min(free, key=lambda spot: math.dist(spot, end))
            free.remove(ends[index])
        return ends
