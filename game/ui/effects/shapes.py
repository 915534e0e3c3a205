"""Figures, clocks and sparks that the effects draw in light."""

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.effects.canvas import Colour, Field, dim

# Outlines are half widths at heights from crown (0) to sole (1).
Outline = dict[float, float]
_HAT = {0: 0.03, 0.015: 0.05, 0.06: 0.058, 0.065: 0.105, 0.08: 0.1, 0.085: 0.052, 0.13: 0.05, 0.165: 0.036}
_COAT = {0.185: 0.07, 0.22: 0.135, 0.4: 0.155, 0.52: 0.145, 0.55: 0.12, 0.75: 0.14}
COATED: Outline = _HAT | _COAT | {0.76: 0.085, 0.97: 0.07, 1: 0.1}
VEILED: Outline = {0: 0.015, 0.03: 0.045, 0.1: 0.058, 0.17: 0.05, 0.23: 0.1, 0.4: 0.09, 0.7: 0.14, 1: 0.2}
_HEM = 0.76
FIGURE_LINES = 56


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
    downs = np.linspace(0, 1, FIGURE_LINES)
    halves = np.interp(downs, list(outline), list(outline.values())) * tall
    thick = max(1, round(tall / FIGURE_LINES * 0.7))
    colours = np.multiply.outer(light.clip(0, 1), colour).astype(int).tolist()
    for down, half, ink, slip in zip(downs.tolist(), halves.tolist(), colours, drift.tolist(), strict=True):
        x, y = middle.x + slip * tall, middle.y + (down - 0.6) * tall
        gap = tall * 0.018 if down > _HEM else 0
        spans = ((x - half, half - gap), (x + gap, half - gap)) if gap else ((x - half, 2 * half),)
        for left, width in spans:
            pygame.draw.rect(sheet, ink, (left, y, width, thick))


def motes(sheet: Surface, xs: Field, ys: Field, light: Field, colour: Colour) -> None:
    size = max(1, sheet.height // 240)
    colours = np.multiply.outer(light.clip(0, 1), colour).astype(int).tolist()
    for x, y, ink in zip(xs.tolist(), ys.tolist(), colours, strict=True):
        pygame.draw.rect(sheet, ink, (x, y, size, size))


def bearing(turns: float) -> Vector2:
    """A unit vector, clockwise from twelve."""
    return Vector2(0, -1).rotate(turns * 360)


def clock(sheet: Surface, middle: Vector2, radius: float, hours: float, colour: Colour) -> None:
    pygame.draw.circle(sheet, dim(colour, 0.7), middle, radius, 2)
    pygame.draw.circle(sheet, dim(colour, 0.35), middle, radius * 1.05, 1)
    for minute in range(60):
        way = bearing(minute / 60) * radius
        if minute % 5:
            pygame.draw.line(sheet, dim(colour, 0.6), middle + way * 0.92, middle + way * 0.96)
        else:
            _needle(sheet, middle + way * 0.94, way * -0.16, radius * 0.018, colour)
    _needle(sheet, middle, bearing(hours / 12) * radius * 0.55, radius * 0.04, colour)
    _needle(sheet, middle, bearing(hours) * radius * 0.88, radius * 0.025, colour)


def _needle(sheet: Surface, root: Vector2, reach: Vector2, half_width: float, colour: Colour) -> None:
    side = Vector2(half_width, 0).rotate(reach.as_polar()[1] + 90)
    pygame.draw.polygon(sheet, colour, (root - reach * 0.14, root + side, root + reach, root - side))
