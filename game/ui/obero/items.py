"""What everyone carries and can do, and the choices that the short list has no room for."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine.offers import Command, Offer
from game.rules.obero.sheet import EXTRAS, TALENTS
from game.rules.obero.view import NightView, ThingView, TravellerView
from game.ui.intents import Do, Intent
from game.ui.look import CREAM, GOLD, GREY, LABEL, ROSE, SMALL, SUBHEAD, Look
from game.ui.obero import sheets
from game.ui.play.asking import name_of, odds_picture
from game.ui.scene import House, Overlay
from game.ui.scenes.dialogs import sheet
from game.ui.widgets.controls import button, focusable, list_row
from game.ui.widgets.form import Form, Pane, Widget
from game.ui.widgets.paint import column, row, rule, spread

HERE, WAYS = "This room", "Go elsewhere"


class Items(Overlay):
    def __init__(
        self,
        house: House,
        view: NightView,
        offers: Sequence[Offer],
        submit: Callable[[Command], None] | None,
        acting: str,
    ) -> None:
        super().__init__(house)
        self._view, self._offers, self._submit = view, offers, submit
        self._party = {who.id: who for who in view.travellers if "gone" not in who.conditions}
        self._tab = acting if acting in self._party else next(iter(self._party), HERE)

    def handle(self, intent: Intent) -> None:
        if intent.do == Do.KEY and intent.text == "i":
            self.back()
        else:
            super().handle(intent)

    def _open(self, tab: str) -> None:
        self._tab = tab
        self.refresh(keep_place=False)

    def _take(self, offer: Offer) -> None:
        assert self._submit
        self.back()
        self._submit(offer.command())

    def build(self, form: Form) -> None:
        look, page = form.look, form.page
        area, gap = sheet(form, look.px(1640), look.px(940)), look.px(10)
        tabs = {**{name: who.name for name, who in self._party.items()}, HERE: HERE, WAYS: WAYS}
        close = page.put(button(look, "Close", self.back), topright=area.topright)
        width = min(look.px(260), (close.left - area.x) // len(tabs) - gap)
        for index, (tab, label) in enumerate(tabs.items()):
            widget = button(
                look, f"{index + 1}  {label}", partial(self._open, tab), width, str(index + 1), f"tab:{tab}"
            )
            at = page.put(widget, topleft=(area.x + index * (width + gap), area.y))
            if tab == self._tab:
                page.put(rule(look, at.w, GOLD), topleft=(at.x, at.bottom + look.px(4)))
        body = Rect(area.x, close.bottom + 3 * gap, area.w, area.bottom - close.bottom - 3 * gap)
        left = form.pane(body.move_to(width=look.px(560)), "about")
        right = form.pane(
            Rect(left.rect.right + 4 * gap, body.y, body.w - left.rect.w - 5 * gap, body.h), "kit"
        )
        spare = [offer for offer in self._offers if offer.aside]
        if who := self._party.get(self._tab):
            self._about(look, left, who)
            self._choices(look, left, [it for it in spare if self._tab_of(it) == who.id])
            self._things(look, right, who.things, f"{who.name} carries nothing.")
        elif self._tab == HERE:
            left.stack(look.text(self._view.room_title, SUBHEAD, CREAM, left.rect.w))
            self._choices(look, left, [it for it in spare if self._tab_of(it) == HERE])
            lying = [it.thing for it in self._view.floor if it.room == self._view.room]
            self._things(look, right, lying, "Nothing is lying here.")
        else:
            ways = [offer for offer in self._offers if offer.verb == "go"]
            words = "Any place you know the way to." if ways else "Nobody can set off just now."
            left.stack(look.text(words, SMALL, GREY, left.rect.w))
            self._choices(look, right, ways)
        form.focus_on(f"tab:{self._tab}")

    def _tab_of(self, offer: Offer) -> str:
        """Where an offer is listed. One about a thing is listed under that thing instead."""
        view = self._view
        things = {it.id for who in view.travellers for it in who.things} | {it.thing.id for it in view.floor}
        if things.intersection(offer.args[1:2]):
            return ""
        return WAYS if offer.verb == "go" else next((it for it in offer.args if it in self._party), HERE)

    def _about(self, look: Look, pane: Pane, who: TravellerView) -> None:
        gap, width = look.px(12), pane.rect.w
        stats = [
            row(
                [spread(look.text(name, SMALL, GREY), look.text(str(it.now), LABEL), look.px(126)), pips], gap
            )
            for name, it in sheets.scores(who).items()
            if (pips := sheets.pips(look, it, 16, a_row=12))
        ]
        pane.stack(row([sheets.face(look, self.house.sprites, who, 160), column(stats)], 2 * gap))
        gifts = [*([TALENTS[who.talent]] if who.talent else []), *(EXTRAS[it] for it in who.extras)]
        notes = [(*gift, GOLD) for gift in gifts] + [(*sheets.CONDITIONS[it], ROSE) for it in who.conditions]
        for name, text, colour in notes:
            pane.stack(
                column([look.text(name, LABEL, colour, width), look.text(text, SMALL, CREAM, width)]), gap
            )

    def _choices(self, look: Look, pane: Pane, offers: Sequence[Offer]) -> None:
        for offer in offers:
            odds = odds_picture(look, offer.odds) if offer.odds and not offer.closed else None
            detail = offer.closed or offer.detail
            paint = list_row(look, pane.rect.w, offer.label, detail, odds, closed=bool(offer.closed))
            action = None if offer.closed else partial(self._take, offer)
            pane.stack(Widget(paint, name_of(offer), action), look.px(10))

    def _things(self, look: Look, pane: Pane, things: Sequence[ThingView], empty: str) -> None:
        gap = look.px(8)
        if not things:
            pane.stack(look.text(empty, SMALL, GREY, pane.rect.w))
        for thing in things:
            offers = [offer for offer in self._offers if offer.args[1:2] == (thing.id,)]
            icon, room = self.house.sprites.icon(thing.icon, look.px(72)), pane.rect.w - look.px(130)
            title = spread(look.text(thing.name, SUBHEAD), look.text(_state(thing), SMALL, GOLD), room)
            reasons = dict.fromkeys(offer.closed for offer in offers if offer.closed)
            words = [look.text(thing.text, SMALL, GREY, room) if thing.text else None]
            words += [look.text(reason, SMALL, ROSE, room) for reason in reasons]
            content = row([icon, column([title, *words])], look.px(18))
            # It can take the focus, so that keys can scroll down a long list.
            at = pane.stack(Widget(partial(focusable, look, content, pane.rect.w), thing.id), 2 * gap)
            left, top = at.x + look.px(108), at.bottom + gap
            for offer in offers:
                action = None if offer.closed else partial(self._take, offer)
                widget = button(look, offer.label, action, name=name_of(offer))
                if left + widget.rect.w > pane.rect.right:
                    left, top = at.x + look.px(108), pane.foot + gap
                left = pane.put(widget, topleft=(left, top)).right + gap


def _state(thing: ThingView) -> str:
    facts = (
        (thing.uses is not None, f"{thing.uses} left"),
        (thing.on, "On"),
        (thing.keepsake, "Keepsake"),
    )
    return " · ".join(words for applies, words in facts if applies)
