"""Clearing away the drafts that a kill leaves."""

import time
from contextlib import suppress

from game.table.disk import DRAFT
from game.table.home import home, saves_folder

DAY = 24 * 3600


def tidy() -> None:
    with suppress(OSError):
        for draft in (*home().glob(f"*.json.*{DRAFT}"), *saves_folder().glob(f"*.*.*{DRAFT}")):
            if time.time() - draft.stat().st_mtime > DAY:
                draft.unlink()
