"""Saved games on disk: one versioned JSON file each, and the one before it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct, field

from game.engine.battle_maps import CopyName
from game.engine.dice import Face
from game.engine.errors import UserError
from game.engine.events import Line

FORMAT = 2
MAX_BYTES = 64_000_000
TOO_LARGE = f"a save may be at most {MAX_BYTES // 1_000_000} MB"
PREVIOUS = ".previous"

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0)]


class UndoPoint(Struct, frozen=True):
    """A point that undo can go back to."""

    label: str
    state: Raw
    reveals: bool
    last_line: Count = field(name="journal_length")  # undo retracts the lines with higher numbers
    ruling: str = ""  # what the game master did, for the desk alone; `label` gives nothing away
    faces: tuple[Face, ...] = ()  # how the dice fell, if this step threw them


class Version(Struct):
    format: Annotated[int, Meta(ge=1)]


class Cover(Version):
    """As much of a save as the list of saved games needs."""

    game: str
    story: str
    title: str
    summary: str
    finished: bool


class Save(Cover, forbid_unknown_fields=True):
    state: Raw
    undo: tuple[UndoPoint, ...]
    lines: tuple[Line, ...] = field(name="journal")
    hosted: bool = False  # a person is in the game master's seat
    copy: CopyName | None = None  # of the user's pack that it is played with
    source: str = ""  # where that pack's author keeps it
    last_line: Count = 0  # the highest number that a line has had


def read(path: Path, kind: type[T]) -> T:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: {TOO_LARGE}")
        text = path.read_text(encoding="utf-8-sig")
        if msgspec.json.decode(text, type=Version).format > FORMAT:
            raise UserError(f"{path}: this game was saved by a newer Small Hours")
        return msgspec.json.decode(text, type=kind)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damaged(path, error) from error


class Damaged(UserError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path}: this save is damaged ({cause})")


def previous_of(path: Path) -> Path:
    return path.with_suffix(PREVIOUS)


@dataclass(frozen=True)
class Listing:
    path: Path
    saved_at: float
    cover: Cover | None
    fault: str = ""


def listings(folder: Path) -> Iterator[Listing]:
    """Newest first, each read only when it is asked for."""
    try:
        dated = [(it.stat().st_mtime, it) for it in folder.iterdir() if it.suffix == ".json" and it.is_file()]
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError as error:
        yield Listing(folder, time.time(), None, f"this folder cannot be read: {error.strerror}")
        return
    for saved_at, path in sorted(dated, reverse=True):
        try:
            yield Listing(path, saved_at, read(path, Cover))
        except UserError as error:
            yield Listing(path, saved_at, None, str(error).removeprefix(f"{path}: "))
