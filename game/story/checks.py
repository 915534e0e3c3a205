"""Faults that any pack's prose can have, whichever game it is for."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import TypeVar

from msgspec import Struct, structs

from game.story.passages import SLOT, Condition, Passage, Record, Then

T = TypeVar("T")
Names = Collection[str]
Vocabulary = Mapping[str, Collection[object] | None]  # the words that a game knows, with their values
_NESTING = (Struct, tuple, dict)


def walk(record: object, kind: type[T], where: str = "") -> Iterator[tuple[str, T]]:
    """Every record of one kind inside another, each with a path that an author can follow."""
    if isinstance(record, kind):
        yield where, record
    if isinstance(record, Struct):
        for key, value in zip(record.__struct_encode_fields__, structs.astuple(record), strict=True):
            if value and isinstance(value, _NESTING):
                yield from walk(value, kind, f"{where}.{key}" if where else key)
    elif isinstance(record, dict):
        for key, value in record.items():
            yield from walk(value, kind, f"{where}.{key}")
    elif isinstance(record, tuple):
        for number, value in enumerate(record, 1):
            if isinstance(value, _NESTING):
                yield from walk(value, kind, f"{where}[{getattr(value, 'id', None) or number}]")


def nearest(name: object, known: Iterable[object]) -> str:
    """The end of a message about a name that may be a typo."""
    close = get_close_matches(str(name).lower(), [str(option) for option in known], n=1)
    return f"; did you mean '{close[0]}'?" if close else ""


def unknown(where: str, what: str, names: Iterable[object], known: Collection[object]) -> Iterator[str]:
    for name in names:
        if name not in known:
            yield f"{where}: there is no {what} '{name}'{nearest(name, known)}"


def repeated(what: str, ids: Iterable[str]) -> Iterator[str]:
    for name, count in Counter(ids).items():
        if count > 1:
            yield f"{what} '{name}' is defined {count} times"


def unknown_slots(where: str, text: str, slots: Names) -> Iterator[str]:
    return unknown(where, "slot", (name.lower() for name in SLOT.findall(text)), slots)


def flags_set(pack: Struct) -> set[str]:
    return {flag for _, then in walk(pack, Then) for flag in (*then.set, *then.tonight)}


def prose_faults(
    pack: Struct, *, slots: Names, speakers: Names, conditions: Vocabulary, effects: Vocabulary
) -> Iterator[str]:
    records = list(walk(pack, Record))
    for where, passage in ((where, it) for where, it in records if isinstance(it, Passage)):
        if passage.topics and not passage.mild and passage.without is None:
            yield f"{where}: a passage with topics needs a mild version"
        if passage.without is not None and not passage.topics:
            yield f"{where}: 'without' needs the topics that it leaves out"
        if not passage.text and not passage.then:
            yield f"{where}: the passage has no text and does nothing"
        yield from unknown_slots(where, passage.wordings, slots)
        yield from unknown(where, "speaker", [passage.speaker] if passage.speaker else [], speakers)
    yield from repeated("the passage", (it.id for _, it in records if isinstance(it, Passage) and it.id))
    for where, record in records:
        if isinstance(record, Condition | Then):
            yield from _vocabulary_faults(where, record, effects if isinstance(record, Then) else conditions)


def _vocabulary_faults(where: str, record: Struct, known: Vocabulary) -> Iterator[str]:
    for word, value in structs.asdict(record).items():
        if not value:
            continue
        if word not in known:
            yield f"{where}: this game has no use for '{word}'"
        elif (allowed := known[word]) is not None:
            names = value if isinstance(value, tuple | dict) else [value]
            yield from unknown(f"{where}.{word}", "id", names, allowed)
