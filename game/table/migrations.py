"""Bringing an older save up to today's format. The file itself changes only when the game is next saved."""

from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from game.engine.rules import Rules
from game.storage.saves import Save
from game.table.retelling import identified

DAMAGE = (msgspec.DecodeError, RecursionError, LookupError, TypeError, AttributeError)


def migrated(save: Save, rules: Rules[Any, Any]) -> Save:
    """A damaged save may fail here with any of `DAMAGE`."""
    return _from_format_1(save, rules) if save.format == 1 else save


def _from_format_1(save: Save, rules: Rules[Any, Any]) -> Save:
    """Its lines had no numbers and named no passage, and a heard passage was a bare checksum."""

    def upgraded(packed: Raw) -> Raw:
        state = msgspec.json.decode(packed, type=dict[str, Any])
        state["heard"] = [f"#{checksum}" for checksum in msgspec.convert(state.get("heard", ()), list[int])]
        rules.migrate(state, save.format)
        return Raw(msgspec.json.encode(state))

    state = upgraded(save.state)
    undo = tuple(replace(point, state=upgraded(point.state)) for point in save.undo)
    numbered = (replace(line, number=number) for number, line in enumerate(save.lines, 1))
    lines = tuple(identified(numbered, rules, rules.unpack(state).heard))
    return replace(save, format=2, state=state, undo=undo, lines=lines)
