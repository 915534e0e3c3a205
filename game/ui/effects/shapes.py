"""Figures, clocks and sparks that the effects draw in light."""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import BLEND_RGB_ADD, Rect, Surface, Vector2

from game.ui.effects.canvas import Colour, Field, dim, ramp

# Outlines are half widths at heights from crown (0) to sole (1).
Outline = dict[float, float]
_HAT = {0: 0.03, 0.015: 0.05, 0.06: 0.058, 0.065: 0.105, 0.08: 0.1, 0.085: 0.052, 0.13: 0.05, 0.165: 0.036}
_COAT = {0.185: 0.07, 0.22: 0.135, 0.4: 0.155, 0.52: 0.145, 0.55: 0.12, 0.75: 0.14}
COATED: Outline = _HAT | _COAT | {0.76: 0.085, 0.97: 0.07, 1: 0.1}
VEILED: Outline = {0: 0.015, 0.03: 0.045, 0.1: 0.058, 0.17: 0.05, 0.23: 0.1, 0.4: 0.09, 0.7: 0.14, 1: 0.2}
_HEM, _GAP = 0.76, 0.018
FIGURE_LINES = 56
_MINUTES = [tuple(Vector2(0, -1).rotate(6 * minute)) for minute in range(60) if minute % 5]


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
    rows, lefts, ys, widths = _strokes(tuple(outline.items()))
    xs, ys = middle.x + (lefts + drift[rows]) * tall, middle.y + ys * tall
    thick, box = max(1, round(tall / FIGURE_LINES * 0.7)), pygame.draw.rect
    inks, lengths = _inks(light[rows], colour), (widths * tall).tolist()
    for ink, x, y, width in zip(inks, xs.tolist(), ys.tolist(), lengths, strict=True):
        if ink:
            box(sheet, ink, (x, y, width, thick))


@cache
def _strokes(outline: tuple[tuple[float, float], ...]) -> tuple[NDArray[np.intp], Field, Field, Field]:
    """Each stroke's line, left end, place down and width, in body heights. Below the hem a line has two."""
    downs = ramp(FIGURE_LINES)
    halves = np.interp(downs, *np.transpose(outline))
    legs = np.flatnonzero(downs > _HEM)
    rows = np.concatenate((np.arange(FIGURE_LINES), legs))
    widths = np.where(downs > _HEM, halves - _GAP, 2 * halves)
    return rows, np.concatenate((-halves, np.full(len(legs), _GAP))), downs[rows] - 0.6, widths[rows]


def figure_box(middle: Vector2, tall: float, drift: float) -> Rect:
    """All that a figure covers while no line drifts further than this."""
    reach = tall * (drift + 0.2)
    return Rect(middle.x - reach, middle.y - 0.6 * tall, 2 * reach, tall * 1.02).inflate(6, 6)


def motes(picture: Surface, xs: Field, ys: Field, light: Field, colour: Colour) -> None:
    """Adds specks of light."""
    size, shown = max(1, picture.height // 240), (light > 0.004) & (xs >= 0) & (ys >= 0)
    for x, y, ink in zip(xs[shown].tolist(), ys[shown].tolist(), _inks(light[shown], colour), strict=True):
        picture.fill(ink, (x, y, size, size), BLEND_RGB_ADD)


def _inks(light: Field, colour: Colour) -> list[int]:
    """As the 0xRRGGBB pixels of a stage's picture, which pygame takes far quicker than it does colours."""
    inks: list[int] = _shades(colour).take((light * 255).astype(np.intp), mode="clip").tolist()
    return inks


@cache
def _shades(colour: Colour) -> NDArray[np.intp]:
    return np.asarray(np.multiply.outer(ramp(256), colour).astype(np.intp) @ (0x10000, 0x100, 1))


def bearing(turns: float) -> Vector2:
    """A unit vector, clockwise from twelve."""
    return Vector2(0, -1).rotate(turns * 360)


def clock(sheet: Surface, middle: Vector2, radius: float, hours: float, colour: Colour) -> None:
    pygame.draw.circle(sheet, dim(colour, 0.7), middle, radius, 2)
    pygame.draw.circle(sheet, dim(colour, 0.35), middle, radius * 1.05, 1)
    faint, (x, y), inner, outer = dim(colour, 0.6), middle, radius * 0.92, radius * 0.96
    for across, down in _MINUTES:
        start, end = (x + across * inner, y + down * inner), (x + across * outer, y + down * outer)
        pygame.draw.line(sheet, faint, start, end)
    for hour in range(12):
        way = bearing(hour / 12) * radius
        _needle(sheet, middle + way * 0.94, way * -0.16, radius * 0.018, colour)
    _needle(sheet, middle, bearing(hours / 12) * radius * 0.55, radius * 0.04, colour)
    _needle(sheet, middle, bearing(hours) * radius * 0.88, radius * 0.025, colour)


def _needle(sheet: Surface, root: Vector2, reach: Vector2, half_width: float, colour: Colour) -> None:
    side = Vector2(half_width, 0).rotate(reach.as_polar()[1] + 90)
    pygame.draw.polygon(sheet, colour, (root - reach * 0.14, root + side, root + reach, root - side))
