"""What all of the desk's pages are made with."""

from collections.abc import Iterable

from game.engine.desk import Option, Pick
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.state import Thing, Traveller
from game.games.obero.rules.steps.base import Question, Step, WithBoth, WithMonster
from game.games.obero.rules.steps.defending import UnderAttack
from game.games.obero.rules.steps.moving import DescribeRoom
from game.story.checks import walk

_WITH_A_FOE = (WithMonster, WithBoth, UnderAttack)
MOST = 99
LONGEST_NAME, LONGEST_LINE = 20, 120


def may_rearrange(night: NightContext) -> bool:
    """Nothing half done depends on who is where, or on who can stand."""
    match night.state.agenda:
        case [*waiting, DescribeRoom()]:
            chained = len(list(walk(tuple(waiting), Step))) > len(waiting)
            return not chained and not any(isinstance(step, _WITH_A_FOE) for step in waiting)
        case [*_, step]:
            return isinstance(step, Question) and step.between_blows
    return True


def any_room(night: NightContext, label: str = "Where") -> Pick:
    """The travellers' room first, then the rest from the nearest on."""
    atlas, focus = night.atlas, night.state.focus
    nearest = atlas.routes(focus, atlas.site_of[focus], frozenset(), frozenset())
    notes = {focus: "They are here", **dict.fromkeys(atlas.exits[focus], "Next door")}
    order = dict.fromkeys((*notes, *nearest, *atlas.rooms))
    notes = {room: atlas.sites[site].name for room, site in atlas.site_of.items() if site} | notes
    return Pick(label, tuple(Option(room, night.title(room), notes.get(room, "")) for room in order))


def people(travellers: Iterable[Traveller]) -> tuple[Option, ...]:
    return tuple(Option(t.id, t.name, picture=f"portrait:{t.look}") for t in travellers)


def names_of(night: NightContext, things: list[Thing]) -> str:
    return ", ".join(night.gear(thing).name for thing in things)
