"""The map in daylight, cached in chunks, with how far forward each pixel stands."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import dropwhile

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.board import Board
from game.content.tiled.records import Placed
from game.ui.base.cache import SizedCache
from game.ui.base.pixels import Array, Colour, alpha, clear, opaque, packed, pixel_count, rgb, within
from game.ui.base.strokes import Stroke
from game.ui.board.art import Art, Ink, rect_of

CHUNK = 256
_SIZE = CHUNK, CHUNK
CHUNKS_KEPT = 320
GROUND, OVERHEAD = -32768, 32767
# Painted shadows and glass are thinner than this, and hide nobody.
SOLID = 191
# Black is never quite black, so that a beam of light shows on whatever it crosses.
_AIR = (11, 11, 12)
_PATCH_PIXELS = 4_000_000


@dataclass(frozen=True, eq=False)
class Animation:
    placed: Placed
    rect: Rect
    overlapping: tuple[Placed, ...]
    glows: bool


@dataclass(frozen=True, eq=False)
class Chunk:
    """`depth` is the foot line of what covers each pixel; `cover` is its opacity, if any is see-through."""

    rect: Rect
    colours: Surface
    depth: Array | None
    cover: Array | None
    animations: tuple[Animation, ...]
    glowing: bool


# What lies beyond the edge of any map.
OUTSIDE = Chunk(Rect((0, 0), _SIZE), opaque(_SIZE), None, np.zeros(_SIZE, np.uint8), (), False)


def chunks_over(area: Rect) -> Iterator[tuple[int, int]]:
    """The top left corner of each chunk that `area` touches."""
    for y in range(area.y // CHUNK * CHUNK, area.bottom, CHUNK):
        for x in range(area.x // CHUNK * CHUNK, area.right, CHUNK):
            yield x, y


def _moves(placed: Placed) -> bool:
    return len(placed.sprite.frames) > 1


class Scenery:
    def __init__(self, board: Board, tags: frozenset[str], background: Colour) -> None:
        self.art = Art(board)
        self.bounds = Rect((0, 0), board.size)
        layers = [layer for layer in board.layers if layer.when <= tags]
        first = next((index for index, layer in enumerate(layers) if layer.standing), len(layers))
        self._under = layers[:first]
        self._standing = [layer for layer in layers if layer.standing]
        self._over = [layer for layer in layers[first:] if not layer.standing]
        sprites = (sprite for layer in layers for sprite in layer.sprites)
        self._glowing = {sprite for sprite in sprites if any(frame.glow for frame in sprite.frames)}
        self.has_glow, self._background = bool(self._glowing), background
        self._covers: SizedCache[list[tuple[tuple[slice, slice], Array]]] = SizedCache(128)
        self._chunks: SizedCache[Chunk] = SizedCache(CHUNKS_KEPT)
        self._animations: dict[Placed, Animation] = {}
        self._in_view: SizedCache[list[Animation]] = SizedCache(4)
        self._patches: SizedCache[Surface] = SizedCache(_PATCH_PIXELS, pixel_count)

    def chunk(self, corner: tuple[int, int]) -> Chunk:
        if not self.bounds.collidepoint(corner):
            return OUTSIDE
        return self._chunks.get(corner, lambda: self._bake(Rect(corner, _SIZE)))

    def backdrop(self, chunk: Chunk) -> Surface:
        """The map's background colour where it shows, and black elsewhere."""
        if chunk.cover is None:
            return opaque(chunk.rect.size)
        backdrop, cover = opaque(chunk.rect.size, self._background), clear(chunk.rect.size)
        alpha(cover)[:] = chunk.cover
        backdrop.blit(cover)
        return backdrop

    def animations(self, area: Rect) -> list[Animation]:
        chunks = area.left // CHUNK, area.top // CHUNK, (area.right - 1) // CHUNK, (area.bottom - 1) // CHUNK
        found = (it for corner in chunks_over(area) for it in self.chunk(corner).animations)
        nearby = self._in_view.get(chunks, lambda: list(dict.fromkeys(found)))
        return area.collideobjectsall(nearby, key=lambda each: each.rect)

    def strokes(self, view: Rect, now: float | None) -> list[Stroke]:
        """The unlit map; with no time, its animations stand at their first frame."""
        pieces = [(self.chunk(corner).colours, corner) for corner in chunks_over(view)]
        if now is not None:
            pieces += [(self.patch(each, now), each.rect.topleft) for each in self.animations(view)]
        return [(piece, (x - view.x, y - view.y), None, 0) for piece, (x, y) in pieces]

    def forget_art(self) -> None:
        """Once the whole map is drawn, its pictures are wanted only where animations overlap."""
        self.art.forget_cuts()
        for animation in (it for it in self._animations.values() if len(it.overlapping) > 1):
            for placed, _ in self._things(animation.rect):
                for frame in range(len(placed.sprite.frames)):
                    self.art.cut(placed, frame, "dulled")
        self.art.forget_pictures()

    def patch(self, animation: Animation, now: float) -> Surface:
        frames = tuple([each.sprite.frame_at(now) for each in animation.overlapping])

        def make() -> Surface:
            showing = dict(zip(animation.overlapping, frames, strict=True))
            things = self._things(animation.rect)
            return _flattened(self._compose(animation.rect, ((it, "dulled") for it, _ in things), showing))

        return self._patches.get((animation, frames), make)

    def still_glow(self, area: Rect) -> Surface:
        """The emissive pixels that never change, less those that something covers."""
        return self._glow(area, {}, lambda placed: not _moves(placed))

    def animated_glow(self, animation: Animation, frame: int) -> Surface:
        own = animation.placed
        return self._glow(animation.rect, {own: frame}, lambda placed: placed == own)

    def _glow(self, area: Rect, frames: dict[Placed, int], wanted: Callable[[Placed], bool]) -> Surface:
        def ink(placed: Placed) -> Ink:
            return "glow" if placed.sprite in self._glowing and wanted(placed) else "black"

        inked = ((placed, ink(placed)) for placed, _ in self._things(area))
        # What lies under the first glow hides none, and that is most of the art.
        return self._compose(area, dropwhile(lambda thing: thing[1] == "black", inked), frames)

    def hide(self, image: Surface, area: Rect, foot: int) -> None:
        """Rub out the pixels of `image`, over `area`, that something in front of `foot` covers."""
        for part, covered in self._covers.get((*area, foot), lambda: list(self._cover(area, foot))):
            packed(image)[part][covered] = 0

    def _cover(self, area: Rect, foot: int) -> Iterator[tuple[tuple[slice, slice], Array]]:
        for corner in chunks_over(area):
            if (depth := self.chunk(corner).depth) is not None:
                shared = area.clip(corner, _SIZE)
                if (covered := depth[within(shared, corner)] > foot).any():
                    yield within(shared, area), covered

    def props(self, area: Rect) -> list[Placed]:
        """What stands in `area`, from back to front."""
        found = (placed for layer in self._standing for placed in self.art.near(layer, area))
        return sorted(found, key=lambda placed: rect_of(placed).bottom)

    def _things(self, area: Rect) -> list[tuple[Placed, int]]:
        return [
            *((placed, GROUND) for layer in self._under for placed in self.art.near(layer, area)),
            *((placed, min(OVERHEAD, rect_of(placed).bottom)) for placed in self.props(area)),
            *((placed, OVERHEAD) for layer in self._over for placed in self.art.near(layer, area)),
        ]

    def _compose(self, area: Rect, inked: Iterable[tuple[Placed, Ink]], frames: dict[Placed, int]) -> Surface:
        surface = clear(area.size)
        surface.set_clip(self.bounds.move(-area.x, -area.y))
        for placed, ink in inked:
            self.art.stamp(surface, area.topleft, placed, frames.get(placed, 0), ink)
        surface.set_clip(None)
        return surface

    def _bake(self, rect: Rect) -> Chunk:
        things = self._things(rect)
        drawn = self._compose(rect, ((placed, "dulled") for placed, _ in things), {})
        moving = [it for it, _ in things if _moves(it) and self.bounds.colliderect(rect_of(it))]
        return Chunk(
            rect,
            _flattened(drawn),
            self._depths(rect, [thing for thing in things if thing[1] != GROUND]),
            alpha(drawn).copy() if alpha(drawn).min() < 255 else None,
            tuple(self._animation(placed) for placed in moving),
            any(placed.sprite in self._glowing for placed, _ in things),
        )

    def _depths(self, rect: Rect, raised: list[tuple[Placed, int]]) -> Array | None:
        if not raised:
            return None
        depth: Array = np.full(_SIZE, GROUND, np.int16)
        for placed, foot in raised:
            image, x, y, _ = self.art.cut(placed, ink="dulled")
            if shared := rect.clip(image.get_rect(topleft=(x, y))):
                solid = packed(image)[within(shared, (x, y))] >> 24 >= SOLID
                depth[within(shared, rect)][solid] = foot
        return depth

    def _animation(self, placed: Placed) -> Animation:
        if placed not in self._animations:
            rect = rect_of(placed).clip(self.bounds)
            others = tuple(it for it, _ in self._things(rect) if _moves(it) and rect.colliderect(rect_of(it)))
            self._animations[placed] = Animation(placed, rect, others, placed.sprite in self._glowing)
        return self._animations[placed]


def _flattened(drawn: Surface) -> Surface:
    surface = opaque(drawn.size)
    packed(surface)[:] = packed(drawn)
    air = opaque(drawn.size)
    rgb(air)[alpha(drawn) > 127] = _AIR
    surface.blit(air, (0, 0), None, pygame.BLEND_RGB_ADD)
    return surface
