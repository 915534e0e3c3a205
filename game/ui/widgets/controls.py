"""Buttons, list rows and steppers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface

from game.ui.base.colours import CREAM, DIM, EDGE, GOLD, GREY, INK, LIT, PANEL, RAISED
from game.ui.base.look import LABEL, SMALL, SUBHEAD, Look, Type
from game.ui.widgets.form import Action, Pane, Widget, flowed, height_of
from game.ui.widgets.paint import arrow, blank, card, column, ended, row, spread

T = TypeVar("T")


def focusable(
    look: Look, content: Surface, width: int, focused: bool, pad: tuple[int, int] = (18, 8)
) -> Surface:
    return card(look, content, width, LIT if focused else RAISED, GOLD if focused else EDGE, pad)


def button(
    look: Look,
    label: str,
    action: Action | None,
    width: int = 0,
    key: str = "",
    name: str = "",
    widest: int = 0,
) -> Widget:
    """With no action it is drawn as closed. Its key, if it is a letter, is shown after the label."""
    if widest and look.width_of(label, LABEL) + look.px(44) > widest:
        width = widest
    return Widget(partial(look.keep, _button, label, bool(action), width, key), name or label, action, key)


def _button(look: Look, label: str, usable: bool, width: int, key: str, focused: bool) -> Surface:
    hint = look.text(key.upper(), SMALL, DIM) if key.isalpha() else None
    room = (width or look.screen.w) - look.px(20) - (hint.width + look.px(9) if hint else 0)
    words = row([look.label(label, LABEL, CREAM if usable else DIM, room), hint], look.px(9))
    fill, edge = (LIT, GOLD) if focused else (RAISED if usable else PANEL, EDGE)
    return card(look, words, width, fill, edge, (22, 10), centred=True)


def main_button(look: Look, label: str, action: Action, width: int, name: str = "") -> Widget:
    """The gold one: act here."""
    return Widget(partial(look.keep, gold_face, label, width, SUBHEAD, 13), name or label, action)


def gold_face(look: Look, label: str, width: int, style: Type, pad: int, focused: bool) -> Surface:
    words = look.label(label, style, INK if focused else GOLD, width - look.px(24))
    return card(look, words, width, GOLD if focused else RAISED, GOLD, (18, pad), centred=True)


def list_row(
    look: Look,
    width: int,
    label: str,
    detail: str = "",
    end: Surface | None = None,
    key: str = "",
    closed: bool = False,
    icon: Surface | None = None,
) -> Callable[[bool], Surface]:
    """A choice: its digit, its label, something at the far end, and a line or two beneath."""
    inner = width - 2 * look.px(14)
    digit = look.text(key, LABEL, DIM if closed else GOLD) if key else None
    lead = [spread(digit, blank(1, 1), look.em(26, 0.7))] if digit else []
    lead += [icon, blank(look.px(10), 1)] if icon else []
    room = inner - sum(part.width for part in lead)
    title = ended(look, label, LABEL, DIM if closed else CREAM, end, room)
    words = column([title, look.text(detail, SMALL, GREY, room) if detail else None])
    content = row([*lead, words], top=not icon)
    return lambda focused: focusable(look, content, width, focused, (14, 5))


def foot_row(pane: Pane, area: Rect, others: Sequence[Widget], mains: Sequence[Widget], gap: int) -> int:
    """Buttons along the foot of `area`, with the main ones at the right. Returns the top of them."""
    placed = flowed([*others, *mains], area.w, gap)
    lines = {y: max(it.rect.h for it, (_, top) in placed if top == y) for _, (_, y) in placed}
    top, (last, (last_x, last_y)) = area.bottom - height_of(placed), placed[-1]
    for widget, (x, y) in placed:
        slack = area.w - last_x - last.rect.w if widget in mains and y == last_y else 0
        pane.put(widget, bottomleft=(area.x + x + slack, top + y + lines[y]))
    return top


def stepper(
    look: Look,
    name: str,
    width: int,
    options: Sequence[T],
    value: T,
    choose: Callable[[T], object],
    label: Callable[[T], str] = str,
    action: Action | None = None,
) -> Widget:
    """One of several, changed by its arrows or by left and right."""

    def adjust(by: int) -> None:
        index = options.index(value) + by if value in options else 0
        choose(options[index % len(options)])

    def paint(focused: bool) -> Surface:
        inner, colour = width - 2 * look.px(18), GOLD if focused else DIM
        words = look.label(label(value), LABEL, CREAM, inner - look.em(40, 0.7))
        line = blank(inner, words.height)
        for part in (words, spread(arrow(look, -1, colour), arrow(look, 1, colour), inner)):
            line.blit(part, part.get_rect(center=line.get_rect().center))
        return focusable(look, line, width, focused)

    return Widget(paint, name, action or (lambda: adjust(1)), adjust=adjust)
