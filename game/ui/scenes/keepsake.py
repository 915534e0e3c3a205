"""Writing a game's recap from inside the program."""

import webbrowser
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import Any

from game.engine.errors import UserError
from game.table.home import home
from game.table.table import Table
from game.ui.intents import Intent
from game.ui.scene import AMBIENT, House
from game.ui.scenes.dialogs import Dialog, notice

TITLE = "The night, on one page"


def keep_recap(house: House, table: Table[Any]) -> None:
    house.stack.push(Writing(house, table))


class Writing(Dialog):
    """Its maps take seconds to light, so the page is made on another thread."""

    def __init__(self, house: House, table: Table[Any]) -> None:
        super().__init__(house, TITLE, "Drawing its maps.", [("One moment", None)])
        self._path = (
            home().resolve() / "recaps" / f"{table.rules.story}-{datetime.now():%Y-%m-%d-%H%M%S}.html"
        )
        self.written = ThreadPoolExecutor(1, "recap").submit(_write, table, self._path)

    @property
    def pace(self) -> int:
        return AMBIENT

    def handle(self, intent: Intent) -> None:
        """It stays until it can say where the page is, or why there is none."""

    def update(self, dt: float) -> None:
        if not self.written.done():
            return
        house, path = self.house, self._path
        try:
            self.written.result()
        except UserError as error:
            house.stack.replace(notice(house, "No page was made", str(error)))
        else:
            choices = [("Open it in a browser", lambda: webbrowser.open(path.as_uri())), ("Later", None)]
            house.stack.replace(Dialog(house, TITLE, f"It is saved as {path}", choices))


def _write(table: Table[Any], path: Path) -> None:
    from game.ui.recap.page import write_recap  # Jinja would slow every launch

    write_recap(table, path)
