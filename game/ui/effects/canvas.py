"""The cheap whole-picture operations that every effect is made from."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import BLEND_RGB_ADD, BLEND_RGB_MAX, BLEND_RGB_MULT, BLEND_RGB_SUB, Rect, Surface

Colour = tuple[int, int, int]
Field = NDArray[np.floating]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
TEAL: Colour = (70, 235, 205)
FIELD_SIZE = (64, 36)


def ease(start: float, end: float, value: float) -> float:
    """0 at `start`, 1 at `end`, smooth between and flat outside."""
    return pygame.math.smoothstep(0, 1, (value - start) / (end - start))


def mix(first: Colour, second: Colour, part: float) -> Colour:
    red = round(first[0] + (second[0] - first[0]) * part)
    green = round(first[1] + (second[1] - first[1]) * part)
    blue = round(first[2] + (second[2] - first[2]) * part)
    return red, green, blue


def dim(colour: Colour, level: float) -> Colour:
    return BLACK if level <= 0 else colour if level >= 1 else mix(BLACK, colour, level)


@lru_cache(32)
def scatter(count: int, salt: float) -> Field:
    """Numbers in [0, 1) that look random and are the same on every frame. The array is shared."""
    return np.sin(np.arange(1, count + 1) * 12.9898 + salt * 78.233) * 43758.5453 % 1


@lru_cache(16)
def ramp(count: int) -> Field:
    """Even steps from 0 to 1. The array is shared."""
    return np.linspace(0, 1, count)


class Moment(NamedTuple):
    """One instant of an effect. With reduced motion `t` stands still and `sway` is 0."""

    t: float  # progress, 0 to 1
    level: float  # strength of colour and light, eased in and out
    sway: float  # strength of displacement
    veil: float  # 1 around the midpoint, where the scene may change
    focus: tuple[float, float]
    past: Surface | None = None  # an earlier picture, for the rewind


class EffectCanvas:
    """A picture and the scratch space to work on it."""

    def __init__(self) -> None:
        self._store = Surface((0, 0), 0, 32)
        self.picture = self.scratch = self._store
        self.width = self.height = 0
        self.xs = np.linspace(0, 1, FIELD_SIZE[0], dtype=np.float32)[:, None]
        self.ys = np.linspace(0, 1, FIELD_SIZE[1], dtype=np.float32)[None, :]

    def take(self, picture: Surface) -> None:
        self.picture = picture
        self.width, self.height = size = picture.get_size()
        # The store only grows, so a zooming camera does not allocate on every frame.
        if self.width > self._store.width or self.height + 3 > self._store.height:
            room = max(self.width, self._store.width) + 64, max(self.height, self._store.height) + 36
            self._store = Surface(room, 0, picture)
        self.scratch = self._store.subsurface((0, 0), size)

    @property
    def stroke(self) -> int:
        """The width of a fine line."""
        return max(1, self.height // 240)

    def point(self, focus: tuple[float, float]) -> pygame.Vector2:
        return pygame.Vector2(focus[0] * self.width, focus[1] * self.height)

    def rows(self) -> Field:
        """How far down the picture each row is, 0 to 1."""
        return ramp(self.height)

    def distance(self, focus: tuple[float, float]) -> Field:
        """A field of distances from `focus`, in picture heights."""
        across = (self.xs - focus[0]) * (self.width / self.height)
        return np.asarray(np.sqrt(across**2 + (self.ys - focus[1]) ** 2))

    def tint(self, colour: Colour, level: float) -> None:
        self.picture.fill(mix(WHITE, colour, level), special_flags=BLEND_RGB_MULT)

    def lift(self, colour: Colour, level: float) -> None:
        self.picture.fill(dim(colour, level), special_flags=BLEND_RGB_ADD)

    def sink(self, colour: Colour, level: float) -> None:
        self.picture.fill(dim(colour, level), special_flags=BLEND_RGB_SUB)

    def glow(self, *layers: tuple[Field, Colour]) -> None:
        """Adds coloured light, as strong at each place as its field."""
        self._spread(sum(_bands(colour) * field for field, colour in layers), BLEND_RGB_ADD)

    def shade(self, field: Field, colour: Colour) -> None:
        """Multiplies by `colour` where the field is 1, and leaves the picture alone where it is 0."""
        self._spread(255 - _bands(_opposite(colour)) * field.clip(0, 1), BLEND_RGB_MULT)

    def _spread(self, colours: Field | int, blend: int) -> None:
        """`colours` has a whole field for each band: numpy is slow along an axis of three."""
        small = Surface(FIELD_SIZE, 0, self.picture)
        pygame.surfarray.pixels3d(small).transpose(2, 0, 1)[:] = np.clip(colours, 0, 255)
        coarse = pygame.transform.smoothscale(small, (self.width // 3 + 1, self.height // 3 + 1))
        wide = pygame.surfarray.pixels2d(pygame.transform.scale(coarse, (self.width, coarse.height))).T
        # Copying a row is far quicker than scaling one. The store has rows to spare.
        lines = pygame.surfarray.pixels2d(self._store).T[: 3 * len(wide)]
        lines.reshape(len(wide), 3, -1)[:, :, : self.width] = wide[:, None]
        del lines
        self.picture.blit(self.scratch, special_flags=blend)

    def ripple(self, across: Field) -> None:
        """Moves each row by a fraction of the width. Quick while neighbouring rows move together."""
        shifts = np.rint(across * self.width).astype(int)
        tops = [0, *(np.flatnonzero(shifts[1:] != shifts[:-1]) + 1).tolist()]
        for top, bottom, shift in zip(tops, [*tops[1:], self.height], shifts[tops].tolist(), strict=True):
            if shift:
                self.picture.set_clip((0, top, self.width, bottom - top))
                self.picture.scroll(shift)
        self.picture.set_clip(None)

    def invert(self) -> None:
        """Fills the scratch picture with the picture upside down."""
        pygame.surfarray.pixels2d(self.scratch).T[:] = pygame.surfarray.pixels2d(self.picture).T[::-1]

    def slide_rows(self, across: Field, down: Field | float = 0.0) -> None:
        """Moves each row by a fraction of the width, and reads it from `down` heights away, wrapping."""
        self.scratch.blit(self.picture)
        store = pygame.surfarray.pixels2d(self._store).T
        sources = (np.arange(self.height) + np.rint(down * self.height).astype(int)) % self.height
        reach = min(self._store.width - self.width, self.width) // 2
        # Rows lie end to end in memory, so mirrored margins keep a slid row from reading its neighbour.
        lines = store[: self.height]
        lines[:, self.width : self.width + reach] = lines[:, self.width - reach : self.width][:, ::-1]
        margins, mirrored = lines[:, lines.shape[1] - reach :], lines[:, :reach][:, ::-1]
        margins[:-1], margins[-1] = mirrored[1:], mirrored[0]
        shifts = np.rint(across * self.width).astype(int).clip(-reach, reach)
        starts = (sources * store.shape[1] - shifts).clip(0)
        shape = store.size - self.width + 1, self.width
        windows = np.ndarray(shape, store.dtype, store.reshape(-1), strides=(store.itemsize,) * 2)
        target = pygame.surfarray.pixels2d(self.picture).T
        for top in range(0, self.height, 32):  # a few rows at a time stay in the cache
            target[top : top + 32] = windows[starts[top : top + 32]]

    def slide_columns(self, down: Field) -> None:
        """Cuts the picture into as many strips as there are numbers and drops each by that many heights."""
        self.scratch.blit(self.picture)
        edges = np.linspace(0, self.width, len(down) + 1).astype(int).tolist()
        for left, right, drop in zip(edges, edges[1:], (down * self.height).tolist(), strict=False):
            self.picture.blit(self.scratch, (left, round(drop)), (left, 0, right - left, self.height))

    def split(self, across: float) -> None:
        """Pulls red one way, which leaves a teal fringe on the other side."""
        if shift := round(across * self.width):
            self.scratch.blit(self.picture)
            self.scratch.blit(self.picture, (shift, 0))
            self.scratch.fill((0, 255, 255), special_flags=BLEND_RGB_SUB)
            self.picture.fill((255, 0, 0), special_flags=BLEND_RGB_SUB)
            self.picture.blit(self.scratch, special_flags=BLEND_RGB_ADD)

    def enlarge(self, focus: tuple[float, float], zoom: float) -> None:
        """Fills the scratch picture with the picture enlarged about `focus`."""
        corner = self.point(focus) * (1 - 1 / zoom)
        part = pygame.Rect(corner, (max(1, self.width / zoom), max(1, self.height / zoom)))
        source = self.picture.subsurface(part.clamp(self.picture.get_rect()))
        pygame.transform.scale(source, self.scratch.size, self.scratch)

    def expose(self, colour: Colour, level: float, offsets: Iterable[float] = (0,)) -> None:
        """Double-exposes the scratch picture, so many heights across. Its darks go first as `level` falls."""
        self.scratch.fill(mix(WHITE, _opposite(colour), level), special_flags=BLEND_RGB_SUB)
        for across in offsets:
            self.picture.blit(self.scratch, (round(across * self.height), 0), special_flags=BLEND_RGB_MAX)

    def overlay(self, level: float) -> None:
        """Adds the scratch picture in teal, which shows even over snow."""
        self.scratch.fill(mix(WHITE, (190, 42, 84), level), special_flags=BLEND_RGB_SUB)
        self.picture.blit(self.scratch, special_flags=BLEND_RGB_ADD)

    def overshadow(self, level: float) -> None:
        """Lays the darks of the scratch picture over the picture."""
        self.scratch.fill(mix(WHITE, (6, 18, 18), level), special_flags=BLEND_RGB_ADD)
        self.picture.blit(self.scratch, special_flags=pygame.BLEND_RGB_MIN)

    def smear(self, across: float, down: float, loss: Colour) -> None:
        """Drags lights into trails of the given length in heights, losing `loss` by the far end."""
        for step in range(3):
            part = 0.5 ** (step + 1)
            place = round(across * part * self.height), round(down * part * self.height)
            if place != (0, 0):
                self.scratch.blit(self.picture)
                self.scratch.fill(dim(loss, part), special_flags=BLEND_RGB_SUB)
                self.picture.blit(self.scratch, place, special_flags=BLEND_RGB_MAX)

    @contextmanager
    def pen(self, area: Rect | None = None) -> Iterator[Surface]:
        """A black sheet to draw light on, within `area`, which is then added to the picture."""
        area = self.scratch.get_rect().clip(area or self.scratch.get_rect())
        self.scratch.set_clip(area)
        self.scratch.fill(WHITE, area, BLEND_RGB_SUB)  # quicker than a plain fill
        yield self.scratch
        self.scratch.set_clip(None)
        self.picture.blit(self.scratch, area, area, BLEND_RGB_ADD)


def _bands(colour: Colour) -> Field:
    return np.array(colour, np.float32)[:, None, None]


def _opposite(colour: Colour) -> Colour:
    return 255 - colour[0], 255 - colour[1], 255 - colour[2]
