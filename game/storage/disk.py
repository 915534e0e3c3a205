"""Writing files that outlast a kill, a full disk and a second copy of the program."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

DRAFT = ".tmp"
RENAME_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # seconds
LOCK_WAIT = 10  # seconds


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Whenever the power goes, `path` holds either all of the old data or all of the new."""
    draft = path.with_name(f"{path.name}.{os.getpid()}{DRAFT}")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # there may be no old file, and some disks keep no permissions
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def rename(path: Path, target: Path) -> Path:
    """Windows refuses while a virus scanner or a backup has either file open, which is seldom for long."""
    for wait in RENAME_WAITS:
        with suppress(PermissionError):
            return path.replace(target)
        time.sleep(wait)
    return path.replace(target)


def contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """No other copy of the program writes there between our reading a file and replacing it."""
    from filelock import FileLock  # the title screen is up sooner without it

    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        with suppress(OSError):  # some network drives have no locks, and must still take a save
            lock = FileLock(folder / ".lock", LOCK_WAIT, poll_interval=0.005, fallback_to_soft=False)
            held.enter_context(lock)
        yield


def cause(error: Exception) -> str:
    """In a few words, for a person."""
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a file is in the way of its folder"
    return str(getattr(error, "strerror", None) or error)
