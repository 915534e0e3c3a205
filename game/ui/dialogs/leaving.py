"""The one way out of the program."""

from functools import partial

from game.storage.home import saves_folder
from game.ui.dialogs.boxes import Dialog
from game.ui.scene.scene import AppServices


class QuitQuestion(Dialog):
    """Asked in place of quitting, when something would be lost."""


class DraftOpen(QuitQuestion):
    def __init__(self, services: AppServices) -> None:
        text = "What you were typing is not saved yet."
        choices = [("Go on writing", None), ("Quit, and lose them", partial(_quit_if_saved, services))]
        super().__init__(services, "Quit without these words?", text, choices)


class NotSaved(QuitQuestion):
    def __init__(self, services: AppServices) -> None:
        text = f"{services.save_store.fault}\nMake room in {saves_folder()}, or let it be written to."
        choices = [
            ("Stay", None),
            ("Try again, and quit", partial(_quit_if_saved, services)),
            ("Quit, and lose what is not saved", partial(services.stack.unwind, 0)),
        ]
        super().__init__(services, "Not saved yet", text, choices)


def quit_program(services: AppServices) -> None:
    """Asked twice, as by a system that is shutting down, it goes."""
    scenes = services.stack.scenes
    if isinstance(scenes[-1], NotSaved):
        services.stack.unwind(0)
    elif any(it.has_draft for it in scenes) and not isinstance(scenes[-1], DraftOpen):
        services.push(DraftOpen)
    else:
        _quit_if_saved(services)


def _quit_if_saved(services: AppServices) -> None:
    if services.save_store.flush():
        services.stack.unwind(0)
    else:
        services.push(NotSaved)
