"""Television snow, too fine and too faint to flash."""

from functools import cache

import numpy as np
import pygame
from pygame import Surface
from pygame.typing import RectLike

TILE = 192
FIELDS_PER_SECOND = 24
# Darkest to lightest spans less than a tenth of relative luminance.
DARKEST, LIGHTEST = 44, 92


@cache
def _grain() -> Surface:
    greys = np.random.default_rng(1959).integers(DARKEST, LIGHTEST, (TILE * 2, TILE * 2), dtype=np.uint32)
    greys[:, ::2] -= 8
    grain = Surface(greys.shape, 0, 32)
    pygame.surfarray.blit_array(grain, greys * 0x010101 + 0x00050E - 0x060000)
    return grain


def draw_static(surface: Surface, rect: RectLike, now: float) -> None:
    area = pygame.Rect(rect)
    field = int(now * FIELDS_PER_SECOND)
    for top in range(area.top, area.bottom, TILE):
        for left in range(area.left, area.right, TILE):
            jump = hash((field, left, top))
            size = min(TILE, area.right - left), min(TILE, area.bottom - top)
            surface.blit(_grain(), (left, top), ((jump % TILE, jump // TILE % TILE), size))
