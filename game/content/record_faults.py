"""Every way in which a TOML file does not fit its record. msgspec alone stops at the first."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import islice
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from game.content.sources import Source, Trail

_MOST_EXPLAINED = 60  # finding a fault's line is slow, and no more are listed at once


class ReadablePart(NamedTuple):
    record: Any
    kept: dict[str, list[int]]  # the keys that were read, each with the places of the items kept of its list
    faults: list[str]
    unread: str


def sound_part(source: Source, kind: type[Struct]) -> ReadablePart:
    """A file's record, without the tables and values that have faults."""
    document = source.document
    try:
        whole = {key: list(range(len(it))) if isinstance(it, list) else [] for key, it in document.items()}
        return ReadablePart(msgspec.convert(document, kind), whole, [], "")
    except msgspec.ValidationError:
        faults = list(islice(faults_in(source, document, kind), _MOST_EXPLAINED))
    sound: dict[str, Any] = {}
    kept, unread = {}, []
    for key, value in document.items():
        if isinstance(value, list) and not _error({key: []}, kind):
            fitting = [not _error({key: [item]}, kind) for item in value]
            kept[key] = [index for index, fits in enumerate(fitting) if fits]
            sound[key] = [value[index] for index in kept[key]]
            unread += [item for item, fits in zip(value, fitting, strict=True) if not fits]
        elif _error({key: value}, kind):
            unread.append(value)
        else:
            kept[key], sound[key] = [], value
    return ReadablePart(msgspec.convert(sound, kind), kept, faults, repr(unread))


def faults_in(source: Source, value: Any, kind: Any, trail: Trail = ()) -> Iterator[str]:
    if error := _error(value, kind):
        inner = _inner_faults(source, value, _bare(kind), trail)
        yield next(inner, None) or source.explain(error, kind, trail)
        yield from inner


def _inner_faults(source: Source, value: Any, kind: Any, trail: Trail) -> Iterator[str]:
    if isinstance(value, list) and get_origin(kind) is tuple and get_args(kind)[-1] is ...:
        for index, item in enumerate(value):
            yield from faults_in(source, item, get_args(kind)[0], (*trail, index))
    elif isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        fields = _fields(kind)
        for key, item in value.items():
            if key in fields:
                yield from faults_in(source, item, fields[key].type, (*trail, key))
            elif error := _error({key: item}, kind):
                yield source.explain(error, kind, trail)
        # A mistyped field is one fault, and not also a missing one.
        mistyped = {it for key in value.keys() - fields for it in get_close_matches(key.lower(), fields, 1)}
        for key, field in fields.items():
            if field.required and key not in value and key not in mistyped:
                yield source.explain(msgspec.ValidationError(f"this needs '{key}'"), kind, trail)


@cache
def _fields(kind: type[Struct]) -> dict[str, structs.FieldInfo]:
    return {field.encode_name: field for field in structs.fields(kind)}


def _bare(kind: Any) -> Any:
    """Without its bounds, and without the None that makes it optional."""
    if get_origin(kind) is Annotated:
        return _bare(get_args(kind)[0])
    options = [it for it in get_args(kind) if it is not NoneType]
    return _bare(options[0]) if get_origin(kind) in (Union, UnionType) and len(options) == 1 else kind


def _error(value: Any, kind: Any) -> msgspec.ValidationError | None:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        return error
    return None
