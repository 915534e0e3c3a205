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
    play: NightContext, traveller: Traveller, monster: Monster, weapon: str, spread: bool = False
) -> Exchange:
    response: Response = "defend" if ranged(play, weapon) else play.kind(monster).answers
    return Exchange(traveller.id, monster.id, weapon, response, spread=spread)


def attacks(play: NightContext, traveller: Traveller, targets: list[Monster]) -> list[Weighed]:
    """Every attack they could make. A poor one is a long shot, or invites a blow that would fell them."""
    dark = fumbles(play, traveller, fighting=True)
    steady = chance(play, traveller, STEADY_HANDS) if dark else 1.0
    weighed: list[Weighed] = []

    def add(
        verb: str, monster: Monster, weapon: Gear, label: str, detail: str, odds: Odds, value: float
    ) -> None:
        if dark:
            odds = Odds(odds.success * steady, odds.even * steady + 1 - steady)
            detail += " In this light it takes a Nerve check first."
        closed = (
            f"{traveller.name} is panicking."
            if play.panicked(traveller)
            else unusable(play, traveller, weapon)
        )
        offer = Offer(
            verb,
            (traveller.id, monster.id, weapon.id),
            label,
            detail + uses_left(traveller, weapon),
            odds,
            closed,
        )
        answered = _plan(play, traveller, monster, weapon.id).response == "counter"
        fatal = (
            answered and sum(blow(play, monster, "", traveller)) - reduction(traveller) >= traveller.stamina
        )
        worth = value + thrift(weapon) - 0.02 * monster.stamina
        weighed.append(Weighed(offer, worth, fatal or odds.success < LONG_SHOT, answered))

    for weapon in weapons(play, traveller):
        name = weapon.noun
        for number, monster in enumerate(targets, 1):
            plan, strike = (
                _plan(play, traveller, monster, weapon.id),
                blow(play, traveller, weapon.id, monster),
            )
            view, kind = outlook(play, plan), play.kind(monster)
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
                odds, full = chance(play, traveller, ONE_SHOT), strike.value + strike.extra
                detail = f"{full} damage to {kind.called}. {need(play, traveller, ONE_SHOT)}"
                add("shoot", monster, weapon, f"One shot: {name}", detail, Odds(odds), odds * full)
        if "spray" in weapon.traits and len(targets) > 1:
            views = [
                outlook(play, _plan(play, traveller, m, weapon.id, True)) for m in targets[:SPRAY_TARGETS]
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
def attack(play: NightContext, step: Step, command: Command) -> None:
    who, foe, weapon = command.args
    action = Step(f"{command.verb}_now", who, foe, weapon)
    play.next(in_the_dark(play, acted(play, who), "attack", action, fighting=True))


verb.update(shoot=attack, spray=attack)


@happens
def attack_now(play: NightContext, step: Step) -> None:
    traveller, monster = play.state.travellers[step.who], play.state.monsters[step.foe]
    if discharge(play, traveller, step.what):
        engage(play, monster)
        plan = _plan(play, traveller, monster, step.what)
        play.next(Step("cross" if ranged(play, step.what) else "riposte", exchange=plan))


@town
def riposte(play: NightContext, step: Step) -> list[Offer]:
    assert step.exchange
    usual = step.exchange.response
    answers = (usual, "defend" if usual == "counter" else "counter")
    return [Offer("respond", (step.exchange.defender, answer), answer.title()) for answer in answers]


@verb
def respond(play: NightContext, step: Step, command: Command) -> None:
    assert step.exchange
    play.next(Step("cross", exchange=replace(step.exchange, response=command.args[1])))


@happens
def spray_now(play: NightContext, step: Step) -> None:
    traveller, targets = play.state.travellers[step.who], foes(play)[:SPRAY_TARGETS]
    if discharge(play, traveller, step.what):
        for monster in targets:
            engage(play, monster)
        play.next(*(Step("cross", exchange=_plan(play, traveller, m, step.what, True)) for m in targets))


@happens
def shoot_now(play: NightContext, step: Step) -> None:
    traveller = play.state.travellers[step.who]
    if discharge(play, traveller, step.what):
        engage(play, play.state.monsters[step.foe])
        play.next(test(traveller, ONE_SHOT, replace(step, do="shot")))


@happens
def shot(play: NightContext, step: Step) -> None:
    if step.passed and standing(play, step.foe):
        traveller, monster = play.state.travellers[step.who], play.state.monsters[step.foe]
        land(play, traveller, monster, sum(blow(play, traveller, step.what, monster)), step.what, told=False)


@verb
def provoke(play: NightContext, step: Step, command: Command) -> None:
    """Set on something that had not noticed the travellers."""
    play.next(Step("square_up", foe=command.args[0], what="travellers"))
