"""What both games' last screens have: a verdict, and the ways on from it."""

from abc import abstractmethod
from functools import partial
from typing import Generic, TypeVar

from game.engine.seats import PLAYERS
from game.table.table import Table
from game.ui.base.look import ASIDE, BANNER, GOLD, GREY, Look
from game.ui.dialogs.boxes import Dialog, sheet
from game.ui.play.journal import Journal
from game.ui.recap.keeping import keep_recap
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, foot_row, main_button
from game.ui.widgets.form import Form, Pane, Widget
from game.ui.widgets.paint import column

V = TypeVar("V")

DEBRIEF = """Put the lights on and go once round the table. Anyone may pass.

What will you still be thinking about tomorrow?
What did someone else do that you liked?
Was there anything that you would leave out next time?"""


class Ending(Overlay, Generic[V]):
    def __init__(self, services: AppServices, table: Table[V]) -> None:
        super().__init__(services)
        self.table, self.view = table, table.view()

    @abstractmethod
    def verdict(self) -> str: ...

    @abstractmethod
    def fill(self, form: Form, pane: Pane) -> None: ...

    def ways_on(self, look: Look) -> list[Widget]:
        return [main_button(look, "Title screen", self.services.stack.unwind, look.em(330, 0.4))]

    def _read_back(self) -> None:
        entries = self.table.timeline.shown(PLAYERS)
        self.services.stack.push(Journal(self.services, self.table.rules.game, entries, from_start=True))

    def _debrief(self) -> None:
        self.services.stack.push(Dialog(self.services, "Before you go", DEBRIEF, [("Good night", None)]))

    def build(self, form: Form) -> None:
        look = form.look
        area, gap = sheet(form, look.across(1600), look.em(920)), look.px(12)
        others = [
            button(look, "Read the night back", self._read_back),
            button(look, "Make a page to keep", partial(keep_recap, self.services, self.table)),
            button(look, "Talk it over", self._debrief),
        ]
        foot = foot_row(form.page, area, others, self.ways_on(look), gap)
        pane = form.pane(area.move_to(height=foot - area.y - gap), "ending")
        title = look.label(self.table.rules.title, ASIDE, GREY, area.w)
        verdict = look.label(self.verdict().upper(), BANNER, GOLD, area.w)
        pane.put(column([title, verdict], centred=True), midtop=area.midtop)
        self.fill(form, pane)
        form.focus_on("Title screen")
