"""Caches with a limit, mostly of pictures."""

import math
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache
from pygame import Surface

from game.ui.base.pixels import pixel_count

T = TypeVar("T")


class SizedCache(Generic[T]):
    """Keeps things up to a total weight, dropping those unused for longest. Any thread may use it."""

    def __init__(self, capacity: int, weigh: Callable[[T], int] | None = None) -> None:
        self._capacity, self._extra = capacity, 0
        # An LRUCache's own limit cannot change, and refuses an oversized picture, which every frame would
        # then paint again. So `get` applies the limit, and always keeps the newest thing.
        self._things: LRUCache[Hashable, T] = LRUCache(math.inf, weigh)
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        things = self._things
        with self._lock:
            try:
                return things[key]
            except KeyError:
                pass
        thing = make()  # outside the lock, so that a frame never waits for another thread's picture
        with self._lock:
            things[key] = thing
            while things.currsize > self._capacity + self._extra and len(things) > 1:
                things.popitem()
        return thing

    def make_room(self, extra: int) -> None:
        """Hold this much beyond the usual capacity, until told otherwise."""
        self._extra = extra

    def drop(self, key: Hashable) -> None:
        with self._lock:
            self._things.pop(key, None)

    def clear(self) -> None:
        with self._lock:
            self._things.clear()


def kept_pictures(paint: Callable[..., Surface], pixels: float) -> Callable[..., Surface]:
    """`paint`, remembering its latest pictures up to so many pixels in all."""
    cache = SizedCache(round(pixels), pixel_count)
    return lambda *values, **named: cache.get((*values, *named.items()), lambda: paint(*values, **named))
