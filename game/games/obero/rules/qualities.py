"""A monster's trait as data: how it is written down, and the plain facts that it states."""

from typing import Any, ClassVar, NamedTuple

import msgspec

from game.games.obero.rules.tags import class_tagged
from game.story.checks import nearest
from game.story.passages import Record

WrittenTrait = str | dict[str, Any]  # a bare name, or a table of `name` and the trait's parameters


class Qualities(NamedTuple):
    """What the rules may ask about a kind of monster. Each is so if any of its traits says so."""

    harmless: bool = False  # it is never fought or avoided
    familiar: bool = False  # the sight of it calls for no Fear check
    lurks: bool = False  # it is out of sight until it acts
    hides_in_containers: bool = False
    comes_quietly: bool = False  # it leaves no time to prepare
    easy_to_locate: bool = False  # its warning shows its room
    raises_alarm: bool = False  # when another monster comes, anywhere on its site
    puts_out_fire: bool = False  # anywhere on its site
    drawn_to_light: bool = False  # so lighting a lamp near it is not suggested
    roams: bool = False  # so a goal looks for it all over its map


class TraitRecord(Record, frozen=True, tag_field="name"):
    """The part of a `Trait` that can be read with no night in progress."""

    summary: ClassVar[str]  # for the game master's desk
    qualities: ClassVar[Qualities] = Qualities()
    order: ClassVar[int] = 0  # a monster's hooks run by this, lowest first, and then by tag


def read_trait(written: WrittenTrait) -> TraitRecord:
    """Raises a ValueError that tells a pack's author what is wrong with it."""
    table = {"name": written} if isinstance(written, str) else written
    if "name" not in table:
        raise ValueError("a trait needs a 'name'")
    kind: type[TraitRecord] = class_tagged(TraitRecord, "trait", name := str(table["name"]))
    for key in sorted(table.keys() - {"name", *kind.__struct_encode_fields__}):
        raise ValueError(f"'{name}' has no field '{key}'{nearest(key, kind.__struct_encode_fields__)}")
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise ValueError(f"'{name}': {error}") from error
