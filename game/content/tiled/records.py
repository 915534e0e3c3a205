"""What a map is made of, once every way of saving one has been ironed out."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Area = tuple[int, int, int, int]
Rgba = tuple[int, int, int, int]
Properties = Mapping[str, Any]
WHITE: Rgba = (255, 255, 255, 255)


@dataclass(frozen=True)
class Picture:
    """An image file, or one held inside the file at `path`. `key` is the colour that means transparent."""

    path: Path
    size: tuple[int, int]
    key: Rgba | None = None
    inline: bytes | None = field(default=None, repr=False)
    standalone: bool = False  # it is the whole map, and was never in Tiled


@dataclass(frozen=True)
class Frame:
    picture: Picture
    area: Area
    glow: Picture | None = None
    milliseconds: int = 0


@dataclass(frozen=True, eq=False)
class Sprite:
    """A tile as it is drawn: flipped, stretched over `box`, then turned about the point it is placed at."""

    frames: tuple[Frame, ...]
    box: tuple[float, float, float, float]
    flip_x: bool = False
    flip_y: bool = False
    transposed: bool = False
    rotation: float = 0
    tint: Rgba = WHITE
    opacity: float = 1

    @cached_property
    def frame_ends(self) -> list[int]:
        return list(accumulate(frame.milliseconds for frame in self.frames))

    def frame_at(self, seconds: float) -> int:
        return bisect_right(self.frame_ends, int(seconds * 1000) % self.frame_ends[-1])


class Placed(NamedTuple):
    sprite: Sprite
    x: float
    y: float


@dataclass(frozen=True, eq=False)
class Grid:
    """Sprites in rows. A cell holds a key of `sprites`, or 0; `origin` is where the first one is placed."""

    cells: NDArray[np.uint32]
    sprites: Mapping[int, Sprite]
    origin: Point
    step: tuple[int, int]
    reach: float
    order: str = "right-down"

    def near(self, area: Area) -> Iterator[Placed]:
        """In drawing order, every sprite that may show in `area`."""
        (x, y), (across, down) = self.origin, self.step
        left = max(0, int((area[0] - x - self.reach) // across))
        top = max(0, int((area[1] - y - self.reach) // down))
        right = max(0, int((area[0] + area[2] - x + self.reach) // across) + 1)
        bottom = max(0, int((area[1] + area[3] - y + self.reach) // down) + 1)
        rows = list(enumerate(self.cells[top:bottom, left:right].tolist(), top))
        for row, keys in reversed(rows) if self.order.endswith("up") else rows:
            columns = list(enumerate(keys, left))
            for column, key in reversed(columns) if self.order.startswith("left") else columns:
                if key:
                    yield Placed(self.sprites[key], x + column * across, y + row * down)


@dataclass(frozen=True, eq=False)
class Layer:
    """A visible layer with all that its groups pass down. It shows while every tag in `when` is set."""

    name: str
    properties: Properties
    when: frozenset[str]
    grid: Grid | None = None
    objects: tuple[Placed, ...] = ()
    picture: Picture | None = None  # an image layer's

    @property
    def sprites(self) -> Iterable[Sprite]:
        return self.grid.sprites.values() if self.grid else [each.sprite for each in self.objects]

    @property
    def standing(self) -> bool:
        return self.grid is None and self.properties.get("standing") is True
