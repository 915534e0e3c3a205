"""Writing a game's recap from inside the program."""

import webbrowser
from datetime import datetime
from typing import Any

from game.table.home import home
from game.table.table import Table
from game.ui.scene import House
from game.ui.scenes.dialogs import Dialog


def keep_recap(house: House, table: Table[Any]) -> None:
    from game.ui.recap.page import write_recap  # Jinja would slow every launch

    path = home().resolve() / "recaps" / f"{table.rules.story}-{datetime.now():%Y-%m-%d-%H%M%S}.html"
    write_recap(table, path)
    choices = [("Open it in a browser", lambda: webbrowser.open(path.as_uri())), ("Later", None)]
    house.stack.push(Dialog(house, "The night, on one page", f"It is saved as {path}", choices))
