"""Writing one game's saves, away from the drawing thread."""

import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import date
from pathlib import Path

import msgspec

from game.table.saves import Save, previous_of, write_whole


def fresh_path(folder: Path, game: str) -> Path:
    return folder / f"{game}-{date.today()}-{secrets.token_hex(3)}.json"


class Saver:
    def __init__(self, folder: Path, path: Path | None = None) -> None:
        """`path` is the file that the game was opened from, if it is to be carried on there."""
        self._folder = folder
        self.path = path
        self._on_disk = _contents(path)
        self._writer = ThreadPoolExecutor(1, "saver")
        self._latest: Future[None] | None = None
        self.fault = ""

    @property
    def busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def keep(self, save: Save) -> None:
        if self._latest:
            self._latest.cancel()
        self._latest = self._writer.submit(self._write, save)

    def wait(self) -> None:
        if self._latest:
            self._latest.result()

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, save: Save) -> None:
        data = msgspec.json.encode(save)
        # A file that is not as we left it belongs to someone else now, such as a second copy of the program.
        if self.path is None or _contents(self.path) != self._on_disk:
            self.path, self._on_disk = fresh_path(self._folder, save.game), None
        try:
            if self._on_disk:
                write_whole(previous_of(self.path), self._on_disk)
            write_whole(self.path, data)
        except OSError as error:
            self.fault = f"The game is not being saved: {error.strerror}. You can play on."
        else:
            self._on_disk, self.fault = data, ""


def _contents(path: Path | None) -> bytes | None:
    try:
        return path.read_bytes() if path else None
    except OSError:
        return None
