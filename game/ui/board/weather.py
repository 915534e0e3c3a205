"""Snow, rain and fog. Each depends on time alone, so every window agrees."""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.board import Board
from game.ui.base.pixels import Array, clouds, from_rgb, packed
from game.ui.base.strokes import Stroke, lay, tiling
from game.ui.board.rooms import whole_pixels, without_all
from game.ui.board.smoke import Chimney

# Drops repeat over a field this big, which is wider than most views.
_FIELD = 1024


class Fall(NamedTuple):
    """One layer of drops: how many in the field, px a second, how much they sway and show, their pixels."""

    drops: int
    speed: float
    sway: float
    glare: int
    shape: tuple[tuple[int, int], ...]


_FALLS = {
    "snow": (
        Fall(1100, 13, 3, 2, ((0, 0),)),
        Fall(620, 24, 6, 1, ((0, 0),)),
        Fall(130, 40, 10, 1, ((0, 0), (1, 0), (0, 1), (1, 1))),
    ),
    "rain": (
        Fall(1000, 210, 0, 3, ((0, 0), (0, 1), (0, 2), (1, 3))),
        Fall(480, 330, 0, 2, ((0, 0), (0, 1), (0, 2), (1, 3), (1, 4), (1, 5), (1, 6))),
    ),
}
_NEAR_FOG = (36, 43, 51)
_GROUND_FOG = (58, 64, 70)


def wind(now: float) -> float:
    """How far the air has travelled east, in gusts that never quite turn back."""
    return 11 * now + 26 * math.sin(now * 0.23) + 6 * math.sin(now * 0.71)


@cache
def _fogs() -> tuple[Surface, Surface]:
    ground, near = (clouds((512, 256), seed)[:, :, None] for seed in (1, 2))
    return from_rgb(ground**2 * _GROUND_FOG), from_rgb(near**2.4 * _NEAR_FOG)


class Weather:
    def __init__(self, board: Board, tags: frozenset[str]) -> None:
        kind = str(board.properties.get("weather", "")).lower()
        self._areas: list[Rect] = []
        for marker in board.all("weather", tags):
            self._areas += without_all(whole_pixels(marker), self._areas)
        windy = bool(kind) and not self._areas
        self.chimneys = [Chimney(each, windy) for each in board.all("smoke", tags) if each.visible]
        fogs: tuple[Surface | None, ...] = _fogs() if kind == "fog" else (None, None)
        self._mist, self._near_mist = fogs
        self._drops = _Drops(_FALLS[kind]) if kind in _FALLS else None

    def _open_air(self, view: Rect) -> list[Rect]:
        """Where the weather is, on the picture."""
        areas = view.collideobjectsall(self._areas or [view])
        return [area.clip(view).move(-view.x, -view.y) for area in areas]

    def mist(self, view: Rect, now: float) -> list[Stroke]:
        """This goes on before the light, so that lamps show in it."""
        return self._drift(view, self._mist, (wind(now) * 0.5, 0))

    def _drift(self, view: Rect, texture: Surface | None, shift: tuple[float, float]) -> list[Stroke]:
        if texture is None:
            return []
        shift, areas = (shift[0] - view.x, shift[1] - view.y), self._open_air(view)
        return [it for area in areas for it in tiling(area, texture, shift, pygame.BLEND_RGB_ADD)]

    def fall(self, picture: Surface, light: Surface, view: Rect, now: float) -> None:
        lay(picture, self._drift(view, self._near_mist, (-0.3 * wind(now), now)))
        if self._drops and (areas := self._open_air(view)):
            self._drops.draw(picture, light, view, areas, now)


class _Drops:
    """Every pixel of every drop, as flat arrays."""

    def __init__(self, falls: tuple[Fall, ...]) -> None:
        random = np.random.default_rng(7)
        rows = []
        for fall in falls:
            x, y, pace, phase = random.random((4, fall.drops))
            speed = fall.speed * (0.8 + 0.4 * pace)
            drift = speed / (22 if fall.sway else 60)
            same = np.ones(fall.drops)
            for right, down in fall.shape:
                start = np.floor(x * _FIELD) + right, np.floor(y * _FIELD) + down
                rows.append([*start, speed, drift, phase * math.tau, same * fall.sway, same * fall.glare])
        x, y, speed, drift, phase, sway, glare = np.concatenate(rows, 1)
        none = np.zeros_like(x)
        # Places are linear in 1, the time, the wind, and the sine and cosine of the sway.
        across = x, none, drift, sway * np.cos(phase), sway * np.sin(phase)
        self._terms = np.hstack([across, (y, speed, none, none, none)])
        self._dimming = glare.astype(np.uint16)[:, None].repeat(4, 1)

    def draw(self, picture: Surface, light: Surface, view: Rect, areas: list[Rect], now: float) -> None:
        places = np.dot((1, now, wind(now), math.sin(now * 1.1), math.cos(now * 1.1)), self._terms)
        xs, ys = places.astype(np.int32).reshape(2, -1)
        xs, ys = xs - view.x & _FIELD - 1, ys - view.y & _FIELD - 1
        for top, left in product(range(0, view.h, _FIELD), range(0, view.w, _FIELD)):
            for area in areas:
                x, y, width, height = area.move(-left, -top)
                chosen = ((xs >= x) & (xs < x + width) & (ys >= y) & (ys < y + height)).nonzero()[0]
                pixels = (ys * view.w + xs).take(chosen) + (top * view.w + left)
                _brighten(picture, light, pixels, self._dimming.take(chosen, 0).reshape(-1))


def _brighten(picture: Surface, light: Surface, places: Array, dimming: Array) -> None:
    """A drop takes the colour of the light it falls through."""
    pixels = packed(picture).reshape(-1)
    glare = packed(light).take(places).view(np.uint8).astype(np.uint16) * 2 + 70 >> dimming
    glare += pixels.take(places).view(np.uint8)
    pixels.put(places, np.minimum(255, glare).astype(np.uint8).view(np.uint32))
