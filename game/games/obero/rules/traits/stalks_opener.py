from game.engine.events import Cue
from game.engine.offers import Command, Offer, Prompt
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities
from game.games.obero.rules.sheet import HOLD_ROUNDS
from game.games.obero.rules.state import AgendaItem, Check, Monster, Thing, Traveller
from game.games.obero.rules.steps.base import Action, AfterCheck, Asked, Question, WhileHeld, WithBoth
from game.games.obero.rules.steps.checks import Attempt
from game.games.obero.rules.steps.duels import wound
from game.games.obero.rules.steps.encounters import FollowerActs, reveal, unhide
from game.games.obero.rules.steps.items import douse, set_lamp


class StalksOpener(Trait, frozen=True, tag="stalks_opener"):
    summary = "Waits in containers, follows whoever opens one, and strangles in the dark"
    qualities = Qualities(lurks=True, hides_in_containers=True)
    order = -1  # let loose, it follows someone whatever else it could do

    def on_release(self, night: NightContext, monster: Monster) -> list[AgendaItem]:
        monster.follows = night.state.streams.pick("targets", night.awake()).id
        return [FollowerActs()]

    def while_following(self, night: NightContext, monster: Monster, victim: Traveller) -> None:
        if victim.conscious and not night.state.fight:
            night.halt()
            douse(night)
            unhide(night, monster)
            night.next(Strangle(victim.id, monster.id))
            reveal(night, monster)
            night.seize(monster, victim)


class Strangle(WhileHeld, Action, tag="throttle"):
    def run(self, night: NightContext) -> None:
        victim, monster = self.both(night)
        kind, results = night.kind(monster), ("cannot breathe", "snatches a breath")
        stake = f"{kind.damage} Stamina"
        check = Check("power", kind.grip, "breathe", True, stake=stake, rule="hauntings", results=results)
        attempt = Attempt(victim.id, check, AfterStrangling(victim.id, monster.id))
        night.next(attempt, EndStranglingRound(victim.id, monster.id, self.rounds_held + 1))
        night.say("strike", monster.kind, victim)


class AfterStrangling(WithBoth, AfterCheck, tag="throttled"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if not self.passed:
            victim, monster = self.both(night)
            wound(night, victim, night.kind(monster).damage, monster.id)


class EndStranglingRound(WhileHeld, Action, tag="breathless"):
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


class AnswerStrangler(WhileHeld, Question, tag="in_the_blackness"):
    def ask(self, night: NightContext) -> Asked:
        victim, args, lamps = night.traveller(self.traveller), (self.monster,), _lamps(night)
        closed = "" if lamps else "Nobody here has a light that works."
        shine = Offer("shine", args, "Get a light on", closed=closed, suggested=bool(lamps))
        risk = "It will still be following."
        offers = [shine, Offer("wrench", args, "Tear loose in the dark", risk, suggested=not lamps)]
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
