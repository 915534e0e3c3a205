"""People, monsters and cars: lit where they stand, and hidden by whatever stands in front of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.base.cache import SizedCache
from game.ui.base.pixels import Colour, alpha, clear, packed, pixel_count, tinted
from game.ui.board.beams import DAYLIGHT, Light, laid_down, shadow_of
from game.ui.board.scenery import GROUND, OVERHEAD, SOLID, Scenery

# In no light at all a figure keeps this much of its colour.
_READABLE = (88, 90, 104)
_LIGHT_SHARE = 100 / DAYLIGHT
# A light this close to a figure is one that it carries.
_CARRIED = 14
_KEPT_PIXELS = 250_000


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


class Body:
    """What can be worked out from one frame of a figure, wherever it stands."""

    def __init__(self, image: Surface) -> None:
        self.key = object()  # for caches that should not keep it alive
        self.image = clear(image.size)
        self.image.blit(image)
        self.solid = self.image.get_bounding_rect(SOLID)

    @cached_property
    def edges(self) -> list[Surface]:
        """Its west and its east edge, in white."""
        solid = np.pad(alpha(self.image) >= SOLID, ((0, 0), (1, 1)))
        edges = [clear(self.image.size), clear(self.image.size)]
        for edge, beside in zip(edges, (solid[:, :-2], solid[:, 2:]), strict=True):
            packed(edge)[solid[:, 1:-1] > beside] = 0xFFFFFF
        return edges

    @cached_property
    def blot(self) -> Surface:
        """The dark under its feet."""
        width = self.solid.w + 6
        height = max(5, min(width // 3, 16))
        far = np.linspace(-1, 1, width)[None, :] ** 2 + np.linspace(-1, 1, height)[:, None] ** 2
        blot = clear((width, height))
        alpha(blot)[:] = np.clip((1.1 - far) * 190, 0, 140)
        return blot


# Figures go from map to map, so all maps share these.
_BODIES: SizedCache[Body] = SizedCache(_KEPT_PIXELS, lambda body: pixel_count(body.image))
_SHADOWS: SizedCache[Surface] = SizedCache(_KEPT_PIXELS, pixel_count)


class FigurePose(NamedTuple):
    """A figure with the light it stands in, and the one lamp that gives it a shadow and a bright edge."""

    figure: Figure
    rect: Rect
    body: Body
    tint: list[float]
    lamp: Light | None
    share: float


class FigurePainter:
    def __init__(self, scenery: Scenery, walls: Sequence[Rect], night: Colour) -> None:
        self._scenery, self._walls, self._night = scenery, walls, night

    def pose(self, figure: Figure, light: Surface, view: Rect, lamps: Sequence[Light]) -> FigurePose:
        rect, image = figure.rect, figure.image
        x, last = min(view.w - 1, max(0, int(figure.x) - view.x)), view.h - 1
        feet = light.get_at((x, min(last, max(0, int(figure.y) - 2 - view.y))))
        chest = light.get_at((x, min(last, max(0, rect.centery - view.y))))
        tint = [_READABLE[band] + (feet[band] + chest[band]) * _LIGHT_SHARE for band in range(3)]
        # Known by its pixels, since a caller may draw each frame on the same surface.
        pixels = image.get_buffer().raw if image.get_masks()[3] else pygame.image.tobytes(image, "RGBA")
        body = _BODIES.get((image.size, image.get_masks(), hash(pixels)), lambda: Body(image))
        lamp, share, near = None, 0.04, rect.inflate(_CARRIED, _CARRIED)
        for each in lamps:
            reaching = each.share_at(figure.x, figure.y)
            if reaching > share and not near.collidepoint(each.x, each.y) and self._in_sight(each, figure):
                lamp, share = each, reaching
        return FigurePose(figure, rect, body, tint, lamp, share)

    def _in_sight(self, lamp: Light, figure: Figure) -> bool:
        line = lamp.x, lamp.y, figure.x, figure.y
        return not any(wall.clipline(line) for wall in self._walls)

    def shade(self, light: Surface, view: Rect, pose: FigurePose) -> list[Rect]:
        """Take the figure's shadows out of the light, and say where."""
        figure, body = pose.figure, pose.body
        if not figure.shadow or not body.solid:
            return []
        x, y, shaded = round(figure.x), round(figure.y) - 1, []
        if pose.lamp and body.solid.h > body.solid.w * 0.8:
            degrees, length, middle = shadow_of(body.solid.h, (x, y), pose.lamp)
            shadow = _SHADOWS.get(
                (body.key, degrees, length, self._night),
                lambda: laid_down(body.image.subsurface(body.solid), degrees, length, self._night),
            ).copy()
            rect = shadow.get_rect(center=middle)
            self._scenery.hide(shadow, rect, GROUND)
            shadow.set_alpha(int(min(0.85, pose.share * 2.5) * figure.alpha))
            shaded.append(light.blit(shadow, (rect.x - view.x, rect.y - view.y)))
        body.blot.set_alpha(figure.alpha)
        return [*shaded, light.blit(body.blot, body.blot.get_rect(center=(x - view.x, y - view.y)))]

    def draw(self, picture: Surface, view: Rect, pose: FigurePose) -> None:
        figure, rect, (red, green, blue) = pose.figure, pose.rect, pose.tint
        scale = 255 / max(255, red, green, blue)
        lit = tinted(pose.body.image, (red * scale, green * scale, blue * scale))
        if pose.lamp:
            bright = min(0.4, pose.share * 0.7)
            west, east = pose.body.edges
            edge = tinted(east if pose.lamp.x > figure.x else west, [it * bright for it in pose.lamp.colour])
            lit.blit(edge, (0, 0), None, pygame.BLEND_RGB_ADD)
        if figure.glow:
            lit.blit(figure.glow)
        self._scenery.hide(lit, rect, min(OVERHEAD - 1, max(GROUND, math.floor(figure.y))))
        if figure.alpha < 255:
            lit.set_alpha(figure.alpha)
        picture.blit(lit, (rect.x - view.x, rect.y - view.y))
