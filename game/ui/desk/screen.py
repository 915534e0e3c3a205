"""The desk, which takes the map's place on the play screen while the players' panel stays beside it."""

import math
from functools import lru_cache, partial
from typing import Generic, TypeVar

import pygame
from pygame import Rect, Surface

from game.engine.desk import Card, Page
from game.engine.events import Entry
from game.engine.offers import Seat
from game.engine.props import Exhibit
from game.ui.desk.cards import page_card, suggestion_card
from game.ui.desk.host import Host
from game.ui.desk.plan import Plan
from game.ui.look import CREAM, DIM, EDGE, GOLD, GREY, HEAD, LABEL, LIT, NIGHT, PANEL, RAISED, SMALL, Look
from game.ui.play.waits import Hold
from game.ui.play.world import Lens
from game.ui.widgets.controls import button
from game.ui.widgets.form import Action, Form, Pane, Widget
from game.ui.widgets.paint import card

V = TypeVar("V")

SIDE, MARGIN, GAP = 400, 22, 8
TABS_A_ROW = 8
PLAN_SHARE = 0.52
LOGGED, LOG_LINE = 40, 240
KEPT_CARDS = 160
WALL_SECONDS, MAP_SECONDS = 1 / 15, 0.5


class DeskScreen(Generic[V]):
    def __init__(self, host: Host[V], lens: Lens) -> None:
        self.host, self.lens = host, lens
        self._card = lru_cache(KEPT_CARDS)(partial(page_card, lens.look, host))
        self.plan = Plan(host, lens.look)
        self._cards: Pane | None = None
        self._preview_at = Rect()
        self._preview: Surface | None = None
        self._due = 0.0

    def build(self, form: Form) -> None:
        look, host = form.look, self.host
        margin, gap = look.px(MARGIN), look.px(GAP)
        area = self.lens.area.inflate(-2 * margin, -2 * margin)
        left = area.x + look.px(SIDE) + margin
        own = host.desk.map_page() if host.page == "map" else Page("map", "Map", ())
        pages = [*host.desk.pages(), own, Page("log", "Log", self._log() if host.page == "log" else ())]
        page = next((page for page in pages if page.id == host.page), pages[0])
        top = self._tabs(form, Rect(left, area.y, area.right - left, 0), pages, page) + 2 * gap
        room = Rect(left, top, area.right - left, (area.bottom - top) * PLAN_SHARE)
        self.plan.place(host.desk.layout if page is own else None, room)
        if self.plan.rect:
            hint = look.line(
                "Click to lift the fog or let it fall. Drag a figure to move it.", SMALL, DIM, room.w
            )
            top = form.page.put(hint, midtop=(room.centerx, self.plan.rect.bottom + gap // 2)).bottom + gap
        earlier = self._cards
        pane = self._cards = form.pane(
            Rect(left, top, area.right - left, area.bottom - top), f"page:{page.id}"
        )
        waiting = host.playback.waiting
        if (
            page is pages[0]
            and (not waiting or isinstance(waiting, Hold))
            and (suggestion := host.suggestion())
        ):
            suggestion_card(look, host, suggestion, pane.rect.w).stack(pane, gap)
        for each in dict.fromkeys(page.cards):
            self._card(each, pane.rect.w).stack(pane, look.px(12))
        if page is own:
            text = "Drop a Tiled map or a picture on the window, and the table plays on it."
            pane.stack(look.text(text, SMALL, GREY, pane.rect.w), gap)
            pane.stack(button(look, "Choose a file…", host.browse, pane.rect.w, "l", "browse"), gap)
        if earlier and earlier.name == pane.name and host.in_hand:
            pane.scroll_to(earlier.scroll)
        self._side(form, Rect(area.topleft, (look.px(SIDE), area.h)))
        self._preview = None

    def build_closed(self, form: Form) -> None:
        """The few buttons that the game master has on the players' view."""
        look, host = form.look, self.host
        buttons = [
            button(look, "Desk", host.toggle, key="g", name="desk"),
            button(look, "Stop pointing" if host.pointing else "Point", host.point, key="m", name="Point"),
        ]
        if host.table.exhibit != Exhibit():
            buttons.append(button(look, "Put it away", host.put_away, key="o"))
        at = Rect(self.lens.clear.x + look.px(4), self.lens.clear.bottom - look.px(4), 0, 0)
        for widget in buttons:
            at = form.page.put(widget, bottomleft=(at.right + look.px(GAP), at.bottom))

    def scroll(self, lines: float) -> None:
        if pane := self._cards:
            pane.scroll_to(pane.scroll + lines * self.lens.look.px(96))

    def _log(self) -> tuple[Card, ...]:
        entries = self.host.table.journal[: -LOGGED - 1 : -1]
        lines = [f"{'Secret. ' * (it.audience == Seat.GM)}{_line(it)}" for it in entries]
        return (Card("The latest first", "\n\n".join(lines) or "Nothing has happened yet."),)

    def _tabs(self, form: Form, area: Rect, pages: list[Page], chosen: Page) -> int:
        look, gap = form.look, form.look.px(6)
        rows = -(-len(pages) // TABS_A_ROW)
        across = -(-len(pages) // rows)
        width = (area.w + gap) // across - gap
        for index, page in enumerate(pages):
            paint = partial(_tab, look, page.title, page is chosen, width)
            tab = Widget(paint, f"page:{page.id}", partial(self.host.turn_to, page.id))
            down, along = divmod(index, across)
            at = form.page.put(
                tab, topleft=(area.x + along * (width + gap), area.y + down * (tab.rect.h + gap))
            )
        return at.bottom

    def _side(self, form: Form, area: Rect) -> None:
        look, host, page = form.look, self.host, form.page
        projector, gap = host.house.projector, look.px(GAP)
        half = (area.w - gap) // 2

        def pair(top: int, *buttons: tuple[str, Action, str]) -> int:
            for index, (label, action, key) in enumerate(buttons):
                widget = button(look, label, action, half if len(buttons) > 1 else area.w, key)
                at = page.put(widget, topleft=(area.x + index * (half + gap), top + gap))
            return at.bottom

        def flip(switch: str) -> None:
            setattr(projector, switch, not getattr(projector, switch))
            host.play.refresh()

        top = page.put(look.text("THE DESK", HEAD, CREAM), topleft=area.topleft).bottom
        seen = "The table will see"
        if projector.showing:
            seen = "The wall is " + (
                "blacked out" if projector.blackout else "frozen" if projector.frozen else "live"
            )
        held = projector.showing and (projector.blackout or projector.frozen)
        top = page.put(look.text(seen, SMALL, GOLD if held else DIM), topleft=(area.x, top + gap)).bottom
        self._preview_at = Rect(area.x, top + gap // 2, area.w, area.w * 5 // 8)
        top = self._preview_at.bottom
        if projector.showing:
            blackout = "Light up" if projector.blackout else "Blackout", partial(flip, "blackout"), "b"
            top = pair(
                top, blackout, ("Unfreeze" if projector.frozen else "Freeze", partial(flip, "frozen"), "f")
            )
        top = pair(top, ("Point", host.point, "m"), ("Narrate", host.narrate, "n"))
        if host.table.exhibit != Exhibit():
            top = pair(top, ("Put the picture away", host.put_away, "o"))
        foot = page.put(
            button(look, "Players’ view", host.toggle, area.w, "g", "desk"), bottomleft=area.bottomleft
        )
        self._secrets(form, Rect(area.x, top + 2 * gap, area.w, foot.top - top - 3 * gap))

    def _secrets(self, form: Form, area: Rect) -> None:
        """The latest lines that only this seat may read, such as a secret roll."""
        look = form.look
        entries = [it for it in self.host.table.journal[: -LOGGED - 1 : -1] if it.audience == Seat.GM]
        lines = [_line(entry) for entry in entries] or ["Your rulings and secret rolls are listed here."]
        top = form.page.put(look.text("For your eyes", LABEL, DIM), topleft=area.topleft).bottom
        for age, line in enumerate(lines):
            words = look.text(line[: LOG_LINE // 2], SMALL, GREY if age or not entries else CREAM, area.w)
            if top + look.px(GAP) + words.height > area.bottom:
                break
            top = form.page.put(words, topleft=(area.x, top + look.px(GAP))).bottom

    def draw(self, surface: Surface) -> None:
        """All that lies beneath the form's widgets."""
        world, projector, at = self.host.playback.world, self.host.house.projector, self._preview_at
        surface.fill(NIGHT, self.lens.area)
        if self._preview is None or world.now > self._due:
            self._preview = projector.preview(at.size) if projector.showing else self._map(at.size)
            # A still of the map will do, once nothing in it is moving.
            unsettled = world.busy or self.host.playback.waiting
            wait = WALL_SECONDS if projector.showing else MAP_SECONDS if unsettled else math.inf
            self._due = world.now + wait
        surface.blit(self._preview, at)
        self.plan.draw(surface)
        pygame.draw.rect(surface, EDGE, at, self.lens.look.px(2))

    def _map(self, size: tuple[int, int]) -> Surface:
        whole = Surface(self.lens.area.bottomright, depth=32)
        self.host.playback.world.draw(whole, self.lens)
        middle = Rect((0, 0), size).fit(self.lens.clear).clip(whole.get_rect())
        return pygame.transform.smoothscale(whole.subsurface(middle), size)


def _line(entry: Entry) -> str:
    line = ": ".join(filter(None, (entry.title, entry.text))).replace("\n", ". ")
    return line if len(line) <= LOG_LINE else f"{line[:LOG_LINE]}…"


def _tab(look: Look, title: str, chosen: bool, width: int, focused: bool) -> Surface:
    words = look.line(title, LABEL, NIGHT if chosen else CREAM, width - look.px(12))
    fill = CREAM if chosen else LIT if focused else RAISED
    return card(look, words, width, fill, GOLD if focused else PANEL, (6, 10), centred=True)
