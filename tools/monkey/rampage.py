"""One sitting: the real app, opened one of several ways and given random input."""

import os
import time
from collections import Counter
from contextlib import chdir
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from game.catalog import GAMES
from game.table.library import StoryLibrary
from game.table.table import Table
from game.ui.app.kiosk_loop import KioskApp
from game.ui.board.stages import Stages
from game.ui.desk.file_list import FileList
from game.ui.dialogs.boxes import Dialog, Working
from game.ui.menus.home_play import HomePlayScene
from game.ui.play.scene import PlayScene
from game.ui.play.waits import Until
from game.ui.recap import keeping
from game.ui.scene.scene import Scene
from game.ui.widgets.form import Form
from tools.driver import Driver
from tools.monkey.litter import leave_a_game, strew
from tools.monkey.paws import SIZES, Paws
from tools.soak import Hall

WAYS_IN = ("middle", "desk", "kiosk", "ending", "set-up", "projector", "title")
QUITS = ("Quit", "Try again, and quit")
KEPT_STAGES = 32
DRAW_EVERY = 10  # steps
DRAW_NEW = 0.3  # and this share of the times that another screen comes up
WITH_SOUND = 0.25  # of sittings
WALK_AWAY = 0.002  # the share of a kiosk's steps after which nobody is there for a while


@dataclass
class Tally:
    screens: Counter[str] = field(default_factory=Counter)  # events given to each
    walls: Counter[str] = field(default_factory=Counter)  # pictures drawn for the projector, by screen
    tried: Counter[str] = field(default_factory=Counter)
    frames: int = 0
    stages: Stages = field(default_factory=lambda: Stages(KEPT_STAGES))  # lighting a map costs 1,000 events


def rampage(seed: int, events: int, library: StoryLibrary, tally: Tally) -> None:
    """All that it reads and writes is in a folder of its own, and no browser is opened."""
    with TemporaryDirectory() as scratch:
        root = Path(scratch).resolve() / "files"
        places = {"SMALLHOURS_HOME": f"{scratch}/data", "HOME": str(root), "USERPROFILE": str(root)}
        files = strew(root)
        shared_maps = patch.object(Stages, "_build", partial(Stages._build, tally.stages))
        with patch.dict(os.environ, places), patch("webbrowser.open"), shared_maps, chdir(root):
            chance, strays = Random(seed), list[BaseException]()
            driver = _open(seed, library, chance)
            try:
                if chance.random() > WITH_SOUND:
                    driver.app.services.audio.close()
                paws = Paws(driver, chance, files, tally.tried)
                with patch("threading.excepthook", lambda it: strays.append(it.exc_value)):
                    _run(paws, tally.screens.total() + events, tally, root)
                for stray in strays:
                    raise stray
                _check_saves(paws)
            finally:
                driver.close()
                library.extra = None


def _open(seed: int, library: StoryLibrary, chance: Random) -> Driver:
    way, game = WAYS_IN[seed % len(WAYS_IN)], list(GAMES)[seed % len(GAMES)]
    if way == "kiosk":
        return Hall(library, SIZES[0], seed)
    if way in ("title", "set-up"):
        return Driver(game if way == "set-up" else None, seed, SIZES[0], library=library)
    leave_a_game(library, game, chance, way == "ending", hosted=way == "desk" or chance.random() < 0.2)
    driver = Driver(None, seed, SIZES[0], library=library)
    driver.click("Continue")
    if way == "projector" or chance.random() < 0.3:
        driver.key("p")
    return driver


def _run(paws: Paws, until: int, tally: Tally, root: Path) -> None:
    app, chance = paws.driver.app, paws.chance
    name, steps, fenced = "", 0, None
    while tally.screens.total() < until:
        for _ in range(chance.randint(1, 8)):  # several things often happen in one frame
            paws.poke()
            for event in pygame.event.get():
                if (scene := app.scene).form is not fenced:
                    fenced = _fence(scene, root)
                tally.screens[name_of(scene)] += 1
                app.take(event)
        away = isinstance(app, KioskApp) and chance.random() < WALK_AWAY
        for dt in [1.0] * chance.choice((50, 80)) if away else [chance.choice((0.02, 0.1, 0.3))]:
            app.step(dt, ())
            _let_threads_finish(app.scene)
            steps, shown, name = steps + 1, name, name_of(app.scene)
            if steps % DRAW_EVERY == 0 or (name != shown and chance.random() < DRAW_NEW):
                app.show()
                tally.frames += 1
                tally.walls[name] += app.projector.showing


def _check_saves(paws: Paws) -> None:
    """Whatever was done to the games, each can be written and opened again."""
    paws.mend_disk()
    services = paws.driver.app.services
    if not services.save_store.flush():
        raise RuntimeError(services.save_store.fault)
    for listing in services.save_store.listings():
        Table.open(listing.path, services.library)


def name_of(scene: Scene) -> str:
    name = type(scene).__name__
    if isinstance(scene, HomePlayScene):
        desk = ", desk" if scene.desk_controller.up else ""
        own_map = ", own map" if scene.table.layout else ""
        return f"{name}: {scene.table.rules.game}{desk}{own_map}"
    return f"{name}: recap" if type(scene) is Dialog and scene.title == keeping.TITLE else name


def _fence(scene: Scene, root: Path) -> Form:
    """Nothing may end the sitting, or lead the file list out of its folder."""
    at_edge = isinstance(scene, FileList) and scene._folder == root
    for _, widget in scene.form.named():
        if widget.name.startswith(QUITS) or (at_edge and widget.name == "Up a folder"):
            widget.action = None
    return scene.form


def _let_threads_finish(scene: Scene) -> None:
    """Or thousands of events would be spent on a screen that is only waiting for a map."""
    if isinstance(scene, Working):
        scene.outcome.exception()
    wait = scene.playback.waiting if isinstance(scene, PlayScene) else None
    while isinstance(wait, Until) and not wait.force and not wait.done():
        time.sleep(0.001)
