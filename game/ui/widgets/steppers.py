"""A list of settings, each with its name and a stepper."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.ui.base.colours import CREAM
from game.ui.base.look import LABEL, Look
from game.ui.widgets.controls import stepper
from game.ui.widgets.form import Pane, Widget

Rows = Mapping[str, tuple[str, Mapping[Any, str]]]  # by field: its label, and each value's
Change = Callable[[str, Any], None]  # given a stepper's name and its new value


def named_stepper(
    look: Look, name: str, width: int, labels: Mapping[Any, str], value: Any, change: Change, prefix: str = ""
) -> Widget:
    """A file may hold a value between the steps, which is then shown as it is."""
    label = f"{prefix}{labels.get(value, value)}"
    return stepper(look, name, width, list(labels), value, partial(change, name), lambda _: label)


def stack_steppers(look: Look, pane: Pane, rows: Rows, values: object, change: Change) -> None:
    gap = look.px(14)
    names = {name: look.text(label, LABEL, CREAM) for name, (label, _) in rows.items()}
    width = pane.rect.w - max(each.width for each in names.values()) - 2 * gap
    for name, (_, options) in rows.items():
        control = named_stepper(look, name, width, options, getattr(values, name), change)
        at = pane.put(control, topright=(pane.rect.right, pane.next_top(gap)))
        pane.put(names[name], midleft=(pane.rect.x, at.centery))
