"""A game master's own map, laid over the game's: its fog, and the tokens on it. The rules never read it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.errors import Refusal
from game.geometry import outlines

MOST_MAPS, MOST_TOKENS, LONGEST_NAME = 12, 200, 40
OUTSIDE = ""  # the area that is in no room

CopyName = Annotated[str, Meta(pattern=r"^[0-9a-f]{20}\Z")]
Pixels = Annotated[int, Meta(ge=0, le=32_768)]
Side = Annotated[int, Meta(ge=1, le=32_768)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Box = tuple[Pixels, Pixels, Pixels, Pixels]
Spot = tuple[int, int]
Coordinate = Annotated[float, Meta(ge=-1e9, le=1e9)]


class Area(Struct, frozen=True, array_like=True):
    """What fog comes off at once: a room, or a square of the grid."""

    id: str
    title: Name
    box: Box
    outline: tuple[tuple[Coordinate, Coordinate], ...] = ()  # none, if it fills its box

    def holds(self, x: int, y: int) -> bool:
        left, top, width, height = self.box
        in_box = left <= x < left + width and top <= y < top + height
        return in_box and (not self.outline or outlines.holds(self.outline, x, y))


class Token(Struct, frozen=True, omit_defaults=True):
    name: Name
    sprite: str
    x: Pixels
    y: Pixels
    party: bool = False  # a player's: always in sight, and the fog lifts where it is put
    hidden: bool = False


class Fitting(Struct, frozen=True, omit_defaults=True):
    """A door, which opens on the areas it joins, or a container, which opens on some words."""

    title: Name
    x: Pixels
    y: Pixels
    joins: tuple[str, ...] = ()
    holds: str = ""
    opened: bool = False


class BattleMap(Struct, frozen=True):
    copy: CopyName
    title: Name
    size: tuple[Side, Side]
    areas: Annotated[tuple[Area, ...], Meta(min_length=1)]  # smallest first: the first at a point has it
    tokens: Annotated[tuple[Token, ...], Meta(max_length=MOST_TOKENS)] = ()
    fittings: tuple[Fitting, ...] = ()
    shown: frozenset[str] = frozenset()
    exact: bool = False  # in older saves each room is its bounding box, and rooms of one name are one area

    @property
    def gridded(self) -> bool:
        return self.areas[-1].id != OUTSIDE

    def area_at(self, x: int, y: int) -> Area:
        return next((area for area in self.areas if area.holds(x, y)), self.areas[-1])

    def in_sight(self, thing: Token | Fitting) -> bool:
        return self.area_at(thing.x, thing.y).id in self.shown

    def within_reach(self, fitting: Fitting) -> bool:
        return self.in_sight(fitting) or not self.shown.isdisjoint(fitting.joins)

    def public(self) -> "BattleMap":
        """Without the figures and fittings that the players cannot see."""
        tokens = (it for it in self.tokens if not it.hidden and (it.party or self.in_sight(it)))
        fittings = filter(self.within_reach, self.fittings)
        return replace(self, tokens=tuple(tokens), fittings=tuple(replace(it, holds="") for it in fittings))

    def fogged(self, areas: Collection[str], hidden: bool) -> "BattleMap":
        return replace(self, shown=self.shown.difference(areas) if hidden else self.shown.union(areas))

    def with_token(self, index: int, *tokens: Token) -> "BattleMap":
        """With these in place of one token. An index past the end adds them."""
        changed = (*self.tokens[:index], *tokens, *self.tokens[index + 1 :])
        if len(changed) > MOST_TOKENS:
            raise Refusal(f"A map holds at most {MOST_TOKENS} figures.")
        return replace(self, tokens=changed)

    def moved(self, index: int, x: int, y: int) -> "BattleMap":
        x, y = min(max(x, 0), self.size[0] - 1), min(max(y, 0), self.size[1] - 1)
        token, area = replace(self.tokens[index], x=x, y=y), self.area_at(x, y)
        after = self.with_token(index, token)
        # A token dropped on a wall must not give away all that lies between the rooms.
        return after.fogged([area.id], False) if token.party and area.id != OUTSIDE else after

    def sent(self, indexes: Iterable[int], area_id: str, preferred: Sequence[Spot] = ()) -> "BattleMap":
        """With these tokens standing in an area, each on a spot of its own."""
        area = next(area for area in self.areas if area.id == area_id)
        after = self
        for index in indexes:
            taken = {(it.x, it.y) for number, it in enumerate(after.tokens) if number != index}
            free = (it for it in self._spots(area, preferred) if it not in taken)
            spot = next(free, next(self._spots(area), None))
            if spot is None:
                raise Refusal(f"{area.title}: there is nowhere to stand, as other rooms cover it.")
            after = after.moved(index, *spot)
        return after

    def _spots(self, area: Area, preferred: Sequence[Spot] = ()) -> Iterator[Spot]:
        """Places to stand, best first. One in any other area would lift the wrong fog."""
        return (spot for spot in chain(preferred, _spots_over(area)) if self.area_at(*spot).id == area.id)

    def opened(self, index: int) -> "BattleMap":
        fitting = replace(self.fittings[index], opened=not self.fittings[index].opened)
        after = replace(self, fittings=(*self.fittings[:index], fitting, *self.fittings[index + 1 :]))
        looked_through = fitting.opened and self.shown.intersection(fitting.joins)
        return after.fogged(fitting.joins, False) if looked_through else after


def _spots_over(area: Area) -> Iterator[Spot]:
    left, top, width, height = area.box
    for down in (15, 18, 12, 6, 1):
        yield from ((left + width * across // 10, top + height * down // 20) for across in (5, 3, 7, 1, 9))
    # A winding passage, or a room with others inside it, may have none of those.
    for down in (11, 17, 7, 19, 3, 14, 9, 0):
        y = top + height * down // 20
        for x, _, length, _ in outlines.boxes_of(area.outline, (left, y, width, 1)):
            yield from ((x + (length - 1) * across // 10, y) for across in (5, 2, 8, 0, 10))
