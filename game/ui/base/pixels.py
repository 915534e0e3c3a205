"""Surfaces, and their pixels as arrays. Arrays are indexed [row, column]."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

Colour = tuple[int, int, int]
Array = NDArray[Any]
_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)


def opaque(size: Sequence[int], colour: Colour | None = None) -> Surface:
    """A surface in the one format the stage works in, whether or not a window is open."""
    surface = Surface(size, 0, 32, _MASKS)
    if colour:
        surface.fill(colour)
    return surface


def is_native(surface: Surface) -> bool:
    return surface.get_bytesize() == 4 and surface.get_masks() == _MASKS


def clear(size: Sequence[int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32, (*_MASKS[:3], 0xFF000000))


def pixel_count(surface: Surface) -> int:
    """What a surface weighs in a cache; even an empty one weighs something."""
    return surface.width * surface.height + 256


def packed(surface: Surface) -> Array:
    """A live view with one 0xAARRGGBB number for each pixel."""
    return np.asarray(surface.get_view("2")).T


def rgb(surface: Surface) -> Array:
    return pygame.surfarray.pixels3d(surface).swapaxes(0, 1)


def alpha(surface: Surface) -> Array:
    return pygame.surfarray.pixels_alpha(surface).T


def from_rgb(colours: Array) -> Surface:
    surface = opaque(colours.shape[1::-1])
    rgb(surface)[:] = np.clip(colours, 0, 255)
    return surface


def tinted(surface: Surface, colour: Sequence[float]) -> Surface:
    """A copy multiplied by `colour`, whose channels run to 255."""
    copy = surface.copy()
    copy.fill([min(255, int(each)) for each in colour], special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def relevel(surface: Surface, levels: Array) -> Surface:
    """Change every channel in place, by a table of 256 levels."""
    old = packed(surface).view(np.uint8)
    table = levels.astype(np.uint8).tobytes()
    old[:] = np.frombuffer(old.tobytes().translate(table), np.uint8).reshape(old.shape)
    return surface


def within(rect: Rect, origin: Rect | tuple[int, int]) -> tuple[slice, slice]:
    """The index of `rect` in an array whose top left is at `origin`."""
    x, y = rect.x - origin[0], rect.y - origin[1]
    return slice(y, y + rect.h), slice(x, x + rect.w)


def blurred(values: Array, radius: int) -> Array:
    """Two box blurs each way, so a pixel reaches twice `radius`."""
    width = 2 * radius + 1
    for _ in range(4):
        padded = np.concatenate([values[[0] * (radius + 1)], values, values[[-1] * radius]])
        sums = padded.cumsum(0, dtype=np.float32)
        values = ((sums[width:] - sums[:-width]) / width).swapaxes(0, 1)
    return values


def enlarged(colours: Array, size: Sequence[int]) -> Surface:
    return pygame.transform.smoothscale(from_rgb(colours), size)


def clouds(size: tuple[int, int], seed: int) -> Array:
    """Soft noise from 0 to 1 that repeats without a seam, drawn out sideways like mist."""
    width, height = size
    pitch = np.hypot(np.fft.rfftfreq(width)[None, :] * 2.2, np.fft.fftfreq(height)[:, None])
    phase = np.exp(2j * np.pi * np.random.default_rng(seed).random(pitch.shape))
    noise = np.fft.irfft2(phase / (pitch + 0.012) ** 2.6, (height, width))
    return np.asarray(0.5 + 0.5 * np.tanh((noise - noise.mean()) / noise.std() * 0.6), np.float32)
