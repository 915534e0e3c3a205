"""What a traveller can do in a fight: answer a strike, attack, help, or run."""

from collections import Counter

from msgspec.structs import replace

from game.engine.offers import Command, Odds, Offer, Prompt
from game.rules.obero.care import distinct, remedies
from game.rules.obero.checks import STEADY_HANDS, chance, fumbles, in_the_dark, need, offer_check, test
from game.rules.obero.duels import (
    blow,
    called,
    discharge,
    engage,
    fighter,
    land,
    most_damage,
    outlook,
    ranged,
    standing,
    unusable,
    weapons,
)
from game.rules.obero.escape import escape_check, trapped
from game.rules.obero.events import listed, sentence
from game.rules.obero.fights import foes, frozen
from game.rules.obero.night import Gear
from game.rules.obero.play import Play, Question, asks, happens, town, verb
from game.rules.obero.sheet import Response
from game.rules.obero.state import Check, Exchange, Monster, Step, Traveller
from game.rules.obero.things import fitness, light_switches

MOST_ATTACKS, MOST_COUNTERS, MOST_AIDS = 4, 3, 3
SPRAY_TARGETS = 3
ONE_SHOT = Check("power", None, "make the shot count", True, stake="the shot", rule="extra_talents")

Ranked = list[tuple[float, Offer]]


def _best_first(play: Play, ranked: Ranked) -> list[Offer]:
    """Bare hands are listed only when nothing would do better."""
    offers = [offer for _, offer in sorted(ranked, key=lambda pair: (bool(pair[1].closed), -pair[0]))]
    best = offers[0].args[2]
    return [o for o in offers if o.args[2] == best or "unarmed" not in play.state.gear[o.args[2]].traits]


def _suggest(offers: list[Offer], chosen: Offer) -> list[Offer]:
    return [replace(chosen, suggested=True), *(offer for offer in offers if offer is not chosen)]


def _left(traveller: Traveller, weapon: Gear) -> str:
    uses = sum(thing.uses for thing in traveller.things if thing.kind == weapon.id)
    return f" {uses} left." if uses else ""


def _acted(play: Play, who: str) -> Traveller:
    if play.state.fight:
        play.state.fight.acted.append(who)
    return play.state.travellers[who]


@asks
def under_attack(play: Play, step: Step) -> Question:
    traveller, attacker = play.state.travellers[step.who], fighter(play, step.foe)
    name, args = called(play, attacker), (traveller.id, attacker.id)
    plan = Exchange(attacker.id, traveller.id, step.what)
    guard = outlook(play, plan)
    most = most_damage(blow(play, attacker, step.what, traveller))
    defend = Offer(
        "defend",
        args,
        "Defend",
        f"Safer: at worst {most} damage. But it will attack again.",
        guard.for_defender(),
    )
    helpless = "panicking" if play.panicked(traveller) else "frozen" if frozen(play, traveller) else ""
    barred = (
        f"{traveller.name} is {helpless}."
        if helpless
        else "A gun cannot be countered." * ranged(play, step.what)
    )
    counters: Ranked = []
    for weapon in weapons(play, traveller):
        if "ranged" not in weapon.traits:
            view = outlook(play, replace(plan, response="counter", counter_weapon=weapon.id))
            strike = blow(play, traveller, weapon.id, attacker)
            detail = (
                f"Roll higher to deal {sum(strike)} damage and go on the attack. Miss, and you take 1 more."
            )
            closed = barred or unusable(play, traveller, weapon)
            label = f"Counter with {weapon.noun}"
            offer = Offer(
                "counter",
                (*args, weapon.id),
                label,
                detail + _left(traveller, weapon),
                view.for_defender(),
                closed,
            )
            counters.append((view.taken + _thrift(weapon), offer))
    offers = [*_best_first(play, counters)[: 1 if barred else MOST_COUNTERS], defend]
    chosen = next(offer for offer in offers if not offer.closed)
    if play.state.fight:
        run = offer_check(
            play, traveller, escape_check(play, traveller), "defend_and_run", args, "Defend, then run"
        )
        offers.append(replace(run, closed=trapped(play, traveller)))
        company = [t for t in play.able() if t is not traveller]
        # Playing for time makes sense only while a friend is free to attack.
        if traveller.stamina <= 2 and len(company) >= len(foes(play)):
            chosen = defend
        elif play.panicked(traveller) and not company and not offers[-1].closed:
            chosen = offers[-1]
    prompt = Prompt(
        "answer", sentence(f"{name} strikes at {traveller.name}"), "Defend, or strike back?", traveller.id
    )
    return prompt, _suggest(offers, chosen)


def _thrift(weapon: Gear) -> float:
    """Between equal weapons, prefer one that will not run out, break or ring."""
    risks = (
        bool(weapon.uses)
        + ("fragile" in weapon.traits)
        + ("loud" in weapon.traits)
        + ("unarmed" in weapon.traits) / 2
    )
    return 0.1 * ("blinds" in weapon.traits) - 0.01 * risks


@verb
def defend(play: Play, step: Step, command: Command) -> None:
    _acted(play, step.who)
    play.next(Step("cross", exchange=Exchange(step.foe, step.who, step.what)))


@verb
def counter(play: Play, step: Step, command: Command) -> None:
    traveller, weapon = _acted(play, step.who), command.args[2]
    plan = Exchange(step.foe, step.who, step.what)
    if discharge(play, traveller, weapon):
        plan = replace(plan, response="counter", counter_weapon=weapon)
    play.next(Step("cross", exchange=plan))


@verb
def defend_and_run(play: Play, step: Step, command: Command) -> None:
    play.next(Step("bolt", step.who))
    defend(play, step, command)


def _plan(play: Play, traveller: Traveller, monster: Monster, weapon: str, spread: bool = False) -> Exchange:
    response: Response = "defend" if ranged(play, weapon) else play.kind(monster).answers
    return Exchange(traveller.id, monster.id, weapon, response, spread=spread)


def attacks(play: Play, traveller: Traveller, targets: list[Monster]) -> list[Offer]:
    """Every attack that they could make, the most promising first."""
    dark = fumbles(play, traveller, fighting=True)
    steady = chance(play, traveller, STEADY_HANDS) if dark else 1.0
    ranked: Ranked = []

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
            detail + _left(traveller, weapon),
            odds,
            closed,
        )
        ranked.append((value + _thrift(weapon) - 0.02 * monster.stamina, offer))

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
    return _best_first(play, ranked)


def _handovers(play: Play, traveller: Traveller, monster: Monster) -> list[Offer]:
    """The one weapon that would do a friend most good."""
    pairs = [(friend, thing) for friend in play.friends(traveller) for thing in traveller.things]
    useful = [(friend, thing) for friend, thing in pairs if fitness(play, friend, play.gear(thing)) > 0]
    useful.sort(key=lambda pair: -sum(blow(play, pair[0], pair[1].kind, monster)))
    return [
        Offer(
            "give",
            (traveller.id, thing.id, friend.id),
            f"Hand {friend.name} the {play.gear(thing).noun}",
        )
        for friend, thing in useful[:1]
    ]


@asks
def your_move(play: Play, step: Step) -> Question:
    traveller, targets = play.state.travellers[step.who], foes(play)
    panicked = play.panicked(traveller)
    strikes = attacks(play, traveller, targets)
    shown = strikes[:MOST_ATTACKS] if not panicked else strikes[:1]
    cures = distinct([o for o in remedies(play) if o.args[0] == traveller.id and not o.closed])
    lights = (
        []
        if play.light() == "strong"
        else [o for o in light_switches(play, traveller) if o.args[-1] == "on" and not o.closed]
    )
    aids = [*cures, *lights, *([] if panicked else _handovers(play, traveller, targets[0]))]
    if any(m.holds_attack for m in targets):
        run = offer_check(play, traveller, escape_check(play, traveller), "run", (traveller.id,), "Run")
    else:
        run = Offer(
            "run",
            (traveller.id,),
            "Break off and get out",
            "It is on the back foot, so there is no roll.",
            Odds(1.0),
        )
    wait = Offer("hold_back", (traveller.id,), "Hold back", "If nobody attacks it, it attacks next.")
    offers = [*shown, *aids[:MOST_AIDS], replace(run, closed=trapped(play, traveller)), wait]
    urgent = [o for o in (*cures, *lights)[:MOST_AIDS] if o.suggested]
    way_out = [wait] if play.able() else [offers[-2], wait]
    chosen = next(o for o in (*urgent, *shown, *way_out) if not o.closed)
    offers = [replace(o, suggested=False) if o.suggested and o is not chosen else o for o in offers]
    assert play.state.fight
    names = Counter(called(play, m) for m in targets)
    against = listed([name if count == 1 else f"{name} ×{count}" for name, count in names.items()])
    detail = f"Round {play.state.fight.round}, against {against}."
    return Prompt("fight", f"{traveller.name}’s move", detail, traveller.id), _suggest(offers, chosen)


@verb
def hold_back(play: Play, step: Step, command: Command) -> None:
    _acted(play, step.who)


@verb
def attack(play: Play, step: Step, command: Command) -> None:
    who, foe, weapon = command.args
    action = Step(f"{command.verb}_now", who, foe, weapon)
    play.next(in_the_dark(play, _acted(play, who), "attack", action, fighting=True))


verb.update(shoot=attack, spray=attack)


@happens
def attack_now(play: Play, step: Step) -> None:
    traveller, monster = play.state.travellers[step.who], play.state.monsters[step.foe]
    if discharge(play, traveller, step.what):
        engage(play, monster)
        plan = _plan(play, traveller, monster, step.what)
        play.next(Step("cross" if ranged(play, step.what) else "riposte", exchange=plan))


@town
def riposte(play: Play, step: Step) -> list[Offer]:
    assert step.exchange
    usual = step.exchange.response
    answers = (usual, "defend" if usual == "counter" else "counter")
    return [Offer("respond", (step.exchange.defender, answer), answer.title()) for answer in answers]


@verb
def respond(play: Play, step: Step, command: Command) -> None:
    assert step.exchange
    play.next(Step("cross", exchange=replace(step.exchange, response=command.args[1])))


@happens
def spray_now(play: Play, step: Step) -> None:
    traveller, targets = play.state.travellers[step.who], foes(play)[:SPRAY_TARGETS]
    if discharge(play, traveller, step.what):
        for monster in targets:
            engage(play, monster)
        play.next(*(Step("cross", exchange=_plan(play, traveller, m, step.what, True)) for m in targets))


@happens
def shoot_now(play: Play, step: Step) -> None:
    traveller = play.state.travellers[step.who]
    if discharge(play, traveller, step.what):
        engage(play, play.state.monsters[step.foe])
        play.next(test(traveller, ONE_SHOT, replace(step, do="shot")))


@happens
def shot(play: Play, step: Step) -> None:
    if step.passed and standing(play, step.foe):
        traveller, monster = play.state.travellers[step.who], play.state.monsters[step.foe]
        land(play, traveller, monster, sum(blow(play, traveller, step.what, monster)), step.what, told=False)


@verb
def run(play: Play, step: Step, command: Command) -> None:
    _acted(play, step.who)
    pressed = any(m.holds_attack for m in foes(play))
    play.next(Step("bolt", step.who) if pressed else Step("bolted", step.who, passed=True))


@verb
def provoke(play: Play, step: Step, command: Command) -> None:
    """Set on something that had not noticed the travellers."""
    play.next(Step("square_up", foe=command.args[0], what="travellers"))
