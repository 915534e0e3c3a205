"""The night as a broadcast: tuned in from snow, and wound back like tape."""

import math
from functools import cache
from random import Random

import numpy as np
import pygame
from pygame import Surface

from game.ui.effects import shapes
from game.ui.effects.canvas import BLACK, TEAL, EffectCanvas, Moment, dim, ease, scatter

TILE = 160
FIELDS_PER_SECOND = 24
# Darkest to lightest spans less than a tenth of relative luminance.
DARKEST, LIGHTEST = 14, 84
BLUE_CAST = 0x000410


@cache
def _grain() -> Surface:
    noise = np.frombuffer(Random(1959).randbytes(4 * TILE * TILE), np.uint8).reshape(TILE * 2, -1)
    grain = Surface(noise.shape, 0, 32)
    greys = np.linspace(DARKEST, LIGHTEST, 256).astype(np.uint32)
    pygame.surfarray.blit_array(grain, (greys * 0x010101 + BLUE_CAST).take(noise).T)
    return grain


def draw_static(surface: Surface, now: float) -> None:
    """Television snow, too fine and too faint to flash."""
    field = int(now * FIELDS_PER_SECOND)
    for top in range(0, surface.height, TILE):
        for left in range(0, surface.width, TILE):
            jump = hash((field, left, top))
            surface.blit(_grain(), (left, top), (jump % TILE, jump // TILE % TILE, TILE, TILE))


def static(canvas: EffectCanvas, now: Moment) -> None:
    """Snow, then a picture that rolls once and locks."""
    rows = canvas.rows()
    lost = 1 - ease(0.2, 0.95, now.t)
    roll = ease(0.1, 0.8, now.t) if now.sway else 0.0
    tear = np.sin(rows * 9 + now.t * 14) + (scatter(canvas.height, int(now.t * 50)) - 0.5) * 0.9
    canvas.slide_rows(tear * 0.014 * lost * now.sway, roll)
    snow = now.level * (1 - ease(0.15, 0.9, now.t) * 0.85)
    canvas.tint(BLACK, snow)
    with canvas.pen() as sheet:
        draw_static(sheet, now.t * 2.5)
        sheet.fill(dim((100, 100, 100), 1 - snow), special_flags=pygame.BLEND_RGB_SUB)
    if 0 < roll < 1:
        bar = pygame.Rect(0, canvas.height * (0.97 - roll), canvas.width, canvas.height * 0.06)
        darker = dim((44, 44, 44), math.sin(roll * math.pi) * 3)
        canvas.picture.fill(darker, bar.clip(canvas.picture.get_rect()), pygame.BLEND_RGB_SUB)


def rewind(canvas: EffectCanvas, now: Moment) -> None:
    """The evening's pictures run backwards under tracking bands, too fast to see at the midpoint."""
    speed = math.sin(now.t * math.pi) ** 2 * now.sway
    if now.past is not None:
        pygame.transform.scale(now.past, canvas.scratch.size, canvas.scratch)
        canvas.overlay(now.level * ease(0.5, 0.35, now.t))
    rows = canvas.rows()
    bands = np.exp(-((((rows + now.t * 1.6) % 0.5 - 0.25) / 0.03) ** 2))
    grit = scatter(canvas.height, int(now.t * 60))
    drag = np.sin(rows * 5 + now.t * 12) * 0.016 + (scatter(canvas.height, 19) - 0.5) * 0.04
    canvas.slide_rows(bands * (0.01 + grit * 0.03) * now.sway + drag * speed)
    canvas.tint(dim((115, 170, 180), 1 - now.veil), now.level)
    canvas.lift((3, 22, 28), now.veil)

    hours = 6 - ease(0.05, 0.95, now.t) * (4 - 2 / 60)  # back to two minutes past two
    with canvas.pen() as sheet:
        for down, start in zip(scatter(46, 12).tolist(), scatter(46, 13).tolist(), strict=True):
            left = (1.3 - (start + now.t * (2 + 3 * start)) % 1 * 1.7) * canvas.width
            streak = left, down * canvas.height, canvas.width * (0.08 + 0.3 * start), 1
            pygame.draw.rect(sheet, dim(TEAL, now.level * (0.15 + 0.4 * now.veil) * (1.2 - start)), streak)
        colour = dim(TEAL, now.level * (0.55 + 0.45 * now.veil))
        shapes.clock(sheet, canvas.point((0.5, 0.5)), canvas.height * 0.22, hours, colour)
