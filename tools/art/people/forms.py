"""Solid forms as signed distances (negative inside). x is right, y up and z towards the viewer."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[Any]
Point = Sequence[float] | Grid
Field = Callable[[Grid, Grid, Grid], Grid]


@dataclass(frozen=True)
class Form:
    distance: Field
    centre: Grid
    reach: Grid

    def where(self, region: Field) -> "Form":
        """Only the part in which `region` is negative."""
        return replace(self, distance=lambda x, y, z: np.maximum(self.distance(x, y, z), region(x, y, z)))

    def above(self, level: float) -> "Form":
        return self.where(lambda x, y, z: level - y)

    def below(self, level: float) -> "Form":
        return self.where(lambda x, y, z: y - level)

    def rough(self, bumps: Field, depth: float) -> "Form":
        def distance(x: Grid, y: Grid, z: Grid) -> Grid:
            return np.asarray(self.distance(x, y, z) - depth * bumps(x, y, z))

        return Form(distance, self.centre, self.reach + depth)


def ball(centre: Point, radii: float | Point) -> Form:
    cx, cy, cz = map(float, centre)
    reach = np.ones(3) * np.asarray(radii)
    a, b, c = map(float, reach)

    def distance(x: Grid, y: Grid, z: Grid) -> Grid:
        u, v, w = ((x - cx) / a) ** 2, ((y - cy) / b) ** 2, ((z - cz) / c) ** 2
        size = np.sqrt(u + v + w + 1e-6)
        return np.asarray(size * (size - 1) / np.sqrt(u / a**2 + v / b**2 + w / c**2 + 1e-8))

    return Form(distance, np.array(centre), reach)


def limb(start: Point, end: Point, first: float, last: float | None = None) -> Form:
    """A rod with round ends, tapering from radius `first` to `last`."""
    taper = 0 if last is None else last - first
    ax, ay, az = map(float, start)
    span = np.subtract(end, start)
    dx, dy, dz = map(float, span)

    def distance(x: Grid, y: Grid, z: Grid) -> Grid:
        x, y, z = x - ax, y - ay, z - az
        t = ((x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz + 1e-6)).clip(0, 1)
        return np.asarray(
            np.sqrt((x - t * dx) ** 2 + (y - t * dy) ** 2 + (z - t * dz) ** 2) - first - t * taper
        )

    return Form(distance, np.add(start, end) / 2, np.abs(span) / 2 + first + max(taper, 0))


def strand(points: Sequence[Point], first: float, last: float) -> list[Form]:
    """Rods joined end to end, tapering along the whole."""
    radii = np.linspace(first, last, len(points)).tolist()
    return [limb(a, b, radii[i], radii[i + 1]) for i, (a, b) in enumerate(pairwise(points))]


def box(centre: Point, half: Point, bevel: float = 0.4) -> Form:
    def distance(x: Grid, y: Grid, z: Grid) -> Grid:
        a, b, c = (np.abs(v - m) - h + bevel for v, m, h in zip((x, y, z), centre, half, strict=True))
        outside = np.sqrt(np.maximum(a, 0) ** 2 + np.maximum(b, 0) ** 2 + np.maximum(c, 0) ** 2)
        return np.asarray(outside + np.minimum(np.maximum(a, np.maximum(b, c)), 0) - bevel)

    return Form(distance, np.array(centre), np.array(half))


def drum(base: Point, height: float, bottom: Point, top: Point, bevel: float = 0.5) -> Form:
    """An upright cone of oval section; `bottom` and `top` are its half width and half depth."""

    def distance(x: Grid, y: Grid, z: Grid) -> Grid:
        t = ((y - base[1]) / height).clip(0, 1)
        wide, deep = bottom[0] + t * (top[0] - bottom[0]), bottom[1] + t * (top[1] - bottom[1])
        side = (np.hypot((x - base[0]) / wide, (z - base[2]) / deep) - 1) * np.minimum(wide, deep) + bevel
        end = np.abs(y - base[1] - height / 2) - height / 2 + bevel
        outside = np.hypot(np.maximum(side, 0), np.maximum(end, 0))
        return np.asarray(outside + np.minimum(np.maximum(side, end), 0) - bevel)

    reach = (max(bottom[0], top[0]), height / 2, max(bottom[1], top[1]))
    return Form(distance, np.add(base, (0, height / 2, 0)), np.array(reach))


def ring(centre: Point, wide: float, deep: float, thick: float, dip: float = 0) -> Form:
    """A level hoop, whose front drops by `dip` for each unit forward."""

    def distance(x: Grid, y: Grid, z: Grid) -> Grid:
        x, y, z = x - centre[0], y - centre[1], z - centre[2]
        return np.asarray(np.hypot((np.hypot(x / wide, z / deep) - 1) * min(wide, deep), y + dip * z) - thick)

    return Form(distance, np.array(centre), np.array((wide, abs(dip) * deep, deep)) + thick)


def plate(corners: Sequence[tuple[float, float]], z: float, thick: float, edge: float = 0.6) -> Form:
    """A polygon facing the viewer, with its edges chamfered."""

    def distance(x: Grid, y: Grid, depth: Grid) -> Grid:
        nearest, inside = np.full(x.shape, 1e9), np.zeros(x.shape, bool)
        for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
            dx, dy = bx - ax, by - ay
            t = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)).clip(0, 1)
            nearest = np.minimum(nearest, np.hypot(x - ax - t * dx, y - ay - t * dy))
            inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * dx / (dy or 1e-9))
        flat, face = np.where(inside, -nearest, nearest), np.abs(depth - z) - thick
        return np.asarray(np.maximum(np.maximum(flat, face), (flat + face + edge) * 0.707))

    low, high = np.min(corners, axis=0), np.max(corners, axis=0)
    return Form(distance, np.append((low + high) / 2, z), np.append((high - low) / 2, thick))


def lumps(size: float, phase: float = 0) -> Field:
    """Smooth irregular bumps between -1 and 1, about `size` apart."""
    k = math.tau / size

    def field(x: Grid, y: Grid, z: Grid) -> Grid:
        a = np.sin(k * x + 1.7 * np.sin(0.6 * k * y + phase)) + np.sin(
            k * y + phase + 1.7 * np.sin(0.7 * k * z)
        )
        return np.asarray((a + np.sin(k * z + 1.7 * np.sin(0.5 * k * x))) / 3)

    return field
