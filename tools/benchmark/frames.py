"""The CPU time of each frame of whole games, sorted by what was on the screen."""

import time
from collections import defaultdict
from itertools import cycle

import pygame

from game.ui.play.scene import PlayScene
from game.ui.scene import BUSY
from tools.driver import Driver

Timings = dict[str, list[float]]


class TimedDriver(Driver):
    """A frame's time is all that the drawing thread does for it: input, rules, drawing, limiter and flip."""

    def __init__(self, game: str | None, size: tuple[int, int]) -> None:
        self.timings: Timings = defaultdict(list)
        self._timing = False
        super().__init__(game, size=size)
        self.step, self._timing = 1 / BUSY, True

    def frame(self) -> None:
        events = pygame.event.get()
        began = time.thread_time()
        self.app.frame(self.step, events)
        took = (time.thread_time() - began) * 1000
        for label in self._labels() if self._timing else ():
            self.timings[label].append(took)

    def _labels(self) -> list[str]:
        scene = self.scene
        if not isinstance(scene, PlayScene):
            return ["every frame", type(scene).__name__]
        dice, effects = scene.playback.tray, scene.world.effects
        moving = {
            "dice rolling": dice.rolling,
            "a die and a glitch": dice.showing and effects.active,
            "camera moving": any(lens.camera.moving for lens in scene.world.lenses),
            **{f"effect: {name}": True for name in effects.progress()},
        }
        labels = [label for label, now in moving.items() if now]
        return ["every frame", "busy frames" if labels else "quiet frames", *labels]


def moosejaw(size: tuple[int, int]) -> Timings:
    """A whole game, with nothing skipped, in which every return to a place glitches."""
    driver = TimedDriver("moosejaw", size)
    driver.key("return")
    play, glitches = driver.play, cycle("123456")
    while True:
        driver.settle()
        driver.wait(0.3)
        prompt = play.table.prompt()
        if play.playback.waiting is None and play.table.finished:
            break
        key = "return"
        if play.playback.waiting is None and prompt.kind == "where":
            key = str(1 + [offer.closed for offer in play.table.offers()].index(""))
        elif play.playback.waiting is None and prompt.kind == "roll":
            marked = play.world.view.places[play.world.view.here].dice
            key = next(glitches) if prompt.dice[0].shade == "glitch" else str(marked[0]) if marked else key
        driver.key(key)
    driver.close()
    return driver.timings
