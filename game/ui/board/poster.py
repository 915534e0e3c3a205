"""The title picture, cut to a window, with its lights breathing."""

import math
from weakref import WeakValueDictionary

import pygame
from pygame import Rect, Surface

from game.content.paths import ASSETS
from game.ui.base.pixels import opaque

FLAKES = 90
GLOW_STEP = 3  # too fine to see, and most frames can then reuse the last one's light
_ART: WeakValueDictionary[str, Surface] = WeakValueDictionary()  # for as long as any poster is up


def _art(name: str) -> Surface:
    art = _ART[name] = _ART.get(name) or pygame.image.load(ASSETS / "art" / name).convert(opaque((1, 1)))
    return art


class Poster:
    def __init__(self) -> None:
        self._picture, self._glow = _art("title.png"), _art("title.glow.png")
        self._frame, self._lit = opaque(self._picture.size), opaque(self._picture.size)
        self._lit_as: tuple[int, int] | None = None

    def _light(self, glow: int, brightness: int) -> Surface:
        lit = self._lit
        if self._lit_as != (glow, brightness):
            self._lit_as = glow, brightness
            lit.blit(self._glow)
            lit.fill([glow] * 3, special_flags=pygame.BLEND_RGB_MULT)
            lit.blit(self._picture, special_flags=pygame.BLEND_RGB_ADD)
            if brightness < 255:
                lit.fill([brightness] * 3, special_flags=pygame.BLEND_RGB_MULT)
        return lit

    def still(self, screen: Rect, brightness: int) -> Surface:
        """In the screen's shape, at the picture's own size."""
        still = opaque(screen.fit(self._picture.get_rect()).size)
        self.draw(still, 0, brightness)
        return still

    def draw(self, surface: Surface, now: float, brightness: int = 255) -> None:
        frame = self._frame
        frame.blit(self._light(70 + GLOW_STEP * round(60 / GLOW_STEP * math.sin(now * 0.7)), brightness))
        for flake in range(FLAKES):
            near = flake % 3
            x = flake * 211.7 - now * (9 + 7 * near) + 6 * math.sin(now * 0.8 + flake)
            y = flake * flake * 37.3 + now * (13 + 11 * near)
            colour = [(shade + 45 * near) * brightness // 255 for shade in (90, 100, 130)]
            frame.set_at((int(x % frame.width), int(y % frame.height)), colour)
        shown = surface.get_rect().fit(frame.get_rect())
        shown.right = min(frame.width, shown.right + shown.left // 2)
        pygame.transform.scale(frame.subsurface(shown), surface.size, surface)
