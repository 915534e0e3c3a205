"""A table as a passer-by meets it, and the bot's game that the kiosk shows until one comes."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple, TypeVar, get_args

from msgspec.structs import replace

from game.engine.events import End, Event, Heading, Note
from game.engine.offers import ROLL, Command, Offer, Prompt
from game.engine.rules import Rules, State
from game.engine.seats import PLAYERS, Seat
from game.story.passages import Topic
from game.table.spec import ShortForm
from game.table.table import Move, Table

V = TypeVar("V")
MOST_TURNS = 24
MOST_TRIES = 20


class ShortTable(Table[V]):
    """Ready-made people, a few choices, and nothing saved.

    It only leaves offers out. All that it takes goes through the rules as any command does.
    """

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
        events = [it for it in events if not (isinstance(it, Note) and it.rule in self._form.skipped_notes)]
        if state.outcome:
            events = [it for it in events if not isinstance(it, Heading)]
        return super()._record(state, events)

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


class Demonstration(NamedTuple):
    seed: int
    commands: list[Command]  # without the rolls that follow by themselves
    events: list[Event]


def _play(form: ShortForm, rules: Rules[Any, Any], seed: int, mild: bool) -> Demonstration:
    table = start_short_game(form, rules, seed, mild)[0]
    bot, played = form.bot(seed), Demonstration(seed, [], [])
    for _ in range(MOST_TURNS):
        if table.finished or any(isinstance(event, form.stop_after) for event in played.events):
            break
        command = Command(ROLL) if table.prompt().kind == ROLL else bot.choose(table.view(), table.offers())
        moves = table.submit(command)
        while table.prompt().follows:
            moves += table.submit(Command(ROLL))
        events = [event for move in moves for event in move.events]
        if any(isinstance(event, (End, *form.stop_before)) for event in events):
            break
        played.commands.append(command)
        played.events.extend(events)
    return played


def find_demonstration(form: ShortForm, rules: Rules[Any, Any], seeds: Random, mild: bool) -> Demonstration:
    """No die is touched: games are played until one happens to be worth showing."""
    for _ in range(MOST_TRIES):
        played = _play(form, rules, seeds.getrandbits(48), mild)
        if form.worth_showing(played.events):
            break
    return played
