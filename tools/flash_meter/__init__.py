"""Measures flashes in a recording, by WCAG 2.2 (2.3.1). It shares no code with the limiter that it checks.

Every pixel is followed. A flash is two opposite transitions, of a kind in `transitions`. The rate reported is
the highest shared by a large area that changes together: either way between two successive frames, or one
way in one transition within a quarter second. What is large is in `areas`.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Surface

from game.ui.effects.limiter import FlashLimiter
from tools.flash_meter import areas
from tools.flash_meter.transitions import (
    LUMINANCE,
    RED_EXCESS,
    RED_HUE,
    Mask,
    Plane,
    Rule,
    colours_of,
    red_excess_plane,
)

Recording = Iterable[tuple[float, Surface]]

LIMIT = 2.0


@dataclass(frozen=True)
class Reading:
    """The most flashes in any one second."""

    general: float
    red: float

    @property
    def safe(self) -> bool:
        return self.general < LIMIT and self.red < LIMIT


class _Counter:
    """Counts the transitions of one kind at every pixel."""

    def __init__(self, rule: Rule, first: Plane, is_large: Callable[[Mask, Mask, bool], bool]) -> None:
        self.rule, self.is_large = rule, is_large
        self.peak, self.trough = first.copy(), first.copy()
        self.rising, self.falling = np.zeros(first.shape, bool), np.zeros(first.shape, bool)
        self.transitions: deque[tuple[float, Mask]] = deque()
        self.counts = np.zeros(first.shape, np.uint8)
        self.planes: list[tuple[float, Plane]] = []
        self.worst = 0

    def add(self, now: float, plane: Plane) -> None:
        if self.planes and np.array_equal(plane, self.planes[-1][1]):
            self._remember(now, plane)
            return
        rose = self.rule.rises(self.trough, plane, ~self.rising)
        fell = self.rule.rises(plane, self.peak, ~(self.falling | rose))
        changed = rose | fell
        np.maximum(self.peak, plane, out=self.peak)
        np.minimum(self.trough, plane, out=self.trough)
        if changed.any():
            self.rising, self.falling = (self.rising | rose) & ~fell, (self.falling | fell) & ~rose
            np.copyto(self.peak, plane, where=changed)
            np.copyto(self.trough, plane, where=changed)
            self.transitions.append((now, changed))
            self.counts += changed
        while self.transitions and self.transitions[0][0] <= now - 1 + 1e-9:
            self.counts -= self.transitions.popleft()[1]
        while self._has_large_area_changing_together(self.counts > self.worst, plane):
            self.worst += 1
        self._remember(now, plane)

    def _remember(self, now: float, plane: Plane) -> None:
        self.planes = [(time, old) for time, old in self.planes if time > now - 0.23] + [(now, plane)]

    def _has_large_area_changing_together(self, among: Mask, plane: Plane) -> bool:
        if not areas.could_be_large(among):
            return False
        since, transitions = np.zeros_like(self.counts), list(self.transitions)
        for time, earlier in reversed(self.planes):
            while transitions and transitions[-1][0] > time:
                since += transitions.pop()[1]
            successive = earlier is self.planes[-1][1]
            once = among if successive else among & (since == 1)
            if areas.could_be_large(once):
                rose, fell = self.rule.rises(earlier, plane, once), self.rule.rises(plane, earlier, once)
                if self.is_large(rose, fell, successive):
                    return True
        return False


def measure(recording: Recording) -> Reading:
    """Takes (seconds, frame) pairs in order. Each frame is read at once, so one surface may be reused."""
    counters: list[_Counter] = []
    size = None
    for now, frame in recording:
        size = size or frame.size
        colours = colours_of(frame if frame.size == size else pygame.transform.scale(frame, size))
        luminance, hues = LUMINANCE.plane(colours), RED_HUE.plane(colours)
        kinds = (
            (LUMINANCE, luminance, areas.is_large),
            (LUMINANCE, areas.blurred(luminance), areas.is_large_when_blurred),
            (RED_HUE, hues, areas.is_large),
            (RED_EXCESS, red_excess_plane(colours, hues), areas.is_large),
        )
        counters = counters or [_Counter(*kind) for kind in kinds]
        for counter, (_, plane, _) in zip(counters, kinds, strict=True):
            counter.add(now, plane)
    if not counters:
        raise ValueError("The recording has no frames.")
    sharp, blurred, hue, excess = (counter.worst / 2 for counter in counters)
    return Reading(general=max(sharp, blurred), red=max(hue, excess))


def limited(recording: Recording) -> Iterator[tuple[float, Surface]]:
    """The recording as the player would see it."""
    limiter = FlashLimiter()
    for now, frame in recording:
        limiter.apply(frame, now)
        yield now, frame
