"""Which room each pixel belongs to, and which rooms can be seen."""

from collections.abc import Mapping, Sequence

import numpy as np
from pygame import Rect

from game.content.board import Marker
from game.ui.board.pixels import Array

Sight = Mapping[str, str]
SEEN, DARK, REMEMBERED = "seen", "dark", "remembered"
# Outdoors no wall ends a room, so its dark or its fog thins out over this distance.
FEATHER = 20


def whole_pixels(marker: Marker) -> Rect:
    """The smallest rect of whole pixels that covers a marker."""
    left, top = int(marker.x // 1), int(marker.y // 1)
    return Rect(
        left, top, -(-(marker.x + marker.width) // 1) - left, -(-(marker.y + marker.height) // 1) - top
    )


def without(rects: list[Rect], hole: Rect) -> list[Rect]:
    pieces = []
    for rect in rects:
        if cut := rect.clip(hole):
            pieces += [
                Rect(rect.x, rect.y, rect.w, cut.y - rect.y),
                Rect(rect.x, cut.bottom, rect.w, rect.bottom - cut.bottom),
                Rect(rect.x, cut.y, cut.x - rect.x, cut.h),
                Rect(cut.right, cut.y, rect.right - cut.right, cut.h),
            ]
        else:
            pieces.append(rect)
    return [piece for piece in pieces if piece]


class Rooms:
    """Where rooms overlap, the smaller one has the pixels."""

    def __init__(self, markers: Sequence[Marker], bounds: Rect) -> None:
        self.parts: list[tuple[str, Rect]] = []
        self.outdoor = {each.name for each in markers if each.properties.get("outdoor") is True}
        taken: list[Rect] = []
        for marker in sorted(markers, key=lambda each: each.width * each.height):
            rect = whole_pixels(marker).clip(bounds)
            free = [rect] if rect else []
            for index in rect.collidelistall(taken):
                free = without(free, taken[index])
            self.parts += [(marker.name, part) for part in free]
            taken.append(rect)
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
        return frozenset(() if sight is None else (name for name, _ in self.parts if sight.get(name) != SEEN))

    def hides(self, x: float, y: float, sight: Sight | None) -> bool:
        if sight is None or (room := self.at(x, y)) is None:
            return False
        return sight.get(room) not in (SEEN, DARK)

    def shade(self, area: Rect, unlit: frozenset[str]) -> Array | None:
        """How far each pixel is inside an unlit room, from 0 to 1 and gradual outdoors; None if none is."""
        xs, ys = (np.arange(area[axis], area.bottomright[axis], dtype=np.float32) + 0.5 for axis in (0, 1))
        total = None
        for name, part in self.near(area):
            if name in unlit:
                soft = 2 * FEATHER if name in self.outdoor else 1
                down, across = (
                    np.clip((at - part[axis]) / soft + 0.5, 0, 1)
                    - np.clip((at - part.bottomright[axis]) / soft + 0.5, 0, 1)
                    for axis, at in ((1, ys), (0, xs))
                )
                total = np.outer(down, across) + (0 if total is None else total)
        return total
