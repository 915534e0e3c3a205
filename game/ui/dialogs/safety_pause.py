"""The screen behind the stop key: dark, silent, and asking nobody why."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.table import safety
from game.table.table import Table
from game.ui.dialogs.boxes import sheet_heading, stack_on_sheet
from game.ui.dialogs.topics import Topics
from game.ui.scene.scene import AppServices, Scene
from game.ui.widgets.controls import button, main_button
from game.ui.widgets.form import Action, Form


class SafetyPause(Scene):
    """`show_again` puts the game back on the screen as it now stands. `reword` goes on from the same line."""

    def __init__(self, services: AppServices, table: Table[Any], show_again: Action, reword: Action) -> None:
        super().__init__(services)
        self._table, self._show_again, self._reword = table, show_again, reword
        self._limits = safety.limits(table)
        self._changed = False
        self._was_black, services.projector.blackout = services.projector.blackout, True
        services.audio.mute(True)

    def close(self) -> None:
        projector = self.services.projector
        projector.blackout = self._was_black
        if self._changed and projector.frozen:
            # The frozen picture may show what the table stopped at, and the live one may show a secret.
            projector.frozen = projector.blackout = False
            projector.key("b")
        self.services.audio.mute(False)

    def back(self) -> None:
        self._leave(None)

    def _leave(self, change: Callable[[], None] | None) -> None:
        if change:
            change()
            self._changed = True
        self._keep_limits()
        if change:
            self._show_again()
        elif self._changed:
            self._reword()
        self.services.stack.pop()

    def _keep_limits(self) -> None:
        if self._limits != safety.limits(self._table):
            safety.set_limits(self._table, self._limits)
            self._changed = True

    def _leave_story(self) -> None:
        self._keep_limits()
        self.services.stack.unwind()

    def _ask_topics(self) -> None:
        way_out = ("Leave this story", self._leave_story)
        self.services.push(Topics, self._table.rules, self._table.hosted, self._limits, way_out)

    def build(self, form: Form) -> None:
        look, table = form.look, self._table
        width, topics = look.across(760), safety.on_offer(table.rules, table.hosted)
        undo = partial(self._leave, table.undo) if table.undoable else None
        widgets = [
            *sheet_heading(look, width, "Take a moment", "Nobody has to say why. Nothing is lost."),
            main_button(look, "Skip this part", partial(self._leave, partial(safety.skip, table)), width),
            button(look, "Go back and choose again", undo, width),
            button(look, "Topics, from here on", self._ask_topics if topics else None, width),
            button(look, "Carry on", self.back, width),
        ]
        stack_on_sheet(form, width, widgets)
        form.focus_on("Skip this part")
