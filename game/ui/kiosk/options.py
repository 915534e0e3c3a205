"""What the operator has chosen, and the counts of plays."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from game.storage.choices_file import ChoicesFile
from game.storage.settings import TextSize, Volume

PIN_LENGTH = 4
LONGEST_LINK = 200
IDLE_SECONDS = (30, 45, 60, 90, 120, 180, 300)


def _new_pin() -> str:
    return "".join(secrets.choice("0123456789") for _ in range(PIN_LENGTH))


class Options(Struct, forbid_unknown_fields=True):
    pin: Annotated[str, Meta(pattern=rf"^[0-9]{{{PIN_LENGTH}}}\Z")] = field(default_factory=_new_pin)
    volume: Volume = 7
    idle: Annotated[int, Meta(ge=IDLE_SECONDS[0], le=IDLE_SECONDS[-1])] = 60
    mild: bool = True
    reduced_motion: bool = False
    text_size: TextSize = 100
    link: Annotated[str, Meta(max_length=LONGEST_LINK)] = ""
    hidden: set[str] = set()  # stories
    plays: dict[str, int] = {}
    completions: dict[str, int] = {}


class OptionsFile(ChoicesFile[Options]):
    """A file that cannot be read is left as it is. A disk that cannot be written never holds play up."""

    what, tallies, sets_aside = "Changes and counts", ("plays", "completions"), False

    def __init__(self, path: Path) -> None:
        super().__init__(path, Options)
        self.fresh = "pin" not in self.found  # it has just been made up, so the operator has yet to learn it
        self._writer = ThreadPoolExecutor(1, "options")
        if self.fresh:
            del self._kept["pin"]
            self.keep()

    def keep(self) -> None:
        self._writer.submit(self.write, self.snapshot())

    def count(self, tally: dict[str, int], story: str) -> None:
        tally[story] = tally.get(story, 0) + 1
        self.keep()

    def close(self) -> None:
        self._writer.shutdown()
        if self._failure:
            self.write(self.snapshot())
