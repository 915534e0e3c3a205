"""One command's work on a night: what can change, how it is told, and the agenda of what is to come."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Generic, TypeVar, cast

from game.engine.dice import Die, Roll
from game.engine.events import Event, Note
from game.engine.offers import Command, Offer, Prompt
from game.engine.seats import EVERYONE, Audience
from game.games.obero.rules.events import (
    Awarded,
    Clock,
    Dressed,
    Fell,
    Frightened,
    Gripped,
    Healed,
    ScoresChanged,
    Struck,
    sentence,
)
from game.games.obero.rules.night import When
from game.games.obero.rules.sheet import Extra
from game.games.obero.rules.situation import Book, Situation
from game.games.obero.rules.state import Monster, NightState, Step, Thing, Traveller
from game.story.passages import Script, Then
from game.story.telling import Facts, PassageTeller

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


happens: Registry[Callable[["NightContext", Step], None]] = Registry()  # steps that need nobody
thrown: Registry[Callable[["NightContext", Step, tuple[int, ...]], None]] = (
    Registry()
)  # steps that wait for dice
asks: Registry[Callable[["NightContext", Step], Question]] = Registry()  # steps that wait for the players
town: Registry[Callable[["NightContext", Step], list[Offer]]] = (
    Registry()
)  # steps that wait for the game master
verb: Registry[Callable[["NightContext", Step, Command], None]] = (
    Registry()
)  # commands, given the step they answer

TOWN_MOVES = Prompt("town", "The town moves", "The game master is deciding.")


class NightContext(Situation, PassageTeller):
    def __init__(self, book: Book, state: NightState, events: list[Event]) -> None:
        Situation.__init__(self, book, state)
        PassageTeller.__init__(self, state, events)
        self.subject: Traveller | None = None  # whom a passage calls {who}
        self.lair = ""
        self.correction = 0  # a game master's, to the roll that is being resolved
        self._later: list[Step] = []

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

    def note(self, text: str, rule: str, audience: Audience = EVERYONE) -> None:
        self.events.append(Note(sentence(text), rule, audience=audience))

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
        self.events.append(
            ScoresChanged(t.id, t.talent, t.own("power"), t.own("speed"), t.own("nerve"), t.stamina)
        )

    def bestow(self, traveller: Traveller, extra: Extra) -> None:
        traveller.extras.append(extra)
        self.events.append(Awarded(traveller.id, traveller.name, extra))

    def seize(self, monster: Monster, victim: Traveller) -> None:
        victim.held_by = monster.id
        self.events.append(Gripped(victim.id, monster.id))

    def loosen(self, monster: Monster) -> None:
        """It lets go of whoever it holds."""
        for traveller in self.party():
            if traveller.held_by == monster.id:
                self.release(traveller)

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

    def tell_time(self) -> None:
        self.events.append(Clock(self.state.turn, self.time(), self.story.start.turns - self.state.turn))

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
        super().act(then)
        if self.map_tags() != tags:
            self.events.append(Dressed(self.map_tags()))
        state.locked = state.locked.union(then.lock).difference(then.unlock)
        who = self._who().id
        self._later += [Step("lose_thing", what=kind) for kind in then.take]
        self._later += [Step("gain_thing", who, what=kind) for kind in then.give]
        self._later += [Step("banish", what=kind) for kind in then.remove]
        self._later += [Step("summon", what=kind) for kind in then.place]
        if then.check:
            self._later.append(Step("trial", trial=then.check))
        if then.move:
            self._later.append(Step("whisk", what=then.move))
        if then.award:
            self._later.append(Step("reward"))
        if then.next:
            self._later.append(Step("scene", what=then.next))
        if then.end:
            self._later.append(Step("conclude", what=then.end))


def _kept(query: F) -> F:
    return cast(F, lru_cache(maxsize=16)(query))


class CachedNightQueries(NightContext):
    """For listing offers and views. They change nothing, so what they often ask is worked out once."""

    def __init__(self, book: Book, state: NightState) -> None:
        super().__init__(book, state, [])

    here, awake, able = _kept(NightContext.here), _kept(NightContext.awake), _kept(NightContext.able)
    light, safe, routes = _kept(NightContext.light), _kept(NightContext.safe), _kept(NightContext.routes)
    keepsakes = _kept(NightContext.keepsakes)
