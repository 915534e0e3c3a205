"""The flash limiter: the last thing to touch every frame.

It follows a few thousand pixels of what has been shown. A frame is let through untouched unless it would
give a large area its fourth swing of luminance in a second, or its third of saturated red (WCAG 2.3.1;
a flash is two swings). Then that area keeps the last picture until the swing is safe.
Every threshold is a little stricter than the standard's, to cover the pixels that are not followed.
"""

from collections import deque
from functools import cached_property
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.ui.effects.canvas import scatter

Levels = NDArray[np.int16]
Mask = NDArray[np.bool_]
Shown = deque[tuple[float, Levels]]

COLUMNS, ROWS = 96, 54
UNIT = 4000  # levels in the range from black to white
SWING = int(0.085 * UNIT)
FULL_SWING = int(0.1 * UNIT) + 2  # certainly one by the standard, whatever the rounding
RED_GAIN = 1.6  # puts the standard's red threshold, 20 in 320, on the same scale as luminance
WINDOW = 1.1  # seconds
PACE = 0.5  # seconds between swings while something is trying to strobe
TOGETHER = 0.25  # seconds within which swings the same way count as one
FIELD_SHARE = 0.2  # of ten degrees of vision, a third of the screen each way; the standard allows 0.25
SCREEN_SHARE = 0.0235  # the same area, in solid patches anywhere on the screen
SMALLEST = int(FIELD_SHARE * COLUMNS * ROWS / 9)


def _thirds(cells: int) -> NDArray[np.float32]:
    """A matrix whose rows each add up a third of a line of cells, starting at every other cell."""
    offsets = np.arange(cells) - np.arange(0, cells * 2 // 3 + 1, 2)[:, None]
    return ((offsets >= 0) & (offsets < cells // 3)).astype(np.float32)


_FIELD_ROWS, _FIELD_COLUMNS = _thirds(ROWS), _thirds(COLUMNS).T


class _Probe:
    """Reads luminance and redness at one pixel of each grid cell, and at a close neighbour of it."""

    def __init__(self) -> None:
        shades = np.arange(256) / 255
        linear = np.where(shades <= 0.04045, shades / 12.92, ((shades + 0.055) / 1.055) ** 2.4)
        self._linear = (linear * UNIT).astype(np.float32)
        # Uneven places, so that no regular pattern can hide between them.
        jitter = scatter(2 * ROWS * COLUMNS, 0).reshape(2, ROWS, COLUMNS)
        self._across = (np.arange(COLUMNS) + jitter[0]) / COLUMNS
        self._down = (np.arange(ROWS)[:, None] + jitter[1]) / ROWS
        self._layout = (0, 0, 0)
        self._places = np.zeros(0, np.intp)

    def read(self, frame: Surface) -> Levels:
        """Indexed by [luminance or redness, pixel or neighbour, row, column]."""
        width, height, stride = layout = frame.width, frame.height, frame.get_pitch() // 4
        if layout != self._layout:
            xs, ys = (self._across * width).astype(np.intp), (self._down * height).astype(np.intp)
            step = min(width // 600, height // 340)  # about the width of a letter's stroke
            beside = np.minimum(ys + step, height - 1) * stride + np.minimum(xs + step, width - 1)
            self._layout, self._places = layout, np.stack((ys * stride + xs, beside))
        pixels = np.asarray(frame.get_buffer()).view(np.uint32).take(self._places)
        channels = pixels.view(np.uint8).reshape(2, ROWS, COLUMNS, 4)
        red, green, blue = (self._linear.take(channels[..., shift // 8]) for shift in frame.get_shifts()[:3])
        levels = np.empty((2, *pixels.shape), np.int16)
        levels[0] = 0.2126 * red + 0.7152 * green + 0.0722 * blue
        others = green + blue
        levels[1] = (red - others) * (red > 3.5 * others) * RED_GAIN
        return levels


class _Turns:
    """For each followed pixel: which way it last swung by at least `size`, and its extremes since."""

    def __init__(self, levels: Levels, size: int) -> None:
        self._size = size
        self._low, self._high = levels.copy(), levels.copy()
        self._rising = np.zeros(levels.shape, bool)
        self._falling = np.zeros(levels.shape, bool)

    def _ways(self, levels: Levels) -> tuple[Mask, Mask]:
        size = self._size
        return (levels - self._low >= size) > self._rising, (self._high - levels >= size) > self._falling

    def turning(self, levels: Levels) -> Mask:
        up, down = self._ways(levels)
        return up | down

    def going_further(self, levels: Levels) -> Mask:
        return (self._rising & (levels > self._high)) | (self._falling & (levels < self._low))

    def record(self, levels: Levels) -> NDArray[np.intp]:
        """Returns the pixels that turned."""
        up, down = self._ways(levels)
        places = np.flatnonzero(up | down)
        self._rising, self._falling = (self._rising | up) > down, (self._falling | down) > up
        np.maximum(self._high, levels, out=self._high)
        np.minimum(self._low, levels, out=self._low)
        self._high.reshape(-1)[places] = self._low.reshape(-1)[places] = levels.take(places)
        return places


class _Swings:
    """When each followed pixel's last four swings ended, and when its last two full swings were noticed.

    Faint swings count against a pixel's allowance. Only full ones may excuse it from an area that changes
    together, or a faint swing back would hide the flash before it.
    """

    def __init__(self, levels: Levels) -> None:
        self.faint, self._full = _Turns(levels, SWING), _Turns(levels, FULL_SWING)
        self.times = np.full((4, *levels.shape), -np.inf)  # latest first
        self._noticed = np.full((2, *levels.shape), -np.inf)

    def spent(self, now: float, used: int = 0) -> Mask:
        """Pixels that have had their allowance of swings, and `used` more, in the last second."""
        spent = np.empty(self.times.shape[1:], bool)
        for kind, allowance in enumerate((3, 2)):
            np.greater(self.times[allowance + used - 1, kind], now - WINDOW, out=spent[kind])
        return spent

    def began(self, levels: Levels) -> NDArray[np.float64]:
        """The time since which each pixel will have made just one full swing, if these levels are shown."""
        began: NDArray[np.float64] = np.where(self._full.turning(levels), *self._noticed)
        return began

    def record(self, levels: Levels, now: float) -> None:
        further = np.flatnonzero(self.faint.going_further(levels))
        for turns, times in ((self.faint, self.times), (self._full, self._noticed)):
            places, rows = turns.record(levels), times.reshape(len(times), -1)
            rows[1:, places] = rows[:-1].take(places, 1)
            rows[0, places] = now
        self.times.reshape(-1)[further] = now


def _fills_a_field(area: Mask) -> bool:
    if np.count_nonzero(area) < SMALLEST:
        return False
    return bool((_FIELD_ROWS @ area.astype(np.float32) @ _FIELD_COLUMNS).max() > SMALLEST)


def _is_solid_and_large(area: Mask) -> bool:
    """Whether patches of three cells square or more add up to a dangerous share of the screen."""
    if np.count_nonzero(area) < SMALLEST:
        return False
    tall = area[2:] & area[1:-1] & area[:-2]
    cores = tall[:, 2:] & tall[:, 1:-1] & tall[:, :-2]
    if not cores.any():
        return False
    solid = np.zeros_like(area)
    for row, column in product(range(3), repeat=2):
        solid[row : row + ROWS - 2, column : column + COLUMNS - 2] |= cores
    return bool(np.count_nonzero(solid) > SCREEN_SHARE * area.size)


def _is_large(area: Mask) -> bool:
    return _fills_a_field(area) or _is_solid_and_large(area)


def _could_be_large(pixels: Mask) -> bool:
    """No part of these pixels, of luminance or of redness, is large unless all of them together are."""
    return _is_large(pixels[0] | pixels[1])


class _Trial:
    """What showing these levels next would do. Each part is worked out once, and only if it is needed."""

    def __init__(self, swings: _Swings, levels: Levels, now: float, shown: Shown) -> None:
        self._swings, self._levels, self._now, self._shown = swings, levels, now, shown
        self._own = levels[:, 0]
        self._spent = swings.spent(now)
        self._both_moved: dict[int, tuple[Mask, Mask]] = {}

    @cached_property
    def _still(self) -> bool:
        """A picture that stands still adds no flash, whatever came before."""
        return np.array_equal(self._levels, self._shown[-1][1])

    @cached_property
    def _turning(self) -> Mask:
        return self._swings.faint.turning(self._own)

    @cached_property
    def _overdrawn(self) -> Mask:
        swings = self._swings
        # A pixel that has not stirred since the oldest frame kept differs too little from any of them.
        stirred = swings.faint.going_further(self._own) | (swings.times[0] >= self._shown[0][0])
        overdrawn: Mask = swings.spent(self._now, used=1) & (self._turning | stirred)
        return overdrawn

    @cached_property
    def _began(self) -> NDArray[np.float64]:
        return self._swings.began(self._own)

    def _since(self, index: int) -> tuple[Mask, Mask]:
        """The pixels that have made one swing since an earlier frame, and those that are lighter."""
        if index not in self._both_moved:
            time, earlier = self._shown[index]
            change = self._levels - earlier
            moved = np.abs(change) >= SWING
            # Both the pixel and its neighbour: moving text and snow are too fine to count.
            self._both_moved[index] = moved[:, 0] & moved[:, 1] & (self._began <= time), change[:, 0] > 0
        return self._both_moved[index]

    def danger(self, pace: float = 0) -> Mask | None:
        """The area that would flash too often, when it is large."""
        spent = self._spent | (self._swings.times[0] > self._now - pace) if pace else self._spent
        if np.count_nonzero(spent) < SMALLEST:
            return None
        hot = (spent & self._turning) | self._overdrawn
        if not _could_be_large(hot) or self._still:
            return None
        for index in self._suspects(hot):
            moved, lighter = self._since(index)
            swung = hot & moved
            area: Mask = swung[0] | swung[1]
            if np.count_nonzero(area) < SMALLEST:
                continue
            # Opposite swings add up only from one frame to the next, as in an inverting pattern.
            # Over longer spans they are the two edges of something moving.
            if index == len(self._shown) - 1 and _fills_a_field(area):
                return area
            rose = swung & lighter
            if any(_is_large(part) for part in (*rose, *(swung ^ rose))):
                return area
        return None

    def _suspects(self, hot: Mask) -> list[int]:
        """The last frame, and the recent ones since which most of a sample of hot pixels rose, and fell."""
        places = np.flatnonzero(hot)
        places = places[:: len(places) // 150 + 1]
        once = self._began.take(places) <= np.array([time for time, _ in self._shown])[:, None]
        places = places + places // (ROWS * COLUMNS) * (ROWS * COLUMNS)  # step over the neighbours
        changes = (self._levels.take(places) - np.array([old.take(places) for _, old in self._shown])) * once
        rises, falls = (changes >= SWING).sum(1), (changes <= -SWING).sum(1)
        return sorted({len(self._shown) - 1, int(rises.argmax()), int(falls.argmax())}, reverse=True)


class FlashLimiter:
    """One for each window. Frames are 32-bit and must be drawn afresh before each `apply`."""

    def __init__(self) -> None:
        self._probe = _Probe()
        self._swings: _Swings | None = None
        self._shown: Shown = deque()
        self._kept = Surface((0, 0))
        self._wary_until = self._cut_at = -np.inf
        self._was_blank = False
        self._settling = False

    @property
    def settling(self) -> bool:
        """True while some of the picture is held back: keep drawing until it is not."""
        return self._settling

    def apply(self, frame: Surface, now: float, blank: bool = False) -> None:
        """`blank` marks a frame that hides the game on request. The cut to it is never held back,
        unless cuts come so often that they would be flashes themselves."""
        if 0 in frame.size:
            return
        levels = self._probe.read(frame)
        if self._swings is None:
            self._swings = _Swings(levels[:, 0])
        swings = self._swings
        while len(self._shown) > 1 and self._shown[1][0] <= now - TOGETHER:
            self._shown.popleft()

        trial = _Trial(swings, levels, now, self._shown)
        danger = trial.danger()
        if danger is not None:
            self._wary_until = now + WINDOW
        if now < self._wary_until:
            paced = trial.danger(PACE)
            danger = danger if paced is None else paced
        if blank and not self._was_blank and now > self._cut_at + 2 * WINDOW:
            self._cut_at, danger = now, None
        self._was_blank, self._settling = blank, danger is not None
        if danger is not None:
            levels = self._hold(frame, danger)
            if _Trial(swings, levels, now, self._shown).danger() is not None:
                levels = self._hold(frame, np.ones_like(danger))
        swings.record(levels[:, 0], now)
        self._shown.append((now, levels))
        # Copying is the dear part, and is needed only when the next frame could be refused.
        if now < self._wary_until or _could_be_large(swings.spent(now)):
            if self._kept.size != frame.size:
                self._kept = Surface(frame.size, 0, frame)
            self._kept.blit(frame)

    def _hold(self, frame: Surface, area: Mask) -> Levels:
        """Puts the last picture back over the box round `area`, and reads the result."""
        if self._kept.size != frame.size:
            self._kept = pygame.transform.scale(self._kept, frame.size)
        rows, columns = np.nonzero(area)
        cell = pygame.Vector2(frame.width / COLUMNS, frame.height / ROWS).elementwise()
        corner = cell * pygame.Vector2(int(columns.min()) - 2, int(rows.min()) - 2)
        far = cell * pygame.Vector2(int(columns.max()) + 3, int(rows.max()) + 3)
        box = pygame.Rect(corner, far - corner).clip(frame.get_rect())
        frame.blit(self._kept, box, box)
        return self._probe.read(frame)
