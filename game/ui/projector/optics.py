"""Fitting a picture to a real wall: type size, margins, turns, mirroring and brightness."""

import math

import pygame
from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, BLEND_RGB_SUB, Rect, Surface

from game.storage.settings import Projection
from game.ui.base.look import SMALL, Look
from game.ui.board.camera import Camera

SMALLEST_TEXT = 32  # pixels, when the picture's shorter side is 1080
WHITE = (255, 255, 255)


class WallLook(Look):
    def __init__(self, size: tuple[int, int], text_size: int = 100) -> None:
        super().__init__(size, text_size)
        # By area, so that a small 4:3 picture holds as many words as a wide one.
        by_area, by_side = math.sqrt(size[0] * size[1] / (1920 * 1080)), min(size) / 1080
        share = max(min(by_area, by_side), by_side >= 1)
        self.scale = max(0.25, share * SMALLEST_TEXT / SMALL.size)


def lit_area(screen: Rect, projection: Projection) -> Rect:
    across, down = (round(side * projection.margin / 100) for side in screen.size)
    return screen.inflate(-2 * across, -2 * down)


def upright_size(area: Rect, projection: Projection) -> tuple[int, int]:
    return (area.h, area.w) if projection.turns % 2 else area.size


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


def lift(picture: Surface, brightness: int) -> None:
    """Raise the shadows and leave black and white alone. Every two steps double the darkest tones."""
    for left in range(brightness, 0, -2):
        gain = Surface(picture.size, 0, picture)
        gain.fill(WHITE, special_flags=BLEND_RGB_ADD)
        gain.blit(picture, special_flags=BLEND_RGB_SUB)
        gain.blit(picture, special_flags=BLEND_RGB_MULT)
        if left == 1:
            gain.fill((110, 110, 110), special_flags=BLEND_RGB_MULT)
        picture.blit(gain, special_flags=BLEND_RGB_ADD)


class LiftingCamera(Camera):
    """Brightens the map before it is scaled up, while it has a ninth of the pixels."""

    brightness = 0

    def present(self, picture: Surface, surface: Surface) -> None:
        lift(picture, self.brightness)
        super().present(picture, surface)
