"""What everyone carries and can do, and the choices that the short list has no room for."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.offers import Offer
from game.games.obero.rules.view import NightView, ThingView, TravellerView
from game.games.obero.ui import sheets
from game.games.obero.wording import CONDITIONS, gifts_of, scores, state_of
from game.ui.base.colours import CREAM, GOLD, GREY, ROSE
from game.ui.base.look import LABEL, SMALL, SUBHEAD, Look
from game.ui.dialogs.boxes import sheet
from game.ui.play.asking import name_of, offer_row
from game.ui.play.presenter import Submit
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, focusable
from game.ui.widgets.form import Action, Form, Pane, Widget, flowed
from game.ui.widgets.paint import column, ended, row, rule, spread

HERE, WAYS = "This room", "Go elsewhere"


class Items(Overlay):
    closing_key = "i"

    def __init__(
        self, services: AppServices, view: NightView, offers: list[Offer], submit: Submit | None, acting: str
    ) -> None:
        super().__init__(services)
        self._view, self._offers, self._submit = view, offers, submit
        self._party = {who.id: who for who in view.travellers if "gone" not in who.conditions}
        self._tab = acting if acting in self._party else next(iter(self._party), HERE)

    def _action(self, offer: Offer) -> Action | None:
        def take() -> None:
            assert self._submit
            self.back()
            self._submit(offer.command())

        return None if offer.closed else take

    def build(self, form: Form) -> None:
        look, page = form.look, form.page
        area, gap = sheet(form, look.across(1640), look.em(940)), look.px(10)
        tabs = {**{name: who.name for name, who in self._party.items()}, HERE: HERE, WAYS: WAYS}
        buttons = []
        for n, (tab, title) in enumerate(tabs.items(), 1):
            label = f"{n}  {look.shortened(title, LABEL, look.em(170))}"
            turn = partial(self.change, "_tab", tab, keep_place=False)
            buttons.append(button(look, label, turn, key=str(n), name=f"tab:{tab}"))
        close = page.put(button(look, "Close", self.back), topright=area.topright)
        placed = flowed(buttons, close.left - area.x - gap, gap)
        for tab, (widget, (x, y)) in zip(tabs, placed, strict=True):
            at = page.put(widget, topleft=(area.x + x, area.y + y))
            if tab == self._tab:
                page.put(rule(look, at.w, GOLD), topleft=(at.x, at.bottom + look.px(4)))
        body = Rect(area.x, at.bottom + 3 * gap, area.w, area.bottom - at.bottom - 3 * gap)
        left = form.pane(body.move_to(width=look.em(560, 0.45)), "about")
        kit = Rect(left.rect.right + 4 * gap, body.y, body.w - left.rect.w - 5 * gap, body.h)
        right = form.pane(kit, "kit")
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
        stats = []
        for name, it in scores(who).items():
            number = spread(look.text(name, SMALL, GREY), look.text(str(it.now), LABEL), look.em(126))
            stats.append(row([number, sheets.pips(look, it, 16, a_row=12)], gap))
        pane.stack(row([sheets.face(look, self.services.sprites, who, 160), column(stats)], 2 * gap))
        notes = [(*gift, GOLD) for gift in gifts_of(who)] + [(*CONDITIONS[it], ROSE) for it in who.conditions]
        for name, text, colour in notes:
            words = [look.text(name, LABEL, colour, width), look.text(text, SMALL, CREAM, width)]
            pane.stack(column(words), gap)

    def _choices(self, look: Look, pane: Pane, offers: Sequence[Offer]) -> None:
        for offer in offers:
            paint = offer_row(look, pane.rect.w, offer, offer.closed or offer.detail)
            pane.stack(Widget(paint, name_of(offer), self._action(offer)), look.px(10))

    def _things(self, look: Look, pane: Pane, things: Sequence[ThingView], empty: str) -> None:
        gap = look.px(8)
        if not things:
            pane.stack(look.text(empty, SMALL, GREY, pane.rect.w))
        for thing in things:
            offers = [offer for offer in self._offers if offer.args[1:2] == (thing.id,)]
            icon, room = self.services.sprites.icon(thing.icon, look.px(72)), pane.rect.w - look.px(130)
            state = look.text(" · ".join(state_of(thing)), SMALL, GOLD)
            title = ended(look, thing.name, SUBHEAD, CREAM, state, room)
            reasons = dict.fromkeys(offer.closed for offer in offers if offer.closed)
            words = [look.text(thing.text, SMALL, GREY, room) if thing.text else None]
            words += [look.text(reason, SMALL, ROSE, room) for reason in reasons]
            content = row([icon, column([title, *words])], look.px(18))
            # It can take the focus, so that keys can scroll down a long list.
            pane.stack(Widget(partial(focusable, look, content, pane.rect.w), thing.id), 2 * gap)
            uses = [button(look, it.label, self._action(it), name=name_of(it), widest=room) for it in offers]
            pane.flow(uses, gap, look.px(108))
