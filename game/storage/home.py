"""Where a user's own things are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    chosen = os.environ.get("SMALLHOURS_HOME")
    return Path(chosen) if chosen else user_data_path("smallhours", appauthor=False)


def saves_folder() -> Path:
    return home() / "saves"
