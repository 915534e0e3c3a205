"""The cards on the desk's Truth page that any story has."""

from collections.abc import Iterator

from game.engine.desk import Card, Control, Words, dial
from game.engine.offers import MAX_NOTES
from game.engine.rules import State
from game.story.passages import Script
from game.story.telling import PassageTeller, holds
from game.story.topics import listed

MOST_COUNTED = 99


def limits_card(state: State) -> Iterator[Card]:
    """For a game master, whose own words no pack can change."""
    asked = {"Leave out": state.omitted, "Keep off screen": state.veiled - state.omitted}
    if lines := [f"{level}: {listed(topics)}." for level, topics in asked.items() if topics]:
        yield Card("The table has asked", "\n".join(lines))


def account_card(teller: PassageTeller, state: State, truth: Script) -> Iterator[Card]:
    if told := [it for it in truth if holds(it.when, teller.facts(it.about))]:
        limits = state.veiled, state.omitted
        account = (teller.fill(it.words(it.first_variant(*limits)), it.about) for it in told)
        yield Card("What happened", "\n\n".join(filter(None, account)))


def notes_card(state: State) -> Card:
    words = Words("Your own notes", state.jottings, optional=True, longest=MAX_NOTES)
    return Card("Your own notes", state.jottings, (Control("jot", "Write", fields=(words,)),))


def tallies(state: State) -> tuple[Control, ...]:
    counted = state.counters.items()
    return tuple(dial("tally", name.replace("_", " "), (name,), 0, MOST_COUNTED, n) for name, n in counted)
