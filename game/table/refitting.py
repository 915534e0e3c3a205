"""Carrying a game in progress over to a story that has been edited."""

from typing import Any

from game.engine.errors import Refusal
from game.engine.rules import Rules, State
from game.story.checks import walk
from game.story.passages import Passage


def refitted(state: State, earlier: Rules[Any, Any] | None, rules: Rules[Any, Any]) -> State:
    """A copy of the state that `rules` can play on, or a refusal. `earlier` is the story before the edit."""
    if earlier and rules.game != earlier.game:
        raise Refusal("it is now for another game")
    fitted: State = rules.unpack(rules.pack(state))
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
