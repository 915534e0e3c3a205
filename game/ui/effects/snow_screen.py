"""Television snow, too fine and too faint to flash."""

from functools import cache
from random import Random

import numpy as np
import pygame
from pygame import Surface
from pygame.typing import RectLike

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


def draw_static(surface: Surface, rect: RectLike, now: float) -> None:
    area = pygame.Rect(rect)
    field = int(now * FIELDS_PER_SECOND)
    for top in range(area.top, area.bottom, TILE):
        for left in range(area.left, area.right, TILE):
            jump = hash((field, left, top))
            size = min(TILE, area.right - left), min(TILE, area.bottom - top)
            surface.blit(_grain(), (left, top), ((jump % TILE, jump // TILE % TILE), size))
