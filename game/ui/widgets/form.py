"""Widgets in panes, and the one focus that keys and the pointer both move."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from pygame import Rect, Surface, Vector2

from game.ui.base.colours import EDGE, GREY
from game.ui.base.intents import LINE, Do, Intent, Point
from game.ui.base.look import Look
from game.ui.widgets.paint import blend

Action = Callable[[], object]
HEADINGS = {Do.UP: (0, -1), Do.DOWN: (0, 1), Do.LEFT: (-1, 0), Do.RIGHT: (1, 0)}


class Widget:
    """`paint` is told whether it has the focus. A widget with no `name` never does.

    Out of sight it holds no picture, so `paint` must give the same one again.
    """

    def __init__(
        self,
        paint: Callable[[bool], Surface],
        name: str = "",
        action: Action | None = None,
        key: str = "",
        adjust: Callable[[int], object] | None = None,
    ) -> None:
        self._paint, self._pictures = paint, {False: paint(False)}
        self.rect = self._pictures[False].get_rect()
        self.name, self.action, self.key, self.adjust = name, action, key, adjust

    def picture(self, focused: bool) -> Surface:
        if not focused:
            self._pictures.pop(True, None)
        self._pictures[focused] = self._pictures.get(focused) or self._paint(focused)
        return self._pictures[focused]

    def forget_pictures(self) -> None:
        self._pictures.clear()


def still(picture: Surface) -> Widget:
    return Widget(lambda _: picture)


def flowed(widgets: Iterable[Widget], width: int, gap: int) -> list[tuple[Widget, Point]]:
    """Each widget's place, when they run on from line to line."""
    x = y = foot = 0
    placed = []
    for widget in widgets:
        if x and x + widget.rect.w > width:
            x, y = 0, foot + gap
        placed.append((widget, (x, y)))
        x, foot = x + widget.rect.w + gap, max(foot, y + widget.rect.h)
    return placed


def height_of(placed: Iterable[tuple[Widget, Point]]) -> int:
    return max((y + widget.rect.h for widget, (_, y) in placed), default=0)


class Pane:
    """A region that scrolls when its widgets run past its foot."""

    def __init__(self, rect: Rect, name: str = "") -> None:
        self.rect, self.name = rect, name
        self.widgets: list[Widget] = []
        self.scroll = 0
        self.foot = rect.top

    def put(self, widget: Widget | Surface, **anchor: Any) -> Rect:
        widget = still(widget) if isinstance(widget, Surface) else widget
        widget.rect = widget.rect.move_to(**anchor)
        if widget.rect.top >= self.rect.bottom:  # at once, so that a long list is never held whole
            widget.forget_pictures()
        self.widgets.append(widget)
        self.foot = max(self.foot, widget.rect.bottom)
        return widget.rect

    def next_top(self, gap: int) -> int:
        return self.foot + gap if self.widgets else self.foot

    def stack(self, widget: Widget | Surface, gap: int = 0) -> Rect:
        return self.put(widget, topleft=(self.rect.left, self.next_top(gap)))

    def flow(self, widgets: Sequence[Widget], gap: int, indent: int = 0) -> None:
        """Run widgets on from line to line, under what is here already."""
        top = self.next_top(gap)
        for widget, (x, y) in flowed(widgets, self.rect.w - indent, gap):
            self.put(widget, topleft=(self.rect.x + indent + x, top + y))

    def share(self, least: int, gap: int, most: int) -> int:
        """The width of each of as many columns as fit."""
        columns = max(1, min(most, (self.rect.w + gap) // (least + gap)))
        return (self.rect.w + gap) // columns - gap

    def pin_up(self, cards: Iterable[Widget | Surface], width: int, gap: int) -> None:
        """Each card goes at the foot of the shortest column."""
        feet = [self.next_top(gap)] * max(1, (self.rect.w + gap) // (width + gap))
        for card in cards:
            shortest = feet.index(min(feet))
            at = self.put(card, topleft=(self.rect.x + shortest * (width + gap), feet[shortest]))
            feet[shortest] = at.bottom + gap

    def grid(self, count: int, width: int, gap: int) -> Iterator[Point]:
        """Where each of `count` cards starts, in centred rows. Fill one before asking for the next."""
        across = max(1, (self.rect.w + gap) // (width + gap))
        for first in range(0, count, across):
            top, many = self.foot + gap, min(across, count - first)
            left = self.rect.centerx - (many * (width + gap) - gap) // 2
            yield from ((left + index * (width + gap), top) for index in range(many))

    def underlay(self, picture: Surface, at: tuple[int, int]) -> None:
        self.put(picture, topleft=at)
        self.widgets.insert(0, self.widgets.pop())

    @property
    def overflow(self) -> int:
        return max(0, self.foot - self.rect.bottom)

    def scroll_to(self, offset: float) -> None:
        self.scroll = round(min(max(offset, 0), self.overflow))

    def shown(self, widget: Widget) -> Rect:
        return widget.rect.move(0, -self.scroll)

    def reveal(self, widget: Widget) -> None:
        first = next(each for each in self.widgets if each.name)
        lowest = widget.rect.bottom - self.rect.bottom
        highest = widget.rect.top - self.rect.top
        self.scroll_to(min(max(0 if widget is first else self.scroll, lowest), highest))

    def draw(self, surface: Surface, focus: Widget | None) -> None:
        in_sight = self.rect.move(0, self.scroll)
        surface.set_clip(self.rect)
        for widget in self.widgets:
            if widget.rect.colliderect(in_sight):
                blend(surface, widget.picture(widget is focus), self.shown(widget))
            else:
                widget.forget_pictures()
        surface.set_clip(None)


class Form:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.page = Pane(look.screen)
        self.panes = [self.page]
        self.focus: Widget | None = None
        self.in_order = False  # up and down follow the order of adding, not the layout
        self._pressed: Widget | None = None
        self._dragged: Pane | None = None

    def pane(self, rect: Rect, name: str) -> Pane:
        self.panes.append(Pane(rect, name))
        return self.panes[-1]

    def named(self) -> Iterator[tuple[Pane, Widget]]:
        return ((pane, widget) for pane in self.panes for widget in pane.widgets if widget.name)

    def focus_on(self, name: str) -> bool:
        for pane, widget in self.named():
            if widget.name == name:
                self.focus = widget
                if pane is not self.page:
                    pane.reveal(widget)
                return True
        return False

    def forget_pictures(self) -> None:
        for pane in self.panes:
            for widget in pane.widgets:
                widget.forget_pictures()

    def carry_over(self, earlier: "Form") -> None:
        """Keep the reader's place when a screen is laid out again."""
        scrolls = {pane.name: pane.scroll for pane in earlier.panes}
        for pane in self.panes[1:]:
            pane.scroll_to(scrolls.get(pane.name, pane.scroll))
        if earlier.focus:
            self.focus_on(earlier.focus.name)

    def at(self, point: Point) -> Widget | None:
        under = (w for pane, w in self.named() if pane.shown(w).clip(pane.rect).collidepoint(point))
        return next(under, None)

    def handle(self, intent: Intent) -> Action | None:
        """Moves the focus or scrolls, and returns what the intent chose, if it chose anything."""
        focus = self.focus
        match intent.do:
            case Do.POINT | Do.PRESS | Do.RELEASE:
                return self._pointer(intent)
            case Do.CONFIRM if focus:
                return focus.action
            case Do.KEY if intent.text:
                keyed = next((w for _, w in self.named() if w.key == intent.text), None)
                if keyed and not keyed.action and keyed.key.isdigit():
                    self.focus_on(keyed.name)  # a closed choice says why once it has the focus
                return keyed.action if keyed else None
            case Do.LEFT | Do.RIGHT if focus and (adjust := focus.adjust):
                return lambda: adjust(HEADINGS[intent.do][0])
            case Do.NEXT | Do.PREVIOUS:
                self._step(1 if intent.do == Do.NEXT else -1)
            case Do.UP | Do.DOWN if self.in_order:
                self._step(HEADINGS[intent.do][1])
            case Do.UP | Do.DOWN | Do.LEFT | Do.RIGHT:
                self._move(Vector2(HEADINGS[intent.do]))
            case Do.SCROLL if not self._dragged and (pane := self.scrolling(intent.at)):
                self._pressed = None  # a finger that drags a list chooses nothing from it
                pane.scroll_to(pane.scroll + intent.lines * self.look.px(LINE))
        return None

    def scrolling(self, point: Point | None) -> Pane | None:
        """The pane that the wheel or the page keys would move."""
        long = [pane for pane in self.panes[1:] if pane.overflow]
        if point:
            return next((pane for pane in long if pane.rect.collidepoint(point)), None)
        return next((pane for pane in long if self.focus in pane.widgets), long[0] if long else None)

    def _pointer(self, intent: Intent) -> Action | None:
        assert intent.at
        x, y = intent.at
        if intent.do == Do.PRESS:
            bars = {it: self._track(it).inflate(self.look.px(18), 0) for it in self.panes[1:] if it.overflow}
            self._dragged = next((pane for pane, bar in bars.items() if bar.collidepoint(x, y)), None)
        if pane := self._dragged:
            share = (y - pane.rect.top) / pane.rect.h
            pane.scroll_to(share * (pane.rect.h + pane.overflow) - pane.rect.h / 2)
            self._dragged = None if intent.do == Do.RELEASE else pane
            return None
        widget = self.at(intent.at)
        self.focus = widget or self.focus
        if intent.do == Do.PRESS:
            self._pressed = widget
        if intent.do != Do.RELEASE:
            return None
        pressed, self._pressed = self._pressed, None
        if widget is None or widget is not pressed:
            return None
        if adjust := widget.adjust:
            side = round((x - widget.rect.centerx) / widget.rect.w * 1.8)
            if side or not widget.action:
                return lambda: adjust(side or 1)
        return widget.action

    def _step(self, by: int) -> None:
        if widgets := [widget for _, widget in self.named()]:
            index = widgets.index(self.focus) + by if self.focus in widgets else 0
            self.focus_on(widgets[index % len(widgets)].name)

    def _move(self, heading: Vector2) -> None:
        places = {widget: (pane, pane.shown(widget)) for pane, widget in self.named()}
        if self.focus not in places:
            self._step(1)
            return
        home, start = places[self.focus]

        def cost(widget: Widget) -> tuple[bool, float]:
            pane, rect = places[widget]
            aside = Vector2(max(0, rect.left - start.right, start.left - rect.right), 0)
            aside.y = max(0, rect.top - start.bottom, start.top - rect.bottom)
            off_line = abs(aside.cross(heading))
            return bool(heading.y and pane is not home), aside.length() + 4 * off_line

        def ahead(widget: Widget) -> bool:
            pane, rect = places[widget]
            reach = abs(Vector2(start.size).dot(heading)) / 2
            beyond = (Vector2(rect.center) - start.center).dot(heading) > reach
            return beyond and (pane is home or rect.colliderect(pane.rect))

        if nearest := min(filter(ahead, places), key=cost, default=None):
            self.focus_on(nearest.name)

    def _track(self, pane: Pane) -> Rect:
        return Rect(pane.rect.right + self.look.px(8), pane.rect.top, self.look.px(6), pane.rect.h)

    def draw(self, surface: Surface) -> None:
        for pane in self.panes:
            pane.draw(surface, self.focus)
            if pane.overflow and pane is not self.page:
                track = self._track(pane)
                share = track.h / (track.h + pane.overflow)
                surface.fill(EDGE, track)
                surface.fill(GREY, (track.x, track.y + pane.scroll * share, track.w, track.h * share))
