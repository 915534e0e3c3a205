"""Finding the story that a save was played with, even when its copy has gone or was never made."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

import msgspec

from game.content import packs
from game.engine.errors import Refusal, UserError
from game.engine.rules import Rules, State
from game.storage.saves import Damaged, Save
from game.table.library import StoryLibrary
from game.table.refitting import refitted


class PackMissing(UserError):
    def __init__(self, path: Path, save: Save) -> None:
        self.title = save.title
        super().__init__(
            f"{path}: there is no {save.game} story '{save.story}' here, and no copy of it;"
            f" give the folder of “{save.title}” with --pack"
        )


def reopen(save: Save, path: Path, library: StoryLibrary) -> tuple[Rules[Any, Any], State, bool]:
    """The story, the game's state, and whether the steps of undo still fit that story."""
    given = library.extra
    if given and (given.header.game, given.header.id) != (save.game, save.story):
        given = None
    if rules := _saved_rules(save, library, given):
        try:
            return rules, _checked_state(save, path, rules), True
        except Damaged:
            mistaken_for_built_in = save.copy is None and (given or save.title != rules.title)
            if not mistaken_for_built_in:
                raise
    if given is None:
        raise PackMissing(path, save)
    try:
        rules = library.copied(packs.open_pack(given.folder.absolute()))
    except UserError:  # a full disk must not keep the game shut; a fault in the pack is raised again
        rules = library.rules(save.game, save.story)
    with suppress(Damaged):
        if save.copy in (None, rules.copy):
            return rules, _checked_state(save, path, rules), True
    try:
        return rules, refitted(_states(save, path, rules)[0], None, rules), False
    except Refusal as refusal:
        raise UserError(f"{path}: this game does not fit {given.folder} as it is now: {refusal}") from refusal


def _saved_rules(save: Save, library: StoryLibrary, given: packs.Pack | None) -> Rules[Any, Any] | None:
    if save.copy is None:
        built_in = library.built_in(save.game, save.story)
        # A user's pack may have a built-in story's id, and then only the title tells them apart.
        if given and built_in and given.header.title == save.title != built_in.title:
            return None
        return built_in
    with suppress(UserError):
        rules = library.kept(save.copy)
        if rules.game == save.game:
            rules.source = save.source
            return rules
    # A path that a save names is not followed onto the network.
    if save.source and not PureWindowsPath(save.source).drive.startswith("\\\\"):
        with suppress(UserError, OSError, ValueError):
            rules = library.copied(packs.open_pack(Path(save.source)))
            if (rules.game, rules.copy) == (save.game, save.copy):
                return rules
    return None


def _checked_state(save: Save, path: Path, rules: Rules[Any, Any]) -> State:
    states = _states(save, path, rules)
    for state in states:
        for fault in rules.faults(state):
            raise Damaged(path, fault)
    return states[0]


def _states(save: Save, path: Path, rules: Rules[Any, Any]) -> list[State]:
    try:
        return [rules.unpack(packed) for packed in (save.state, *(step.state for step in save.undo))]
    except (msgspec.DecodeError, RecursionError) as error:
        raise Damaged(path, error) from error
