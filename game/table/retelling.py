"""Rewording lines to keep to a table's limits. A line only ever gets milder, and keeps its place."""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

from msgspec.structs import replace

from game.engine.events import Line, Variant, Versions
from game.engine.rules import Rules, State
from game.engine.substitutes import Substitutes
from game.story.checks import walk
from game.story.passages import SLOT, Passage, checksum_id
from game.story.topics import tagged

STRUCK = "A passage is left out."
_MILDEST_FIRST: tuple[Variant, ...] = ("without", "mild", "text", "again")
_OPENING = 6  # so many letters rule out nearly every passage


def retold(lines: Iterable[Line], rules: Rules[Any, Any], state: State) -> list[Line]:
    substitutes = rules.substitutes(state)
    passages = {key: it for it in tagged(rules.records) for key in (it.key, checksum_id(it.text))}
    softened = (_softened(it, it.versions or _tagged_since(it, passages), state) for it in lines)
    return [_renamed(it, substitutes) for it in softened]


def _softened(line: Line, versions: Versions | None, state: State) -> Line:
    if versions is None:
        return line
    if versions.without is not None and not state.omitted.isdisjoint(versions.topics):
        line = replace(line, text=versions.without, variant="without", versions=None)
    elif versions.mild is not None and not state.veiled.isdisjoint(versions.topics):
        variant = "without" if versions.mild == versions.without else "mild"
        line = replace(line, text=versions.mild, variant=variant, versions=replace(versions, mild=None))
    return line if line.text else Line("note", STRUCK, audience=line.audience, number=line.number)


def _renamed(line: Line, substitutes: Substitutes) -> Line:
    text, title = substitutes.text(line.text), substitutes.text(line.title)
    return replace(line, text=text, title=title, speaker=substitutes.figure(line.speaker))


def _tagged_since(line: Line, passages: Mapping[str, Passage]) -> Versions | None:
    """The versions of a line whose passage was given its topics after it was told."""
    passage = passages.get(line.passage_id)
    if not passage or not (versions := passage.versions(line.variant)):
        return None
    slots = _slots_in(line.text, SLOT.split(passage.words(line.variant))) or {}
    return versions.filled(partial(_filled, slots=slots))


def identified(lines: Iterable[Line], rules: Rules[Any, Any], heard: Container[str]) -> Iterator[Line]:
    """Name the passage of each line of an older save, going by its words."""
    told = [it for _, it in walk(rules.records, Passage) if it.is_among(heard)]
    # Where two wordings fit, it is safer to take one with topics, and the mildest of those.
    wordings = [
        (SLOT.split(it.words(variant)), it.key, variant)
        for it in sorted(told, key=lambda it: not it.topics)
        for variant in _MILDEST_FIRST
        if it.words(variant)
    ]

    @lru_cache(maxsize=1024)
    def opening_with(letters: str) -> list[tuple[list[str], str, Variant]]:
        return [it for it in wordings if letters.startswith(it[0][0][: len(letters)])]

    for line in lines:
        candidates = opening_with(line.text[:_OPENING]) if line.style in ("prose", "speech") else ()
        fitting = (it for it in candidates if _slots_in(line.text, it[0]) is not None)
        _, passage_id, variant = next(fitting, (None, "", "text"))
        yield replace(line, passage_id=passage_id, variant=variant)


def _slots_in(text: str, parts: list[str]) -> dict[str, str] | None:
    """What each slot stood for, if the text was made from these parts: words and slots' names by turns."""
    if not (text.startswith(parts[0]) and text.endswith(parts[-1])):
        return None
    slots, at = {}, len(parts[0])
    for index in range(1, len(parts), 2):
        name, following = parts[index], parts[index + 1]
        end = len(text) - len(following) if index == len(parts) - 2 else text.find(following, at + 1)
        if end <= at:
            return None
        slots[name], at = text[at:end], end + len(following)
    return slots if at == len(text) else None


def _filled(words: str, slots: Mapping[str, str]) -> str:
    """A version is silence if it needs a slot that the line did not have."""
    known = {name.lower(): value for name, value in slots.items()}
    known |= {name.capitalize(): value[0].upper() + value[1:] for name, value in known.items()}
    known |= slots
    if not known.keys() >= set(SLOT.findall(words)):
        return ""
    return SLOT.sub(lambda found: known[found[1]], words)
