"""What the operator has chosen, and the counts of plays."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from game.table.saves import write_whole
from game.table.settings import Volume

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
    link: Annotated[str, Meta(max_length=LONGEST_LINK)] = ""
    hidden: set[str] = set()  # stories
    plays: dict[str, int] = {}
    completions: dict[str, int] = {}


class OptionsFile:
    """A file that cannot be read is left as it is. A disk that cannot be written never holds play up."""

    def __init__(self, path: Path) -> None:
        self.path, self.values, self.fault = path, Options(), ""
        self.fresh = True  # the PIN has just been made up, so the operator has yet to learn it
        try:
            document = msgspec.json.decode(path.read_text(encoding="utf-8-sig"))
            self.values, self.fresh = msgspec.convert(document, Options), "pin" not in document
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, UnicodeDecodeError, msgspec.DecodeError) as error:
            self.fault = f"{path} cannot be read ({error}). Changes will last only until you quit."
        self._unreadable = bool(self.fault)
        self._writer = ThreadPoolExecutor(1, "options")
        if self.fresh:
            self.keep()

    def keep(self) -> None:
        if not self._unreadable:
            self._writer.submit(self._write, msgspec.json.format(msgspec.json.encode(self.values)))

    def count(self, tally: dict[str, int], story: str) -> None:
        tally[story] = tally.get(story, 0) + 1
        self.keep()

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, data: bytes) -> None:
        try:
            write_whole(self.path, data)
            self.fault = ""
        except OSError as error:
            self.fault = f"Changes and counts are not being saved: {error.strerror}."
