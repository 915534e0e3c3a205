"""A die's face seen square on, for panels."""

from functools import lru_cache

import numpy as np
import pygame

from game.ui.dice.cube import PIP_PITCH, PIP_RADII, PIPS, SHADES, check_die

_CORNER = 0.2


@lru_cache(maxsize=256)
def die_icon(face: int, size: int, shade: str) -> pygame.Surface:
    """A square picture, shared between callers: copy it before changing it."""
    check_die(face, shade)
    shadow, body, pip = (np.array(colour, float) for colour in SHADES[shade][:3])
    x, y = (np.mgrid[:size, :size][..., None] + 0.5) / size - 0.5
    inside = _CORNER - np.hypot(*(np.maximum(np.abs(part) - 0.5 + _CORNER, 0) for part in (x, y)))
    rim = (1 - inside / max(0.08, 1.6 / size)).clip(0, 1)
    colour = body + (shadow - body) * (0.1 + 0.14 * y + rim * (1.3 * y).clip(0, 1))
    # A lit rim keeps the dark shades distinct from a dark panel.
    colour += (255 - colour) * rim * (0.2 - 0.3 * y)
    for u, v in PIPS[face]:
        depth = PIP_RADII[face] - np.hypot(x - u * PIP_PITCH, y + v * PIP_PITCH)
        colour += (pip - colour) * (depth * size + 0.4).clip(0, 1)
    icon = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(icon)[:] = colour
    pygame.surfarray.pixels_alpha(icon)[:] = 255 * (inside[..., 0] * size + 0.5).clip(0, 1)
    return icon
