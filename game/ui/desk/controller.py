"""The person in the game master's seat: whether their desk is up, and where they are on it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from game.engine import map_page
from game.table.desk import Desk
from game.table.table import Move
from game.ui.base.background import start_now
from game.ui.desk.own_maps import overview
from game.ui.desk.second_clicks import SecondClicks
from game.ui.desk.stock import stock
from game.ui.dialogs.boxes import Choice, Dialog
from game.ui.play.playback import Playback
from game.ui.scene.scene import Scene


class DeskController:
    """What they do from it is in `moves`, `rulings` and `own_files`."""

    def __init__(self, play: Scene, playback: Playback, figures: Callable[[], Mapping[str, str]]) -> None:
        self.play, self.playback, self.table, self.services = play, playback, playback.table, play.services
        self.figures = figures
        self.page = ""  # none: the first
        self.pointing = False
        self.focus_name = ""  # the control last used, which keeps the focus
        self.edits: dict[str, str] = {}  # the game master's words for the suggestion's passages
        self.overview = lru_cache(1)(lambda copy: start_now(overview, copy))  # it can take seconds
        self.second_clicks = SecondClicks(play, lambda: playback.animator.now)
        self.folder = Path(self.table.rules.source).absolute()  # where the file list opens
        self._open = self._projecting = self._beside_projector

    @cached_property
    def desk(self) -> Desk[Any]:
        return Desk(self.table, stock(self.figures()))

    @property
    def up(self) -> bool:
        """Whether secrets are on this window."""
        return self._open and self.table.hosted and not self.pointing

    @property
    def _beside_projector(self) -> bool:
        """With the table looking at a projector, this window is the game master's."""
        return self.services.projector.showing and self.table.hosted

    def watch(self) -> None:
        if (layout := self.table.layout) and not layout.exact:
            self.desk.make_exact()
        self.playback.presenter.follow_battle_map()
        if (projecting := self._beside_projector) != self._projecting:
            self._projecting = projecting
            self.show(self._open or projecting)

    def show(self, opened: bool) -> None:
        self._open, self.pointing = opened, False
        self.second_clicks.desk_changed()
        self.start_page(self.page)

    def close_for_table(self) -> None:
        """Close the desk, if the table needs this window to see what has happened."""
        self._open &= self._projecting

    def toggle(self) -> None:
        if self.up or self._projecting:
            self.show(not self.up)
            return
        if self.table.hosted:
            text = "The desk shows every secret. It closes again whenever there is something for the table."
            way_in: Choice = "Open the desk", partial(self.show, True)
        else:
            text = "One of you runs the story from here, and sees its secrets. The program will advise."
            way_in = "Take the seat", self.take_seat
        self.services.push(Dialog, "Players, look away", text, [way_in, ("Not now", None)])

    def take_seat(self) -> None:
        self.table.host(True)
        self.show(True)

    def hand_back(self) -> None:
        moves = self.table.host(False)
        self.show(False)
        self.playback.add(moves)

    def point(self) -> None:
        self.pointing = not self.pointing
        self.close_for_table()
        self.play.refresh()

    def turn_to(self, page: str, focus_name: str = "") -> None:
        self.page, self.focus_name = page, focus_name or f"page:{page}"
        self.play.refresh()

    def start_page(self, page: str) -> None:
        """While the game master's own map is all fog, the way to lift it has the focus."""
        fogged = page == "map" and self.table.layout and not self.table.layout.shown
        self.page, self.focus_name = page, map_page.MOVE_PARTY if fogged else ""
        self.play.refresh(keep_place=False)

    def moved_on(self) -> None:
        """After a choice by the players, a move of the story or an undo."""
        mapping = self.page == "map" and self.table.layout and not self.table.awaits_host
        self.page, self.focus_name, self.edits = "map" if mapping else "", "", {}
        self.play.refresh(keep_place=False)

    def play_out(self, moves: Sequence[Move[Any]], rewound: bool = False) -> None:
        self.second_clicks.desk_changed()
        if any(move.events for move in moves):
            self.close_for_table()
        self.playback.add(moves, rewound)
        self.play.refresh()
