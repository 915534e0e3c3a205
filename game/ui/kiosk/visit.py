"""A visitor's game: the play screen, with a few large choices and no way into anything else."""

from functools import partial

from game.content.packs import Pack
from game.engine.offers import ROLL, Offer
from game.ui.base.colours import CREAM, GREY
from game.ui.base.look import SMALL, SUBHEAD, Look
from game.ui.kiosk.farewell import Farewell
from game.ui.kiosk.parts import Leaving, big_button
from game.ui.kiosk.services import KioskServices
from game.ui.play.asking import Asking, head, name_of, odds_picture
from game.ui.play.scene import PlayScene
from game.ui.widgets.controls import button, focusable
from game.ui.widgets.form import Form, Widget
from game.ui.widgets.paint import blank, column, row, spread

LEAST_CHOICE = 62  # the height inside a choice, so that a finger cannot miss


class KioskPlayScene(PlayScene):
    throw_hint = "Tap, or drag and let go"
    skip_hint = "Touch anything to skip"
    main_button = staticmethod(big_button)

    def __init__(self, kiosk: KioskServices, pack: Pack) -> None:
        table, presenter, opening = kiosk.start(pack, kiosk.seeds.getrandbits(48))
        super().__init__(presenter, opening)
        self._kiosk = kiosk
        kiosk.options.count(kiosk.options.values.plays, table.rules.story)

    def close(self) -> None:
        if self.table.finished:
            self._kiosk.options.count(self._kiosk.options.values.completions, self.table.rules.story)

    def back(self) -> None:
        self.services.stack.push(Leaving(self.services, self._kiosk.choose_story))

    def _end(self) -> None:
        self.services.stack.push(Farewell(self._kiosk, self.table))

    def build(self, form: Form) -> None:
        super().build(form)
        form.in_order = True
        over_map = self._kiosk.screens[self.table.rules.game].over_map.get(self.table.prompt().kind)
        if over_map and self.viewport and not self.playback.waiting:
            over_map(form, self.viewport.area, self.presenter.view)

    def _toolbar(self, form: Form) -> None:
        form.page.put(button(form.look, "Start again", self.back), bottomright=self.panel.inside.bottomright)

    def _ask_prompt(self, look: Look) -> Asking:
        prompt, offers, width = self.table.prompt(), self.table.offers(), self.panel.inside.w
        if prompt.kind == ROLL:
            throw = big_button(look, offers[0].label, self.input.throw, width, "roll")
            return Asking(head(look, width, prompt), [[throw]], focus="roll")
        lines = [[self._choice(look, offer, str(number))] for number, offer in enumerate(offers, 1)]
        best = self.table.focus.among(prompt, offers)
        return Asking(head(look, width, prompt), lines, focus=name_of(best) if best else "")

    def _choice(self, look: Look, offer: Offer, key: str) -> Widget:
        width, badge = self.panel.inside.w, self.presenter.badge(look, offer)
        room = width - look.px(32) - (badge.width + look.px(12) if badge else 0)
        odds = odds_picture(look, offer.odds) if offer.odds else None
        label = look.text(offer.label, SUBHEAD, CREAM, room - (odds.width + look.px(8) if odds else 0))
        detail = look.text(offer.detail, SMALL, GREY, room) if offer.detail else None
        words = row([badge, column([spread(label, odds, room), detail])], look.px(12))
        content = row([blank(1, look.px(LEAST_CHOICE)), words])
        paint = partial(focusable, look, content, width, pad=(15, 6))
        return Widget(paint, name_of(offer), partial(self.input.choose, offer), key)
