"""Large controls, and the screens that are no more than a question."""

import math
from functools import partial

from pygame import Surface

from game.ui.base.colours import CREAM, GREY
from game.ui.base.intents import Do, Intent
from game.ui.base.look import BANNER, HEAD, SUBHEAD, Look
from game.ui.dialogs.boxes import keycap, stack_on_sheet
from game.ui.kiosk.services import KioskServices
from game.ui.scene.scene import AMBIENT, AppServices, Overlay, Scene
from game.ui.widgets.controls import gold_face
from game.ui.widgets.form import Action, Form, Widget, still
from game.ui.widgets.paint import column, rule


def big_button(look: Look, label: str, action: Action, width: int, name: str = "") -> Widget:
    return Widget(partial(gold_face, look, label, width, HEAD, 12), name or label, action)


def _centred(look: Look, width: int, *lines: Surface) -> Widget:
    return still(column([*lines, rule(look, width)], look.px(14), centred=True))


class BetweenStories(Scene):
    """It ignores input at first, so that a tap meant for the screen before it chooses nothing."""

    pace = AMBIENT
    settling_seconds: float

    def __init__(self, kiosk: KioskServices) -> None:
        super().__init__(kiosk.services)
        self.kiosk, self.age = kiosk, 0.0

    def update(self, dt: float) -> None:
        self.age += dt

    def handle(self, intent: Intent) -> None:
        if self.age >= self.settling_seconds:
            super().handle(intent)

    def back(self) -> None:
        self.kiosk.end_visit()


class Leaving(Overlay):
    def __init__(self, services: AppServices, leave: Action) -> None:
        super().__init__(services)
        self._leave = leave

    def build(self, form: Form) -> None:
        look, width = form.look, form.look.across(760)
        widgets = [
            _centred(look, width, look.text("Leave this story?", BANNER)),
            big_button(look, "Play on", self.back, width),
            keycap(look, "Start again", self._leave, (width, look.em(86, 0.4))),
        ]
        stack_on_sheet(form, width, widgets)
        form.in_order = True
        form.focus_on("Play on")


class StillThere(Overlay):
    """Whatever dismisses it does nothing else."""

    pace, seconds = AMBIENT, 0

    def count_down(self, left: float) -> None:
        if math.ceil(left) != self.seconds:
            self.change("seconds", math.ceil(left))

    def build(self, form: Form) -> None:
        look, width = form.look, form.look.across(900)
        left = look.text(f"The night starts over in {self.seconds}", SUBHEAD, GREY)
        widgets = [
            _centred(look, width, look.text("STILL THERE?", BANNER, CREAM), left),
            big_button(look, "Touch anything to play on", self.back, width),
        ]
        stack_on_sheet(form, width, widgets)
        form.focus = widgets[-1]

    def handle(self, intent: Intent) -> None:
        if intent.do not in (Do.POINT, Do.RELEASE):
            self.back()
