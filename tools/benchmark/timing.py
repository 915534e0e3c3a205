"""The CPU time of every frame that an app draws, sorted by what was on the screen."""

import heapq
import resource
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress

import pygame

from game.ui.app.loop import App
from game.ui.menus.home_play import HomePlayScene
from game.ui.play.scene import PlayScene
from game.ui.scene.scene import BUSY, Scene
from tools.benchmark.figures import Samples, cpu_ms

EVERY, WHILE_BUSY, WHILE_QUIET, OPENING = FIRST = "every frame", "busy frames", "quiet frames", "openings"
WORST_LISTED = 5
_INPUTS = {pygame.MOUSEBUTTONUP: "a click", pygame.DROPFILE: "a drop", pygame.MOUSEWHEEL: "the wheel"}


class Enough(Exception):
    """A quick run has had all its frames."""


class Stopwatch:
    """A frame's time is all that the drawing thread does for it: input, rules, drawing, limiter and flip.

    It times the app and not its driver, so no frame escapes, whoever asks for it. Memory is the whole
    process's, so this module and `frames` import nothing that the app does not.
    """

    def __init__(self, app: App, most_frames: int | None) -> None:
        self._app, self._most_frames = app, most_frames
        self._step, self._show = app.step, app.show
        self._samples: Samples = defaultdict(list, {label: [] for label in FIRST})
        self._worst: list[tuple[float, str]] = []
        self._stepped, self._input, self._screen = 0.0, "", ""

    def measure(self, play: Callable[[], object]) -> Samples:
        vars(self._app).update(step=self._timed_step, show=self._timed_show)
        with suppress(Enough):
            play()
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        labels = [*FIRST, *sorted(self._samples.keys() - set(FIRST))]
        return {
            **{label: self._samples[label] for label in labels if self._samples[label]},
            "peak memory (MB)": [peak / 1e6],
            **{f"worst: {where}": [took] for took, where in self._worst},
        }

    def _timed_step(self, dt: float, events: Iterable[pygame.Event]) -> None:
        if not dt:  # waiting for another thread, during which a player would see no more frames than this
            time.sleep(1 / BUSY)
        events = list(events)
        self._input = next(filter(None, map(_name_of, events)), "")
        self._stepped = cpu_ms(lambda: self._step(dt, events))

    def _timed_show(self) -> None:
        took = self._stepped + cpu_ms(self._show)
        moving, places = _describe(self._app.services.stack.scenes[-1])
        opening = [] if places[0] == self._screen else [OPENING]
        self._screen = places[0]
        for label in (*opening, EVERY, WHILE_BUSY if moving else WHILE_QUIET, *moving, *places):
            self._samples[label].append(took)
        where = [label.partition(": ")[2] for label in (*places, *moving)]
        if self._input:
            where.append(f"after {self._input}")
        count = len(self._samples[EVERY])
        self._worst = heapq.nlargest(
            WORST_LISTED, [*self._worst, (took, f"frame {count}, {', '.join(where)}")]
        )
        if count == self._most_frames:
            raise Enough


def _name_of(event: pygame.Event) -> str:
    return pygame.key.name(event.key) if event.type == pygame.KEYDOWN else _INPUTS.get(event.type, "")


def _describe(top: Scene) -> tuple[list[str], list[str]]:
    """Labels for what is moving, and for the screen and its set."""
    places = [f"screen: {type(top).__name__}"]
    scene = getattr(top, "showing", top)  # the kiosk's demonstration
    if not isinstance(scene, PlayScene):
        return [], places
    presenter = scene.presenter
    if isinstance(scene, HomePlayScene) and scene.desk_controller.up:
        places = [f"screen: desk, {scene.desk_controller.page or 'first page'}"]
    elif presenter.battle_map:
        places.append(f"set: own map, {presenter.battle_map.layout.title}")
    elif presenter.animator.stage:
        places.append(f"set: {presenter.animator.stage.board.path.stem}")
    moving = {
        "moving: dice": scene.playback.tray.rolling,
        "moving: camera": any(viewport.camera.moving for viewport in presenter.animator.cameras.viewports),
        **{f"effect: {name}": True for name in presenter.animator.effects.playing},
    }
    return [label for label, now in moving.items() if now], places
