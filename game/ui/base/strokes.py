"""Blits as values, which can be listed, compared and laid down together."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from pygame import Rect, Surface

from game.ui.base.pixels import Colour, opaque, packed

# The arguments of one blit: picture, place, part of the picture, blend.
Stroke = tuple[Surface, tuple[int, int], tuple[int, int, int, int] | None, int]
_MANY_PARTS = 100


class Patch(NamedTuple):
    """A picture, and where it lies."""

    image: Surface
    rect: Rect

    def stroke(self, x: int, y: int, blend: int = 0) -> Stroke:
        """For a target whose top left is at (x, y)."""
        return self.image, (self.rect.x - x, self.rect.y - y), None, blend


def trimmed(surface: Surface, corner: tuple[int, int] = (0, 0), blank: Colour = (0, 0, 0)) -> Patch:
    """A copy of the least part that holds every pixel that is not `blank`."""
    used = packed(surface) & 0xFFFFFF != int.from_bytes(bytes(blank))
    xs, ys = np.flatnonzero(used.any(0)).tolist(), np.flatnonzero(used.any(1)).tolist()
    part = Rect(xs[0], ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0]) if xs else Rect()
    return Patch(surface.subsurface(part).copy(), part.move(corner))


def tiling(area: Rect, texture: Surface, shift: Sequence[float], blend: int = 0) -> list[Stroke]:
    """Copies of `texture` that cover `area`, one of which has its top left at `shift`."""
    width, height = texture.get_size()
    strokes: list[Stroke] = []
    for y in range(area.y - (area.y - round(shift[1])) % height, area.bottom, height):
        for x in range(area.x - (area.x - round(shift[0])) % width, area.right, width):
            part = area.clip(x, y, width, height)
            strokes.append((texture, part.topleft, (part.x - x, part.y - y, part.w, part.h), blend))
    return strokes


def tile_over(target: Surface, area: Rect, texture: Surface, shift: Sequence[float], blend: int = 0) -> None:
    lay(target, tiling(area, texture, shift, blend))


def tile_parts(target: Surface, parts: Sequence[Rect], texture: Surface, shift: Sequence[float]) -> None:
    """`tile_over` for each part. Many are cut from one tiled sheet, which is quicker."""
    if len(parts) < _MANY_PARTS:
        for part in parts:
            tile_over(target, part.clip(target.get_rect()), texture, shift)
        return
    sheet = opaque(target.size)
    tile_over(sheet, parts[0].unionall(parts).clip(sheet.get_rect()), texture, shift)
    target.blits([(sheet, part, part) for part in parts], False)


def lay(target: Surface, strokes: Sequence[Stroke]) -> None:
    target.blits(strokes, False)  # type: ignore[arg-type]  # the stubs leave out an area of None
