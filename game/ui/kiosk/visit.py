"""A visitor's game: the play screen, with a few large choices and no way into anything else."""

from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.content.packs import Pack
from game.engine.offers import ROLL, Offer
from game.ui.base.look import (
    CREAM,
    DIM,
    GOLD,
    GREY,
    HEAD,
    INK,
    LABEL,
    NIGHT,
    PANEL,
    PAPER,
    PROSE,
    SMALL,
    SUBHEAD,
    Look,
)
from game.ui.kiosk.farewell import Farewell
from game.ui.kiosk.parts import Leaving, big_button
from game.ui.kiosk.services import KioskServices
from game.ui.kiosk.tables import deal
from game.ui.play.asking import Asking, head, name_of, odds_picture
from game.ui.play.scene import PlayScene
from game.ui.play.waits import Hold
from game.ui.widgets.controls import button, focusable
from game.ui.widgets.form import Action, Form, Widget, still
from game.ui.widgets.paint import blank, box, card, column, row, spread

LEAST_CHOICE = 62  # the height inside a choice, so that a finger cannot miss


class KioskPlayScene(PlayScene[Any]):
    offers_seat = False
    throw_hint = "Tap, or drag and let go"

    def __init__(self, kiosk: KioskServices, pack: Pack, again: Action) -> None:
        options = kiosk.options
        table, opening = deal(kiosk.rules(pack), kiosk.seeds.getrandbits(48), options.values.mild)
        super().__init__(kiosk.services, table, kiosk.presenter(table), opening)
        self._kiosk, self._again = kiosk, again
        options.count(options.values.plays, table.rules.story)

    def close(self) -> None:
        if self.table.finished:
            options = self._kiosk.options
            options.count(options.values.completions, self.table.rules.story)

    def back(self) -> None:
        self.services.stack.push(Leaving(self.services, self._again))

    def _end(self) -> None:
        self.services.stack.push(Farewell(self._kiosk, self.table, self._again))

    def build(self, form: Form) -> None:
        super().build(form)
        form.in_order = True
        if not self.playback.waiting and self.table.prompt().kind == "accuse":
            self._pin_up_clues(form)

    def _toolbar(self, form: Form) -> None:
        form.page.put(button(form.look, "Start again", self.back), bottomright=self._inside.bottomright)

    def _go_on(self, look: Look, label: str, action: Action) -> Asking:
        return Asking(None, [[big_button(look, label, action, self._inside.w, "go_on")]], focus="go_on")

    def _ask(self, look: Look) -> Asking:
        waiting, rolling, width = self.playback.waiting, self.playback.rolling, self._inside.w
        if isinstance(waiting, Hold):
            return self._go_on(look, waiting.label or "Go on", self.go_on)
        if waiting:
            hint = card(
                look, look.text("Touch anything to skip", LABEL, DIM), width, PANEL, None, (0, 16), True
            )
            return Asking(head(look, width, rolling) if rolling else None, [[still(hint)]])
        return super()._ask(look)

    def _ask_prompt(self, look: Look) -> Asking:
        prompt, offers, width = self.table.prompt(), self.table.offers(), self._inside.w
        if self.table.finished:
            return self._go_on(look, "The end", self._end)
        if prompt.kind == ROLL:
            throw = big_button(look, offers[0].label, self._throw, width, "roll")
            return Asking(head(look, width, prompt), [[throw]], focus="roll")
        lines = [[self._choice(look, offer, str(number))] for number, offer in enumerate(offers, 1)]
        best = min(offers, key=lambda offer: not offer.suggested)
        return Asking(head(look, width, prompt), lines, focus=name_of(best))

    def _choice(self, look: Look, offer: Offer, key: str) -> Widget:
        width, badge = self._inside.w, self.presenter.badge(look, offer)
        room = width - look.px(32) - (badge.width + look.px(12) if badge else 0)
        odds = odds_picture(look, offer.odds) if offer.odds else None
        label = look.text(offer.label, SUBHEAD, CREAM, room - (odds.width + look.px(8) if odds else 0))
        detail = look.text(offer.detail, SMALL, GREY, room) if offer.detail else None
        words = row([badge, column([spread(label, odds, room), detail])], look.px(12))
        content = row([blank(1, look.px(LEAST_CHOICE)), words])
        return Widget(
            lambda focused: focusable(look, content, width, focused, (15, 6)),
            name_of(offer),
            partial(self._choose, offer),
            key,
        )

    def _pin_up_clues(self, form: Form) -> None:
        """The accusation is made from the clues, so they cover the map without being asked for."""
        assert self.viewport
        look, gap, clues = form.look, form.look.px(12), self.presenter.view.clues
        area = self.viewport.area
        form.page.put(box(look, area.size, NIGHT, None, 1), topleft=area.topleft)
        title = form.page.put(look.text("YOUR CLUE BOARD", HEAD, GOLD), midtop=(area.centerx, gap * 2))
        room = Rect(3 * gap, title.bottom + gap, area.w - 6 * gap, area.bottom - title.bottom - 3 * gap)
        pane = form.pane(room, "clues")
        width = pane.share(look.em(400), gap, 2)
        pane.pin_up((_clue(look, it.title, it.note, width) for it in clues), width, gap)


def _clue(look: Look, title: str, note: str, width: int) -> Surface:
    room = width - look.px(36)
    words = column([look.text(title, SUBHEAD, INK, room), look.text(note, PROSE, INK, room)])
    return card(look, words, width, PAPER, None, radius=3)
