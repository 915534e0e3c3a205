"""The person in the game master's seat: whether their desk is up, and what they do from it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Generic, TypeVar

from game.content.file_kinds import FileKind, describe, kind_of
from game.engine import map_page, props
from game.engine.battle_maps import BattleMap
from game.engine.desk import Card, Control, Number, Words
from game.engine.offers import ROLL, Command, Offer
from game.engine.rules import passages_of
from game.table.desk import CORRECT, Desk, Suggestion
from game.table.table import Move
from game.ui.desk.fields import fill_in
from game.ui.desk.file_list import FileList
from game.ui.desk.own_maps import overview, take_map
from game.ui.desk.second_clicks import Confirm, SecondClicks
from game.ui.desk.stock import keep_picture, stock
from game.ui.dialogs.boxes import Choice, Dialog, notice
from game.ui.dialogs.working import Working
from game.ui.play.playback import Playback
from game.ui.scene.scene import Scene

V = TypeVar("V")


class DeskController(Generic[V]):
    def __init__(self, play: Scene, playback: Playback[V]) -> None:
        self.play, self.playback, self.table, self.services = play, playback, playback.table, play.services
        self.page = ""  # none: the first
        self.pointing = False
        self.in_hand = ""  # the control last used, which keeps the focus
        self.edits: dict[str, str] = {}  # the game master's words for the suggestion's passages
        self.overview = lru_cache(1)(overview)
        self.second_clicks = SecondClicks(play, lambda: playback.presenter.now)
        self._folder = Path(self.table.rules.source).absolute()  # where the file list opens
        self._open = self._projecting = self._beside_wall

    @cached_property
    def desk(self) -> Desk[V]:
        return Desk(self.table, stock())

    @property
    def up(self) -> bool:
        """Whether secrets are on this window."""
        return self._open and self.table.hosted and not self.pointing

    @property
    def _beside_wall(self) -> bool:
        """With the table looking at a projector, this window is the game master's."""
        return self.services.projector.showing and self.table.hosted

    def watch(self) -> None:
        if (layout := self.table.layout) and not layout.exact:
            self.desk.make_exact()
        self.playback.presenter.lay(self.table.layout, self.table.exhibit)
        if (projecting := self._beside_wall) != self._projecting:
            self._projecting = projecting
            self.show(self._open or projecting)

    def show(self, opened: bool) -> None:
        self._open, self.pointing = opened, False
        self.in_hand = self._first_step
        self.second_clicks.desk_changed()
        self.play.refresh(keep_place=False)

    def toggle(self) -> None:
        if self.up or self._projecting:
            self.show(not self.up)
            return
        if self.table.hosted:
            text = "The desk shows every secret. It closes again whenever there is something for the table."
            way_in: Choice = "Open the desk", partial(self.show, True)
        else:
            text = "One of you runs the story from here, and sees its secrets. The program will advise."
            way_in = "Take the seat", self._take_seat
        self.services.stack.push(
            Dialog(self.services, "Players, look away", text, [way_in, ("Not now", None)])
        )

    def _take_seat(self) -> None:
        self.table.host(True)
        self.show(True)

    def hand_back(self) -> None:
        moves = self.table.host(False)
        self.show(False)
        self.playback.add(moves)

    def point(self) -> None:
        self.pointing = not self.pointing
        self._open &= self._projecting
        self.play.refresh()

    def turn_to(self, page: str) -> None:
        self.page, self.in_hand = page, f"page:{page}"
        self.play.refresh()

    def moved_on(self) -> None:
        """After a choice by the players, a move of the story or an undo."""
        mapping = self.page == "map" and self.table.layout and not self.table.awaits_host
        self.page, self.in_hand, self.edits = "map" if mapping else "", "", {}

    def players_chose(self) -> None:
        self.moved_on()
        self._open &= self._projecting

    # The seat's own moves.

    def suggestion(self) -> Suggestion | None:
        offer = next((offer for offer in self.desk.moves() if not offer.closed), None)
        return self.desk.suggestion(offer) if offer else None

    def accept(self, offer: Offer | None = None) -> None:
        suggestion = self.desk.suggestion(offer) if offer else self.suggestion()
        assert suggestion
        wording = tuple(self.edits.get(it.text, it.text) for it in passages_of(suggestion.events))
        self._move(suggestion.offer, wording if self.edits else ())

    def instead(self, suggestion: Suggestion, words: str = "") -> None:
        """Make the move, with these words or none in place of all of the program's."""
        self._move(suggestion.offer, (*[""] * len(passages_of(suggestion.events)), words))

    def in_own_words(self, suggestion: Suggestion) -> None:
        control = Control("", suggestion.offer.label, fields=(Words("The table reads"),))
        fill_in(self.play, "In your own words", control, partial(self.instead, suggestion))

    def edit(self, passage: str) -> None:
        words = Words("The passage", self.edits.get(passage, passage), optional=True)
        control = Control("", "Keep these words", fields=(words,), detail="Shift+Enter starts a new line.")
        fill_in(self.play, "Edit", control, partial(self.edits.__setitem__, passage))

    def real_dice(self) -> None:
        roll = self.desk.secret_roll
        assert roll
        control = Control(
            "", "These are the faces", fields=tuple(Number(die.name, 1, 6) for die in roll.dice)
        )
        fill_in(
            self.play,
            roll.why,
            control,
            lambda *faces: self._make(Command(ROLL, dice=tuple(map(int, faces)))),
        )

    def _move(self, offer: Offer, wording: tuple[str, ...]) -> None:
        self._make(Command(offer.verb, offer.args, wording=wording))

    def _make(self, command: Command) -> None:
        moves = self.desk.move(command)
        self.moved_on()
        self._open &= self._projecting or self.table.awaits_host
        self._play(moves)
        self.play.refresh(keep_place=False)

    # Rulings.

    def use(self, card: Card, control: Control, name: str) -> None:
        self.in_hand = name
        ask = partial(fill_in, self.play, card.title, control, partial(self.rule, control))
        if control.confirm:
            self.services.stack.push(Confirm(self.play, control.label, control.confirm, ask))
        else:
            ask()

    def step(self, control: Control, name: str, value: str) -> None:
        """A stepper is often pressed twice running, so it never closes the desk."""
        self.in_hand = name
        self.playback.add(self.desk.rule(control.command(value)))
        self.play.refresh()

    def rule(self, control: Control, *values: str) -> None:
        exhibit = self.table.exhibit
        self._play(self.desk.rule(control.command(*values)), control.verb == CORRECT)
        if self.table.exhibit not in (exhibit, props.Exhibit()):
            self._open &= self._projecting

    def narrate(self) -> None:
        control = props.speaking("Narrate")
        fill_in(self.play, "Narrate", control, partial(self.rule, control))

    def put_away(self) -> None:
        self.rule(props.showing("", ""))

    def show_file(self, path: Path) -> None:
        work = partial(keep_picture, path)
        self.services.stack.push(
            Working(self.services, "A picture to show", "Copying it.", work, self._show_kept)
        )

    def _show_kept(self, picture: str) -> None:
        self.desk.props = stock()
        self.rule(props.showing("", picture))

    # Maps of the game master's own.

    def sit_down_with(self, path: Path) -> None:
        self._take_seat()
        self.take_file(path)

    def take_file(self, path: Path) -> None:
        if kind_of(path) is FileKind.PICTURE:
            self._ask_about_picture(path)
        else:
            self.play_on(path)

    def _ask_about_picture(self, path: Path) -> None:
        choices: list[Choice] = [
            ("Play on it", partial(self.play_on, path)),
            ("Show it to the table", partial(self.show_file, path)),
            ("Not now", None),
        ]
        text = "As a map it starts under fog, which you lift square by square."
        self.services.stack.push(Dialog(self.services, "A map, or a picture to show?", text, choices))

    def browse(self) -> None:
        self.services.stack.push(FileList(self.play, self._folder, self.play_on))

    def play_on(self, path: Path) -> None:
        if kind_of(path) not in (FileKind.MAP, FileKind.PICTURE):
            self.services.stack.push(notice(self.services, "Not a map or a picture", describe(path)))
            return
        self._folder = path.parent
        work = partial(take_map, path, self.table.rules.party(self.table.view()))
        self.services.stack.push(Working(self.services, "A map to play on", "Reading it.", work, self._bring))

    def _bring(self, layout: BattleMap) -> None:
        self._play(self.desk.bring(layout))
        self.watch()  # or the desk's still of the players' view would be of the map before
        self.page = "map"
        self.in_hand = self._first_step
        self.play.refresh(keep_place=False)
        if not self.up:
            self.toggle()

    @property
    def _first_step(self) -> str:
        """The control that has the focus while the game master's own map is all fog."""
        layout = self.table.layout
        return map_page.MOVE_PARTY if self.page == "map" and layout and not layout.shown else ""

    def lay(self, layout: BattleMap, ruling: str) -> None:
        self._play(self.desk.lay(layout, ruling))

    def _play(self, moves: Sequence[Move[V]], rewound: bool = False) -> None:
        self.second_clicks.desk_changed()
        if any(move.events for move in moves):
            self._open &= self._projecting
        self.playback.add(moves, rewound)
        self.play.refresh()
