"""A list of settings, each with its name and a stepper."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.ui.base.look import CREAM, LABEL, Look
from game.ui.widgets.controls import stepper
from game.ui.widgets.form import Pane

Rows = Mapping[str, tuple[str, Mapping[Any, str]]]  # by field: its label, and each value's


def stack_steppers(
    look: Look, pane: Pane, rows: Rows, values: object, change: Callable[[str, object], None]
) -> None:
    gap = look.px(14)
    names = {name: look.text(label, LABEL, CREAM) for name, (label, _) in rows.items()}
    width = pane.rect.w - max(each.width for each in names.values()) - 2 * gap
    for name, (_, options) in rows.items():
        value, choose = getattr(values, name), partial(change, name)
        labels = {value: str(value), **options}  # a file may hold a value between the steps
        control = stepper(look, name, width, list(options), value, choose, labels.__getitem__)
        at = pane.put(control, topright=(pane.rect.right, pane.foot + gap * bool(pane.widgets)))
        pane.put(names[name], midleft=(pane.rect.x, at.centery))
