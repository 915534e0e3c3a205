"""The flash limiter: the last thing to touch every frame.

It follows a few thousand pixels of what has been shown. A frame is let through untouched unless it would
give a large area its fourth swing of luminance in a second, or its third of saturated red (WCAG 2.2, 2.3.1;
a flash is two swings). Then that area keeps the last picture until the swing is safe. The area allowed is a
little smaller than the standard's, to cover the pixels that are not followed.

It follows the averages of blocks of those pixels in the same way. Hairlines can be too sparse to cover a
large area, or take turns so that no pixel swings often, and still blur into one flashing sheet.
"""

import numpy as np
import pygame
from pygame import Surface
from pygame.surfarray import pixels2d, pixels3d

from game.ui.effects.limiter.areas import FIELD, fills_a_field, is_large, is_most_of_a_field
from game.ui.effects.limiter.levels import Levels, Mask, Places
from game.ui.effects.limiter.probe import COLUMNS, ROWS, Probe, cells_of
from game.ui.effects.limiter.swings import WINDOW
from game.ui.effects.limiter.watch import Watch

PACE = 0.5  # seconds between swings while something is trying to strobe


class FlashLimiter:
    """One for each window. Frames must be drawn afresh before each `apply`.

    They are 32-bit, in any order of channels. Alpha is ignored, as a window ignores it.
    """

    def __init__(self) -> None:
        self._probe = Probe()
        self._watches: list[Watch] = []  # of pixels, and of blocks
        self._kept = Surface((0, 0), 0, 32)
        self._wary_until = self._cut_at = -np.inf
        self._could_refuse = False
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
        if not self._watches:
            self._watches = [Watch(levels[0], now, is_large), Watch(levels[1], now, is_most_of_a_field)]
        danger = self._danger(frame, levels, now) if self._could_refuse else None
        if _is_strobe(danger) or now < self._wary_until:
            paced = self._danger(frame, levels, now, PACE)
            danger = danger if paced is None else paced
            if _is_strobe(danger):
                self._wary_until = now + WINDOW
        if blank and not self._was_blank and now > self._cut_at + 2 * WINDOW:
            self._cut_at, danger = now, None
        self._was_blank, self._settling = blank, danger is not None
        if danger is not None:
            levels = self._hold(frame, danger)
            if self._danger(frame, levels, now) is not None:
                levels = self._hold(frame, np.ones_like(danger))
        for watch, shown in zip(self._watches, levels, strict=True):
            watch.record(shown, now)
        # Copying is the dear part, and is needed only when the next frame could be refused.
        self._could_refuse = now < self._wary_until or any(watch.could_refuse(now) for watch in self._watches)
        if self._could_refuse:
            if not _alike(self._kept, frame):
                self._kept = Surface(frame.size, 0, frame)
            pixels2d(self._kept)[:] = pixels2d(frame)  # a blit would blend by alpha

    def _danger(
        self, frame: Surface, levels: tuple[Levels, Levels], now: float, pace: float = 0
    ) -> Mask | None:
        def is_large_and_coarse(area: Mask) -> bool:
            """The standard exempts fine detail that goes both ways at once, as scrolling text does."""
            return fills_a_field(area) and fills_a_field(
                self._probe.without_fine_detail(area, self._kept_like(frame), frame)
            )

        cells = self._watches[0].danger(levels[0], now, pace, is_large_and_coarse)
        blocks = self._watches[1].danger(levels[1], now, pace)
        if blocks is None:
            return cells
        return cells_of(blocks) if cells is None else cells | cells_of(blocks)

    def _kept_like(self, frame: Surface) -> Surface:
        """The kept picture, at this frame's size and in its order of channels."""
        if not _alike(self._kept, frame):
            scaled, self._kept = pygame.transform.scale(self._kept, frame.size), Surface(frame.size, 0, frame)
            self._kept.fill("black")
            pixels3d(self._kept)[:] = pixels3d(scaled)
        return self._kept

    def _hold(self, frame: Surface, area: Mask) -> tuple[Levels, Levels]:
        """Puts the last picture back over the box round `area`, and reads the result."""
        rows, columns = np.nonzero(area)
        box = _span(columns, frame.width / COLUMNS), _span(rows, frame.height / ROWS)
        pixels2d(frame)[box] = pixels2d(self._kept_like(frame))[box]
        return self._probe.read(frame)


def _is_strobe(danger: Mask | None) -> bool:
    """A camera move may graze the limit. Pacing it as if it were a strobe would only prolong the wait."""
    return danger is not None and fills_a_field(danger, FIELD // 2)


def _alike(first: Surface, second: Surface) -> bool:
    return first.size == second.size and first.get_masks() == second.get_masks()


def _span(cells: Places, pitch: float) -> slice:
    """The pixels from the first of these cells to the last, and two cells more on each side."""
    return slice(max(0, int((cells.min() - 2) * pitch)), int((cells.max() + 3) * pitch))
