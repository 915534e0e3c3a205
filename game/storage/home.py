"""Where a user's own things are kept."""

import os
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from game.storage.disk import DRAFT

DAY = 24 * 3600


def home() -> Path:
    chosen = os.environ.get("SMALLHOURS_HOME")
    return Path(chosen) if chosen else user_data_path("smallhours", appauthor=False)


def saves_folder() -> Path:
    return home() / "saves"


def tidy() -> None:
    """Clear away the drafts that a kill leaves."""
    with suppress(OSError):
        for draft in (*home().glob(f"*.json.*{DRAFT}"), *saves_folder().glob(f"*.*.*{DRAFT}")):
            if time.time() - draft.stat().st_mtime > DAY:
                draft.unlink()
