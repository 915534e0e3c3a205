"""What a table can do when someone has had enough of a scene."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from glob import escape
from typing import Any

from msgspec.structs import replace

from game.engine.events import Entry, Heading
from game.engine.offers import Seat
from game.story.passages import SLOT
from game.table.table import Table

STRUCK = "A passage is left out."


@dataclass
class Limits:
    """The topics that a table keeps off screen, and those of them that it leaves out."""

    veiled: set[str] = field(default_factory=set)
    omitted: set[str] = field(default_factory=set)


def limits(table: Table[Any]) -> Limits:
    state = table.rules.unpack(table.save().state)
    return Limits(set(state.veiled), set(state.omitted))


def set_limits(table: Table[Any], wanted: Limits) -> None:
    """What is left out goes from the journal too, and so from the recap."""
    state = table.rules.unpack(table.save().state)
    table.rules.limit(state, wanted.veiled, wanted.omitted)
    for words, instead in table.rules.retellings(state.omitted).items():
        told = SLOT.sub("*", escape(words))
        # Each line keeps its place, since undo counts them.
        table.journal[:] = [
            _retold(it, instead) if fnmatchcase(it.text, told) else it for it in table.journal
        ]
    table.commit(state, [], "")


def _retold(entry: Entry, instead: str) -> Entry:
    """Who a slot stood for at the time is no longer known."""
    if instead and not SLOT.search(instead):
        return replace(entry, text=instead)
    return Entry("note", STRUCK, audience=entry.audience)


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
