"""A game's last screen: a verdict, and the ways on from it."""

from functools import partial
from typing import Generic, TypeVar

from pygame import Surface

from game.engine.seats import PLAYERS
from game.table.table import Table
from game.ui.base.colours import CREAM, GOLD, GREY
from game.ui.base.look import ASIDE, BANNER, PROSE, Look
from game.ui.dialogs.boxes import Dialog, sheet
from game.ui.play.journal import Journal
from game.ui.recap.keeping import keep_recap
from game.ui.recap.parts import Recap
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, foot_row, main_button
from game.ui.widgets.form import Form, Pane, Widget
from game.ui.widgets.paint import column

V = TypeVar("V")

DEBRIEF = """Put the lights on and go once round the table. Anyone may pass.

What will you still be thinking about tomorrow?
What did someone else do that you liked?
Was there anything that you would leave out next time?"""
GOOD_NIGHT = "Good night", None


class Ending(Overlay, Generic[V]):
    verdicts = {"won": "You won", "partial": "You won in part", "lost": "You lost"}

    def __init__(self, services: AppServices, table: Table[V], recap: Recap) -> None:
        super().__init__(services)
        self.table, self.view, self._recap = table, table.view(), recap
        self.banner = self.verdicts[table.outcome or "lost"]

    def fill(self, form: Form, pane: Pane) -> None:
        """Lay out what goes under the verdict."""
        pane.put(self.last_words(form.look, pane), midtop=(pane.rect.centerx, pane.foot + form.look.px(26)))

    def last_words(self, look: Look, pane: Pane) -> Surface:
        told = (it.text for it in reversed(self.table.timeline.shown(PLAYERS)) if it.style == "prose")
        return look.text(next(told, ""), PROSE, CREAM, min(pane.rect.w, look.em(1200)), centred=True)

    def ways_on(self, look: Look) -> list[Widget]:
        return [main_button(look, "Title screen", self.services.stack.unwind, look.em(330, 0.4))]

    def build(self, form: Form) -> None:
        look, push, lines = form.look, self.services.push, self.table.timeline.shown(PLAYERS)
        area, gap = sheet(form, look.across(1600), look.em(920)), look.px(12)
        others = [
            button(look, "Read the night back", lambda: push(Journal, self.table.rules.game, lines, True)),
            button(look, "Make a page to keep", partial(keep_recap, self.services, self.table, self._recap)),
            button(look, "Talk it over", partial(push, Dialog, "Before you go", DEBRIEF, [GOOD_NIGHT])),
        ]
        foot = foot_row(form.page, area, others, self.ways_on(look), gap)
        pane = form.pane(area.move_to(height=foot - area.y - gap), "ending")
        title = look.label(self.table.rules.title, ASIDE, GREY, area.w)
        verdict = look.label(self.banner.upper(), BANNER, GOLD, area.w)
        pane.put(column([title, verdict], centred=True), midtop=area.midtop)
        self.fill(form, pane)
        form.focus_on("Title screen")
