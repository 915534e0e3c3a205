"""One exchange of blows: what a weapon is worth, the odds, the two dice and what they do."""

from typing import Literal

from msgspec import field

from game.engine.dice import FACES, Die
from game.engine.events import Cue
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Beaten, Duel, Struck, Used, sentence
from game.games.obero.rules.hooks import traits_of
from game.games.obero.rules.night import Gear
from game.games.obero.rules.sheet import Blow, Prospect, Side, exchange, prospect
from game.games.obero.rules.state import Exchange, Monster, Traveller
from game.games.obero.rules.steps.base import Action, Throw, WithTraveller

Fighter = Traveller | Monster


def fighter(night: NightContext, name: str) -> Fighter:
    return night.state.travellers.get(name) or night.monster(name)


def standing(night: NightContext, name: str) -> bool:
    traveller = night.state.travellers.get(name)
    return traveller.conscious if traveller else name in night.state.monsters


def face_to_face(night: NightContext, one: str, other: str) -> bool:
    if not (standing(night, one) and standing(night, other)):
        return False
    withdrawn = any(m.id in (one, other) and not m.fighting for m in night.state.monsters.values())
    return not withdrawn and fighter(night, one).room == fighter(night, other).room


def called(night: NightContext, who: Fighter) -> str:
    return who.name if isinstance(who, Traveller) else night.kind(who).called


def weapons(night: NightContext, traveller: Traveller) -> list[Gear]:
    """Each kind that they carry, and their fists."""
    gear = night.state.gear
    carried = dict.fromkeys(thing.kind for thing in traveller.things if gear[thing.kind].damage)
    return [gear[kind] for kind in carried] + [g for g in gear.values() if "unarmed" in g.traits]


def unusable(night: NightContext, traveller: Traveller, weapon: Gear) -> str:
    if traveller.own("power") < weapon.power:
        return f"It needs Power {weapon.power}, and {traveller.name} has {traveller.own('power')}."
    return "Nothing burns here." if night.state.misfired and night.snuffed(weapon, traveller.room) else ""


def blow(night: NightContext, who: Fighter, weapon: str, target: Fighter, spread: bool = False) -> Blow:
    if isinstance(who, Monster):
        damage = night.kind(who).damage
        return Blow(min(damage, night.state.party.damage or damage))
    gear = night.state.gear[weapon]
    value = 1 if spread else gear.damage
    if isinstance(target, Monster) and gear.types:
        kind = night.kind(target)
        effects = [(1 if it in kind.weak else 0) - (1 if it in kind.resists else 0) for it in gear.types]
        value = max(1, value + max(effects))
    return Blow(value, gear.extra + 1 if who.talent == "brawler" else gear.extra)


def reduction(who: Fighter) -> int:
    return 1 if isinstance(who, Traveller) and who.talent == "survivor" else 0


def wound(night: NightContext, traveller: Traveller, damage: int, by: str = "") -> None:
    """Damage that comes by no duel."""
    if damage and reduction(traveller):
        night.note(f"{traveller.name} is a Survivor, and takes 1 less.", "talents")
    night.hurt(traveller, damage - reduction(traveller), by)


def _blows(night: NightContext, plan: Exchange) -> tuple[Fighter, Fighter, Blow, Blow | None]:
    attacker, defender = fighter(night, plan.attacker), fighter(night, plan.defender)
    counter = blow(night, defender, plan.counter_weapon, attacker) if plan.response == "counter" else None
    return attacker, defender, blow(night, attacker, plan.weapon, defender, plan.spread), counter


def outlook(night: NightContext, plan: Exchange) -> Prospect:
    attacker, defender, strike, counter = _blows(night, plan)
    return prospect(strike, counter, night.state.exact_defence, (reduction(attacker), reduction(defender)))


def most_damage(strike: Blow) -> int:
    return exchange(FACES[-1], FACES[0], strike, None)[1]


def ranged(night: NightContext, weapon: str) -> bool:
    return bool(weapon) and "ranged" in night.state.gear[weapon].traits


def discharge(night: NightContext, traveller: Traveller, weapon: str) -> bool:
    """Spend a shot, if the weapon has shots. False if it will not light."""
    gear, thing = night.state.gear[weapon], traveller.first(weapon)
    if "burns" in gear.traits and (snuffer := night.snuffer(traveller.room)):
        night.state.misfired = True
        night.events.append(Cue(sound="misfire"))
        night.say("snuffs", snuffer.kind, traveller)
        night.note(f"The {gear.noun} will not fire. Nothing burns here.", "no_fire")
        return False
    if thing and thing.uses:
        night.use_up(traveller, thing)
        night.events.append(Used(traveller.id, weapon, rule="weapons"))
        if not thing.uses:
            night.next(TellEmpty(traveller.id, weapon))
    if "ranged" in gear.traits:
        night.events.append(Cue(sound="gunshot"))
    return True


class TellEmpty(WithTraveller, Action, tag="run_dry"):
    weapon: str = field(name="what")

    def run(self, night: NightContext) -> None:
        night.note(f"That empties the {night.state.gear[self.weapon].noun}.", "weapons")


class StartDuel(Action, tag="cross"):
    exchange: Exchange

    def run(self, night: NightContext) -> None:
        plan = self.exchange
        if not standing(night, plan.attacker) or not standing(night, plan.defender):
            return
        attacker, defender, strike, counter = _blows(night, plan)
        first, second = sentence(called(night, attacker)), called(night, defender)
        dice = (Die(f"{first} attacks"), Die(f"{sentence(second)} {plan.response}s", "dark"))
        if counter:
            need = f"If the dark die is higher, {second} hits for {sum(counter)}. If not, {second} is hit."
        else:
            need = f"The more the light die wins by, the harder the hit: up to {most_damage(strike)} damage."
        who = attacker.id if isinstance(attacker, Traveller) else defender.id
        DuelDice(who, plan).throw(night, f"{first} attacks {second}", need, *dice)


def _working(
    faces: tuple[int, ...], strike: Blow, counter: Blow | None, hit: Side | None, raw: int, less: int
) -> str:
    """How the damage came about, a sentence for each part."""
    attack, answer = f"attack {faces[0]}", f"{'counter' if counter else 'defence'} {faces[1]}"
    margin = abs(faces[0] - faces[1])
    base = min(margin, strike.value)
    if not margin:
        parts = [f"{attack} ties with {answer}"]
    elif hit is None:
        parts = [f"{answer} beats {attack}" if faces[1] > faces[0] else f"{attack} does no harm"]
    elif hit == "attacker":
        parts = [f"{answer} beats {attack}, and does full damage"]
    else:
        lead = f"{attack} beats {answer}" if faces[0] > faces[1] else f"{answer} overshoots {attack}"
        parts = [f"{lead} by {margin}" + (f", but the blow is worth only {base}" if base < margin else "")]
    if hit == "defender" and (extra := raw - base - (1 if counter else 0)):
        parts.append(f"a heavy blow adds {extra}")
    if hit == "defender" and counter:
        parts.append("the failed counter adds 1")
    if less:
        parts.append("a Survivor takes 1 less")
    return " ".join(f"{sentence(part)}." for part in parts)


class DuelDice(Throw, tag="duel_dice"):
    correctable = True

    exchange: Exchange

    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        plan = self.exchange
        attacker, defender, strike, counter = _blows(night, plan)
        totals = faces[0] + night.correction, faces[1]
        hit, raw = exchange(*totals, strike, counter, night.state.exact_defence)
        striker, victim = (defender, attacker) if hit == "attacker" else (attacker, defender)
        less = reduction(victim) if hit else 0
        damage = raw - less
        verdict: Literal["good", "even", "bad"]
        if hit:
            deed = "counters" if hit == "attacker" else "hits"
            title = f"{called(night, striker)} {deed} {called(night, victim)} for {damage}"
            title = title if damage else f"{called(night, victim)} shrugs off the blow"
            verdict = "good" if isinstance(victim, Monster) else "bad" if damage else "even"
        elif isinstance(defender, Monster) or ranged(night, plan.weapon):
            title, verdict = f"{called(night, attacker)} misses {called(night, defender)}", "even"
        else:
            title, verdict = f"{called(night, defender)} fends off {called(night, attacker)}", "good"
        duel = Duel(
            plan.attacker, plan.defender, plan.weapon, plan.counter_weapon, faces[0], faces[1], plan.response,
            ranged(night, plan.weapon), *strike, *(counter or Blow(0)), hit, less, damage,
            sentence(title), _working(totals, strike, counter, hit, raw, less), verdict,
        )  # fmt: skip
        night.events += [duel, Cue("hurt" if verdict == "bad" else "", "hit" if damage else "block")]
        if isinstance(defender, Monster) and hit != "defender":
            defender.holds_attack = True
        if isinstance(attacker, Monster) and hit == "attacker":
            attacker.holds_attack = False
            engage(night, attacker)
        if damage:
            deal(night, striker, victim, damage, plan.counter_weapon if hit == "attacker" else plan.weapon)


def engage(night: NightContext, monster: Monster) -> None:
    """The monster has been attacked this round, so it does not get the attack for nothing."""
    if night.state.fight:
        night.state.fight.attacked.append(monster.id)


def deal(
    night: NightContext, striker: Fighter, victim: Fighter, damage: int, weapon: str, told: bool = True
) -> None:
    if isinstance(victim, Traveller):
        night.hurt(victim, damage, striker.id, told)
        if isinstance(striker, Monster):
            for trait in traits_of(night, striker):
                trait.after_hit(night, striker, victim)
        return
    assert isinstance(striker, Traveller)
    gear, name = night.state.gear[weapon], called(night, victim)
    victim.stamina, victim.grudge = max(0, victim.stamina - damage), striker.id
    night.events.append(Struck(victim.id, name, striker.id, damage, victim.stamina, told))
    for trait in traits_of(night, victim):
        trait.after_wound(night, victim, striker, gear)
    if not victim.stamina:
        night.release_all(victim)
        del night.state.monsters[victim.id]
        night.events.append(Beaten(victim.id, name))
        night.say("end", victim.kind, striker)
    elif "blinds" in gear.traits:
        victim.blinded = True
        night.note(f"{name} is blinded, and will lose its next attack.", "weapons")
