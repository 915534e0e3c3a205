"""What a user has chosen, kept between games."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.table.saves import write_whole

FORMAT = 1
Volume = Annotated[int, Meta(ge=0, le=10)]
BRIGHTEST, WIDEST_MARGIN = 5, 10
Place = Literal["other", "window"] | Annotated[int, Meta(ge=0, le=99)]  # a number is a display's


class Projection(Struct, forbid_unknown_fields=True):
    place: Place = "other"
    brightness: Annotated[int, Meta(ge=0, le=BRIGHTEST)] = 0
    margin: Annotated[int, Meta(ge=0, le=WIDEST_MARGIN)] = 0  # per cent, on every side
    turns: Annotated[int, Meta(ge=0, le=3)] = 0  # quarters, clockwise
    mirrored: bool = False


class Settings(Struct, forbid_unknown_fields=True):
    format: Annotated[int, Meta(le=FORMAT)] = FORMAT
    fullscreen: bool = False
    dice: Literal["thrown", "quick", "instant"] = "thrown"
    real_dice: bool = False  # every roll waits, even those that would follow by themselves
    reduced_motion: bool = False
    hints: bool = True
    taught: frozenset[str] = frozenset()  # games played to the end, whose hints are no longer needed
    brightness: Annotated[int, Meta(ge=0, le=BRIGHTEST)] = 0
    effects: Volume = 8
    ambience: Volume = 8
    music: Volume = 7
    projector: Projection = msgspec.field(default_factory=Projection)


class SettingsFile:
    """A file that cannot be read is left as it is, and the defaults stand in for it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.values = Settings()
        self.fault = ""
        try:
            self.values = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Settings)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, UnicodeDecodeError, msgspec.DecodeError) as error:
            self.fault = f"{path} cannot be read ({error}). Changes will last only until you quit."
        self._unreadable = bool(self.fault)

    def keep(self) -> None:
        if self._unreadable:
            return
        try:
            write_whole(self._path, msgspec.json.format(msgspec.json.encode(self.values)))
            self.fault = ""
        except OSError as error:
            self.fault = f"Settings are not being saved: {error.strerror}."
