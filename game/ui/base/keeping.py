"""Caches of pictures, limited by their area."""

from collections.abc import Callable

from pygame import Surface

from game.ui.base.cache import Shelf
from game.ui.base.pixels import pixel_count


def kept_pictures(paint: Callable[..., Surface], pixels: float) -> Callable[..., Surface]:
    """`paint`, remembering its latest pictures up to so many pixels in all."""
    shelf = Shelf(round(pixels), pixel_count)
    return lambda *values, **named: shelf.get((*values, *named.items()), lambda: paint(*values, **named))
