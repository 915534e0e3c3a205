"""What a user has chosen, kept between games."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.storage.choices_file import ChoicesFile

FORMAT = 1
Volume = Annotated[int, Meta(ge=0, le=10)]
TextSize = Annotated[int, Meta(ge=100, le=200)]  # per cent
TEXT_SIZES = {size: f"{size}%" for size in range(100, 201, 25)}
BRIGHTEST, WIDEST_MARGIN = 5, 10
Place = Literal["other", "window"] | Annotated[int, Meta(ge=0, le=99)]  # a number is a display's


class Projection(Struct, forbid_unknown_fields=True):
    place: Place = "other"
    brightness: Annotated[int, Meta(ge=0, le=BRIGHTEST)] = 0
    margin: Annotated[int, Meta(ge=0, le=WIDEST_MARGIN)] = 0  # per cent, on every side
    turns: Annotated[int, Meta(ge=0, le=3)] = 0  # quarters, clockwise
    mirrored: bool = False
    text_size: TextSize = 100


class Settings(Struct, forbid_unknown_fields=True):
    format: Annotated[int, Meta(le=FORMAT)] = FORMAT
    fullscreen: bool = False
    dice: Literal["thrown", "quick", "instant"] = "thrown"
    real_dice: bool = False  # every roll waits, even those that would follow by themselves
    reduced_motion: bool = False
    text_size: TextSize = 100
    hints: bool = True
    taught: frozenset[str] = frozenset()  # games played to the end, whose hints are no longer needed
    brightness: Annotated[int, Meta(ge=0, le=BRIGHTEST)] = 0
    effects: Volume = 8
    ambience: Volume = 8
    music: Volume = 7
    projector: Projection = msgspec.field(default_factory=Projection)


class SettingsFile(ChoicesFile[Settings]):
    def __init__(self, path: Path) -> None:
        super().__init__(path, Settings)
