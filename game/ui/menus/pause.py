"""The pause menu."""

from functools import partial
from typing import Any

from game.ui.desk.controller import DeskController
from game.ui.dialogs.boxes import Choice, Dialog
from game.ui.dialogs.leaving import quit_program
from game.ui.dialogs.rulebook import RuleBook
from game.ui.menus.settings import SettingsScene
from game.ui.play.journal import Journal
from game.ui.widgets.form import Action


def pause_menu(host: DeskController[Any], stop: Action) -> Dialog:
    services, table = host.services, host.table
    seat: list[Choice] = []
    if not table.hosted:
        seat = [("Take the game master’s seat", host.toggle)]
    elif not table.rules.blank:
        seat = [("Hand the story back to the program", host.hand_back)]
    choices = [
        ("Play on", None),
        ("Journal", lambda: services.stack.push(Journal(services, table.rules.game, host.playback.shown))),
        ("Rule book", lambda: services.stack.push(RuleBook(services, table.rules.game))),
        ("Settings", lambda: services.stack.push(SettingsScene(services))),
        ("Skip this part, or leave a topic out", stop),
        *seat,
        ("Title screen", services.stack.unwind),
        ("Quit", partial(quit_program, services)),
    ]
    fault = table.saver.fault if table.saver else ""
    return Dialog(services, "Paused", fault or "Everything so far is saved.", choices)
