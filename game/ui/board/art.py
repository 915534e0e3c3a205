"""A board's pictures, decoded and shaped as Tiled would draw them. Alpha is premultiplied throughout."""

import math
from collections.abc import Iterable
from io import BytesIO
from typing import Literal, NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.board import Board, Layer
from game.content.tiled.assemble import bounds, corners, turned
from game.content.tiled.records import WHITE, Frame, Picture, Placed, Sprite
from game.engine.errors import UserError
from game.ui.board.pixels import alpha, clear, packed, pixel_count, rgb, tinted
from game.ui.board.shelf import Shelf

_CUT_PIXELS = 64_000_000
_BAND = 256
# A sprite as it is; dulled where it glows, so light cannot bleach it there; black but for its glow; black.
Ink = Literal["colour", "dulled", "glow", "black"]


class Cut(NamedTuple):
    """A sprite ready to blit, this far from the whole pixel it is placed in."""

    image: Surface
    x: int
    y: int
    blend: int


class Art:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._pictures: dict[Picture, Surface] = {}
        self._cuts: Shelf[Cut] = Shelf(_CUT_PIXELS, lambda cut: pixel_count(cut.image))
        self._rects = {layer: [rect_of(each) for each in layer.objects] for layer in board.layers}
        # Decoding now means that a damaged picture is refused on opening, and never in the middle of play.
        for layer in board.layers:
            for frame in (frame for sprite in sprites_of(layer) for frame in sprite.frames):
                self._picture(frame.picture)
                if frame.glow:
                    self._picture(frame.glow)

    def near(self, layer: Layer, area: Rect) -> list[Placed]:
        if layer.grid:
            return list(layer.grid.near((area.x, area.y, area.w, area.h)))
        return [layer.objects[index] for index in area.collidelistall(self._rects[layer])]

    def stamp(
        self, target: Surface, origin: tuple[int, int], placed: Placed, frame: int = 0, ink: Ink = "colour"
    ) -> None:
        """Draw on `target`, whose top left is at `origin` on the map."""
        image, x, y, blend = self.cut(placed, frame, ink)
        target.blit(image, (x - origin[0], y - origin[1]), None, blend)

    def cut(self, placed: Placed, frame: int = 0, ink: Ink = "colour") -> Cut:
        """The image and its place on the map."""
        sprite, x, y = placed
        key = sprite, frame, ink, x % 1, y % 1
        cut = self._cuts.get(key, lambda: self._shape(*key))
        return Cut(cut.image, cut.x + int(x // 1), cut.y + int(y // 1), cut.blend)

    def _shape(self, sprite: Sprite, frame: int, ink: Ink, x: float, y: float) -> Cut:
        image = self._source(sprite.frames[frame], ink)
        if sprite.transposed:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        if sprite.tint != WHITE or sprite.opacity < 1:
            cover = sprite.opacity * sprite.tint[3] / 255
            image = tinted(image, [round(each * cover) for each in (*sprite.tint[:3], 255)])
        if sprite.flip_x or sprite.flip_y:
            image = pygame.transform.flip(image, sprite.flip_x, sprite.flip_y)
        if sprite.rotation or image.size != sprite.box[2:]:
            image, left, top = _warped(image, Placed(sprite, x, y))
        else:
            left, top = math.floor(x + sprite.box[0] + 0.5), math.floor(y + sprite.box[1] + 0.5)
        solid = bool(alpha(image).min() == 255)
        if solid:
            image.set_alpha(None)
        return Cut(image, left, top, 0 if solid else pygame.BLEND_PREMULTIPLIED)

    def _source(self, frame: Frame, ink: Ink) -> Surface:
        image = self._picture(frame.picture).subsurface(frame.area).copy()
        if ink == "dulled" and frame.glow:
            brightness = rgb(self._picture(frame.glow).subsurface(frame.area)).max(2, keepdims=True)
            rgb(image)[:] = rgb(image) * (1 - 0.68 * np.minimum(1, brightness / 200))
        elif ink in ("glow", "black"):
            packed(image)[:] &= 0xFF000000
            if ink == "glow" and frame.glow:
                image.blit(self._picture(frame.glow), (0, 0), frame.area, pygame.BLEND_RGBA_MAX)
        return image

    def _picture(self, picture: Picture) -> Surface:
        if picture not in self._pictures:
            try:
                loaded = pygame.image.load(BytesIO(picture.inline) if picture.inline else picture.path)
            except (pygame.error, OSError) as error:
                problem = f"the picture {picture.path.name} cannot be read ({error})"
                raise UserError(f"{self._board.path}: {problem}.") from error
            image = clear(picture.size)
            image.blit(loaded, (0, 0))
            if picture.key:
                pixels = packed(image)
                pixels[pixels == int.from_bytes(bytes((255, *picture.key[:3])))] = 0
                del pixels
            self._pictures[picture] = image.premul_alpha()
        return self._pictures[picture]


def sprites_of(layer: Layer) -> Iterable[Sprite]:
    return layer.grid.sprites.values() if layer.grid else [each.sprite for each in layer.objects]


def rect_of(placed: Placed) -> Rect:
    x, y, width, height = bounds(turned(corners(placed.sprite.box), placed.sprite.rotation, placed[1:]))
    left, top = math.floor(x), math.floor(y)
    return Rect(left, top, max(1, math.ceil(x + width) - left), max(1, math.ceil(y + height) - top))


def _warped(image: Surface, placed: Placed) -> tuple[Surface, int, int]:
    """Stretch and turn by taking, for the centre of each new pixel, the old pixel under it."""
    rect = rect_of(placed)
    left, top, width, height = placed.sprite.box
    [(cos, sin)] = turned([(1, 0)], placed.sprite.rotation, (0, 0))
    result, source = clear(rect.size), packed(image)
    xs = np.arange(rect.left, rect.right)[None, :] + 0.5 - placed.x
    for start in range(0, rect.h, _BAND):
        ys = np.arange(start, min(rect.h, start + _BAND))[:, None] + rect.top + 0.5 - placed.y
        columns = np.floor((xs * cos + ys * sin - left) * image.width / width - 1e-6).astype(int)
        rows = np.floor((ys * cos - xs * sin - top) * image.height / height - 1e-6).astype(int)
        inside = (columns >= 0) & (columns < image.width) & (rows >= 0) & (rows < image.height)
        packed(result)[start : start + _BAND][inside] = source[rows[inside], columns[inside]]
    return result, rect.x, rect.y
