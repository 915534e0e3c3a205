"""Colours, noise and flat pictures. An `Image` is a uint8 array indexed [row, column, RGBA]."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import PIL.Image
import pygame
from numpy.typing import ArrayLike, NDArray

ROOT = Path(__file__).resolve().parents[3]

Image = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Colour = str | Sequence[float] | Floats


def rgb(colour: Colour) -> Floats:
    """`"#rrggbb"` or a triple, as three floats in 0..255. Multiply the result to darken it."""
    if isinstance(colour, str):
        return np.array(list(bytes.fromhex(colour.removeprefix("#"))), np.float32)
    return np.asarray(colour, np.float32)


def mix(a: Colour, b: Colour, amount: ArrayLike) -> Floats:
    """Blend from `a` to `b`. An array of amounts (clipped to 0..1) gives an array of colours."""
    share = np.clip(np.asarray(amount, np.float32), 0, 1)[..., None]
    blended: Floats = rgb(a) * (1 - share) + rgb(b) * share
    return blended


def grain(*coordinates: ArrayLike, seed: int = 0) -> Floats:
    """White noise in 0..1: a fixed value for each whole-numbered point."""
    state = np.asarray(seed * 7919 + 104729, np.int64)
    for axis in coordinates:
        state = ((state ^ np.asarray(axis).astype(np.int64)) * 0x2C1B3C6D + 0x297A2D39) & 0x7FFFFFFF
        state = ((state ^ (state >> 15)) * 0x45D9F3B) & 0x7FFFFFFF
        state = state ^ (state >> 13)
    return ((state & 0xFFFF) / 0x10000).astype(np.float32)


def noise(x: ArrayLike, y: ArrayLike, seed: int = 0, octaves: int = 1) -> Floats:
    """Smooth noise in 0..1 with features one unit wide: `noise(x / 20, y / 8)`."""
    u, v = np.asarray(x, np.float32), np.asarray(y, np.float32)
    i, j = np.floor(u), np.floor(v)
    s, t = ((f * f * (3 - 2 * f)) for f in (u - i, v - j))
    north, south = (grain(i, k, seed=seed) * (1 - s) + grain(i + 1, k, seed=seed) * s for k in (j, j + 1))
    value: Floats = north * (1 - t) + south * t
    if octaves > 1:
        value = value * 0.62 + noise(u * 2.1, v * 2.1, seed + 1, octaves - 1) * 0.38
    return value


def blur(field: ArrayLike, radius: int, passes: int = 1, axes: Sequence[int] | None = None) -> Floats:
    """Box blur with zero beyond the edges; three passes are near Gaussian. Use `axes=(0, 1)` on colour."""
    out = np.asarray(field, np.float32)
    span = 2 * radius + 1
    for axis in list(range(out.ndim) if axes is None else axes) * passes:
        padding = [(radius + 1, radius)] + [(0, 0)] * (out.ndim - 1)
        total = np.cumsum(np.pad(np.moveaxis(out, axis, 0), padding), axis=0, dtype=np.float32)
        out = np.moveaxis((total[span:] - total[:-span]) / np.float32(span), 0, axis)
    return out


def to_image(colours: ArrayLike, alpha: ArrayLike = 1.0) -> Image:
    """Join [row, column, RGB] floats in 0..255 and an opacity in 0..1 (a number or a mask)."""
    values = np.asarray(colours)
    image = np.empty((*values.shape[:2], 4), np.uint8)
    image[..., :3] = np.clip(np.rint(values), 0, 255)
    image[..., 3] = np.clip(np.rint(np.asarray(alpha) * 255.0), 0, 255)
    image[image[..., 3] == 0] = 0
    return image


def canvas(width: int, height: int, colour: Colour | None = None) -> Image:
    """A new picture, transparent unless given a colour."""
    if colour is None:
        return np.zeros((height, width, 4), np.uint8)
    return to_image(np.broadcast_to(rgb(colour), (height, width, 3)))


def over(target: Image, source: Image, x: int = 0, y: int = 0) -> None:
    """Draw `source` on `target` with its top left at (x, y), blending and clipping."""
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + source.shape[1], target.shape[1]), min(y + source.shape[0], target.shape[0])
    if right <= left or bottom <= top:
        return
    upper = source[top - y : bottom - y, left - x : right - x].astype(np.float32)
    lower = target[top:bottom, left:right].astype(np.float32)
    cover = upper[..., 3:] / 255
    showing = lower[..., 3:] / 255 * (1 - cover)
    colours = (upper[..., :3] * cover + lower[..., :3] * showing) / np.maximum(cover + showing, 1e-6)
    target[top:bottom, left:right] = to_image(colours, (cover + showing)[..., 0])


def stamp(target: Image, mask: ArrayLike, colour: Colour, x: int = 0, y: int = 0) -> None:
    """Paint `colour` through a mask (booleans, or opacities in 0..1) whose top left is at (x, y)."""
    over(target, to_image(np.broadcast_to(rgb(colour), (*np.shape(mask), 3)), mask), x, y)


def load_png(path: Path) -> Image:
    with PIL.Image.open(path) as picture:
        return np.array(picture.convert("RGBA"))


def save_png(image: Image, path: Path) -> None:
    """Write a picture, making its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.image.frombytes(image.tobytes(), (image.shape[1], image.shape[0]), "RGBA"), path)
