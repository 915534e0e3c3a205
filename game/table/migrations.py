"""Bringing an older save up to today's format. The file itself changes only when the game is next saved."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from game.engine.rules import Rules
from game.storage.saves import FORMAT, Save
from game.table.retelling import identified


def migrated(save: Save, rules: Rules[Any, Any]) -> Save:
    """A damaged save may fail here with any of `DAMAGE`."""
    for stored_format in range(save.format, FORMAT):
        save = _with_states(_UPGRADES[stored_format](save, rules), rules.migrate)
        save.format = stored_format + 1
    return save


def _with_states(save: Save, change: Callable[[dict[str, Any], int], None]) -> Save:
    """Change the JSON of the game's state, and of every state that undo can go back to."""

    def changed(packed: Raw) -> Raw:
        state = msgspec.json.decode(packed, type=dict[str, Any])
        change(state, save.format)
        return Raw(msgspec.json.encode(state))

    undo = tuple(replace(point, state=changed(point.state)) for point in save.undo)
    return replace(save, state=changed(save.state), undo=undo)


def _from_format_1(save: Save, rules: Rules[Any, Any]) -> Save:
    """Its lines had no numbers and named no passage, and a heard passage was a bare checksum."""

    def name_heard(state: dict[str, Any], _: int) -> None:
        state["heard"] = [f"#{checksum}" for checksum in state.get("heard", ())]

    numbered = [replace(line, number=number) for number, line in enumerate(save.lines, 1)]
    last_line = max([len(numbered), *(point.last_line for point in save.undo)])
    save = replace(save, lines=tuple(identified(numbered, rules)), last_line=last_line)
    return _with_states(save, name_heard)


_UPGRADES = {1: _from_format_1}
DAMAGE = (msgspec.DecodeError, RecursionError, LookupError, TypeError, AttributeError)
