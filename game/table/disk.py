"""Writing files that outlast a kill, a full disk and a second copy of the program."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _open_lock(folder: Path) -> int:
        return os.open(folder / ".lock", os.O_CREAT | os.O_RDWR)

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
else:
    import fcntl

    def _open_lock(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX)


DRAFT = ".tmp"


def write_whole(path: Path, data: bytes) -> None:
    """Whenever the power goes, `path` holds either all of the old data or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}{DRAFT}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


@contextmanager
def turn_at(folder: Path) -> Iterator[None]:
    """No other copy of the program writes there between our reading a file and replacing it."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = _open_lock(folder)
    try:
        with suppress(OSError):  # some network drives have no locks, and must still take a save
            _lock(descriptor)
        yield
    finally:
        os.close(descriptor)


def cause(error: Exception) -> str:
    """In a few words, for a person."""
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file is in the way of its folder"
    return str(getattr(error, "strerror", None) or error)
