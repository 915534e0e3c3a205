"""A traveller's attacks: what each is worth, and carrying it out."""

from msgspec import field
from msgspec.structs import replace

from game.engine.offers import Command, Odds, Offer
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.night import Gear
from game.games.obero.rules.sheet import Response
from game.games.obero.rules.state import Check, Exchange, Monster, Traveller
from game.games.obero.rules.steps import duels
from game.games.obero.rules.steps.base import TOWN_MOVES, Action, AfterCheck, Asked, Question, WithBoth, verb
from game.games.obero.rules.steps.checks import STEADY_HANDS, Attempt, chance, need, too_dark
from game.games.obero.rules.steps.duels import StartDuel, blow, discharge, engage, outlook
from game.games.obero.rules.steps.encounters import StartFight
from game.games.obero.rules.steps.ranking import RatedOffer, tie_break, uses_left

SPRAY_TARGETS = 3
LONG_SHOT = 0.2
ONE_SHOT = Check("power", None, "make the shot count", True, stake="the shot", rule="extra_talents")


def _plan(night: NightContext, who: Traveller, foe: Monster, weapon: str, spread: bool = False) -> Exchange:
    response: Response = "defend" if duels.ranged(night, weapon) else night.kind(foe).answers
    return Exchange(who.id, foe.id, weapon, response, spread=spread)


def attacks(night: NightContext, traveller: Traveller, targets: list[Monster]) -> list[RatedOffer]:
    """Every attack they could make. A poor one is a long shot, or invites a blow that would fell them."""
    dark = too_dark(night, traveller, fighting=True)
    steady = chance(night, traveller, STEADY_HANDS) if dark else 1.0
    panic = f"{traveller.name} is panicking." if night.panicked(traveller) else ""
    rated: list[RatedOffer] = []

    def add(verb: str, foe: Monster, weapon: Gear, label: str, detail: str, odds: Odds, value: float) -> None:
        if dark:
            odds = Odds(odds.success * steady, odds.even * steady + 1 - steady)
            detail += " In this light it takes a Nerve check first."
        args, closed = (traveller.id, foe.id, weapon.id), panic or duels.unusable(night, traveller, weapon)
        offer = Offer(verb, args, label, detail + uses_left(traveller, weapon), odds, closed)
        answered = _plan(night, traveller, foe, weapon.id).response == "counter"
        danger = sum(blow(night, foe, "", traveller)) - duels.reduction(traveller) if answered else 0
        poor = (answered and danger >= traveller.stamina) or odds.success < LONG_SHOT
        rated.append(RatedOffer(offer, value + tie_break(weapon) - 0.02 * foe.stamina, poor, answered))

    for weapon in duels.weapons(night, traveller):
        name = weapon.noun
        for number, monster in enumerate(targets, 1):
            plan = _plan(night, traveller, monster, weapon.id)
            strike, view = blow(night, traveller, weapon.id, monster), outlook(night, plan)
            kind, gain = night.kind(monster), strike.value - weapon.damage
            label = f"Attack with {name}" if len(targets) == 1 else f"{kind.name} {number}: {name}"
            effect = " (its weakness)" if gain > 0 else " (it resists)" if gain < 0 else ""
            answer = "strike back" if plan.response == "counter" else "try to block"
            detail = f"Up to {duels.most_damage(strike)} damage{effect}. It will {answer}."
            add("attack", monster, weapon, label, detail, view.for_attacker(), view.dealt - view.taken)
            if "ranged" in weapon.traits and "one_shot" in traveller.extras:
                odds, full = chance(night, traveller, ONE_SHOT), strike.value + strike.extra
                detail = f"{full} damage to {kind.called}. {need(night, traveller, ONE_SHOT)}"
                add("shoot", monster, weapon, f"One shot: {name}", detail, Odds(odds), odds * full)
        if "spray" in weapon.traits and len(targets) > 1:
            plans = (_plan(night, traveller, m, weapon.id, spread=True) for m in targets[:SPRAY_TARGETS])
            views = [outlook(night, plan) for plan in plans]
            detail, dealt = f"A light hit on each of the {len(views)}.", sum(view.dealt for view in views)
            add("spray", targets[0], weapon, f"Spray with {name}", detail, views[0].for_attacker(), dealt)
    return rated


class WithWeapon(WithBoth):
    weapon: str = field(name="what")  # its kind


class Attack(WithWeapon, Action, tag="attack_now"):
    def run(self, night: NightContext) -> None:
        traveller, monster = self.both(night)
        if discharge(night, traveller, self.weapon):
            engage(night, monster)
            plan = _plan(night, traveller, monster, self.weapon)
            night.next(StartDuel(plan) if duels.ranged(night, self.weapon) else ChooseResponse(plan))


class ChooseResponse(Question, tag="riposte"):
    for_game_master = between_blows = True

    exchange: Exchange

    def ask(self, night: NightContext) -> Asked:
        monster, usual = self.exchange.defender, self.exchange.response
        answers = (usual, "defend" if usual == "counter" else "counter")
        return TOWN_MOVES, [Offer("respond", (monster, answer), answer.title()) for answer in answers]

    def answer(self, night: NightContext, command: Command) -> None:
        night.next(StartDuel(replace(self.exchange, response=command.args[1])))

    def is_moot(self, night: NightContext) -> bool:
        return not duels.face_to_face(night, self.exchange.attacker, self.exchange.defender)


class Spray(WithWeapon, Action, tag="spray_now"):
    def run(self, night: NightContext) -> None:
        traveller, targets = night.traveller(self.traveller), night.foes()[:SPRAY_TARGETS]
        if discharge(night, traveller, self.weapon):
            for monster in targets:
                engage(night, monster)
            night.next(*(StartDuel(_plan(night, traveller, m, self.weapon, spread=True)) for m in targets))


class OneShot(WithWeapon, Action, tag="shoot_now"):
    def run(self, night: NightContext) -> None:
        traveller, monster = self.both(night)
        if discharge(night, traveller, self.weapon):
            engage(night, monster)
            night.next(Attempt(traveller.id, ONE_SHOT, AfterOneShot(traveller.id, monster.id, self.weapon)))


class AfterOneShot(WithWeapon, AfterCheck, tag="shot"):
    passed: bool = False

    def run(self, night: NightContext) -> None:
        if self.passed:
            traveller, monster = self.both(night)
            damage = sum(blow(night, traveller, self.weapon, monster))
            duels.deal(night, traveller, monster, damage, self.weapon, told=False)


@verb("provoke")
def provoke(night: NightContext, monster: str) -> None:
    """Set on something that had not noticed the travellers."""
    night.next(StartFight(monster, first_blow="travellers"))
