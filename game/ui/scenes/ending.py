"""What both games' last screens have: a verdict, and the ways on from it."""

from abc import abstractmethod
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from game.engine.offers import Seat
from game.table.table import Table
from game.ui.look import ASIDE, BANNER, GOLD, GREY
from game.ui.scene import House, Overlay
from game.ui.scenes.dialogs import Dialog, sheet
from game.ui.scenes.journal import Journal
from game.ui.scenes.keepsake import keep_recap
from game.ui.widgets.controls import button, main_button
from game.ui.widgets.form import Form, Pane

V = TypeVar("V")

DEBRIEF = """Put the lights on and go once round the table. Anyone may pass.

What will you still be thinking about tomorrow?
What did someone else do that you liked?
Was there anything that you would soften next time?"""


class Ending(Overlay, Generic[V]):
    def __init__(self, house: House, table: Table[V]) -> None:
        super().__init__(house)
        self.table, self.view = table, table.view()

    @abstractmethod
    def verdict(self) -> str: ...

    @abstractmethod
    def fill(self, form: Form, pane: Pane) -> None: ...

    def _read_back(self) -> None:
        entries = [entry for entry in self.table.journal if entry.audience == Seat.PLAYERS]
        self.house.stack.push(Journal(self.house, self.table.rules.game, entries, from_start=True))

    def _debrief(self) -> None:
        self.house.stack.push(Dialog(self.house, "Before you go", DEBRIEF, [("Good night", None)]))

    def build(self, form: Form) -> None:
        look, page = form.look, form.page
        area = sheet(form, look.px(1600), look.px(920))
        title = page.put(look.line(self.table.rules.title, ASIDE, GREY, area.w), midtop=area.midtop)
        verdict = page.put(look.text(self.verdict().upper(), BANNER, GOLD), midtop=title.midbottom)
        leave = page.put(
            main_button(look, "Title screen", self.house.stack.unwind, look.px(420)),
            bottomright=area.bottomright,
        )
        at = page.put(button(look, "Read the night back", self._read_back), bottomleft=area.bottomleft)
        recap = button(look, "Make a page to keep", partial(keep_recap, self.house, self.table))
        at = page.put(recap, topleft=(at.right + look.px(12), at.top))
        page.put(button(look, "Talk it over", self._debrief), topleft=(at.right + look.px(12), at.top))
        top = verdict.bottom + look.px(18)
        self.fill(form, form.pane(Rect(area.x, top, area.w, leave.top - top - look.px(18)), "ending"))
        form.focus_on("Title screen")
