"""Healing, calming and rest."""

from collections.abc import Iterator

from msgspec import field

from game.engine.dice import Die
from game.engine.offers import Odds, Offer
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Rested, Used
from game.games.obero.rules.night import Gear
from game.games.obero.rules.sheet import REST_NERVE, REST_STAMINA
from game.games.obero.rules.state import Traveller
from game.games.obero.rules.steps.base import Action, Throw, WithTraveller, verb
from game.games.obero.rules.steps.checks import in_the_dark, too_dark
from game.games.obero.rules.steps.clock import spend_turn
from game.games.obero.rules.steps.items import carried

BALKED = "The dark is too much for that. Try with a light, elsewhere, or later."
_CURES = frozenset(("binds", "wakes", "steadies", "sedates"))


def wounds(traveller: Traveller) -> int:
    return traveller.full_stamina - traveller.stamina


def ailing(traveller: Traveller) -> bool:
    return bool(wounds(traveller) or traveller.fear)


def in_a_bad_way(t: Traveller) -> bool:
    return (wounds(t) > 0 and t.stamina <= 2) or (t.fear > 0 and t.own("nerve") == 0)


def _treats(night: NightContext, gear: Gear, patient: Traveller) -> tuple[bool, bool]:
    """Whether the item would do the patient any good, and whether now is the time."""
    if patient.fallen:
        return "wakes" in gear.traits, True
    if "sedates" in gear.traits and night.panicked(patient):
        return True, True
    if "binds" in gear.traits and wounds(patient):
        return True, wounds(patient) >= 3 or patient.stamina == 1
    if "steadies" in gear.traits and patient.fear and not night.panicked(patient):
        return True, not night.state.fight and patient.original["nerve"] - patient.fear == 1
    return False, False


def _cure(verb: str, args: tuple[str, ...], label: str, detail: str, closed: str, wise: bool = True) -> Offer:
    return Offer(verb, args, label, detail, closed=closed, suggested=wise and not closed)


def _hindrance(night: NightContext, helper: Traveller) -> str:
    if night.panicked(helper):
        return f"{helper.name} is panicking."
    return BALKED if helper.balked and too_dark(night, helper) else ""


def remedies(night: NightContext) -> list[Offer]:
    """Every use of an item that would help someone here, the pressing ones first."""
    offers = []
    patients = [t for t in night.here() if ailing(t) or night.panicked(t)]
    for holder in night.awake() if patients else ():
        for thing in holder.things:
            gear = night.gear(thing)
            for patient in () if _CURES.isdisjoint(gear.traits) else patients:
                helps, wise = _treats(night, gear, patient)
                if not helps:
                    continue
                closed = "" if "sedates" in gear.traits else _hindrance(night, holder)
                closed = closed or ("It will not light here." if night.snuffed(gear, holder.room) else "")
                args, label = (holder.id, thing.id, patient.id), f"{gear.name} for {patient.name}"
                offers.append(_cure("use", args, label, gear.text, closed, wise))
    return sorted(offers, key=lambda offer: not offer.suggested)


def distinct(cures: list[Offer]) -> list[Offer]:
    """Two bottles for one patient are one choice."""
    firsts: dict[str, Offer] = {}
    for offer in sorted(cures, key=lambda offer: bool(offer.closed)):
        firsts.setdefault(offer.label, offer)
    return [offer for offer in cures if offer is firsts[offer.label]]


def _for_the_body(gear: Gear) -> bool:
    return "binds" in gear.traits or "wakes" in gear.traits


class RemedyDie(Throw, tag="dose_die"):
    gear: str = field(name="what")

    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        gear = night.state.gear[self.gear]
        stamina, nerve = (faces[0], 0) if _for_the_body(gear) else (0, faces[0])
        night.heal(night.traveller(self.traveller), stamina, nerve, "healing", f"using the {gear.noun}")


class GiveRemedy(WithTraveller, Action, tag="administer"):
    thing: str = field(name="what")
    dose: RemedyDie = field(name="then")

    def run(self, night: NightContext) -> None:
        holder, thing = carried(night, self.traveller, self.thing)
        gear, patient = night.gear(thing), night.traveller(self.dose.traveller)
        night.use_up(holder, thing)
        night.events.append(Used(holder.id, gear.id))
        track = "Stamina" if _for_the_body(gear) else "Nerve"
        why = f"{gear.name} for {patient.name}"
        self.dose.throw(night, why, f"The die is the {track} regained.", Die(track))

    def is_moot(self, night: NightContext) -> bool:
        return all(thing.id != self.thing for thing in night.traveller(self.traveller).things)


@verb("use")
def use(night: NightContext, who: str, name: str, patient: str) -> None:
    holder, thing = carried(night, who, name)
    gear, deed = night.gear(thing), GiveRemedy(who, name, RemedyDie(patient, thing.kind))
    night.next(deed if "sedates" in gear.traits else in_the_dark(night, holder, f"use the {gear.noun}", deed))


def _is_medic(traveller: Traveller) -> bool:
    return traveller.talent == "medic" or "dont_die" in traveller.extras


def treatments(night: NightContext) -> Iterator[Offer]:
    """What the travellers can do for one another with no item, outside a fight."""
    for patient in filter(ailing, night.here()):
        own, able, safe = (patient.id,), night.able(), night.safe()
        for medic in filter(_is_medic, able):
            tireless = "dont_die" in medic.extras
            if tireless or (patient.conscious and patient.id not in medic.patients):
                closed = _hindrance(night, medic)
                if not closed and night.panicked(patient) and not safe and not wounds(patient):
                    closed = "Panic can be calmed only in a safe room."
                wise = tireless or in_a_bad_way(patient) or wounds(patient) + patient.fear >= 3
                label, detail = f"{medic.name} tends {patient.name}", "One die of Stamina and of Nerve."
                yield _cure("tend", (medic.id, patient.id), label, detail, closed, wise)
        if night.panicked(patient):
            closed = "" if safe else "It takes a lit room with nothing near."
            if not any(_is_medic(t) or not t.fear for t in able):
                closed = "It takes a Medic, or a friend who has lost no Nerve."
            yield _cure("calm", own, f"Calm {patient.name}", "Gives back 1 Nerve.", closed)
        if "catch_breath" in patient.extras and patient.conscious and wounds(patient):
            closed = "Not again this half hour." if patient.breathed == patient.turn else ""
            detail = f"A die above {patient.stamina} becomes their Stamina."
            label, odds = f"{patient.name} catches their breath", Odds(max(0, 6 - patient.stamina) / 6)
            yield Offer("breathe", own, label, detail, odds, closed, suggested=not closed)


@verb("tend")
def tend(night: NightContext, medic: str, patient: str) -> None:
    night.next(in_the_dark(night, night.traveller(medic), "give first aid", GiveFirstAid(medic, patient)))


class GiveFirstAid(WithTraveller, Action, tag="minister"):
    patient: str = field(name="what")

    def run(self, night: NightContext) -> None:
        medic, patient = night.traveller(self.traveller), night.traveller(self.patient)
        if patient.id not in medic.patients:
            medic.patients.append(patient.id)
        why, need = f"{medic.name} tends {patient.name}", "The die is the Stamina and Nerve regained."
        MedicDie(medic.id, patient.id).throw(night, why, need, Die("Medic"))


class MedicDie(Throw, tag="medic_die"):
    patient: str = field(name="what")

    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        medic, patient = night.traveller(self.traveller), night.traveller(self.patient)
        cause = "self-doctoring" if medic is patient else f"{medic.name}’s doctoring"
        beyond_reach = night.panicked(patient) and (not night.safe() or _disturbed(night))
        night.heal(patient, faces[0], 0 if beyond_reach else faces[0], "healing", cause)


def _disturbed(night: NightContext) -> bool:
    """A room that only seemed safe is found out by trying to be easy in it."""
    near = night.nearby()
    for monster in near:
        monster.felt_in.append(night.state.focus)
    if near:
        night.note("Nobody can settle. Something is very near.", "rest")
    return bool(near)


@verb("calm")
def calm(night: NightContext, who: str) -> None:
    if not _disturbed(night):
        night.heal(night.traveller(who), 0, 1, "panic", "a steady voice")


@verb("breathe")
def breathe(night: NightContext, who: str) -> None:
    traveller = night.traveller(who)
    traveller.breathed = traveller.turn
    why, need = f"{traveller.name} catches their breath", f"Above {traveller.stamina} becomes their Stamina."
    BreathDie(who).throw(night, why, need, Die("Stamina"))


class BreathDie(Throw, tag="breath_die"):
    def land(self, night: NightContext, faces: tuple[int, ...]) -> None:
        traveller = night.traveller(self.traveller)
        night.heal(traveller, max(0, faces[0] - traveller.stamina), 0, "extra_talents", "a pause for breath")


@verb("rest")
def rest(night: NightContext, room: str) -> None:
    if not _disturbed(night):
        spend_turn(night, night.here(room))
        night.say("rest")
        healed = [night.heal(t, REST_STAMINA, REST_NERVE, "rest", "") for t in night.here(room) if ailing(t)]
        night.events.append(Rested(tuple((it.name, it.gains) for it in healed)))


@verb("linger")
def linger(night: NightContext, room: str) -> None:
    spend_turn(night, night.here(room))
