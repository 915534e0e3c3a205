"""Where a table says which topics it would rather not meet."""

from functools import partial
from typing import Any

from game.engine.rules import Rules
from game.story.topics import TOPICS
from game.table.safety import LEVELS, LEVELS_EXPLAINED, Limits, meanings, objection, on_offer
from game.ui.base.colours import GOLD, GREY
from game.ui.base.look import SMALL
from game.ui.dialogs.boxes import Choice, sheet_heading, stack_on_sheet
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, main_button, stepper
from game.ui.widgets.form import Form, still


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
