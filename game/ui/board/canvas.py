"""One camera's working surfaces, with the vignette and the dawn that lie over its whole view."""

from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.ui.board.pixels import Array, Colour, from_rgb, opaque

_DAWN_STEPS = 48
_VIGNETTE = 0.5


class Dawn(NamedTuple):
    """Strips to repeat down the picture: `pale` multiplies the lamps; `light` and `haze` are added."""

    pale: Surface
    light: Surface
    haze: Surface


class Sky:
    """Gradients kept at one size and stretched to each view's."""

    def __init__(self, floor: Colour) -> None:
        x, y = np.linspace(-1, 1, 480)[None, :, None], np.linspace(-1, 1, 270)[:, None, None]
        corners = np.clip((np.hypot(x, y) - 0.55) / 0.85, 0, 1) ** 1.5
        # Night light has few levels, and without grain their steps show as rings.
        grain = np.random.default_rng(0).random(corners.shape)
        self.vignette = from_rgb(corners * floor * _VIGNETTE + grain)
        self._floor = floor
        self._east = np.linspace(0, 1, 256)[None, :, None]

    def dawn(self, amount: float) -> tuple[Array, Array, Array]:
        """Rows for `Dawn`: violet, then rose, then gold, always stronger in the east."""
        rise = np.clip(amount * (0.62 + 0.5 * self._east), 0, 1)
        stops = (0, 0.3, 0.6, 0.85, 1)
        bands = ((0, 11, 40, 78, 100), (0, 7, 22, 48, 66), (0, 12, 22, 24, 22))
        sun = np.concatenate([np.interp(rise, stops, band) for band in bands], 2)
        paled = 0.72 * rise**1.3
        return (
            (255 * (1 - paled)).repeat(3, 2),
            sun + paled * self._floor,
            amount * self._east**2.5 * (30, 15, 5),
        )


class Canvas:
    def __init__(self, size: tuple[int, int], sky: Sky) -> None:
        self.picture, self.colours, self.light = opaque(size), opaque(size), opaque(size)
        self.vignette = pygame.transform.scale(sky.vignette, size)
        self._sky = sky
        self._step = 0
        self._dawn: Dawn | None = None

    def dawn(self, amount: float) -> Dawn | None:
        step = round(min(1, max(0, amount)) * _DAWN_STEPS)
        if step != self._step:
            rows, size = self._sky.dawn(step / _DAWN_STEPS), (self.picture.width, 16)
            self._dawn = (
                Dawn(*(pygame.transform.scale(from_rgb(row), size) for row in rows)) if step else None
            )
            self._step = step
        return self._dawn
