"""Writing the page."""

from collections.abc import Iterable
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.content.paths import ASSETS
from game.engine.errors import UserError
from game.engine.seats import PLAYERS
from game.storage.outputs import output
from game.table.spec import GameSpec
from game.table.table import Table
from game.ui.base.faces import clean
from game.ui.base.sprites import Sprites
from game.ui.recap.parts import Recap, embedded


def recap_page(game: GameSpec, table: Table[Any], recap: Recap) -> str:
    sprites, save = Sprites(), table.save()
    entries = table.timeline.shown(PLAYERS)
    speakers = list(dict.fromkeys(entry.speaker for entry in entries if entry.speaker))
    templates = Environment(
        loader=FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        finalize=lambda value: clean(value) if type(value) is str else value,
    )
    return templates.get_template("recap.html").render(
        game=game.name,
        title=save.title,
        summary=save.summary,
        entries=entries,
        voice=attrgetter("style", "speaker", "title"),  # one voice's lines in a row share a portrait
        faces={who: number for number, who in enumerate(speakers)},
        portraits=[embedded(sprites.portrait(who, 80)) for who in speakers],
        parts=recap(table, sprites),
    )


def write_recap(
    game: GameSpec, table: Table[Any], recap: Recap, path: Path, inputs: Iterable[Path] = ()
) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"{path}: a recap's name must end in .html")
    page = recap_page(game, table, recap).encode()
    with suppress(OSError):  # the write below says what is wrong
        path.parent.mkdir(parents=True, exist_ok=True)
    with output(path, b"<html", inputs) as stream:
        stream.write(page)
