"""The dimmed still behind a form. It is kept at about 960 by 540, whatever the window's size."""

import pygame
from pygame import Surface

from game.ui.base.look import Look

DIMMED = (70, 72, 88)


def _shrink(look: Look) -> int:
    return max(1, round(2 * look.scale))


def backdrop_size(look: Look) -> tuple[int, int]:
    return max(1, look.screen.w // _shrink(look)), max(1, look.screen.h // _shrink(look))


def backdrop_of(screen: Surface, look: Look) -> Surface:
    """Two samples to a pixel keep its lettering even, in a fifth of the time of a smooth scaling."""
    step = _shrink(look) // 2
    shifted = screen.subsurface(step, step, screen.width - step, screen.height - step)
    first, second = (pygame.transform.scale(it, backdrop_size(look)) for it in (screen, shifted))
    for sample in (first, second):
        sample.fill((128, 128, 128), special_flags=pygame.BLEND_RGB_MULT)
    first.blit(second, special_flags=pygame.BLEND_RGB_ADD)
    first.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return first
