"""Fitting a picture to the projector: type size, margins, turns, mirroring and brightness."""

import math

import pygame
from pygame import Rect, Surface

from game.storage.settings import Projection
from game.ui.base.look import SMALL, Look

SMALLEST_TEXT = 32  # pixels, when the picture's shorter side is 1080


class ProjectorLook(Look):
    def __init__(self, size: tuple[int, int], text_size: int = 100) -> None:
        super().__init__(size, text_size)
        # By area, so that a small 4:3 picture holds as many words as a wide one.
        by_area, by_side = math.sqrt(size[0] * size[1] / (1920 * 1080)), min(size) / 1080
        share = max(min(by_area, by_side), 1 if by_side >= 1 else 0)
        self.scale = max(0.25, share * SMALLEST_TEXT / SMALL.size)


def lit_area(screen: Rect, projection: Projection) -> Rect:
    across, down = (round(side * projection.margin / 100) for side in screen.size)
    return screen.inflate(-2 * across, -2 * down)


def turned(picture: Surface, projection: Projection) -> Surface:
    """Mirrored, and then turned clockwise."""
    half = projection.turns == 2
    if half or projection.mirrored:
        picture = pygame.transform.flip(picture, half != projection.mirrored, half)
    return pygame.transform.rotate(picture, -90 * projection.turns) if projection.turns % 2 else picture


def fitted(picture: Surface | None, size: tuple[int, int]) -> Surface:
    """The whole picture, in the middle of a black one of this size."""
    frame = Surface(size, depth=32)
    if picture and min(size) > 0:
        at = picture.get_rect().fit(frame.get_rect())
        frame.blit(pygame.transform.smoothscale(picture, at.size), at)
    return frame
