"""A list of settings, each with its name and a stepper."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.ui.look import CREAM, LABEL, Look
from game.ui.widgets.controls import stepper
from game.ui.widgets.form import Pane

Rows = Mapping[str, tuple[str, Mapping[Any, str]]]  # by field: its label, and each value's


def stack_steppers(
    look: Look, pane: Pane, rows: Rows, values: object, change: Callable[[str, object], None]
) -> None:
    for name, (label, options) in rows.items():
        value, choose = getattr(values, name), partial(change, name)
        control = stepper(look, name, look.px(380), list(options), value, choose, options.__getitem__)
        at = pane.put(control, topright=(pane.rect.right, pane.foot + look.px(14) * bool(pane.widgets)))
        pane.put(look.text(label, LABEL, CREAM), midleft=(pane.rect.x, at.centery))
