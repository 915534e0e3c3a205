"""Reading a pack: a folder of TOML files that add up to one story."""

import re
import tomllib
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.content.record_faults import faults_in, sound_part
from game.content.sources import Source, locate, syntax_fault
from game.engine.errors import UserError
from game.story.checks import unknown
from game.story.passages import Id, Record, Topic

FORMAT = 1
HEADER = "pack.toml"
MAX_FILES = 200
MAX_BYTES = 4_000_000
MOST_FAULTS = 50
_MISNAMED = r"(?i)(.+)\.(?:toml\.(?:txt|rtf|docx?|odt)|toml +|tml|tolm)"

R = TypeVar("R", bound=Record)


class BadSyntax(UserError):
    """A file that is text, but not TOML."""


class Header(Record, frozen=True, kw_only=True):
    """What pack.toml says. The title screen reads no more than this."""

    format: int
    id: Id
    game: str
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


def open_pack(folder: Path, games: Collection[str]) -> Pack:
    """The pack in a folder, or the one that a TOML file belongs to."""
    folder = folder.parent if folder.suffix.lower() == ".toml" and not folder.is_dir() else folder
    if not (folder / HEADER).exists():
        cause = f"this is not a pack, as it has no {HEADER}" if folder.is_dir() else "there is no such folder"
        raise UserError("\n".join([f"{folder}: {cause}", *misnamed_files(folder)]))
    source = read_source(folder / HEADER)
    if isinstance(version := source.document.get("format"), int) and version > FORMAT:
        raise UserError(f"{source.path}: this pack was made for a newer Small Hours")
    header = record_of(source, Header)
    refuse(unknown(source.place(("game",)), "game", [header.game], games))
    return Pack(folder, header)


def misnamed_files(folder: Path) -> list[str]:
    """Notepad and TextEdit add an ending of their own, which Windows and macOS then hide."""
    found = (re.fullmatch(_MISNAMED, path.name) for path in sorted(folder.glob("[!.]*")))
    advice = "this file is not read; save it as plain text"
    return [f"{folder / it[0]}: {advice}, named {it[1]}.toml" for it in found if it]


def story_files(pack: Pack) -> list[Path]:
    """Names that start with a dot are an editor's or an archiver's."""
    paths = sorted(it for it in pack.folder.glob("[!.]*.[tT][oO][mM][lL]") if it.name.lower() != HEADER)
    if len(paths) > MAX_FILES or sum(path.stat().st_size for path in paths if path.exists()) > MAX_BYTES:
        limits = f"{MAX_FILES} TOML files and {MAX_BYTES:,} bytes of them"
        raise UserError(f"{pack.folder}: a pack may have {limits}")
    return paths


@dataclass
class PartialStory(Generic[R]):
    """As much of a story as can be read, and why the rest cannot."""

    story: R
    faults: list[str]
    unread: str  # the text of what was left out
    numbers: dict[str, list[int]]  # for each list, what its records' numbers are with none left out


def read_story(pack: Pack, kind: type[R]) -> R:
    reading = read_all_that_can_be(pack, kind)
    refuse(reading.faults)
    return reading.story


def read_all_that_can_be(pack: Pack, kind: type[R]) -> PartialStory[R]:
    """Join the pack's files in name order. Lists run on from file to file; anything else is set once."""
    reading, counts = PartialStory(kind(), [], "", {}), Counter[str]()
    joined: dict[str, Any] = {}
    for path in story_files(pack):
        try:
            source = read_source(path)
        except UserError as error:
            reading.faults.append(str(error))
            reading.unread += path.read_text("utf-8", "replace") if isinstance(error, BadSyntax) else ""
            continue
        part = sound_part(source, kind)
        reading.faults += part.faults
        reading.unread += part.unread
        for name, key in zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True):
            if key not in part.kept:
                continue
            value = getattr(part.record, name)
            if isinstance(value, tuple):
                joined[name] = joined.get(name, ()) + value
                reading.numbers.setdefault(key, []).extend(counts[key] + it + 1 for it in part.kept[key])
                counts[key] += len(source.document[key])
            elif name in joined:
                where = source.place((key,))
                reading.faults.append(f"{where}: '{key}' is already set in another file of this pack")
            else:
                joined[name] = value
    reading.story = kind(**joined)
    return reading


def refuse_faults(pack: Pack, faults: Iterable[str], maps: Sequence[Path] = ()) -> None:
    refuse(located(pack, faults, maps))


def located(pack: Pack, faults: Iterable[str], maps: Sequence[Path] = ()) -> list[str]:
    """A fault that is a gap, and so has no line, is laid at the pack's only file or else at its folder."""
    if not (found := list(islice(faults, MOST_FAULTS + 1))):
        return []
    paths, sources = story_files(pack), []
    for path in paths:
        with suppress(UserError):
            sources.append(read_source(path))
    whole = paths[0] if len(paths) == 1 else pack.folder
    placed = tuple(f"{path}, " for path in maps)
    return [it if it.startswith(placed) else f"{locate(it, sources, maps) or whole}: {it}" for it in found]


def refuse(faults: Iterable[str]) -> None:
    if found := list(dict.fromkeys(faults)):
        more = ["There are more. Mend these, and check again."] if len(found) > MOST_FAULTS else []
        raise UserError("\n".join([*found[:MOST_FAULTS], *more]))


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
        raise BadSyntax(f"{path}: save this file as UTF-8") from error
    except ValueError as error:
        raise BadSyntax(syntax_fault(path, text, error)) from error
    except RecursionError as error:
        raise UserError(f"{path}: nested too deeply") from error


def record_of(source: Source, kind: type[R]) -> R:
    try:
        return msgspec.convert(source.document, kind)
    except msgspec.ValidationError as error:
        faults = islice(faults_in(source, source.document, kind), MOST_FAULTS)
        raise UserError("\n".join(faults)) from error
