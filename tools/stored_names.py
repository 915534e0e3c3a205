"""Write tests/stored/names.txt: every field, tag, fixed value and dice stream that users' files may hold.

A line that goes from that list is a change to a stored format, and needs a migration.
"""

import re
from collections.abc import Iterator

from msgspec import Struct, inspect, structs

from game.catalog import GAMES
from game.content.packs import Header
from game.games.moosejaw.rules.case import Case
from game.games.moosejaw.rules.state import MooseJawState
from game.games.obero.rules.night import Night
from game.games.obero.rules.qualities import TraitRecord
from game.games.obero.rules.rules import Obero  # noqa: F401 (it imports every step and trait)
from game.games.obero.rules.state import AgendaItem, NightState
from game.games.obero.rules.steps.base import Step
from game.games.obero.rules.tags import tagged_classes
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
        case inspect.CustomType() if kind.cls is AgendaItem and Step not in listed:
            yield from step_names(path, listed)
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


def built_in(base: type[Struct]) -> list[tuple[str, type[Struct]]]:
    """Tests define tagged classes of their own."""
    classes = dict.fromkeys(tagged_classes(base))  # one with two bases is found twice
    return [(tag, kind) for tag, kind in classes if kind.__module__.startswith("game.")]


def step_names(path: str, listed: set[type]) -> Iterator[str]:
    """Each step's own fields. Steps share fields' names, so what is inside one is listed by that alone."""
    steps = dict(built_in(Step))
    listed.update((Step, *steps.values()))
    yield f"{path}.{Step.__struct_config__.tag_field}"
    for tag, kind in sorted(steps.items()):
        yield f"{path}[{tag}]"
        for field in structs.fields(kind):
            yield from (f"{path}.{field.encode_name}", f"{path}[{tag}].{field.encode_name}")
            yield from names_in(inspect.type_info(field.type), f"{path}.{field.encode_name}", listed)


def trait_names(path: str, listed: set[type]) -> Iterator[str]:
    yield f"{path}.{TraitRecord.__struct_config__.tag_field}"
    for tag, kind in built_in(TraitRecord):
        yield f"{path} = {tag}"
        if kind.__struct_fields__:
            yield from names_in(inspect.type_info(kind), path, listed)


def stream_names() -> set[str]:
    """Those that the transcripts draw from, with N for any number."""
    text = "".join(path.read_text("utf-8") for path in FOLDER.iterdir())
    return {re.sub(r"\d+", "N", name) for name in re.findall(r"(?m)^stream [^:]+", text)}


def stored_names() -> list[str]:
    listed: set[type] = set()
    names = {
        name for root, kind in RECORDS.items() for name in names_in(inspect.type_info(kind), root, listed)
    }
    names |= set(trait_names("obero-pack.monster.traits", listed))
    names |= {f"pack.game = {game}" for game in GAMES}
    return sorted(names | stream_names())


if __name__ == "__main__":
    LIST.write_bytes("".join(f"{name}\n" for name in stored_names()).encode())
