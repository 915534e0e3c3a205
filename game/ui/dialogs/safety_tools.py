"""A table's safety tools: the topics that it would rather not meet, and the screen behind the stop key."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine.rules import Rules
from game.story.topics import TOPICS
from game.table import safety
from game.table.safety import LEVELS, LEVELS_EXPLAINED, Limits, meanings, objection, on_offer
from game.table.table import Table
from game.ui.base.colours import GOLD, GREY
from game.ui.base.look import SMALL
from game.ui.dialogs.boxes import Choice, sheet_heading, stack_on_sheet
from game.ui.scene.scene import AppServices, Overlay, Scene
from game.ui.widgets.controls import button, main_button, stepper
from game.ui.widgets.form import Action, Form, still


class Topics(Overlay):
    """It changes `limits` in place. `way_out` leads away from a story that cannot keep to them."""

    def __init__(
        self, services: AppServices, rules: Rules[Any, Any], hosted: bool, limits: Limits, way_out: Choice
    ) -> None:
        super().__init__(services)
        self._rules, self._limits, self._way_out = rules, limits, way_out
        self._topics = on_offer(rules, hosted)

    def _set(self, topic: str, wanted: str) -> None:
        self._limits.set_level(topic, wanted)
        self.refresh()

    def _settle(self) -> None:
        self._limits.omitted -= self._rules.premise
        self.back()

    def back(self) -> None:
        """The sheet stays up until the table has answered an objection."""
        if objection(self._rules, self._limits):
            self.form.focus_on("Keep it off screen")
        else:
            super().back()

    def build(self, form: Form) -> None:
        look, width = form.look, form.look.across(820)
        widgets = sheet_heading(look, width, "Topics", LEVELS_EXPLAINED)
        for topic, name in ((it, name) for it, name in TOPICS.items() if it in self._topics):
            label, change = partial("{}: {}".format, name), partial(self._set, topic)
            widgets.append(stepper(look, topic, width, LEVELS, self._limits.level(topic), change, label))
        if defined := meanings(self._topics):
            widgets.append(still(look.text(defined, SMALL, GREY, width)))
        fault = objection(self._rules, self._limits)
        # Built even with no objection, so that the sheet can leave room for one.
        objecting = [
            *widgets,
            still(look.text(fault or "Objection", SMALL, GOLD, width)),
            button(look, "Keep it off screen", self._settle, width),
            button(look, *self._way_out, width),
        ]
        agreed = [*widgets, main_button(look, "Done", self.back, width)]
        stack_on_sheet(form, width, objecting if fault else agreed, longest=objecting)
        form.focus_on(self._topics[0])


class SafetyPause(Scene):
    """It is dark and silent, and asks nobody why.

    `show_again` puts the game back on the screen as it now stands. `reword` goes on from the same line.
    """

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
        width, topics = look.across(760), on_offer(table.rules, table.hosted)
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
