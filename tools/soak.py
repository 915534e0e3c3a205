"""Runs the real kiosk on a fast clock, with visitors who play, mash, and walk away.

    python -m tools.soak [--hours 24] [--size 640x480] [--draw-every 20] [--seed 0] [--silent]

Every step takes input and moves the game on. Only some are drawn. Reading the memory needs Linux.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import pygame

from game.catalog import GAMES
from game.cli import size
from game.table.library import StoryLibrary
from game.ui.app.kiosk_launch import open_kiosk
from game.ui.app.kiosk_loop import KioskApp
from game.ui.kiosk.attract import Attract
from game.ui.kiosk.farewell import Farewell
from game.ui.kiosk.panel import Panel
from game.ui.kiosk.visit import KioskPlayScene
from game.ui.play.waits import Until
from tools.driver import STEP, Driver

HOUR = 3600
DEVICES = ("touch", "mouse", "keys", "pad")
MOST_PRESSES = 300  # in a story played to its end
BUILD_PATIENCE = 120  # real seconds
MOST_GROWTH = 0.1
KEYS = [getattr(pygame, name) for name in dir(pygame) if name.startswith("K_")]
MODS = (0, 0, 0, pygame.KMOD_LALT, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI)


class Stuck(Exception):
    pass


class Hall(Driver):
    """The kiosk, and whoever is standing at it. An error in the app is raised, not recovered from."""

    app: KioskApp

    def __init__(
        self, library: StoryLibrary, window: tuple[int, int], seed: int, draw_every: int = 1
    ) -> None:
        self.app = open_kiosk(library, window, seed)
        self.step, self.draw_every, self.whims = STEP, draw_every, Random(seed)
        self.on_frame = lambda: None
        self.steps = self.drawn = 0
        pygame.event.clear()
        self.frame()

    def frame(self) -> None:
        self.app.step(self.step, pygame.event.get())
        if not self.app.running:
            return
        self._let_stages_build()
        self.steps += 1
        if self.steps % self.draw_every == 0:
            self.drawn += 1
            self.app.show()
        self.on_frame()

    def _let_stages_build(self) -> None:
        """That is done by a thread, on the real clock."""
        top, until = self.app.services.stack.scenes[-1], time.monotonic() + BUILD_PATIENCE
        playing = (
            top.showing if isinstance(top, Attract) else top if isinstance(top, KioskPlayScene) else None
        )
        wait = playing.playback.waiting if playing else None
        while isinstance(wait, Until) and not wait.force and not wait.done():
            if time.monotonic() > until:
                raise Stuck("a map was never built")
            time.sleep(0.002)

    def button(self, button: int) -> None:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(pygame.Event(kind, button=button, instance_id=0))
        self.frame()

    def tap(self, at: tuple[int, int], touch: bool = True) -> None:
        for kind, twin in (
            (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN),
            (pygame.MOUSEBUTTONUP, pygame.FINGERUP),
        ):
            self.post(kind, pos=at, button=pygame.BUTTON_LEFT, touch=touch)
            if touch:
                self.post(twin, x=at[0] / self.app.window.size[0], y=at[1] / self.app.window.size[1])
        self.frame()

    def press(self, device: str, name: str = "") -> None:
        """Choose a widget as that device would. With no name, press anything."""
        if device in ("touch", "mouse"):
            shown = (
                pane.shown(it).clip(pane.rect) for pane, it in self.scene.form.named() if it.name == name
            )
            self.tap(next((at.center for at in shown if at), (200, 200)), device == "touch")
            return
        for _ in self.names() if name else ():
            if self.scene.form.focus and self.scene.form.focus.name == name:
                break
            self.key("down") if device == "keys" else self.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        self.key("return") if device == "keys" else self.button(pygame.CONTROLLER_BUTTON_A)

    def play_story(
        self, device: str, story: str = "", presses: int = MOST_PRESSES, reading: float = 2
    ) -> bool:
        """Whether it reached the last card."""
        self.press(device)
        self.wait(0.6)
        self.press(device, story or self.whims.choice(self.names()))
        for _ in range(presses):
            self.settle()
            self.wait(0.3 + self.whims.random() * reading)
            focus, others = self.scene.form.focus, [it for it in self.names() if it != "Start again"]
            assert focus
            self.press(device, focus.name if self.whims.random() < 0.7 else self.whims.choice(others))
            if isinstance(self.scene, Farewell):
                return True
        return False

    def mash(self, presses: int) -> None:
        whims, (width, height) = self.whims, self.app.window.size
        for _ in range(presses):
            at = whims.randrange(width), whims.randrange(height)
            match whims.randrange(7):
                case 0 | 1:
                    self.tap(at, whims.random() < 0.5)
                case 2:
                    self.button(whims.randrange(pygame.CONTROLLER_BUTTON_MAX))
                case 3:
                    self.key(whims.choice(("return", "space", "escape", "down", "g", "p", "u", "1", "2")))
                case 4:
                    self.post(whims.choice((pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWMINIMIZED)))
                    self.post(pygame.MOUSEWHEEL, y=whims.choice((-3, 3)))
                    self.post(pygame.MOUSEMOTION, pos=at)
                case _:
                    key, mod = whims.choice(KEYS), whims.choice(MODS) | whims.choice(MODS)
                    self.post(pygame.KEYDOWN, key=key, mod=mod)
                    self.post(pygame.KEYUP, key=key, mod=mod)
            self.frame()
            if not self.app.running or isinstance(self.scene, Panel) or self.app.projector.showing:
                raise Stuck("mashing got past the lock")

    def walk_away(self) -> None:
        until = self.app.now + self.app.kiosk.options.values.idle + 1
        while not isinstance(self.scene, Attract):
            if self.app.now > until:
                raise Stuck(f"{type(self.scene).__name__} outlasted the idle time")
            self.frame()

    def visit(self) -> str:
        kind = self.whims.choices(("plays", "walks away", "mashes"), (2, 1, 1))[0]
        device = self.whims.choice(DEVICES)
        if kind == "mashes":
            self.mash(self.whims.randrange(20, 200))
        elif kind == "walks away":
            self.play_story(device, presses=self.whims.randrange(12))
        elif not self.play_story(device):
            raise Stuck(f"a story played by {device} had no end")
        elif self.whims.random() < 0.7:
            self.wait(3)
            self.press(device, "Finish")
        self.walk_away()
        return kind


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def soak(hall: Hall, hours: float) -> bool:
    """Whether memory stayed flat. It is read after each visit, and each hour's highest reading counts."""
    visits: Counter[str] = Counter()
    peaks: list[float] = []
    peak, options = 0.0, hall.app.kiosk.options.values
    while hall.app.now < hours * HOUR:
        visits[hall.visit()] += 1
        peak = max(peak, megabytes())
        hall.wait(hall.whims.expovariate(1 / 25))
        if hall.app.now >= (len(peaks) + 1) * HOUR:
            peaks.append(peak)
            print(f"hour {len(peaks)}: {visits.total()} visits, {peak:.0f} MB", flush=True)
            peak = 0
    growth = max(peaks) / peaks[0] - 1 if peaks else 0
    print(
        f"{hall.app.now / HOUR:.1f} hours, {hall.steps:,} steps, {hall.drawn:,} drawn; no error, none stuck"
    )
    print(f"{visits.total()} visits: {dict(visits)}; begun {options.plays}; finished {options.completions}")
    print(
        f"memory: {growth:+.1%} after the first hour" if len(peaks) > 1 else "memory: too short a run to say"
    )
    return growth <= MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--hours", type=float, default=24)
    parser.add_argument("--size", type=size, default=(640, 480))
    parser.add_argument("--draw-every", type=int, default=20, metavar="STEPS")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--silent", action="store_true", help="with no sound device, which is much faster")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sound = "none" if args.silent else "dummy"
        os.environ.update(SMALLHOURS_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER=sound)
        hall = Hall(StoryLibrary(GAMES), args.size, args.seed, args.draw_every)
        hall.app.kiosk.options.values.link = "https://example.org/small-hours"
        try:
            return 0 if soak(hall, args.hours) else 1
        finally:
            hall.close()


if __name__ == "__main__":
    sys.exit(main())
