"""The shape of one light, and the shadows in it. In a light surface 128 leaves a colour as it is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.board import Marker
from game.ui.base.pixels import Array, Colour, clear, enlarged, packed
from game.ui.board.scenery import SOLID

Point = tuple[float, float]
DAYLIGHT = 128
LARGEST_RADIUS = 600
LAMPLIGHT: Colour = (255, 200, 130)


@dataclass(frozen=True)
class Light:
    """A cone if it has a `direction` (degrees, 0 east, 90 south); `spread` is the cone's whole angle."""

    x: float
    y: float
    colour: Colour = LAMPLIGHT
    radius: float = 80
    strength: float = 1
    direction: float | None = None
    spread: float = 50

    @staticmethod
    def of(marker: Marker) -> "Light":
        cone = "direction" in marker.properties
        return Light(
            *marker.centre,
            marker.colour(LAMPLIGHT),
            marker.number("radius", 80, 1, LARGEST_RADIUS),
            marker.number("strength", 1, 0, 8),
            marker.number("direction", 0, -720, 720) if cone else None,
            marker.number("spread", 50, 0, 360),
        )

    @property
    def is_cone(self) -> bool:
        return self.direction is not None and 0 < self.spread < 360

    def reach(self) -> Rect:
        """The pixels it can light, counted from where it is."""
        radius = max(2, min(self.radius, LARGEST_RADIUS))
        angles = [quarter * 90.0 for quarter in range(4)]
        if self.is_cone:
            angles = [(self.direction or 0) + tenth / 10 * self.spread for tenth in range(-7, 8)]
        xs = [0, *(math.cos(math.radians(angle)) * radius for angle in angles)]
        ys = [0, *(math.sin(math.radians(angle)) * radius for angle in angles)]
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(6, 6)

    def share_at(self, x: float, y: float) -> float:
        """Roughly how much of it reaches a point, walls aside."""
        x, y = x - self.x, y - self.y
        distance = math.hypot(x, y)
        if distance >= self.radius:
            return 0
        if not self.is_cone:
            return self.strength * (1 - distance / self.radius)
        aside = abs((math.degrees(math.atan2(y, x)) - (self.direction or 0) + 180) % 360 - 180)
        inside = min(1, max(0, 2.5 - 4 * aside / self.spread))
        return self.strength * inside * (1 - distance / self.radius)


def pool(light: Light, ambient: Colour, step: int) -> Surface:
    """The light over its `reach`, worked out every `step` pixels."""
    rect = light.reach()
    xs = np.linspace(rect.left, rect.right, rect.w // step + 2, dtype=np.float32)[None, :]
    ys = np.linspace(rect.top, rect.bottom, rect.h // step + 2, dtype=np.float32)[:, None]
    far = np.minimum(1, (xs * xs + ys * ys) / max(2, min(light.radius, LARGEST_RADIUS)) ** 2)
    amount = (1 - far) ** 2 / (1 + (0.6 if light.is_cone else 2.4) * far)
    if light.is_cone:
        turn = math.radians(light.direction or 0)
        along, across = xs * math.cos(turn) + ys * math.sin(turn), ys * math.cos(turn) - xs * math.sin(turn)
        aside = np.abs(np.arctan2(across, along)) / math.radians(light.spread)
        edge = np.clip((0.6 - aside) / 0.26, 0, 1)
        amount *= 0.86 * edge * edge * (3 - 2 * edge) + 0.3 * np.maximum(0, 1 - aside / 0.7)
    levels = (np.minimum(amount * light.strength, 2.55) * 100).astype(np.uint8)
    return enlarged(_ramp(light.colour, ambient).take(levels, 0), rect.size)


@lru_cache(64)
def _ramp(colour: Colour, ambient: Colour) -> Array:
    """What to add for each hundredth of strength. The fringe is a deeper hue than the core, and the light
    displaces some of the night's own colour, or a warm lamp on blue snow would come out grey."""
    amounts = np.arange(256, dtype=np.float32)[:, None] / 100
    peak = max(*colour, 1)
    hue = (np.array(colour, np.float32) / peak) ** (1 + 0.9 * np.exp(-2.2 * amounts))
    cast = (np.array(ambient, np.float32) - min(ambient)) / 255
    level = 1.25 * (1 - np.exp(-1.2 * amounts * peak / 255))
    return np.asarray(np.clip(np.maximum(0, hue - 0.9 * cast) * level * DAYLIGHT, 0, 255), np.uint8)


def block(surface: Surface, rect: Rect, source: Point, walls: Sequence[Rect]) -> None:
    """Black out what `walls` hide from `source`, on a surface that covers `rect` of the map."""
    x, y = source[0] - rect.x, source[1] - rect.y
    far = 1.5 * math.hypot(*rect.size)
    for whole in walls:
        wall = whole.clip(rect).move(-rect.x, -rect.y)
        if not wall or whole.collidepoint(source):
            continue
        faces = (
            (y < wall.top, wall.topleft, wall.topright),
            (y >= wall.bottom, wall.bottomleft, wall.bottomright),
            (x < wall.left, wall.topleft, wall.bottomleft),
            (x >= wall.right, wall.topright, wall.bottomright),
        )
        for facing, a, b in faces:
            if facing:
                first, last = math.atan2(a[1] - y, a[0] - x), math.atan2(b[1] - y, b[0] - x)
                sweep = math.remainder(last - first, math.tau)
                rays = (first + sweep, first + sweep / 2, first)
                beyond = [(x + far * math.cos(ray), y + far * math.sin(ray)) for ray in rays]
                pygame.draw.polygon(surface, 0, [a, b, *beyond])


def shadow_of(height: int, foot: Point, light: Light) -> tuple[int, int, Point]:
    """The direction, length and middle of the shadow of something standing at `foot`, in coarse steps."""
    x, y = foot[0] - light.x, foot[1] - light.y
    length = int(height * min(1.3, 0.45 + 1.4 * math.hypot(x, y) / light.radius)) // 3 * 3 + 3
    degrees = round(math.degrees(math.atan2(y, x)) / 4) * 4
    angle, middle = math.radians(degrees), length / 2 - 2
    return degrees, length, (foot[0] + middle * math.cos(angle), foot[1] + middle * math.sin(angle))


def laid_down(image: Surface, degrees: int, length: int, colour: Colour) -> Surface:
    """The outline of `image` with its top pointing towards `degrees`, and fading as it goes."""
    shadow = pygame.transform.scale(image, (image.width, length))
    fading = (np.arange(length, dtype=np.uint32)[:, None] * 175 // length + 80) << 24
    pixels = packed(shadow)
    pixels[:] = (pixels >= SOLID << 24) * fading | int.from_bytes(bytes(colour))
    del pixels
    flat = clear((shadow.width + 2, length + 2))  # Rotating pads with the colour of the first pixel.
    flat.blit(shadow, (1, 1))
    return pygame.transform.rotate(flat, -90 - degrees)
