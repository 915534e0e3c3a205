"""A block of voxels, one a pixel, that forms are added to, carved from and painted on."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from tools.art.people.forms import Field, Form, Grid, Point

EMPTY = 6.0


@dataclass(frozen=True)
class Stuff:
    """A material. `grain` lightens or darkens it by whole steps of its ramp."""

    colour: str
    grain: Field | None = None
    gloss: float = 0
    flesh: bool = False
    glow: bool = False
    contrast: float = 1


class Clay:
    def __init__(self, width: int, height: int, depth: int) -> None:
        self.distance = np.full((width, height, depth), EMPTY, np.float32)
        self.part = np.zeros(self.distance.shape, np.int16)
        self.parts: list[tuple[Stuff, Space]] = []

    def space(self, x: float, y: float) -> "Space":
        """Coordinates whose origin is at this place in the picture, half way back."""
        return Space(self, np.array((x, y, self.distance.shape[2] / 2)), np.diag((1.0, -1.0, 1.0)))


@dataclass(frozen=True)
class Space:
    """A frame of reference in the clay, such as a head's."""

    clay: Clay = field(repr=False)
    origin: Grid
    axes: Grid

    def at(self, x: float, y: float, z: float = 0) -> "Space":
        return replace(self, origin=self.place((x, y, z)))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Space":
        return replace(self, axes=self.axes @ np.diag((x, y or x, z or x)))

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> "Space":
        """Degrees: yaw faces it right, pitch bows it forward, roll leans it left."""
        axes = self.axes
        for degrees, (i, j) in ((yaw, (2, 0)), (pitch, (1, 2)), (roll, (0, 1))):
            turn = np.eye(3)
            turn[i, i] = turn[j, j] = math.cos(math.radians(degrees))
            turn[j, i] = math.sin(math.radians(degrees))
            turn[i, j] = -turn[j, i]
            axes = axes @ turn
        return replace(self, axes=axes)

    def snapped(self) -> "Space":
        """Moved to a pixel's corner, so that a small form keeps its shape from frame to frame."""
        return replace(self, origin=np.floor(self.origin + 0.5))

    @property
    def pixel(self) -> float:
        """The size of one pixel in this space."""
        return float(abs(np.linalg.det(self.axes)) ** (-1 / 3))

    def place(self, point: Point) -> Grid:
        return np.asarray(self.origin + self.axes @ np.asarray(point))

    def local(self, x: Grid, y: Grid, z: Grid) -> tuple[Grid, Grid, Grid]:
        ox, oy, oz = self.origin.tolist()
        u, v, w = (
            a * (x - ox) + b * (y - oy) + c * (z - oz) for a, b, c in np.linalg.inv(self.axes).tolist()
        )
        return u, v, w

    def add(self, stuff: Stuff, *forms: Form, blend: float = 0) -> None:
        """Add forms, melted into what is there over a distance of `blend`."""
        part, blend = self._enrol(stuff), blend / self.pixel
        for form in forms:
            region, new = self._sample(form, blend)
            old = self.clay.distance[region]
            self.clay.part[region][new < old] = part
            old[...] = _melt(old, new, blend)

    def carve(self, *forms: Form, blend: float = 0, lining: Stuff | None = None) -> None:
        blend /= self.pixel
        for form in forms:
            region, new = self._sample(form, blend)
            old = self.clay.distance[region]
            old[...] = -_melt(-old, new, blend)
            if lining:
                self.clay.part[region][new < 1] = self._enrol(lining)

    def paint(self, stuff: Stuff, *forms: Form, over: Stuff | None = None) -> None:
        """Change the material inside the forms: all of it, or only `over`."""
        part = self._enrol(stuff)
        takes = np.array([over is None or old is over for old, _ in self.clay.parts])
        for form in forms:
            region, new = self._sample(form, 0)
            parts = self.clay.part[region]
            parts[(new < 0) & takes[parts]] = part

    def _enrol(self, stuff: Stuff) -> int:
        self.clay.parts.append((stuff, self))
        return len(self.clay.parts) - 1

    def _sample(self, form: Form, margin: float) -> tuple[tuple[slice, ...], Grid]:
        centre, reach = self.place(form.centre), np.abs(self.axes) @ form.reach + margin + 2.5
        low = np.clip(centre - reach, 0, self.clay.distance.shape).astype(int)
        high = np.clip(centre + reach + 1, 0, self.clay.distance.shape).astype(int)
        x, y, z = (np.arange(a, b, dtype=np.float32) + 0.5 for a, b in zip(low, high, strict=True))
        distance = form.distance(*self.local(x[:, None, None], y[None, :, None], z[None, None, :]))
        return tuple(map(slice, low, high)), distance / self.pixel


def _melt(a: Grid, b: Grid, blend: float) -> Grid:
    nearest: Grid = np.minimum(a, b)
    return nearest - np.maximum(blend - np.abs(a - b), 0) ** 2 / (4 * blend) if blend else nearest
