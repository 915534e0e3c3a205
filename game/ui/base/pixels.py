"""Small pieces of pixel work that the board's parts share. Arrays are indexed [row, column]."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

Colour = tuple[int, int, int]
Array = NDArray[Any]
# The arguments of one blit: picture, place, part of the picture, blend.
Stroke = tuple[Surface, tuple[int, int], tuple[int, int, int, int] | None, int]
_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)
_MANY_PARTS = 100


class Patch(NamedTuple):
    """A picture, and where it lies."""

    image: Surface
    rect: Rect

    def stroke(self, x: int, y: int, blend: int = 0) -> Stroke:
        """For a target whose top left is at (x, y)."""
        return self.image, (self.rect.x - x, self.rect.y - y), None, blend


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


def trimmed(surface: Surface, corner: tuple[int, int] = (0, 0), blank: Colour = (0, 0, 0)) -> Patch:
    """A copy of the least part that holds every pixel that is not `blank`."""
    used = packed(surface) & 0xFFFFFF != int.from_bytes(bytes(blank))
    xs, ys = np.flatnonzero(used.any(0)).tolist(), np.flatnonzero(used.any(1)).tolist()
    part = Rect(xs[0], ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0]) if xs else Rect()
    return Patch(surface.subsurface(part).copy(), part.move(corner))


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


def clouds(size: tuple[int, int], seed: int) -> Array:
    """Soft noise from 0 to 1 that repeats without a seam, drawn out sideways like mist."""
    width, height = size
    pitch = np.hypot(np.fft.rfftfreq(width)[None, :] * 2.2, np.fft.fftfreq(height)[:, None])
    phase = np.exp(2j * np.pi * np.random.default_rng(seed).random(pitch.shape))
    noise = np.fft.irfft2(phase / (pitch + 0.012) ** 2.6, (height, width))
    return np.asarray(0.5 + 0.5 * np.tanh((noise - noise.mean()) / noise.std() * 0.6), np.float32)
