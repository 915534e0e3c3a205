"""A record of what went wrong, which never grows past two small files."""

import time
from contextlib import suppress
from pathlib import Path

from game.storage.home import home

MOST_BYTES = 200_000
LONGEST_ENTRY = 8_000


def record(name: str, text: str) -> Path | None:
    """Where it was written, if the disk would take it."""
    path = home() / "logs" / f"{name}.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MOST_BYTES:
            with suppress(PermissionError):  # on Windows, someone is reading it; the next entry tries again
                path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text[-LONGEST_ENTRY:].rstrip()}\n")
    except OSError:
        return None
    return path
