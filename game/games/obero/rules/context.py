"""One command's work on a night: what can change, how it is told, and the agenda of what is to come."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TypeVar, cast

from game.engine.events import Event, Note
from game.engine.seats import EVERYONE, Audience
from game.games.obero.rules import events
from game.games.obero.rules.night import When
from game.games.obero.rules.sheet import STATS, Extra
from game.games.obero.rules.situation import Book, Situation
from game.games.obero.rules.state import AgendaItem, Monster, NightState, Thing, Traveller
from game.story.passages import Script, Then
from game.story.telling import Facts, PassageTeller

SLOTS = ("who", "friend", "room", "lair", "time", "missing")
FLAGS = ("solo", "alone", "all_keepsakes", "someone_gone")  # set by the rules, for any night to test
COUNTERS = ("turn", "keepsakes")

F = TypeVar("F", bound=Callable[..., object])


class NightContext(Situation, PassageTeller):
    def __init__(self, book: Book, state: NightState, events: list[Event]) -> None:
        Situation.__init__(self, book, state)
        PassageTeller.__init__(self, state, events)
        self.subject: Traveller | None = None  # whom a passage calls {who}
        self.lair = ""
        self.correction = 0  # a game master's, to the roll that is being resolved
        self._later: list[AgendaItem] = []

    # The agenda

    def next(self, *steps: AgendaItem) -> None:
        """Have these happen, in order, before anything that was already waiting."""
        self.state.agenda.extend(reversed(steps))

    def halt(self) -> None:
        """Something has come up, so a long walk stops here."""
        self.state.agenda = [step for step in self.state.agenda if not step.haltable]

    def note(self, text: str, rule: str, audience: Audience = EVERYONE) -> None:
        self.events.append(Note(events.sentence(text), rule, audience=audience))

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
        monster.hidden = numbers.qualities.lurks
        self.state.monsters[monster.id] = monster
        return monster

    def use_up(self, traveller: Traveller, thing: Thing) -> None:
        if thing.uses:
            thing.uses -= 1
            if not thing.uses:
                traveller.things.remove(thing)

    def show_scores(self, t: Traveller) -> None:
        assert t.talent
        power, speed, nerve = map(t.own, STATS)
        self.events.append(events.ScoresChanged(t.id, t.talent, power, speed, nerve, t.stamina))

    def bestow(self, traveller: Traveller, extra: Extra) -> None:
        traveller.extras.append(extra)
        self.events.append(events.Awarded(traveller.id, traveller.name, extra))

    def seize(self, monster: Monster, victim: Traveller) -> None:
        victim.held_by = monster.id
        self.events.append(events.Gripped(victim.id, monster.id))

    def release_all(self, monster: Monster) -> None:
        """The monster lets go of whoever it holds."""
        for traveller in self.party():
            if traveller.held_by == monster.id:
                self.release(traveller)

    def release(self, traveller: Traveller) -> None:
        if traveller.held_by:
            traveller.held_by, traveller.held_for = "", 0
            self.events.append(events.Gripped(traveller.id, ""))

    def shake_off(self, monster: Monster, victim: Traveller) -> None:
        """The victim is free, and the monster goes out of sight."""
        self.release(victim)
        monster.hidden = True
        self.events.append(events.Departed(monster.id))
        self.say("escaped", monster.kind, victim)

    def dismiss(self, monster: Monster) -> None:
        del self.state.monsters[monster.id]
        self.release_all(monster)
        if monster.met or monster.noticed:
            self.events.append(events.Departed(monster.id))

    def spend_action(self, name: str) -> Traveller:
        if self.state.fight:
            self.fight.acted.append(name)
        return self.traveller(name)

    def hurt(self, traveller: Traveller, damage: int, by: str = "", told: bool = False) -> None:
        if not traveller.conscious or damage <= 0:
            return
        traveller.stamina = max(0, traveller.stamina - damage)
        self.events.append(events.Struck(traveller.id, traveller.name, by, damage, traveller.stamina, told))
        self.show_scores(traveller)
        if not traveller.stamina:
            traveller.dreamt = traveller.waiting = False
            self.release(traveller)
            for carried in self.burden(traveller):
                carried.carried_by = ""
            self.events.append(events.Fell(traveller.id, traveller.name))
            self.say("fell", who=traveller)

    def scare(self, traveller: Traveller, points: int = 1) -> None:
        if not traveller.conscious or points <= 0 or traveller.fear >= traveller.original["nerve"]:
            return
        traveller.fear = min(traveller.original["nerve"], traveller.fear + points)
        self.events.append(events.Frightened(traveller.id, traveller.name, self.stat(traveller, "nerve")))
        self.show_scores(traveller)
        if self.panicked(traveller):
            self.say("panic", who=traveller)

    def heal(self, traveller: Traveller, stamina: int, nerve: int, rule: str, cause: str) -> events.Healed:
        stamina = min(stamina, traveller.full_stamina - traveller.stamina)
        nerve = min(nerve, traveller.fear)
        woke = traveller.fallen and stamina > 0
        traveller.stamina += stamina
        traveller.fear -= nerve
        if woke:
            traveller.carried_by = ""
        healed = events.Healed(traveller.id, traveller.name, stamina, nerve, woke, rule, cause)
        self.events.append(healed)
        self.show_scores(traveller)
        return healed

    # Telling

    def tell_time(self) -> None:
        left = self.story.start.turns - self.state.turn
        self.events.append(events.Clock(self.state.turn, self.time(), left))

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
            "room": self.title(self.state.focus),
            "lair": self.title(self.lair or self.state.focus),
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
            self.events.append(events.Dressed(self.map_tags()))
        state.locked = state.locked.union(then.lock).difference(then.unlock)
        self._later += self._steps_for(then, self._who().id)


def _cached(query: F) -> F:
    return cast(F, lru_cache(maxsize=16)(query))


class CachedNightQueries(NightContext):
    """For listing offers and views. They change nothing, so what they often ask is worked out once."""

    def __init__(self, book: Book, state: NightState) -> None:
        super().__init__(book, state, [])

    here, awake, able = _cached(NightContext.here), _cached(NightContext.awake), _cached(NightContext.able)
    light, safe, foes = _cached(NightContext.light), _cached(NightContext.safe), _cached(NightContext.foes)
    keepsakes, party = _cached(NightContext.keepsakes), _cached(NightContext.party)
    routes, snuffer = _cached(NightContext.routes), _cached(NightContext.snuffer)
