"""The whole vocabulary of a pack's prose: a passage, its `if` and its `then`."""

import re
from collections.abc import Container
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal
from zlib import crc32

from msgspec import Meta, Struct, field, structs

from game.engine.events import Variant, Versions

Topic = Literal["gore", "harm_to_children", "suicide", "racist_violence", "abuse", "drowning", "fire"]
Id = Annotated[str, Meta(pattern=r"^[a-z0-9_]+$", max_length=60)]
Ids = tuple[Id, ...]

EFFECTS = (
    "fear", "haunt", "hurt", "burn", "static",
    "gone", "returned", "skip", "elsewhere", "voices", "warmth",
)  # fmt: skip
SLOT = re.compile(r"\{(\w+)\}")


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Anything read from a pack."""


class Condition(Record, frozen=True, kw_only=True, dict=True):
    """Every field that is given must hold."""

    # All of these...
    flags: Ids = ()
    clues: Ids = ()
    items: Ids = ()
    present: Ids = ()
    # ...none of these...
    not_flags: Ids = ()
    not_clues: Ids = ()
    not_items: Ids = ()
    absent: Ids = ()
    # ...counters that have reached a number...
    at_least: dict[Id, int] = {}
    # ...and any one of each of these.
    any_clue: Ids = ()
    place: Ids = ()
    mood: Ids = ()
    light: Ids = ()
    night: tuple[int, ...] = ()
    visit: tuple[int, ...] = ()  # 1 is the first
    last: Ids = ()  # how the previous crisis here came out
    outcome: Ids = ()
    action: Ids = ()
    approach: Ids = ()  # physical, mental or social
    bond: Ids = ()
    saint: Ids = ()
    nickname: Ids = ()

    @cached_property
    def given(self) -> list[tuple[str, Any]]:
        """The fields that are set, those that are quickest to test first."""
        return [(word, value) for word, value in reversed(structs.asdict(self).items()) if value]


class Trial(Record, frozen=True, kw_only=True):
    """A check that a passage calls for."""

    stat: Literal["power", "speed", "nerve"]
    difficulty: Annotated[int, Meta(ge=1, le=6)]
    why: str
    forced: bool = False  # rolled however easy it is
    everyone: bool = False  # not only whoever is best at it
    hurt: Annotated[int, Meta(ge=0, le=99)] = 0  # Stamina that failure costs
    scare: Annotated[int, Meta(ge=0, le=99)] = 0  # Nerve that failure costs
    passed: str = ""  # the scene that follows each success
    failed: str = ""


class Then(Record, frozen=True, kw_only=True):
    """What a passage changes. Each game's check says which of these it can carry out."""

    set: Ids = ()  # flags that last
    unset: Ids = ()
    tonight: Ids = ()  # flags that a reset clears
    add: dict[Id, int] = {}  # counters
    place: Ids = ()  # who arrives here
    remove: Ids = ()  # who leaves
    flip: bool = False  # this place takes its other mood
    give: Ids = ()  # things
    take: Ids = ()
    lock: Ids = ()  # rooms
    unlock: Ids = ()
    effect: str = ""
    sound: str = ""
    # In a night these wait for the end of the script, in this order, behind take, give, remove and place.
    check: Trial | None = None
    move: str = ""  # the room that everyone here is taken to
    award: bool = False  # an extra talent
    next: str = ""  # a scene
    end: Literal["", "won", "lost"] = ""


@lru_cache(maxsize=8192)
def checksum_id(text: str) -> str:
    """What a passage with no `id` is known by, so that a pack can be reordered under a saved game."""
    return f"#{crc32(text.encode())}"


class Passage(Record, frozen=True, kw_only=True):
    id: Id | None = None  # with one, its words can be edited and it is still the same passage
    text: str = ""
    topics: tuple[Topic, ...] = ()
    mild: str = ""  # for a table that keeps one of the topics off screen: it happened, and is not shown
    without: str | None = None  # for one that leaves it out, and in place of a missing `mild`; "" is silence
    again: str = ""  # told in its place once it has been heard; without it, a heard passage is passed over
    speaker: str = ""
    about: int = 0  # fill the slots and test the condition for this character, not the acting one
    one_of: str = ""  # of neighbours that share this, only the first that holds and is unheard is told
    when: Condition | None = field(default=None, name="if")
    then: Then | None = None

    @property
    def wordings(self) -> str:
        return f"{self.text} {self.mild} {self.without or ''} {self.again}"

    @property
    def key(self) -> str:
        return self.id or checksum_id(self.text)

    def is_among(self, keys: Container[str]) -> bool:
        """A passage that was told before it was given an id is still known by its words."""
        return checksum_id(self.text) in keys or self.id in keys

    def first_variant(self, veiled: frozenset[str], omitted: frozenset[str]) -> Variant:
        """What is left out is always veiled too."""
        if veiled.isdisjoint(self.topics):
            return "text"
        if self.without is None or (self.mild not in ("", self.without) and omitted.isdisjoint(self.topics)):
            return "mild"
        return "without"

    def words(self, variant: Variant) -> str:
        return getattr(self, variant) or ""

    def versions(self, variant: Variant) -> Versions | None:
        """What is left to fall back on after it has been told so."""
        if self.topics and variant == "text":
            return Versions(self.topics, self.mild or self.without or "", self.without)
        if variant == "mild" and self.without is not None:
            return Versions(self.topics, without=self.without)
        return None


Script = tuple[Passage, ...]
