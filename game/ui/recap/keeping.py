"""Writing a game's recap from inside the program."""

import sys
import webbrowser
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.errors import UserError
from game.storage.home import home
from game.table.table import Table
from game.ui.dialogs.boxes import Dialog, Working
from game.ui.recap.parts import Recap
from game.ui.scene.scene import AppServices

TITLE = "The night, on one page"


def keep_recap(services: AppServices, table: Table[Any], recap: Recap) -> None:
    """Its maps take seconds to light, so the page is made on another thread."""
    path = home().resolve() / "recaps" / f"{table.rules.story}-{datetime.now():%Y-%m-%d-%H%M%S}.html"

    def write() -> None:
        from game.ui.recap.page import write_recap  # Jinja would slow every launch

        write_recap(services.library.games[table.rules.game], table, recap, path)

    def offer(_: None) -> None:
        choices = [("Open it in a browser", partial(_open_in_browser, path)), ("Later", None)]
        services.push(Dialog, TITLE, f"It is saved as {path}", choices)

    services.push(Working, TITLE, "Drawing its maps.", write, offer, "No page was made")


def _open_in_browser(path: Path) -> None:
    # Windows reads the escapes in a file: address in its own code page, and then cannot find the file.
    address = str(path) if sys.platform == "win32" else path.as_uri()
    if not webbrowser.open(address):
        raise UserError(f"No browser would start. Open this file yourself: {path}")
