"""What a viewer may see of a night. Only the game master is shown unvisited rooms and unseen monsters."""

from typing import Literal

from msgspec import Struct

from game.engine.events import Outcome
from game.games.obero.rules.sheet import Extra, Talent
from game.games.obero.rules.state import NightSetup

Sight = Literal["seen", "dark", "remembered"]
Lamp = Literal["", "weak", "strong"]
Status = Literal["fallen", "carried", "panicked", "frozen", "held", "alone", "waiting", "gone"]


class ThingView(Struct, frozen=True):
    id: str  # what offers call it
    kind: str
    icon: str
    name: str
    text: str
    damage: int
    types: tuple[str, ...]  # of damage
    power: int
    uses: int | None  # none: it never runs out
    on: bool
    keepsake: bool


class Score(Struct, frozen=True):
    now: int
    original: int


class TravellerView(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    look: str
    room: str
    yours: bool  # the viewer is one player, who speaks for them
    made: bool  # until then, scores that have not been rolled are 0
    power: Score
    speed: Score
    nerve: Score
    stamina: Score
    fear: int  # Nerve lost to it
    talent: Talent | None  # names and descriptions are in sheet.TALENTS and sheet.EXTRAS
    extras: tuple[Extra, ...]
    conditions: tuple[Status, ...]
    carried_by: str
    things: tuple[ThingView, ...]
    light: Lamp


class MonsterView(Struct, frozen=True, kw_only=True):
    id: str
    kind: str
    sprite: str
    name: str
    room: str
    stamina: Score  # 0 of 0 for one that cannot be fought
    fighting: bool


class Sign(Struct, frozen=True):
    """A monster that is out of sight, and known to be in a room."""

    room: str
    name: str  # "Something", until the players know its kind
    hostile: bool


class RoomView(Struct, frozen=True):
    """Seen: someone is in it, with light. Dark: someone is in it, without. Rooms never entered are absent."""

    id: str
    title: str
    map: str
    site: str
    sight: Sight
    lit: bool
    searched: bool


class ContainerView(Struct, frozen=True):
    id: str
    title: str
    room: str
    opened: bool


class Lying(Struct, frozen=True):
    room: str
    thing: ThingView


class NightView(Struct, frozen=True, kw_only=True):
    title: str
    clock: str
    turn: int
    turns: int
    goal: str
    leads: tuple[str, ...]  # the rooms that the goal points to
    refuge: str  # the nearest room to rest in, when someone needs one
    short_cut: str  # a haunted room next door that would save time
    keepsakes: Score  # found, of those needed
    map: str  # `Obero.map_files` says where it is
    map_tags: tuple[str, ...]  # the flags that change how maps look
    room: str
    room_title: str
    site: str
    rooms: tuple[RoomView, ...]
    travellers: tuple[TravellerView, ...]
    monsters: tuple[MonsterView, ...]
    signs: tuple[Sign, ...]
    round: int  # of the fight; 0 when there is none
    held: tuple[str, ...]  # doors
    barred: tuple[str, ...]
    containers: tuple[ContainerView, ...]
    floor: tuple[Lying, ...]
    static: bool
    no_fire: bool  # the travellers know that nothing burns here
    outcome: Outcome | None  # the night is over
    survivors: NightSetup | None  # for another night

    def find(self, who: str) -> TravellerView | MonsterView | None:
        everyone: tuple[TravellerView | MonsterView, ...] = (*self.travellers, *self.monsters)
        return next((it for it in everyone if it.id == who), None)
