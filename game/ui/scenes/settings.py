"""The settings, and the list of keys."""

from pygame import Rect

from game.table.settings import BRIGHTEST
from game.ui.look import GOLD, GREY, HEAD, LABEL, ROSE, SMALL
from game.ui.projector.setup import ProjectorSetup
from game.ui.projector.steppers import Rows, stack_steppers
from game.ui.scene import Overlay
from game.ui.scenes.dialogs import sheet
from game.ui.widgets.controls import button
from game.ui.widgets.form import Form
from game.ui.widgets.paint import column

_VOLUMES = {level: f"{level * 10}%" if level else "Off" for level in range(11)}
_ROWS: Rows = {
    "fullscreen": ("Screen", {False: "In a window", True: "Full screen"}),
    "brightness": (
        "Brightness",
        {level: f"+{level}" if level else "As drawn" for level in range(BRIGHTEST + 1)},
    ),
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
    "B, F": "Black the wall out; freeze it",
}


class SettingsScene(Overlay):
    def _set(self, name: str, value: object) -> None:
        settings = self.house.settings
        setattr(settings.values, name, value)
        if name == "hints":
            settings.values.taught = frozenset()
        settings.keep()
        self.house.apply_volumes()
        self.refresh()

    def _projector(self) -> None:
        self.house.stack.push(ProjectorSetup(self.house))

    def build(self, form: Form) -> None:
        look, settings = form.look, self.house.settings
        area = sheet(form, look.px(1120), look.px(880))
        title = form.page.put(look.text("Settings", HEAD), topleft=area.topleft)
        top, gap = title.bottom + look.px(22), look.px(14)
        pane = form.pane(Rect(area.x, top, look.px(620), area.bottom - top), "settings")
        stack_steppers(look, pane, _ROWS, settings.values, self._set)
        pane.stack(button(look, "Projector and test card", self._projector, pane.rect.w), 2 * gap)
        if settings.fault:
            pane.stack(look.text(settings.fault, SMALL, ROSE, pane.rect.w), gap)
        keys = (
            column([look.text(key, LABEL, GOLD), look.text(use, SMALL, GREY)]) for key, use in _KEYS.items()
        )
        form.page.put(column(keys, look.px(10)), topleft=(pane.rect.right + look.px(90), top))
        form.page.put(button(look, "Back", self.back), topright=area.topright)
        form.in_order = True
        form.focus_on("fullscreen")
