"""Choosing which passages to tell, and filling their slots."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache, partial
from itertools import groupby

from msgspec import Struct

from game.engine.events import Cue, Event, Text, Variant
from game.engine.rules import State
from game.story.passages import SLOT, Condition, Passage, Script, Then

# The words of a condition that look in a collection: which one, and how many of the names must be in it.
_AMONG = {
    **{word: (word, "all") for word in ("flags", "clues", "items", "present")},
    **{f"not_{fact}": (fact, "none") for fact in ("flags", "clues", "items")},
    "absent": ("present", "none"),
    "any_clue": ("clues", "any"),
}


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
    for word, wanted in condition.given:
        if word in _AMONG:
            fact, how_many = _AMONG[word]
            found = map(getattr(facts, fact).__contains__, wanted)
            met = all(found) if how_many == "all" else any(found) == (how_many == "any")
        elif word == "at_least":
            met = all(facts.counters.get(name, 0) >= least for name, least in wanted.items())
        else:
            met = getattr(facts, word) in wanted
        if not met:
            return False
    return True


_around_slots = lru_cache(maxsize=4096)(SLOT.split)


class PassageTeller(ABC):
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

    def sound(self, name: str) -> str:
        """The sound to play for this one. A game silences those that suggest a topic that is left out."""
        return name

    def act(self, then: Then) -> None:
        """Set the flags and counters. A game extends this with the rest of its vocabulary."""
        state = self._state
        state.flags = state.flags.union(then.set).difference(then.unset)
        for counter, amount in then.add.items():
            state.counters[counter] = state.counters.get(counter, 0) + amount

    def fill(self, text: str, about: int = 0) -> str:
        """Fill `{slots}` in one pass, so what a player typed is never read as one. `{Slot}` capitalises."""
        if "{" not in text:
            return text
        values, parts = self.slots(about), _around_slots(text).copy()
        for at in range(1, len(parts), 2):
            filled = values[parts[at].lower()]
            parts[at] = filled[:1].upper() + filled[1:] if parts[at][0].isupper() else filled
        return "".join(parts)

    def tell(self, script: Script, about: int = 0) -> bool:
        """Tell what holds and has not been heard. Returns whether anything was said."""
        said = False
        known: dict[int, Facts] = {}  # by whom they are about, until a passage changes something
        for _, group in groupby(script, key=lambda passage: passage.one_of or id(passage)):
            if passage := self._one_of(group, about, known):
                said |= self._tell(passage, passage.about or about)
                if passage.then:
                    known.clear()
        return said

    def _one_of(self, group: Iterable[Passage], about: int, known: dict[int, Facts]) -> Passage | None:
        """Of those that hold: the first unheard, or else the first that can be told again, or the last."""
        heard: Passage | None = None
        for passage in group:
            if passage.when:
                whom = passage.about or about
                if whom not in known:
                    known[whom] = self.facts(whom)
                if not holds(passage.when, known[whom]):
                    continue
            if not passage.is_among(self._state.heard):
                return passage
            heard = heard if heard and heard.again else passage
        return heard

    def _tell(self, passage: Passage, about: int) -> bool:
        state = self._state
        heard = passage.is_among(state.heard)
        variant: Variant = "again" if heard else passage.first_variant(state.veiled, state.omitted)
        text = passage.words(variant)
        # A passage left unsaid still counts as told, so that the game takes the same course.
        unsaid = passage.without == "" and not heard
        state.heard.add(passage.key)
        then = passage.then
        if then and (then.effect or then.sound):
            self.events.append(Cue(then.effect, self.sound(then.sound)))
        if text:
            portrait, name = self.speaker(passage.speaker, about) if passage.speaker else ("", "")
            if versions := passage.versions(variant):
                versions = versions.filled(partial(self.fill, about=about))
            self.events.append(Text(self.fill(text, about), portrait, name, versions, passage.key, variant))
        if then:
            self.act(then)
        return bool(text) or unsaid
