"""What a table can do when someone has had enough of a scene."""

from dataclasses import dataclass, field
from typing import Any

from game.engine.events import Heading
from game.engine.props import Exhibit
from game.engine.seats import GM, GM_ONLY
from game.table.table import Table


@dataclass
class Limits:
    """The topics that a table keeps off screen, and those of them that it leaves out."""

    veiled: set[str] = field(default_factory=set)
    omitted: set[str] = field(default_factory=set)


def limits(table: Table[Any]) -> Limits:
    state = table.rules.unpack(table.save().state)
    return Limits(set(state.veiled), set(state.omitted))


def set_limits(table: Table[Any], wanted: Limits) -> None:
    table.limit(wanted.veiled, wanted.omitted)


def skip(table: Table[Any]) -> None:
    """Strike out what has been narrated since the last choice, and put away what is on show.

    Dice and clues stand.
    """
    step, timeline = table.undoable, table.timeline
    headings = [line.number for line in timeline.shown(GM) if line.style == "heading"]
    since = timeline.shown(GM, step.last_line if step else max(headings, default=0))
    timeline.retract(it.number for it in since if it.style in ("prose", "speech") and it.audience != GM_ONLY)
    state = table.rules.unpack(table.save().state)
    state.exhibit = Exhibit()
    table.commit(state, [Heading("Moving on")], "")
