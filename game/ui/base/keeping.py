"""Caches of pictures, limited by their area."""

from collections.abc import Callable

from pygame import Surface

from game.ui.base.cache import SizedCache
from game.ui.base.pixels import pixel_count


def kept_pictures(paint: Callable[..., Surface], pixels: float) -> Callable[..., Surface]:
    """`paint`, remembering its latest pictures up to so many pixels in all."""
    cache = SizedCache(round(pixels), pixel_count)
    return lambda *values, **named: cache.get((*values, *named.items()), lambda: paint(*values, **named))
