"""One camera's working surfaces, with the vignette and the dawn that lie over its whole view."""

import numpy as np
import pygame
from pygame import Surface

from game.ui.board.pixels import Array, Colour, enlarged, from_rgb, opaque

_DAWN_STEPS = 48
_VIGNETTE = 0.5


class Sky:
    """Gradients kept at one size and stretched to each view's."""

    def __init__(self, floor: Colour) -> None:
        x, y = np.linspace(-1, 1, 64)[None, :, None], np.linspace(-1, 1, 36)[:, None, None]
        corners = np.clip((np.hypot(x, y) - 0.55) / 0.85, 0, 1) ** 1.5
        self.vignette = enlarged(corners * floor * _VIGNETTE, (320, 180))
        self._east = np.linspace(0, 1, 256)[None, :, None]

    def dawn(self, amount: float) -> tuple[Array, Array]:
        """One row of light and one of haze: violet, then rose, then gold, always stronger in the east."""
        rise = np.clip(amount * (0.62 + 0.5 * self._east), 0, 1)[0, :, 0]
        stops = (0, 0.3, 0.6, 0.85, 1)
        bands = ((0, 14, 48, 88, 112), (0, 8, 24, 50, 68), (0, 14, 24, 26, 24))
        light = np.stack([np.interp(rise, stops, band) for band in bands], 1)[None]
        return light, amount * self._east**2.5 * (34, 17, 6)


class Canvas:
    def __init__(self, size: tuple[int, int], sky: Sky) -> None:
        self.picture, self.colours, self.light = opaque(size), opaque(size), opaque(size)
        self.vignette = pygame.transform.scale(sky.vignette, size)
        self._sky = sky
        self._step = 0
        self._bands: list[Surface] = []

    def dawn(self, amount: float) -> list[Surface]:
        """Strips of dawn's light and haze to repeat down the picture; none before dawn."""
        step = round(min(1, max(0, amount)) * _DAWN_STEPS)
        if step != self._step:
            rows = self._sky.dawn(step / _DAWN_STEPS) if step else ()
            self._bands = [pygame.transform.scale(from_rgb(row), (self.picture.width, 16)) for row in rows]
            self._step = step
        return self._bands
