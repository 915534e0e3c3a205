"""Answering a monster's strike: defend, counter, or defend and run."""

from msgspec.structs import replace

from game.engine.offers import Command, Offer, Prompt
from game.games.obero.rules.checks import offer_check
from game.games.obero.rules.context import NightContext, Question, asks, verb
from game.games.obero.rules.duels import (
    blow,
    called,
    discharge,
    fighter,
    most_damage,
    outlook,
    ranged,
    unusable,
    weapons,
)
from game.games.obero.rules.escape import escape_check, trapped
from game.games.obero.rules.events import sentence
from game.games.obero.rules.fights import acted, foes, frozen
from game.games.obero.rules.state import Exchange, Step
from game.games.obero.rules.weighing import Weighed, best, shortlist, suggest, thrift, uses_left

MOST_COUNTERS = 3


@asks
def under_attack(night: NightContext, step: Step) -> Question:
    traveller, attacker = night.state.travellers[step.who], fighter(night, step.foe)
    name, args = called(night, attacker), (traveller.id, attacker.id)
    plan = Exchange(attacker.id, traveller.id, step.what)
    guard = outlook(night, plan)
    most = most_damage(blow(night, attacker, step.what, traveller))
    defend = Offer(
        "defend",
        args,
        "Defend",
        f"Safer: at worst {most} damage. But it will attack again.",
        guard.for_defender(),
    )
    helpless = "panicking" if night.panicked(traveller) else "frozen" if frozen(night, traveller) else ""
    barred = (
        f"{traveller.name} is {helpless}."
        if helpless
        else "A gun cannot be countered." * ranged(night, step.what)
    )
    counters: list[Weighed] = []
    for weapon in weapons(night, traveller):
        if "ranged" not in weapon.traits:
            view = outlook(night, replace(plan, response="counter", counter_weapon=weapon.id))
            strike = blow(night, traveller, weapon.id, attacker)
            detail = (
                f"Roll higher to deal {sum(strike)} damage and go on the attack. Miss, and you take 1 more."
            )
            closed = barred or unusable(night, traveller, weapon)
            label = f"Counter with {weapon.noun}"
            offer = Offer(
                "counter",
                (*args, weapon.id),
                label,
                detail + uses_left(traveller, weapon),
                view.for_defender(),
                closed,
            )
            counters.append(Weighed(offer, view.taken + thrift(weapon)))
    offers = [defend, *shortlist(night, counters, 1 if barred else MOST_COUNTERS)]
    chosen = next(offer for offer in (best(counters).offer, defend) if not offer.closed)
    if night.state.fight:
        run = offer_check(
            night, traveller, escape_check(night, traveller), "defend_and_run", args, "Defend, then run"
        )
        offers.append(replace(run, closed=trapped(night, traveller)))
        company = [t for t in night.able() if t is not traveller]
        # Playing for time makes sense only while a friend is free to attack.
        if traveller.stamina <= 2 and len(company) >= len(foes(night)):
            chosen = defend
        elif night.panicked(traveller) and not company and not offers[-1].closed:
            chosen = offers[-1]
    prompt = Prompt(
        "answer", sentence(f"{name} strikes at {traveller.name}"), "Defend, or strike back?", traveller.id
    )
    return prompt, suggest(offers, chosen)


@verb
def defend(night: NightContext, step: Step, command: Command) -> None:
    acted(night, step.who)
    night.next(Step("cross", exchange=Exchange(step.foe, step.who, step.what)))


@verb
def counter(night: NightContext, step: Step, command: Command) -> None:
    traveller, weapon = acted(night, step.who), command.args[2]
    plan = Exchange(step.foe, step.who, step.what)
    if discharge(night, traveller, weapon):
        plan = replace(plan, response="counter", counter_weapon=weapon)
    night.next(Step("cross", exchange=plan))


@verb
def defend_and_run(night: NightContext, step: Step, command: Command) -> None:
    night.next(Step("bolt", step.who))
    defend(night, step, command)
