"""Clearing away the drafts that a kill leaves."""

import time
from contextlib import suppress

from game.storage.disk import DRAFT
from game.storage.home import home, saves_folder

DAY = 24 * 3600


def tidy() -> None:
    with suppress(OSError):
        for draft in (*home().glob(f"*.json.*{DRAFT}"), *saves_folder().glob(f"*.*.*{DRAFT}")):
            if time.time() - draft.stat().st_mtime > DAY:
                draft.unlink()
