"""The settings, and the list of keys."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import Rect

from game.ui.look import CREAM, GOLD, GREY, HEAD, LABEL, ROSE, SMALL
from game.ui.scene import Overlay
from game.ui.scenes.dialogs import sheet
from game.ui.widgets.controls import button, stepper
from game.ui.widgets.form import Form
from game.ui.widgets.paint import column

_VOLUMES = {level: f"{level * 10}%" if level else "Off" for level in range(11)}
_ROWS: dict[str, tuple[str, Mapping[Any, str]]] = {
    "fullscreen": ("Screen", {False: "In a window", True: "Full screen"}),
    "dice": ("Dice", {"thrown": "Thrown", "quick": "Quick", "instant": "Instant"}),
    "real_dice": ("Side rolls", {False: "Throw themselves", True: "Wait for real dice"}),
    "reduced_motion": ("Glitches", {False: "Moving", True: "Still"}),
    "effects": ("Sounds", _VOLUMES),
    "ambience": ("Wind and rooms", _VOLUMES),
    "music": ("Music", _VOLUMES),
}
_KEYS = {
    "Arrows, Tab": "Move between choices",
    "Enter, Space": "Choose, throw, go on",
    "1 to 9": "Pick a choice, or give a real die",
    "Page Up, Page Down": "Read back",
    "U": "Undo",
    "Esc, F11": "Pause; full screen",
}


class SettingsScene(Overlay):
    def _set(self, name: str, value: object) -> None:
        settings = self.house.settings
        setattr(settings.values, name, value)
        settings.keep()
        self.house.apply_volumes()
        self.refresh()

    def build(self, form: Form) -> None:
        look, settings = form.look, self.house.settings
        area = sheet(form, look.px(1120), look.px(640))
        title = form.page.put(look.text("Settings", HEAD), topleft=area.topleft)
        top, gap = title.bottom + look.px(22), look.px(14)
        pane = form.pane(Rect(area.x, top, look.px(620), area.bottom - top), "settings")
        for name, (label, options) in _ROWS.items():
            value, change = getattr(settings.values, name), partial(self._set, name)
            control = stepper(look, name, look.px(380), list(options), value, change, options.__getitem__)
            at = pane.put(control, topright=(pane.rect.right, pane.foot + gap * bool(pane.widgets)))
            pane.put(look.text(label, LABEL, CREAM), midleft=(area.x, at.centery))
        if settings.fault:
            pane.stack(look.text(settings.fault, SMALL, ROSE, pane.rect.w), gap)
        keys = (
            column([look.text(key, LABEL, GOLD), look.text(use, SMALL, GREY)]) for key, use in _KEYS.items()
        )
        form.page.put(column(keys, gap), topleft=(pane.rect.right + look.px(90), top))
        form.page.put(button(look, "Back", self.back), topright=area.topright)
        form.in_order = True
        form.focus_on("fullscreen")
