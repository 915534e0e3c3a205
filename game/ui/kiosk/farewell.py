"""The last card: how they did, and the operator's link."""

from typing import Any

import numpy as np
import pygame
import segno
from pygame import Rect, Surface

from game.table.table import Table
from game.ui.base.colours import CREAM, GOLD, GREY
from game.ui.base.look import ASIDE, BANNER, SMALL
from game.ui.base.pixels import from_rgb
from game.ui.dialogs.boxes import keycap, sheet
from game.ui.kiosk.parts import BetweenStories, big_button
from game.ui.kiosk.services import KioskServices
from game.ui.scene.scene import Overlay
from game.ui.widgets.form import Form
from game.ui.widgets.paint import column

QR_SIDE, QUIET_ZONE = 400, 4


def qr_picture(link: str, side: int) -> Surface:
    """No wider than `side`, in whole pixels to a square."""
    dark = np.array(list(segno.make(link, micro=False).matrix_iter(border=QUIET_ZONE)))
    picture = from_rgb(np.where(dark[:, :, None], 0, 255))
    return pygame.transform.scale_by(picture, max(1, side // picture.width))


class Farewell(BetweenStories, Overlay):
    settling_seconds = 1.0

    def __init__(self, kiosk: KioskServices, table: Table[Any]) -> None:
        super().__init__(kiosk)
        self._rules, self._view = table.rules, table.view()

    def build(self, form: Form) -> None:
        look, page, view, gap = form.look, form.page, self._view, form.look.px(20)
        area, link = sheet(form, look.across(1480), look.em(820)), self.kiosk.options.values.link
        screens = self.kiosk.screens[self._rules.game]
        verdict = screens.verdicts[view.outcome]
        half = (area.w - gap) // 2
        done = big_button(look, "Finish", self.back, half)
        foot = page.put(done, bottomright=area.bottomright)
        page.put(keycap(look, "Play again", self.kiosk.choose_story, foot.size), bottomleft=area.bottomleft)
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
        top = max(top, middle.centery - told.height // 2)
        form.pane(middle, "result").put(told, midtop=(middle.centerx, top))
        form.focus = done
