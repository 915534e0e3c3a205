"""Lights the clay into a few flat shades a material, which can then be retouched pixel by pixel."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import pygame

from tools.art.people.clay import Clay, Space, Stuff
from tools.art.people.forms import Grid

Pixel = tuple[int, int]
Ink = int | tuple[Stuff, int]
"""Steps lighter or darker, or a material at a given shade."""

BASE = 4
_CLOTH = [(0.2, 0.19, 0.29), (0.37, 0.36, 0.49), (0.56, 0.55, 0.67), (0.78, 0.77, 0.84), (1, 1, 1)]
_FLESH = [(0.27, 0.19, 0.24), (0.46, 0.34, 0.39), (0.66, 0.52, 0.53), (0.85, 0.74, 0.7), (1, 0.96, 0.92)]
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass(frozen=True)
class Light:
    towards: tuple[float, float, float]
    ambient: float
    strength: float
    shadow_length: int
    crease: float
    rim: str | None = None


LAMP = Light((0.62, 0.32, 0.72), 1.75, 2.95, 26, 3.5, "#8fc0f0")
DAY = Light((-0.42, 0.55, 0.72), 2.2, 2.45, 0, 2.2)


def ramp(stuff: Stuff) -> Grid:
    """Seven shades: cool darks, the colour itself at BASE, and two warm lights."""
    colour = np.array(pygame.Color(stuff.colour)[:3], float)
    darks = colour * (_FLESH if stuff.flesh else _CLOTH) + np.outer((1, 0.8, 0.5, 0.2, 0), (6, 5, 12))
    lights = [
        colour * gain + (np.array((255, 236, 200)) - colour) * mix
        for gain, mix in ((1.07, 0.1), (1.14, 0.32))
    ]
    return np.vstack([darks, lights]).clip(0, 255)


def shifted(grid: Grid, dx: int, dy: int, mode: str = "constant") -> Grid:
    """Each pixel's neighbour at (dx, dy)."""
    padded = np.pad(grid, 2, "edge") if mode == "edge" else np.pad(grid, 2)
    return padded[2 + dx : 2 + dx + grid.shape[0], 2 + dy : 2 + dy + grid.shape[1]]


class Picture:
    """Arrays are indexed [x, y]. Material 0 is empty air."""

    def __init__(self, clay: Clay, light: Light) -> None:
        self._volume, self._tint = clay.distance, np.ones(3)
        inside = clay.distance < 0
        self.solid: Grid = np.asarray(inside.any(axis=2))
        x, y = np.nonzero(self.solid)
        z = inside.shape[2] - 1 - inside[x, y, ::-1].argmax(axis=1)
        voxel = np.stack([x, y, z], axis=1)
        below, over = self._probe(voxel), self._probe(voxel + np.array((0, 0, 1)))
        part_way = (-below / np.maximum(over - below, 1e-4)).clip(0, 1)[:, None]
        normal = self._slope(voxel) * (1 - part_way) + self._slope(voxel + np.array((0, 0, 1))) * part_way
        normal /= np.linalg.norm(normal, axis=1, keepdims=True) + 1e-6
        point = voxel + 0.5 + part_way * (0, 0, 1)

        towards = np.array(light.towards) * (1, -1, 1)
        lit = (normal @ towards).clip(0, 1)
        open_to_lamp = np.ones(len(x), bool)
        for step in range(1, light.shadow_length):
            open_to_lamp &= self._probe(point + normal * 0.9 + towards * step) > -0.15
        lit *= np.where(open_to_lamp, 1, 0.3)
        hollow = (1 - self._probe(point + normal * 2.4) / 1.8).clip(0, 1)
        shade = light.ambient + light.strength * lit - 0.6 * hollow
        halfway = towards + np.array((0, 0, 1))
        shine = (normal @ (halfway / np.linalg.norm(halfway))).clip(0, 1) ** 28 * open_to_lamp

        self.stuffs = [Stuff("#000000")]
        self.stuff = np.zeros(self.solid.shape, int)
        parts = clay.part[x, y, z]
        for part in np.unique(parts):
            (stuff, space), mine = clay.parts[part], parts == part
            shade[mine] = BASE + (shade[mine] - BASE) * stuff.contrast + stuff.gloss * shine[mine]
            if stuff.grain:
                shade[mine] += stuff.grain(*space.local(*point[mine].T))
            self.stuff[x[mine], y[mine]] = self._index(stuff)
        self.shade, self.depth = np.zeros(self.solid.shape, int), np.zeros(self.solid.shape)
        self.shade[x, y], self.depth[x, y] = np.rint(shade), point[:, 2]
        behind = [shifted(self.depth, *side) - self.depth > light.crease for side in _SIDES]
        self.shade -= np.any(behind, axis=0) & (self.shade > 1)
        self._rim_colour, self._rim = light.rim, np.zeros(self.solid.shape)
        self._rim[x, y] = np.digitize(normal @ (-0.9, -0.3, -0.25), (0.42, 0.62)) * 0.19

    def pixels(self) -> tuple[Grid, Grid]:
        """Every pixel's x and y."""
        x, y = np.meshgrid(*map(np.arange, self.solid.shape), indexing="ij")
        return x, y

    def _probe(self, points: Grid) -> Grid:
        x, y, z = points.astype(int).clip(0, np.array(self._volume.shape) - 1).T
        return np.asarray(self._volume[x, y, z])

    def _slope(self, voxel: Grid) -> Grid:
        return np.stack([self._probe(voxel + step) - self._probe(voxel - step) for step in np.eye(3)], axis=1)

    def _index(self, stuff: Stuff) -> int:
        if stuff not in self.stuffs:
            self.stuffs.append(stuff)
        return self.stuffs.index(stuff)

    def made_of(self, *stuffs: Stuff) -> Grid:
        return np.isin(self.stuff, [self._index(stuff) for stuff in stuffs])

    def coordinates(self, space: Space) -> tuple[Grid, Grid, Grid]:
        """Where in `space` the surface seen at each pixel lies."""
        x, y = self.pixels()
        return space.local(x + 0.5, y + 0.5, self.depth)

    def find(self, space: Space, x: float, y: float) -> Pixel:
        """The pixel showing the front of whatever is at (x, y) in `space`."""
        ray = space.origin + np.array([(x, y, z) for z in np.arange(30, -5, -0.25)]) @ space.axes.T
        hit = ray[(self._probe(ray) < 0).argmax()]
        return int(hit[0]), int(hit[1])

    def fill(self, mask: Grid, ink: Ink) -> None:
        if isinstance(ink, int):
            self.shade[mask] += ink
        else:
            self.stuff[mask], self.shade[mask], self._rim[mask] = self._index(ink[0]), ink[1], 0

    def dye(self, mask: Grid, stuff: Stuff) -> None:
        """Change the material and keep the light."""
        self.stuff[mask] = self._index(stuff)

    def shine(self) -> None:
        """Make everything emissive."""
        self.stuffs[1:] = [replace(stuff, glow=True) for stuff in self.stuffs[1:]]

    def tint(self, colour: str) -> None:
        self._tint = np.array(pygame.Color(colour)[:3]) / 255

    def dots(self, pixels: Sequence[Pixel], ink: Ink, on: Grid | None = None) -> None:
        mask: Grid = np.zeros_like(self.solid)
        for x, y in pixels:
            if 0 <= x < mask.shape[0] and 0 <= y < mask.shape[1]:
                mask[x, y] = True
        self.fill(mask if on is None else mask & on, ink)

    def line(self, corners: Sequence[Pixel], ink: Ink, on: Grid | None = None) -> None:
        for_each = (np.linspace(a, b, np.abs(np.subtract(a, b)).max() + 1) for a, b in pairwise(corners))
        self.dots([(int(x + 0.5), int(y + 0.5)) for run in for_each for x, y in run], ink, on)

    def stamp(self, at: Pixel, rows: str, inks: Mapping[str, Ink], on: Grid | None = None) -> None:
        """Draw rows of letters, parted by spaces, with their top left at `at`."""
        cells = [(c, (at[0] + x, at[1] + y)) for y, row in enumerate(rows.split()) for x, c in enumerate(row)]
        for letter in sorted(set(rows) & set(inks)):
            self.dots([pixel for c, pixel in cells if c == letter], inks[letter], on)

    def rgba(self) -> tuple[Grid, Grid]:
        """The outlined picture, and its emissive pixels alone."""
        ramps = np.array([ramp(stuff) for stuff in self.stuffs]) * self._tint
        colour = ramps[self.stuff, self.shade.clip(0, 6)]
        glowing = np.array([stuff.glow for stuff in self.stuffs])[self.stuff]
        filled = self.stuff > 0
        if self._rim_colour:
            edge = ~shifted(self.solid, -1, 0, "edge") & self.solid
            rim = np.maximum(self._rim * ~shifted(self.solid, -2, -1, "edge"), edge * 0.5) * ~glowing
            colour += (np.array(pygame.Color(self._rim_colour)[:3]) - colour) * rim[..., None]
        opaque = filled.copy()
        for side in _SIDES:
            outline = shifted(filled & ~glowing, *side) & ~opaque
            colour[outline] = ramps[shifted(self.stuff, *side)[outline], 0] * 0.72
            opaque |= outline
        image = np.dstack([colour * opaque[..., None], opaque * 255]).astype(np.uint8)
        return image, image * glowing[..., None]
