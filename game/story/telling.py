"""Choosing which passages to tell, and filling their slots."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping
from itertools import groupby
from zlib import crc32

from msgspec import Struct

from game.engine.events import Cue, Event, Text
from game.engine.rules import State
from game.story.passages import SLOT, Condition, Passage, Script, Then

_ONE_OF = (
    "place", "mood", "light", "night", "visit", "last",
    "outcome", "action", "approach", "bond", "saint", "nickname",
)  # fmt: skip


class Facts(Struct, kw_only=True):
    """What is so at this moment, for conditions to test."""

    flags: Container[str] = ()
    clues: Container[str] = ()
    items: Container[str] = ()
    present: Container[str] = ()
    counters: Mapping[str, int] = {}
    place: str = ""
    mood: str = ""
    light: str = ""
    night: int = 0
    visit: int = 0
    last: str = ""
    outcome: str = ""
    action: str = ""
    approach: str = ""
    bond: str = ""
    saint: str = ""
    nickname: str = ""


def holds(condition: Condition | None, facts: Facts) -> bool:
    if condition is None:
        return True
    for name in _ONE_OF:
        allowed = getattr(condition, name)
        if allowed and getattr(facts, name) not in allowed:
            return False
    for wanted, unwanted, held in (
        (condition.flags, condition.not_flags, facts.flags),
        (condition.clues, condition.not_clues, facts.clues),
        (condition.items, condition.not_items, facts.items),
        (condition.present, condition.absent, facts.present),
    ):
        if wanted and not all(name in held for name in wanted):
            return False
        if unwanted and any(name in held for name in unwanted):
            return False
    if condition.any_clue and not any(clue in facts.clues for clue in condition.any_clue):
        return False
    return all(facts.counters.get(name, 0) >= least for name, least in condition.at_least.items())


def fill(text: str, slots: Callable[[], Mapping[str, str]]) -> str:
    """Fill `{slots}` in one pass, so what a player typed is never read as a slot. `{Slot}` capitalises."""
    if "{" not in text:
        return text
    values = slots()

    def value(name: str) -> str:
        filled = values[name.lower()]
        return filled[:1].upper() + filled[1:] if name[0].isupper() else filled

    return SLOT.sub(lambda match: value(match[1]), text)


def key_of(passage: Passage) -> int:
    """A passage is remembered by its words, so a pack can be reordered under a saved game."""
    return crc32(passage.text.encode())


class Narrator(ABC):
    """Tells scripts during one command. A game supplies the facts, the slots and the effects."""

    def __init__(self, state: State, events: list[Event]) -> None:
        self._state = state
        self.events = events

    @abstractmethod
    def facts(self, about: int = 0) -> Facts: ...

    @abstractmethod
    def slots(self, about: int = 0) -> Mapping[str, str]: ...

    @abstractmethod
    def speaker(self, who: str, about: int) -> tuple[str, str]:
        """The portrait and the name of whoever a passage says is speaking."""

    @abstractmethod
    def act(self, then: Then) -> None: ...

    def fill(self, text: str, about: int = 0) -> str:
        return fill(text, lambda: self.slots(about))

    def tell(self, script: Script, about: int = 0) -> bool:
        """Tell what holds and has not been heard. Returns whether anything was said."""
        said = False
        for _, group in groupby(script, key=lambda passage: passage.one_of or id(passage)):
            fitting = [p for p in group if p.when is None or holds(p.when, self.facts(p.about or about))]
            if fitting:
                unheard = (p for p in fitting if key_of(p) not in self._state.heard)
                retold = (p for p in fitting if p.again)
                passage = next(unheard, None) or next(retold, fitting[-1])
                said |= self._tell(passage, passage.about or about)
        return said

    def _tell(self, passage: Passage, about: int) -> bool:
        key = key_of(passage)
        topics: tuple[str, ...] = ()
        if key in self._state.heard:
            text = passage.again
        elif self._state.veiled.isdisjoint(passage.topics):
            text, topics = passage.text, passage.topics
        else:
            text = passage.mild
        self._state.heard.add(key)
        then = passage.then
        if then and (then.effect or then.sound):
            self.events.append(Cue(then.effect, then.sound))
        if text:
            portrait, name = self.speaker(passage.speaker, about) if passage.speaker else ("", "")
            self.events.append(Text(self.fill(text, about), portrait, name, topics))
        if then:
            self.act(then)
        return bool(text)
