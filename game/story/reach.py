"""Proving which of a pack's passages can never be told.

It errs on the side of the author: a passage that it lets through may still need a rare run of luck.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.story.passages import SLOT, Condition, Passage, Script, Then

Fact = tuple[str, str]  # a kind of thing and its id, such as ("flag", "gate_open")
_OPPOSED = (("flags", "not_flags"), ("clues", "not_clues"), ("items", "not_items"), ("present", "absent"))
_WANTED = {"flags": "flag", "clues": "clue", "items": "thing", "present": "figure"}


class Telling(NamedTuple):
    """A script, and what is known of the moments when a game tells it."""

    where: str
    script: Script
    among: Mapping[str, Collection[object]] = {}  # all the values that a condition's word can have here
    gates: tuple[Condition | None, ...] = ()
    needs: tuple[Fact, ...] = ()
    gives: tuple[Fact, ...] = ()
    never: str = ""  # why the game does not tell it at all
    once: bool = False
    empty_slots: Collection[str] = ()


def unreachable(tellings: Sequence[Telling], given: Iterable[Fact]) -> tuple[list[str], set[Fact]]:
    """The faults, and all that can come about."""
    facts, known = set(given), -1
    while len(facts) > known:
        known = len(facts)
        for telling in (it for it in tellings if not _shut(it, facts)):
            facts.update(telling.gives)
            for passage in telling.script:
                if passage.then and not _impossible(passage.when, telling, facts):
                    facts.update(_results(passage.then))
    return [fault for telling in tellings for fault in _faults(telling, facts)], facts


def _faults(telling: Telling, facts: set[Fact]) -> Iterator[str]:
    if cause := _shut(telling, facts):
        yield f"{telling.where.rpartition('.')[0] or telling.where}: this is never reached, as {cause}"
        return
    before: Passage | None = None  # a variant that always holds, and so is told first
    for number, passage in enumerate(telling.script, 1):
        where = f"{telling.where}[{passage.id or number}]"
        if cause := _impossible(passage.when, telling, facts):
            yield f"{where}.if: this can never hold, as {cause}"
        if before and before.one_of == passage.one_of:
            yield f"{where}: this is never told, as an earlier one of '{passage.one_of}' always is"
        else:
            before = passage if telling.once and passage.one_of and not passage.when else None
        words = passage.wordings
        for slot in (it for it in SLOT.findall(words) if it.lower() in telling.empty_slots):
            yield f"{where}: the slot '{slot}' has nothing to fill it here"
        if stray := re.search(r"\{[^{}]{0,20}\}?|\}", SLOT.sub("", words)):
            yield f"{where}: “{stray[0]}” is not a slot, which is one word between {{ and }}"


def _shut(telling: Telling, facts: set[Fact]) -> str:
    causes = (_impossible(gate, telling, facts) for gate in telling.gates)
    return telling.never or _lacking(telling.needs, facts) or next(filter(None, causes), "")


def _lacking(needs: Iterable[Fact], facts: set[Fact]) -> str:
    lacking = next((it for it in needs if it not in facts), None)
    return "nothing in reach brings about the {} '{}'".format(*lacking) if lacking else ""


def _impossible(when: Condition | None, telling: Telling, facts: set[Fact]) -> str:
    if when is None:
        return ""
    for wanted, unwanted in _OPPOSED:
        for both in (it for it in getattr(when, wanted) if it in getattr(when, unwanted)):
            return f"'{both}' is in both {wanted} and {unwanted}"
    for word, values in telling.among.items():
        if (asked := getattr(when, word)) and not set(asked).intersection(values):
            possible = " or ".join(map(str, values))
            return f"{word} is never '{asked[0]}' here" + (f" (it is {possible})" if possible else "")
    if when.any_clue and all(it in when.not_clues or ("clue", it) not in facts for it in when.any_clue):
        return "none of any_clue can be had"
    needs = [(kind, it) for word, kind in _WANTED.items() for it in getattr(when, word)]
    return _lacking([*needs, *(("counter", it) for it, least in when.at_least.items() if least > 0)], facts)


def _results(then: Then) -> Iterator[Fact]:
    trial = (then.check.passed, then.check.failed) if then.check else ()
    yield from (("flag", it) for it in (*then.set, *then.tonight))
    yield from (("counter", it) for it, amount in then.add.items() if amount > 0)
    yield from (("thing", it) for it in then.give)
    yield from (("figure", it) for it in then.place)
    yield from (("scene", it) for it in (then.next, *trial))
    yield from (("way into", it) for it in (*then.unlock, then.move))
    yield "ending", then.end
