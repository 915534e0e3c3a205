"""One command's work on a night: what is so, what can change, and the agenda of what is still to happen."""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

from game.engine.dice import Die, Roll
from game.engine.events import Event, Note
from game.engine.offers import Command, Offer, Prompt, Seat
from game.rules.obero.atlas import Atlas, Route
from game.rules.obero.events import Dressed, Fell, Frightened, Gripped, Healed, Sheet, Struck
from game.rules.obero.night import Gear, GearTrait, Kind, MonsterTrait, Night, When
from game.rules.obero.sheet import ART_TOPICS, TURN_MINUTES, Stat, clock_text
from game.rules.obero.state import Cache, Monster, NightState, Step, Thing, Traveller
from game.rules.obero.view import Lamp
from game.story.passages import Script, Then
from game.story.telling import Facts, Narrator

SLOTS = ("who", "friend", "room", "lair", "time", "missing")
FLAGS = ("solo", "alone", "all_keepsakes", "someone_gone")  # set by the rules, for any night to test
COUNTERS = ("turn", "keepsakes")

F = TypeVar("F", bound=Callable[..., object])
Question = tuple[Prompt, list[Offer]]


class Registry(dict[str, F], Generic[F]):
    """Rules by the name of their function, which is how a saved agenda and an offer refer to them."""

    def __call__(self, rule: F) -> F:
        assert rule.__name__ not in self, rule.__name__
        self[rule.__name__] = rule
        return rule


happens: Registry[Callable[["Play", Step], None]] = Registry()  # steps that need nobody
thrown: Registry[Callable[["Play", Step, tuple[int, ...]], None]] = Registry()  # steps that wait for dice
asks: Registry[Callable[["Play", Step], Question]] = Registry()  # steps that wait for the players
town: Registry[Callable[["Play", Step], list[Offer]]] = Registry()  # steps that wait for the game master
verb: Registry[Callable[["Play", Step, Command], None]] = Registry()  # commands, given the step they answer

TOWN_MOVES = Prompt("town", "The town moves", "The game master is deciding.")


class Book(NamedTuple):
    """A night and its town, arranged for looking things up."""

    night: Night
    atlas: Atlas
    scripts: Mapping[tuple[When, str], Script]


class Play(Narrator):
    def __init__(self, book: Book, state: NightState, events: list[Event]) -> None:
        super().__init__(state, events)
        self.night, self.atlas, self.scripts = book
        self.state = state
        self.subject: Traveller | None = None  # whom a passage calls {who}
        self.lair = ""
        self.correction = 0  # a game master's, to the roll that is being resolved
        self._later: list[Step] = []

    # Who is where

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
        """Alone, and the worse for it."""
        return (
            self.state.party.size > 1 and "without_me" not in traveller.extras and not self.friends(traveller)
        )

    def burden(self, traveller: Traveller) -> list[Traveller]:
        return [t for t in self.state.travellers.values() if t.carried_by == traveller.id]

    def kind(self, monster: Monster) -> Kind:
        return self.state.kinds[monster.kind]

    def sprite(self, kind: Kind) -> str:
        """Its figure and portrait, or a stranger's if they would show a softened topic."""
        art = kind.sprite or kind.id
        return art if self.state.veiled.isdisjoint(ART_TOPICS.get(art, ())) else "stranger"

    def has(self, monster: Monster, trait: MonsterTrait) -> bool:
        return trait in self.state.kinds[monster.kind].traits

    def monsters(self, room: str = "") -> list[Monster]:
        room = room or self.state.focus
        return [m for m in self.state.monsters.values() if m.room == room and not m.dormant]

    def next_door(self, room: str = "") -> list[Monster]:
        exits = self.atlas.exits[room or self.state.focus]
        return [m for m in self.state.monsters.values() if m.room in exits and not (m.follows or m.dormant)]

    def on_site(self, trait: MonsterTrait, room: str) -> Monster | None:
        site_of = self.atlas.site_of
        near = (m for m in self.state.monsters.values() if site_of[m.room] == site_of[room] != "")
        return next((m for m in near if self.has(m, trait) and not m.dormant), None)

    def about(self, room: str = "") -> list[Monster]:
        """Everything in a room or one door from it, known or not. No view or offer may count these."""
        room = room or self.state.focus
        near = (room, *self.atlas.exits[room])
        return [m for m in self.state.monsters.values() if m.room in near and not m.follows]

    def safe(self, room: str = "") -> bool:
        """As far as the travellers know."""
        room = room or self.state.focus
        if not self.lit(room) or self.state.fight:
            return False
        felt = any(room in m.felt_in and not m.noticed for m in self.state.monsters.values())
        return not felt and not any(m.noticed for m in self.about(room))

    def routes(self, wary: bool = True) -> Mapping[str, Route]:
        state = self.state
        dangers = frozenset(
            m.room for m in state.monsters.values() if m.noticed and not self.has(m, "harmless")
        )
        site = next((t.site for t in self.awake()), "")
        return self.atlas.routes(state.focus, site, dangers if wary else frozenset(), frozenset(state.locked))

    def cache_here(self) -> Cache | None:
        return next((c for c in self.state.caches if c.room == self.state.focus and not c.found), None)

    def keepsakes(self) -> tuple[int, int]:
        """How many have been found, and how many are enough."""
        caches = self.state.caches
        return sum(c.found for c in caches), min(self.state.party.keepsakes or len(caches), len(caches))

    def map_tags(self) -> tuple[str, ...]:
        return tuple(flag for flag in self.night.map_tags if flag in self.state.flags)

    def time(self, turn: int | None = None) -> str:
        turn = self.state.turn if turn is None else turn
        return clock_text(self.night.start.hour * 60 + turn * TURN_MINUTES)

    # Stats, things and light

    def stat(self, traveller: Traveller, stat: Stat) -> int:
        value = traveller.own(stat)
        if stat == "nerve":
            for friend in self.state.travellers.values():
                if "hold_on" in friend.extras and friend.room == traveller.room and friend.conscious:
                    value = max(value, min(friend.own("nerve"), traveller.stamina))
        return value

    def panicked(self, traveller: Traveller) -> bool:
        return traveller.conscious and self.stat(traveller, "nerve") == 0

    def gear(self, thing: Thing) -> Gear:
        return self.state.gear[thing.kind]

    def holding(self, trait: GearTrait, room: str = "") -> Iterator[tuple[Traveller, Thing]]:
        gear = self.state.gear
        return (
            (t, thing) for t in self.awake(room) for thing in t.things if trait in gear[thing.kind].traits
        )

    def snuffed(self, gear: Gear, room: str) -> bool:
        return "burns" in gear.traits and self.on_site("snuffs_fire", room) is not None

    def lamp(self, traveller: Traveller) -> Lamp:
        lamp: Lamp = ""
        for thing in traveller.things:
            if thing.on and traveller.conscious and not self.snuffed(self.gear(thing), traveller.room):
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

    # The agenda

    def next(self, *steps: Step) -> None:
        """Have these happen, in order, before anything that was already waiting."""
        self.state.agenda.extend(reversed(steps))

    def halt(self) -> None:
        """Something has come up, so a long walk stops here."""
        self.state.agenda = [step for step in self.state.agenda if step.do != "walk"]

    def throw(
        self,
        step: Step,
        dice: tuple[Die, ...],
        why: str,
        need: str,
        follows: bool = True,
        secret: bool = False,
    ) -> None:
        self.next(step)
        # Each traveller has dice of their own, so what one does never changes what another throws.
        stream = f"{'town' if secret else step.who}/{step.do}"
        self.state.roll = Roll(
            kind=step.do,
            stream=stream,
            dice=dice,
            who=step.who,
            why=why,
            need=need,
            secret=secret,
            follows=follows,
            correctable=step.do in ("check_dice", "duel_dice"),
        )

    def note(self, text: str, rule: str, audience: Seat = Seat.PLAYERS) -> None:
        self.events.append(Note(text[:1].upper() + text[1:], rule, audience=audience))

    # Changes

    def new_id(self, kind: str) -> str:
        self.state.serial += 1
        return f"{kind}_{self.state.serial}"

    def new_thing(self, kind: str) -> Thing:
        return Thing(self.new_id(kind), kind, self.state.gear[kind].uses)

    def spawn(self, kind: str, room: str) -> Monster:
        numbers = self.state.kinds[kind]
        stamina = max(1, numbers.stamina + self.state.party.stamina) if numbers.duels else 0
        monster = Monster(id=self.new_id(kind), kind=kind, room=room, stamina=stamina, full_stamina=stamina)
        monster.hidden = numbers.lurks
        self.state.monsters[monster.id] = monster
        return monster

    def use_up(self, traveller: Traveller, thing: Thing) -> None:
        if thing.uses:
            thing.uses -= 1
            if not thing.uses:
                traveller.things.remove(thing)

    def changed(self, t: Traveller) -> None:
        assert t.talent
        self.events.append(Sheet(t.id, t.talent, t.own("power"), t.own("speed"), t.own("nerve"), t.stamina))

    def release(self, traveller: Traveller) -> None:
        if traveller.held_by:
            traveller.held_by, traveller.held_for = "", 0
            self.events.append(Gripped(traveller.id, ""))

    def hurt(self, traveller: Traveller, damage: int, by: str = "", told: bool = False) -> None:
        if not traveller.conscious or damage <= 0:
            return
        traveller.stamina = max(0, traveller.stamina - damage)
        self.events.append(Struck(traveller.id, traveller.name, by, damage, traveller.stamina, told))
        self.changed(traveller)
        if not traveller.stamina:
            traveller.dreamt = traveller.waiting = False
            self.release(traveller)
            for carried in self.burden(traveller):
                carried.carried_by = ""
            self.events.append(Fell(traveller.id, traveller.name))
            self.say("fell", who=traveller)

    def scare(self, traveller: Traveller, points: int = 1) -> None:
        if not traveller.conscious or points <= 0 or traveller.fear >= traveller.original["nerve"]:
            return
        traveller.fear = min(traveller.original["nerve"], traveller.fear + points)
        self.events.append(Frightened(traveller.id, traveller.name, self.stat(traveller, "nerve")))
        self.changed(traveller)
        if self.panicked(traveller):
            self.say("panic", who=traveller)

    def heal(self, traveller: Traveller, stamina: int, nerve: int, rule: str, cause: str) -> Healed:
        stamina = min(stamina, traveller.full_stamina - traveller.stamina)
        nerve = min(nerve, traveller.fear)
        woke = traveller.fallen and stamina > 0
        traveller.stamina += stamina
        traveller.fear -= nerve
        if woke:
            traveller.carried_by = ""
        healed = Healed(traveller.id, traveller.name, stamina, nerve, woke, rule, cause)
        self.events.append(healed)
        self.changed(traveller)
        return healed

    # Telling

    def say(self, when: When, of: str = "", who: Traveller | None = None) -> bool:
        return self.recite(self.scripts.get((when, of), ()), who)

    def recite(self, script: Script, who: Traveller | None = None) -> bool:
        self.subject = who
        said = self.tell(script)
        later, self._later = self._later, []
        self.next(*later)
        return said

    def _who(self) -> Traveller:
        return self.subject or (self.awake() or list(self.state.travellers.values()))[0]

    def facts(self, about: int = 0) -> Facts:
        state = self.state
        found, enough = self.keepsakes()
        gone = any(t.gone for t in state.travellers.values())
        held = (state.party.size == 1, not self.friends(self._who()), found >= enough, gone)
        return Facts(
            flags=state.flags.union(flag for flag, holds in zip(FLAGS, held, strict=True) if holds),
            items=[thing.kind for t in self.here() for thing in t.things],
            present=[m.kind for m in self.monsters() if not m.hidden],
            counters={**state.counters, "turn": state.turn, "keepsakes": found},
            place=state.focus,
            light="lit" if self.light() else "dark",
            outcome=state.ending,
        )

    def slots(self, about: int = 0) -> Mapping[str, str]:
        who = self._who()
        found, enough = self.keepsakes()
        return {
            "who": who.name,
            "friend": next((friend.name for friend in self.friends(who)), "somebody"),
            "room": self.atlas.rooms[self.state.focus].title,
            "lair": self.atlas.rooms[self.lair or self.state.focus].title,
            "time": self.time(),
            "missing": str(max(0, enough - found)),
        }

    def speaker(self, who: str, about: int) -> tuple[str, str]:
        if kind := self.state.kinds.get(who):
            return self.sprite(kind), kind.name
        return self._who().look, self._who().name

    def act(self, then: Then) -> None:
        state, tags = self.state, self.map_tags()
        state.flags = state.flags.union(then.set).difference(then.unset)
        if self.map_tags() != tags:
            self.events.append(Dressed(self.map_tags()))
        state.locked = state.locked.union(then.lock).difference(then.unlock)
        for name, amount in then.add.items():
            state.counters[name] = state.counters.get(name, 0) + amount
        who = self._who().id
        self._later += [Step("lose_thing", what=kind) for kind in then.take]
        self._later += [Step("gain_thing", who, what=kind) for kind in then.give]
        self._later += [Step("banish", what=kind) for kind in then.remove]
        self._later += [Step("summon", what=kind) for kind in then.place]
        if then.check:
            self._later.append(Step("trial", trial=then.check))
        for do, what in (
            ("whisk", then.move),
            ("reward", "" if not then.award else who),
            ("scene", then.next),
            ("conclude", then.end),
        ):
            if what:
                self._later.append(Step(do, what=what))
