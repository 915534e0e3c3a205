"""The last screen of a night in Obero."""

from functools import partial

from pygame import Surface

from game.content.packs import Pack
from game.games.obero.rules.state import NightSetup
from game.games.obero.rules.view import NightView, TravellerView
from game.games.obero.ui import sheets
from game.games.obero.ui.setup import OberoSetup
from game.games.obero.wording import GOT_OUT, VERDICTS, fate_of, gifts_of
from game.table.safety import Limits
from game.ui.base.colours import CREAM, GREEN, GREY, ROSE
from game.ui.base.look import LABEL, SMALL, SUBHEAD, Look
from game.ui.menus.ending import Ending
from game.ui.menus.starting import Stories, set_up
from game.ui.widgets.controls import main_button
from game.ui.widgets.form import Form, Pane, Widget
from game.ui.widgets.paint import column, row


class OberoEnding(Ending[NightView]):
    verdicts = VERDICTS

    def ways_on(self, look: Look) -> list[Widget]:
        ways = super().ways_on(look)
        if self.view.survivors:
            onward = partial(self._another_night, self.view.survivors)
            ways.insert(0, main_button(look, "Another night", onward, ways[0].rect.w))
        return ways

    def _another_night(self, survivors: NightSetup) -> None:
        def start(pack: Pack) -> None:
            scene = set_up(self.services, pack, Limits(set(survivors.veiled), set(survivors.omitted)))
            assert isinstance(scene, OberoSetup)
            scene.bring(survivors)

        nights = self.services.library.stories(self.table.rules.game, blank=True)
        nights.sort(key=lambda pack: (pack.header.blank, pack.header.id == self.table.rules.story))
        self.services.push(Stories, nights, start)

    def fill(self, form: Form, pane: Pane) -> None:
        look, view, gap = form.look, self.view, form.look.px(26)
        needed = view.keepsakes.original
        found = f" · {view.keepsakes.now} of {needed} keepsakes" if needed > 1 else ""
        places = "1 place" if len(view.rooms) == 1 else f"{len(view.rooms)} places"
        width = pane.share(look.em(220), gap, len(view.travellers))
        across, width = (pane.rect.w + gap) // (width + gap), min(width, look.em(340))
        fates = [self._fate(look, who, width) for who in view.travellers]
        for part in (
            look.label(f"{view.clock} · {places} seen{found}", SMALL, GREY, pane.rect.w),
            self.last_words(look, pane),
            *(row(fates[at : at + across], gap, top=True) for at in range(0, len(fates), across)),
        ):
            pane.put(part, midtop=(pane.rect.centerx, pane.next_top(gap)))

    def _fate(self, look: Look, who: TravellerView, width: int) -> Surface:
        fate = fate_of(who, self.view)
        lines = [
            sheets.face(look, self.services.sprites, who, 240 if width >= look.px(240) else 160),
            look.line(who.name, SUBHEAD, CREAM, width),
            look.label(fate, LABEL, GREEN if fate == GOT_OUT else ROSE, width),
            *(look.text(gift.name, SMALL, GREY, width, centred=True) for gift in gifts_of(who)),
        ]
        return column(lines, look.px(4), centred=True)
