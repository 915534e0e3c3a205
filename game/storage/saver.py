"""Writing one game's saves, away from the drawing thread."""

import secrets
import traceback
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from pathlib import Path

import msgspec

from game.storage import log, saves
from game.storage.disk import cause, contents, locked, write_whole
from game.storage.saves import Save, previous_of

PARTED = "Another copy of Small Hours has moved this game on. Yours is now saved as a game of its own."
PARTED_SAVES = 3  # how many actions that is said for


def fresh_path(folder: Path, game: str) -> Path:
    return folder / f"{game}-{date.today()}-{secrets.token_hex(3)}.json"


class Saver:
    def __init__(self, folder: Path, path: Path | None = None) -> None:
        """`path` is the file that the game was opened from, if it is to be carried on there."""
        self._folder = folder
        self.path = path
        self.latest: Save | None = None  # which is on disk, unless there is a `fault`
        self.fault = ""
        self._on_disk = contents(path) if path else None
        self._writer = ThreadPoolExecutor(1, "saver")
        self._writing: Future[None] | None = None
        self._parted = 0

    @property
    def busy(self) -> bool:
        return self._writing is not None and not self._writing.done()

    @property
    def warning(self) -> str:
        return self.fault or (PARTED if self._parted else "")

    def names(self, copy: str) -> bool:
        """Whether the file on disk refers to this copy of a pack."""
        return copy.encode() in (self._on_disk or b"")

    def keep(self, save: Save) -> None:
        if self._writing:
            self._writing.cancel()
        self.latest, self._writing = save, self._writer.submit(self._try, save)

    def retry(self) -> None:
        if self.latest and self.fault and not self.busy:
            self.keep(self.latest)

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def _try(self, save: Save) -> None:
        try:
            self._write(save)
            self.fault = ""
        except Exception as error:  # whatever it is, saving must never stop in silence
            if not self.fault:
                log.record("errors", traceback.format_exc())
            self.fault = f"The game is not being saved: {cause(error)}. It will be tried again."

    def _write(self, save: Save) -> None:
        self.path = self.path or fresh_path(self._folder, save.game)
        data = msgspec.json.encode(save)
        if len(data) > saves.MAX_BYTES:
            raise ValueError(saves.TOO_LARGE)
        self._parted = max(0, self._parted - 1)
        with locked(self._folder):
            if contents(self.path) not in (None, self._on_disk):
                self.path, self._on_disk = fresh_path(self._folder, save.game), None
                self._parted = PARTED_SAVES
            write_whole(self.path, data)
            before, self._on_disk = self._on_disk, data
            if before:
                with suppress(OSError):  # the last room on a disk goes to the game itself
                    write_whole(previous_of(self.path), before)
