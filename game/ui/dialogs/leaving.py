"""The one way out of the program."""

from functools import partial

from game.storage.home import saves_folder
from game.ui.dialogs.boxes import Choice, Dialog
from game.ui.scene.scene import House


class QuitQuestion(Dialog):
    """Asked in place of quitting, when something would be lost."""


class DraftOpen(QuitQuestion):
    def __init__(self, house: House) -> None:
        choices: list[Choice] = [
            ("Go on writing", None),
            ("Quit, and lose them", partial(_quit_if_saved, house)),
        ]
        super().__init__(
            house, "Quit without these words?", "What you were typing is not saved yet.", choices
        )


class NotSaved(QuitQuestion):
    def __init__(self, house: House) -> None:
        text = f"{house.vault.fault}\nMake room in {saves_folder()}, or let it be written to."
        choices: list[Choice] = [
            ("Stay", None),
            ("Try again, and quit", partial(_quit_if_saved, house)),
            ("Quit, and lose what is not saved", partial(house.stack.unwind, 0)),
        ]
        super().__init__(house, "Not saved yet", text, choices)


def quit_program(house: House) -> None:
    """Asked twice, as by a system that is shutting down, it goes."""
    scenes = house.stack.scenes
    if isinstance(scenes[-1], NotSaved):
        house.stack.unwind(0)
    elif any(it.has_draft for it in scenes) and not isinstance(scenes[-1], DraftOpen):
        house.stack.push(DraftOpen(house))
    else:
        _quit_if_saved(house)


def _quit_if_saved(house: House) -> None:
    if house.vault.flush():
        house.stack.unwind(0)
    else:
        house.stack.push(NotSaved(house))
