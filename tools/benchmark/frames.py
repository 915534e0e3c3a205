"""The CPU time of each frame of real play, sorted by what was on the screen."""

import resource
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.table.games import GAMES
from game.ui.effects.player import NAMES
from game.ui.play.scene import PlayScene
from game.ui.scene import AMBIENT
from tools.benchmark.figures import Samples, Size, cpu_ms
from tools.driver import Driver
from tools.screenshots.__main__ import TOURS

SEED = 3
FIRST = ("every frame", "busy frames", "quiet frames")


class Enough(Exception):
    """A quick run has had all its frames."""


class TimedDriver(Driver):
    """A frame's time is all that the drawing thread does for it: input, rules, drawing, limiter and flip.

    The clock moves as it would for a player, at the pace that the scene asks for.
    """

    def __init__(self, size: Size, most_frames: int | None = None, projector: bool = False) -> None:
        self._samples: Samples = defaultdict(list, {label: [] for label in FIRST})
        self._most_frames, self._timing = most_frames, False
        super().__init__(seed=SEED, size=size)
        shelf = self.app.house.shelf
        for game in GAMES:  # as the title screen does while it waits; the cost is under "read cold"
            shelf.rules(game, shelf.stories(game)[0].header.id)
        if projector:
            self.app.house.projector.place = "window"
            self.app.house.projector.open()
            assert self.app.house.projector.window
            self.app.house.projector.window.size = size
            self.wait(0.3)
        self._timing = True

    def frame(self) -> None:
        events, step = pygame.event.get(), 1 / max(self.scene.pace, AMBIENT)
        took = cpu_ms(lambda: self.app.frame(step, events))
        for label in self._labels() if self._timing else ():
            self._samples[label].append(took)
        if len(self._samples["every frame"]) == self._most_frames:
            raise Enough

    def wait(self, seconds: float) -> None:
        until = self.app.now + seconds
        while self.app.now < until:
            self.frame()

    def _labels(self) -> list[str]:
        scene = self.scene
        if not isinstance(scene, PlayScene):
            return ["every frame", f"screen: {type(scene).__name__}"]
        world, dice = scene.world, scene.playback.tray
        moving = {
            "moving: dice": dice.rolling,
            "moving: camera": any(lens.camera.moving for lens in world.lenses),
            **{f"effect: {name}": True for name in world.effects.progress()},
        }
        labels = [label for label, now in moving.items() if now]
        sets = [f"set: {world.stage.board.path.stem}"] if world.stage else []
        return ["every frame", "busy frames" if labels else "quiet frames", *labels, *sets]

    def measure(self, play: Callable[[Driver], object]) -> Samples:
        with suppress(Enough):
            play(self)
        self.close()
        labels = [*FIRST, *sorted(self._samples.keys() - set(FIRST))]
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        return {it: self._samples[it] for it in labels if self._samples[it]} | {"peak memory (MB)": [peak]}


def tour(name: str, size: Size, most_frames: int | None, projector: bool = False) -> Samples:
    """One of the tours that the screenshots are taken on: a whole game and all its screens."""
    driver, seen = TimedDriver(size, most_frames, projector), set()

    def linger(name: str, moving: bool = False) -> None:
        if not moving and name not in seen:
            seen.add(name)
            driver.wait(0.6)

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
        world, tray = driver.play.world, driver.play.playback.tray
        for seed, name in enumerate(NAMES):
            world.effect(name)
            while world.effects.active:
                if not tray.rolling:
                    tray.throw((3, 5), ("light", "dark"), seed)
                driver.frame()

    return TimedDriver(size, most_frames).measure(play)
