"""One running game: who is asked, what has been told, and the way back."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, structs

from game.engine.errors import Refusal, UserError
from game.engine.events import Entry, Event
from game.engine.offers import ROLL, Command, Offer, Prompt, Seat
from game.engine.rules import Rules, State
from game.table import saves
from game.table.games import Shelf
from game.table.saver import Saver
from game.table.saves import Save, Step

V = TypeVar("V")

UNDO_DEPTH = 40


@dataclass(frozen=True)
class Move(Generic[V]):
    """One command's events as the players may know them, and what they see once it is over."""

    events: list[Event]
    view: V


class Table(Generic[V]):
    """The screen talks to this and never holds the state, so it cannot show a secret."""

    def __init__(self, rules: Rules[Any, V], state: State, saver: Saver | None = None) -> None:
        self.rules = rules
        self.saver = saver
        self.journal: list[Entry] = []
        self._state = state
        self._undo: list[Step] = []

    @property
    def finished(self) -> bool:
        return self._state.outcome is not None

    def view(self) -> V:
        return self.rules.view(self._state, Seat.PLAYERS)

    def prompt(self) -> Prompt:
        return self.rules.prompt(self._state)

    def offers(self) -> list[Offer]:
        return self.rules.offers(self._state, Seat.PLAYERS)

    def begin(self, events: Iterable[Event] = ()) -> list[Move[V]]:
        """Play the program's opening moves."""
        moves = [self._record(self._state, list(events)), *self._programs_moves()]
        self._keep()
        return moves

    def submit(self, command: Command) -> list[Move[V]]:
        """The players' command, then the program's answers to it. Undo takes them back together."""
        before, prompt, journal = self._state, self.prompt(), len(self.journal)
        offer = self.rules.offer_for(before, Seat.PLAYERS, command)
        undo = self._undo[:]
        label = f"the roll ({prompt.title})" if command.verb == ROLL else f"“{offer.label}”"
        if not (command.verb == ROLL and prompt.follows and self._undo):
            self._undo.append(Step(label, Raw(self.rules.pack(before)), False, journal))
        try:
            moves = [self._record(*self.rules.apply(before, Seat.PLAYERS, command)), *self._programs_moves()]
        except BaseException:
            self._state, self._undo = before, undo
            del self.journal[journal:]
            raise
        del self._undo[:-UNDO_DEPTH]
        self._keep()
        return moves

    @property
    def undoable(self) -> Step | None:
        return self._undo[-1] if self._undo else None

    def undo(self) -> None:
        if not self._undo:
            raise Refusal("There is nothing to undo.")
        step = self._undo.pop()
        self._state = self.rules.unpack(step.state)
        del self.journal[step.journal_length :]
        if step.reveals:
            self.journal.append(Entry("note", f"The table took back {step.label}.", rule="undo"))
        self._keep()

    def save(self) -> Save:
        rules, state = self.rules, self._state
        return Save(
            saves.FORMAT,
            rules.game,
            rules.story,
            rules.title,
            rules.summary(state),
            self.finished,
            Raw(rules.pack(state)),
            tuple(self._undo),
            tuple(self.journal),
        )

    def _programs_moves(self) -> Iterable[Move[V]]:
        while command := self.rules.programs_move(self._state):
            yield self._record(*self.rules.apply(self._state, Seat.GM, command))

    def _record(self, state: State, events: list[Event]) -> Move[V]:
        self._state = state
        self.journal += entries_of(events)
        seen = [event for event in events if event.audience == Seat.PLAYERS]
        if any(event.final for event in events):
            self._undo = []
        elif self._undo and any(event.reveals for event in seen):
            self._undo[-1] = structs.replace(self._undo[-1], reveals=True)
        return Move(seen, self.view())

    def _keep(self) -> None:
        if self.saver:
            self.saver.keep(self.save())

    @staticmethod
    def open(path: Path, shelf: Shelf) -> "Table[Any]":
        """A saved game, checked through to its oldest undo. The file is only read."""
        save = saves.read(path, Save)
        try:
            rules = shelf.rules(save.game, save.story)
        except UserError as error:
            raise UserError(f"{path}: {error}") from error
        try:
            states = [rules.unpack(packed) for packed in (save.state, *(step.state for step in save.undo))]
        except (msgspec.DecodeError, RecursionError) as error:
            raise saves.damaged(path, error) from error
        for fault in (fault for state in states for fault in rules.faults(state)):
            raise saves.damaged(path, fault)
        table = Table(rules, states[0])
        table.journal, table._undo = list(save.journal), list(save.undo)
        return table


def entries_of(events: Iterable[Event]) -> list[Entry]:
    return [entry for event in events if (entry := event.entry())]
