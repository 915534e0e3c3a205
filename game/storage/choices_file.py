"""A record of choices in a JSON file, which a person may edit and two copies of the program may share."""

import secrets
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from game.storage.disk import cause, contents, locked, rename, write_whole

T = TypeVar("T", bound=Struct)
Document = dict[str, Any]

UNTIL_QUIT = "Changes will last only until you quit."
MOST_NAMED, LONGEST_NAME = 4, 24


class ChoicesFile(Generic[T]):
    """Each value stands or falls alone. Only what has changed is written, so the rest is never lost."""

    what = "Settings"
    tallies: tuple[str, ...] = ()  # fields whose numbers are added to the file's, and do not replace them
    sets_aside = True  # a damaged file is renamed when there is something to keep; or else nothing is kept

    def __init__(self, path: Path, kind: type[T]) -> None:
        self.path, self._remark, self._failure = path, "", ""
        self._read_only = False
        self.found: Document = {}  # the sound part of the file, as it was read
        try:
            document = _parse(contents(path))
        except ValueError as error:
            self._read_only = not self.sets_aside
            fate = UNTIL_QUIT if self._read_only else "It will be set aside when you change a setting."
            self._remark = f"{path} cannot be read ({error}). {fate}"
        except OSError as error:
            self._remark = f"{path} cannot be read ({cause(error)})."
        else:
            self._take(document, kind)
        self.values = msgspec.convert(self.found, kind)
        self._kept = self.snapshot()

    def _take(self, document: Document, kind: type[T]) -> None:
        self.found, unsound = _sound_part(document, kind)
        if "format" in unsound and "format" in kind.__struct_fields__:
            self._read_only, self._remark = True, f"{self.path} is from a newer Small Hours. {UNTIL_QUIT}"
        elif unsound:
            names = ", ".join(f"“{name[:LONGEST_NAME]}”" for name in unsound[:MOST_NAMED])
            more = " and more" if len(unsound) > MOST_NAMED else ""
            self._remark = f"{names}{more} in {self.path} cannot be used. The rest stands."

    @property
    def fault(self) -> str:
        return self._failure or self._remark

    def snapshot(self) -> Document:
        return _parse(msgspec.json.encode(self.values, order="deterministic"))

    def keep(self) -> None:
        self.write(self.snapshot())

    def retry(self) -> None:
        if self._failure:
            self.keep()

    def write(self, values: Document) -> None:
        if self._read_only:
            return
        try:
            with locked(self.path.parent):
                document = self._merged(self._reread(), self._kept, values)
                write_whole(self.path, msgspec.json.format(msgspec.json.encode(values | document)))
        except OSError as error:
            self._failure = f"{self.what} are not being saved: {cause(error)}."
        else:
            self._kept, self._failure = values, ""

    def _reread(self) -> Document:
        try:
            return _parse(contents(self.path))
        except ValueError as error:
            if not self.sets_aside:
                raise OSError(f"{self.path} is damaged") from error
            aside = rename(self.path, self.path.with_suffix(f".damaged-{secrets.token_hex(2)}.json"))
            self._remark = f"A damaged {self.path.name} has been set aside as {aside}"
            return {}

    def _merged(self, theirs: Any, before: Any, ours: Any, tally: bool = False) -> Any:
        """What is in the file, with our changes since `before` made to it."""
        if ours == before:
            return theirs
        if type(theirs) is not type(ours):
            return ours
        if isinstance(ours, dict):
            before = before or {}
            merged = {key: it for key, it in theirs.items() if key in ours or key not in before}
            for key, it in ours.items():
                was, counted = before.get(key), tally or key in self.tallies
                merged[key] = self._merged(theirs[key], was, it, counted) if key in theirs else it
            return merged
        if isinstance(ours, list):  # which is always a set
            others = [it for it in theirs if isinstance(it, str) and it not in before + ours]
            return ours + others
        return theirs + ours - (before or 0) if tally else ours


def _parse(data: bytes | None) -> Document:
    try:
        return {} if data is None else msgspec.json.decode(data.decode("utf-8-sig"), type=Document)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(error) from error


def _sound_part(document: Document, kind: type[Struct]) -> tuple[Document, list[str]]:
    """The values that `kind` accepts, and the names of the others."""
    defaults, sound, unsound = kind(), {}, []
    for name, value in document.items():
        inner = getattr(defaults, name, None)
        if isinstance(inner, Struct) and isinstance(value, dict):
            sound[name], names = _sound_part(value, type(inner))
            unsound += [f"{name}.{it}" for it in names]
            continue
        try:
            msgspec.convert({name: value}, kind)
            sound[name] = value
        except msgspec.ValidationError:
            unsound.append(name)
    return sound, unsound
