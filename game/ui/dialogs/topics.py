"""Where a table says which topics it would rather not meet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.engine.rules import Rules
from game.story.topics import TOPICS
from game.table.safety import Limits
from game.ui.base.look import CREAM, GOLD, GREY, HEAD, SMALL
from game.ui.dialogs.boxes import stack_on_sheet
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, main_button, stepper
from game.ui.widgets.form import Form, still

LEVELS = ("as written", "kept off screen", "left out")
WayOut = tuple[str, Callable[[], None]]

_EXPLAINED = (
    "Kept off screen: it happened, and is not shown. Left out: you hear nothing of it. "
    "The story can be won either way, and nobody need say why."
)
_MEANINGS = {"gore": "blood and wounds, described", "fire": "people or buildings burning"}


def level(limits: Limits, topic: str) -> str:
    return LEVELS[2 if topic in limits.omitted else topic in limits.veiled]


def on_offer(rules: Rules[Any, Any], hosted: bool) -> list[str]:
    """A person in the game master's seat may bring in anything."""
    return [topic for topic in TOPICS if hosted or topic in rules.topics]


def content_note(rules: Rules[Any, Any], limits: Limits) -> str:
    told = [
        name.lower() + f" ({level(limits, topic)})" * (topic in limits.veiled)
        for topic, name in TOPICS.items()
        if topic in rules.topics
    ]
    return f"This story touches on {', '.join(told)}." if told else ""


def objection(rules: Rules[Any, Any], limits: Limits) -> str:
    """Why the story cannot be told as the table has asked, if it cannot."""
    needed = [name.lower() for topic, name in TOPICS.items() if topic in limits.omitted & rules.premise]
    return f"This story cannot be told without {' or '.join(needed)}." if needed else ""


class Topics(Overlay):
    """It changes `limits` in place. `way_out` leads away from a story that cannot keep to them."""

    def __init__(
        self,
        services: AppServices,
        rules: Rules[Any, Any],
        topics: Sequence[str],
        limits: Limits,
        way_out: WayOut,
    ) -> None:
        super().__init__(services)
        self._rules, self._topics, self._limits, self._way_out = rules, topics, limits, way_out

    def _set(self, topic: str, wanted: str) -> None:
        for topics, least in ((self._limits.veiled, 1), (self._limits.omitted, 2)):
            (topics.add if LEVELS.index(wanted) >= least else topics.discard)(topic)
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
        look = form.look
        width = look.across(820)
        widgets = [
            still(look.text("Topics", HEAD, CREAM, width)),
            still(look.text(_EXPLAINED, SMALL, GREY, width)),
        ]
        for topic, name in ((it, name) for it, name in TOPICS.items() if it in self._topics):
            label, change = partial("{}: {}".format, name), partial(self._set, topic)
            widgets.append(stepper(look, topic, width, LEVELS, level(self._limits, topic), change, label))
        if meanings := [
            f"{topic.capitalize()} is {words}." for topic, words in _MEANINGS.items() if topic in self._topics
        ]:
            widgets.append(still(look.text(" ".join(meanings), SMALL, GREY, width)))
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
