"""Stages built ahead of time, off the drawing thread."""

import time
from collections.abc import Collection
from concurrent.futures import Future
from pathlib import Path
from threading import Event, Lock, Thread

from game.content.board import load_board
from game.ui.board.shelf import Shelf
from game.ui.board.stage import Stage

KEPT = 6


class _Build:
    def __init__(self, path: Path, tags: frozenset[str], turn: Lock) -> None:
        self.stage: Future[Stage] = Future()
        self._path, self._tags = path, tags
        self._begun, self._urgent = Lock(), Event()
        self._turn = turn

    def in_turn(self) -> None:
        with self._turn:
            self._run()

    def finish(self) -> Stage:
        self._urgent.set()
        self._run()
        return self.stage.result()

    def _run(self) -> None:
        """Whichever thread gets here first does the work."""
        if not self._begun.acquire(blocking=False):
            return
        try:
            stage = Stage(load_board(self._path), self._tags)
            for _ in stage.prepare():
                if not self._urgent.is_set():
                    time.sleep(0.001)  # Hands the interpreter to the drawing thread between slices.
        except Exception as error:
            self.stage.set_exception(error)
        else:
            self.stage.set_result(stage)


class Stages:
    """The `kept` stages asked for most recently. Call it from one thread."""

    def __init__(self, kept: int = KEPT) -> None:
        self._builds: Shelf[_Build] = Shelf(kept)
        self._turn = Lock()

    def prefetch(self, path: Path, tags: Collection[str] = frozenset()) -> None:
        self._build(path, tags, ahead=True)

    def ready(self, path: Path, tags: Collection[str] = frozenset()) -> bool:
        """Whether `get` would return at once. Starts building the stage if nothing has."""
        return self._build(path, tags, ahead=True).stage.done()

    def get(self, path: Path, tags: Collection[str] = frozenset()) -> Stage:
        """The stage, waiting for it if need be. A map that cannot be used raises its UserError here."""
        return self._build(path, tags, ahead=False).finish()

    def clear(self) -> None:
        """Forget every stage, so that edited maps are read again."""
        self._builds.clear()

    def _build(self, path: Path, tags: Collection[str], ahead: bool) -> _Build:
        def begin() -> _Build:
            build = _Build(path, frozenset(tags), self._turn)
            if ahead:
                Thread(target=build.in_turn, name="stage", daemon=True).start()
            return build

        return self._builds.get((path, frozenset(tags)), begin)
