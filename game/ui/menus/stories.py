"""Choosing one of a game's stories."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.packs import Pack
from game.ui.base.look import HEAD
from game.ui.dialogs.boxes import stack_on_sheet
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, list_row
from game.ui.widgets.form import Form, Widget, still


class Stories(Overlay):
    def __init__(self, services: AppServices, packs: Sequence[Pack], start: Callable[[Pack], object]) -> None:
        super().__init__(services)
        self._packs, self._start = packs, start

    def _choose(self, pack: Pack) -> None:
        self.back()
        self._start(pack)

    def build(self, form: Form) -> None:
        look = form.look
        width = look.across(1040)
        widgets = [still(look.text("Which story?", HEAD))]
        for number, pack in enumerate(self._packs, 1):
            header, key = pack.header, str(number)
            paint = list_row(look, width, header.title[:100], header.blurb[:300], key=key)
            widgets.append(Widget(paint, header.id, partial(self._choose, pack), key))
        stack_on_sheet(form, width, [*widgets, button(look, "Back", self.back, width)])
        form.focus_on(self._packs[0].header.id)
