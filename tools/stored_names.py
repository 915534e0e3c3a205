"""Write tests/stored/names.txt: every field, tag, fixed value and dice stream that users' files may hold.

A line that goes from that list is a change to a stored format, and needs a migration.
"""

import re
from collections.abc import Iterator

from msgspec import inspect

from game.catalog import GAMES
from game.content.packs import Header
from game.games.moosejaw.rules.case import Case
from game.games.moosejaw.rules.state import MooseJawState
from game.games.obero.rules import context as play
from game.games.obero.rules.night import Night
from game.games.obero.rules.rules import Obero  # noqa: F401
from game.games.obero.rules.state import NightState
from game.storage.saves import Save
from game.storage.settings import Settings
from game.ui.kiosk.options import Options
from tools.recordings import FOLDER

LIST = FOLDER.parent / "stored" / "names.txt"
RECORDS = {
    "save": Save,
    "settings": Settings,
    "kiosk": Options,
    "pack": Header,
    "moosejaw-pack": Case,
    "moosejaw-state": MooseJawState,
    "obero-pack": Night,
    "obero-state": NightState,
}


def names_in(kind: inspect.Type, path: str, listed: set[type]) -> Iterator[str]:
    """Names are listed by where they are stored, so renaming a class changes nothing. Each is listed once."""
    match kind:
        case inspect.StructType() if kind.cls not in listed:
            listed.add(kind.cls)
            if kind.tag is not None:
                path = f"{path}[{kind.tag}]"
                yield path
            for field in sorted(kind.fields, key=lambda field: field.encode_name):
                yield f"{path}.{field.encode_name}"
                yield from names_in(field.type, f"{path}.{field.encode_name}", listed)
        case inspect.LiteralType():
            yield from (f"{path} = {value}" for value in kind.values if value != "")
        case inspect.UnionType():
            for each in kind.types:
                yield from names_in(each, path, listed)
        case inspect.TupleType():
            for each in kind.item_types:
                yield from names_in(each, path, listed)
        case inspect.CollectionType():
            yield from names_in(kind.item_type, path, listed)
        case inspect.DictType():
            yield from names_in(kind.key_type, f"{path}.(key)", listed)
            yield from names_in(kind.value_type, path, listed)
        case inspect.Metadata():
            yield from names_in(kind.type, path, listed)


def stream_names() -> set[str]:
    """Those that the transcripts draw from, with N for any number."""
    text = "".join(path.read_text("utf-8") for path in FOLDER.iterdir())
    return {re.sub(r"\d+", "N", name) for name in re.findall(r"(?m)^stream [^:]+", text)}


def stored_names() -> list[str]:
    listed: set[type] = set()
    names = {
        name for root, kind in RECORDS.items() for name in names_in(inspect.type_info(kind), root, listed)
    }
    names |= {f"obero-state.agenda[{tag}]" for tag in (*play.happens, *play.thrown, *play.asks, *play.town)}
    names |= {f"pack.game = {game}" for game in GAMES}
    return sorted(names | stream_names())


if __name__ == "__main__":
    LIST.write_bytes("".join(f"{name}\n" for name in stored_names()).encode())
