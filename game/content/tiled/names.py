"""Rooms, doors and containers are told apart by name, so each is given one of its own."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from game.content.tiled.marker import Marker


def all_named(markers: Iterable[Marker]) -> list[Marker]:
    return [
        replace(it, name=f"{it.kind}_{it.id or number}")
        if not it.name and it.kind in ("room", "door", "container")
        else it
        for number, it in enumerate(markers, 1)
    ]


def told_apart(markers: list[Marker]) -> list[Marker]:
    """Of the rooms that share a name the first keeps it. Of doors the last does, as saves know it so."""
    taken = {(it.kind, it.name) for it in markers}
    rooms = [index for index, it in enumerate(markers) if it.kind == "room"]
    doors = [index for index, it in enumerate(markers) if it.kind == "door"]
    apart, met = markers[:], set()
    for index in (*rooms, *reversed(doors)):
        it = markers[index]
        if (it.kind, it.name, it.when) in met:
            name = next(new for n in count(2) if (it.kind, new := f"{it.name}_{n}") not in taken)
            taken.add((it.kind, name))
            apart[index] = replace(it, name=name, shared_name=it.name)
        met.add((it.kind, it.name, it.when))
    return apart


def with_ends_found(markers: list[Marker]) -> list[Marker]:
    """A door's `a` and `b` may be links to rooms, or their names in another case or with stray spaces."""
    rooms = [it for it in markers if it.kind == "room"]
    names = {it.name for it in rooms}
    meant: dict[object, str] = {it.name.strip().casefold(): it.name for it in rooms}
    meant |= {it.id: it.name for it in rooms if it.id}

    def room(end: object) -> object:
        if isinstance(end, str) and end not in names:
            return meant.get(end.strip().casefold(), end.strip())
        return meant.get(end, end) if isinstance(end, int) and str(end) not in names else end

    def found(door: Marker) -> Marker:
        ends = {key: room(door.properties[key]) for key in "ab" if key in door.properties}
        return replace(door, properties={**door.properties, **ends})

    return [found(it) if it.kind == "door" else it for it in markers]
