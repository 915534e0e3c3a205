"""Stages built ahead of time, off the drawing thread."""

import time
from collections import deque
from collections.abc import Collection
from concurrent.futures import Future
from pathlib import Path
from threading import Event, Lock
from weakref import ref

from game.content.board import load_board
from game.ui.base import background, heap
from game.ui.base.cache import SizedCache
from game.ui.board.stage import Stage

KEPT = 2  # each is 8 to 26 MB; the next is built while the party travels to it


class _Build:
    def __init__(self, path: Path, tags: frozenset[str]) -> None:
        self.stage: Future[Stage] = Future()
        self.awaited = False
        self._path, self._tags = path, tags
        self._begun, self._urgent = Lock(), Event()

    def finish(self) -> Stage:
        self._urgent.set()
        self.run()
        return self.stage.result()

    def run(self) -> None:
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
        self._builds: SizedCache[_Build] = SizedCache(kept)
        self._waiting: deque[ref[_Build]] = deque()  # weak, so that a dropped stage is never built
        self._working = Lock()

    def prefetch(self, path: Path, tags: Collection[str] = frozenset()) -> None:
        build = self._build(path, tags)
        if not build.stage.done():
            self._waiting.append(ref(build))
            background.read_ahead(self._work)

    def ready(self, path: Path, tags: Collection[str] = frozenset()) -> bool:
        """Whether `get` would return at once. If not, this stage is the next to be built."""
        build = self._build(path, tags)
        if not (build.stage.done() or build.awaited):
            build.awaited = True
            self._waiting.appendleft(ref(build))
            background.start_now(self._work)
        return build.stage.done()

    def get(self, path: Path, tags: Collection[str] = frozenset()) -> Stage:
        """The stage, waiting for it if need be. A map that cannot be used raises its UserError here."""
        return self._build(path, tags).finish()

    def drop(self, stage: Stage) -> None:
        """Forget one that will not be wanted again."""
        self._builds.drop((stage.board.path, stage.tags))

    def clear(self) -> None:
        """Forget every stage, so that edited maps are read again."""
        self._builds.clear()

    def _build(self, path: Path, tags: Collection[str]) -> _Build:
        return self._builds.get((path, frozenset(tags)), lambda: _Build(path, frozenset(tags)))

    def _work(self) -> None:
        """They are built one at a time, so that only one holds its source art."""
        with self._working:
            while self._waiting:
                if build := self._waiting.popleft()():
                    build.run()
            heap.hand_back()
