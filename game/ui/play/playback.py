"""Playing the table's moves out in order, so that nothing is shown before its time."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from game.engine.events import Cue, Event, Line, Rolled
from game.engine.offers import ROLL, Command, Prompt
from game.engine.props import Exhibit
from game.engine.seats import PLAYERS
from game.table.table import Move
from game.ui.board.routes import Point
from game.ui.dice.tray import DiceTray
from game.ui.play.presenter import GamePresenter
from game.ui.play.waits import Hold, Script, Tween, Until, Wait

DICE_SPEED = {"thrown": 1.0, "quick": 2.0, "instant": 1.0}
DICE_LINGER = 0.35
LINE_SECONDS = 0.3
# A disk that has stopped answering must not stop the game.
SAVE_PATIENCE = 3.0


class Playback:
    """`fits` says whether some entries can be read at once: alone, or beside the next prompt."""

    def __init__(self, presenter: GamePresenter[Any], fits: Callable[[list[Line], bool], bool]) -> None:
        self.presenter, self.animator, self.table = presenter, presenter.animator, presenter.table
        self._services, self._fits = presenter.services, fits
        self.tray = DiceTray()
        self.thrown: Rolled | None = None  # what the tray is showing, for a second screen to follow
        self.waiting: Wait | None = None
        self.rolling: Prompt | None = None
        self._script: Script = iter(())
        self._unread: list[Line] = []
        self._queued: list[tuple[Sequence[Move[Any]], bool]] = []
        self._hurried = False
        self._flick: tuple[Point, Point] | None = None

    @property
    def shown(self) -> tuple[Line, ...]:
        return self.table.timeline.shown(PLAYERS)

    def open(self, moves: Sequence[Move[Any]] = ()) -> None:
        """A new game's first moves or, with none, a game as it stands."""
        self._drop_queue()
        if not moves:
            self.table.timeline.reveal()
        self._start(self._play(moves) if moves else self._jump())

    def reword(self) -> None:
        """The game as it stands, after its lines have been reworded. Those not yet shown still take turns."""
        self._drop_queue()
        lines = [line for line in self.table.timeline.unrevealed() if PLAYERS.hears(line.audience)]
        self._start(chain(self._jump(), self._read_out(lines)))

    def _drop_queue(self) -> None:
        self.tray.clear()
        self.rolling, self._queued = None, []
        self.animator.caption = ""  # it may be of a sound that has since been taken back

    def submit(self, command: Command, flick: tuple[Point, Point] | None = None) -> None:
        prompt = self.table.prompt()
        moves = self.table.submit(command)
        self.tray.clear()
        self.rolling, self._flick = prompt if command.verb == ROLL else None, flick
        self._start(self._play(moves))

    def add(self, moves: Sequence[Move[Any]], rewound: bool = False) -> None:
        """The game master's moves, after whatever is playing. `rewound` ones start from an earlier moment."""
        events = [event for move in moves for event in move.events]
        cues = [event for event in events if isinstance(event, Cue)]
        if not rewound and events == cues and (self.waiting or moves[-1].view == self.animator.view):
            # An effect does not wait its turn, and a secret ruling leaves the table's picture alone.
            for cue in cues:
                self.animator.cue(cue)
            if not self.waiting:
                self.animator.show(moves[-1].view)
            elif moves[-1].view != self.animator.view:
                self._script = chain(self._script, self._play(()))
            return
        self._queued.append((moves, rewound))
        if self.waiting:
            self._script = chain(self._script, self._play(()))
        else:
            self.tray.clear()
            self._start(self._play(()))

    def go_on(self) -> None:
        """Past a hold, or else straight to the next one."""
        if isinstance(self.waiting, Hold):
            self._unread = []
            self.tray.clear()
            self._next()
        else:
            self._hurried = True
        self._run(0)

    def update(self, dt: float) -> None:
        for strength in self.tray.update(dt * DICE_SPEED[self._services.settings.values.dice]):
            self._services.audio.impact(strength)
        self._run(dt)
        if not self.waiting:
            self.table.timeline.reveal()  # the last lines may have been for one player alone
        self.presenter.update(dt)
        unopened = self.animator.stage is None and self.waiting is None and self.table.awaits_host
        titled = unopened and self.table.exhibit == Exhibit()
        self.presenter.exhibit = Exhibit(caption=self.table.rules.title) if titled else self.table.exhibit

    def _start(self, script: Script) -> None:
        self._script, self._unread, self._hurried = script, [], False
        self._next()

    def _next(self) -> None:
        self.waiting = next(self._script, None)

    def _run(self, dt: float) -> None:
        while wait := self.waiting:
            if isinstance(wait, Hold):
                if wait.label or any(entry.style != "heading" for entry in self._unread):
                    self._hurried = False
                    return
            elif isinstance(wait, Until):
                if self._hurried and wait.force:
                    wait.force()
                if not wait.done():
                    return
            else:
                wait.elapsed, dt = wait.seconds if self._hurried else wait.elapsed + dt, 0
                wait.step(min(1, wait.elapsed / wait.seconds) if wait.seconds else 1)
                if wait.elapsed < wait.seconds:
                    return
            self._next()

    def _jump(self) -> Script:
        self.animator.show(self.table.view())
        if self.shown or self.animator.stage or not self.table.awaits_host:
            yield from self.animator.jump(self.animator.view)

    def _play(self, moves: Sequence[Move[Any]]) -> Script:
        while True:
            yield self._saved()
            yield from self._moves(moves)
            while self._queued:
                moves, rewound = self._queued.pop(0)
                if rewound:
                    self.animator.show(moves[0].view)
                    yield from self.animator.jump(moves[0].view)
                yield from self._moves(moves)
            prompt = self.table.prompt()
            if not prompt.follows or self._services.settings.values.real_dice:
                break
            narrated = any(entry.style in ("prose", "speech") for entry in self._unread)
            if narrated and not self._fits(self._unread, True):
                yield Hold()
            moves, self.rolling = self.table.submit(Command(ROLL)), prompt
        self.animator.show(self.table.view())
        if not self.table.awaits_host:
            if self.table.prompt().kind == ROLL:
                self.tray.clear()
            yield from self.animator.settle()
        if not self._fits(self._unread, True):
            yield Hold()

    def _moves(self, moves: Sequence[Move[Any]]) -> Script:
        for move in moves:
            for event, line in zip(move.events, move.lines, strict=True):
                yield from self._event(event, line, move.view)
            self.animator.show(move.view)

    def _saved(self) -> Until:
        saver, until = self.table.saver, self.animator.now + SAVE_PATIENCE
        return Until(lambda: saver is None or not saver.busy or self.animator.now > until)

    def _event(self, event: Event, line: Line | None, after: object) -> Script:
        if isinstance(event, Rolled):
            yield from self._throw(event)
        if line:
            yield from self._make_room(line)
        yield from self.animator.act(event, after)
        if isinstance(event, Cue):
            self.animator.cue(event)
        if line:
            yield from self._show(line)
        yield from self.animator.react(event)

    def _read_out(self, lines: Sequence[Line]) -> Script:
        for line in lines:
            yield from self._make_room(line)
            yield from self._show(line)
        if not self._fits(self._unread, True):
            yield Hold()

    def _make_room(self, line: Line) -> Script:
        if line.style == "heading" or not self._fits([*self._unread, line], False):
            yield Hold()

    def _show(self, line: Line) -> Script:
        self.table.timeline.reveal(line.number)
        if line.style != "note" or self._unread:
            self._unread.append(line)
        yield Tween(LINE_SECONDS)

    def _throw(self, rolled: Rolled) -> Script:
        origin, velocity = self._flick or (None, None)
        self.tray.throw(rolled.faces, rolled.shades, round(self.animator.now * 1000), velocity, origin)
        self.thrown, self._flick = rolled, None
        if rolled.typed or self._services.settings.values.dice == "instant":
            self.tray.skip()
        else:
            yield Until(lambda: not self.tray.rolling, self.tray.skip)
            yield Tween(DICE_LINGER)
        self.rolling = None
