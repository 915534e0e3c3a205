"""Which room each pixel belongs to, and which rooms can be seen."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np
from pygame import Rect

from game.content.board import Marker
from game.geometry.outlines import Band, Outline, boxes_of, stacked
from game.ui.base.pixels import Array, within

Sight = Mapping[str, str]
SEEN, DARK, REMEMBERED = "seen", "dark", "remembered"
# Outdoors no wall ends a room, so its dark or its fog thins out over this distance.
FEATHER = 20
_MOST_FEATHERED = 24  # a room in more parts has slanting or curved edges, which are too slow to soften


def whole_pixels(marker: Marker) -> Rect:
    """The smallest rect of whole pixels that covers a marker."""
    left, top = math.floor(marker.x), math.floor(marker.y)
    right, bottom = math.ceil(marker.x + marker.width), math.ceil(marker.y + marker.height)
    return Rect(left, top, right - left, bottom - top)


def without_all(rect: Rect, holes: Sequence[Rect]) -> list[Rect]:
    """What is left of `rect`. It stays quick with the thousands of holes that curves are made of."""
    near = [hole.clip(rect) for hole in rect.collideobjectsall(holes)]
    return [Rect(box) for box in stacked(_bands_between(rect, near))] if near else [rect]


def _bands_between(rect: Rect, holes: list[Rect]) -> Iterator[Band]:
    rows = sorted({rect.top, rect.bottom, *(it.top for it in holes), *(it.bottom for it in holes)})
    holes.sort(key=lambda hole: hole.x)
    for top, bottom in pairwise(rows):
        gaps, x = [], rect.left
        for index in Rect(rect.x, top, rect.w, 1).collidelistall(holes):
            gaps.append((x, holes[index].left))
            x = max(x, holes[index].right)
        yield top, bottom, [*gaps, (x, rect.right)]


def shared_out(shapes: Iterable[tuple[str, Rect, Outline]]) -> list[tuple[str, Rect]]:
    """Each name with the rects that make up its shape. Where shapes overlap, the earlier has the pixels."""
    parts: list[tuple[str, Rect]] = []
    taken: list[Rect] = []
    for name, bounds, outline in (shape for shape in shapes if shape[1]):
        own = [Rect(box) for box in boxes_of(outline, (bounds.x, bounds.y, bounds.w, bounds.h))]
        near = bounds.collideobjectsall(taken)
        parts += [(name, part) for rect in own for part in without_all(rect, near)]
        taken += own
    return parts


class Rooms:
    """Where rooms overlap, the smaller one has the pixels."""

    def __init__(self, markers: Sequence[Marker], bounds: Rect) -> None:
        ordered = sorted(markers, key=lambda each: each.area)
        self.parts = shared_out((it.name, whole_pixels(it).clip(bounds), it.outline) for it in ordered)
        self._counts = Counter(name for name, _ in self.parts)
        outdoor = (each.name for each in markers if each.properties.get("outdoor") is True)
        self.feathered = {name for name in outdoor if self._counts[name] <= _MOST_FEATHERED}
        self._rects = [rect for _, rect in self.parts]

    def at(self, x: float, y: float) -> str | None:
        index = Rect(x // 1, y // 1, 1, 1).collidelist(self._rects)
        return None if index < 0 else self.parts[index][0]

    def over(self, area: Rect) -> list[tuple[str, Rect]]:
        return [self.parts[index] for index in area.collidelistall(self._rects)]

    def near(self, area: Rect) -> list[tuple[str, Rect]]:
        return self.over(area.inflate(2 * FEATHER, 2 * FEATHER))

    def unlit(self, sight: Sight | None) -> frozenset[str]:
        """The rooms whose own lights are not to be shown."""
        return frozenset(() if sight is None else (name for name in self._counts if sight.get(name) != SEEN))

    def hides(self, x: float, y: float, sight: Sight | None) -> bool:
        if sight is None or (room := self.at(x, y)) is None:
            return False
        return sight.get(room) not in (SEEN, DARK)

    def shade(self, area: Rect, unlit: frozenset[str]) -> Array | None:
        """How far each pixel is inside an unlit room, from 0 to 1 and gradual outdoors; None if none is."""
        xs, ys = (np.arange(area[axis], area.bottomright[axis], dtype=np.float32) + 0.5 for axis in (0, 1))
        parts = [(name, part) for name, part in self.near(area) if name in unlit]
        if not parts:
            return None
        total: Array = np.zeros((area.h, area.w), np.float32)
        for name, part in parts:
            if name in self.feathered:
                down, across = (
                    np.clip((at - part[axis]) / (2 * FEATHER) + 0.5, 0, 1)
                    - np.clip((at - part.bottomright[axis]) / (2 * FEATHER) + 0.5, 0, 1)
                    for axis, at in ((1, ys), (0, xs))
                )
                total += np.outer(down, across)
            elif shared := part.clip(area):
                total[within(shared, area)] += 1
        return total


def by_room(parts: Iterable[tuple[str, Rect]]) -> dict[str, list[Rect]]:
    rects: dict[str, list[Rect]] = {}
    for name, rect in parts:
        rects.setdefault(name, []).append(rect)
    return rects
