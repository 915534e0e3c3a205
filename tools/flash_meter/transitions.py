"""The changes of colour that count as half of a flash."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

Colours = NDArray[np.intp]  # each is 0xRRGGBB
Plane = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Light = NDArray[np.float64]

STEPS = 30_000  # whole numbers in a change from 0 to 1
_LINEAR = np.array([v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in range(256)])


def colours_of(frame: Surface) -> Colours:
    """Every pixel, in rows."""
    if frame.get_bytesize() != 4 or frame.get_shifts()[:3] != (16, 8, 0):
        plain = Surface(frame.size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
        pygame.surfarray.blit_array(plain, pygame.surfarray.array3d(frame))
        frame = plain
    colours: Colours = np.bitwise_and(pygame.surfarray.pixels2d(frame).T, 0xFFFFFF, dtype=np.intp)
    return colours


def _light(colours: Plane) -> tuple[Light, Light, Light]:
    return _LINEAR[colours >> 16 & 255], _LINEAR[colours >> 8 & 255], _LINEAR[colours & 255]


def _is_saturated_red(colours: Plane) -> Mask:
    red, green, blue = _light(colours)
    return (red > 0) & (red >= 0.8 * (red + green + blue))


def _chromaticity(colours: Plane) -> NDArray[np.complex128]:
    """CIE 1976 u' + v'i. Black has none, and is put at 0, which is far from every red."""
    red, green, blue = _light(colours)
    x = 0.4124564 * red + 0.3575761 * green + 0.1804375 * blue
    y = 0.2126729 * red + 0.7151522 * green + 0.0721750 * blue
    z = 0.0193339 * red + 0.1191920 * green + 0.9503041 * blue
    return np.asarray((4 * x + 9j * y) / np.maximum(x + 15 * y + 3 * z, 1e-12), np.complex128)


class Rule(ABC):
    """Gives each colour a number above nothing, by which a pixel's peaks and troughs are found."""

    def __init__(self, number: Callable[[Colours], Light | Plane], kind: type[np.integer[Any]]) -> None:
        self._number, self._known = number, np.zeros(1 << 24, kind)

    def plane(self, colours: Colours) -> Plane:
        """A colour's number is worked out when it is first seen."""
        plane = self._known.take(colours)
        if plane.min(initial=1) == 0:
            unknown = plane == 0
            self._known[colours[unknown]] = plane[unknown] = self._number(colours[unknown])
        return plane

    @abstractmethod
    def rises(self, low: Plane, high: Plane, among: Mask) -> Mask:
        """Those of some pixels at which going from `low` to `high` is a transition upward."""


class _Difference(Rule):
    def __init__(self, quantity: Callable[[Colours], Light], least: float) -> None:
        super().__init__(lambda colours: np.rint(quantity(colours) * STEPS) + 1, np.int16)
        self._least = round(least * STEPS)

    def rises(self, low: Plane, high: Plane, among: Mask) -> Mask:
        return among & (high - low >= self._least)


class _RedHue(Rule):
    """A number's top bit says that the colour is a saturated red, the next seven how near it is to pure red,
    and the rest are the colour itself."""

    SATURATED = 1 << 31

    def __init__(self) -> None:
        super().__init__(self._rank, np.uint32)

    def _rank(self, colours: Colours) -> Plane:
        distance = np.abs(_chromaticity(colours) - _chromaticity(np.array([0xFF0000])))
        nearness = (127 - np.minimum(distance * 250, 126)).astype(np.intp)
        rank: Plane = np.where(_is_saturated_red(colours), self.SATURATED, 0) | nearness << 24 | colours
        return rank

    def rises(self, low: Plane, high: Plane, among: Mask) -> Mask:
        # No two saturated reds are as much as 0.2 apart, so just one of the two states is red.
        rose = among & (high >= self.SATURATED)
        if rose.any():
            rose &= low < self.SATURATED
            rose[rose] = np.abs(_chromaticity(high[rose]) - _chromaticity(low[rose])) > 0.2
        return rose


def red_excess_plane(colours: Colours, hues: Plane) -> Plane:
    """Only saturated reds have any excess, and they are few, so only they are looked up."""
    saturated = hues >= _RedHue.SATURATED
    plane = np.ones(colours.shape, np.int16)
    plane[saturated] = RED_EXCESS.plane(colours[saturated])
    return plane


def _luminance(colours: Colours) -> Light:
    red, green, blue = _light(colours)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _red_excess(colours: Colours) -> Light:
    red, green, blue = _light(colours)
    return red - green - blue


LUMINANCE = _Difference(_luminance, 0.1)
# WCAG 2.2's red transition: to or from a saturated red, by more than 0.2 in chromaticity, however dim.
RED_HUE = _RedHue()
# WCAG 2.0's, which also counts a red that only brightens and dims.
RED_EXCESS = _Difference(_red_excess, 20 / 320)
