"""Healing, calming and rest."""

from msgspec.structs import replace

from game.engine.dice import Die
from game.engine.offers import Command, Odds, Offer
from game.games.obero.rules.checks import fumbles, in_the_dark
from game.games.obero.rules.context import NightContext, happens, thrown, verb
from game.games.obero.rules.events import Rested, Used
from game.games.obero.rules.moving import spend_turn
from game.games.obero.rules.night import Gear
from game.games.obero.rules.sheet import REST_NERVE, REST_STAMINA
from game.games.obero.rules.state import Step, Traveller
from game.games.obero.rules.things import carried

BALKED = "The dark is too much for that. Try with a light, elsewhere, or later."
_CURES = frozenset(("binds", "wakes", "steadies", "sedates"))


def wounds(traveller: Traveller) -> int:
    return traveller.full_stamina - traveller.stamina


def ailing(traveller: Traveller) -> bool:
    return bool(wounds(traveller) or traveller.fear)


def in_a_bad_way(traveller: Traveller) -> bool:
    return (wounds(traveller) > 0 and traveller.stamina <= 2) or (
        traveller.fear > 0 and traveller.own("nerve") == 0
    )


def _treats(night: NightContext, gear: Gear, patient: Traveller) -> tuple[bool, bool]:
    """Whether it would do them any good, and whether now is the time."""
    if patient.fallen:
        return ("wakes" in gear.traits,) * 2
    if "sedates" in gear.traits and night.panicked(patient):
        return True, True
    if "binds" in gear.traits and wounds(patient):
        return True, wounds(patient) >= 3 or patient.stamina == 1
    if "steadies" in gear.traits and patient.fear and not night.panicked(patient):
        return True, not night.state.fight and patient.original["nerve"] - patient.fear == 1
    return False, False


def _hindrance(night: NightContext, helper: Traveller) -> str:
    if night.panicked(helper):
        return f"{helper.name} is panicking."
    return BALKED if helper.balked and fumbles(night, helper) else ""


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
                closed = closed or "It will not light here." * night.snuffed(gear, holder.room)
                args, label = (holder.id, thing.id, patient.id), f"{gear.name} for {patient.name}"
                offers.append(
                    Offer("use", args, label, gear.text, closed=closed, suggested=wise and not closed)
                )
    return sorted(offers, key=lambda offer: not offer.suggested)


def distinct(cures: list[Offer]) -> list[Offer]:
    """Two bottles for one patient are one choice."""
    firsts: dict[str, Offer] = {}
    for offer in sorted(cures, key=lambda offer: bool(offer.closed)):
        firsts.setdefault(offer.label, offer)
    return [offer for offer in cures if offer is firsts[offer.label]]


@verb
def use(night: NightContext, step: Step, command: Command) -> None:
    holder, thing = carried(night, command)
    action = Step(
        "administer", holder.id, what=thing.id, then=Step("dose_die", command.args[2], what=thing.kind)
    )
    gear = night.gear(thing)
    night.next(
        action if "sedates" in gear.traits else in_the_dark(night, holder, f"use the {gear.noun}", action)
    )


@happens
def administer(night: NightContext, step: Step) -> None:
    assert step.then
    holder = night.state.travellers[step.who]
    thing = next(thing for thing in holder.things if thing.id == step.what)
    gear, patient = night.gear(thing), night.state.travellers[step.then.who]
    night.use_up(holder, thing)
    night.events.append(Used(holder.id, gear.id))
    track = "Stamina" if _for_the_body(gear) else "Nerve"
    night.throw(
        step.then, (Die(track),), f"{gear.name} for {patient.name}", f"The die is the {track} regained."
    )


def _for_the_body(gear: Gear) -> bool:
    return "binds" in gear.traits or "wakes" in gear.traits


@thrown
def dose_die(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    gear, patient = night.state.gear[step.what], night.state.travellers[step.who]
    body = _for_the_body(gear)
    night.heal(patient, faces[0] * body, faces[0] * (not body), "healing", f"using the {gear.noun}")


def _is_medic(traveller: Traveller) -> bool:
    return traveller.talent == "medic" or "dont_die" in traveller.extras


def treatments(night: NightContext) -> list[Offer]:
    """What the travellers can do for one another with no item, outside a fight."""
    offers, able, safe = [], night.able(), night.safe()
    for patient in filter(ailing, night.here()):
        for medic in filter(_is_medic, able):
            tireless = "dont_die" in medic.extras
            if tireless or (patient.conscious and patient.id not in medic.patients):
                closed = _hindrance(night, medic)
                if not closed and night.panicked(patient) and not safe and not wounds(patient):
                    closed = "Panic can be calmed only in a safe room."
                wise = not closed and (
                    tireless or in_a_bad_way(patient) or wounds(patient) + patient.fear >= 3
                )
                label, detail = f"{medic.name} tends {patient.name}", "One die of Stamina and of Nerve."
                offers.append(
                    Offer("tend", (medic.id, patient.id), label, detail, closed=closed, suggested=wise)
                )
        if night.panicked(patient):
            calmer = next((t for t in able if _is_medic(t) or not t.fear), None)
            closed = "It takes a Medic, or a friend who has lost no Nerve." if not calmer else ""
            closed = closed or "It takes a lit room with nothing near." * (not safe)
            offers.append(
                Offer(
                    "calm",
                    (patient.id,),
                    f"Calm {patient.name}",
                    "Gives back 1 Nerve.",
                    closed=closed,
                    suggested=not closed,
                )
            )
        if "catch_breath" in patient.extras and patient.conscious and wounds(patient):
            closed = "Not again this half hour." if patient.breathed == patient.turn else ""
            detail, odds = (
                f"A die above {patient.stamina} becomes their Stamina.",
                Odds(max(0, 6 - patient.stamina) / 6),
            )
            label = f"{patient.name} catches their breath"
            offers.append(Offer("breathe", (patient.id,), label, detail, odds, closed, suggested=not closed))
    return offers


@verb
def tend(night: NightContext, step: Step, command: Command) -> None:
    medic = night.state.travellers[command.args[0]]
    night.next(in_the_dark(night, medic, "give first aid", Step("minister", medic.id, what=command.args[1])))


@happens
def minister(night: NightContext, step: Step) -> None:
    medic, patient = night.state.travellers[step.who], night.state.travellers[step.what]
    if patient.id not in medic.patients:
        medic.patients.append(patient.id)
    why = f"{medic.name} tends {patient.name}"
    night.throw(
        replace(step, do="medic_die"), (Die("Medic"),), why, "The die is the Stamina and Nerve regained."
    )


@thrown
def medic_die(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    medic, patient = night.state.travellers[step.who], night.state.travellers[step.what]
    cause = "self-doctoring" if medic is patient else f"{medic.name}’s doctoring"
    beyond_reach = night.panicked(patient) and (not night.safe() or _disturbed(night))
    night.heal(patient, faces[0], 0 if beyond_reach else faces[0], "healing", cause)


def _disturbed(night: NightContext) -> bool:
    """A room that only seemed safe is found out by trying to be easy in it."""
    near = night.about()
    for monster in near:
        monster.felt_in.append(night.state.focus)
    if near:
        night.note("Nobody can settle. Something is very near.", "rest")
    return bool(near)


@verb
def calm(night: NightContext, step: Step, command: Command) -> None:
    if not _disturbed(night):
        night.heal(night.state.travellers[command.args[0]], 0, 1, "panic", "a steady voice")


@verb
def breathe(night: NightContext, step: Step, command: Command) -> None:
    traveller = night.state.travellers[command.args[0]]
    traveller.breathed = traveller.turn
    why, need = f"{traveller.name} catches their breath", f"Above {traveller.stamina} becomes their Stamina."
    night.throw(Step("breath_die", traveller.id), (Die("Stamina"),), why, need)


@thrown
def breath_die(night: NightContext, step: Step, faces: tuple[int, ...]) -> None:
    traveller = night.state.travellers[step.who]
    night.heal(traveller, max(0, faces[0] - traveller.stamina), 0, "extra_talents", "a pause for breath")


@verb
def rest(night: NightContext, step: Step, command: Command) -> None:
    if _disturbed(night):
        return
    spend_turn(night, night.here())
    night.say("rest")
    healed = [night.heal(t, REST_STAMINA, REST_NERVE, "rest", "") for t in night.here() if ailing(t)]
    night.events.append(Rested(tuple((it.name, it.gains) for it in healed)))


@verb
def linger(night: NightContext, step: Step, command: Command) -> None:
    spend_turn(night, night.here())
