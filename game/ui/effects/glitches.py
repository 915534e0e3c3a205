"""The six ways in which time breaks over Moose Jaw."""

import math

import numpy as np
import pygame

from game.ui.effects import shapes
from game.ui.effects.canvas import TEAL, EffectCanvas, Moment, dim, ease, ramp, scatter
from game.ui.effects.shapes import FIGURE_LINES

FIGURE_HEIGHT = 0.4


def gone(canvas: EffectCanvas, now: Moment) -> None:
    """The dark closes on a figure, and the wind takes it line by line from the hat down."""
    distance = canvas.distance(now.focus)
    hollow = np.exp(-((distance / 0.24) ** 2))
    canvas.shade((0.25 + distance * 0.5 + hollow * 0.6) * now.level, (8, 34, 46))

    middle, tall, downs = canvas.point(now.focus), canvas.height * FIGURE_HEIGHT, ramp(FIGURE_LINES)
    taken = ((now.t - 0.24 - downs * 0.36 - scatter(FIGURE_LINES, 2) * 0.07) / 0.2).clip(0, 1)
    with canvas.pen(shapes.figure_box(middle, tall, 0.9)) as sheet:
        shapes.figure(sheet, middle, tall, TEAL, (1 - taken) * now.level * 0.85, taken**2 * 0.9)
    homes = scatter(130, 3)
    age = ((now.t - 0.24 - homes * 0.38) / 0.42).clip(0, 1)
    xs = middle.x + tall * ((scatter(130, 4) - 0.5) * 0.24 + age**1.4 * (0.5 + scatter(130, 5) * 1.7))
    ys = middle.y + tall * (homes - 0.6 - age**2 * scatter(130, 6) * 0.9 + np.sin(age * 7 + homes * 9) * 0.04)
    shapes.motes(canvas.picture, xs, ys, np.sin(age * np.pi) * now.level * 1.3, (150, 255, 230))


def returned(canvas: EffectCanvas, now: Moment) -> None:
    """Two more nights slide into register with this one, and someone stands where they meet."""
    apart = 1 - ease(0.08, 0.62, now.t)
    canvas.sink((44, 30, 34), now.level)
    canvas.scratch.blit(canvas.picture)
    canvas.expose((170, 255, 245), now.level, (-0.2 * apart, 0.2 * apart))
    distance = canvas.distance(now.focus)
    column = np.exp(-(((canvas.xs - now.focus[0]) / 0.06) ** 2))
    beam = column * (now.focus[1] + 0.22 - canvas.ys).clip(0, 0.2) * 5
    ring = np.exp(-(((distance - 0.9 * apart) / 0.14) ** 2))
    canvas.glow((ring * now.level, (4, 38, 36)), (beam * now.level * (1 - apart), (50, 78, 72)))

    middle, tall, downs = canvas.point(now.focus), canvas.height * FIGURE_HEIGHT, ramp(FIGURE_LINES)
    waver = np.sin(downs * 11 + now.t * 16) * 0.05 * apart
    light = (1 - downs * 0.45) * now.level
    with canvas.pen(shapes.figure_box(middle, tall, apart * 1.35)) as sheet:
        for side in (-1, 1):
            shapes.figure(sheet, middle, tall, TEAL, light * 0.55, side * (waver + apart * 1.3))
        if apart < 0.3:
            shapes.figure(sheet, middle, tall, (200, 225, 200), light * (1 - apart * 1.5), waver)


def skip(canvas: EffectCanvas, now: Moment) -> None:
    """An hour's exposure in three seconds: lights trail while a great clock's hand goes once round."""
    hour = ease(0.14, 0.86, now.t)
    rush = math.sin(hour * math.pi) * now.sway
    canvas.tint((105, 150, 170), now.level)
    trail = shapes.bearing(0.17 + hour * 0.16) * 0.12 * rush
    canvas.smear(trail.x, trail.y, (170, 50, 60))

    middle, radius = canvas.point(now.focus), canvas.height * 0.38
    middle.y = pygame.math.clamp(middle.y, radius * 1.1, canvas.height - radius * 1.1)
    rim = [middle + shapes.bearing(max(0.0, hour - (12 - step) * 0.02)) * radius for step in range(13)]
    swept = now.level * 0.024 * (1 - ease(0.8, 1, hour))
    dial = pygame.Rect(middle, (0, 0)).inflate(radius * 2.1 + 6, radius * 2.1 + 6)
    with canvas.pen(dial) as sheet:
        for step in range(12):
            pygame.draw.polygon(sheet, dim(TEAL, swept * (step + 1)), (middle, *rim[step : step + 2]))
        shapes.clock(sheet, middle, radius, 3 + hour, dim(TEAL, now.level * 0.9))


def elsewhere(canvas: EffectCanvas, now: Moment) -> None:
    """The place rushes outward past us into a tunnel of streaks, and another falls in."""
    depth = math.sin(now.t * math.pi) ** 2 * now.sway
    # The echoes are dear, and drop out as the dark hides them.
    if now.veil < 1:
        canvas.enlarge(now.focus, 1 + 0.14 * depth)
        canvas.overshadow(now.level)
    if now.veil < 0.7:
        canvas.enlarge(now.focus, 1 + 0.4 * depth)
        canvas.overlay(now.level * 0.85 * ease(0.7, 0.4, now.veil))
    # It dims as it starts to move: bright streaks sweeping by would be flashes.
    canvas.tint(dim((150, 215, 225), (1 - now.veil) * (1 - 0.35 * math.sqrt(depth))), now.level)
    if now.veil > 0.7:
        canvas.glow((np.exp(-canvas.distance(now.focus) * 3) * ease(0.7, 1, now.veil), (16, 120, 116)))

    middle, strength = canvas.point(now.focus), now.level * (0.25 + 0.75 * now.veil)
    with canvas.pen() as sheet:
        for ring in range(7):
            near = (ring / 7 + now.t * 1.1) % 1
            doorway = pygame.Rect(0, 0, canvas.width * 1.2 * near**2.5, canvas.height * 1.2 * near**2.5)
            doorway.center = round(middle.x), round(middle.y)
            colour = dim(TEAL, strength * math.sin(near * math.pi) * 0.6)
            pygame.draw.rect(sheet, colour, doorway, canvas.stroke)
        for turn, start in zip(scatter(70, 7).tolist(), scatter(70, 8).tolist(), strict=True):
            near = (start + now.t * 2.4) % 1
            way = shapes.bearing(turn) * (canvas.width * 0.65 * near**2)
            pygame.draw.line(sheet, dim(TEAL, strength * near * 1.4), middle + way * 0.68, middle + way)


def voices(canvas: EffectCanvas, now: Moment) -> None:
    """Another place hangs upside down in this one, and its talk crosses the air as a trace."""
    rows = canvas.rows()
    speech = 0.65 + 0.35 * math.sin(now.t * 23) * math.sin(now.t * 9)
    canvas.invert()
    canvas.sink((36, 36, 26), now.level)
    canvas.overlay(now.level * 0.88)
    near = 0.25 + np.exp(-(((rows - now.focus[1]) / 0.22) ** 2))
    canvas.ripple(np.sin(rows * 70 - now.t * 26) * near * 0.006 * speech * now.sway)

    middle, across, tallest = canvas.point(now.focus), ramp(150), canvas.height * 0.2 * speech * now.level
    window = np.exp(-(((across - now.focus[0]) / 0.3) ** 2)) * tallest
    xs = (across * canvas.width).tolist()
    reach = tallest + canvas.stroke
    with canvas.pen(pygame.Rect(0, middle.y - reach - 2, canvas.width, 2 * reach + 5)) as sheet:
        for voice, (pitch, light) in enumerate(((37, 0.35), (59, 0.55), (97, 1.0))):
            words = np.sin(across * (11 + voice * 4) + now.t * (13 - voice * 11)) ** 2
            ys = middle.y + np.sin(across * pitch - now.t * 30) * words * window
            trace = list(zip(xs, ys.tolist(), strict=True))
            pygame.draw.lines(sheet, dim(TEAL, light * now.level), False, trace, canvas.stroke)


def warmth(canvas: EffectCanvas, now: Moment) -> None:
    """Morning light fans in from beyond the east edge, with no sun to cast it."""
    canvas.ripple(np.sin(canvas.rows() * 46 + now.t * 15) * 0.0016 * now.sway)
    canvas.sink((0, 5, 26), now.level)
    west, down = (1.12 - canvas.xs) * 1.6, canvas.ys - (0.5 - 0.25 * now.t)
    angle = np.arctan2(down, west)
    rays = 0.78 + 0.14 * np.sin(angle * 17 + now.t * 3) + 0.1 * np.sin(angle * 29 - now.t * 2)
    reach = np.hypot(west, down) / (0.35 + 0.75 * ease(0, 0.6, now.t))
    canvas.glow(
        (np.exp(-(reach**2) * 1.3) * rays * now.level, (190, 138, 42)),
        (np.exp(-reach * 0.7) * rays * now.level, (66, 26, 22)),
    )
    xs = (scatter(60, 9) ** 0.5 - now.t * 0.1) * canvas.width
    ys = (scatter(60, 10) - now.t * 0.12 * scatter(60, 11)) * canvas.height
    shapes.motes(canvas.picture, xs, ys, xs / canvas.width * now.level, (190, 150, 70))
