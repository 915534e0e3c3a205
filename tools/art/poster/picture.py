"""A lit painting held in floats, and the brushes used on it."""

import numpy as np
import pygame
from numpy.typing import ArrayLike

from tools.art.kit import Colour, Floats, Image, Mask, blur, mix, rgb, to_image

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47


class Picture:
    """`colour` is the painting; `pulse` is the share of its light that the title screen makes breathe."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.y, self.x = np.indices((height, width))
        self.colour: Floats = np.zeros((height, width, 3), np.float32)
        self.pulse: Floats = np.zeros((height, width, 3), np.float32)

    def polygon(self, *coordinates: float) -> Mask:
        """The mask of a polygon given as x, y, x, y and so on."""
        surface = pygame.Surface(self.size, depth=8)
        pygame.draw.polygon(surface, 1, np.reshape(coordinates, (-1, 2)).tolist())
        return pygame.surfarray.array2d(surface).T > 0

    def line(self, *coordinates: float, width: int = 1) -> Mask:
        """The mask of a polyline given as x, y, x, y and so on."""
        surface = pygame.Surface(self.size, depth=8)
        pygame.draw.lines(surface, 1, False, np.reshape(coordinates, (-1, 2)).tolist(), width)
        return pygame.surfarray.array2d(surface).T > 0

    def box(self, left: float, top: float, width: float, height: float) -> Mask:
        """The mask of a rectangle."""
        inside: Mask = (self.x >= left) & (self.x < left + width) & (self.y >= top) & (self.y < top + height)
        return inside

    def reach(self, x: float, y: float, wide: float, high: float) -> Floats:
        """Distance from a point, scaled so that it is 1 on the ellipse with these radii."""
        distance: Floats = np.hypot((self.x - x) / wide, (self.y - y) / high)
        return distance

    def paint(self, mask: ArrayLike, colour: Colour) -> None:
        """Cover the painting through a mask or an array of opacities."""
        cover = np.asarray(mask, np.float32)
        touched = cover > 0
        ink = np.broadcast_to(rgb(colour), self.colour.shape)[touched]
        self.colour[touched] = mix(self.colour[touched], ink, cover[touched])
        self.pulse[touched] = mix(self.pulse[touched], (0, 0, 0), cover[touched])

    def shine(self, amount: ArrayLike, colour: Colour, pulse: float = 0) -> None:
        """Add light."""
        light = np.asarray(amount, np.float32)[..., None] * rgb(colour)
        self.colour += light
        self.pulse += light * pulse

    def halo(self, x: float, y: float, wide: float, high: float, colour: Colour, pulse: float = 0) -> None:
        """Add a pool of light that fades out by the given radii."""
        self.shine(np.clip(1 - self.reach(x, y, wide, high), 0, 1) ** 2.6, colour, pulse)

    def neon(self, mask: Mask, colour: Colour, spread: int, pulse: float = 0) -> None:
        """A shape that glows."""
        self.shine(blur(mask, spread, 3) * 1.3, colour, pulse)
        self.paint(mask, mix(colour, "#ffffff", 0.35))

    def dithered(self, colours: Floats) -> Image:
        """Cut to a few levels with an ordered dither, the steps finest in the darks."""
        threshold = _BAYER[self.y % 4, self.x % 4][..., None] * 0.7
        levels = np.rint(np.sqrt(np.clip(colours, 0, 255) / 255) * 36 + threshold)
        return to_image((levels / 36) ** 2 * 255)
