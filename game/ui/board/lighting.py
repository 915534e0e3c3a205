"""All the light on a map. What does not move is summed for each chunk, and again when a room goes dark."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.board import Board
from game.content.tiled.properties import parse_colour
from game.ui.base.cache import SizedCache
from game.ui.base.pixels import Array, Colour, clear, from_rgb, opaque, packed, pixel_count, relevel, within
from game.ui.base.strokes import Patch, Stroke, lay, trimmed
from game.ui.board.beams import DAYLIGHT, Light, block, pool
from game.ui.board.glow import GLOW_REACH, Lamp, Shine, emissive_shine, lamp_shine
from game.ui.board.rooms import Rooms, by_room, whole_pixels
from game.ui.board.scenery import CHUNK, CHUNKS_KEPT, OUTSIDE, Animation, Chunk, Scenery, chunks_over

ADD, MAX = pygame.BLEND_RGB_ADD, pygame.BLEND_RGB_MAX
NIGHT: Colour = (69, 79, 115)
# The least ambient light, and the least of any pixel: below these a projector in a lit room shows nothing.
_DIMMEST: Colour = (40, 44, 62)
_BLACK: Colour = (3, 4, 9)
_NO_HAZE = Patch(opaque((CHUNK, CHUNK), _BLACK), OUTSIDE.rect)
_UNLIT_ROOM = (0.56, 0.62, 0.8)
_KEPT_PIXELS = 12_000_000
# Carried lights go from map to map, so all maps share their shapes.
_BEAMS: SizedCache[Surface] = SizedCache(700_000, pixel_count)
_MOST_LAG = 4  # degrees
_LEVELS = np.arange(256)
# Where lights overlap, their sum levels off instead of burning out.
_KNEE = np.where(_LEVELS < 128, _LEVELS, 128 + 52 * np.tanh((_LEVELS - 128) / 64))


class Lit(NamedTuple):
    """A chunk is multiplied by `light`, and then `haze` is added. Places count from its corner."""

    light: tuple[Patch, ...]
    haze: tuple[Patch, ...]


class _Thrown(NamedTuple):
    """A moving light as it was last drawn, with the walls' shadows in it."""

    shape: Light
    rect: Rect
    beam: Surface


def _shape(light: Light) -> Light:
    """Rounding lets a light that turns or pulses use its shapes again."""
    turn = round(light.direction / 2) * 2 % 360 if light.direction is not None else None
    radius, strength = round(light.radius / 2) * 2, round(light.strength * 25) / 25
    return Light(0, 0, light.colour, radius, strength, turn, light.spread)


_reach = lru_cache(64)(Light.reach)


def _lag(thrown: _Thrown | None, shape: Light) -> float:
    """How many degrees a drawn light is behind: infinite if it differs in any other way."""
    if thrown is None:
        return math.inf
    old = thrown.shape
    if old == shape:
        return 0
    if old.direction is None or shape.direction is None or replace(old, direction=shape.direction) != shape:
        return math.inf
    return abs(math.remainder(shape.direction - old.direction, 360))


class Lighting:
    def __init__(self, board: Board, tags: frozenset[str], scenery: Scenery, rooms: Rooms) -> None:
        self._scenery, self._rooms = scenery, rooms
        self.walls = [whole_pixels(each) for each in board.all("wall", tags)]
        self._lamps = [Lamp(each, rooms) for each in board.all("light", tags) if each.visible]
        self._lamp_rects = [lamp.rect for lamp in self._lamps]
        self._flickering = [lamp for lamp in self._lamps if lamp.flicker]
        given = parse_colour(board.properties.get("ambient")) or (NIGHT if self._lamps else (255, 255, 255))
        red, green, blue = (max(pair) for pair in zip(given, _DIMMEST, strict=False))
        self.ambient: Colour = red, green, blue
        self.floor: Colour = red * DAYLIGHT // 255, green * DAYLIGHT // 255, blue * DAYLIGHT // 255
        self._shines: SizedCache[list[Shine]] = SizedCache(_KEPT_PIXELS, _area)
        self._sums: Callable[..., dict[frozenset[str], Lit]] = lru_cache(CHUNKS_KEPT)(lambda corner: {})
        self._void = self._add_up(OUTSIDE.rect, OUTSIDE, None, ())
        self._owners: SizedCache[frozenset[str | None]] = SizedCache(16 * CHUNKS_KEPT)
        self._thrown: dict[tuple[float, float], _Thrown] = {}

    def lit(self, corner: tuple[int, int], unlit: frozenset[str]) -> Lit:
        if unlit:
            unlit &= self._owners.get(corner, lambda: self._rooms_that_matter(Rect(corner, (CHUNK, CHUNK))))
        latest = self._sums(corner)
        if unlit not in latest:
            latest.clear()
            latest[unlit] = self._sum(Rect(corner, (CHUNK, CHUNK)), unlit)
        return latest[unlit]

    def prepare(self, corner: tuple[int, int]) -> None:
        """Make all that a chunk's sum needs from the map's art."""
        self._still(Rect(corner, (CHUNK, CHUNK)))

    def forget_summed(self) -> None:
        """Drop what went into the chunks' sums, unless a room going dark would need it again."""
        if not self._rooms.near(self._scenery.bounds):
            for key in (*chunks_over(self._scenery.bounds), *(it for it in self._lamps if not it.flicker)):
                self._shines.drop(key)

    def lamps(self, area: Rect, unlit: frozenset[str]) -> list[Lamp]:
        near = (self._lamps[index] for index in area.collidelistall(self._lamp_rects))
        return [lamp for lamp in near if lamp.room not in unlit]

    def animated(self, view: Rect, now: float, unlit: frozenset[str]) -> list[Shine]:
        if not self._scenery.has_glow:
            return []
        near = self._scenery.animations(view.inflate(2 * GLOW_REACH, 2 * GLOW_REACH))
        shines = (self.of_frame(each, each.placed.sprite.frame_at(now)) for each in near if each.glows)
        return [shine for group in shines for shine in group if shine.room not in unlit]

    def of_frame(self, animation: Animation, frame: int) -> list[Shine]:
        def make() -> list[Shine]:
            return self._by_room(self._scenery.animated_glow(animation, frame), animation.rect)

        return self._shines.get((animation, frame), make)

    def flicker(self, view: Rect, now: float, unlit: frozenset[str]) -> Iterator[Shine]:
        """For each flickering lamp, some of what it was baked without, in sevenths."""
        for lamp in self._flickering:
            if lamp.room not in unlit and view.colliderect(lamp.rect):
                phase = now + lamp.light.x * 0.37 + lamp.light.y * 0.61
                waver = math.sin(phase * 2.3) + 0.8 * math.sin(phase * 7.1) + 0.6 * math.sin(phase * 12.9)
                sevenths = round(3.5 + waver * 1.45)
                yield from (part for bit, part in enumerate(self._of_lamp(lamp)[1:]) if sevenths >> bit & 1)

    def shine(self, view: Rect, moving: Sequence[Light]) -> Iterator[Stroke]:
        """Of the cones that have only turned a little, the one furthest behind is redrawn on each frame."""
        wanted = [(_shape(each), (each.x, each.y)) for each in moving]
        before, self._thrown = self._thrown, {}
        lags = [_lag(before.get(source), shape) for shape, source in wanted]
        turned = (index for index, lag in enumerate(lags) if lag <= _MOST_LAG)
        furthest = max(turned, key=lags.__getitem__, default=None)
        for index, ((shape, source), lag) in enumerate(zip(wanted, lags, strict=True)):
            if lag == 0 or (lag <= _MOST_LAG and index != furthest):
                thrown = before[source]
            elif shape.strength > 0 and (rect := _reach(shape).move(*map(round, source))).colliderect(view):
                beam = _BEAMS.get((shape, self.ambient), partial(pool, shape, self.ambient, 4))
                if walls := rect.collideobjectsall(self.walls):
                    beam = beam.copy()
                    block(beam, rect, source, walls)
                thrown = _Thrown(shape, rect, beam)
            else:
                continue
            self._thrown[source] = thrown
            yield thrown.beam, (thrown.rect.x - view.x, thrown.rect.y - view.y), None, ADD

    def _of_lamp(self, lamp: Lamp) -> list[Shine]:
        def make() -> list[Shine]:
            walls = lamp.rect.collideobjectsall(self.walls)
            whole = lamp_shine(lamp, self.ambient, walls, self._scenery, self._rooms)
            if not lamp.flicker:
                return [whole]
            swing = 0.55 * lamp.flicker
            shares = (1 - 0.75 * swing, swing / 7, swing * 2 / 7, swing * 4 / 7)
            image, rect = whole.light
            parts = (relevel(image.copy(), _LEVELS * share + 0.5) for share in shares)
            return [replace(whole, light=trimmed(part, rect.topleft)) for part in parts]

        return self._shines.get(lamp, make)

    def _of_chunk(self, corner: tuple[int, int]) -> list[Shine]:
        chunk, glow = self._scenery.chunk(corner), self._scenery.still_glow
        if not chunk.glowing:
            return []
        return self._shines.get(corner, lambda: self._by_room(glow(chunk.rect), chunk.rect))

    def _by_room(self, emissive: Surface, rect: Rect) -> list[Shine]:
        """Each room's emissive pixels shine on their own, so that they can be put out."""
        shines = []
        for room, parts in by_room(self._rooms.over(rect)).items():
            shared = parts[0].unionall(parts).clip(rect)
            own, pixels = clear(shared.size), packed(emissive)
            for part in (each.clip(rect) for each in parts):
                packed(own)[within(part, shared)] = pixels[within(part, rect)]
                pixels[within(part, rect)] = 0
            shines.append(emissive_shine(own, shared.topleft, room))
        return [shine for shine in (*shines, emissive_shine(emissive, rect.topleft, None)) if shine]

    def _still(self, rect: Rect) -> list[Shine]:
        shines = [self._of_lamp(lamp)[0] for lamp in self.lamps(rect, frozenset())]
        if self._scenery.has_glow:
            around = chunks_over(rect.inflate(2 * GLOW_REACH + 8, 2 * GLOW_REACH + 8))
            glows = (each for corner in around for each in self._of_chunk(corner))
            shines += [each for each in glows if any(rect.colliderect(it.rect) for it in each.pieces)]
        return shines

    def _rooms_that_matter(self, rect: Rect) -> frozenset[str | None]:
        return frozenset({each.room for each in self._still(rect)} | set(by_room(self._rooms.near(rect))))

    def _sum(self, rect: Rect, unlit: frozenset[str]) -> Lit:
        shade, chunk = self._rooms.shade(rect, unlit), self._scenery.chunk(rect.topleft)
        shines = [each for each in self._still(rect) if each.room not in unlit]
        plain = shade is None and not shines
        if chunk is not OUTSIDE:
            if plain and chunk.cover is None:
                return Lit(self._void.light, (_NO_HAZE,))
            return self._add_up(rect, chunk, shade, shines)
        if plain:
            return self._void
        # Beyond the map's edge there is only what spills over it.
        [light], [haze] = self._add_up(rect, chunk, shade, shines)
        [no_light], [no_haze] = self._void
        haze.image.blit(no_haze.image, (0, 0), None, pygame.BLEND_RGB_SUB)
        return Lit((no_light, trimmed(light.image, blank=self.floor)), (no_haze, trimmed(haze.image)))

    def _add_up(self, rect: Rect, chunk: Chunk, shade: Array | None, shines: Sequence[Shine]) -> Lit:
        light, haze = opaque(rect.size, self.floor), opaque(rect.size, _BLACK)
        if shade is not None:
            steps = packed(from_rgb(np.linspace(1, _UNLIT_ROOM, 33)[None] * self.floor))[0]
            packed(light)[:] = steps.take((shade * 32 + 0.5).astype(int), mode="clip")
        core = self._scenery.backdrop(chunk)
        lay(light, light_of(shines, rect))
        add_glow(haze, core, rect, shines)
        if shines:
            relevel(light, _KNEE)
        # The haze makes up what emissive pixels lack once lit, which saves a pass over every frame.
        shown = chunk.colours.copy()
        shown.blit(light, (0, 0), None, pygame.BLEND_RGB_MULT)
        core.fblits([(shown, (0, 0))] * 2, pygame.BLEND_RGB_SUB)
        haze.blit(core, (0, 0), None, MAX)
        return Lit((Patch(light, light.get_rect()),), (Patch(haze, haze.get_rect()),))


def light_of(shines: Iterable[Shine], area: Rect) -> list[Stroke]:
    return [each.light.stroke(area.x, area.y, ADD) for each in shines]


def add_glow(haze: Surface, core: Surface, area: Rect, shines: Sequence[Shine]) -> None:
    lay(haze, [each.haze_over(area).stroke(area.x, area.y, ADD) for each in shines])
    lay(core, [each.core.stroke(area.x, area.y, MAX) for each in shines if each.core])


def _area(shines: list[Shine]) -> int:
    return 256 + sum(map(pixel_count, {piece.image for each in shines for piece in each.pieces}))
