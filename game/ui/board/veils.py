"""What covers a room that is out of sight: grey if it is remembered, and drifting fog if it is not."""

from collections.abc import Iterator
from functools import cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.base.cache import SizedCache
from game.ui.base.pixels import alpha, clear, clouds, from_rgb, opaque, pixel_count, rgb
from game.ui.base.strokes import lay, tile_over, tile_parts
from game.ui.board.rooms import DARK, FEATHER, REMEMBERED, SEEN, Rooms, Sight, by_room, without_all
from game.ui.board.scenery import Scenery

_LIFT_SECONDS = 0.45
_KEPT_PIXELS = 8_000_000
_FADED = (np.linspace(0, 1, 256)[:, None] ** 0.9 * (62, 64, 72) + (9, 10, 16)).astype(np.uint8)


@cache
def _mists() -> list[Surface]:
    noises = (clouds((384, 256), seed)[:, :, None] ** 1.7 for seed in (3, 4))
    return [from_rgb(noise * (17, 19, 28) + (5, 6, 10)) for noise in noises]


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
        fading = {}
        for name, (state, began) in list(self._began.items()):
            if name in opened and 0 <= now - began < _LIFT_SECONDS:
                fading[name] = state, 1 - (now - began) / _LIFT_SECONDS
            else:
                del self._began[name]
        return fading


class Veils:
    def __init__(self, rooms: Rooms, scenery: Scenery) -> None:
        self._rooms, self._scenery = rooms, scenery
        self._kept: SizedCache[Surface] = SizedCache(_KEPT_PIXELS, pixel_count)
        self._fog: tuple[float, Surface] | None = None
        self._fringes: dict[str, list[tuple[Rect, Rect]]] = {name: [] for name in rooms.feathered}
        for name, rect in rooms.parts:
            if name in rooms.feathered:
                around = rect.inflate(2 * FEATHER, 2 * FEATHER).clip(scenery.bounds)
                self._fringes[name] += [(strip, rect) for strip in without_all(around, [rect])]

    def prepare(self, area: Rect) -> Iterator[None]:
        for name, rects in by_room(self._rooms.over(area)).items():
            _mists()
            for rect in rects:
                self._memory(rect)
            for strip, rect in self._fringe(name, area):
                self._wisp(strip, rect, REMEMBERED)
            yield

    def draw(self, picture: Surface, view: Rect, now: float, sight: Sight, lifting: Lifting) -> None:
        rooms, fading = by_room(self._rooms.near(view)), lifting.veils(sight, now)
        for name, rects in rooms.items():
            if name in fading and (shown := rects[0].unionall(rects).clip(view)):
                state, left = fading[name]
                remains = picture.subsurface(shown.move(-view.x, -view.y)).copy()
                self._cover(remains, shown, now, rects, state)
                remains.set_alpha(int(255 * left))
                picture.blit(remains, (shown.x - view.x, shown.y - view.y))
        remembered = [name for name in rooms if sight.get(name) == REMEMBERED]
        unknown = [name for name in rooms if sight.get(name) not in (SEEN, DARK, REMEMBERED)]
        # Solid fog goes on last, as a remembered room's fringe holds some of its neighbours.
        for state, names in ((REMEMBERED, remembered), (None, unknown)):
            for name in names:
                self._draw_fringe(picture, view, now, name, state)
            self._cover(picture, view, now, [rect for name in names for rect in rooms[name]], state)

    def _cover(self, target: Surface, area: Rect, now: float, rects: list[Rect], state: str | None) -> None:
        """Veil these parts of the map, on a `target` that shows `area` of it."""
        x, y = area.topleft
        if state == REMEMBERED:
            target.fblits([(self._memory(rect), (rect.x - x, rect.y - y)) for rect in rects])
        elif rects:
            tile_parts(target, [rect.move(-x, -y) for rect in rects], self._fog_at(now), (now * 4 - x, -y))

    def _draw_fringe(self, picture: Surface, view: Rect, now: float, room: str, state: str | None) -> None:
        for strip, rect in self._fringe(room, view):
            wisp = self._wisp(strip, rect, state)
            if state is None:
                wisp, drift = wisp.copy(), (now * 4 - strip.x, -strip.y)
                tile_over(wisp, wisp.get_rect(), self._fog_at(now), drift, pygame.BLEND_RGB_ADD)
            picture.blit(wisp, (strip.x - view.x, strip.y - view.y))

    def _fringe(self, room: str, view: Rect) -> list[tuple[Rect, Rect]]:
        """The strips in view round an outdoor room, each with the part of the room that it lies beside."""
        return [(strip, rect) for strip, rect in self._fringes.get(room, ()) if strip.colliderect(view)]

    def _wisp(self, strip: Rect, rect: Rect, state: str | None) -> Surface:
        """A strip beside `rect` that thins out away from it: grey map if remembered, and otherwise black."""

        def make() -> Surface:
            xs, ys = np.arange(strip.left, strip.right)[None, :], np.arange(strip.top, strip.bottom)[:, None]
            gap = np.hypot(xs - xs.clip(rect.left, rect.right - 1), ys - ys.clip(rect.top, rect.bottom - 1))
            near = np.maximum(0, 1 - gap / FEATHER)
            wisp = clear(strip.size)
            alpha(wisp)[:] = near * near * (3 - 2 * near) * 255
            if state:
                wisp.blit(self._memory(strip), (0, 0), None, pygame.BLEND_RGB_ADD)
            return wisp

        return self._kept.get((state, *strip, *rect), make)

    def _memory(self, rect: Rect) -> Surface:
        def make() -> Surface:
            surface = opaque(rect.size)
            lay(surface, self._scenery.strokes(rect, None))
            return from_rgb(_FADED[rgb(pygame.transform.grayscale(surface))[:, :, 0]])

        return self._kept.get(tuple(rect), make)

    def _fog_at(self, now: float) -> Surface:
        if self._fog is None or self._fog[0] != now:
            fog = _mists()[0].copy()
            tile_over(fog, fog.get_rect(), _mists()[1], (-now * 9, now * 2), pygame.BLEND_RGB_ADD)
            self._fog = now, fog
        return self._fog[1]
