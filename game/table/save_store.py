"""A user's saved games: those on disk, and those that the disk has yet to take."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.engine.errors import UserError
from game.storage import saves
from game.storage.home import saves_folder
from game.storage.saver import Saver
from game.storage.saves import Listing
from game.table.library import StoryLibrary
from game.table.table import Table


class SaveStore:
    """A game that cannot be written stays here when its screen is left, and can be played on from here."""

    def __init__(self) -> None:
        self._savers: list[Saver] = []

    def saver(self, path: Path | None = None) -> Saver:
        self._savers = [it for it in self._savers if it.fault or it.busy]
        self._savers.append(Saver(path.parent if path else saves_folder(), path))
        return self._savers[-1]

    @property
    def fault(self) -> str:
        return next((it.fault for it in self._savers if it.fault), "")

    def retry(self) -> None:
        for saver in self._savers:
            saver.retry()

    def flush(self) -> bool:
        """Try once more, wait, and say whether every game is on disk."""
        self.retry()
        for saver in self._savers:
            saver.wait()
        return not self.fault

    def listings(self) -> Iterator[Listing]:
        """Newest first."""
        unsaved = {it.path: it.latest for it in reversed(self._savers) if it.fault and it.path}
        yield from (Listing(path, time.time(), save) for path, save in unsaved.items())
        yield from (it for it in saves.listings(saves_folder()) if it.path not in unsaved)

    def to_continue(self) -> Listing | None:
        """The newest unfinished game. An unreadable one is in the way only until another is played."""
        for age, it in enumerate(self.listings()):
            if not it.cover.finished if it.cover else age == 0:
                return it
        return None

    def open(self, path: Path, library: StoryLibrary) -> Table[Any]:
        for saver in self._savers:
            if saver.path == path and saver.fault and saver.latest:
                table = Table.resume(saver.latest, path, library)
                table.saver = saver
                return table
        table = Table.open(path, library)
        table.saver = self.saver(path)
        return table

    def rescue(self, path: Path, library: StoryLibrary) -> Table[Any] | None:
        """A damaged save's game as it was one action earlier, to be carried on in a new file."""
        with suppress(UserError):
            table = Table.open(saves.previous_of(path), library)
            table.saver = self.saver()
            return table
        return None
