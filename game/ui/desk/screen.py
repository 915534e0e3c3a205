"""The desk, which takes the map's place on the play screen while the players' panel stays beside it."""

import math
from functools import partial

import pygame
from pygame import Rect, Surface

from game.engine.desk import Card, Page
from game.engine.events import Entry
from game.engine.props import Exhibit
from game.engine.seats import GM, GM_ONLY
from game.ui.base.colours import CREAM, DIM, EDGE, GOLD, GREY, LIT, NIGHT, PANEL, RAISED
from game.ui.base.look import HEAD, LABEL, SMALL, Look
from game.ui.desk import moves, own_files, rulings
from game.ui.desk.cards import Placed, page_card, stack_card, suggestion_card
from game.ui.desk.controller import DeskController
from game.ui.desk.plan import Plan
from game.ui.play.waits import Hold
from game.ui.play.window_view import WindowView
from game.ui.widgets.controls import button, foot_row, stepper
from game.ui.widgets.form import Form, Pane, Widget
from game.ui.widgets.paint import card

SIDE, MARGIN, GAP = 400, 22, 8
NARROWEST_PAGE = 520  # with less, the side column becomes a page of its own
SIDE_PAGE = Page("side", "Projector and secrets", ())
PLAN_SHARE = 0.52
HINT = "Click to lift the fog or let it fall. Drag a figure to move it.", SMALL, DIM
FIRST_HINT = "The table sees only fog. Choose Move the party, to say where they are.", SMALL, GOLD
LOGGED, LOG_LINE = 40, 240
PROJECTOR_SECONDS, MAP_SECONDS = 1 / 15, 0.5


class DeskScreen:
    def __init__(self, controller: DeskController, viewport: WindowView) -> None:
        self.controller, self.viewport = controller, viewport
        self._layouts: dict[Card, Placed] = {}  # the open page, which is laid out again at every move
        self.plan = Plan(controller, viewport.look)
        self._cards: Pane | None = None
        self._preview_at = Rect()
        self._preview: Surface | None = None
        self._due = 0.0

    def build(self, form: Form) -> None:
        look, controller = form.look, self.controller
        margin, gap = look.px(MARGIN), look.px(GAP)
        area = self.viewport.area.inflate(-2 * margin, -2 * margin)
        side = area.move_to(width=look.em(SIDE))
        narrow = area.w - side.w < look.em(NARROWEST_PAGE)
        left = area.x if narrow else side.right + margin
        own = controller.desk.map_page() if controller.page == "map" else Page("map", "Map", ())
        log = Page("log", "Log", self._log() if controller.page == "log" else ())
        pages = [*controller.desk.pages(), own, log, *([SIDE_PAGE] if narrow else [])]
        page = next((page for page in pages if page.id == controller.page), pages[0])
        self._preview, self._preview_at = None, Rect()
        leave = button(look, "Players’ view", controller.toggle, (area if narrow else side).w, "g", "desk")
        side.h = form.page.put(leave, bottomleft=area.bottomleft).top - area.y - gap
        if narrow:
            titles = {each.id: each.title for each in pages}
            turn = partial(controller.turn_to, focus_name="pages")
            turner = stepper(look, "pages", area.w, list(titles), page.id, turn, titles.__getitem__)
            top, area.h = form.page.put(turner, topleft=area.topleft).bottom + gap, side.h
        else:
            top = self._tabs(form, Rect(left, area.y, area.right - left, 0), pages, page) + 2 * gap
            heading = form.page.put(look.text("THE DESK", HEAD, CREAM), topleft=area.topleft)
            self._side(form, Rect(side.x, heading.bottom + gap, side.w, side.bottom - heading.bottom - gap))
        room = Rect(left, top, area.right - left, (area.bottom - top) * PLAN_SHARE)
        self.plan.place(controller.desk.layout if page is own else None, room)
        if page is SIDE_PAGE:
            self._side(form, Rect(area.x, top, area.w, area.bottom - top))
            return
        if self.plan.rect and (layout := controller.desk.layout):
            usual, first = (look.label(*hint, room.w) for hint in (HINT, FIRST_HINT))
            under = room.centerx, self.plan.rect.bottom + gap // 2
            form.page.put(usual if layout.shown else first, midtop=under)
            top = under[1] + max(usual.height, first.height) + gap  # so that the buttons stay put
        earlier, waiting = self._cards, controller.playback.waiting
        pane = self._cards = form.pane(Rect(left, top, room.w, area.bottom - top), f"page:{page.id}")
        caught_up = not waiting or isinstance(waiting, Hold)
        if page is pages[0] and caught_up and (suggestion := moves.suggested(controller)):
            stack_card(pane, suggestion_card(look, controller, suggestion, pane.rect.w), gap)
        kept, self._layouts = self._layouts, {}
        for each in dict.fromkeys(page.cards):
            self._layouts[each] = kept.get(each) or page_card(look, controller, each, pane.rect.w)
            stack_card(pane, self._layouts[each], look.px(12))
        if page is own:
            text = "Drop a Tiled map or a picture on the window, and the table plays on it."
            pane.stack(look.text(text, SMALL, GREY, pane.rect.w), gap)
            browse = partial(own_files.browse, controller)
            pane.stack(button(look, "Choose a file…", browse, pane.rect.w, "l", "browse"), gap)
        if earlier and earlier.name == pane.name and controller.focus_name:
            pane.scroll_to(earlier.scroll)

    def build_closed(self, form: Form) -> None:
        """The few buttons that the game master has on the players' view."""
        look, controller = form.look, self.controller
        self._layouts, self._cards = {}, None
        point = "Stop pointing" if controller.pointing else "Point"
        buttons = [
            button(look, "Desk", controller.toggle, key="g", name="desk"),
            button(look, point, controller.point, key="m", name="Point"),
        ]
        if controller.table.exhibit != Exhibit():
            buttons.append(button(look, "Put it away", partial(rulings.show, controller), key="o"))
        foot_row(form.page, self.viewport.clear.inflate(-look.px(24), -look.px(8)), buttons, [], look.px(GAP))

    def scroll(self, lines: float) -> None:
        if pane := self._cards:
            pane.scroll_to(pane.scroll + lines * self.viewport.look.px(96))

    def _latest(self) -> tuple[Entry, ...]:
        return self.controller.table.timeline.shown(GM)[: -LOGGED - 1 : -1]

    def _log(self) -> tuple[Card, ...]:
        lines = [f"Secret. {_line(it)}" if it.audience == GM_ONLY else _line(it) for it in self._latest()]
        return (Card("The latest first", "\n\n".join(lines) or "Nothing has happened yet."),)

    def _tabs(self, form: Form, area: Rect, pages: list[Page], chosen: Page) -> int:
        look, gap = form.look, form.look.px(6)
        widest = max(look.width_of(page.title, LABEL) for page in pages) + look.px(12)
        rows = -(-len(pages) // max(1, (area.w + gap) // (widest + gap)))
        across = -(-len(pages) // rows)
        width = (area.w + gap) // across - gap
        for index, page in enumerate(pages):
            paint = partial(_tab, look, page.title, page is chosen, width)
            tab = Widget(paint, f"page:{page.id}", partial(self.controller.turn_to, page.id))
            down, along = divmod(index, across)
            top = area.y + down * (tab.rect.h + gap)
            at = form.page.put(tab, topleft=(area.x + along * (width + gap), top))
        return at.bottom

    def _side(self, form: Form, area: Rect) -> None:
        look, controller = form.look, self.controller
        projector, gap = controller.services.projector, look.px(GAP)

        def flip(switch: str) -> None:
            setattr(projector, switch, not getattr(projector, switch))
            controller.play.refresh()

        seen, held = "The table will see", projector.showing and (projector.blackout or projector.frozen)
        half = partial(button, look, width=(area.w - gap) // 2)
        buttons = [
            half("Point", controller.point, key="m"),
            half("Narrate", partial(rulings.narrate, controller), key="n"),
        ]
        if projector.showing:
            state = "blacked out" if projector.blackout else "frozen" if held else "live"
            seen = f"The projector is {state}"
            buttons[:0] = [
                half("Light up" if projector.blackout else "Blackout", partial(flip, "blackout"), key="b"),
                half("Unfreeze" if projector.frozen else "Freeze", partial(flip, "frozen"), key="f"),
            ]
        top = form.page.put(look.text(seen, SMALL, GOLD if held else DIM), topleft=area.topleft).bottom
        self._preview_at = Rect(area.x, top + gap // 2, look.px(SIDE), look.px(SIDE) * 5 // 8)
        top = self._preview_at.bottom + gap
        pane = form.pane(Rect(area.x, top, area.w, area.bottom - top), "side")
        pane.flow(buttons, gap)
        if controller.table.exhibit != Exhibit():
            put_away = partial(rulings.show, controller)
            pane.stack(button(look, "Put the picture away", put_away, area.w, "o"), gap)
        self._secrets(look, pane)

    def _secrets(self, look: Look, pane: Pane) -> None:
        """The latest lines that only this seat may read, such as a secret roll."""
        entries = [it for it in self._latest() if it.audience == GM_ONLY]
        lines = [_line(entry) for entry in entries] or ["Your rulings and secret rolls are listed here."]
        pane.stack(look.text("For your eyes", LABEL, DIM), 2 * look.px(GAP))
        for age, line in enumerate(lines):
            colour = GREY if age or not entries else CREAM
            words = look.text(line[: LOG_LINE // 2], SMALL, colour, pane.rect.w)
            if age and pane.foot + look.px(GAP) + words.height > pane.rect.bottom:
                break
            pane.stack(words, look.px(GAP))

    def draw(self, surface: Surface) -> None:
        """All that lies beneath the form's widgets."""
        playback, projector = self.controller.playback, self.controller.services.projector
        now, at = playback.animator.now, self._preview_at
        surface.fill(NIGHT, self.viewport.area)
        self.plan.draw(surface)
        if not at:
            return
        if self._preview is None or now > self._due:
            self._preview = projector.preview(at.size) if projector.showing else self._map(at.size)
            # A still of the map will do, once nothing in it is moving.
            unsettled = playback.presenter.busy or playback.waiting
            wait = PROJECTOR_SECONDS if projector.showing else MAP_SECONDS if unsettled else math.inf
            self._due = now + wait
        surface.blit(self._preview, at)
        pygame.draw.rect(surface, EDGE, at, self.viewport.look.px(2))

    def _map(self, size: tuple[int, int]) -> Surface:
        whole = Surface(self.viewport.area.bottomright, depth=32)
        self.controller.playback.presenter.draw(whole, self.viewport)
        self.viewport.draw_labels(whole)
        middle = Rect((0, 0), size).fit(self.viewport.clear).clip(whole.get_rect())
        return pygame.transform.smoothscale(whole.subsurface(middle), size)


def _line(entry: Entry) -> str:
    line = ": ".join(filter(None, (entry.title, entry.text))).replace("\n", ". ")
    return line if len(line) <= LOG_LINE else f"{line[:LOG_LINE]}…"


def _tab(look: Look, title: str, chosen: bool, width: int, focused: bool) -> Surface:
    words = look.line(title, LABEL, NIGHT if chosen else CREAM, width - look.px(12))
    fill = CREAM if chosen else LIT if focused else RAISED
    return card(look, words, width, fill, GOLD if focused else PANEL, (6, 10), centred=True)
