"""Answering a strike: defend, counter, or defend and run."""

from msgspec import field
from msgspec.structs import replace

from game.engine.offers import Command, Offer, Prompt
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import sentence
from game.games.obero.rules.state import Exchange, Traveller
from game.games.obero.rules.steps import duels
from game.games.obero.rules.steps.base import Asked, Question, WithTraveller
from game.games.obero.rules.steps.checks import offer_check
from game.games.obero.rules.steps.escape import TryToFlee, escape_check, trapped
from game.games.obero.rules.steps.ranking import RatedOffer, best, shortlist, suggest, tie_break, uses_left

MOST_COUNTERS = 3


class UnderAttack(WithTraveller, Question, tag="under_attack"):
    between_blows = True

    attacker: str = field(name="foe")  # a monster, or a friend
    weapon: str = field(default="", name="what")  # a friend's

    def ask(self, night: NightContext) -> Asked:
        t, attacker = night.traveller(self.traveller), duels.fighter(night, self.attacker)
        args, plan = (t.id, attacker.id), Exchange(attacker.id, t.id, self.weapon)
        most = duels.most_damage(duels.blow(night, attacker, self.weapon, t))
        detail = f"Safer: {_at_worst(most, t)}. But it will attack again."
        defend = Offer("defend", args, "Defend", detail, duels.outlook(night, plan).for_defender())
        barred = "A gun cannot be countered." if duels.ranged(night, self.weapon) else ""
        if helpless := "panicking" if night.panicked(t) else "frozen" if night.frozen(t) else "":
            barred = f"{t.name} is {helpless}."
        counters = _counters(night, t, plan, barred)
        offers = [defend, *shortlist(night, counters, 1 if barred else MOST_COUNTERS)]
        chosen = next(offer for offer in (best(counters).offer, defend) if not offer.closed)
        if night.state.fight:
            run = offer_check(night, t, escape_check(night), "defend_and_run", args, "Defend, then run")
            offers.append(replace(run, closed=trapped(night, t)))
            company = [friend for friend in night.able() if friend is not t]
            # Playing for time makes sense only while a friend is free to attack.
            if t.stamina <= 2 and len(company) >= len(night.foes()):
                chosen = defend
            elif night.panicked(t) and not company and not offers[-1].closed:
                chosen = offers[-1]
        title = sentence(f"{duels.called(night, attacker)} strikes at {t.name}")
        return Prompt("answer", title, "Defend, or strike back?", t.id), suggest(offers, chosen)

    def answer(self, night: NightContext, command: Command) -> None:
        traveller = night.spend_action(self.traveller)
        plan = Exchange(self.attacker, traveller.id, self.weapon)
        if command.verb == "defend_and_run":
            night.next(TryToFlee(traveller.id))
        if command.verb == "counter" and duels.discharge(night, traveller, command.args[2]):
            plan = replace(plan, response="counter", counter_weapon=command.args[2])
        night.next(duels.StartDuel(plan))

    def is_moot(self, night: NightContext) -> bool:
        return not duels.face_to_face(night, self.traveller, self.attacker)


def _at_worst(damage: int, traveller: Traveller) -> str:
    if not (spared := duels.reduction(traveller)):
        return f"at worst {damage} damage"
    if damage <= spared:
        return "this blow cannot hurt a Survivor"
    return f"at worst {damage - spared} damage, as a Survivor"


def _counters(night: NightContext, t: Traveller, plan: Exchange, barred: str) -> list[RatedOffer]:
    counters = []
    for weapon in (it for it in duels.weapons(night, t) if "ranged" not in it.traits):
        view = duels.outlook(night, replace(plan, response="counter", counter_weapon=weapon.id))
        damage = sum(duels.blow(night, t, weapon.id, duels.fighter(night, plan.attacker)))
        args, label = (t.id, plan.attacker, weapon.id), f"Counter with {weapon.noun}"
        detail = f"Roll higher to deal {damage} damage and go on the attack. Miss, and you take 1 more."
        closed = barred or duels.unusable(night, t, weapon)
        offer = Offer("counter", args, label, detail + uses_left(t, weapon), view.for_defender(), closed)
        counters.append(RatedOffer(offer, view.taken + tie_break(weapon)))
    return counters


def strike(night: NightContext, monster: str, target: str) -> None:
    night.next(UnderAttack(target, monster))
    night.say("strike", night.monster(monster).kind, night.traveller(target))
