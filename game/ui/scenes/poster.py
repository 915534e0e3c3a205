"""The title picture, cut to a window, with its lights breathing."""

import math

import pygame
from pygame import Rect, Surface

from game.content.paths import ASSETS

FLAKES = 90


class Poster:
    def __init__(self) -> None:
        native = Surface((1, 1), depth=32)
        self._picture = pygame.image.load(ASSETS / "art" / "title.png").convert(native)
        self._glow = pygame.image.load(ASSETS / "art" / "title.glow.png").convert(native)
        self._frame = self._picture.copy()

    def draw(self, surface: Surface, now: float, brightness: int = 255) -> None:
        frame = self._frame
        frame.fill([round(70 + 60 * math.sin(now * 0.7))] * 3)
        frame.blit(self._glow, special_flags=pygame.BLEND_RGB_MULT)
        frame.blit(self._picture, special_flags=pygame.BLEND_RGB_ADD)
        for flake in range(FLAKES):
            near = flake % 3
            x = flake * 211.7 - now * (9 + 7 * near) + 6 * math.sin(now * 0.8 + flake)
            y = flake * flake * 37.3 + now * (13 + 11 * near)
            shade = 90 + 45 * near
            frame.fill((shade, shade + 10, shade + 40), (x % frame.width, y % frame.height, 1, 1))
        if brightness < 255:
            frame.fill([brightness] * 3, special_flags=pygame.BLEND_RGB_MULT)
        shown = Rect(surface.get_rect()).fit(frame.get_rect())
        shown.right = min(frame.width, shown.right + shown.left // 2)
        pygame.transform.scale(frame.subsurface(shown), surface.size, surface)
