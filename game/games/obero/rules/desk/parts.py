"""What all of the desk's pages are made with."""

from collections.abc import Callable, Iterable

from game.engine.desk import Option, Pick
from game.games.obero.rules.context import NightContext, Registry
from game.games.obero.rules.state import Traveller

ruling: Registry[Callable[..., None]] = Registry()  # given the play, then the command's arguments

MOST = 99
LONGEST_NAME, LONGEST_LINE = 20, 120


def place_name(night: NightContext, room: str) -> str:
    site = night.atlas.sites.get(night.atlas.site_of[room])
    return site.name if site else ""


def any_room(night: NightContext, label: str = "Where") -> Pick:
    """The travellers' room first, then the rest from the nearest on."""
    rooms, focus = night.atlas.rooms, night.state.focus
    nearest = night.atlas.routes(focus, night.atlas.site_of[focus], frozenset(), frozenset())
    notes = {focus: "They are here", **dict.fromkeys(night.atlas.exits[focus], "Next door")}
    order = dict.fromkeys((*notes, *nearest, *rooms))
    return Pick(label, tuple(Option(r, rooms[r].title, notes.get(r) or place_name(night, r)) for r in order))


def people(travellers: Iterable[Traveller]) -> tuple[Option, ...]:
    return tuple(Option(t.id, t.name, picture=f"portrait:{t.look}") for t in travellers)
