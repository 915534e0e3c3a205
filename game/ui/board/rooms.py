"""Which room each pixel belongs to, and the veils over rooms that are remembered or unknown."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.board import Marker
from game.ui.board.pixels import alpha, clear, clouds, from_rgb, opaque, pixel_count, rgb, tile_over
from game.ui.board.scenery import Scenery
from game.ui.board.shelf import Shelf

Sight = Mapping[str, str]
SEEN, DARK, REMEMBERED = "seen", "dark", "remembered"
_FEATHER = 20
_LIFT_SECONDS = 0.45
_KEPT_PIXELS = 8_000_000
_FADED = (np.linspace(0, 1, 256)[:, None] ** 0.8 * (70, 72, 80) + (9, 10, 16)).astype(np.uint8)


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


class Lifting:
    """What one camera saw last, so that a room's veil can lift gradually. A veil always falls at once."""

    def __init__(self) -> None:
        self._sight: dict[str, str] | None = None
        self._now = 0.0
        self._began: dict[str, tuple[str | None, float]] = {}

    def veils(self, sight: Sight, now: float) -> dict[str, tuple[str | None, float]]:
        """For each room that has just come into sight, what it was and how much of that is left."""
        opened = [name for name, state in sight.items() if state in (SEEN, DARK)]
        if self._sight is not None and 0 < now - self._now < _LIFT_SECONDS:
            for name in opened:
                if self._sight.get(name) not in (SEEN, DARK):
                    self._began[name] = self._sight.get(name), self._now
        self._sight, self._now = dict(sight), now
        self._began = {
            name: (state, began)
            for name, (state, began) in self._began.items()
            if name in opened and 0 <= now - began < _LIFT_SECONDS
        }
        return {
            name: (state, 1 - (now - began) / _LIFT_SECONDS) for name, (state, began) in self._began.items()
        }


class Rooms:
    """Where rooms overlap, the smaller one has the pixels."""

    def __init__(self, markers: Sequence[Marker], scenery: Scenery) -> None:
        self._scenery = scenery
        self.parts: list[tuple[str, Rect]] = []
        self._outdoor = {each.name for each in markers if each.properties.get("outdoor") is True}
        taken: list[Rect] = []
        for marker in sorted(markers, key=lambda each: each.width * each.height):
            rect = whole_pixels(marker).clip(scenery.bounds)
            free = [rect] if rect else []
            for index in rect.collidelistall(taken):
                free = without(free, taken[index])
            self.parts += [(marker.name, part) for part in free]
            taken.append(rect)
        self._rects = [rect for _, rect in self.parts]
        self._kept: Shelf[Surface] = Shelf(_KEPT_PIXELS, pixel_count)

    def at(self, x: float, y: float) -> str | None:
        index = Rect(x // 1, y // 1, 1, 1).collidelist(self._rects)
        return None if index < 0 else self.parts[index][0]

    def over(self, area: Rect) -> list[tuple[str, Rect]]:
        return [self.parts[index] for index in area.collidelistall(self._rects)]

    def unlit(self, sight: Sight | None) -> frozenset[str]:
        """The rooms whose own lights are not to be shown."""
        return frozenset(() if sight is None else (name for name, _ in self.parts if sight.get(name) != SEEN))

    def hides(self, x: float, y: float, sight: Sight | None) -> bool:
        if sight is None or (room := self.at(x, y)) is None:
            return False
        return sight.get(room) not in (SEEN, DARK)

    def veil(self, picture: Surface, view: Rect, now: float, sight: Sight, lifting: Lifting) -> None:
        near = self.over(view.inflate(2 * _FEATHER, 2 * _FEATHER))
        fading = lifting.veils(sight, now)
        hidden = [(name, rect) for name, rect in near if sight.get(name) not in (SEEN, DARK)]
        if not hidden and not fading:
            return
        fog, shift = self._fog(now), (now * 4 - view.x, -view.y)

        def cover(target: Surface, corner: Rect, rect: Rect, state: str | None) -> None:
            if state == REMEMBERED:
                target.blit(self._memory(rect), (rect.x - corner.x, rect.y - corner.y))
            else:
                area = rect.clip(corner).move(-corner.x, -corner.y)
                tile_over(target, area, fog, (now * 4 - corner.x, -corner.y))

        for name, rect in near:
            if name in fading and (shown := rect.clip(view)):
                state, left = fading[name]
                remains = opaque(shown.size)
                cover(remains, shown, rect, state)
                remains.set_alpha(int(255 * left))
                picture.blit(remains, (shown.x - view.x, shown.y - view.y))
        for name, rect in hidden:
            if name in self._outdoor and sight.get(name) != REMEMBERED:
                self._feather(picture, rect.move(-view.x, -view.y), fog, shift)
        for name, rect in hidden:
            cover(picture, view, rect, sight.get(name))

    def prepare(self, area: Rect) -> Iterator[None]:
        for _, rect in self.over(area):
            self._fog(0)
            self._memory(rect)
            yield

    def _memory(self, rect: Rect) -> Surface:
        def make() -> Surface:
            surface = opaque(rect.size)
            self._scenery.draw(surface, rect, None)
            return from_rgb(_FADED[rgb(pygame.transform.grayscale(surface))[:, :, 0]])

        return self._kept.get(("memory", *rect), make)

    @cached_property
    def _mists(self) -> list[Surface]:
        noises = (clouds((384, 256), seed)[:, :, None] ** 1.7 for seed in (3, 4))
        return [from_rgb(noise * (19, 21, 31) + (5, 6, 10)) for noise in noises]

    def _fog(self, now: float) -> Surface:
        fog = self._mists[0].copy()
        tile_over(fog, fog.get_rect(), self._mists[1], (-now * 9, now * 2), pygame.BLEND_RGB_ADD)
        return fog

    def _feather(self, picture: Surface, rect: Rect, fog: Surface, shift: tuple[float, float]) -> None:
        """Outdoors no wall ends the fog, so it thins out over its neighbours."""
        for side, strip in enumerate(without([rect.inflate(2 * _FEATHER, 2 * _FEATHER)], rect)):
            if strip.colliderect(picture.get_rect()):
                key = "feather", side, rect.size
                wisp = self._kept.get(key, partial(_thinning, strip, rect)).copy()
                tile_over(
                    wisp, wisp.get_rect(), fog, (shift[0] - strip.x, shift[1] - strip.y), pygame.BLEND_RGB_ADD
                )
                picture.blit(wisp, strip)


def _thinning(strip: Rect, rect: Rect) -> Surface:
    xs, ys = np.arange(strip.left, strip.right)[None, :], np.arange(strip.top, strip.bottom)[:, None]
    gap = np.hypot(xs - xs.clip(rect.left, rect.right - 1), ys - ys.clip(rect.top, rect.bottom - 1))
    near = np.maximum(0, 1 - gap / _FEATHER)
    surface = clear(strip.size)
    alpha(surface)[:] = near * near * (3 - 2 * near) * 255
    return surface
