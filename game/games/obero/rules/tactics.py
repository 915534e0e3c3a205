"""A traveller's own move in a fight: attack, help, hold back or run."""

from collections import Counter

from msgspec.structs import replace

from game.engine.offers import Command, Odds, Offer, Prompt
from game.games.obero.rules.attacking import attacks
from game.games.obero.rules.care import distinct, in_a_bad_way, remedies
from game.games.obero.rules.checks import offer_check
from game.games.obero.rules.context import NightContext, Question, asks, verb
from game.games.obero.rules.duels import blow, called
from game.games.obero.rules.escape import escape_check, trapped
from game.games.obero.rules.events import listed
from game.games.obero.rules.fights import acted, foes, frozen
from game.games.obero.rules.state import Monster, Step, Traveller
from game.games.obero.rules.things import fitness, light_switches
from game.games.obero.rules.weighing import Weighed, best, shortlist, suggest

MOST_ATTACKS, MOST_AIDS = 4, 3


def _handovers(night: NightContext, traveller: Traveller, monster: Monster) -> list[Offer]:
    """The one weapon that would do a friend most good."""
    pairs = [(friend, thing) for friend in night.friends(traveller) for thing in traveller.things]
    useful = [(friend, thing) for friend, thing in pairs if fitness(night, friend, night.gear(thing)) > 0]
    useful.sort(key=lambda pair: -sum(blow(night, pair[0], pair[1].kind, monster)))
    return [
        Offer(
            "give",
            (traveller.id, thing.id, friend.id),
            f"Hand {friend.name} the {night.gear(thing).noun}",
        )
        for friend, thing in useful[:1]
    ]


def _sensible(night: NightContext, traveller: Traveller, strike: Weighed, run: Offer, wait: Offer) -> Offer:
    """A poor attack gives way to a friend's good one, or, if alone and badly hurt, to a likely escape."""
    if strike.offer.closed:
        return wait if night.able() or run.closed else run
    if not strike.poor:
        return strike.offer
    theirs = (best(attacks(night, t, foes(night))) for t in night.friends(traveller) if not frozen(night, t))
    if any(not (it.poor or it.offer.closed) for it in theirs):
        return wait if strike.risky else strike.offer
    likely = not run.closed and run.odds and run.odds.success >= 0.5
    # Running from friends splits the party, which costs more than a poor attack.
    return run if likely and in_a_bad_way(traveller) and night.here() == [traveller] else strike.offer


@asks
def your_move(night: NightContext, step: Step) -> Question:
    traveller, targets = night.state.travellers[step.who], foes(night)
    panicked = night.panicked(traveller)
    strikes = attacks(night, traveller, targets)
    shown = shortlist(night, strikes, 1 if panicked else MOST_ATTACKS)
    cures = distinct([o for o in remedies(night) if o.args[0] == traveller.id and not o.closed])
    lights = (
        []
        if night.light() == "strong"
        else [o for o in light_switches(night, traveller) if o.args[-1] == "on" and not o.closed]
    )
    aids = [*cures, *lights, *([] if panicked else _handovers(night, traveller, targets[0]))]
    if any(m.holds_attack for m in targets):
        run = offer_check(night, traveller, escape_check(night, traveller), "run", (traveller.id,), "Run")
    else:
        run = Offer(
            "run",
            (traveller.id,),
            "Break off and get out",
            "It is on the back foot, so there is no roll.",
            Odds(1.0),
        )
    wait = Offer("hold_back", (traveller.id,), "Hold back", "If nobody attacks it, it attacks next.")
    run = replace(run, closed=trapped(night, traveller))
    offers = [*shown, *aids[:MOST_AIDS], run, wait]
    urgent = (o for o in (*cures, *lights)[:MOST_AIDS] if o.suggested)
    chosen = next(urgent, None) or _sensible(night, traveller, best(strikes), run, wait)
    assert night.state.fight
    names = Counter(called(night, m) for m in targets)
    against = listed([name if count == 1 else f"{name} ×{count}" for name, count in names.items()])
    detail = f"Round {night.state.fight.round}, against {against}."
    return Prompt("fight", f"{traveller.name}’s move", detail, traveller.id), suggest(offers, chosen)


@verb
def hold_back(night: NightContext, step: Step, command: Command) -> None:
    acted(night, step.who)


@verb
def run(night: NightContext, step: Step, command: Command) -> None:
    acted(night, step.who)
    pressed = any(m.holds_attack for m in foes(night))
    night.next(Step("bolt", step.who) if pressed else Step("bolted", step.who, passed=True))
