"""Fitting a game to its story: the one that it was saved with, wherever that is now, or an edited one."""

from contextlib import suppress
from itertools import pairwise
from pathlib import Path, PureWindowsPath
from typing import Any

from msgspec.structs import replace

from game.content import packs
from game.engine.errors import Refusal, UserError
from game.engine.rules import Rules, State
from game.storage.saves import Damaged, Save
from game.story.checks import walk
from game.story.passages import Passage
from game.table.library import StoryLibrary
from game.table.migrations import DAMAGE, migrated


class PackMissing(UserError):
    def __init__(self, path: Path, save: Save) -> None:
        self.title = save.title
        super().__init__(
            f"{path}: there is no {save.game} story '{save.story}' here, and no copy of it;"
            f" give the folder of “{save.title}” with --pack"
        )


def reopen(save: Save, path: Path, library: StoryLibrary) -> tuple[Rules[Any, Any], State, Save]:
    """The story, the game's state, and the save in today's format, with such undo as fits that story."""
    given = library.extra
    if given and (given.header.game, given.header.id) != (save.game, save.story):
        given = None
    if rules := _saved_rules(save, library, given):
        try:
            return _checked(save, path, rules)
        except Damaged:
            mistaken_for_built_in = save.copy is None and (given or save.title != rules.title)
            if not mistaken_for_built_in:
                raise
    if given is None:
        raise PackMissing(path, save)
    try:
        rules = library.copied(library.open_pack(given.folder.absolute()))
    except UserError:  # a full disk must not keep the game shut; a fault in the pack is raised again
        rules = library.rules(save.game, save.story)
    with suppress(Damaged):
        if save.copy in (None, rules.copy):
            return _checked(save, path, rules)
    try:
        save, states = _unpacked(save, path, rules)
        return rules, refitted(states[0], None, rules), replace(save, undo=())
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
            rules = library.copied(library.open_pack(Path(save.source)))
            if (rules.game, rules.copy) == (save.game, save.copy):
                return rules
    return None


def _checked(save: Save, path: Path, rules: Rules[Any, Any]) -> tuple[Rules[Any, Any], State, Save]:
    save, states = _unpacked(save, path, rules)
    for state in states:
        for fault in rules.faults(state):
            raise Damaged(path, fault)
    return rules, states[0], save


def _unpacked(save: Save, path: Path, rules: Rules[Any, Any]) -> tuple[Save, list[State]]:
    try:
        save = migrated(save, rules)
        states = [rules.unpack(packed) for packed in (save.state, *(it.state for it in save.undo))]
    except DAMAGE as error:
        raise Damaged(path, error) from error
    if any(number >= later for number, later in pairwise([0, *(line.number for line in save.lines)])):
        raise Damaged(path, "its lines are out of order")
    return save, states


def refitted(state: State, earlier: Rules[Any, Any] | None, rules: Rules[Any, Any]) -> State:
    """A copy of the state that `rules` can play on, or a refusal. `earlier` is the story before the edit."""
    if earlier and rules.game != earlier.game:
        raise Refusal("it is now for another game")
    fitted: State = rules.clone(state)
    # A passage that has just been given an id must still count as heard when its words are next edited.
    fitted.heard |= {it.key for _, it in walk(rules.records, Passage) if it.is_among(state.heard)}
    rules.refit(fitted)
    for fault in rules.faults(fitted):
        raise Refusal(fault)
    # A half-written story has no win to lose. Without the earlier story, the edit cannot be blamed.
    could_be_won = earlier and not state.outcome and not earlier.why_unwinnable(state)
    if could_be_won and (reason := rules.why_unwinnable(fitted)):
        raise Refusal(f"it could no longer be won, as {reason}")
    return fitted
