from msgspec import field
from msgspec.structs import replace

from game.engine.offers import Command, Odds, Offer, Prompt
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Departed
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities
from game.games.obero.rules.sheet import HOLD_ROUNDS
from game.games.obero.rules.state import AgendaItem, Check, Monster
from game.games.obero.rules.steps.base import (
    Action,
    AfterCheck,
    Asked,
    Question,
    WhileHeld,
    WithBoth,
    WithMonster,
)
from game.games.obero.rules.steps.checks import Attempt, best_at, offer_check
from game.games.obero.rules.steps.duels import unusable, weapons
from game.games.obero.rules.steps.encounters import reveal, unhide
from game.games.obero.rules.steps.moving import vanish


class Snatches(Trait, frozen=True, tag="snatches"):
    summary = "Drops on one traveller and carries them off"
    qualities = Qualities(lurks=True)

    def on_meeting(self, monster: Monster) -> list[AgendaItem]:
        return [DropFromAbove(monster.id)]


class DropFromAbove(WithMonster, Action, tag="drop"):
    """The monster falls on one of the travellers, but never on one who cannot be ambushed."""

    def run(self, night: NightContext) -> None:
        monster = night.monster(self.monster)
        if not night.awake() or night.state.fight:
            return
        unhide(night, monster)
        if prey := [t for t in night.awake() if "after_me" not in t.extras]:
            night.next(Snatch(night.state.streams.pick("targets", prey).id, monster.id))
        else:
            night.next(AfterDucking(night.awake()[0].id, monster.id, passed=True))
        reveal(night, monster)


class Snatch(WithBoth, Action, tag="swoop"):
    def run(self, night: NightContext) -> None:
        victim, monster = self.both(night)
        kind = night.kind(monster)
        results = f"is caught by {kind.called}", f"ducks {kind.called}"
        check = Check("speed", kind.speed, f"duck {kind.called}", True, rule="hauntings", results=results)
        night.next(Attempt(victim.id, check, AfterDucking(victim.id, monster.id)))
        night.say("strike", monster.kind, victim)


class AfterDucking(WithBoth, AfterCheck, tag="dodged"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        victim, monster = self.both(night)
        if self.passed:
            night.shake_off(monster, victim)
        else:
            night.seize(monster, victim)
            night.next(Lift(victim.id, monster.id))
            night.say("clings", monster.kind, victim)


class Lift(WhileHeld, Action, tag="hoist"):
    def run(self, night: NightContext) -> None:
        victim, monster = self.both(night)
        if self.rounds_held < HOLD_ROUNDS and victim.conscious:
            night.next(AnswerLifting(victim.id, monster.id, self.rounds_held))
        else:
            monster.hidden = True
            night.events.append(Departed(monster.id))
            vanish(night, victim, monster.kind)


def _pull(night: NightContext, monster: Monster, why: str = "twist free") -> Check:
    return Check("power", night.kind(monster).grip, why, True, rule="hauntings")


class AnswerLifting(WhileHeld, Question, tag="on_the_rope"):
    def ask(self, night: NightContext) -> Asked:
        victim, monster = self.both(night)
        weak, friends = set(night.kind(monster).weak), [t for t in night.able() if t is not victim]
        offers, check = [], _pull(night, monster)
        for t in friends:
            blades = (w for w in weapons(night, t) if weak.intersection(w.types))
            if blade := next((w for w in blades if not unusable(night, t, w)), None):
                label = f"{t.name}: cut {victim.name} free"
                offers.append(Offer("cut", (monster.id, t.id), label, f"With the {blade.noun}.", Odds(1.0)))
        twist = offer_check(night, victim, check, "haul", (monster.id,), "Twist free")
        if friends:
            t = best_at(night, friends, check)
            aid = offer_check(night, t, check, "haul", (monster.id, t.id), f"Twist, while {t.name} hauls")
            assert aid.odds and twist.odds
            either = 1 - (1 - aid.odds.success) * (1 - twist.odds.success)
            twist = replace(aid, detail=f"{twist.detail} {aid.detail}", odds=Odds(either))
        first, *rest = *offers, twist
        left = "This is the last chance." if self.rounds_held else "Two chances, then gone for good."
        prompt = Prompt("rope", f"{victim.name} is being lifted away", left, victim.id)
        return prompt, [replace(first, suggested=True), *rest]

    def answer(self, night: NightContext, command: Command) -> None:
        victim, monster = self.both(night)
        if command.verb == "cut":
            night.say("end", monster.kind, victim)
            night.dismiss(monster)
        else:
            then = AfterPulling(victim.id, monster.id, self.rounds_held, helper="".join(command.args[1:]))
            night.next(Attempt(victim.id, _pull(night, monster), then))


class AfterPulling(WhileHeld, AfterCheck, tag="hauled"):
    helper: str = field(default="", name="what")  # the friend who has yet to try this round
    passed: bool = False

    def run(self, night: NightContext) -> None:
        victim, monster = self.both(night)
        if self.passed:
            night.shake_off(monster, victim)
        elif self.helper:
            check = _pull(night, monster, f"drag {victim.name} down")
            night.next(Attempt(self.helper, check, replace(self, helper="")))
        else:
            night.next(Lift(victim.id, monster.id, self.rounds_held + 1))
