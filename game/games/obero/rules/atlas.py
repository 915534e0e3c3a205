"""Rooms, doors and containers without their pictures, and the ways between them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from game.games.obero.rules.night import Site, Stock

# A route avoids known danger first, then saves time, then steps.
_DANGER, _TURN = 10_000, 100


class Room(NamedTuple):
    id: str
    title: str
    map: str
    lit: bool = False
    outdoor: bool = False


class Door(NamedTuple):
    id: str
    a: str
    b: str
    leaf: bool = False  # it can be held and barred


class Container(NamedTuple):
    id: str
    title: str
    room: str

    @property
    def within(self) -> str:
        """Such as "in the wardrobe" or "behind the bar"."""
        first = self.title.partition(" ")[0].lower()
        title = self.title[:1].lower() + self.title[1:]
        if first in ("behind", "under", "beneath", "inside", "among", "in", "on"):
            return title
        if first in ("the", "a", "an", "some"):
            return f"in {title}"
        return f"in {self.title}" if first.endswith(("'s", "’s")) else f"in the {title}"


class RoomRoute(NamedTuple):
    rooms: tuple[str, ...]  # without the room it starts from
    turns: int


class Atlas:
    def __init__(
        self,
        rooms: Iterable[Room],
        doors: Iterable[Door],
        containers: Iterable[Container],
        sites: Iterable[Site],
    ) -> None:
        self.rooms = {room.id: room for room in rooms}
        self.doors = {door.id: door for door in doors}
        self.containers = {container.id: container for container in containers}
        self.sites = {site.id: site for site in sites}
        self.site_of = {
            room.id: next((s.id for s in self.sites.values() if room.id in s.rooms or room.map in s.maps), "")
            for room in self.rooms.values()
        }
        self.exits: dict[str, dict[str, Door]] = {room: {} for room in self.rooms}
        for door in self.doors.values():
            if door.a in self.rooms and door.b in self.rooms:
                self.exits[door.a][door.b] = self.exits[door.b][door.a] = door
        self.inside = {room: [c for c in self.containers.values() if c.room == room] for room in self.rooms}
        self.routes = lru_cache(maxsize=4096)(self._routes)

    def places_for(self, stock: Stock) -> list[str]:
        """The rooms that could hide this stock, or the containers that could hold it."""
        anywhere = not stock.rooms and not stock.sites
        rooms = [r for r in self.rooms if anywhere or r in stock.rooms or self.site_of[r] in stock.sites]
        return rooms if stock.hidden else [container.id for room in rooms for container in self.inside[room]]

    def _routes(
        self, start: str, site: str, dangers: frozenset[str], locked: frozenset[str]
    ) -> Mapping[str, RoomRoute]:
        """The best way to each room, nearest first, for travellers whose last site was `site`."""
        found: dict[str, RoomRoute] = {}
        frontier: list[tuple[int, tuple[str, ...], int, str]] = [(0, (), 0, site)]
        while frontier:
            cost, path, turns, last = heappop(frontier)
            room = path[-1] if path else start
            if room in found:
                continue
            found[room] = RoomRoute(path, turns)
            cost += _DANGER if room in dangers and room != start else 0
            for beyond in self.exits[room]:
                if beyond not in found and beyond not in locked:
                    there = self.site_of[beyond] or last
                    more = 0 if there == last else 1
                    heappush(frontier, (cost + 1 + _TURN * more, (*path, beyond), turns + more, there))
        del found[start]
        return found
