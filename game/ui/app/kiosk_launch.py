"""Opening the kiosk's window."""

import os
import sys

from game.engine.errors import UserError
from game.storage.home import home
from game.storage.settings import Settings, SettingsFile
from game.supervisor import on_stop
from game.table.library import StoryLibrary
from game.ui.app.kiosk_loop import KioskApp
from game.ui.app.launch import open_services, run
from game.ui.kiosk.options import OptionsFile
from game.ui.kiosk.services import kiosk_stories

HINTS = {"SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0", "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1"}


class _Unkept(SettingsFile):
    """The owner's settings are neither read nor written."""

    def __init__(self, values: Settings) -> None:
        self.values, self._failure, self._remark = values, "", ""

    def keep(self) -> None:
        pass


def open_kiosk(library: StoryLibrary, size: tuple[int, int] | None, seed: int | None) -> KioskApp:
    """With no size it takes the whole screen, the keyboard and the mouse."""
    if pack := library.extra:
        if not pack.header.kiosk or pack.header.blank:
            raise UserError(f"{pack.folder}: the kiosk plays only stories with `kiosk = true` in pack.toml")
        if not library.games[pack.header.game].short_form:
            raise UserError(f"{pack.folder}: {library.games[pack.header.game].name} has no kiosk version")
        library.rules(pack.header.game, pack.header.id)  # the operator hears of its faults, and not a visitor
    if not kiosk_stories(library):
        raise UserError("there is no story for the kiosk")
    for hint, value in HINTS.items():
        os.environ.setdefault(hint, value)
    settings = _Unkept(Settings(fullscreen=size is None))
    window, services, projector = open_services(library, seed, size, settings)
    window.resizable = size is None  # some window managers will not let a fixed window fill the screen
    window.grab_keyboard = window.grab_mouse = size is None
    return KioskApp(window, services, projector, OptionsFile(home() / "kiosk.json"))


def run_kiosk(library: StoryLibrary, size: tuple[int, int] | None, seed: int | None) -> None:
    app = open_kiosk(library, size, seed)
    options = app.kiosk.options
    pin = f"The PIN is {options.values.pin}." if options.fresh else f"The PIN is in {options.path}."
    print(f"Ctrl+Shift+O opens the operator's panel. {pin} {options.fault}".strip(), file=sys.stderr)
    with on_stop(app.stop):
        run(app)
