"""Opening the window and putting the first scene in it."""

import gc
import os
import sys
from functools import cache

import pygame

from game.content.paths import ASSETS
from game.engine.errors import UserError
from game.storage.home import home
from game.storage.settings import SettingsFile
from game.table.library import StoryLibrary
from game.ui.app.loop import App
from game.ui.base import heap
from game.ui.base.audio import Audio
from game.ui.base.background import stop_reading_ahead
from game.ui.base.sprites import Sprites
from game.ui.menus.title import TitleScene
from game.ui.projector.projector import Projector
from game.ui.scene.scene import AppServices, Stack

SMALLEST = (640, 480)
WINDOW_SIZES = ((2880, 1620), (1920, 1080), (1600, 900))
HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_IME_SHOW_UI": "1",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
}


@cache
def _freeze_imports() -> None:
    """Modules last as long as the app, so a full collection need not stall a frame to walk them."""
    gc.freeze()


def open_services(
    library: StoryLibrary, seed: int | None, size: tuple[int, int] | None, settings: SettingsFile
) -> tuple[pygame.Window, AppServices, Projector]:
    _freeze_imports()
    heap.share_between_threads()
    for hint, value in HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"cannot open a window: {error}") from error
    pygame.font.init()
    if pygame.display.get_driver() == "x11":
        # Without a GPU, SDL's default path to the screen goes through software OpenGL.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    window = pygame.Window("Small Hours", size or _fitting_size(), resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    window.set_icon(pygame.image.load(ASSETS / "art" / "icon.png"))
    stack = Stack()
    projector = Projector(window, stack, settings)
    services = AppServices(stack, library, settings, Audio(), Sprites(), seed, projector)
    services.apply_volumes()
    return window, services, projector


def open_app(
    library: StoryLibrary,
    game: str | None = None,
    seed: int | None = None,
    size: tuple[int, int] | None = None,
    fullscreen: bool = False,
) -> App:
    settings = SettingsFile(home() / "settings.json")
    values = settings.values
    values.fullscreen = fullscreen or (values.fullscreen and size is None)
    app = App(*open_services(library, seed, size, settings))
    title = TitleScene(app.services)
    app.services.stack.push(title)
    if game:
        title.new_game(game, ask=False)
    app.services.stack.settle()
    return app


def run(app: App) -> None:
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise UserError("cannot open a window: there is no display")
    # Maps and saves are worked on by other threads, which must not hold a frame up for the usual 5 ms.
    sys.setswitchinterval(0.001)
    app.run()
    stop_reading_ahead()
    pygame.quit()


def _fitting_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return next((it for it in WINDOW_SIZES if it[0] < width and it[1] < height - 60), (1280, 720))
