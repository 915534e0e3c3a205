"""The second half of a double click must not act on what the first half brought under the pointer."""

import math
from collections.abc import Callable

from game.ui.base.intents import Do, Intent, Point
from game.ui.desk.fields import DeskOverlay
from game.ui.dialogs.boxes import Dialog
from game.ui.scene.scene import AppServices, Scene
from game.ui.widgets.form import Action

SECONDS, SLIP = 0.35, 8


class SecondClicks:
    def __init__(self, play: Scene, now: Callable[[], float]) -> None:
        self._play, self._now = play, now
        self._changed_at = -math.inf
        self._from_sheet = False
        self._pressed: Point | None = None

    def desk_changed(self) -> None:
        self._changed_at = self._now()
        self._from_sheet = self._play.services.stack.scenes[-1] is not self._play

    def is_one(self, press: Point, on_plan: bool) -> bool:
        earlier, self._pressed = self._pressed, press
        if self._now() >= self._changed_at + SECONDS:
            return False
        if self._from_sheet:  # The sheet had the first click, so where it fell is not known.
            return on_plan
        widget = self._play.form.at(press)
        is_button = widget is not None and not widget.adjust  # a stepper is often pressed twice running
        return (on_plan or is_button) and earlier is not None and math.dist(earlier, press) <= SLIP


class Confirm(DeskOverlay, Dialog):
    """Enter says no."""

    def __init__(self, services: AppServices, label: str, text: str, action: Action) -> None:
        super().__init__(services, f"{label}?", text, [("Not now", None), (label, action)])
        self._age = 0.0

    def update(self, dt: float) -> None:
        self._age += dt
        super().update(dt)

    def handle(self, intent: Intent) -> None:
        if intent.do != Do.PRESS or self._age >= SECONDS:
            super().handle(intent)
