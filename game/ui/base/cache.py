"""A cache with a limit."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class SizedCache(Generic[T]):
    """Keeps things up to a total weight, dropping those unused for longest. The newest always stays."""

    def __init__(self, capacity: int, weigh: Callable[[T], int] = lambda _: 1) -> None:
        self.weight = 0
        self._usual, self._capacity, self._weigh = capacity, capacity, weigh
        self._things: OrderedDict[Hashable, T] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        try:
            self._things.move_to_end(key)
        except KeyError:
            pass
        else:
            return self._things[key]
        thing = self._things[key] = make()
        self.weight += self._weigh(thing)
        while self.weight > self._capacity and len(self._things) > 1:
            self.weight -= self._weigh(self._things.popitem(last=False)[1])
        return thing

    def make_room(self, extra: int) -> None:
        """Hold this much beyond the usual capacity, until told otherwise."""
        self._capacity = self._usual + extra

    def drop(self, key: Hashable) -> None:
        if key in self._things:
            self.weight -= self._weigh(self._things.pop(key))

    def clear(self) -> None:
        self._things.clear()
        self.weight = 0
