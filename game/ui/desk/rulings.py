"""Using the controls on the desk's pages."""

from functools import partial

from game.engine import props
from game.engine.desk import Card, Control
from game.table.desk import CORRECT
from game.ui.desk.controller import DeskController
from game.ui.desk.fields import fill_in
from game.ui.desk.second_clicks import Confirm


def use(controller: DeskController, card: Card, control: Control, name: str) -> None:
    controller.focus_name = name
    ask = partial(fill_in, controller.services, card.title, control, partial(rule, controller, control))
    if control.confirm:
        controller.services.push(Confirm, control.label, control.confirm, ask)
    else:
        ask()


def step(controller: DeskController, control: Control, name: str, value: str) -> None:
    """A stepper is often pressed twice running, so it never closes the desk."""
    controller.focus_name = name
    controller.playback.add(controller.desk.rule(control.command(value)))
    controller.play.refresh()


def rule(controller: DeskController, control: Control, *values: str) -> None:
    exhibit = controller.table.exhibit
    controller.play_out(controller.desk.rule(control.command(*values)), control.verb == CORRECT)
    if controller.table.exhibit not in (exhibit, props.Exhibit()):
        controller.close_for_table()


def narrate(controller: DeskController) -> None:
    control = props.speaking("Narrate")
    fill_in(controller.services, "Narrate", control, partial(rule, controller, control))


def show(controller: DeskController, picture: str = "") -> None:
    """Hold a picture up or, with none, put it away."""
    rule(controller, props.showing("", picture))
