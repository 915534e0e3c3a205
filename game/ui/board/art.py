"""A board's pictures, decoded and shaped as Tiled would draw them. Alpha is premultiplied throughout."""

import math
from typing import Literal, NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.board import Board, Layer
from game.content.tiled.records import WHITE, Frame, Picture, Placed, Sprite
from game.content.tiled.shapes import bounds, corners, turned
from game.engine.errors import UserError
from game.ui.base.cache import SizedCache
from game.ui.base.pixels import Array, alpha, clear, packed, pixel_count, rgb

_CUT_PIXELS = 64_000_000
_BAND = 256
# Tiled steps along each row in whole 65,536ths of a pixel, and that decides which pixel wins a tie.
_UNIT = 65536
# Tiles are quickly cut again, and painted ground has thousands that are each used once.
_TILE_PIXELS, _TILES_KEPT = 32 * 32, 1000
# A sprite as it is; dulled where it glows, so light cannot bleach it there; black but for its glow; black.
Ink = Literal["colour", "dulled", "glow", "black"]


class Cut(NamedTuple):
    """A sprite ready to blit, this far from the whole pixel it is placed in."""

    image: Surface
    x: int
    y: int
    blend: int


class Art:
    def __init__(self, board: Board, in_play: bool = True) -> None:
        """The table is black, so `in_play` a map that is dark ink on nothing is laid on paper."""
        self._board = board
        self._bare = board.bare_picture if in_play else None
        self._pictures: dict[Picture, Surface] = {}
        self._files: dict[Picture, bytes] = {}
        self._cuts: SizedCache[Cut] = SizedCache(_CUT_PIXELS, lambda cut: pixel_count(cut.image))
        self._tile_cuts: SizedCache[Cut] = SizedCache(_TILES_KEPT)
        self._rects = {layer: [rect_of(each) for each in layer.objects] for layer in board.layers}
        # Decoding now means that a damaged picture is refused on opening, and never in the middle of play.
        for layer in board.layers:
            for frame in (frame for sprite in layer.sprites for frame in sprite.frames):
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
        cache = self._tile_cuts if sprite.box[2] * sprite.box[3] <= _TILE_PIXELS else self._cuts
        cut = cache.get(key, lambda: self._shape(*key))
        return Cut(cut.image, cut.x + int(x // 1), cut.y + int(y // 1), cut.blend)

    def forget_cuts(self) -> None:
        self._cuts.clear()
        self._tile_cuts.clear()

    def forget_pictures(self) -> None:
        """Their files stay in memory, so decoding them again cannot fail."""
        self._pictures.clear()

    def _shape(self, sprite: Sprite, frame: int, ink: Ink, x: float, y: float) -> Cut:
        image = self._source(sprite.frames[frame], ink)
        if sprite.tint != WHITE or sprite.opacity < 1:
            image = _toned(image, sprite)
        image, left, top = _warped(image, Placed(sprite, x, y))
        solid = bool(alpha(image).min() == 255)
        if solid:
            image.set_alpha(None)
        return Cut(image, left, top, 0 if solid else pygame.BLEND_PREMULTIPLIED)

    def _source(self, frame: Frame, ink: Ink) -> Surface:
        image = self._picture(frame.picture).subsurface(frame.area)
        if image.size == frame.picture.size and ink in ("colour", "dulled") and not frame.glow:
            return image  # it may be a whole map, and nothing here would change it
        image = image.copy()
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
            image = self._decoded(picture)
            if picture.key:
                pixels = packed(image)
                pixels[pixels == int.from_bytes(bytes((255, *picture.key[:3])))] = 0
                del pixels
            self._pictures[picture] = _premultiplied(image)
        return self._pictures[picture]

    def _decoded(self, picture: Picture) -> Surface:
        from game.content import pictures  # the title screen is up sooner without Pillow

        what = f"the picture {picture.path.name}"
        try:
            if picture not in self._files:
                self._files[picture] = picture.inline or picture.path.read_bytes()
            decoded = pictures.decode(self._files[picture], what, picture.standalone)
        except OSError as error:
            raise UserError(f"{self._board.path}: {what} cannot be read ({error}).") from error
        except ValueError as error:
            raise UserError(f"{self._board.path}: {error}.") from error
        if picture == self._bare and not picture.key:
            decoded = pictures.on_paper(decoded)
        image = clear(picture.size)
        # A band at a time, so that a vast picture is not in memory a third time.
        for top in range(0, image.height, _BAND):
            band = decoded.crop((0, top, image.width, min(top + _BAND, image.height)))
            pixels = np.frombuffer(band.tobytes("raw", "BGRA"), "<u4")
            packed(image)[top : top + _BAND] = pixels.reshape(band.height, band.width)
        return image


def _premultiplied(image: Surface) -> Surface:
    """Pygame's own rounds down, which shifts the colour of faint pixels too far."""
    cover = alpha(image)
    partial = (cover > 0) & (cover < 255)
    rgb(image)[partial] = (rgb(image)[partial].astype(np.uint16) * cover[partial][:, None] + 127) // 255
    packed(image)[cover == 0] = 0
    return image


def _toned(image: Surface, sprite: Sprite) -> Surface:
    """Tint and opacity. As in Tiled, the tint shows through pixels that are partly transparent."""
    cover = alpha(image)[:, :, None] / np.float32(255)
    colours: Array = rgb(image).astype(np.float32)
    if sprite.tint != WHITE:
        colours = (colours + 255 * (1 - cover)) * cover * sprite.tint[:3] / 255
    strength = sprite.opacity * sprite.tint[3] / 255
    toned = clear(image.size)
    rgb(toned)[:] = colours * strength + 0.5
    alpha(toned)[:] = cover[:, :, 0] * 255 * strength + 0.5
    return toned


def rect_of(placed: Placed) -> Rect:
    x, y, width, height = bounds(turned(corners(placed.sprite.box), placed.sprite.rotation, placed[1:]))
    left, top = math.floor(x), math.floor(y)
    return Rect(left, top, max(1, math.ceil(x + width) - left), max(1, math.ceil(y + height) - top))


def _warped(image: Surface, placed: Placed) -> tuple[Surface, int, int]:
    """Flipped, stretched and turned, and its top left. Each pixel takes the old one under its centre."""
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
