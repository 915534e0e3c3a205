"""A mystery, as its pack describes it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.dice import Face
from game.games.moosejaw.rules.sheet import NIGHTS, ActionId, Bond, PlaceId
from game.story.passages import Condition, Id, Ids, Record, Script

MACHINE = "machine"  # speakers that every case has
MAN = "man"


class Townsperson(Record, frozen=True, kw_only=True):
    id: Id
    name: str
    role: str  # a few words that the whole town knows
    looks: str = ""


class Answer(Record, frozen=True, kw_only=True):
    id: Id
    text: str


class Part(Record, frozen=True, kw_only=True):
    """One of the accusation's four questions."""

    id: Id
    question: str
    answers: tuple[Answer, ...] = ()  # none only in a blank game
    truth: Id = ""
    reveal: Script = ()  # `outcome` is "right" or "wrong" here


class ClueForm(Record, frozen=True, kw_only=True):
    """One way that a clue can come to light: at a place, or through some of the glitches anywhere."""

    place: PlaceId | None = None
    glitches: tuple[Face, ...] = ()
    tell: Script


class Clue(Record, frozen=True, kw_only=True):
    id: Id
    weight: Literal["full", "half"]
    title: str
    note: str  # its card on the clue board: the facts of every form, told mildly
    supports: Ids = ()  # answers; for `check` and the bots, and never drawn
    rules_out: Ids = ()
    forms: tuple[ClueForm, ...] = field(name="form")


class Place(Record, frozen=True, kw_only=True):
    id: PlaceId
    hook: str  # why the men might go, shown when they choose
    cast: Ids
    stage: Literal["", "wreck_bridge"] = ""  # another built-in set, in place of the place's own
    arrive: Script
    glimpse: Script  # when a glitch shows it after the night's last scene


class Crisis(Record, frozen=True, kw_only=True):
    """Something that the men can want at a place."""

    id: Id
    place: PlaceId | None = None  # none: anywhere
    mood: str = ""  # none: either
    want: str
    own_words: bool = False  # the players say what they want
    when: Condition | None = field(default=None, name="if")
    locked: str = ""  # shown while `if` does not hold; without it the crisis is hidden
    gives: str = ""  # the clue that a win deals first
    tell: Script = ()
    fitting: dict[ActionId, str] = {}  # how each fitting action would go here
    win: Script
    match: Script
    miss: Script


class Confession(Record, frozen=True, kw_only=True):
    id: Id
    action: ActionId
    bonds: tuple[Bond, ...] = ()  # none: any
    label: str
    tell: Script
    echo: Script = ()  # on a later night
    epilogue: Script


class Deed(Record, frozen=True, kw_only=True):
    """Something that the men can do with the truth."""

    id: Id
    label: str
    detail: str = ""
    tell: Script


When = Literal[
    "opening",  # once, before the first call
    "reset",  # waking again, on nights 2 to 4
    "call",  # every night's phone call
    "own_confession",  # a man tells something of his own
    "own_echo",  # it comes back on a later night
    "exhausted",  # a win, match or glitch has no clue left to give
    "gone", "returned", "skip", "elsewhere", "voices", "warmth",  # the glitch table
    "dawn",  # nights 1 to 3
    "last_dawn",  # the machine goes, and the day is real
    "verdict",  # after the reveal; `outcome` is "won", "partial" or "lost"
    "epilogue",  # once for each man, after what he confessed
    "own_epilogue",  # for a man who told only things of his own
    "silent_epilogue",  # for a man who told nothing
    "closing",
]  # fmt: skip


class CaseBeat(Record, frozen=True, kw_only=True):
    """Passages for a moment of the night. Beats with the same `when` are told as one script."""

    when: When
    tell: Script


class StartingState(Record, frozen=True, kw_only=True):
    """Where a story begins, if not on the first night with a clean sheet."""

    night: Annotated[int, Meta(ge=1, le=NIGHTS)] = 1
    dice: dict[PlaceId, tuple[Face, ...]] = {}
    moods: dict[PlaceId, str] = {}
    clues: dict[Id, PlaceId] = {}  # each with where it was found


class Case(Record, frozen=True, kw_only=True):
    start: StartingState = StartingState()
    truth: Script = ()  # the game master's page: what happened, in order
    people: tuple[Townsperson, ...] = field(default=(), name="person")
    parts: tuple[Part, ...] = field(default=(), name="part")
    clues: tuple[Clue, ...] = field(default=(), name="clue")
    places: tuple[Place, ...] = field(default=(), name="place")  # any other place is closed
    crises: tuple[Crisis, ...] = field(default=(), name="crisis")
    confessions: tuple[Confession, ...] = field(default=(), name="confession")
    deeds: tuple[Deed, ...] = field(default=(), name="deed")
    beats: tuple[CaseBeat, ...] = field(default=(), name="beat")
