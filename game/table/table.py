"""One running game: who is asked, what has been told, and the way back."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Raw
from msgspec.structs import replace

from game.engine.battle_maps import BattleMap
from game.engine.errors import Refusal
from game.engine.events import Entry, Event, Line, Note, Outcome, Rolled
from game.engine.offers import ROLL, Command, Offer, Prompt
from game.engine.props import Exhibit
from game.engine.rules import Rules, State
from game.engine.seats import EVERYONE, GM, GM_ONLY, PLAYERS, Seat
from game.storage import saves
from game.storage.saver import Saver
from game.storage.saves import Save, UndoPoint
from game.table.focus import Focus
from game.table.library import StoryLibrary
from game.table.reopening import refitted, reopen
from game.table.retelling import retold
from game.table.timeline import Timeline

V = TypeVar("V")

UNDO_DEPTH = 40


@dataclass(frozen=True)
class Move(Generic[V]):
    """One command's events as the shared screen may know them, and what it shows once they are over."""

    events: list[Event]
    lines: list[Line | None]  # for each event, the line that it put on the timeline
    view: V


@dataclass(frozen=True)
class Snapshot(Generic[V]):
    """All that one seat may see and do."""

    view: V
    prompt: Prompt
    offers: list[Offer]
    revision: int  # given back with a command, to show which moment it answers


class Table(Generic[V]):
    """A screen talks to this and never holds the state, so it cannot show a secret. One thread owns it."""

    def __init__(self, rules: Rules[Any, V], state: State, saver: Saver | None = None) -> None:
        self.rules = rules
        self.saver = saver
        self.timeline = Timeline()
        self.focus = Focus()
        self.hosted = rules.blank  # a person is in the game master's seat
        self.revision = 0  # goes up with every change
        self._state = state
        self._last_shown = state, 0  # the state and revision before the lines that are not yet revealed
        self._undo: list[UndoPoint] = []
        self._layouts: tuple[BattleMap | None, BattleMap | None] = None, None
        self._offers: tuple[State | None, Seat, list[Offer]] = None, PLAYERS, []

    @property
    def finished(self) -> bool:
        return self._state.outcome is not None

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def exhibit(self) -> Exhibit:
        return self._state.exhibit if self.hosted else Exhibit()

    @property
    def layout(self) -> BattleMap | None:
        """The game master's own map, if one is on the table, as the players may see it."""
        whole = self._state.layouts.get(self._state.laid) if self.hosted else None
        if whole is not self._layouts[0]:
            self._layouts = whole, whole and whole.public()
        return self._layouts[1]

    @property
    def awaits_host(self) -> bool:
        """Whether the players are waiting for a person in the game master's seat."""
        return self.hosted and self.rules.programs_move(self._state) is not None

    def seats(self) -> list[Seat]:
        return self.rules.seats(self._state)

    def snapshot(self, seat: Seat) -> Snapshot[V]:
        """While the dice are rolling or lines are being read out, a player sees the moment before them."""
        rules = self.rules
        if seat != GM and self.timeline.unrevealed():
            state, revision = self._last_shown
            return Snapshot(rules.view(state, seat), rules.prompt(state), [], revision)
        return Snapshot(rules.view(self._state, seat), self.prompt(), self.offers(seat), self.revision)

    # The shared screen paces the timeline, so these three run ahead of it.

    def view(self) -> V:
        return self.rules.view(self._state, PLAYERS)

    def prompt(self) -> Prompt:
        return self.rules.prompt(self._state)

    def offers(self, seat: Seat = PLAYERS) -> list[Offer]:
        if self._offers[0] is not self._state or self._offers[1] != seat:  # one frame asks several times
            self._offers = self._state, seat, self.rules.offers(self._state, seat)
        return list(self._offers[2])

    def begin(self, events: Iterable[Event] = ()) -> list[Move[V]]:
        """Play the program's opening moves."""
        return self.commit(self._state, list(events), "")

    def submit(self, command: Command, seat: Seat = PLAYERS, revision: int | None = None) -> list[Move[V]]:
        """A player's command, then the program's answers to it. Undo takes them back together."""
        if revision not in (None, self.revision):
            raise Refusal("The game has moved on since you chose that.")
        if seat != PLAYERS and seat not in self.seats():
            raise Refusal("That is not a player’s seat at this table.")
        prompt = self.prompt()
        offer = self.rules.offer_for(self._state, seat, command)
        label = f"the roll ({prompt.title})" if command.verb == ROLL else f"“{offer.label}”"
        joined = command.verb == ROLL and prompt.follows and self._undo and not self.hosted
        state, events = self.rules.apply(self._state, seat, command)
        if not offer.aside:
            self.focus.answered(command)
        return self.commit(state, _with_faces(prompt, events), "" if joined else label)

    def commit(self, state: State, events: list[Event], label: str, ruling: str = "") -> list[Move[V]]:
        """Move on to a state, and let the program answer. With no label, it joins the last step of undo."""
        before, last_line, undo = self._state, self.timeline.last, self._undo[:]
        if not self.timeline.unrevealed():
            self._last_shown = before, self.revision
        if label:
            faces = events[0].faces if events and isinstance(events[0], Rolled) else ()
            packed = Raw(self.rules.pack(before))
            self._undo.append(UndoPoint(label, packed, False, last_line, ruling, faces))
        try:
            moves = [self._record(state, events), *self._programs_moves()]
        except BaseException:
            self._state, self._undo = before, undo
            self.timeline.retract(line.number for line in self.timeline.shown(GM, last_line))
            raise
        del self._undo[:-UNDO_DEPTH]
        self._changed()
        return moves

    def host(self, hosted: bool) -> list[Move[V]]:
        """A person takes the game master's seat, or hands it back to the program."""
        if self.rules.blank and not hosted:
            raise Refusal("A blank game has no story for the program to tell.")
        self.hosted = hosted
        if not hosted:
            # The program would at once make its move again, so undo cannot stop where it was to move.
            steps, self._undo = self._undo, []
            for step in steps:
                if not self.rules.programs_move(self.rules.unpack(step.state)):
                    self._undo.append(step)
                elif self._undo and step.reveals:
                    self._undo[-1] = replace(self._undo[-1], reveals=True)
        return self.commit(self._state, [], "")

    def behind_the_screen(self) -> tuple[State, tuple[UndoPoint, ...]]:
        """The state and the way back, for the desk alone."""
        if not self.hosted:
            raise Refusal("The program is the game master.")
        return self._state, tuple(self._undo)

    @property
    def undoable(self) -> UndoPoint | None:
        return self._undo[-1] if self._undo else None

    def undo(self) -> None:
        if not self._undo:
            raise Refusal("There is nothing to undo.")
        step = self._undo.pop()
        self.focus.forget()
        later, self._state = self._state, self.rules.unpack(step.state)
        # What the table has asked not to hear is no part of the game.
        self.rules.limit(self._state, later.veiled, later.omitted)
        # Going further back does not wipe out the record of an earlier undo.
        since = self.timeline.shown(GM, step.last_line)
        self.timeline.retract(line.number for line in since if line.rule != "undo")
        if step.reveals:
            self.timeline.add(Entry("note", f"The table took back {step.label}.", rule="undo"))
        self.timeline.reveal()
        self._changed()

    def limit(self, veiled: Iterable[str], omitted: Iterable[str]) -> None:
        """Hold the whole game to these limits: what is to come, the timeline, and all that undo can reach."""
        before, state = self._state, self.rules.clone(self._state)
        self.rules.limit(state, veiled, omitted)
        # The program cannot tell what a game master's picture or line is of, so it is put away.
        stricter = not (state.veiled <= before.veiled and state.omitted <= before.omitted)
        self._state = state
        self._apply_limits(put_away=stricter)
        self._changed()

    def _apply_limits(self, put_away: bool = False) -> None:
        rules, now = self.rules, self._state
        earlier = [rules.unpack(step.state) for step in self._undo]
        for state in (now, self._last_shown[0], *earlier):
            rules.limit(state, now.veiled, now.omitted)
            if put_away:
                state.exhibit = Exhibit()
        reword = rules.substitutes(now).text
        self._undo = [
            replace(it, label=reword(it.label), ruling=reword(it.ruling), state=Raw(rules.pack(state)))
            for it, state in zip(self._undo, earlier, strict=True)
        ]
        self.timeline.reword(retold(self.timeline.shown(GM), rules, now))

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
            self.timeline.shown(GM),
            self.hosted,
            rules.copy or None,
            rules.source.encode(errors="replace").decode(),  # a folder's name need not be Unicode
            self.timeline.last,
        )

    def under(self, rules: Rules[Any, V]) -> "Table[V]":
        """This game as it stands, with an edited story and no saver. Undo starts afresh."""
        state = refitted(self._state, self.rules, rules)
        table = Table(rules, state)
        table.timeline = Timeline(retold(self.timeline.shown(GM), rules, state), self.timeline.last)
        table.hosted |= self.hosted
        return table

    def _programs_moves(self) -> Iterable[Move[V]]:
        while not self.hosted and (command := self.rules.programs_move(self._state)):
            yield self._record(*self.rules.apply(self._state, GM, command))

    def _record(self, state: State, events: list[Event]) -> Move[V]:
        self._state = state
        lines = [self.timeline.add(entry) if (entry := event.entry()) else None for event in events]
        seen = [at for at, event in enumerate(events) if event.audience == EVERYONE]
        if any(event.final for event in events):
            self._undo = []
        elif self._undo and any(event.reveals and event.audience != GM_ONLY for event in events):
            self._undo[-1] = replace(self._undo[-1], reveals=True)
        return Move([events[at] for at in seen], [lines[at] for at in seen], self.view())

    def _changed(self) -> None:
        self.revision += 1
        if self.saver:
            self.saver.keep(self.save())

    @staticmethod
    def open(path: Path, library: StoryLibrary) -> "Table[Any]":
        """A saved game, checked through to its oldest undo. The file is only read."""
        return Table.resume(saves.read(path, Save), path, library)

    @staticmethod
    def resume(save: Save, path: Path, library: StoryLibrary) -> "Table[Any]":
        rules, state, save = reopen(save, path, library)
        table = Table(rules, state)
        last_line = max([save.last_line, *(point.last_line for point in save.undo)])
        table.timeline, table._undo = Timeline(save.lines, last_line), list(save.undo)
        table.hosted |= save.hosted
        # An older save may hold lines from before its limits were set, and a story may have gained tags.
        if state.veiled:
            table._apply_limits()
        return table


def _with_faces(prompt: Prompt, events: list[Event]) -> list[Event]:
    """Every open roll is on the timeline, even one of which the story makes nothing."""
    if not (events and isinstance(rolled := events[0], Rolled)):
        return events
    if any(entry.dice for entry in entries_of(events) if entry.audience == EVERYONE):
        return events
    return [rolled, Note(f"{prompt.title}: {' and '.join(map(str, rolled.faces))}."), *events[1:]]


def entries_of(events: Iterable[Event]) -> list[Entry]:
    return [entry for event in events if (entry := event.entry())]
