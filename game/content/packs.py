"""Reading a pack: a folder of TOML files that add up to one story."""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from game.content.paths import PACKS
from game.content.sources import Source, locate, syntax_fault
from game.engine.errors import UserError
from game.story.passages import Id, Record, Topic

FORMAT = 1
HEADER = "pack.toml"
MAX_FILES = 200
MAX_BYTES = 4_000_000
MOST_FAULTS = 50

R = TypeVar("R", bound=Record)


class Header(Record, frozen=True, kw_only=True):
    """What pack.toml says. The title screen reads no more than this."""

    format: int
    id: Id
    game: Literal["moosejaw", "obero"]
    title: str
    blurb: str
    kiosk: bool = False  # a few minutes long, and left out of the title screen's list
    tagline: str = ""  # these two are for its card on the kiosk
    portrait: Id = "stranger"
    order: int = 100  # its place in that list
    blank: bool = False  # no story: a person runs it, never the program or a bot
    premise: tuple[Topic, ...] = ()  # topics that the story is about, and cannot be told without


class Pack(msgspec.Struct, frozen=True):
    folder: Path
    header: Header
    maps: dict[str, Path] = {}  # in a kept copy, where the pack's own maps went


def built_in() -> Iterator[Pack]:
    for header in sorted(PACKS.glob(f"*/{HEADER}")):
        yield open_pack(header.parent)


def open_pack(folder: Path) -> Pack:
    """The pack in a folder, or the one that a TOML file belongs to."""
    folder = folder.parent if folder.suffix.lower() == ".toml" and not folder.is_dir() else folder
    if not (folder / HEADER).exists():
        cause = f"this is not a pack, as it has no {HEADER}" if folder.is_dir() else "there is no such folder"
        raise UserError(f"{folder}: {cause}")
    source = read_source(folder / HEADER)
    if isinstance(version := source.document.get("format"), int) and version > FORMAT:
        raise UserError(f"{source.path}: this pack was made for a newer Small Hours")
    return Pack(folder, record_of(source, Header))


def story_files(pack: Pack) -> list[Path]:
    """Names that start with a dot are an editor's or an archiver's."""
    found = (path for path in pack.folder.glob("[!.]*.[tT][oO][mM][lL]") if path.name.lower() != HEADER)
    paths = sorted(found)
    if len(paths) > MAX_FILES or sum(path.stat().st_size for path in paths if path.exists()) > MAX_BYTES:
        raise UserError(
            f"{pack.folder}: a pack may have {MAX_FILES} TOML files and {MAX_BYTES:,} bytes of them"
        )
    return paths


def read_story(pack: Pack, kind: type[R]) -> R:
    """Join the pack's files in name order. Lists run on from file to file; anything else is set once."""
    joined: dict[str, Any] = {}
    for source in map(read_source, story_files(pack)):
        record = record_of(source, kind)
        for name, key in zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True):
            if key not in source.document:
                continue
            value = getattr(record, name)
            if name in joined and not isinstance(value, tuple):
                raise UserError(
                    f"{source.place((key,))}: '{key}' is already set in another file of this pack"
                )
            joined[name] = joined[name] + value if name in joined else value
    return kind(**joined)


def refuse_faults(pack: Pack, faults: Iterable[str], maps: Sequence[Path] = ()) -> None:
    """A fault that is a gap, and so has no line, is laid at the pack's only file or else at its folder."""
    if found := list(islice(faults, MOST_FAULTS)):
        sources = [read_source(path) for path in story_files(pack)]
        whole = sources[0].path if len(sources) == 1 else pack.folder
        lines = (f"{locate(fault, sources, maps) or whole}: {fault}" for fault in dict.fromkeys(found))
        raise UserError("\n".join(lines))


def read_source(path: Path) -> Source:
    text = ""
    try:
        if not path.is_file():
            raise UserError(f"{path}: this is not a file")
        if not path.resolve().is_relative_to(path.parent.resolve()):
            raise UserError(f"{path}: this is a link to a file outside the pack")
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: a pack may have {MAX_BYTES:,} bytes of TOML")
        text = path.read_text(encoding="utf-8-sig")
        return Source(path, text, tomllib.loads(text))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: save this file as UTF-8") from error
    except ValueError as error:
        raise UserError(syntax_fault(path, text, error)) from error
    except RecursionError as error:
        raise UserError(f"{path}: nested too deeply") from error


def record_of(source: Source, kind: type[R]) -> R:
    try:
        return msgspec.convert(source.document, kind)
    except msgspec.ValidationError as error:
        raise UserError(source.explain(error, kind)) from error
