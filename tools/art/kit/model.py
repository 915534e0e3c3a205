"""A voxel model and the solids it is built from."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tools.art.kit.font import lettering
from tools.art.kit.paint import Paint
from tools.art.kit.pixels import Colour, Mask, noise, rgb

Point = tuple[float, float, float]


class Model:
    """A grid indexed [x, y, z]. Later solids overwrite earlier ones, and whatever falls outside is clipped.

    Every solid takes a paint (`None` carves) and `glow=True` to be emissive. For any other shape, build a
    mask from the coordinate arrays `x`, `y` and `z` and pass it to `fill` or `tint`.
    `anchor` is the ground point that a map places: the middle of the front edge unless you change it.
    """

    def __init__(self, width: int, depth: int, height: int) -> None:
        self.size = (width, depth, height)
        self.solid: Mask = np.zeros(self.size, bool)
        self.emissive: Mask = np.zeros(self.size, bool)
        self.colour = np.zeros((*self.size, 3), np.uint8)
        self.x, self.y, self.z = np.ogrid[:width, :depth, :height]
        self.anchor = (width // 2, depth)

    def fill(self, mask: ArrayLike, paint: Paint | None, glow: bool = False) -> None:
        """Make the masked voxels solid, or empty if `paint` is None."""
        self._set(np.nonzero(np.broadcast_to(mask, self.size)), paint, glow)

    def tint(self, mask: ArrayLike, paint: Paint, glow: bool = False) -> None:
        """Repaint the masked voxels that are already solid."""
        self.fill(self.solid & np.asarray(mask, bool), paint, glow)

    def within(self, x0: float, x1: float, y0: float, y1: float, z0: float, z1: float) -> Mask:
        """The mask of a box."""
        x, y, z = self.x, self.y, self.z
        inside: Mask = (x >= x0) & (x < x1) & (y >= y0) & (y < y1) & ((z >= z0) & (z < z1))
        return inside

    def box(
        self, x0: int, x1: int, y0: int, y1: int, z0: int, z1: int, paint: Paint | None, glow: bool = False
    ) -> None:
        """A block. The face the viewer sees is at y1 - 1."""
        spans = zip((x0, y0, z0), (x1, y1, z1), self.size, strict=True)
        axes = [np.arange(max(low, 0), min(high, limit)) for low, high, limit in spans]
        self._set(tuple(axis.ravel() for axis in np.meshgrid(*axes)), paint, glow)

    def gable(
        self, x0: int, x1: int, y0: int, y1: int, z0: int, z1: int, paint: Paint | None, ridge: str = "y"
    ) -> None:
        """A pitched roof. Ridge "y" shows its triangle, "x" its slope, and "hip" slopes all four ways."""
        u, v = _offset(self.x, x0, x1), _offset(self.y, y0, y1)
        slope = {"y": u, "x": v, "hip": np.maximum(u, v)}[ridge]
        self.fill(self.within(x0, x1, y0, y1, z0, z1) & (self.z - z0 <= (1 - slope) * (z1 - z0)), paint)

    def arch(
        self, x0: int, x1: int, y0: int, y1: int, z0: int, z1: int, paint: Paint | None, ridge: str = "y"
    ) -> None:
        """Half an elliptical barrel lying along the axis `ridge`."""
        across = _offset(self.x, x0, x1) if ridge == "y" else _offset(self.y, y0, y1)
        curve = across**2 + ((self.z + 0.5 - z0) / (z1 - z0)) ** 2 <= 1
        self.fill(self.within(x0, x1, y0, y1, z0, z1) & curve, paint)

    def cylinder(
        self,
        a: float,
        b: float,
        radius: float,
        start: int,
        end: int,
        paint: Paint | None,
        glow: bool = False,
        axis: str = "z",
    ) -> None:
        """From `start` to `end` along `axis`, centred on (a, b) in the other two axes, in xyz order."""
        x, y, z = self.x, self.y, self.z
        u, v, along = {"x": (y, z, x), "y": (x, z, y), "z": (x, y, z)}[axis]
        self.fill(
            ((u - a) ** 2 + (v - b) ** 2 <= radius**2) & ((along >= start) & (along < end)), paint, glow
        )

    def cone(
        self,
        x: float,
        y: float,
        radius: float,
        z0: int,
        z1: int,
        paint: Paint | None,
        glow: bool = False,
        top: float = 0.4,
    ) -> None:
        """An upright cone that goes from `radius` at z0 to the radius `top` at z1."""
        reach = radius + (top - radius) * (self.z - z0) / (z1 - z0)
        self.fill((np.hypot(self.x - x, self.y - y) <= reach) & ((self.z >= z0) & (self.z < z1)), paint, glow)

    def ellipsoid(self, centre: Point, radii: Point, paint: Paint | None, glow: bool = False) -> None:
        """A ball, stretched along each axis."""
        axes = zip((self.x, self.y, self.z), centre, radii, strict=True)
        self.fill(sum(((axis - middle) / radius) ** 2 for axis, middle, radius in axes) <= 1, paint, glow)

    def line(self, start: Point, end: Point, paint: Paint | None, glow: bool = False, width: int = 1) -> None:
        """A rod, wire or branch, `width` voxels thick."""
        points = np.rint(np.linspace(start, end, int(math.dist(start, end) * 2) + 2)).astype(int)
        brush = np.indices((width,) * 3).reshape(3, -1).T - width // 2
        cells = (points[:, None] + brush).reshape(-1, 3)
        self._set(tuple(cells[((cells >= 0) & (cells < self.size)).all(1)].T), paint, glow)

    def decal(self, mask: Mask, x: int, y: int, z: int, paint: Paint | None, glow: bool = False) -> None:
        """Stand a [row, column] mask in the plane `y`, its left at `x` and its bottom at `z`."""
        rows, columns = np.nonzero(mask[::-1])
        self._set((columns + x, np.full_like(rows, y), rows + z), paint, glow)

    def text(
        self,
        words: str,
        x: int,
        y: int,
        z: int,
        paint: Paint,
        glow: bool = False,
        scale: int = 1,
        tall: bool = False,
    ) -> None:
        """Letter the plane `y`, centred on `x`, with the bottom of the last line at `z`."""
        mask = lettering(words, scale, tall)
        self.decal(mask, x - mask.shape[1] // 2, y, z, paint, glow)

    def snow(self, depth: int = 1, cover: float = 0.9, seed: int = 0, colour: Colour = "#dfe7f4") -> None:
        """Lay snow on what is open to the sky. `cover` runs from 0 (none) to 1 (no bare patches)."""
        top = self.size[2] - 1 - self.solid[..., ::-1].argmax(2)[..., None]
        lying = noise(self.x / 9, self.y / 5, seed, 3) < 0.15 + 0.75 * cover
        cold = self.solid.any(2, keepdims=True) & ~np.take_along_axis(self.emissive, top, 2)
        # A slope is a staircase, and its risers need covering too or the snow shows as stripes.
        drop = top - np.roll(top, -1, axis=1)
        risers = self.solid & ~self.emissive & (drop <= 3) & (self.z >= top - drop)
        layer = risers | ((self.z >= top) & (self.z < top + depth))
        self.fill(cold & (lying | (cover >= 1)) & layer, colour)

    def paste(self, other: "Model", x: int, y: int, z: int = 0) -> None:
        """Copy another model in with its (0, 0, 0) corner at (x, y, z)."""
        cells = np.argwhere(other.solid)
        moved = cells + np.array([x, y, z])
        kept = ((moved >= 0) & (moved < self.size)).all(1)
        source, target = tuple(cells[kept].T), tuple(moved[kept].T)
        self.solid[target] = True
        self.colour[target] = other.colour[source]
        self.emissive[target] = other.emissive[source]

    def warped(self, source: "Model", x: ArrayLike, y: ArrayLike, z: ArrayLike) -> "Model":
        """Make each voxel a copy of `source` at the given coordinates, to bend, tilt or crush it."""
        index = [np.broadcast_to(np.floor(np.add(axis, 0.5)).astype(int), self.size) for axis in (x, y, z)]
        held = tuple(np.clip(axis, 0, limit - 1) for axis, limit in zip(index, source.size, strict=True))
        inside = (np.array(index) == np.array(held)).all(0)
        self.solid = source.solid[held] & inside
        self.emissive = source.emissive[held] & inside
        self.colour = source.colour[held]
        return self

    def rotated(self, degrees: float) -> "Model":
        """A copy turned clockwise on screen about its middle, which becomes its anchor."""
        width, depth, height = self.size
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        spans = (abs(width * cos) + abs(depth * sin), abs(width * sin) + abs(depth * cos))
        wide, deep = (math.ceil(span - 1e-6) for span in spans)
        turned = Model(wide, deep, height)
        turned.anchor = (wide // 2, deep // 2)
        u, v = turned.x - (wide - 1) / 2, turned.y - (deep - 1) / 2
        x, y = u * cos + v * sin + (width - 1) / 2, v * cos - u * sin + (depth - 1) / 2
        return turned.warped(self, x, y, turned.z)

    def _set(self, cells: tuple[NDArray[Any], ...], paint: Paint | None, glow: bool) -> None:
        self.solid[cells] = paint is not None
        self.emissive[cells] = glow and paint is not None
        if paint is not None:
            self.colour[cells] = np.clip(paint(*cells) if callable(paint) else rgb(paint), 0, 255)


def _offset(axis: NDArray[Any], low: int, high: int) -> NDArray[Any]:
    """0 in the middle of a range and 1 at its ends."""
    return np.asarray(np.abs(axis + 0.5 - (low + high) / 2) / ((high - low) / 2))
