"""What a table can do when someone has had enough of a scene."""

from typing import Any

from game.engine.events import Heading
from game.engine.offers import Seat
from game.table.table import Table


def veiled(table: Table[Any]) -> set[str]:
    return set(table.rules.unpack(table.save().state).veiled)


def soften(table: Table[Any], topics: set[str]) -> None:
    state = table.rules.unpack(table.save().state)
    state.veiled = frozenset(topics)
    table.commit(state, [], "")


def skip(table: Table[Any]) -> None:
    """Strike out what has been narrated since the last choice. Dice and clues stand."""
    step = table.undoable
    headings = [index for index, entry in enumerate(table.journal) if entry.style == "heading"]
    since = step.journal_length if step else max(headings, default=0)
    table.journal[since:] = [
        entry
        for entry in table.journal[since:]
        if entry.style not in ("prose", "speech") or entry.audience == Seat.GM
    ]
    table.commit(table.rules.unpack(table.save().state), [Heading("Moving on")], "")
