"""One exchange of blows: what a weapon is worth, the odds, the two dice and what they do."""

from typing import Literal

from game.engine.dice import FACES, Die
from game.engine.events import Cue
from game.games.obero.rules.context import NightContext, happens, thrown
from game.games.obero.rules.events import Beaten, Duel, Struck, Used, sentence
from game.games.obero.rules.night import Gear
from game.games.obero.rules.sheet import NO_BLOW, Blow, Prospect, Side, exchange, prospect
from game.games.obero.rules.state import Exchange, Monster, Step, Thing, Traveller

Fighter = Traveller | Monster
SNAPS_ON = (1, 6)


def fighter(night: NightContext, name: str) -> Fighter:
    return night.state.travellers.get(name) or night.state.monsters[name]


def standing(night: NightContext, name: str) -> bool:
    traveller = night.state.travellers.get(name)
    return traveller.conscious if traveller else name in night.state.monsters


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
    if night.state.misfired and night.snuffed(weapon, traveller.room):
        return "Nothing burns here."
    return ""


def blow(night: NightContext, who: Fighter, weapon: str, target: Fighter, spread: bool = False) -> Blow:
    if isinstance(who, Monster):
        damage = night.kind(who).damage
        return Blow(min(damage, night.state.party.damage or damage))
    gear = night.state.gear[weapon]
    value = 1 if spread else gear.damage
    if isinstance(target, Monster) and gear.types:
        kind = night.kind(target)
        value = max(1, value + max((each in kind.weak) - (each in kind.resists) for each in gear.types))
    return Blow(value, gear.extra + (who.talent == "brawler"))


def reduction(who: Fighter) -> int:
    return int(isinstance(who, Traveller) and who.talent == "survivor")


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


def _thing(traveller: Traveller, weapon: str) -> Thing | None:
    return next((thing for thing in traveller.things if thing.kind == weapon), None)


def discharge(night: NightContext, traveller: Traveller, weapon: str) -> bool:
    """Spend a shot, if the weapon has shots. False if it will not light."""
    gear, thing = night.state.gear[weapon], _thing(traveller, weapon)
    if night.snuffed(gear, traveller.room):
        snuffer = night.on_site("snuffs_fire", traveller.room)
        assert snuffer
        night.state.misfired = True
        night.events.append(Cue(sound="misfire"))
        night.say("snuffs", snuffer.kind, traveller)
        night.note(f"The {gear.noun} will not fire. Nothing burns here.", "no_fire")
        return False
    if thing and thing.uses:
        night.use_up(traveller, thing)
        night.events.append(Used(traveller.id, weapon, rule="weapons"))
        if not thing.uses:
            night.next(Step("run_dry", traveller.id, what=weapon))
    if "ranged" in gear.traits:
        night.events.append(Cue(sound="gunshot"))
    return True


@happens
def run_dry(night: NightContext, step: Step) -> None:
    """Told once the last shot has landed or missed."""
    night.note(f"That empties the {night.state.gear[step.what].noun}.", "weapons")


@happens
def cross(night: NightContext, step: Step) -> None:
    """Throw the attack and the answer together."""
    plan = step.exchange
    assert plan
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
    night.throw(Step("duel_dice", who, exchange=plan), dice, f"{first} attacks {second}", need)


def _working(
    faces: tuple[int, ...], strike: Blow, counter: Blow | None, hit: Side | None, raw: int, less: int
) -> str:
    """How the damage came about, a sentence for each step."""
    attack, answer = f"attack {faces[0]}", f"{'counter' if counter else 'defence'} {faces[1]}"
    margin = abs(faces[0] - faces[1])
    base = min(margin, strike.value)
    if not margin:
        steps = [f"{attack} ties with {answer}"]
    elif hit is None:
        steps = [f"{answer} beats {attack}" if faces[1] > faces[0] else f"{attack} does no harm"]
    elif hit == "attacker":
        steps = [f"{answer} beats {attack}, and does full damage"]
    else:
        lead = f"{attack} beats {answer}" if faces[0] > faces[1] else f"{answer} overshoots {attack}"
        steps = [f"{lead} by {margin}" + f", but the blow is worth only {base}" * (base < margin)]
    if hit == "defender":
        extra = raw - base - bool(counter)
        steps += [f"a heavy blow adds {extra}"] * bool(extra) + ["the failed counter adds 1"] * bool(counter)
    steps += ["a Survivor takes 1 less"] * less
    return " ".join(f"{sentence(step)}." for step in steps)


@thrown
def duel_dice(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    plan = step.exchange
    assert plan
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
    night.events.append(
        Duel(
            plan.attacker, plan.defender, plan.weapon, plan.counter_weapon, faces[0], faces[1], plan.response,
            ranged(night, plan.weapon), *strike, *(counter or NO_BLOW), hit, less, damage,
            sentence(title), _working(totals, strike, counter, hit, raw, less), verdict,
        )
    )  # fmt: skip
    night.events.append(Cue("hurt" if verdict == "bad" else "", "hit" if damage else "block"))
    if isinstance(defender, Monster) and hit != "defender":
        defender.holds_attack = True
    if isinstance(attacker, Monster) and hit == "attacker":
        attacker.holds_attack = False
        engage(night, attacker)
    if damage:
        land(night, striker, victim, damage, plan.counter_weapon if hit == "attacker" else plan.weapon)


def engage(night: NightContext, monster: Monster) -> None:
    """It has been attacked this round, so it does not get the attack for nothing."""
    if night.state.fight:
        night.state.fight.attacked.append(monster.id)


def land(
    night: NightContext, striker: Fighter, victim: Fighter, damage: int, weapon: str, told: bool = True
) -> None:
    if isinstance(victim, Traveller):
        night.hurt(victim, damage, striker.id, told)
        if isinstance(striker, Monster) and night.has(striker, "clings") and victim.conscious:
            _cling(night, striker, victim)
        return
    assert isinstance(striker, Traveller)
    traits = night.state.gear[weapon].traits
    victim.stamina, victim.grudge = max(0, victim.stamina - damage), striker.id
    night.events.append(Struck(victim.id, called(night, victim), striker.id, damage, victim.stamina, told))
    if night.has(victim, "solid") and ("fragile" in traits or "loud" in traits):
        night.next(Step("jar", striker.id, what=weapon))
    if not victim.stamina:
        _beat(night, victim, striker)
    elif "blinds" in traits:
        victim.blinded = True
        night.note(f"{called(night, victim)} is blinded, and will lose its next attack.", "weapons")


def _cling(night: NightContext, monster: Monster, victim: Traveller) -> None:
    if not victim.held_by and not any(t.held_by == monster.id for t in night.party()):
        night.seize(monster, victim)
        night.say("clings", monster.kind, victim)


def _beat(night: NightContext, monster: Monster, victor: Traveller) -> None:
    night.loosen(monster)
    del night.state.monsters[monster.id]
    night.events.append(Beaten(monster.id, called(night, monster)))
    night.say("end", monster.kind, victor)


@happens
def jar(night: NightContext, step: Step) -> None:
    """A fragile or loud weapon has met something solid."""
    gear = night.state.gear[step.what]
    need = "It snaps on a 1 or a 6." if "fragile" in gear.traits else "An odd number rings through the town."
    why = f"The {gear.noun} hits something solid"
    night.throw(Step("jar_die", step.who, what=step.what), (Die(gear.name),), why, need)


@thrown
def jar_die(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    traveller, gear = night.state.travellers[step.who], night.state.gear[step.what]
    name, thing = gear.noun, _thing(traveller, step.what)
    if "fragile" in gear.traits and faces[0] in SNAPS_ON and thing:
        traveller.things.remove(thing)
        text = f"The {name} snaps."
        if gear.breaks_into:
            remains = gear.breaks_into[0 if faces[0] == SNAPS_ON[0] else -1]
            traveller.things.append(night.new_thing(remains))
            text += f" {traveller.name} is left with a {night.state.gear[remains].noun}."
        night.events.append(Used(traveller.id, gear.id, text, "weapons"))
    elif "loud" in gear.traits and faces[0] % 2:
        night.events.append(
            Used(traveller.id, gear.id, f"The {name} rings out. Something may have heard.", "weapons")
        )
        night.next(Step("pressure"))
    else:
        night.note(
            f"The {name} {'holds' if 'fragile' in gear.traits else 'makes only a dull sound'}.", "weapons"
        )
