"""From a fault in a story to the file and the line that its author must change."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from game.story.checks import nearest

Trail = tuple[str | int, ...]  # keys, and places in lists counted from 0

_HEADER = re.compile(r"\s*\[(\[?)\s*([\w.]+)\s*\]\]?\s*(#.*)?$")
_STEP = re.compile(r"(\w+)|\[([^\]]*)\]")
_WHERE = re.compile(r"(\w+(?:\.\w+|\[\w+\])*)(?: \(\w+\))?: ")
_PLAIN = {
    "`str` matching regex '^[a-z0-9_]+$'": "an id, which has only small letters, digits and _",
    "`str`": "text in quotes",
    "`int`": "a whole number",
    "`float`": "a number with a point",
    "`bool`": "true or false",
    "`array`": "a [list]",
    "`object`": "a table",
    "`object | null`": "a table",
    "`str | null`": "text in quotes",
    "Object missing required field": "this needs",
    "Expected": "expected",
    "`": "'",
}


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    document: dict[str, Any]

    def place(self, trail: Trail, word: str = "") -> str:
        """The file, and the line of `word` or else of the nearest thing on the trail."""
        lines = self.text.split("\n")
        tables = dict(_tables(lines))
        around = ((line, len(at)) for line, at in tables.items() if at == trail[: len(at)])
        start, reached = max(around, key=lambda found: found[1], default=(0, 0))
        end = next((line for line in tables if line > start), len(lines))
        keys = [rf"\b{re.escape(key)}\s*=" for key in trail[reached:] if isinstance(key, str)]
        for pattern in (*keys, *([rf"(?i)(?<!\w){re.escape(word)}(?!\w)"] if word else [])):
            found = (n for n in range(start, end) if re.search(pattern, lines[n]) and lines[n][:1] != "#")
            start = next(found, start)
        return f"{self.path}, line {start + 1}"

    def explain(self, error: msgspec.ValidationError, kind: Any, start: Trail = ()) -> str:
        """`start` leads to the value that was being read as `kind`."""
        cause, _, at = str(error).removesuffix("`").rpartition(" - at ")
        cause, at = (cause, at.partition("`$")[2]) if cause else (str(error), "")
        trail = tuple(key or int(index) for key, index in _STEP.findall(at) if key or index.isdecimal())
        word, known = "", _words_at(inspect.type_info(kind), trail)
        trail = start + trail
        if found := re.match(r"Object contains unknown field `(.*)`|Invalid enum value '(.*)'", cause):
            word = found[1] or found[2] or ""
            hint = nearest(word, known) or (f"; there is {', '.join(known)}" if known else "")
            cause = f"there is no {'field' if found[1] else 'choice'} '{word}'{hint}"
        else:
            for jargon, plain in _PLAIN.items():
                cause = cause.replace(jargon, plain)
        where = "".join(f"[{it + 1}]" if isinstance(it, int) else f".{it}" for it in trail).lstrip(".")
        return ": ".join(filter(None, (self.place((*trail, word), word), where, cause)))


def syntax_fault(path: Path, text: str, error: ValueError) -> str:
    """A word processor's quotes and spaces look right, so the character that stopped the reading is named."""
    found = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", str(error))
    if not found:
        return f"{path}: {error}"
    culprit = text.split("\n")[int(found[2]) - 1][int(found[3]) - 1 :][:1]
    hint = "" if culprit.isascii() else f"; a {unicodedata.name(culprit, 'symbol').lower()} cannot go there"
    return f"{path}, line {found[2]}, column {found[3]}: {found[1]}{hint}"


def _tables(lines: Sequence[str]) -> Iterator[tuple[int, Trail]]:
    counts: dict[Trail, int] = {}
    for number, line in enumerate(lines):
        if header := _HEADER.match(line):
            trail: Trail = ()
            keys = header[2].split(".")
            for depth, key in enumerate(keys, 1):
                trail += (key,)
                if header[1] and depth == len(keys):
                    counts[trail] = counts.get(trail, -1) + 1
                trail += (counts[trail],) if trail in counts else ()
            yield number, trail


def _words_at(kind: inspect.Type, trail: Trail) -> list[str]:
    """The fields or the choices that are allowed at the end of a trail."""
    match kind:
        case inspect.Metadata():
            return _words_at(kind.type, trail)
        case inspect.UnionType():
            return [word for each in kind.types for word in _words_at(each, trail)]
        case inspect.VarTupleType():
            return _words_at(kind.item_type, trail[1:])
        case inspect.DictType():
            return _words_at(kind.key_type, ()) + _words_at(kind.value_type, ())
        case inspect.LiteralType():
            return [str(value) for value in kind.values if value]
        case inspect.StructType():
            fields = {field.encode_name: field.type for field in kind.fields}
            return _words_at(fields[str(trail[0])], trail[1:]) if trail and trail[0] in fields else [*fields]
    return []


def locate(fault: str, sources: Sequence[Source], maps: Sequence[Path] = ()) -> str | None:
    """Where a fault is, by the trail it starts with, or else by the first id that it quotes."""
    quoted = re.search(r"'(\w+)'", fault)
    word = quoted[1] if quoted else ""
    if where := _WHERE.match(fault):
        first, *steps = (key or f"#{index}" for key, index in _STEP.findall(where[1]))
        passed = 0
        for source in (it for it in sources if first in it.document):
            value = source.document[first]
            if (trail := _follow(value, steps, passed)) is not None:
                return source.place((first, *trail), word)
            passed += len(value) if isinstance(value, list) else 0
    texts = [(it.path, it.text) for it in sources]
    texts += [(path, path.read_text("utf-8", "replace")) for path in maps]
    for name in filter(None, (where and where[1], word)):
        # Of two definitions of one id, the later is the likelier mistake.
        for pattern in (rf'\b(id|name)"?\s*[=:]\s*"{re.escape(name)}"', f'"{re.escape(name)}"'):
            for path, text in reversed(texts):
                if found := list(re.finditer(pattern, text)):
                    return "{}, line {}".format(path, text.count("\n", 0, found[-1].start()) + 1)
    return None


def _follow(value: Any, steps: Sequence[str], passed: int = 0) -> Trail | None:
    """A step is a key, "#id" or "#number". `passed` items of a list were in earlier files."""
    if not steps:
        return ()
    step = steps[0]
    if not step.startswith("#"):
        inner = value.get(step) if isinstance(value, dict) else None
        return step, *(_follow(inner, steps[1:]) or ())
    for index, item in enumerate(value if isinstance(value, list) else ()):
        own = item.get("id", item.get("size")) if isinstance(item, dict) else None
        if str(own or passed + index + 1) == step[1:]:
            return index, *(_follow(item, steps[1:]) or ())
    return None
