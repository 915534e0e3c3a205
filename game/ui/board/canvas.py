"""One camera's working surfaces, with the vignette and the dawn that lie over its whole view."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.base.pixels import Array, Colour, from_rgb, opaque, packed, rgb, within
from game.ui.base.strokes import Stroke, lay

_DAWN_STEPS = 48
_VIGNETTE = 0.5
# Past either of these, drawing the whole view is quicker than mending it.
_MOST_CHANGES, _MOST_CHANGED = 60, 0.6


class DawnLight(NamedTuple):
    """Strips to repeat down the picture: `pale` multiplies the lamps; `light` and `haze` are added."""

    pale: Surface
    light: Surface
    haze: Surface


class Sky:
    """Gradients kept at one size and stretched to each view's."""

    def __init__(self, floor: Colour) -> None:
        x, y = np.linspace(-1, 1, 480)[None, :], np.linspace(-1, 1, 270)[:, None]
        corners = np.clip((np.hypot(x, y) - 0.55) / 0.85, 0, 1) ** 1.5
        # Night light has few levels, and without grain their steps show as rings.
        grain = np.random.default_rng(0).random(corners.shape)
        self.vignette = opaque(corners.shape[::-1])
        for band, level in enumerate(floor):
            rgb(self.vignette)[:, :, band] = corners * level * _VIGNETTE + grain
        self._floor = floor
        self._east = np.linspace(0, 1, 256)[None, :, None]

    def dawn(self, amount: float) -> tuple[Array, Array, Array]:
        """Rows for `DawnLight`: violet, then rose, then gold, always stronger in the east."""
        rise = np.clip(amount * (0.62 + 0.5 * self._east), 0, 1)
        stops = (0, 0.3, 0.6, 0.85, 1)
        bands = ((0, 11, 40, 78, 100), (0, 7, 22, 48, 66), (0, 12, 22, 24, 22))
        sun = np.concatenate([np.interp(rise, stops, band) for band in bands], 2)
        paled = 0.72 * rise**1.3
        haze = amount * self._east**2.5 * (30, 15, 5)
        return (255 * (1 - paled)).repeat(3, 2), sun + paled * self._floor, haze


class Layers(NamedTuple):
    """The lit map is `colours` times `light`, plus `haze`. A picture in a stroke must never change."""

    light: list[Stroke]
    colours: list[Stroke]
    haze: list[Stroke]


class CameraCanvas:
    """While the view stands still, the lit map is kept, and mended only where its strokes differ."""

    def __init__(self, size: tuple[int, int], sky: Sky) -> None:
        self.picture, self.light = opaque(size), opaque(size)
        self._view: Rect | None = None
        self._strokes: list[Counter[Stroke]] | None = None  # those that the kept map was made with
        self._shadows: list[Rect] = []
        self._stale: list[Rect] = []
        self.sky = sky
        self._step = 0
        self._dawn: DawnLight | None = None

    @cached_property
    def vignette(self) -> Surface:
        return pygame.transform.scale(self.sky.vignette, self.picture.size)

    @cached_property
    def _kept(self) -> Surface:
        """The canvases that a zoom passes through never need one."""
        return opaque(self.picture.size)

    def dawn(self, amount: float) -> DawnLight | None:
        step = round(min(1, max(0, amount)) * _DAWN_STEPS)
        if step != self._step:
            rows, size = self.sky.dawn(step / _DAWN_STEPS), (self.picture.width, 16)
            strips = (pygame.transform.scale(from_rgb(row), size) for row in rows)
            self._step, self._dawn = step, DawnLight(*strips) if step else None
        return self._dawn

    def light_up(self, view: Rect, layers: Layers) -> None:
        """Bring `light` up to date, with no figure's shadow in it."""
        strokes = [Counter(layer) for layer in layers] if view == self._view else None
        self._stale = [self.light.get_rect()]
        if strokes and self._strokes:
            pairs = zip(strokes, self._strokes, strict=True)
            changes = (stroke for new, old in pairs for stroke, _ in new.items() ^ old.items())
            rects = (Rect(at, part[2:] if part else piece.size) for piece, at, part, _ in changes)
            self._stale = self._joined([*self._shadows, *rects])
        self._view, self._strokes = view, strokes
        for area in self._stale:
            self.light.set_clip(area)
            lay(self.light, layers.light)
        self.light.set_clip(None)

    def compose(self, layers: Layers, shadows: list[Rect]) -> None:
        """Put the lit map in `picture`. `shadows` are where `light` has been drawn on since `light_up`."""
        self._shadows = shadows
        lit = self._kept if self._strokes else self.picture
        for area in self._joined([*self._stale, *shadows]):
            lit.set_clip(area)
            lay(lit, layers.colours)
            lit.blit(self.light, area, area, pygame.BLEND_RGB_MULT)
            # Doubled, because light is stored halved so that a lamp can outshine daylight.
            lit.fill((127, 127, 127), area, pygame.BLEND_RGB_MIN)  # or a channel would carry into the next
            packed(lit)[within(area, (0, 0))] <<= 1
            lay(lit, layers.haze)
        lit.set_clip(None)
        if lit is not self.picture:
            self.picture.blit(lit)

    def _joined(self, rects: Sequence[Rect]) -> list[Rect]:
        """Areas that cover these and do not overlap."""
        whole = self.light.get_rect()
        if len(rects) > _MOST_CHANGES:
            return [whole]
        areas: list[Rect] = []
        for rect in filter(None, map(whole.clip, rects)):
            while (touched := rect.collidelist(areas)) >= 0:
                rect.union_ip(areas.pop(touched))
            areas.append(rect)
        return areas if sum(it.w * it.h for it in areas) < _MOST_CHANGED * whole.w * whole.h else [whole]
