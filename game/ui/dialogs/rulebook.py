"""The rule book."""

from functools import partial

from pygame import Rect

from game.content.rulebook import rule_pages
from game.ui.base.colours import CREAM, GOLD, RAISED
from game.ui.base.intents import Do, Intent
from game.ui.base.look import BANNER, LABEL, PROSE
from game.ui.dialogs.boxes import titled_sheet
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, list_row
from game.ui.widgets.form import Form, Widget
from game.ui.widgets.paint import card, column


class RuleBook(Overlay):
    def __init__(self, services: AppServices, game: str, page: str = "") -> None:
        super().__init__(services)
        self._game = services.library.games[game]
        self._pages = {each.id: each for each in rule_pages(self._game.rulebook)}
        self.page = self._pages.get(page) or next(iter(self._pages.values()))

    def _turn_to(self, page: str) -> None:
        self.page = self._pages[page]
        self.form.panes[1].scroll = 0
        self.refresh()

    def handle(self, intent: Intent) -> None:
        if intent.do == Do.SCROLL and intent.at is None:
            intent = intent._replace(at=self.form.panes[1].rect.center)
        super().handle(intent)
        focus = self.form.focus
        if intent.at is None and focus and focus.name in self._pages and focus.name != self.page.id:
            self._turn_to(focus.name)

    def build(self, form: Form) -> None:
        look, page = form.look, self.page
        title = f"{self._game.name}: the rules"
        area = titled_sheet(form, title, (1500, 940), [button(look, "Back", self.back)])
        side = area.move_to(width=look.em(410, 0.4))
        left = side.right + look.px(60)
        text = form.pane(Rect(left, area.y, area.right - left, area.h), "text")
        index = form.pane(side, "index")
        for each in self._pages.values():
            paint = list_row(look, index.rect.w, each.title, key="•" if each is page else " ")
            index.stack(Widget(paint, each.id, partial(self._turn_to, each.id)), look.px(6))
        width = text.rect.w
        text.stack(look.text(page.title, BANNER, CREAM, width))
        for paragraph in page.paragraphs:
            text.stack(look.text(paragraph, PROSE, CREAM, width), look.px(16))
        if page.house:
            words = look.text(" ".join(page.house.split()), PROSE, CREAM, width - look.px(36))
            house_rule = column([look.text("House rule", LABEL, GOLD), words])
            text.stack(card(look, house_rule, width, RAISED), look.px(22))
        form.focus_on(page.id)
