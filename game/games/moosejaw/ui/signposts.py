"""The nine places' labels on the town."""

from collections.abc import Container

from pygame import Rect

from game.content.board import Board
from game.games.moosejaw.rules.sheet import PlaceId
from game.games.moosejaw.rules.view import MooseJawView
from game.games.moosejaw.ui import sheets
from game.ui.play.window_view import WindowView

ROOMY = 900  # a narrower town has room only for the numbers, and the name of the place in hand


def label_places(
    viewport: WindowView, board: Board, view: MooseJawView, focused: Container[str]
) -> list[tuple[PlaceId, Rect]]:
    """Returns what can be clicked: the labels, and then the buildings."""
    markers = {marker.name: marker for marker in reversed(board.all("place"))}
    places = [place for place in view.places.values() if place.id in markers]
    named = viewport.area.w >= viewport.look.em(ROOMY)
    labels, buildings = [], []
    for place in sorted(places, key=lambda it: not named and it.id not in focused):
        chosen, building = place.id in focused, viewport.on_screen(markers[place.id].rect)
        picture = viewport.keep(sheets.place_label, place, chosen, named or chosen)
        labels.append((place.id, viewport.place(picture, midtop=building.midbottom)))
        buildings.append((place.id, building))
    return labels + buildings
