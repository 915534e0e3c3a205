"""The list of saved games."""

from datetime import datetime
from functools import partial
from itertools import islice

from game.storage import saves
from game.storage.home import saves_folder
from game.ui.base.colours import DIM, GREY
from game.ui.base.look import SMALL
from game.ui.dialogs.boxes import titled_sheet
from game.ui.menus.starting import carry_on
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, list_row
from game.ui.widgets.form import Form, Widget

PAGE = 30


class SavedGames(Overlay):
    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        self._unread = services.save_store.listings()
        self._listings: list[saves.Listing] = []
        self._read_more()

    def _read_more(self) -> None:
        page = list(islice(self._unread, PAGE))
        self._listings += page
        self._more = len(page) == PAGE
        self.refresh()

    def build(self, form: Form) -> None:
        look = form.look
        area = titled_sheet(form, "Saved games", (1100, 820), [button(look, "Back", self.back)])
        folder = form.page.put(look.line(str(saves_folder()), SMALL, DIM, area.w), bottomleft=area.bottomleft)
        pane = form.pane(area.move_to(height=folder.top - area.y - look.px(12)), "saves")
        for it in self._listings:
            when = look.text(f"{datetime.fromtimestamp(it.saved_at):%d %b %Y, %H:%M}", SMALL, GREY)
            label, detail = (it.cover.title, it.cover.summary) if it.cover else (it.path.name, it.fault)
            paint = list_row(look, area.w, label[:100], detail[:300], when, closed=not it.cover)
            pane.stack(Widget(paint, it.path.name, partial(carry_on, self.services, it.path)), look.px(8))
        if self._more:
            pane.stack(button(look, "Older games", self._read_more, area.w), look.px(8))
        if not self._listings:
            text = "None yet. A game saves itself after everything you do."
            pane.stack(look.text(text, SMALL, GREY, area.w))
        form.focus_on(self._listings[0].path.name if self._listings else "Back")
