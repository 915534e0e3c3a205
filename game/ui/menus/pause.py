"""The pause menu."""

from functools import partial
from typing import Any

from game.ui.desk.controller import Host
from game.ui.dialogs.boxes import Choice, Dialog
from game.ui.dialogs.leaving import quit_program
from game.ui.dialogs.rulebook import RuleBook
from game.ui.menus.settings import SettingsScene
from game.ui.play.journal import Journal
from game.ui.widgets.form import Action


def pause_menu(host: Host[Any], stop: Action) -> Dialog:
    house, table = host.house, host.table
    seat: list[Choice] = []
    if not table.hosted:
        seat = [("Take the game master’s seat", host.toggle)]
    elif not table.rules.blank:
        seat = [("Hand the story back to the program", host.hand_back)]
    choices = [
        ("Play on", None),
        ("Journal", lambda: house.stack.push(Journal(house, table.rules.game, host.playback.shown))),
        ("Rule book", lambda: house.stack.push(RuleBook(house, table.rules.game))),
        ("Settings", lambda: house.stack.push(SettingsScene(house))),
        ("Skip this part, or leave a topic out", stop),
        *seat,
        ("Title screen", house.stack.unwind),
        ("Quit", partial(quit_program, house)),
    ]
    fault = table.saver.fault if table.saver else ""
    return Dialog(house, "Paused", fault or "Everything so far is saved.", choices)
