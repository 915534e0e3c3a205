"""The settings, and the list of keys."""

from functools import partial

from pygame import Rect

from game.storage.settings import BRIGHTEST, TEXT_SIZES
from game.ui.base.colours import GOLD, GREY, ROSE
from game.ui.base.look import LABEL, SMALL
from game.ui.dialogs.boxes import titled_sheet
from game.ui.projector.setup import ProjectorSetup
from game.ui.scene.scene import Overlay
from game.ui.widgets.controls import button
from game.ui.widgets.form import Form
from game.ui.widgets.paint import column
from game.ui.widgets.steppers import Rows, stack_steppers

_VOLUMES = {level: f"{level * 10}%" if level else "Off" for level in range(11)}
_ROWS: Rows = {
    "fullscreen": ("Screen", {False: "In a window", True: "Full screen"}),
    "text_size": ("Text size", TEXT_SIZES),
    "brightness": ("Brightness", {step: f"+{step}" if step else "As drawn" for step in range(BRIGHTEST + 1)}),
    "dice": ("Dice", {"thrown": "Thrown", "quick": "Quick", "instant": "Instant"}),
    "real_dice": ("Side rolls", {False: "Throw themselves", True: "Wait for real dice"}),
    "reduced_motion": ("Glitches", {False: "Moving", True: "Still"}),
    "hints": ("Hints", {True: "In a first game", False: "Off"}),
    "effects": ("Sounds", _VOLUMES),
    "ambience": ("Wind and rooms", _VOLUMES),
    "music": ("Music", _VOLUMES),
}
_KEYS = {
    "Arrows, Tab": "Move between choices",
    "Enter, Space": "Choose, throw, go on",
    "1 to 9": "Pick a choice, or give a real die",
    "Page Up, Page Down": "Read back",
    "U; C or I": "Undo; clues or items",
    "X": "Stop: go dark and silent at once",
    "G": "The game master’s desk",
    "Esc, F11": "Pause; full screen",
    "P": "Open the projector, or send it back",
    "B, F": "Black it out; freeze it",
}


class SettingsScene(Overlay):
    def _set(self, name: str, value: object) -> None:
        settings = self.services.settings
        setattr(settings.values, name, value)
        if name == "hints":
            settings.values.taught = frozenset()
        settings.keep()
        self.services.apply_volumes()
        self.refresh()

    def build(self, form: Form) -> None:
        look, settings = form.look, self.services.settings
        area = titled_sheet(form, "Settings", (1180, 880), [button(look, "Back", self.back)])
        gap, beside = look.px(14), area.w >= look.em(1100)
        pane = form.pane(area.move_to(width=look.em(620)) if beside else area, "settings")
        if settings.fault:
            pane.stack(look.text(settings.fault, SMALL, ROSE, pane.rect.w), gap)
        stack_steppers(look, pane, _ROWS, settings.values, self._set)
        set_up = partial(self.services.push, ProjectorSetup)
        pane.stack(button(look, "Projector and test card", set_up, pane.rect.w), 2 * gap)
        if beside:
            left = pane.rect.right + look.px(90)
            pane = form.pane(Rect(left, area.y, area.right - left, area.h), "keys")
        for key, use in _KEYS.items():
            line = column([look.text(key, LABEL, GOLD), look.text(use, SMALL, GREY, pane.rect.w)])
            pane.stack(line, look.px(10))
        form.in_order = True
        form.focus_on("fullscreen")
