"""A table as a passer-by meets it: ready-made people, a few choices, and nothing saved."""

from collections.abc import Iterable
from typing import Any, TypeVar, get_args

from msgspec.structs import replace

from game.engine.events import Event, Heading, Note
from game.engine.offers import ROLL, Command, Offer, Prompt
from game.engine.rules import Rules, State
from game.engine.seats import PLAYERS, Seat
from game.story.passages import Topic
from game.table.short_form import ShortForm
from game.table.table import Move, Table

V = TypeVar("V")


class ShortTable(Table[V]):
    """It only leaves offers out. All that it takes goes through the rules as any command does."""

    def __init__(self, form: ShortForm, rules: Rules[Any, V], state: State) -> None:
        super().__init__(rules, state)
        self._form = form

    def offers(self, seat: Seat = PLAYERS) -> list[Offer]:
        answers = [offer for offer in super().offers(seat) if not (offer.aside or offer.closed)]
        answers = [offer for offer in answers if not offer.takes_text] or answers
        shortlist = self._form.shortlist(self.prompt().kind, answers)
        return [replace(offer, takes_text=False) for offer in shortlist]

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        detail = "" if prompt.kind in self._form.titles_only else prompt.short_detail or prompt.detail
        return replace(prompt, detail=detail)

    def begin(self, events: Iterable[Event] = ()) -> list[Move[V]]:
        return super().begin(events) + self._foregone()

    def submit(self, command: Command, seat: Seat = PLAYERS, revision: int | None = None) -> list[Move[V]]:
        return super().submit(command, seat, revision) + self._foregone()

    def _record(self, state: State, events: list[Event]) -> Move[V]:
        """Each heading turns a page, so the epilogues go without theirs."""
        kept = [
            event
            for event in events
            if not (isinstance(event, Note) and event.rule in self._form.skipped_notes)
            and not (isinstance(event, Heading) and state.outcome)
        ]
        return super()._record(state, kept)

    def _foregone(self) -> list[Move[V]]:
        """A question with one answer is not asked, but the visitor always throws the dice."""
        moves = []
        while len(offers := self.offers()) == 1 and offers[0].verb != ROLL:
            moves += super().submit(offers[0].command())
        return moves


def start_short_game(
    form: ShortForm, rules: Rules[Any, V], seed: int, mild: bool
) -> tuple[ShortTable[V], list[Move[V]]]:
    """A new table, and its opening moves."""
    state, events = rules.start(seed, form.setup(seed, get_args(Topic) if mild else ()))
    table = ShortTable(form, rules, state)
    return table, table.begin(events)
