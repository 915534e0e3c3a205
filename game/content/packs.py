"""Reading a pack: a folder of TOML files that add up to one story."""

import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from game.content.paths import PACKS
from game.engine.errors import UserError
from game.story.passages import Id, Record

FORMAT = 1
HEADER = "pack.toml"
MAX_FILES = 200
MAX_BYTES = 4_000_000

R = TypeVar("R", bound=Record)


class Header(Record, frozen=True, kw_only=True):
    """What pack.toml says. The title screen reads no more than this."""

    format: int
    id: Id
    game: Literal["moosejaw", "obero"]
    title: str
    blurb: str
    kiosk: bool = False  # a few minutes long, and left out of the title screen's list
    order: int = 100  # its place in that list
    blank: bool = False  # no story: a person runs it, never the program or a bot


class Pack(msgspec.Struct, frozen=True):
    folder: Path
    header: Header


def built_in() -> Iterator[Pack]:
    for header in sorted(PACKS.glob(f"*/{HEADER}")):
        yield open_pack(header.parent)


def open_pack(folder: Path) -> Pack:
    path = folder / HEADER
    document = _document(path)
    if isinstance(version := document.get("format"), int) and version > FORMAT:
        raise UserError(f"{path}: this pack was made for a newer Small Hours")
    return Pack(folder, _record(path, document, Header))


def read_story(pack: Pack, kind: type[R]) -> R:
    """Join the pack's files in name order. Lists run on from file to file; anything else is set once."""
    paths = sorted(path for path in pack.folder.glob("*.toml") if path.name != HEADER)
    if len(paths) > MAX_FILES or sum(path.stat().st_size for path in paths) > MAX_BYTES:
        raise UserError(
            f"{pack.folder}: a pack may have {MAX_FILES} TOML files and {MAX_BYTES:,} bytes of them"
        )
    joined: dict[str, Any] = {}
    for path in paths:
        document = _document(path)
        record = _record(path, document, kind)
        for name, key in zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True):
            if key not in document:
                continue
            value = getattr(record, name)
            if name in joined and not isinstance(value, tuple):
                raise UserError(f"{path}: '{key}' is already set in another file of this pack")
            joined[name] = joined[name] + value if name in joined else value
    return kind(**joined)


def refuse_faults(pack: Pack, faults: Iterable[str]) -> None:
    if lines := [f"{pack.folder}: {fault}" for fault in faults]:
        raise UserError("\n".join(lines))


def _document(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: save this file as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path}: {error}") from error
    except RecursionError as error:
        raise UserError(f"{path}: nested too deeply") from error


def _record(path: Path, document: dict[str, Any], kind: type[R]) -> R:
    try:
        return msgspec.convert(document, kind)
    except msgspec.ValidationError as error:
        raise UserError(f"{path}: {error}") from error
