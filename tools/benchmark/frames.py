"""Real play, at a player's pace, with every frame timed."""

from collections.abc import Callable
from contextlib import closing

import pygame

from game.catalog import GAMES
from game.ui.effects.player import NAMES
from game.ui.menus.screens import screens_of
from game.ui.play.scene import PlayScene
from game.ui.scene.scene import AMBIENT, BUSY
from tools.benchmark.figures import Samples, Size
from tools.benchmark.timing import Stopwatch
from tools.driver import Driver
from tools.screenshots.menus import menus
from tools.screenshots.moosejaw import moosejaw
from tools.screenshots.obero import obero

SEED = 3
TOURS: dict[str, Callable[..., None]] = {"menus": menus, "moosejaw": moosejaw, "obero": obero}
BROWSING_SECONDS = 5


class TimedDriver(Driver):
    """The clock moves as it would for a player, at the pace that the scene asks for."""

    def __init__(self, size: Size, most_frames: int | None = None, projector: bool = False) -> None:
        self._most_frames = most_frames
        super().__init__(seed=SEED, size=size)
        library = self.app.services.library
        for game in GAMES:  # as the title screen does while it waits; the cost is under "read cold"
            library.rules(game, library.stories(game)[0].header.id)
            screens_of(GAMES[game])
        if projector:
            self.app.projector.place = "window"
            self.app.projector.open()
            assert self.app.projector.window
            self.app.projector.window.size = size
            self.wait(0.3)

    def frame(self) -> None:
        self.app.frame(1 / max(self.scene.pace, AMBIENT), pygame.event.get())

    def wait(self, seconds: float) -> None:
        until = self.app.now + seconds
        while self.app.now < until:
            self.frame()

    def measure(self, play: Callable[[Driver], object]) -> Samples:
        with closing(self):
            return Stopwatch(self.app, self._most_frames).measure(lambda: play(self))


def browse(driver: Driver) -> None:
    """A menu draws when there is input, so the pointer glides from each control in sight to the next."""
    form = driver.scene.form
    shown = (pane.shown(widget).clip(pane.rect) for pane, widget in form.named())
    stops = [pygame.Vector2(it.center) for it in (form.look.screen, *shown) if it]
    focus, frames = form.focus, BROWSING_SECONDS * BUSY
    for frame in range(frames):
        leg, share = divmod(frame / frames * len(stops), 1)
        x, y = stops[int(leg) - 1].lerp(stops[int(leg)], share)
        driver.mouse(pygame.MOUSEMOTION, (round(x), round(y)))
        driver.app.frame(1 / BUSY, pygame.event.get())
    driver.scene.form.focus_on(focus.name if focus else "")


def tour(name: str, size: Size, most_frames: int | None, projector: bool = False) -> Samples:
    """One of the tours that the screenshots are taken on: a whole game and all its screens."""
    driver, seen = TimedDriver(size, most_frames, projector), set()

    def linger(name: str, moving: bool = False) -> None:
        if not moving and name not in seen:
            seen.add(name)
            driver.wait(0.6) if isinstance(driver.scene, PlayScene) else browse(driver)

    return driver.measure(lambda _: TOURS[name](driver, linger))


def begin(driver: Driver, game: str) -> None:
    """From the title screen to the game's first question."""
    driver.click(game)
    while not isinstance(driver.scene, PlayScene):
        driver.key("return")
    driver.to_prompt()


def every_effect(game: str, size: Size, most_frames: int | None) -> Samples:
    """The dearest case: each effect over the game's first set, with two dice in the air all the while."""

    def play(driver: Driver) -> None:
        begin(driver, game)
        presenter, tray = driver.play.presenter, driver.play.playback.tray
        for seed, name in enumerate(NAMES):
            presenter.animator.effect(name)
            while presenter.animator.effects.active:
                if not tray.rolling:
                    tray.throw((3, 5), ("light", "dark"), seed)
                driver.frame()

    return TimedDriver(size, most_frames).measure(play)
