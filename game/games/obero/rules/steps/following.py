"""A monster that comes out of a container, follows whoever opened it, and strangles them in the dark."""

from msgspec import field

from game.engine.events import Cue
from game.engine.offers import Command, Offer, Prompt
from game.engine.seats import GM_ONLY
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Warned
from game.games.obero.rules.sheet import HOLD_ROUNDS
from game.games.obero.rules.state import Check, Thing, Traveller
from game.games.obero.rules.steps import base
from game.games.obero.rules.steps.base import Action, AfterCheck, Asked, Question, Throw
from game.games.obero.rules.steps.checks import Attempt
from game.games.obero.rules.steps.clock import TOWN_DIE
from game.games.obero.rules.steps.duels import wound
from game.games.obero.rules.steps.encounters import reveal, unhide
from game.games.obero.rules.steps.items import douse, set_lamp

LURKS_ON = 2  # in this many containers out of six


def _waiting(night: NightContext) -> list[str]:
    return [kind for kind in night.story.lurkers if kind not in night.state.lurked]


class RollForLurker(base.WithTraveller, Action, tag="lurk"):
    def run(self, night: NightContext) -> None:
        if _waiting(night) and not night.lit():
            need = f"It is, on {LURKS_ON} or less."
            LurkDie(self.traveller).throw(night, "Is something inside?", need, TOWN_DIE, secret=True)


class LurkDie(Throw, tag="lurk_die"):
    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        if faces[0] > LURKS_ON:
            night.note("Nothing was hiding in it.", "hauntings", GM_ONLY)
            return
        monster = night.spawn(_waiting(night)[0], night.state.focus)
        monster.follows, monster.warned = self.traveller, True
        night.state.lurked.add(monster.kind)
        if not night.light():
            night.next(FollowerStrikes())
        night.events.append(Cue(sound=night.sound(monster.kind)))
        night.say("warning", monster.kind, night.traveller(self.traveller))
        night.events.append(Warned(monster.kind, "", night.kind(monster).forewarning))


class FollowerLeaves(base.WithMonster, Action, tag="shed"):
    def run(self, night: NightContext) -> None:
        monster = night.monster(self.monster)
        night.dismiss(monster)
        night.say("gives_up", monster.kind, night.traveller(monster.follows))


class FollowerStrikes(Action, tag="stalk"):
    """A lit room is the end of a follower. In any other, the lamps fail and it attacks."""

    def run(self, night: NightContext) -> None:
        monster = next((m for m in night.monsters() if m.follows), None)
        if monster is None:
            return
        victim = night.traveller(monster.follows)
        if night.lit():
            night.next(FollowerLeaves(monster.id))
        elif victim.conscious and not night.state.fight:
            night.halt()
            douse(night)
            unhide(night, monster)
            night.next(Strangle(victim.id, monster.id))
            reveal(night, monster)
            night.seize(monster, victim)


class InItsGrip(base.WithBoth):
    rounds_held: int = field(default=0, name="n")


class Strangle(InItsGrip, Action, tag="throttle"):
    def run(self, night: NightContext) -> None:
        victim, monster = self.both(night)
        kind, results = night.kind(monster), ("cannot breathe", "snatches a breath")
        stake = f"{kind.damage} Stamina"
        check = Check("power", kind.grip, "breathe", True, stake=stake, rule="hauntings", results=results)
        attempt = Attempt(victim.id, check, AfterStrangling(victim.id, monster.id))
        night.next(attempt, EndStranglingRound(victim.id, monster.id, self.rounds_held + 1))
        night.say("strike", monster.kind, victim)


class AfterStrangling(base.WithBoth, AfterCheck, tag="throttled"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if not self.passed:
            victim, monster = self.both(night)
            wound(night, victim, night.kind(monster).damage, monster.id)


class EndStranglingRound(InItsGrip, Action, tag="breathless"):
    def run(self, night: NightContext) -> None:
        victim = night.traveller(self.traveller)
        if not victim.conscious:
            night.dismiss(night.monster(self.monster))
        elif self.rounds_held < HOLD_ROUNDS and night.lonely(victim):
            night.next(Strangle(victim.id, self.monster, self.rounds_held))
        else:
            night.next(AnswerStrangler(victim.id, self.monster, self.rounds_held))


def _lamps(night: NightContext) -> list[tuple[Traveller, Thing]]:
    lights = (*night.holding("strong_light"), *night.holding("weak_light"))
    return [(t, thing) for t, thing in lights if not night.snuffed(night.gear(thing), t.room)]


class AnswerStrangler(InItsGrip, Question, tag="in_the_blackness"):
    def ask(self, night: NightContext) -> Asked:
        victim, args, lamps = night.traveller(self.traveller), (self.monster,), _lamps(night)
        closed = "" if lamps else "Nobody here has a light that works."
        offers = [
            Offer("shine", args, "Get a light on", closed=closed, suggested=bool(lamps)),
            Offer(
                "wrench", args, "Tear loose in the dark", "It will still be following.", suggested=not lamps
            ),
        ]
        if not (friend := next(iter(night.friends(victim)), None)):
            return Prompt("dark", f"{victim.name} gets one hand free", "What now?", victim.id), offers
        if self.rounds_held < HOLD_ROUNDS:
            offers.insert(0, Offer("call_out", args, "“Who’s there?”"))
        return Prompt("dark", f"{friend.name} hears a scuffle in the dark", "What now?", friend.id), offers

    def answer(self, night: NightContext, command: Command) -> None:
        victim, monster = self.both(night)
        match command.verb:
            case "call_out":
                night.next(Strangle(victim.id, monster.id, self.rounds_held))
                night.events.append(Cue("voices"))
                night.say("answers", monster.kind, victim)
            case "shine":
                set_lamp(night, *_lamps(night)[0], on=True)
                night.say("end", monster.kind, victim)
                night.dismiss(monster)
            case "wrench":
                night.shake_off(monster, victim)
