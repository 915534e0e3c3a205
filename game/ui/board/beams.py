"""The shape of one light, and the shadows in it. In a light surface 128 leaves a colour as it is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.board import Marker
from game.ui.board.pixels import Colour, clear, enlarged, packed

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
            marker.number("spread", 50, 1, 360),
        )

    @property
    def is_cone(self) -> bool:
        return self.direction is not None and 0 < self.spread < 360

    def reach(self) -> Rect:
        """The pixels it can light, counted from where it is."""
        radius = max(2, min(self.radius, LARGEST_RADIUS))
        angles = np.radians(np.linspace(0, 360, 5))
        if self.is_cone:
            angles = np.radians((self.direction or 0) + np.linspace(-0.7, 0.7, 15) * self.spread)
        xs, ys = [0, *np.cos(angles) * radius], [0, *np.sin(angles) * radius]
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(6, 6)

    def share_at(self, x: float, y: float) -> float:
        """Roughly how much of it reaches a point, walls aside."""
        x, y = x - self.x, y - self.y
        distance = math.hypot(x, y)
        if distance >= self.radius:
            return 0
        aside = abs((math.degrees(math.atan2(y, x)) - (self.direction or 0) + 180) % 360 - 180)
        inside = min(1, max(0, 2.5 - 4 * aside / self.spread)) if self.is_cone else 1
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
    return enlarged(_ramp(light.colour, ambient)[levels], rect.size)


def _ramp(colour: Colour, ambient: Colour) -> np.ndarray:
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


def cast_shadow(
    image: Surface, foot: Point, light: Light, colour: Colour, dark: float
) -> tuple[Surface, Rect]:
    """The outline of something standing at `foot`, laid on the ground away from `light`."""
    x, y = foot[0] - light.x, foot[1] - light.y
    length = max(2, int(image.height * min(1.3, 0.45 + 1.4 * math.hypot(x, y) / light.radius)))
    outline = pygame.transform.scale(image, (image.width, length))
    fading = (np.linspace(0.3, 1, length)[:, None] * min(1, dark) * 255).astype(np.uint32) << 24
    shadow = clear(outline.size)
    packed(shadow)[:] = np.where(packed(outline) >> 24 > 190, fading, 0) | int.from_bytes(bytes(colour))
    angle = math.atan2(y, x)
    shadow = pygame.transform.rotate(shadow, -90 - math.degrees(angle))
    middle = length / 2 - 2
    return shadow, shadow.get_rect(
        center=(foot[0] + middle * math.cos(angle), foot[1] + middle * math.sin(angle))
    )
