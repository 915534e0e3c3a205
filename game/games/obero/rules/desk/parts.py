"""What all of the desk's pages are made with."""

from collections.abc import Callable, Iterable

from game.engine.desk import Option, Pick
from game.games.obero.rules.context import NightContext, Registry
from game.games.obero.rules.state import Traveller

ruling: Registry[Callable[..., None]] = Registry()  # given the play, then the command's arguments

MOST = 99
LONGEST_NAME, LONGEST_LINE = 20, 120


def place_name(play: NightContext, room: str) -> str:
    site = play.atlas.sites.get(play.atlas.site_of[room])
    return site.name if site else ""


def any_room(play: NightContext, label: str = "Where") -> Pick:
    """The travellers' room first, then the rest from the nearest on."""
    rooms, focus = play.atlas.rooms, play.state.focus
    nearest = play.atlas.routes(focus, play.atlas.site_of[focus], frozenset(), frozenset())
    notes = {focus: "They are here", **dict.fromkeys(play.atlas.exits[focus], "Next door")}
    order = dict.fromkeys((*notes, *nearest, *rooms))
    return Pick(label, tuple(Option(r, rooms[r].title, notes.get(r) or place_name(play, r)) for r in order))


def people(travellers: Iterable[Traveller]) -> tuple[Option, ...]:
    return tuple(Option(t.id, t.name, picture=f"portrait:{t.look}") for t in travellers)
