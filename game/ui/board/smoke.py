"""Chimney smoke, steam and cigarettes: loops of rising puffs, coloured by the light around them."""

import math
from functools import lru_cache

import numpy as np
from pygame import BLEND_RGB_MIN, Rect, Surface

from game.content.board import Marker
from game.ui.base.cache import SizedCache
from game.ui.base.pixels import Colour, alpha, clear, pixel_count

_FRAMES = 32
_LOOP_SECONDS = 1.7
# Two puffs set out in each loop, curling opposite ways.
_PUFFS = 8
_GREY: Colour = (205, 210, 222)
_SOURCE = 14, 58
_SHEET = 62, 64

Plume = tuple[Surface, tuple[int, int]]  # the part of a sheet that has smoke on it, and its place there


class Chimney:
    def __init__(self, marker: Marker, windy: bool) -> None:
        self.x, self.y = map(math.floor, marker.centre)
        self.colour = marker.colour(_GREY)
        size = marker.number("size", 1, 0.1, 4)
        self.shape = size, 34 if windy else 6
        left, top = self.x - _SOURCE[0] * size, self.y - _SOURCE[1] * size
        self.rect = Rect(left, top, _SHEET[0] * size, _SHEET[1] * size)


class Smoke:
    def __init__(self) -> None:
        self._frames: SizedCache[Plume] = SizedCache(3_000_000, lambda plume: pixel_count(plume[0]))

    def prepare(self, chimney: Chimney) -> None:
        for frame in range(_FRAMES):
            self._white(chimney, frame)

    def draw(self, picture: Surface, light: Surface, view: Rect, now: float, chimney: Chimney) -> None:
        frame = int((now / _LOOP_SECONDS + chimney.x * 0.137) * _FRAMES) % _FRAMES
        white, (x, y) = self._white(chimney, frame)
        mouth = Rect(chimney.x, chimney.y - 8, 1, 1).clamp(view).move(-view.x, -view.y)
        plume = white.copy()
        plume.fill(_lit(chimney.colour, light.get_at(mouth.topleft)[:3]), None, BLEND_RGB_MIN)
        picture.blit(plume, (chimney.rect.x + x - view.x, chimney.rect.y + y - view.y))

    def _white(self, chimney: Chimney, frame: int) -> Plume:
        return self._frames.get((chimney.shape, frame), lambda: _plume(chimney, frame))


@lru_cache(256)
def _lit(colour: Colour, light: Colour) -> tuple[int, ...]:
    return tuple(int(own * min(1, 0.24 + band / 128)) for own, band in zip(colour, light, strict=True))


def _plume(chimney: Chimney, frame: int) -> Plume:
    size, lean = chimney.shape
    order = np.arange(_PUFFS, dtype=np.float32)[:, None, None]
    age = (order + 2 * frame / _FRAMES) % _PUFFS / _PUFFS
    xs = np.arange(chimney.rect.w, dtype=np.float32)[None, None, :] / size - _SOURCE[0]
    ys = np.arange(chimney.rect.h, dtype=np.float32)[None, :, None] / size - _SOURCE[1]
    across = lean * age**1.6 + np.sin(age * 6 + order * math.pi) * 4.5 * age
    radius = 3.5 + 9.5 * age + 1 / size
    inside = np.maximum(0, 1 - ((xs - across) / radius) ** 2 - ((ys + 44 * age**0.85) / radius) ** 2)
    thickness = inside * (0.66 * np.minimum(1, age * 9) * (1 - age) ** 1.3)
    plume = clear(chimney.rect.size)
    plume.fill((255, 255, 255))
    alpha(plume)[:] = 255 * (1 - (1 - thickness).prod(0))
    used = plume.get_bounding_rect()
    return plume.subsurface(used).copy(), used.topleft
