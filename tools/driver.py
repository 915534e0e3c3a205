"""Playing the real app through input events, on a clock that we turn. Tests and tools share it."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from game.catalog import GAMES
from game.table.library import StoryLibrary
from game.ui.app.launch import open_app
from game.ui.dialogs.boxes import Working
from game.ui.menus.home_play import HomePlayScene
from game.ui.play.scene import PlayScene
from game.ui.play.waits import Hold, Until
from game.ui.scene.scene import Scene

STEP = 0.1
PATIENCE = 3000


class Driver:
    draw_every, steps = 1, 0

    def __init__(
        self,
        game: str | None = None,
        seed: int = 1,
        size: tuple[int, int] = (1280, 720),
        pack: Path | None = None,
        library: StoryLibrary | None = None,
    ) -> None:
        self.app = open_app(library if library and not pack else StoryLibrary(GAMES, pack), game, seed, size)
        self.step = STEP
        self.on_frame: Callable[[], object] = lambda: None
        pygame.event.clear()
        self.frame()

    @property
    def scene(self) -> Scene:
        return self.app.scene

    @property
    def play(self) -> PlayScene:
        return next(scene for scene in self.app.services.stack.scenes if isinstance(scene, PlayScene))

    @property
    def home_play(self) -> HomePlayScene:
        assert isinstance(self.play, HomePlayScene)
        return self.play

    def close(self) -> None:
        self.app.close()
        self.app.window.destroy()

    def frame(self) -> None:
        self.app.step(self.step, pygame.event.get())
        self.steps += 1
        if self.app.running and self.steps % self.draw_every == 0:
            self.app.show()
        self.on_frame()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self.step)):
            self.frame()

    def until(self, done: Callable[[], bool]) -> None:
        for _ in range(PATIENCE):
            if done():
                return
            time.sleep(0.005)  # it may be another thread's work
            self.frame()
        raise TimeoutError("what was waited for never came")

    def drop(self, path: Path) -> None:
        self.post(pygame.DROPFILE, file=str(path))
        self.frame()
        self._let_work_finish()

    def _let_work_finish(self) -> None:
        self.until(lambda: not (self.app.running and isinstance(self.scene, Working)))

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, window=self.app.window, **fields))

    def key(self, name: str, mod: int = 0) -> None:
        key = pygame.key.key_code(name)
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        if len(name) == 1:
            self.post(pygame.TEXTINPUT, text=name)
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.frame()

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def mouse(self, kind: int, at: tuple[int, int]) -> None:
        self.post(kind, pos=at, button=pygame.BUTTON_LEFT)

    def click_at(self, at: tuple[int, int]) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, at)
        self.frame()

    def names(self) -> list[str]:
        return [widget.name for _, widget in self.scene.form.named()]

    def click(self, name: str) -> None:
        """Wheel to a widget if it is out of sight, and click the middle of what shows."""
        pane, widget = next((pane, widget) for pane, widget in self.scene.form.named() if widget.name == name)
        while not (shown := pane.shown(widget).clip(pane.rect)):
            self.mouse(pygame.MOUSEMOTION, pane.rect.center)
            self.post(pygame.MOUSEWHEEL, y=1 if pane.shown(widget).top < pane.rect.top else -1)
            self.frame()
        self.click_at(shown.center)
        self._let_work_finish()

    def settle(self, hurry: Callable[[], object] | None = None) -> None:
        """Let the play screen run until it asks for something."""
        for _ in range(PATIENCE):
            waiting = self.play.playback.waiting
            if waiting is None or (isinstance(waiting, Hold) and "go_on" in self.names()):
                return
            if isinstance(waiting, Until) and not waiting.force:
                time.sleep(0.005)  # a save or a stage is being made on another thread
                self.app.frame(0, ())
            else:
                (hurry or self.frame)()
        raise TimeoutError("the play screen never asked for anything")

    def to_prompt(self) -> None:
        """Press Enter through the story, up to the next real question."""
        self.settle(lambda: self.key("j"))
        while self.play.playback.waiting:
            self.key("return")
            self.settle(lambda: self.key("j"))

    def shoot(self, path: Path) -> None:
        pygame.image.save(self.app.window.get_surface(), path)
