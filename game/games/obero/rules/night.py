"""A night, as its pack describes it."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.dice import Face
from game.games.obero.rules.qualities import Qualities, TraitRecord, WrittenTrait, read_trait
from game.games.obero.rules.sheet import MAX_PARTY, Response, Talent, noun
from game.story.passages import Condition, Id, Ids, Record, Script, Topic

Small = Annotated[int, Meta(ge=0, le=99)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
DamageType = Id
GearTrait = Literal[
    "fragile", "loud", "ranged", "spray", "blinds",
    "burns",  # useless where something snuffs fire
    "unarmed",  # everyone always has it
    "weak_light", "strong_light", "static", "murmur",
    "binds", "wakes", "steadies", "sedates",  # one die for the wounded, the fallen, the shaken, the panicked
    "keepsake",
]  # fmt: skip
MonsterMoment = Literal[
    "warning", "arrival", "strike", "fear", "end", "gives_up",
    "gnaws", "clings", "unseen", "answers", "escaped", "takes", "cries", "snuffs",
]  # fmt: skip
When = Literal[
    "opening",
    "enter", "search",  # of a room
    "lair",  # of a keepsake: on entering the room that hides it
    "found",  # of a weapon or an item
    "tape",  # of a site, then of each monster there
    "dream",  # a fallen traveller hears where a keepsake is
    MonsterMoment,  # of a monster
    "turn",  # each half hour
    "rest", "fell", "panic", "vanished", "newcomer", "second_chance",
    "scene",  # of the id that a `then` names as `next`
    "dawn", "defeat",  # the night is lost unless a passage here ends it otherwise
    "ending",  # `outcome` is "won", "partial" or "lost"
]  # fmt: skip


class Gear(Record, frozen=True, kw_only=True, omit_defaults=True):
    """A weapon or an item. Anything with damage can be swung."""

    id: Id
    name: Name
    text: str = ""
    icon: str = ""  # its own id, if none is given
    power: Small = 1  # needed to use it
    damage: Small = 0
    extra: Small = 0
    types: tuple[DamageType, ...] = ()
    uses: Small = 0  # 0 never runs out
    traits: tuple[GearTrait, ...] = ()
    breaks_into: Ids = ()  # what a snap on 1 leaves, and on 6
    made_from: Ids = ()  # the first is used up and passes on its uses; the rest are kept
    secret: str = ""  # what the game master is told beside a keepsake's hiding place

    @property
    def noun(self) -> str:
        return noun(self.name)

    @property
    def picture(self) -> str:
        return self.icon or self.id

    @property
    def is_light(self) -> bool:
        return "strong_light" in self.traits or "weak_light" in self.traits


class Guise(Record, frozen=True, kw_only=True, omit_defaults=True):
    """What a table that leaves out a monster's topics is told of it. What is not given stays."""

    name: Annotated[str, Meta(max_length=40)] = ""
    advice: str = ""


class MonsterType(Record, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """A monster's numbers and traits. Its prose is in beats."""

    id: Id
    name: Name
    proper: bool = False  # a name that takes no "the"
    sprite: str = ""  # its own id, if none is given
    advice: str = ""  # how to deal with it
    stamina: Small = 0
    damage: Small = 0
    speed: Face = 3
    fear: Face = 3
    grip: Face = 3  # the difficulty of breaking its hold
    answers: Response = "defend"
    resists: tuple[DamageType, ...] = ()
    weak: tuple[DamageType, ...] = ()
    written_traits: tuple[WrittenTrait, ...] = field(default=(), name="traits")
    topics: tuple[Topic, ...] = ()  # that its name or its advice touches on
    without: Guise | None = None

    @property
    def figure(self) -> str:
        return self.sprite or self.id

    @property
    def called(self) -> str:
        return self.name if self.proper else f"the {self.name}"

    @cached_property
    def traits(self) -> tuple[TraitRecord, ...]:
        """Each once, in the order that their hooks run."""
        by_tag = {str(it.__struct_config__.tag): it for it in map(read_trait, self.written_traits)}
        return tuple(by_tag[tag] for tag in sorted(by_tag, key=lambda tag: (by_tag[tag].order, tag)))

    @cached_property
    def qualities(self) -> Qualities:
        return Qualities(*map(any, zip(*(it.qualities for it in self.traits), strict=True)))

    @property
    def duels(self) -> bool:
        return self.stamina > 0 and not self.qualities.harmless

    @property
    def advice_is_secret(self) -> bool:
        """How to beat a monster is told at the first sight of it. Other advice comes with its warning."""
        return self.duels or bool(self.weak)

    @property
    def forewarning(self) -> str:
        return "" if self.advice_is_secret else self.advice


class ReadyMade(Record, frozen=True, kw_only=True):
    """A ready-made traveller. The names also serve for new arrivals."""

    name: Name
    power: Face
    speed: Face
    nerve: Face
    stamina: Annotated[int, Meta(ge=1, le=12)]
    talent: Talent


class Party(Record, frozen=True, kw_only=True):
    """How the night bends to the number of travellers."""

    size: Annotated[int, Meta(ge=1, le=MAX_PARTY)]
    stamina: Annotated[int, Meta(ge=-99, le=99)] = 0  # added to each monster's
    damage: Small = 0  # the most that a monster's blow is worth; 0 is no limit
    keepsakes: Small = 0  # how many are enough; 0 is all
    second_chance: bool = False
    kit: Ids = ()  # on top of the night's own


class Site(Record, frozen=True, kw_only=True):
    """Rooms that are no time apart. Going to another site costs a turn; rooms of no site are free."""

    id: Id
    name: Name
    rooms: Ids = ()
    maps: tuple[str, ...] = ()  # every room of these
    entrance: str = ""  # where a walk to the site ends


class Lair(Record, frozen=True, kw_only=True):
    """The seed picks one room and one set of guards, and deals the night's keepsakes among the lairs."""

    rooms: Annotated[Ids, Meta(min_length=1)]
    guards: tuple[Ids, ...] = ()


class Haunt(Record, frozen=True, kw_only=True):
    """A monster that starts in one of these rooms."""

    monster: Id
    rooms: Annotated[Ids, Meta(min_length=1)]


class Wanderer(Record, frozen=True, kw_only=True):
    monster: Id
    sites: Ids = ()  # none: anywhere


class Stock(Record, frozen=True, kw_only=True):
    """Things that the seed scatters through containers, or hides for a thorough search."""

    things: Ids
    sites: Ids = ()
    rooms: Ids = ()  # with no sites either: anywhere
    hidden: bool = False


class Goal(Record, frozen=True, kw_only=True):
    """The first goal whose `if` holds is the one on screen."""

    text: str
    when: Condition | None = field(default=None, name="if")
    room: str = ""  # where it leads: a room, a monster, or the lairs
    monster: str = ""
    lairs: bool = False
    way: Name = "Press on"  # the label of the walk to a room that they have never heard of


class Choice(Record, frozen=True, kw_only=True):
    """Something to say or do, offered while `if` holds and open while `needs` does."""

    id: Id
    label: Name
    detail: str = ""
    when: Condition | None = field(default=None, name="if")
    needs: Condition | None = None
    locked: str = "Not yet."
    suggested: bool = False
    tell: Script


class NightBeat(Record, frozen=True, kw_only=True):
    """Passages for a moment of the night. Beats with the same `when` and `of` are told as one script."""

    when: When
    of: str = ""
    tell: Script


class Opening(Record, frozen=True, kw_only=True):
    room: str = ""
    wake: str = ""  # where a second chance begins; the first room, if none is given
    hour: Annotated[int, Meta(ge=0, le=23)] = 22
    turns: Annotated[int, Meta(ge=1, le=96)] = 16
    pressure: tuple[Small, ...] = (0,)  # by turn, the highest die that brings a wanderer; the last runs on
    flags: Ids = ()
    arms: Ids = ()  # each traveller gets one
    kit: Ids = ()  # shared out
    locked: Ids = ()
    ready_made: bool = False  # nobody is rolled


class Night(Record, frozen=True, kw_only=True):
    maps: tuple[str, ...] = ()
    start: Opening = Opening()
    truth: Script = ()  # the game master's page
    map_tags: Ids = ()  # flags that the maps are drawn with, so the players see them
    lurkers: Ids = ()  # monsters that may be in a container
    weapons: tuple[Gear, ...] = field(default=(), name="weapon")
    items: tuple[Gear, ...] = field(default=(), name="item")
    kinds: tuple[MonsterType, ...] = field(default=(), name="monster")
    people: tuple[ReadyMade, ...] = field(default=(), name="person")
    parties: tuple[Party, ...] = field(default=(), name="party")
    sites: tuple[Site, ...] = field(default=(), name="site")
    lairs: tuple[Lair, ...] = field(default=(), name="lair")
    haunts: tuple[Haunt, ...] = field(default=(), name="haunt")
    wanderers: tuple[Wanderer, ...] = field(default=(), name="wanderer")
    stock: tuple[Stock, ...] = ()
    goals: tuple[Goal, ...] = field(default=(), name="goal")
    choices: tuple[Choice, ...] = field(default=(), name="choice")
    beats: tuple[NightBeat, ...] = field(default=(), name="beat")

    @property
    def gear(self) -> tuple[Gear, ...]:
        return (*self.weapons, *self.items)

    @property
    def at_large(self) -> set[str]:
        """The monsters that can turn up with no passage to place them."""
        return {
            *self.lurkers,
            *(it.monster for it in self.haunts),
            *(it.monster for it in self.wanderers),
            *(guard for lair in self.lairs for guards in lair.guards for guard in guards),
        }
