"""A traveller's own move in a fight: attack, help, hold back or run."""

from collections import Counter

from msgspec.structs import replace

from game.engine.offers import Command, Odds, Offer, Prompt
from game.engine.wording import joined
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.state import Monster, Traveller
from game.games.obero.rules.steps.attacking import Attack, OneShot, Spray, attacks
from game.games.obero.rules.steps.base import VERBS, Asked, Question, WithTraveller
from game.games.obero.rules.steps.care import distinct, in_a_bad_way, remedies
from game.games.obero.rules.steps.checks import in_the_dark, offer_check
from game.games.obero.rules.steps.duels import blow, called
from game.games.obero.rules.steps.escape import AfterEscapeCheck, TryToFlee, escape_check, trapped
from game.games.obero.rules.steps.items import fitness, light_switches
from game.games.obero.rules.steps.ranking import RatedOffer, best, shortlist, suggest

MOST_ATTACKS, MOST_AIDS = 4, 3
_ATTACKS: dict[str, type[Attack | OneShot | Spray]] = {"attack": Attack, "shoot": OneShot, "spray": Spray}


def _handovers(night: NightContext, traveller: Traveller, monster: Monster) -> list[Offer]:
    """The one weapon that would do a friend most good."""
    pairs = [(friend, thing) for friend in night.friends(traveller) for thing in traveller.things]
    useful = [(friend, thing) for friend, thing in pairs if fitness(night, friend, night.gear(thing)) > 0]
    useful.sort(key=lambda pair: -sum(blow(night, pair[0], pair[1].kind, monster)))
    return [
        Offer("give", (traveller.id, thing.id, friend.id), f"Hand {friend.name} the {night.gear(thing).noun}")
        for friend, thing in useful[:1]
    ]


def _sensible(night: NightContext, t: Traveller, strike: RatedOffer, run: Offer, wait: Offer) -> Offer:
    """A poor attack gives way to a friend's good one, or, if alone and badly hurt, to a likely escape."""
    if strike.offer.closed:
        return wait if night.able() or run.closed else run
    if not strike.poor:
        return strike.offer
    theirs = (best(attacks(night, it, night.foes())) for it in night.friends(t) if not night.frozen(it))
    if any(not (it.poor or it.offer.closed) for it in theirs):
        return wait if strike.risky else strike.offer
    likely = not run.closed and run.odds and run.odds.success >= 0.5
    # Running from friends splits the party, which costs more than a poor attack.
    return run if likely and in_a_bad_way(t) and night.here() == [t] else strike.offer


def _foe_has_attack(night: NightContext) -> bool:
    return any(m.holds_attack for m in night.foes())


class ChooseMove(WithTraveller, Question, tag="your_move"):
    between_blows = True

    def ask(self, night: NightContext) -> Asked:
        t, targets = night.traveller(self.traveller), night.foes()
        panicked, strikes = night.panicked(t), attacks(night, t, targets)
        cures = distinct([o for o in remedies(night) if o.args[0] == t.id and not o.closed])
        switches = [] if night.light() == "strong" else light_switches(night, t)
        lights = [o for o in switches if o.args[-1] == "on" and not o.closed]
        aids = [*cures, *lights, *([] if panicked else _handovers(night, t, targets[0]))][:MOST_AIDS]
        if _foe_has_attack(night):
            run = offer_check(night, t, escape_check(night), "run", (t.id,), "Run")
        else:
            detail = "It is on the back foot, so there is no roll."
            run = Offer("run", (t.id,), "Break off and get out", detail, Odds(1.0))
        run = replace(run, closed=trapped(night, t))
        wait = Offer("hold_back", (t.id,), "Hold back", "If nobody attacks it, it attacks next.")
        offers = [*shortlist(night, strikes, 1 if panicked else MOST_ATTACKS), *aids, run, wait]
        chosen = next((o for o in aids if o.suggested), None) or _sensible(night, t, best(strikes), run, wait)
        names = Counter(called(night, m) for m in targets)
        against = joined([name if count == 1 else f"{name} ×{count}" for name, count in names.items()])
        detail = f"Round {night.fight.round}, against {against}."
        return Prompt("fight", f"{t.name}’s move", detail, t.id), suggest(offers, chosen)

    def answer(self, night: NightContext, command: Command) -> None:
        who = self.traveller
        match command.verb:
            case "attack" | "shoot" | "spray":
                attack = _ATTACKS[command.verb](*command.args)
                night.next(in_the_dark(night, night.spend_action(who), "attack", attack, fighting=True))
            case "run":
                night.spend_action(who)
                night.next(TryToFlee(who) if _foe_has_attack(night) else AfterEscapeCheck(who, passed=True))
            case "hold_back":
                night.spend_action(who)
            case aid:
                VERBS[aid](night, *command.args)

    def is_moot(self, night: NightContext) -> bool:
        return not (night.foes() and night.in_fight(night.traveller(self.traveller)))
