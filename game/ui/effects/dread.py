"""What Obero does to its visitors."""

import math

import numpy as np

from game.ui.effects import shapes
from game.ui.effects.canvas import EffectCanvas, Moment, ease, ramp, scatter
from game.ui.effects.shapes import FIGURE_LINES


def fear(canvas: EffectCanvas, now: Moment) -> None:
    """Sight narrows and doubles for one heartbeat."""
    canvas.enlarge(now.focus, 1 + 0.06 * now.sway)
    canvas.expose((215, 225, 240), now.level)
    canvas.shade((canvas.distance(now.focus) * 1.9 - 0.25) * now.level, (16, 18, 40))


def haunt(canvas: EffectCanvas, now: Moment) -> None:
    """The room runs like wet paint, and something too tall rises through it."""
    strips = np.arange(24)
    canvas.slide_columns((np.sin(strips * 0.5 + now.t * 5) + 1 + scatter(24, 14) ** 3 * 2) * 0.011 * now.sway)
    canvas.shade((0.55 + canvas.distance(now.focus) * 0.5) * now.level, (20, 66, 52))
    middle = canvas.point((now.focus[0], now.focus[1] + 0.04 - 0.14 * ease(0, 1, now.t)))
    downs = ramp(FIGURE_LINES)
    drift = np.sin(downs * 8 - now.t * 11) * downs**2 * 0.1
    light, tall = (1 - downs) * now.level, canvas.height * 0.62
    with canvas.pen(shapes.figure_box(middle, tall, 0.1)) as sheet:
        shapes.figure(sheet, middle, tall, (110, 150, 135), light, drift, shapes.VEILED)


def hurt(canvas: EffectCanvas, now: Moment) -> None:
    """A jolt and a moment's dimness."""
    jolt = math.sin(now.t * math.tau * 2.5) * (1 - now.t) * now.sway
    canvas.scratch.blit(canvas.picture)
    shift = round(jolt * canvas.height * 0.022), round(jolt * canvas.height * -0.008)
    canvas.picture.blit(canvas.scratch, shift)
    canvas.split(0.003 * jolt)
    canvas.shade(canvas.distance(now.focus) * now.level * 0.7, (70, 70, 90))


def burn(canvas: EffectCanvas, now: Moment) -> None:
    """Amber light licks up from the focus, the air shakes and embers climb."""
    rows = canvas.rows()
    canvas.ripple(np.sin(rows * 60 + now.t * 40) * (0.3 + rows) * 0.003 * now.sway)
    canvas.sink((0, 8, 30), now.level)
    up = now.focus[1] + 0.06 - canvas.ys
    across = canvas.xs - now.focus[0] + np.sin(up * 15 - now.t * 19) * up * 0.06
    tongues = 0.3 + 0.07 * np.sin(across * 70 + now.t * 7)
    flame = np.exp(-((across / 0.085) ** 2) - (up / np.where(up > 0, tongues, 0.06)) ** 2)
    halo = np.exp(-canvas.distance(now.focus) * 2.2)
    canvas.glow(
        (halo * now.level, (70, 38, 8)),
        (flame * now.level, (150, 85, 8)),
        (flame**3 * now.level, (20, 70, 60)),
    )
    age = (scatter(80, 15) + now.t * 1.3) % 1
    middle = canvas.point(now.focus)
    spread = (scatter(80, 16) - 0.5) * (0.2 + age * 0.7) + np.sin(age * 9 + scatter(80, 17) * 6) * 0.02
    ys = middle.y - age * canvas.height * (0.3 + 0.4 * scatter(80, 18))
    light = np.sin(age * np.pi) * now.level
    shapes.motes(canvas.picture, middle.x + spread * canvas.height, ys, light, (255, 170, 60))
