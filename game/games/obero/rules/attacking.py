"""A traveller's attacks: what each is worth, and carrying it out."""

from msgspec.structs import replace

from game.engine.offers import Command, Odds, Offer
from game.games.obero.rules.checks import STEADY_HANDS, chance, fumbles, in_the_dark, need, test
from game.games.obero.rules.context import NightContext, happens, town, verb
from game.games.obero.rules.duels import (
    blow,
    discharge,
    engage,
    land,
    most_damage,
    outlook,
    ranged,
    reduction,
    standing,
    unusable,
    weapons,
)
from game.games.obero.rules.fights import acted, foes
from game.games.obero.rules.night import Gear
from game.games.obero.rules.sheet import Response
from game.games.obero.rules.state import Check, Exchange, Monster, Step, Traveller
from game.games.obero.rules.weighing import Weighed, thrift, uses_left

SPRAY_TARGETS = 3
LONG_SHOT = 0.2
ONE_SHOT = Check("power", None, "make the shot count", True, stake="the shot", rule="extra_talents")


def _plan(
    night: NightContext, traveller: Traveller, monster: Monster, weapon: str, spread: bool = False
) -> Exchange:
    response: Response = "defend" if ranged(night, weapon) else night.kind(monster).answers
    return Exchange(traveller.id, monster.id, weapon, response, spread=spread)


def attacks(night: NightContext, traveller: Traveller, targets: list[Monster]) -> list[Weighed]:
    """Every attack they could make. A poor one is a long shot, or invites a blow that would fell them."""
    dark = fumbles(night, traveller, fighting=True)
    steady = chance(night, traveller, STEADY_HANDS) if dark else 1.0
    weighed: list[Weighed] = []

    def add(
        verb: str, monster: Monster, weapon: Gear, label: str, detail: str, odds: Odds, value: float
    ) -> None:
        if dark:
            odds = Odds(odds.success * steady, odds.even * steady + 1 - steady)
            detail += " In this light it takes a Nerve check first."
        closed = (
            f"{traveller.name} is panicking."
            if night.panicked(traveller)
            else unusable(night, traveller, weapon)
        )
        offer = Offer(
            verb,
            (traveller.id, monster.id, weapon.id),
            label,
            detail + uses_left(traveller, weapon),
            odds,
            closed,
        )
        answered = _plan(night, traveller, monster, weapon.id).response == "counter"
        fatal = (
            answered and sum(blow(night, monster, "", traveller)) - reduction(traveller) >= traveller.stamina
        )
        worth = value + thrift(weapon) - 0.02 * monster.stamina
        weighed.append(Weighed(offer, worth, fatal or odds.success < LONG_SHOT, answered))

    for weapon in weapons(night, traveller):
        name = weapon.noun
        for number, monster in enumerate(targets, 1):
            plan, strike = (
                _plan(night, traveller, monster, weapon.id),
                blow(night, traveller, weapon.id, monster),
            )
            view, kind = outlook(night, plan), night.kind(monster)
            label = f"Attack with {name}" if len(targets) == 1 else f"{kind.name} {number}: {name}"
            effect = (
                ""
                if strike.value == weapon.damage
                else " (it resists)"
                if strike.value < weapon.damage
                else " (its weakness)"
            )
            answer = "strike back" if plan.response == "counter" else "try to block"
            detail = f"Up to {most_damage(strike)} damage{effect}. It will {answer}."
            add("attack", monster, weapon, label, detail, view.for_attacker(), view.dealt - view.taken)
            if "ranged" in weapon.traits and "one_shot" in traveller.extras:
                odds, full = chance(night, traveller, ONE_SHOT), strike.value + strike.extra
                detail = f"{full} damage to {kind.called}. {need(night, traveller, ONE_SHOT)}"
                add("shoot", monster, weapon, f"One shot: {name}", detail, Odds(odds), odds * full)
        if "spray" in weapon.traits and len(targets) > 1:
            views = [
                outlook(night, _plan(night, traveller, m, weapon.id, True)) for m in targets[:SPRAY_TARGETS]
            ]
            detail = f"A light hit on each of the {len(views)}."
            add(
                "spray",
                targets[0],
                weapon,
                f"Spray with {name}",
                detail,
                views[0].for_attacker(),
                sum(v.dealt for v in views),
            )
    return weighed


@verb
def attack(night: NightContext, step: Step, command: Command) -> None:
    who, foe, weapon = command.args
    action = Step(f"{command.verb}_now", who, foe, weapon)
    night.next(in_the_dark(night, acted(night, who), "attack", action, fighting=True))


verb.update(shoot=attack, spray=attack)


@happens
def attack_now(night: NightContext, step: Step) -> None:
    traveller, monster = night.state.travellers[step.who], night.state.monsters[step.foe]
    if discharge(night, traveller, step.what):
        engage(night, monster)
        plan = _plan(night, traveller, monster, step.what)
        night.next(Step("cross" if ranged(night, step.what) else "riposte", exchange=plan))


@town
def riposte(night: NightContext, step: Step) -> list[Offer]:
    assert step.exchange
    usual = step.exchange.response
    answers = (usual, "defend" if usual == "counter" else "counter")
    return [Offer("respond", (step.exchange.defender, answer), answer.title()) for answer in answers]


@verb
def respond(night: NightContext, step: Step, command: Command) -> None:
    assert step.exchange
    night.next(Step("cross", exchange=replace(step.exchange, response=command.args[1])))


@happens
def spray_now(night: NightContext, step: Step) -> None:
    traveller, targets = night.state.travellers[step.who], foes(night)[:SPRAY_TARGETS]
    if discharge(night, traveller, step.what):
        for monster in targets:
            engage(night, monster)
        night.next(*(Step("cross", exchange=_plan(night, traveller, m, step.what, True)) for m in targets))


@happens
def shoot_now(night: NightContext, step: Step) -> None:
    traveller = night.state.travellers[step.who]
    if discharge(night, traveller, step.what):
        engage(night, night.state.monsters[step.foe])
        night.next(test(traveller, ONE_SHOT, replace(step, do="shot")))


@happens
def shot(night: NightContext, step: Step) -> None:
    if step.passed and standing(night, step.foe):
        traveller, monster = night.state.travellers[step.who], night.state.monsters[step.foe]
        land(
            night, traveller, monster, sum(blow(night, traveller, step.what, monster)), step.what, told=False
        )


@verb
def provoke(night: NightContext, step: Step, command: Command) -> None:
    """Set on something that had not noticed the travellers."""
    night.next(Step("square_up", foe=command.args[0], what="travellers"))
