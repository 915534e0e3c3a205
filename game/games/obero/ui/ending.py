"""The last screen of a night in Obero."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.engine.seats import PLAYERS
from game.games.obero.rules.state import NightSetup
from game.games.obero.rules.view import NightView, TravellerView
from game.games.obero.ui import sheets
from game.games.obero.wording import GOT_OUT, VERDICTS, fate_of, gifts_of
from game.table.table import Table
from game.ui.base.look import CREAM, GREEN, GREY, LABEL, PROSE, ROSE, SMALL, SUBHEAD, Look
from game.ui.menus.ending import Ending
from game.ui.scene.scene import AppServices
from game.ui.widgets.controls import main_button
from game.ui.widgets.form import Form, Pane, Widget
from game.ui.widgets.paint import column, row

Onward = Callable[[NightSetup], None]  # takes the survivors to another night


class OberoEnding(Ending[NightView]):
    def __init__(self, services: AppServices, table: Table[NightView], onward: Onward | None) -> None:
        super().__init__(services, table)
        self._onward = onward

    def ways_on(self, look: Look) -> list[Widget]:
        ways = super().ways_on(look)
        if self._onward and self.view.survivors:
            onward = partial(self._onward, self.view.survivors)
            ways.insert(0, main_button(look, "Another night", onward, ways[0].rect.w))
        return ways

    def verdict(self) -> str:
        return VERDICTS[self.view.outcome or "lost"]

    def fill(self, form: Form, pane: Pane) -> None:
        look, view, gap = form.look, self.view, form.look.px(26)
        needed = view.keepsakes.original
        found = f" · {view.keepsakes.now} of {needed} keepsakes" * (needed > 1)
        places = f"{len(view.rooms)} place{'s' * (len(view.rooms) != 1)}"
        told = (it.text for it in reversed(self.table.timeline.shown(PLAYERS)) if it.style == "prose")
        width = pane.share(look.em(220), gap, len(view.travellers))
        across, width = (pane.rect.w + gap) // (width + gap), min(width, look.em(340))
        fates = [self._fate(look, who, width) for who in view.travellers]
        for part in (
            look.label(f"{view.clock} · {places} seen{found}", SMALL, GREY, pane.rect.w),
            look.text(next(told, ""), PROSE, CREAM, min(pane.rect.w, look.em(1200)), centred=True),
            *(row(fates[at : at + across], gap, top=True) for at in range(0, len(fates), across)),
        ):
            pane.put(part, midtop=(pane.rect.centerx, pane.foot + gap * bool(pane.widgets)))

    def _fate(self, look: Look, who: TravellerView, width: int) -> Surface:
        fate = fate_of(who, self.view)
        lines = [
            sheets.face(look, self.services.sprites, who, 240 if width >= look.px(240) else 160),
            look.line(who.name, SUBHEAD, CREAM, width),
            look.label(fate, LABEL, GREEN if fate == GOT_OUT else ROSE, width),
            *(look.text(gift.name, SMALL, GREY, width, centred=True) for gift in gifts_of(who)),
        ]
        return column(lines, look.px(4), centred=True)
