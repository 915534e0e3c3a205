"""The files that a command writes for the user. None takes the place of an input, a save or a pack."""

import errno
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from game.content.file_kinds import FileKind, kind_of
from game.content.packs import HEADER
from game.content.paths import ASSETS, MAPS
from game.engine.errors import UserError
from game.storage.disk import cause, replacing, write_whole
from game.storage.home import home

HEAD_BYTES = 4096
STORED = re.compile(rb'[{,]\s*"format"\s*:')  # every save and settings file has this key near its start
KEPT_AT_HOME = ("saves", "copies", "pictures", "settings.json", "kiosk.json")
TILED_KINDS = (FileKind.MAP, FileKind.TILESET, FileKind.TEMPLATE)
TILED_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".json", ".xml")


@contextmanager
def output(path: Path, mark: bytes, inputs: Iterable[Path] = (), picture: bool = False) -> Iterator[BinaryIO]:
    """A stream whose bytes become `path` only if all of them are written.

    `mark` is near the start of all that this command writes, and tells its earlier work from an author's.
    Only a `picture` takes the place of another, and never of one that a map nearby uses.
    """
    try:
        if _is_stream(path):
            with path.open("wb") as stream:
                yield stream
            return
        real = Path(os.path.realpath(path))
        if reason := _reason_to_keep(real, mark, inputs, picture):
            raise UserError(f"{path}: {reason}, so nothing was written; give another name")
        if real.exists() and not os.access(real, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with replacing(real) as stream:
            yield stream
    except OSError as error:
        raise UserError(f"{path} cannot be written: {cause(error)}") from error


def add_file(path: Path, data: bytes) -> None:
    """Write `data` under this name or, if something else has the name, under the next free one."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    free = path
    try:
        while os.path.lexists(free):
            if free.is_file() and free.stat().st_size == len(data) and free.read_bytes() == data:
                return
            free = next(numbered)
        write_whole(free, data)
    except OSError as error:
        raise UserError(f"{free} cannot be written: {cause(error)}") from error


def _is_stream(path: Path) -> bool:
    """Standard output may lead to a plain file, which the shell has open and we must not replace."""
    named = path.as_posix().startswith(("/dev/std", "/dev/fd/"))
    return named or path.is_char_device() or path.is_fifo()


def _reason_to_keep(path: Path, mark: bytes, inputs: Iterable[Path], picture: bool) -> str:
    if path.is_dir():
        return "this is a folder"
    if path.exists() and any(it.exists() and path.samefile(it) for it in inputs):
        return "this is one of the files being read"
    if any(path.is_relative_to(os.path.realpath(home() / name)) for name in KEPT_AT_HOME):
        return "Small Hours keeps your saved games and settings there"
    in_a_pack = any((folder / HEADER).is_file() for folder in path.parents)
    if in_a_pack and path.suffix.lower() == ".toml":
        return "a pack reads this file as part of its story"
    if not path.exists():
        return ""
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if STORED.search(head):
        return "this is a saved game or a settings file"
    if (kind := kind_of(path)) in TILED_KINDS:
        return f"this is {kind.noun}"
    if not head or mark in head:
        return ""
    if in_a_pack or path.is_relative_to(ASSETS) or path.is_relative_to(MAPS):
        return "this file is part of a pack"
    if kind is FileKind.PICTURE and not picture:
        return "this is a picture"
    if kind is FileKind.PICTURE and (user := _map_that_names(path)):
        return f"{user.name} uses this picture"
    return ""


def _map_that_names(picture: Path) -> Path | None:
    """A map or a tileset beside the picture, or one folder up, that has its name in it."""
    name = re.compile(rb'["/\\]' + re.escape(os.fsencode(picture.name)) + b'"', re.IGNORECASE)
    for folder in picture.parents[:2]:
        for file in (it for it in folder.glob("*") if it.suffix.lower() in TILED_SUFFIXES):
            if kind_of(file) in TILED_KINDS and name.search(file.read_bytes()):
                return file
    return None
