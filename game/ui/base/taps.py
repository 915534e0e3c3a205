"""Telling one tap from two."""

import math
from typing import NamedTuple

import pygame

SAME_TAP_SECONDS, SAME_TAP_POINTS = 0.5, 32
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_POINTS = 0.4, 6


class Press(NamedTuple):
    touch: bool
    at: tuple[float, float]
    when: float


class Taps:
    """Some touchscreens send each tap twice: as a touch, and then as a click of the mouse."""

    def __init__(self) -> None:
        self.double = False  # the last press was the second of a double click
        self._last = Press(False, (math.inf, math.inf), -math.inf)  # too far away to count
        self._down = False
        self._copy_down: bool | None = None  # the `touch` of a copied press, whose release is still to come

    def is_copy(self, event: pygame.Event, now: float) -> bool:
        """Give it every press and release of the left button."""
        this, last = Press(getattr(event, "touch", False), event.pos, now), self._last
        if event.type == pygame.MOUSEBUTTONUP:
            if this.touch == self._copy_down:
                self._copy_down = None
                return True
            self._last, self._down = this, False
            return False
        apart, since = math.dist(last.at, this.at), now - last.when
        soon = self._down or since <= SAME_TAP_SECONDS
        if last.touch != this.touch and soon and apart <= SAME_TAP_POINTS:
            self._copy_down = this.touch
            return True
        self.double = since <= DOUBLE_CLICK_SECONDS and apart <= DOUBLE_CLICK_POINTS
        self._last, self._down, self._copy_down = this, True, None
        return False
