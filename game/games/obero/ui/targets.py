"""What each offer points at on the map."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.engine.offers import Offer
from game.games.obero.rules.atlas import Atlas
from game.games.obero.rules.view import NightView
from game.games.obero.ui.floor import Floor
from game.games.obero.ui.map_figures import MapFigures
from game.ui.base.sprites import Sprites
from game.ui.board.routes import Point

# The asides that a click on the map may mean. The rest are too easily done by accident.
CLICKABLE_ASIDES = ("go", "open_up", "switch")
_AT_THE_DOOR = ("bar", "bar_against", "hold")


class Target(NamedTuple):
    """`areas` can be clicked, and the first is outlined. `pin` is where its label goes."""

    offer: Offer
    areas: tuple[Rect, ...]
    pin: Point
    figure: bool = False


def pile_spot(floor: Floor, room: str) -> Point:
    """Where things lie on a room's floor: between the travellers' places and the monsters'."""
    (x, y), (far_x, far_y) = floor.spot(room, 0), floor.spot(room, 0, monster=True)
    return (x + far_x) / 2, (y + far_y) / 2 + 6 * floor.scale


def targets(offers: list[Offer], view: NightView, figures: MapFigures, sprites: Sprites) -> Iterator[Target]:
    floor = figures.floor
    for offer in offers:
        first = offer.args[0] if offer.args else ""
        pieces = [piece for name in offer.args if (piece := figures.pieces.get(name)) and piece.present]
        pieces = [piece for piece in pieces if piece.monster or offer.verb == "switch"]
        if offer.verb == "go":
            yield from _way(offer, first, view.room, floor)
        elif offer.verb == "open_up" and first in floor.containers:
            yield Target(offer, (floor.containers[first],), floor.containers[first].center)
        elif offer.verb in _AT_THE_DOOR and first in floor.doors:
            doorway = floor.doorway(floor.doors[first], view.room)
            yield Target(offer, (doorway,), doorway.center)
        elif offer.verb == "gather":
            area = Rect(0, 0, 40, 24).move_to(center=pile_spot(floor, view.room))
            yield Target(offer, (area,), area.midbottom)
        elif pieces:
            area = pieces[0].bounds(sprites)
            yield Target(offer, (area,), area.midbottom, figure=True)


def first_step(offer: Offer, view: NightView, floor: Floor, atlas: Atlas) -> Target | None:
    """The door that the walk to a far place begins with."""
    dangers = frozenset(sign.room for sign in view.signs if sign.hostile)
    route = atlas.routes(view.room, view.site, dangers, frozenset()).get(offer.args[0])
    return next(_way(offer, route.rooms[0], view.room, floor), None) if route else None


def _way(offer: Offer, room: str, origin: str, floor: Floor) -> Iterator[Target]:
    areas = (floor.area(room),) if room in floor.rooms else ()
    if door := floor.door_to(room, origin) or (None if areas else floor.door_to(room)):
        doorway = floor.doorway(door, origin)
        yield Target(offer, (doorway, *areas), doorway.center)
    elif areas:
        yield Target(offer, areas, areas[0].center)
