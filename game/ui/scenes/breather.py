"""The screen behind the stop key: dark, silent, and asking nobody why."""

from collections.abc import Callable
from typing import Any

from pygame import Rect

from game.table import safety
from game.table.table import Table
from game.ui.look import GREY, HEAD, SMALL
from game.ui.scene import House, Scene
from game.ui.scenes.topics import TOPICS, Topics
from game.ui.widgets.controls import button, main_button
from game.ui.widgets.form import Form


class Breather(Scene):
    """`show_again` puts the game back on the screen as it now stands."""

    def __init__(self, house: House, table: Table[Any], show_again: Callable[[], None]) -> None:
        super().__init__(house)
        self._table, self._show_again = table, show_again
        self._veiled = safety.veiled(table)
        self._was_black, house.projector.blackout = house.projector.blackout, True
        house.audio.mute(True)

    def close(self) -> None:
        self.house.projector.blackout = self._was_black
        self.house.audio.mute(False)

    def back(self) -> None:
        self._leave(None)

    def _leave(self, change: Callable[[], None] | None) -> None:
        if change:
            change()
            self._show_again()
        if self._veiled != safety.veiled(self._table):
            safety.soften(self._table, self._veiled)
        self.house.stack.pop()

    def build(self, form: Form) -> None:
        look, house, table = form.look, self.house, self._table
        width, gap = look.px(760), look.px(12)
        pane = form.pane(Rect(0, 0, width, look.px(520)).move_to(center=look.screen.center), "choices")
        topics = [topic for topic in TOPICS if topic in table.rules.topics]
        pane.stack(look.text("Take a moment", HEAD))
        pane.stack(look.text("Nobody has to say why. Nothing is lost.", SMALL, GREY, width), gap)
        pane.stack(
            main_button(look, "Skip this part", lambda: self._leave(lambda: safety.skip(table)), width),
            2 * gap,
        )
        for label, action in (
            ("Go back and choose again", (lambda: self._leave(table.undo)) if table.undoable else None),
            (
                "Soften topics from here on",
                (lambda: house.stack.push(Topics(house, topics, self._veiled))) if topics else None,
            ),
            ("Carry on as it was", self.back),
        ):
            pane.stack(button(look, label, action, width), gap)
        form.focus_on("Skip this part")
