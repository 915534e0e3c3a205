"""What is so at one moment of a night: who is where, what they hold and what they can see."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from game.games.obero.rules.atlas import Atlas, RoomRoute
from game.games.obero.rules.monster_topics import FigureTopics
from game.games.obero.rules.night import Gear, GearTrait, MonsterType, Night, When
from game.games.obero.rules.sheet import TURN_MINUTES, Stat
from game.games.obero.rules.state import AgendaItem, Fight, Monster, NightState, Thing, Traveller
from game.games.obero.rules.view import Lamp
from game.story.passages import Script, Then


class Book(NamedTuple):
    """A night and its town, arranged for looking things up."""

    story: Night
    atlas: Atlas
    scripts: Mapping[tuple[When, str], Script]
    figures: FigureTopics
    steps_for: Callable[[Then, str], Iterable[AgendaItem]]  # a passage's effects, given whom it is about


class Situation:
    """Nothing here changes the state. Where no room is given, it is the one whose travellers are acting."""

    def __init__(self, book: Book, state: NightState) -> None:
        self.story, self.atlas, self.scripts, self._figures, self._steps_for = book
        self.state = state

    # Who is where

    def traveller(self, name: str) -> Traveller:
        return self.state.travellers[name]

    def monster(self, name: str) -> Monster:
        return self.state.monsters[name]

    def title(self, room: str) -> str:
        return self.atlas.rooms[room].title

    def party(self) -> list[Traveller]:
        return [t for t in self.state.travellers.values() if not t.gone]

    def here(self, room: str = "") -> list[Traveller]:
        room = room or self.state.focus
        return [t for t in self.state.travellers.values() if t.room == room and not t.gone]

    def awake(self, room: str = "") -> list[Traveller]:
        room = room or self.state.focus
        return [t for t in self.state.travellers.values() if t.room == room and t.conscious]

    def able(self) -> list[Traveller]:
        return [t for t in self.awake() if not self.panicked(t)]

    def friends(self, traveller: Traveller) -> list[Traveller]:
        return [t for t in self.awake(traveller.room) if t is not traveller]

    def lonely(self, traveller: Traveller) -> bool:
        """Whether the traveller is alone, and the worse for it."""
        minds = self.state.party.size > 1 and "without_me" not in traveller.extras
        return minds and not self.friends(traveller)

    def burden(self, traveller: Traveller) -> list[Traveller]:
        return [t for t in self.state.travellers.values() if t.carried_by == traveller.id]

    def kind(self, monster: Monster) -> MonsterType:
        return self.state.kinds[monster.kind]

    def sprite(self, kind: MonsterType) -> str:
        """A monster's figure and portrait, or a stranger's if they show a topic that the table limits."""
        return self._figures.sprite(self.state, kind.figure)

    def sound(self, name: str) -> str:
        return self._figures.sound(self.state, name)

    def has_seen(self, kind: MonsterType) -> bool:
        # An older save records only whom each traveller has faced.
        return kind.id in self.state.seen or any(kind.id in t.sighted for t in self.state.travellers.values())

    def knows(self, kind: MonsterType) -> bool:
        """Whether the players have a name for it: they have seen one, or have been told of it."""
        return self.has_seen(kind) or (kind.id in self.state.advised and bool(kind.forewarning))

    def known_as(self, kind: MonsterType) -> str:
        return kind.called if self.knows(kind) else "something"

    def undiscovered(self, room: str) -> bool:
        """A locked room that nobody has been in. No view or offer may name it or mark its door."""
        return room in self.state.locked and room not in self.state.visited

    def monsters(self, room: str = "") -> list[Monster]:
        room = room or self.state.focus
        return [m for m in self.state.monsters.values() if m.room == room and not m.dormant]

    def next_door(self) -> list[Monster]:
        exits = self.atlas.exits[self.state.focus]
        return [m for m in self.state.monsters.values() if m.room in exits and not (m.follows or m.dormant)]

    def on_site(self, room: str) -> list[Monster]:
        site_of, site = self.atlas.site_of, self.atlas.site_of[room]
        return [m for m in self.state.monsters.values() if site and site_of[m.room] == site and not m.dormant]

    def nearby(self, room: str = "") -> list[Monster]:
        """Everything in a room or one door from it, known or not. No view or offer may count these."""
        room = room or self.state.focus
        near = (room, *self.atlas.exits[room])
        return [m for m in self.state.monsters.values() if m.room in near and not m.follows]

    def safe(self, room: str = "") -> bool:
        """Whether the room is lit and has nothing near it, as far as the travellers know."""
        room = room or self.state.focus
        if not self.lit(room) or self.state.fight:
            return False
        felt = any(room in m.felt_in and not m.noticed for m in self.state.monsters.values())
        return not felt and not any(m.noticed for m in self.nearby(room))

    def dangers(self) -> frozenset[str]:
        """The rooms where they know something hostile to be."""
        known = (m for m in self.state.monsters.values() if m.noticed)
        return frozenset(m.room for m in known if not self.kind(m).qualities.harmless)

    def routes(self, wary: bool = True) -> Mapping[str, RoomRoute]:
        site, dangers = next((t.site for t in self.awake()), ""), self.dangers() if wary else frozenset()
        return self.atlas.routes(self.state.focus, site, dangers, frozenset(self.state.locked))

    def keepsakes(self) -> tuple[int, int]:
        """How many keepsakes have been found, and how many are enough."""
        caches = self.state.caches
        enough = min(self.state.party.keepsakes or len(caches), len(caches))
        return len([cache for cache in caches if cache.found]), enough

    def map_tags(self) -> tuple[str, ...]:
        return tuple(flag for flag in self.story.map_tags if flag in self.state.flags)

    def time(self, turn: int | None = None) -> str:
        turn = self.state.turn if turn is None else turn
        hours, minutes = divmod(self.story.start.hour * 60 + turn * TURN_MINUTES, 60)
        return f"{hours % 12 or 12}:{minutes:02} {'AM' if hours % 24 < 12 else 'PM'}"

    def dawn(self) -> bool:
        return self.state.turn >= self.story.start.turns

    # The fight

    @property
    def fight(self) -> Fight:
        assert self.state.fight
        return self.state.fight

    def foes(self) -> list[Monster]:
        return [m for m in self.state.monsters.values() if m.fighting]

    def in_fight(self, traveller: Traveller) -> bool:
        return self.state.fight is not None and traveller.conscious and traveller.room == self.fight.room

    def frozen(self, traveller: Traveller) -> bool:
        return self.state.fight is not None and 0 < self.fight.round <= traveller.frozen_until

    # Stats, things and light

    def stat(self, traveller: Traveller, stat: Stat) -> int:
        value = traveller.own(stat)
        if stat == "nerve":
            for friend in self.state.travellers.values():
                if "hold_on" in friend.extras and friend.room == traveller.room and friend.conscious:
                    value = max(value, min(friend.own("nerve"), traveller.stamina))
        return value

    def panicked(self, traveller: Traveller) -> bool:
        # A friend can only raise Nerve, so their own is the quick test.
        return traveller.own("nerve") == 0 and traveller.conscious and self.stat(traveller, "nerve") == 0

    def gear(self, thing: Thing) -> Gear:
        return self.state.gear[thing.kind]

    def holding(self, trait: GearTrait) -> Iterator[tuple[Traveller, Thing]]:
        gear = self.state.gear
        return ((t, thing) for t in self.awake() for thing in t.things if trait in gear[thing.kind].traits)

    def snuffer(self, room: str) -> Monster | None:
        return next((m for m in self.on_site(room) if self.kind(m).qualities.puts_out_fire), None)

    def snuffed(self, gear: Gear, room: str) -> bool:
        return "burns" in gear.traits and self.snuffer(room) is not None

    def lamp(self, traveller: Traveller) -> Lamp:
        lamp: Lamp = ""
        for thing in traveller.things if traveller.conscious else ():
            if thing.on and not self.snuffed(self.gear(thing), traveller.room):
                if "strong_light" in self.gear(thing).traits:
                    return "strong"
                lamp = "weak"
        return lamp

    def shining(self, room: str = "") -> bool:
        return any(self.lamp(t) for t in self.awake(room))

    def lit(self, room: str = "") -> bool:
        room = room or self.state.focus
        return self.state.lighting.get(room, self.atlas.rooms[room].lit)

    def light(self, room: str = "") -> Lamp:
        room = room or self.state.focus
        if self.lit(room):
            return "strong"
        lamps = [self.lamp(t) for t in self.awake(room)]
        return "strong" if "strong" in lamps else "weak" if "weak" in lamps else ""
