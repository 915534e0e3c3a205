"""Whether showing a frame would make a large area flash too often."""

from collections import deque
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from game.ui.effects.limiter.levels import SWING, Levels, Mask, Places
from game.ui.effects.limiter.swings import Swings

TOGETHER = 0.25  # seconds within which swings the same way count as one


class Watch:
    """What has lately been shown on a grid of places, which are pixels or the averages of blocks."""

    def __init__(self, levels: Levels, now: float, is_large: Callable[[Mask, Mask], bool]) -> None:
        self._swings, self._is_large = Swings(levels), is_large
        self._shown = deque([(now, levels)])

    def record(self, levels: Levels, now: float) -> None:
        self._swings.record(levels, now)
        self._shown.append((now, levels))
        self._forget(now)

    def could_refuse(self, now: float) -> bool:
        """Whether a large area has had its allowance of swings."""
        return self._could_be_large(self._swings.spent(now))

    def danger(
        self,
        levels: Levels,
        now: float,
        pace: float,
        is_large_both_ways: Callable[[Mask], bool] | None = None,
    ) -> Mask | None:
        """A large area that these levels would swing too often, or twice within `pace` seconds."""
        self._forget(now)
        swings, last = self._swings, len(self._shown) - 1
        # A picture that stands still adds no flash, whatever came before.
        if np.array_equal(levels, self._shown[last][1]):
            return None
        spent = swings.spent(now) | swings.swung_after(now - pace) if pace else swings.spent(now)
        turning = swings.turning(levels)
        # A place that has not stirred since the oldest frame kept differs too little from any of them.
        stirred = turning | swings.going_further(levels) | swings.swung_after(self._shown[0][0])
        hot = (spent & turning) | (swings.spent(now, extra=1) & stirred)
        if not self._could_be_large(hot):
            return None
        places = np.flatnonzero(hot)
        began = swings.began(places, turning)
        for index in self._suspects(levels, places, began):
            time, earlier = self._shown[index]
            change = levels - earlier
            swung = np.zeros_like(hot)
            swung.put(places, (np.abs(change.take(places)) >= SWING) & (began <= time))
            area: Mask = swung[0] | swung[1]
            rose = swung & (change > 0)
            fell = swung ^ rose
            if any(map(self._is_large, (*rose, *fell), (*fell, *rose))):
                return area
            # Opposite swings add up only from one frame to the next, as in an inverting pattern.
            # Over longer spans they are the two edges of something moving.
            if index == last and is_large_both_ways and any(map(is_large_both_ways, swung)):
                return area
        return None

    def _forget(self, now: float) -> None:
        while len(self._shown) > 1 and self._shown[1][0] <= now - TOGETHER:
            self._shown.popleft()

    def _could_be_large(self, places: Mask) -> bool:
        """No part of these places, of luminance or of redness, is large unless all of them together are."""
        return self._is_large(places[0] | places[1], np.zeros_like(places[0]))

    def _suspects(self, levels: Levels, places: Places, began: NDArray[np.float64]) -> list[int]:
        """The last frame, and the recent ones since which most of a sample of these places rose, and fell."""
        sample = slice(None, None, len(places) // 150 + 1)
        places = places[sample]
        once = began[sample] <= np.array([time for time, _ in self._shown])[:, None]
        changes = levels.take(places) - np.array([old.take(places) for _, old in self._shown])
        rises, falls = (once & (changes >= SWING)).sum(1), (once & (changes <= -SWING)).sum(1)
        return sorted({len(self._shown) - 1, int(rises.argmax()), int(falls.argmax())}, reverse=True)
