"""Small boxes over a screen: a message, a question, a menu, a line to type, a wait."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from game.engine.errors import UserError
from game.ui.base.background import start_now
from game.ui.base.colours import CREAM, EDGE, GREY
from game.ui.base.intents import Do, Intent
from game.ui.base.look import HEAD, SMALL, SUBHEAD, Look
from game.ui.scene.scene import AMBIENT, AppServices, Overlay
from game.ui.widgets.controls import button, focusable, main_button
from game.ui.widgets.form import Action, Form, Pane, Widget, still
from game.ui.widgets.paint import blank, panel
from game.ui.widgets.text_box import TextBox

Choice = tuple[str, Action | None]
LONGEST_MESSAGE = 700
KEYS = ("1234567890-", "qwertyuiop/", "asdfghjkl’:", "zxcvbnm,.?!")
SHIFTED = str.maketrans("1234567890-", "@#%&=+~;()_")
T = TypeVar("T")


def sheet(form: Form, width: int, height: int, tallest: int = 0) -> Rect:
    """Put a panel in the middle of the screen, and return the room inside it.

    One that may grow to `tallest` has its top where it would be then, so nothing moves under the pointer.
    """
    look = form.look
    outer = Rect(0, 0, width + look.px(80), min(height + look.px(64), look.screen.h - look.px(32)))
    outer.center = look.screen.center
    if tallest > height:
        outer.top = look.screen.centery - min(tallest + look.px(64), look.screen.h - look.px(32)) // 2
    for band, top in panel(look, outer.size, EDGE, 14):
        form.page.put(band, topleft=(outer.x, outer.y + top))
    return outer.inflate(-look.px(80), -look.px(64))


def stack_on_sheet(form: Form, width: int, widgets: Sequence[Widget], longest: Sequence[Widget] = ()) -> Pane:
    gap = form.look.px(12)
    height, tallest = (sum(each.rect.h + gap for each in column) - gap for column in (widgets, longest))
    pane = form.pane(sheet(form, width, height, tallest), "sheet")
    for widget in widgets:
        pane.stack(widget, gap)
    return pane


def sheet_heading(look: Look, width: int, title: str, text: str = "") -> list[Widget]:
    """A sheet's title, and any words under it."""
    under = [still(look.text(text, SMALL, GREY, width))] if text else []
    return [still(look.text(title, HEAD, CREAM, width)), *under]


def titled_sheet(form: Form, title: str, size: tuple[int, int], buttons: Sequence[Widget]) -> Rect:
    """A sheet with buttons beside its title, or above it. Returns the room under them."""
    look, gap = form.look, form.look.px(10)
    area = sheet(form, look.across(size[0]), look.em(size[1]))
    at = Rect(area.right + gap, area.y, 0, 0)
    for widget in buttons:
        at = form.page.put(widget, topright=(at.left - gap, area.y))
    beside = at.left - gap - area.x >= min(look.width_of(title, HEAD), area.w // 2)
    words = look.text(title, HEAD, CREAM, at.left - gap - area.x if beside else area.w)
    heading = form.page.put(words, topleft=(area.x, area.y if beside else at.bottom))
    top = max(at.bottom, heading.bottom) + look.px(18)
    return Rect(area.x, top, area.w, area.bottom - top)


def keycap(look: Look, label: str, action: Action, size: tuple[int, int], name: str = "") -> Widget:
    """A button for a finger."""
    face, words = blank(*size), look.label(label, SUBHEAD, CREAM, size[0])
    face.blit(words, words.get_rect(center=face.get_rect().center))
    return Widget(lambda focused: focusable(look, face, size[0], focused, (0, 0)), name or label, action)


class Dialog(Overlay):
    """Choosing closes it, and then does what was chosen. The first choice has the focus."""

    width = 760

    def __init__(self, services: AppServices, title: str, text: str, choices: Sequence[Choice]) -> None:
        super().__init__(services)
        self.title, self.text, self.choices = title, text, choices

    def choose(self, action: Action | None) -> None:
        self.services.stack.pop()
        if action:
            action()

    def body(self, look: Look, width: int) -> list[Widget]:
        return sheet_heading(look, width, self.title, self.text)

    def tail(self, look: Look, width: int) -> list[Widget]:
        return []

    def build(self, form: Form) -> None:
        look = form.look
        width = look.across(self.width)
        (label, action), *others = self.choices
        widgets = [*self.body(look, width), main_button(look, label, partial(self.choose, action), width)]
        widgets += [button(look, name, partial(self.choose, other), width) for name, other in others]
        stack_on_sheet(form, width, [*widgets, *self.tail(look, width)])
        form.in_order = True
        form.focus_on(label)


def notice(services: AppServices, title: str, text: str) -> Dialog:
    return Dialog(services, title, text[:LONGEST_MESSAGE], [("All right", None)])


class TakesLetters(Overlay):
    """The key that opened it may still have its own letter to deliver, which must not be typed."""

    takes_letters = True
    _listening = False

    def update(self, dt: float) -> None:
        self._listening = True
        super().update(dt)

    def is_stray(self, intent: Intent) -> bool:
        self._listening |= intent.do in (Do.KEY, Do.ERASE)
        return intent.do == Do.TEXT and not self._listening


class Typing(TakesLetters, Dialog):
    width = 960

    def __init__(
        self,
        services: AppServices,
        title: str,
        text: str,
        done: tuple[str, Callable[[str], object]],
        limit: int,
        typed: str = "",
        hint: str = "Type here",
    ) -> None:
        label, accept = done
        super().__init__(services, title, text, [(label, lambda: accept(self.typed.strip())), ("Back", None)])
        self.box = TextBox(typed, limit, hint=hint)
        self._keys_shown = self._shifted = False

    @property
    def typed(self) -> str:
        return self.box.text

    def show_keys(self, shown: bool = True) -> None:
        if shown != self._keys_shown:
            self.change("_keys_shown", shown, keep_place=False)

    def build(self, form: Form) -> None:
        look = form.look
        width, gap, height = look.across(self.width), look.px(8), look.em(68, 0.2)
        if not self._keys_shown:
            super().build(form)
            return
        above = self.body(look, width)
        lines: list[list[tuple[str, Action, str]]] = [
            [(cap, partial(self._add, cap), f"key:{key}") for key, cap in zip(keys, caps, strict=True)]
            for keys in KEYS
            for caps in [keys.upper().translate(SHIFTED) if self._shifted else keys]
        ]
        edits: dict[str, Action] = {
            "Shift": lambda: self.change("_shifted", not self._shifted),
            "Space": partial(self._add, " "),
            "Left": partial(self._edit, Intent(Do.LEFT)),
            "Right": partial(self._edit, Intent(Do.RIGHT)),
            "Erase": partial(self._edit, Intent(Do.ERASE)),
        }
        lines.append([(label, action, "") for label, action in edits.items()])
        lines.append([(label, partial(self.choose, action), "") for label, action in reversed(self.choices)])
        tall = sum(each.rect.h + gap for each in above) + len(lines) * (height + gap)
        pane = form.pane(sheet(form, width, tall), "sheet")
        for widget in above:
            pane.stack(widget, gap)
        for line in lines:
            top, pitch = pane.foot + gap, (width + gap) // len(line)
            for index, (label, action, name) in enumerate(line):
                key = keycap(look, label, action, (pitch - gap, height), name)
                pane.put(key, topleft=(pane.rect.x + index * pitch, top))
        form.focus_on(self.choices[0][0])

    def tail(self, look: Look, width: int) -> list[Widget]:
        return [button(look, "On-screen keys", self.show_keys, width)]

    def _add(self, text: str) -> None:
        self._shifted = False
        self._edit(Intent(Do.TEXT, text))

    def _edit(self, intent: Intent) -> bool:
        if used := self.box.take_key(intent):
            self.refresh()
        return used

    def body(self, look: Look, width: int) -> list[Widget]:
        return [*super().body(look, width), *self.box.widgets(look, width)]

    def handle(self, intent: Intent) -> None:
        if self.is_stray(intent):
            return
        among_keys = self._keys_shown and intent.do in (Do.UP, Do.DOWN, Do.LEFT, Do.RIGHT)
        if intent.do == Do.TEXT:
            self.show_keys(False)
            self._add(intent.text)
        elif self.box.take_pointer(intent, self.form):
            self.refresh()
        elif among_keys or not (self._edit(intent) or intent.text):
            super().handle(intent)


class Working(Dialog, Generic[T]):
    """It stays up while another thread does something slow.

    `then` is given the result on the drawing thread. A refusal from either is shown under `failed`.
    """

    pace = AMBIENT

    def __init__(
        self,
        services: AppServices,
        title: str,
        text: str,
        work: Callable[[], T],
        then: Callable[[T], object],
        failed: str = "That can’t be done",
    ) -> None:
        super().__init__(services, title, text, [("One moment", None)])
        self._then, self._failed = then, failed
        self.outcome = start_now(work)

    def handle(self, intent: Intent) -> None:
        """It stays until it can say how the work came out."""

    def update(self, dt: float) -> None:
        if not self.outcome.done():
            return
        self.back()
        try:
            self._then(self.outcome.result())
        except UserError as error:
            self.services.push(notice, self._failed, str(error))
