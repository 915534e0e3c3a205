"""People, monsters and cars: lit where they stand, and hidden by whatever stands in front of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.board.beams import DAYLIGHT, Light, cast_shadow
from game.ui.board.pixels import Colour, alpha, clear, packed, tinted
from game.ui.board.scenery import GROUND, Scenery
from game.ui.board.shelf import Shelf

# In no light at all a figure keeps this much of its colour.
_READABLE = (88, 90, 104)
_CARRIED = 14


@dataclass(frozen=True)
class Figure:
    """`foot` is the pixel of `image` that stands at (x, y): by default, the middle of its bottom edge."""

    image: Surface
    x: float
    y: float
    foot: tuple[float, float] | None = None
    glow: Surface | None = None
    alpha: int = 255
    shadow: bool = True

    @property
    def rect(self) -> Rect:
        x, y = self.foot or (self.image.width // 2, self.image.height)
        return self.image.get_rect(topleft=(round(self.x - x), round(self.y - y)))


class Pose(NamedTuple):
    """A figure with the light it stands in, and the one lamp that gives it a shadow and a bright edge."""

    figure: Figure
    rect: Rect
    body: Surface
    tint: list[float]
    lamp: Light | None
    share: float


class Cast:
    def __init__(self, scenery: Scenery, walls: Sequence[Rect], night: Colour) -> None:
        self._scenery, self._walls, self._night = scenery, walls, night
        self._blots: Shelf[Surface] = Shelf(64)

    def pose(self, figure: Figure, light: Surface, view: Rect, lamps: Sequence[Light]) -> Pose:
        rect = figure.rect
        x = min(view.w - 1, max(0, int(figure.x) - view.x))
        feet, chest = (
            light.get_at((x, min(view.h - 1, max(0, int(y) - view.y)))) for y in (figure.y - 2, rect.centery)
        )
        tint = [_READABLE[band] + (feet[band] + chest[band]) * 100 / DAYLIGHT for band in range(3)]
        body = clear(rect.size)
        body.blit(figure.image)
        lamp, share = None, 0.04
        for each in lamps:
            if (reaching := each.share_at(figure.x, figure.y)) > share and self._strikes(each, figure):
                lamp, share = each, reaching
        return Pose(figure, rect, body, tint, lamp, share)

    def _strikes(self, lamp: Light, figure: Figure) -> bool:
        if figure.rect.inflate(_CARRIED, _CARRIED).collidepoint(lamp.x, lamp.y):
            return False
        return not any(wall.clipline(lamp.x, lamp.y, figure.x, figure.y) for wall in self._walls)

    def shade(self, light: Surface, view: Rect, pose: Pose) -> None:
        """Take the figure's shadows out of the light."""
        figure, solid = pose.figure, pose.body.get_bounding_rect(191)
        if not figure.shadow or not solid:
            return
        if pose.lamp and solid.h > solid.w * 0.8:
            dark = min(0.85, pose.share * 2.5) * figure.alpha / 255
            foot = figure.x, figure.y - 1
            shadow, rect = cast_shadow(pose.body.subsurface(solid), foot, pose.lamp, self._night, dark)
            packed(shadow)[self._scenery.depth(rect) != GROUND] = 0
            light.blit(shadow, (rect.x - view.x, rect.y - view.y))
        width = solid.w // 4 * 4 + 8
        blot = self._blots.get(width, lambda: _blot(width))
        blot.set_alpha(figure.alpha)
        light.blit(blot, blot.get_rect(center=(round(figure.x) - view.x, round(figure.y) - view.y - 1)))

    def draw(self, picture: Surface, view: Rect, pose: Pose) -> None:
        figure, rect = pose.figure, pose.rect
        brightest = max(255, *pose.tint)
        lit = tinted(pose.body, [*(band * 255 / brightest for band in pose.tint), 255])
        if pose.lamp:
            _edge(lit, pose.lamp, figure.x, pose.share)
        if figure.glow:
            lit.blit(figure.glow)
        packed(lit)[self._scenery.depth(rect) > min(32766, max(GROUND, round(figure.y)))] = 0
        lit.set_alpha(figure.alpha)
        picture.blit(lit, (rect.x - view.x, rect.y - view.y))


def _edge(lit: Surface, lamp: Light, x: float, share: float) -> None:
    """Brighten the side that faces the lamp."""
    side = math.copysign(1, lamp.x - x)
    solid = packed(lit) >> 24 > 190
    rim = clear(lit.size)
    colour = bytes(int(band * min(0.4, share * 0.7)) for band in lamp.colour[:3])
    inner = np.zeros_like(solid)
    if side > 0:
        inner[:, :-1] = solid[:, 1:]
    else:
        inner[:, 1:] = solid[:, :-1]
    packed(rim)[solid > inner] = int.from_bytes(colour)
    lit.blit(rim, (0, 0), None, pygame.BLEND_RGB_ADD)


def _blot(width: int) -> Surface:
    height = max(5, min(width // 3, 16))
    far = np.linspace(-1, 1, width)[None, :] ** 2 + np.linspace(-1, 1, height)[:, None] ** 2
    blot = clear((width, height))
    alpha(blot)[:] = np.clip((1.1 - far) * 190, 0, 140)
    return blot
