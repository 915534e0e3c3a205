"""A flat picture to paint on, and the pieces of a set that are made from one."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import ParamSpec

import numpy as np
import pygame
from numpy.typing import ArrayLike

from tools.art.kit import (
    Colour,
    Floats,
    Mask,
    Model,
    Paint,
    Piece,
    Sprite,
    canvas,
    lettering,
    mix,
    over,
    render,
    rgb,
    to_image,
)

Points = Sequence[tuple[float, float]]
Arguments = ParamSpec("Arguments")
SHADOW = "#10122a"


def tone(colour: Colour, level: float) -> Floats:
    """A shade of a colour: below 1 it darkens towards violet, above 1 it lightens towards cream."""
    if level < 1:
        return mix("#0e0a22", colour, level)
    return mix(np.minimum(rgb(colour) * level, 255), "#fff4dc", (level - 1) * 0.5)


class Sketch:
    """Coordinates count from `origin`, y downwards. A prop's origin is its foot, so it has negative y."""

    def __init__(self, size: tuple[int, int] = (360, 260), origin: tuple[int, int] = (180, 190)) -> None:
        self.image, self.glow, self.origin = canvas(*size), canvas(*size), origin
        rows, columns = np.indices(size[::-1])
        self.x, self.y = columns - origin[0], rows - origin[1]

    @property
    def painted(self) -> Mask:
        return self.image[..., 3] > 200

    def box(self, x: float, y: float, width: float, height: float) -> Mask:
        inside: Mask = (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)
        return inside

    def reach(self, x: float, y: float, rx: float, ry: float) -> Floats:
        """0 at the centre of an ellipse and 1 on its edge."""
        distance: Floats = np.hypot((self.x - x) / rx, (self.y - y) / ry)
        return distance

    def shape(self, points: Points, width: int = 0) -> Mask:
        """A filled polygon, or with a width the line through the points."""
        surface = pygame.Surface(self.x.shape[::-1], depth=8)
        moved = [(round(x) + self.origin[0], round(y) + self.origin[1]) for x, y in points]
        if width:
            pygame.draw.lines(surface, 1, False, moved, width)
        else:
            pygame.draw.polygon(surface, 1, moved)
        return np.asarray(pygame.surfarray.array2d(surface).T > 0)

    def fill(self, mask: ArrayLike, paint: Paint, glow: bool = False, alpha: float = 1) -> None:
        """Paint through booleans or opacities. The paint may also be a picture's worth of colours."""
        cover = np.broadcast_to(np.clip(np.asarray(mask, np.float32) * alpha, 0, 1), self.x.shape)
        where = cover > 0
        x, y = self.x[where], self.y[where]
        colours = paint(x, y, 0 * x) if callable(paint) else rgb(paint)
        colours = colours[where] if colours.ndim == 3 else np.broadcast_to(colours, (len(x), 3))
        coat = to_image(colours[None], cover[where][None])
        for target in (self.image, self.glow) if glow else (self.image,):
            pixels = target[where][None]
            over(pixels, coat)
            target[where] = pixels[0]
        if not glow:
            self.glow[..., 3][where] = self.glow[..., 3][where] * (1 - cover[where])

    def shade(self, mask: ArrayLike, amount: float = 0.3) -> None:
        self.fill(mask, SHADOW, alpha=amount)

    def rect(self, x: float, y: float, w: float, h: float, paint: Paint, glow: bool = False) -> None:
        self.fill(self.box(x, y, w, h), paint, glow)

    def oval(self, x: float, y: float, rx: float, ry: float, paint: Paint, glow: bool = False) -> None:
        self.fill(self.reach(x, y, rx + 0.3, ry + 0.3) <= 1, paint, glow)

    def ball(self, x: float, y: float, rx: float, ry: float, colour: Colour) -> None:
        """An ellipse shaded as a round thing."""
        inside = self.reach(x, y, rx + 0.3, ry + 0.3) <= 1
        away = self.reach(x - rx * 0.3, y - ry * 0.35, rx, ry)
        for limit, level in ((9, 0.62), (1.12, 0.82), (0.82, 1), (0.36, 1.2)):
            self.fill(inside & (away < limit), tone(colour, level))

    def poly(self, points: Points, paint: Paint, glow: bool = False) -> None:
        self.fill(self.shape(points), paint, glow)

    def line(self, points: Points, paint: Paint, width: int = 1, glow: bool = False) -> None:
        self.fill(self.shape(points, width), paint, glow)

    def panel(self, x: float, y: float, w: float, h: float, colour: Colour, sunk: bool = False) -> None:
        """A rectangle with a bevel."""
        first, second = (0.62, 1.15) if sunk else (1.2, 0.62)
        self.rect(x, y, w, h, tone(colour, second))
        self.rect(x, y, w - 1, h - 1, tone(colour, first))
        self.rect(x + 1, y + 1, w - 2, h - 2, colour)

    def block(self, x: float, y: float, w: float, h: float, depth: float, colour: Colour) -> None:
        """A box whose front has its bottom left at (x, y)."""
        self.panel(x, y - h, w, h, tone(colour, 0.8))
        self.rect(x, y - h - depth, w, depth, tone(colour, 1.05))
        self.rect(x, y - h - 1, w, 1, tone(colour, 1.3))

    def drum(self, x: float, y: float, radius: int, height: int, colour: Colour) -> None:
        """An upright cylinder standing on (x, y)."""
        side = self.box(x - radius, y - height, 2 * radius + 1, height)
        side |= self.reach(x, y, radius + 0.3, radius * 0.4) <= 1
        for left, level in ((-2, 0.85), (-0.7, 1.12), (-0.3, 0.92), (0.3, 0.75), (0.7, 0.58)):
            self.fill(side & (self.x >= x + left * radius), tone(colour, level))
        self.oval(x, y - height, radius, radius * 0.4, tone(colour, 1.15))

    def text(self, words: str, x: int, y: int, paint: Paint, glow: bool = False, size: int = 1) -> None:
        """Capitals centred on x with their top at y. Sizes 1 to 4 are 5, 7, 10 and 14 px high."""
        letters = lettering(words, (size + 1) // 2, size % 2 == 0)
        rows, columns = np.nonzero(letters)
        mask = np.zeros(self.x.shape, bool)
        mask[rows + y + self.origin[1], columns + x - letters.shape[1] // 2 + self.origin[0]] = True
        self.fill(mask, paint, glow)

    def put(self, thing: Piece, x: int, y: int, mirror: bool = False) -> None:
        """Paint a piece in with its foot on (x, y)."""
        sprite, step = thing.frames[0], -1 if mirror else 1
        foot = sprite.image.shape[1] - sprite.foot[0] if mirror else sprite.foot[0]
        corner = (x + self.origin[0] - foot, y + self.origin[1] - sprite.foot[1])
        hidden = canvas(*self.x.shape[::-1])
        over(hidden, sprite.image[:, ::step], *corner)
        self.glow[hidden[..., 3] > 200] = 0
        over(self.image, sprite.image[:, ::step], *corner)
        if sprite.glow is not None:
            over(self.glow, sprite.glow[:, ::step], *corner)

    def hang(self, thing: Piece, x: int, y: int) -> None:
        """Put a piece on a wall, with its shadow."""
        shadow = Sketch(self.x.shape[::-1], self.origin)
        shadow.put(thing, x + 1, y + 2)
        self.shade(shadow.painted, 0.35)
        self.put(thing, x, y)

    def outlined(self, shadow: float = 0) -> "Sketch":
        """Draw a dark edge round what is painted, and a contact shadow of the given half width."""
        body = self.painted
        solid = body & (self.glow[..., 3] == 0)
        if shadow:
            self.shade((self.reach(0, -1, shadow + 3, min(2 + shadow * 0.15, 5)) < 1) & ~body, 0.4)
        edge = np.any([np.roll(solid, step, axis) for step in (1, -1) for axis in (0, 1)], axis=0)
        self.fill(edge & ~body, "#17111f", alpha=0.62)
        return self

    def sprite(self) -> Sprite:
        return Sprite(self.image, self.glow if self.glow[..., 3].any() else None, self.origin).trimmed()


Drawing = Sketch | Model | Sprite


def piece(draw: Callable[Arguments, Drawing | tuple[Sequence[Drawing], int]]) -> Callable[Arguments, Piece]:
    """Turn a function that returns a drawing, or frames and their duration, into a maker of pieces."""

    def finished(drawing: Drawing) -> Sprite:
        if isinstance(drawing, Model):
            return render(drawing, outline=0.42)
        return drawing.sprite() if isinstance(drawing, Sketch) else drawing

    @wraps(draw)
    def make(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Piece:
        drawn = draw(*args, **kwargs)
        if not isinstance(drawn, tuple):
            return Piece((finished(drawn),))
        frames, milliseconds = drawn
        return Piece(tuple(map(finished, frames)), (milliseconds,) * len(frames) if milliseconds else ())

    return make
