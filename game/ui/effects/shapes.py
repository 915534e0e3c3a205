"""Figures, clocks and sparks that the effects draw in light."""

import numpy as np
import pygame
from pygame import BLEND_RGB_ADD, Rect, Surface, Vector2

from game.ui.effects.canvas import Colour, Field, dim, ramp

# Outlines are half widths at heights from crown (0) to sole (1).
Outline = dict[float, float]
_HAT = {0: 0.03, 0.015: 0.05, 0.06: 0.058, 0.065: 0.105, 0.08: 0.1, 0.085: 0.052, 0.13: 0.05, 0.165: 0.036}
_COAT = {0.185: 0.07, 0.22: 0.135, 0.4: 0.155, 0.52: 0.145, 0.55: 0.12, 0.75: 0.14}
COATED: Outline = _HAT | _COAT | {0.76: 0.085, 0.97: 0.07, 1: 0.1}
VEILED: Outline = {0: 0.015, 0.03: 0.045, 0.1: 0.058, 0.17: 0.05, 0.23: 0.1, 0.4: 0.09, 0.7: 0.14, 1: 0.2}
_HEM = 0.76
FIGURE_LINES = 56
_MINUTES = [Vector2(0, -1).rotate(6 * minute) for minute in range(60)]


def figure(
    sheet: Surface,
    middle: Vector2,
    tall: float,
    colour: Colour,
    light: Field,
    drift: Field,
    outline: Outline = COATED,
) -> None:
    """A person made of scan lines, each with its own brightness and its own drift in body heights."""
    downs = ramp(FIGURE_LINES)
    halves = np.interp(downs, list(outline), list(outline.values())) * tall
    thick = max(1, round(tall / FIGURE_LINES * 0.7))
    lefts, ys, gap = middle.x + drift * tall - halves, middle.y + (downs - 0.6) * tall, tall * 0.018
    legs = downs > _HEM
    widths = np.where(legs, halves - gap, 2 * halves)
    for left, lines in ((lefts, light > 0), (lefts + halves + gap, legs & (light > 0))):
        boxes = np.column_stack((left, ys, widths, np.full_like(ys, thick)))[lines].tolist()
        for ink, box in zip(_inks(light[lines], colour), boxes, strict=True):
            pygame.draw.rect(sheet, ink, box)


def figure_box(middle: Vector2, tall: float, drift: float) -> Rect:
    """All that a figure covers while no line drifts further than this."""
    reach = tall * (drift + 0.2)
    return Rect(middle.x - reach, middle.y - 0.6 * tall, 2 * reach, tall * 1.02).inflate(6, 6)


def motes(picture: Surface, xs: Field, ys: Field, light: Field, colour: Colour) -> None:
    """Adds specks of light."""
    size, shown = max(1, picture.height // 240), (light > 0.004) & (xs >= 0) & (ys >= 0)
    for x, y, ink in zip(xs[shown].tolist(), ys[shown].tolist(), _inks(light[shown], colour), strict=True):
        picture.fill(ink, (x, y, size, size), BLEND_RGB_ADD)


def _inks(light: Field, colour: Colour) -> list[list[int]]:
    inks: list[list[int]] = np.multiply.outer(light.clip(0, 1), colour).astype(int).tolist()
    return inks


def bearing(turns: float) -> Vector2:
    """A unit vector, clockwise from twelve."""
    return Vector2(0, -1).rotate(turns * 360)


def clock_box(middle: Vector2, radius: float) -> Rect:
    return Rect(middle, (0, 0)).inflate(radius * 2.1 + 6, radius * 2.1 + 6)


def clock(sheet: Surface, middle: Vector2, radius: float, hours: float, colour: Colour) -> None:
    pygame.draw.circle(sheet, dim(colour, 0.7), middle, radius, 2)
    pygame.draw.circle(sheet, dim(colour, 0.35), middle, radius * 1.05, 1)
    faint = dim(colour, 0.6)
    for minute, mark in enumerate(_MINUTES):
        way = mark * radius
        if minute % 5:
            pygame.draw.line(sheet, faint, middle + way * 0.92, middle + way * 0.96)
        else:
            _needle(sheet, middle + way * 0.94, way * -0.16, radius * 0.018, colour)
    _needle(sheet, middle, bearing(hours / 12) * radius * 0.55, radius * 0.04, colour)
    _needle(sheet, middle, bearing(hours) * radius * 0.88, radius * 0.025, colour)


def _needle(sheet: Surface, root: Vector2, reach: Vector2, half_width: float, colour: Colour) -> None:
    side = Vector2(half_width, 0).rotate(reach.as_polar()[1] + 90)
    pygame.draw.polygon(sheet, colour, (root - reach * 0.14, root + side, root + reach, root - side))
