"""Everything that changes during a night, as plain data."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from game.engine.rules import State
from game.games.obero.rules.night import Gear, MonsterType, Party
from game.games.obero.rules.sheet import LOOKS, MAX_PARTY, WOUND_PROOF, Extra, Response, Stat, Talent
from game.story.passages import Topic

MAX_NAME = 14

Count = Annotated[int, Meta(ge=0, le=9999)]


class Veteran(Struct, frozen=True):
    """What a survivor takes into another night."""

    original: dict[Stat, Count]
    stamina: Count
    talent: Talent
    extras: tuple[Extra, ...]


class Guest(Struct, frozen=True):
    name: str
    look: str  # traveller_1 to traveller_8
    veteran: Veteran | None = None


def usual_guests(count: int) -> tuple[Guest, ...]:
    """For a form to start from, and for bots."""
    return tuple(map(Guest, ("Lee", "Robin", "Frankie", "Sam")[:count], LOOKS))


class NightSetup(Struct, frozen=True, kw_only=True):
    """What the form asks before the night."""

    guests: Annotated[tuple[Guest, ...], Meta(min_length=1, max_length=MAX_PARTY)]
    exact_defence: bool = False  # a defence that is too high also misses
    roll_high: bool = False  # a check needs the difficulty or more, not the stat or less
    veiled: tuple[Topic, ...] = ()
    omitted: tuple[Topic, ...] = ()
    must_roll: bool = False  # ready-made travellers are not offered


class Thing(Struct, omit_defaults=True):
    id: str
    kind: str
    uses: Count = 0
    on: bool = False


class Traveller(Struct, kw_only=True, omit_defaults=True):
    id: str
    name: str
    look: str
    room: str
    site: str = ""  # the last one they were at
    came_from: str = ""
    turn: Count = 0  # their own clock: groups that split up spend the same hours side by side
    talent: Talent | None = None  # none until they have been rolled
    extras: list[Extra] = []
    original: dict[Stat, Count] = {}
    full_stamina: Count = 0
    stamina: Count = 0
    fear: Count = 0  # Nerve lost to it
    things: list[Thing] = []
    made: bool = False
    gone: bool = False
    replaces: str = ""  # for a newcomer, the traveller who has gone and whose player now has this one
    waiting: bool = False  # stays when the others move
    carried_by: str = ""
    held_by: str = ""  # a monster
    held_for: Count = 0
    frozen_until: Count = 0  # the last round that they lose
    balked: bool = False  # the dark has beaten them here, for now
    dreamt: bool = False
    breathed: int = -1  # the turn they last caught their breath
    patients: list[str] = []
    sighted: list[str] = []  # kinds of monster

    @property
    def conscious(self) -> bool:
        return self.stamina > 0 and self.made and not self.gone

    @property
    def fallen(self) -> bool:
        return self.stamina == 0 and self.made and not self.gone

    def first(self, kind: str) -> Thing | None:
        return next((thing for thing in self.things if thing.kind == kind), None)

    def own(self, stat: Stat) -> int:
        """The stat now, before any friend's help."""
        value = self.original.get(stat, 0) - (self.fear if stat == "nerve" else 0)
        return value if value <= self.stamina or self.talent == WOUND_PROOF[stat] else self.stamina


class Monster(Struct, kw_only=True, omit_defaults=True):
    id: str
    kind: str
    room: str
    stamina: Count = 0
    full_stamina: Count = 0
    hidden: bool = False  # in the room, and not to be seen
    warned: bool = False  # its warning has been told
    noticed: bool = False  # the players know which room it is in
    felt_in: list[str] = []  # rooms where they know that it is near, if not where
    dormant: bool = False  # hidden by the game master: it gives no sign and makes no move
    passive: bool = False  # the game master is holding it back
    met: bool = False
    hunting: bool = False  # it came looking, and will follow or leave
    chasing: bool = False
    fighting: bool = False
    holds_attack: bool = False
    blinded: bool = False
    grudge: str = ""  # who last struck it
    follows: str = ""


class Check(Struct, frozen=True, omit_defaults=True):
    stat: Stat
    difficulty: int | None
    why: str
    forced: bool = False
    penalty: int = 0  # on top of those for being alone or carrying someone
    stake: str = ""  # what failure costs, said before the roll
    rule: str = "checks"
    secret: bool = False
    second_try: bool = False
    results: tuple[str, str] = ("", "")  # how failure and success are told, after the traveller's name


class Exchange(Struct, frozen=True, omit_defaults=True):
    attacker: str
    defender: str
    weapon: str = ""  # the attacker's, by its kind; a monster has none
    response: Response = "defend"
    counter_weapon: str = ""
    spread: bool = False


class AgendaItem:
    """Any step. It is no Struct, so a save's decoder asks `read_step`, which knows them all."""

    __slots__ = ()
    haltable: ClassVar[bool] = False  # it is dropped when something comes up


class Fight(Struct, omit_defaults=True):
    room: str
    round: Count = 0
    acted: list[str] = []
    attacked: list[str] = []  # monsters, this round


class KeepsakeLocation(Struct, omit_defaults=True):
    """Where a keepsake lies tonight."""

    keepsake: str
    room: str
    known: bool = False
    found: bool = False


class NightState(State, kw_only=True):
    exact_defence: bool = False
    roll_high: bool = False
    party: Party
    # The numbers in play live here, so a save outlasts an edit to its pack and a table can add its own.
    gear: dict[str, Gear]
    kinds: dict[str, MonsterType]
    travellers: dict[str, Traveller] = {}
    monsters: dict[str, Monster] = {}
    focus: str  # the room whose travellers are acting
    turn: Count = 0
    agenda: list[AgendaItem] = []  # the last is next; when it is empty, the travellers explore
    fight: Fight | None = None
    caches: list[KeepsakeLocation] = []
    contents: dict[str, list[Thing]] = {}  # by container
    hidden: dict[str, list[Thing]] = {}  # by room
    floor: dict[str, list[Thing]] = {}
    visited: set[str] = set()
    described: set[str] = set()
    searched: set[str] = set()
    sensed: set[str] = set()
    swept: set[str] = set()  # rooms entered since anything last had time to walk
    opened: set[str] = set()
    barred: set[str] = set()
    locked: set[str] = set()
    taped: set[str] = set()  # sites
    advised: set[str] = set()  # kinds of monster that have given a warning
    seen: set[str] = set()  # and those that have been in sight
    lurked: set[str] = set()
    held_door: str = ""
    static: bool = False
    static_explained: bool = False
    misfired: bool = False
    second_chance_used: bool = False
    serial: Count = 0
    lighting: dict[str, bool] = {}  # rooms that the game master has lit or darkened
    goal: str = ""  # the game master's, in place of the story's
    ending: str = ""  # the outcome, while its passages are told
