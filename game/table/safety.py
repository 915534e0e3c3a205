"""What a table can do when someone has had enough of a scene."""

from dataclasses import dataclass, field
from typing import Any

from game.engine.events import Heading
from game.engine.offers import Seat
from game.engine.props import Exhibit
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
    step = table.undoable
    headings = [index for index, entry in enumerate(table.journal) if entry.style == "heading"]
    since = step.journal_length if step else max(headings, default=0)
    table.journal[since:] = [
        entry
        for entry in table.journal[since:]
        if entry.style not in ("prose", "speech") or entry.audience == Seat.GM
    ]
    state = table.rules.unpack(table.save().state)
    state.exhibit = Exhibit()
    table.commit(state, [Heading("Moving on")], "")
