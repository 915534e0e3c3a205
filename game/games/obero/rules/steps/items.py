"""Everything that can be carried: taking it, handing it on, lighting it and making it."""

from game.engine.offers import Offer
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Found, LightChanged, Used
from game.games.obero.rules.night import Gear
from game.games.obero.rules.state import Thing, Traveller
from game.games.obero.rules.steps.base import verb


def fitness(night: NightContext, traveller: Traveller, gear: Gear) -> int:
    """How much harder the traveller would hit with this gear than with their best of its sort."""
    if not gear.damage or traveller.own("power") < gear.power:
        return -99
    rivals = [night.gear(thing) for thing in traveller.things]
    usable = [g for g in rivals if g.power <= traveller.own("power") and bool(g.uses) == bool(gear.uses)]
    return gear.damage + gear.extra - max((g.damage + g.extra for g in usable), default=0)


def acquire(night: NightContext, finder: Traveller, thing: Thing) -> None:
    """A keepsake stays with its finder. A weapon goes to whom it suits, and the rest to who carries least."""
    gear, company = night.gear(thing), night.awake(finder.room) or [finder]
    best = max(company, key=lambda t: (fitness(night, t, gear), -len(t.things)))
    hand_to(night, finder if "keepsake" in gear.traits else best, thing)


def _take(night: NightContext, owner: Traveller, thing: Thing) -> None:
    """A keepsake counts however they come by it, and is then no longer in its lair."""
    owner.things.append(thing)
    for cache in night.state.caches:
        if cache.keepsake == thing.kind:
            cache.found = cache.known = True


def hand_to(night: NightContext, owner: Traveller, thing: Thing) -> None:
    gear = night.gear(thing)
    _take(night, owner, thing)
    rule = "goal" if "keepsake" in gear.traits else "weapons" if gear.damage else "items"
    night.say("found", gear.id, owner)
    night.events.append(Found(owner.id, owner.name, gear.id, gear.picture, gear.name, gear.text, rule))


def carried(night: NightContext, who: str, name: str) -> tuple[Traveller, Thing]:
    traveller = night.traveller(who)
    return traveller, next(thing for thing in traveller.things if thing.id == name)


def light_switches(night: NightContext, traveller: Traveller) -> list[Offer]:
    offers = []
    for thing in traveller.things:
        if (gear := night.gear(thing)).is_light:
            way = "off" if thing.on else "on"
            closed = "It will not catch here." if not thing.on and night.snuffed(gear, traveller.room) else ""
            args, wise = (traveller.id, thing.id, way), not thing.on and "strong_light" in gear.traits
            offers.append(Offer("light", args, f"{gear.name} {way}", gear.text, None, closed, suggested=wise))
    return offers


def set_lamp(night: NightContext, holder: Traveller, lamp: Thing, on: bool) -> None:
    lamp.on = on
    night.events.append(LightChanged(holder.id, lamp.kind, on))


@verb("light")
def switch_light(night: NightContext, who: str, name: str, way: str) -> None:
    set_lamp(night, *carried(night, who, name), on=way == "on")


def douse(night: NightContext) -> None:
    for traveller in night.awake():
        for thing in traveller.things:
            if thing.on:
                set_lamp(night, traveller, thing, on=False)


@verb("give")
def give(night: NightContext, who: str, name: str, to: str) -> None:
    """Also how a thing is taken from someone who has fallen."""
    (giver, thing), taker = carried(night, who, name), night.traveller(to)
    giver.things.remove(thing)
    taker.things.append(thing)
    night.note(f"{taker.name} has the {night.gear(thing).noun} now.", "items")


def lay_down(night: NightContext, traveller: Traveller, thing: Thing) -> None:
    traveller.things.remove(thing)
    thing.on = False
    night.state.floor.setdefault(traveller.room, []).append(thing)


@verb("drop")
def drop(night: NightContext, who: str, name: str) -> None:
    traveller, thing = carried(night, who, name)
    lay_down(night, traveller, thing)
    night.note(f"{traveller.name} puts down the {night.gear(thing).noun}.", "items")


@verb("pick_up")
def pick_up(night: NightContext, who: str, name: str) -> None:
    traveller = night.traveller(who)
    lying = night.state.floor[traveller.room]
    thing = next(thing for thing in lying if thing.id == name)
    lying.remove(thing)
    _take(night, traveller, thing)
    night.note(f"{traveller.name} picks up the {night.gear(thing).noun}.", "items")


@verb("gather")
def gather(night: NightContext, room: str) -> None:
    for thing in night.state.floor.pop(room):
        acquire(night, night.awake()[0], thing)


def recipes(night: NightContext) -> list[Offer]:
    things = [(t, thing) for t in night.able() for thing in t.things]
    kinds = [thing.kind for _, thing in things]
    return [
        Offer("make", (t.id, thing.id, gear.id), f"Make a {gear.noun}", gear.text)
        for gear in night.state.gear.values()
        if gear.made_from and all(part in kinds for part in gear.made_from)
        for t, thing in things
        if thing.kind == gear.made_from[0]
    ]


@verb("make")
def make(night: NightContext, who: str, name: str, kind: str) -> None:
    (traveller, part), made = carried(night, who, name), night.new_thing(kind)
    made.uses = part.uses
    traveller.things[traveller.things.index(part)] = made
    night.events.append(Used(who, kind, f"{traveller.name} rigs up a {night.gear(made).noun}.", "weapons"))
