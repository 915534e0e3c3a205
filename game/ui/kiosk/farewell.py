"""The last card: how they did, and the operator's link."""

from typing import Any

import segno
from pygame import Rect, Surface

from game.table.table import Table
from game.ui.base.intents import Intent
from game.ui.base.look import ASIDE, BANNER, CREAM, GOLD, GREY, SMALL
from game.ui.dialogs.boxes import keycap, sheet
from game.ui.kiosk.parts import big_button
from game.ui.kiosk.services import KioskServices
from game.ui.scene.scene import AMBIENT, Overlay
from game.ui.widgets.form import Action, Form
from game.ui.widgets.paint import column

SETTLING_SECONDS = 1.0  # someone tapping through the story must not tap this away unseen
QR_SIDE, QUIET_ZONE = 400, 4


def qr_picture(link: str, side: int) -> Surface:
    """No wider than `side`, in whole pixels to a square."""
    rows = list(segno.make(link, micro=False).matrix_iter(border=QUIET_ZONE))
    square = max(1, side // len(rows))
    picture = Surface((square * len(rows),) * 2, depth=32)
    picture.fill("white")
    for y, line in enumerate(rows):
        for x in (x for x, dark in enumerate(line) if dark):
            picture.fill("black", (x * square, y * square, square, square))
    return picture


class Farewell(Overlay):
    def __init__(self, kiosk: KioskServices, table: Table[Any], again: Action) -> None:
        super().__init__(kiosk.services)
        self._kiosk, self._rules, self._view, self._again = kiosk, table.rules, table.view(), again
        self._age = 0.0

    @property
    def pace(self) -> int:
        return AMBIENT

    def update(self, dt: float) -> None:
        self._age += dt

    def handle(self, intent: Intent) -> None:
        if self._age >= SETTLING_SECONDS:
            super().handle(intent)

    def back(self) -> None:
        self._kiosk.end_visit()

    def build(self, form: Form) -> None:
        look, page, view, gap = form.look, form.page, self._view, form.look.px(20)
        area, link = sheet(form, look.across(1480), look.em(820)), self._kiosk.options.values.link
        screens = self._kiosk.screens[self._rules.game]
        verdict = screens.verdicts[view.outcome]
        half = (area.w - gap) // 2
        done = big_button(look, "Finish", self.back, half)
        foot = page.put(done, bottomright=area.bottomright)
        page.put(keycap(look, "Play again", self._again, foot.size), bottomleft=area.bottomleft)
        title = None if look.large else look.label(self._rules.title, ASIDE, GREY, area.w)
        heading = column([title, look.label(verdict.upper(), BANNER, GOLD, area.w)], centred=True)
        top = page.put(heading, midtop=area.midtop).bottom
        middle = Rect(area.x, top, area.w, foot.top - gap - top)
        if link:
            side = look.px(QR_SIDE)
            address = look.line(link.partition("://")[2] or link, SMALL, GREY, side)
            code = column([qr_picture(link, side), address], look.px(6), centred=True)
            middle.w = page.put(code, midright=middle.midright).left - area.x - 2 * gap
        result = screens.result(look, self.services.sprites, view, middle.w)
        pitch = look.label(screens.pitch, ASIDE, CREAM, middle.w)
        told = column([result, pitch], 2 * gap, centred=True)
        form.pane(middle, "result").put(
            told, midtop=(middle.centerx, max(top, middle.centery - told.height // 2))
        )
        form.focus = done
