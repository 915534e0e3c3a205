"""How light and how red a colour is, on one scale."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

Colours = NDArray[np.float32]  # the first index chooses linear red, green or blue
Levels = NDArray[np.int16]  # the first index chooses luminance or redness
Mask = NDArray[np.bool_]
Places = NDArray[np.intp]

UNIT = 4000  # levels in the range from black to white
SWING = int(0.099 * UNIT)  # the standard says 0.1
SATURATED = 0.7999  # red's share of a colour's light; the standard says 0.8
PURE_RED = 0.4507, 0.5229  # in CIE 1976 u'v'
FAR_FROM_RED = 0.19  # every colour that is 0.2 from some saturated red is at least 0.2 from pure red
RED_GAIN = 1.6  # puts WCAG 2.0's red threshold, 20 in 320, on the same scale as luminance

_SHADES = np.arange(256) / 255
_LINEAR = np.where(_SHADES <= 0.04045, _SHADES / 12.92, ((_SHADES + 0.055) / 1.055) ** 2.4).astype(np.float32)
_X, _Y, _Z = np.array([(0.4125, 0.3576, 0.1804), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9503)])
_DIVISOR = _X + 15 * _Y + 3 * _Z
# Each row weighs red, green and blue. The names of the rows are in `levels_of`.
_WEIGHTS = np.array(
    [
        _Y * UNIT,
        np.array((1, -1, -1)) * RED_GAIN * UNIT,
        np.array((1, 0, 0)) - SATURATED,
        4 * _X - PURE_RED[0] * _DIVISOR,
        9 * _Y - PURE_RED[1] * _DIVISOR,
        FAR_FROM_RED * _DIVISOR,
    ],
    np.float32,
)


def colours_at(frame: Surface, xs: Places, ys: Places) -> Colours:
    pixels = pygame.surfarray.pixels2d(frame)[xs, ys]
    channels = np.array([pixels >> shift for shift in frame.get_shifts()[:3]], np.uint8)
    colours: Colours = _LINEAR.take(channels)
    return colours


def levels_of(colours: Colours) -> Levels:
    """Luminance and redness.

    Redness is nothing for black and for hues far from red, just under a swing for hues near it, and a whole
    swing for a saturated red however dim. So every red transition of WCAG 2.2 is a swing. It rises further
    with a red's brightness, so those of WCAG 2.0 are swings too.
    """
    # The last three are left multiplied by the divisor of u' and v', which is nothing for black.
    luminance, excess_red, saturation, u_from_red, v_from_red, far = _WEIGHTS @ colours.reshape(3, -1)
    near = u_from_red * u_from_red + v_from_red * v_from_red < far * far
    levels = np.zeros((2, len(luminance)), np.int16)
    levels[0] = luminance
    levels[1, near] = SWING - 1
    saturated = np.flatnonzero(saturation > 0)
    levels[1, saturated] = SWING + excess_red[saturated]
    return levels.reshape(2, *colours.shape[1:])
