"""Flipping, stretching and turning a tile onto the pixels that Tiled gives it."""

import math

import numpy as np
from pygame import Rect, Surface

from game.content.tiled.records import Placed
from game.content.tiled.shapes import bounds, corners, turned
from game.ui.base.pixels import Array, clear, packed

# Tiled steps along each row in whole 65,536ths of a pixel, and that decides which pixel wins a tie.
_UNIT = 65536
_BAND = 256


def rect_of(placed: Placed) -> Rect:
    x, y, width, height = bounds(turned(corners(placed.sprite.box), placed.sprite.rotation, placed[1:]))
    left, top = math.floor(x), math.floor(y)
    return Rect(left, top, max(1, math.ceil(x + width) - left), max(1, math.ceil(y + height) - top))


def warped(image: Surface, placed: Placed) -> tuple[Surface, int, int]:
    """The new image and its top left. Each new pixel takes the old pixel under its centre."""
    sprite = placed.sprite
    left, top, width, height = sprite.box
    reoriented = sprite.rotation or sprite.flip_x or sprite.flip_y or sprite.transposed
    if image.size == (width, height) and not reoriented:
        return image, math.floor(placed.x + left + 0.5), math.floor(placed.y + top + 0.5)
    rect = rect_of(placed)
    result, source = clear(rect.size), packed(image)
    xs = np.arange(rect.left, rect.right)[None, :] + 0.5
    for start in range(0, rect.h, _BAND):
        ys = np.arange(start, min(rect.h, start + _BAND))[:, None] + rect.top + 0.5
        across, down = _shares(placed, xs - 1e-7, ys - 1e-7)
        inside = (across >= 0) & (across < 1) & (down >= 0) & (down < 1)
        first = inside.argmax(1)[:, None]
        steps = np.arange(rect.w)[None, :] - first
        begins, nexts = (_shares(placed, first + rect.left + shift, ys) for shift in (0.5, 1.5))
        places = []
        for begin, next_, side in zip(begins, nexts, image.size, strict=True):
            stride = np.trunc(np.round((next_ - begin) * side * _UNIT, 4))
            place = (np.trunc(begin * side * _UNIT - 1) + stride * steps) // _UNIT
            places.append(place.clip(0, side - 1).astype(int)[inside])
        columns, rows = places
        packed(result)[start : start + _BAND][inside] = source[rows, columns]
    return result, rect.x, rect.y


def _shares(placed: Placed, xs: Array, ys: Array) -> tuple[Array, Array]:
    """How far across and down the tile's own image these points of the map are, from 0 to 1."""
    sprite = placed.sprite
    left, top, width, height = sprite.box
    [(cos, sin)] = turned([(1, 0)], sprite.rotation, (0, 0))
    xs, ys = xs - placed.x, ys - placed.y
    across = (xs * cos + ys * sin - left) / max(width, 1e-6)
    down = (ys * cos - xs * sin - top) / max(height, 1e-6)
    across, down = 1 - across if sprite.flip_x else across, 1 - down if sprite.flip_y else down
    return (down, across) if sprite.transposed else (across, down)
