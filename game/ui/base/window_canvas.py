"""The surface that a window's frames are drawn on."""

import pygame
from pygame import Surface

from game.ui.base.pixels import is_native, opaque


class WindowCanvas:
    """It is always opaque, in the game's own pixel format.

    On macOS a window's surface has an alpha channel, which copies and blends would carry along.
    """

    def __init__(self) -> None:
        self._spare: Surface | None = None

    def surface(self, window: pygame.Window) -> Surface:
        screen = window.get_surface()
        if is_native(screen):
            self._spare = None
            return screen
        if self._spare is None or self._spare.size != screen.size:
            self._spare = opaque(screen.size)
        return self._spare

    def flip(self, window: pygame.Window) -> None:
        if self._spare:
            window.get_surface().blit(self._spare)
        window.flip()

    def release(self) -> None:
        self._spare = None
