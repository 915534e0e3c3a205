"""Which part of a map a window shows, and the scaling of that part onto the window."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from pygame import FRect, Rect, Surface
from pygame.typing import RectLike

from game.ui.board.canvas import Canvas
from game.ui.board.pixels import Array, is_native, opaque, packed

Point = tuple[float, float]
WHOLE_ZOOM_REACH = 0.12
MOVE_SECONDS = 0.9
# The picture is painted at the map's resolution, so the camera pulls back only until it is this wide.
WIDEST_VIEW = 4096
# From here up, pixels one screen pixel wider than their neighbours no longer show.
_EVEN_ZOOM = 2
# At these, a few strided copies widen a picture faster than looking up each column.
_STRIDED_ZOOMS = (1, 2, 3, 4)
_BAND = 48  # rows that stay in the processor's cache


class Camera:
    """`viewport` is where the world is drawn; `focus`, inside it, is the part that no panel covers."""

    def __init__(self, viewport: RectLike, focus: RectLike | None = None) -> None:
        self.viewport = Rect(viewport)
        self.focus = Rect(focus or viewport)
        self.zoom = 1.0
        self.centre: Point = (self.focus.w / 2, self.focus.h / 2)
        self._framed: FRect | None = None
        self._within: FRect | None = None
        self._start = self.centre, self.zoom
        self._progress = 1.0
        self._seconds = MOVE_SECONDS
        self.canvas: Canvas | None = None  # for whichever stage it looks at
        self._buffers: dict[str, Array] = {}

    def resize(self, viewport: RectLike, focus: RectLike | None = None) -> None:
        """Take a new window size or layout, keeping the same part of the world in focus."""
        self.viewport, self.focus = Rect(viewport), Rect(focus or viewport)
        self.update(0)

    def frame(
        self,
        world_rect: RectLike,
        instant: bool = False,
        within: RectLike | None = None,
        seconds: float = MOVE_SECONDS,
    ) -> None:
        """Ease to show `world_rect` in the focus, sliding if that keeps the view `within` a larger rect."""
        framed = FRect(world_rect)
        if instant or self._framed is None:
            self._progress = 1
        elif framed != self._framed:
            self._start, self._progress, self._seconds = (self.centre, self.zoom), 0, max(seconds, 1e-3)
        self._framed, self._within = framed, FRect(within) if within else None
        self.update(0)

    def update(self, dt: float) -> None:
        if self._framed is None:
            return
        self._progress = min(1, self._progress + dt / self._seconds)
        (x, y), zoom = self._goal(self._framed)
        (from_x, from_y), from_zoom = self._start
        left = (1 - self._progress) ** 3 * (1 + 3 * self._progress)
        # Easing the view's width, not the zoom, carries every point across the screen in a straight line.
        self.zoom = 1 / (1 / zoom + (1 / from_zoom - 1 / zoom) * left) if left and from_zoom != zoom else zoom
        self.centre = x + (from_x - x) * left, y + (from_y - y) * left

    @property
    def moving(self) -> bool:
        return self._progress < 1

    def _goal(self, framed: FRect) -> tuple[Point, float]:
        zoom = min(self.focus.w / max(framed.w, 1), self.focus.h / max(framed.h, 1))
        if abs(round(zoom) - zoom) <= zoom * WHOLE_ZOOM_REACH:
            zoom = round(zoom)
        zoom = max(zoom, max(*self.viewport.size, 1) / WIDEST_VIEW)
        centre = list(framed.center)
        for axis in (0, 1) if self._within else ():
            assert self._within
            before = (self.focus.center[axis] - self.viewport[axis]) / zoom
            after = self.viewport.size[axis] / zoom - before
            low, high = self._within[axis] + before, self._within.bottomright[axis] - after
            slack = max(0, self.focus.size[axis] / zoom - framed.size[axis]) / 2
            wanted = sorted((low, centre[axis], high))[1]
            centre[axis] += min(slack, max(-slack, wanted - centre[axis]))
        return (centre[0], centre[1]), zoom

    @property
    def _origin(self) -> tuple[int, int]:
        """The screen pixel of the map's top left. Pans move by whole screen pixels, so nothing shimmers."""
        x, y = self.centre
        return round(self.focus.centerx - x * self.zoom), round(self.focus.centery - y * self.zoom)

    def to_screen(self, point: Point) -> Point:
        x, y = self._origin
        return x + point[0] * self.zoom, y + point[1] * self.zoom

    def to_world(self, point: Point) -> Point:
        x, y = self._origin
        return (point[0] - x) / self.zoom, (point[1] - y) / self.zoom

    @property
    def view(self) -> Rect:
        """The map pixels that a picture for `present` holds: a little more than the viewport shows."""
        x, y = self.to_world(self.viewport.topleft)
        # Sizes go up in steps so that a zoom does not need new buffers on every frame.
        width, height = (math.ceil((side / self.zoom + 2) / 16) * 16 for side in self.viewport.size)
        return Rect(math.floor(x), math.floor(y), width, height)

    def present(self, picture: Surface, surface: Surface) -> None:
        """Scale a picture of `view` into the viewport."""
        area = self.viewport.clip(surface.get_rect())
        if not area:
            return
        if not is_native(picture):
            picture, foreign = opaque(picture.size), picture
            picture.blit(foreign)
        target = surface.subsurface(area) if is_native(surface) else opaque(area.size)
        view, (x, y) = self.view, self.to_world(area.topleft)
        columns, column_seams = _taps(x - view.x, area.w, picture.width, self.zoom)
        down = y - view.y, area.h, picture.height, self.zoom
        rows, row_seams = _taps(*down)
        source = packed(picture)[: rows[-1] + 2]
        height = len(source)
        if len(column_seams):
            source = self._with_halfway_columns(source)
            columns = columns.copy()
            columns[column_seams] += picture.width
        # Row copies are cheap, so widen first. The rows that straddle two map rows go after the others.
        wide = self._buffer("wide", height + len(row_seams), area.w)
        if self.zoom in _STRIDED_ZOOMS and picture.size == view.size:
            for phase in range(min(int(self.zoom), area.w)):
                every = wide[:, phase :: int(self.zoom)]
                every[:] = source[:, columns[phase] : columns[phase] + every.shape[1]]
        else:
            source.take(columns, 1, wide[:height], "clip")
        if len(row_seams):
            above, below = wide[height:], self._buffer("half", len(row_seams), area.w)
            wide[:height].take(rows[row_seams], 0, above, "clip")
            wide[:height].take(rows[row_seams] + 1, 0, below, "clip")
            np.add(_halve(above, above), _halve(below, below), out=above)
            rows = rows.copy()
            rows[row_seams] = np.arange(height, len(wide))
        # `take` into part of a window would copy the whole of that part out and back.
        pixels = packed(target)
        if self.zoom >= _EVEN_ZOOM:
            for places, sources in _repeats(*down):
                pixels[places] = wide[sources]
        else:
            for top in range(0, len(rows), _BAND):
                pixels[top : top + _BAND] = wide[rows[top : top + _BAND]]
        del pixels
        if not is_native(surface):
            surface.blit(target, area)

    def _with_halfway_columns(self, source: Array) -> Array:
        """The picture, and beside it the blend of each column with the next."""
        height, width = source.shape
        half, both = (
            _halve(source, self._buffer("half", height, width)),
            self._buffer("both", height, 2 * width),
        )
        both[:, :width] = source
        np.add(half[:, :-1], half[:, 1:], out=both[:, width:-1])
        return both

    def _buffer(self, name: str, height: int, width: int) -> Array:
        """Fresh memory of this size costs more than the work done in it."""
        if name not in self._buffers or self._buffers[name].size < height * width:
            self._buffers[name] = np.empty(height * width * 5 // 4, np.uint32)
        return self._buffers[name][: height * width].reshape(height, width)


@lru_cache(8)
def _taps(start: float, count: int, limit: int, zoom: float) -> tuple[Array, Array]:
    """The picture pixel under each screen pixel, and the screen pixels that fall across two."""
    centres = start + (np.arange(count) + 0.5) / zoom
    reach = 0 if zoom >= _EVEN_ZOOM else 0.25 / max(zoom, 0.5)
    first, last = ((centres + side).astype(np.intp).clip(0, limit - 1) for side in (-reach, reach))
    return first, np.flatnonzero(first != last)


@lru_cache(4)
def _repeats(start: float, count: int, limit: int, zoom: float) -> list[tuple[Array, Any]]:
    """Screen rows and the picture rows that fill them. All but the ends are used at least `zoom` times."""
    rows, _ = _taps(start, count, limit, zoom)
    starts, copies = np.flatnonzero(np.diff(rows)) + 1, int(zoom)
    left, repeats = np.ones(count, bool), []
    if len(starts) > 1 and np.diff(starts).min() >= copies and rows[-1] - rows[0] == len(starts):
        places = starts[:-1, None] + np.arange(copies)
        repeats.append((places, np.s_[rows[0] + 1 : rows[-1], None]))
        left[places] = False
    return [*repeats, (np.flatnonzero(left), rows[left])]


def _halve(pixels: Array, out: Array) -> Array:
    np.right_shift(pixels, 1, out=out)
    out &= 0x7F7F7F
    return out
