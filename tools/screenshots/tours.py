"""The tours, which between them reach every screen, and a fresh app to take one in."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any
from unittest.mock import patch

from game.catalog import GAMES
from game.table.library import StoryLibrary
from tools.driver import Driver
from tools.screenshots.desk import desk
from tools.screenshots.kiosk import kiosk
from tools.screenshots.menus import Shoot, menus
from tools.screenshots.moosejaw import moosejaw
from tools.screenshots.obero import obero
from tools.soak import Hall

TYPED_NAMES = ("WWWWWWWWWWWWWWWWWWWWWWWW", "Євдокія-Żaneta\tŐ\0🎃", "Zoë👩🏽\u200d🚀中文")
TOURS: dict[str, Callable[[Any, Shoot], None]] = {
    "menus": menus,
    "moosejaw": moosejaw,
    "obero": obero,
    "moosejaw_names": partial(moosejaw, names=TYPED_NAMES, projected=True),
    "obero_names": partial(obero, names=TYPED_NAMES, projected=True),
    "moosejaw_desk": partial(desk, game="Moose Jaw"),
    "obero_desk": partial(desk, game="Outatowners"),
    "kiosk": kiosk,
}


@contextmanager
def touring(
    tour: str, size: tuple[int, int], text_size: int = 100, seed: int = 3, drawing: bool = True
) -> Iterator[Driver]:
    headless = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, headless, SMALLHOURS_HOME=home):
        driver = Hall(StoryLibrary(GAMES), size, seed) if tour == "kiosk" else Driver(seed=seed, size=size)
        with closing(driver):
            settings = driver.app.services.settings.values
            settings.text_size = settings.projector.text_size = text_size
            if isinstance(driver, Hall):
                driver.app.kiosk.options.values.text_size = text_size
            driver.frame()
            driver.draw_every = 1 if drawing else 50
            yield driver
