"""A record of what went wrong, which never grows past two small files."""

import logging
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game.storage.home import home

MOST_BYTES = 200_000
LONGEST_ENTRY = 8_000


class _LogFile(RotatingFileHandler):
    def doRollover(self) -> None:
        with suppress(PermissionError):  # on Windows, someone is reading it; the next entry tries again
            super().doRollover()

    def handleError(self, record: logging.LogRecord) -> None:
        raise  # so that the caller does not name a log that was never written


def record(name: str, text: str) -> Path | None:
    """Where it was written, if the disk would take it."""
    path = home() / "logs" / f"{name}.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_LogFile(path, "a", MOST_BYTES, 1, "utf-8", errors="replace")) as file:
            file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            file.emit(logging.makeLogRecord({"msg": text[-LONGEST_ENTRY:].rstrip()}))
    except OSError:
        return None
    return path
