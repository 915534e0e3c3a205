"""Rewording a journal to keep to a table's limits. A line only ever gets milder, and keeps its place."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.events import Entry, Versions
from game.engine.rules import Rules, State
from game.engine.substitutes import Substitutes
from game.story.passages import SLOT

STRUCK = "A passage is left out."


def retold(journal: Iterable[Entry], rules: Rules[Any, Any], state: State) -> list[Entry]:
    substitutes, wordings = rules.substitutes(state), rules.wordings_heard(state)
    patterns = [(SLOT.split(words), versions) for words, versions in wordings]
    softened = (_softened(it, it.versions or _look_up(it, patterns), state) for it in journal)
    return [_renamed(it, substitutes) for it in softened]


def _softened(entry: Entry, versions: Versions | None, state: State) -> Entry:
    if versions is None:
        return entry
    if versions.without is not None and not state.omitted.isdisjoint(versions.topics):
        text, left = versions.without, None
    elif versions.mild is not None and not state.veiled.isdisjoint(versions.topics):
        text, left = versions.mild, replace(versions, mild=None)
    else:
        return entry
    return (
        replace(entry, text=text, versions=left) if text else Entry("note", STRUCK, audience=entry.audience)
    )


def _renamed(entry: Entry, substitutes: Substitutes) -> Entry:
    text, title = substitutes.text(entry.text), substitutes.text(entry.title)
    return replace(entry, text=text, title=title, speaker=substitutes.figure(entry.speaker))


def _look_up(entry: Entry, patterns: Sequence[tuple[list[str], Versions | None]]) -> Versions | None:
    """The versions of a line that stores none: it is from an older save, or was told before it was tagged."""
    if entry.style not in ("prose", "speech"):
        return None
    for parts, versions in patterns:
        if (slots := _slots_in(entry.text, parts)) is not None:
            if versions is None:
                return None
            return Versions(versions.topics, _filled(versions.mild, slots), _filled(versions.without, slots))
    return None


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


def _filled(words: str | None, slots: Mapping[str, str]) -> str | None:
    """A version is silence if it needs a slot that the line did not have."""
    if words is None:
        return None
    known = {name.lower(): value for name, value in slots.items()}
    known |= {name.capitalize(): value[0].upper() + value[1:] for name, value in known.items()}
    known |= slots
    if not known.keys() >= set(SLOT.findall(words)):
        return ""
    return SLOT.sub(lambda found: known[found[1]], words)
