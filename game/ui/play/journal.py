"""Everything that has been told, a page at a time. A line with a rule behind it opens that rule."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.engine.events import Entry
from game.ui.base.colours import DIM, GOLD, PANEL
from game.ui.base.look import SMALL, Look
from game.ui.dialogs.boxes import titled_sheet
from game.ui.dialogs.rulebook import RuleBook
from game.ui.play.entries import entry_picture
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button
from game.ui.widgets.form import Form, Widget
from game.ui.widgets.paint import blend, box, solid

PAGE = 14
# The rule behind narration, which names none of its own.
NARRATION = "story"


class Journal(Overlay):
    def __init__(
        self, services: AppServices, game: str, entries: Sequence[Entry], from_start: bool = False
    ) -> None:
        super().__init__(services)
        self._game, self._entries = game, entries
        self._pages = max(1, -(-len(entries) // PAGE))
        self._page = 0 if from_start else self._pages - 1
        self._focus = 0 if from_start else -1  # the first line of the page, or the last

    def _turn(self, by: int) -> None:
        self._page, self._focus = self._page + by, 0
        self.refresh(keep_place=False)

    def _paint(self, look: Look, entry: Entry, width: int, focused: bool) -> Surface:
        picture = entry_picture(look, self.services.sprites, entry, width - look.em(120, 0.6))
        link = look.text("Rule", SMALL, GOLD if focused else DIM) if entry.rule or focused else None
        across, down = look.px(14), look.px(8)
        size = width, max(picture.height, look.text("Rule", SMALL, DIM).height) + 2 * down
        ground = solid(size, PANEL)  # opaque, so that a page of them is only copied
        if focused:
            blend(ground, box(look, size, PANEL, GOLD))
        blend(ground, picture, picture.get_rect(midleft=(across, size[1] // 2)))
        if link:
            blend(ground, link, link.get_rect(midright=(width - across, size[1] // 2)))
        return ground

    def build(self, form: Form) -> None:
        look = form.look
        buttons = [button(look, "Back", self.back)]
        for label, by, key in (("Later", 1, "l"), ("Earlier", -1, "e")):
            action = partial(self._turn, by) if 0 <= self._page + by < self._pages else None
            buttons.append(button(look, label, action, key=key))
        area = titled_sheet(form, f"Journal, page {self._page + 1} of {self._pages}", (1100, 960), buttons)
        pane = form.pane(area, "entries")
        for index, entry in enumerate(self._entries[self._page * PAGE :][:PAGE]):
            paint = partial(self._paint, look, entry, area.w)
            open_rule = partial(self.services.push, RuleBook, self._game, entry.rule or NARRATION)
            pane.stack(Widget(paint, f"entry:{index}", open_rule), look.px(2))
        form.focus_on(pane.widgets[self._focus].name if pane.widgets else "Back")
