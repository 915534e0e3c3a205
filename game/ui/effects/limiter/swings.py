"""The recent swings of each followed pixel or block."""

import numpy as np
from numpy.typing import NDArray

from game.ui.effects.limiter.levels import SWING, Levels, Mask, Places

WINDOW = 1.05  # a second, and room for frames that reach the screen late
ALLOWANCES = 3, 2  # swings in that time, of luminance and of redness


class Swings:
    """Which way each pixel last swung, its extremes since, and when its last few swings came."""

    def __init__(self, levels: Levels) -> None:
        self._low, self._high = levels.copy(), levels.copy()
        self._rising = np.zeros(levels.shape, bool)
        self._falling = np.zeros(levels.shape, bool)
        # The latest comes first. A swing is noticed when it has gone far enough, and ends when it stops.
        self._noticed = np.full((2, *levels.shape), -np.inf)
        self._ended = np.full((max(ALLOWANCES) + 1, *levels.shape), -np.inf)

    def _ways(self, levels: Levels) -> tuple[Mask, Mask]:
        return (levels - self._low >= SWING) & ~self._rising, (self._high - levels >= SWING) & ~self._falling

    def turning(self, levels: Levels) -> Mask:
        up, down = self._ways(levels)
        return up | down

    def going_further(self, levels: Levels) -> Mask:
        return (self._rising & (levels > self._high)) | (self._falling & (levels < self._low))

    def swung_after(self, time: float) -> Mask:
        swung: Mask = self._ended[0] > time
        return swung

    def spent(self, now: float, extra: int = 0) -> Mask:
        """Pixels that have had their allowance of swings, plus `extra`, in the last second."""
        spent = np.empty(self._low.shape, bool)
        for kind, allowance in enumerate(ALLOWANCES):
            np.greater(self._ended[allowance + extra - 1, kind], now - WINDOW, out=spent[kind])
        return spent

    def began(self, places: Places, turning: Mask) -> NDArray[np.float64]:
        """The time since which each of these pixels has made just one swing, counting one now turning."""
        began: NDArray[np.float64] = np.where(
            turning.take(places), *self._noticed.reshape(2, -1).take(places, 1)
        )
        return began

    def record(self, levels: Levels, now: float) -> None:
        further = np.flatnonzero(self.going_further(levels))
        up, down = self._ways(levels)
        np.maximum(self._high, levels, out=self._high)
        np.minimum(self._low, levels, out=self._low)
        turned = np.flatnonzero(up | down)
        if len(turned):
            self._rising, self._falling = (self._rising | up) & ~down, (self._falling | down) & ~up
            self._high.reshape(-1)[turned] = self._low.reshape(-1)[turned] = levels.take(turned)
            for times in self._noticed, self._ended:
                rows = times.reshape(len(times), -1)
                rows[1:, turned] = rows[:-1].take(turned, 1)
                rows[0, turned] = now
        self._ended.reshape(-1)[further] = now
