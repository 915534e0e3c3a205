"""A table as a passer-by meets it: ready-made people, a few choices, and nothing saved."""

from collections.abc import Iterable
from typing import Any, TypeVar, get_args

from msgspec.structs import replace

from game.engine.events import Event, Heading, Note
from game.engine.offers import ROLL, Command, Offer, Prompt
from game.engine.rules import Rules, State
from game.engine.seats import PLAYERS, Seat
from game.games.moosejaw.rules import men
from game.games.obero.rules.state import NightSetup, usual_guests
from game.story.passages import Topic
from game.table.table import Move, Table

V = TypeVar("V")

TRAVELLERS = 2
# A list of places or of answers stays whole. The men take their turns in order, and an accusation stands.
MOST_CHOICES = {"who": 1, "confirm": 1, "action": 2, "tell": 2, "explore": 4, "fight": 4, "answer": 4}
PLAIN = ("where", "action", "accuse", "deed", "explore", "fight", "answer")  # their titles say enough
ECHOES = ("scenes", "actions")  # the rules of notes that only repeat what was chosen
# A visitor is in a hurry, and as likely as not to be alone.
ALONE = {
    "One clue to win.": "",
    "With +2: ": "",
    "There is nothing to beat.": "",
    "Decide together.": "",
    "Tell the table": "Confess",
}


class ShortTable(Table[V]):
    """It only leaves offers out. All that it takes goes through the rules as any command does."""

    def offers(self, seat: Seat = PLAYERS) -> list[Offer]:
        answers = [offer for offer in super().offers(seat) if not (offer.aside or offer.closed)]
        answers = [offer for offer in answers if not offer.takes_text] or answers
        kind = self.prompt().kind
        if kind == "action":
            answers = [offer for offer in answers if offer.detail or offer.suggested] or answers
        if kind in MOST_CHOICES:
            best = sorted(answers, key=lambda offer: (not offer.suggested, not offer.detail))[
                : MOST_CHOICES[kind]
            ]
            answers = [offer for offer in answers if offer in best]
        return [replace(offer, takes_text=False, detail=_hurried(offer.detail)) for offer in answers]

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        return replace(prompt, detail="" if prompt.kind in PLAIN else _hurried(prompt.detail))

    def begin(self, events: Iterable[Event] = ()) -> list[Move[V]]:
        return super().begin(events) + self._foregone()

    def submit(self, command: Command, seat: Seat = PLAYERS, revision: int | None = None) -> list[Move[V]]:
        return super().submit(command, seat, revision) + self._foregone()

    def _record(self, state: State, events: list[Event]) -> Move[V]:
        """Each heading turns a page, so the epilogues go without theirs."""
        kept = [
            event
            for event in events
            if not (isinstance(event, Note) and event.rule in ECHOES)
            and not (isinstance(event, Heading) and state.outcome)
        ]
        return super()._record(state, kept)

    def _foregone(self) -> list[Move[V]]:
        """A question with one answer is not asked, but the visitor always throws the dice."""
        moves = []
        while len(offers := self.offers()) == 1 and offers[0].verb != ROLL:
            moves += super().submit(offers[0].command())
        return moves


def _hurried(detail: str) -> str:
    for words, shorter in ALONE.items():
        detail = detail.replace(words, shorter)
    return detail.strip()


def deal(rules: Rules[Any, Any], seed: int, mild: bool) -> tuple[ShortTable[Any], list[Move[Any]]]:
    """A new table, and its opening moves."""
    veiled = get_args(Topic) if mild else ()
    setup = (
        men.MysterySetup(men.ready_made(seed), 1, veiled=frozenset(veiled))
        if rules.game == "moosejaw"
        else NightSetup(guests=usual_guests(TRAVELLERS), veiled=veiled)
    )
    state, events = rules.start(seed, setup)
    table = ShortTable(rules, state)
    return table, table.begin(events)
