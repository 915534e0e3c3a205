"""Containers, searching, and everything that can be carried."""

from msgspec.structs import replace

from game.engine.events import Cue
from game.engine.offers import Command, Offer
from game.games.obero.rules.checks import in_the_dark, steadiest, test
from game.games.obero.rules.context import NightContext, happens, verb
from game.games.obero.rules.events import Found, LightChanged, Opened, Tape, Used
from game.games.obero.rules.moving import spend_turn
from game.games.obero.rules.night import Gear
from game.games.obero.rules.state import Check, Step, Thing, Traveller

SEARCH = Check(
    "nerve",
    4,
    "search quickly",
    stake="another half hour",
    rule="searching",
    results=("botches the search, and loses a second half hour", "gets the search done in that half hour"),
)
HUNCH = Check("nerve", None, "sense something hidden", True, rule="extra_talents", secret=True)


def is_light(gear: Gear) -> bool:
    return "strong_light" in gear.traits or "weak_light" in gear.traits


def fitness(night: NightContext, traveller: Traveller, gear: Gear) -> int:
    """How much harder they would hit with this than with the best of its sort that they have."""
    if not gear.damage or traveller.own("power") < gear.power:
        return -99
    rivals = [night.gear(thing) for thing in traveller.things]
    usable = [g for g in rivals if g.power <= traveller.own("power") and bool(g.uses) == bool(gear.uses)]
    return gear.damage + gear.extra - max((g.damage + g.extra for g in usable), default=0)


def acquire(night: NightContext, finder: Traveller, thing: Thing) -> None:
    """A weapon goes to whoever it suits best, and anything else to whoever carries least."""
    gear, company = night.gear(thing), night.awake(finder.room) or [finder]
    if "keepsake" in gear.traits:
        owner = finder
    else:
        owner = max(company, key=lambda t: (fitness(night, t, gear), -len(t.things)))
    hand_to(night, owner, thing)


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


@happens
def gain_thing(night: NightContext, step: Step) -> None:
    acquire(night, night.state.travellers[step.who], night.new_thing(step.what))


@happens
def lose_thing(night: NightContext, step: Step) -> None:
    for traveller in night.here():
        traveller.things = [thing for thing in traveller.things if thing.kind != step.what]


def _doer(night: NightContext) -> Traveller:
    traveller = steadiest(night)
    assert traveller
    return traveller


@verb
def open_up(night: NightContext, step: Step, command: Command) -> None:
    opener = _doer(night)
    night.next(in_the_dark(night, opener, "rummage", Step("rummage", opener.id, what=command.args[0])))


@happens
def rummage(night: NightContext, step: Step) -> None:
    state = night.state
    state.opened.add(step.what)
    things = state.contents.pop(step.what, [])
    night.events.append(Opened(step.what, night.atlas.containers[step.what].within, not things))
    night.next(Step("lurk", step.who))
    for thing in things:
        acquire(night, state.travellers[step.who], thing)


@verb
def search(night: NightContext, step: Step, command: Command) -> None:
    searcher = _doer(night)
    spend_turn(night, night.here())
    night.next(in_the_dark(night, searcher, "search", test(searcher, SEARCH, Step("ransack", searcher.id))))


@happens
def ransack(night: NightContext, step: Step) -> None:
    """A failed search takes longer, and still finds what is there."""
    if not step.passed:
        spend_turn(night, night.here())
    night.next(Step("uncover", step.who))
    night.say("search", night.state.focus, night.state.travellers[step.who])


@happens
def uncover(night: NightContext, step: Step) -> None:
    state, finder, cache = night.state, night.state.travellers[step.who], night.cache_here()
    state.searched.add(state.focus)
    things = state.hidden.pop(state.focus, [])
    if cache:
        cache.found = cache.known = True
        things.append(night.new_thing(cache.keepsake))
        night.events.append(Cue("warmth", "chime"))
        night.next(Step("reward"))
    for thing in things:
        acquire(night, finder, thing)
    if not things:
        night.note("Nothing is hidden here.", "searching")


@happens
def sense(night: NightContext, step: Step) -> None:
    """The roll is made whether or not the room hides anything, so that its being made tells nothing."""
    state = night.state
    senser = next((t for t in night.awake() if "in_here" in t.extras), None)
    if senser and state.focus not in state.sensed and not state.fight:
        state.sensed.add(state.focus)
        night.next(test(senser, HUNCH, Step("sensed", senser.id)))


@happens
def sensed(night: NightContext, step: Step) -> None:
    state = night.state
    if step.passed and (state.focus in state.hidden or night.cache_here()):
        night.note(f"{state.travellers[step.who].name} walks straight to a hiding place.", "extra_talents")
        night.next(Step("uncover", step.who))


@happens
def look_round(night: NightContext, step: Step) -> None:
    """A lair gives itself away to anyone who stands in it."""
    cache = night.cache_here()
    if cache and night.awake() and not night.state.fight:
        cache.known = True
        night.halt()
        night.say("lair", cache.keepsake)


@verb
def listen(night: NightContext, step: Step, command: Command) -> None:
    state, site_of = night.state, night.atlas.site_of
    site, listener = site_of[state.focus], state.travellers[command.args[0]]
    state.taped.add(site)
    night.events += [Tape(listener.id, site), Cue("voices", "tape")]
    heard = night.say("tape", site, listener)
    for monster in list(state.monsters.values()):
        if site_of[monster.room] == site and not (monster.follows or monster.dormant):
            night.lair, monster.noticed = monster.room, True
            heard |= night.say("tape", monster.kind, listener)
    for cache in state.caches:
        if site_of[cache.room] == site and not cache.known:
            cache.known = heard = True
            night.note(
                f"The voices keep coming back to one room: {night.atlas.rooms[cache.room].title}.", "items"
            )
    if not heard:
        night.note("The tape holds only hiss.", "items")


@verb
def dream(night: NightContext, step: Step, command: Command) -> None:
    dreamer = night.state.travellers[command.args[0]]
    dreamer.dreamt = True
    cache = next(c for c in night.state.caches if not c.known)
    cache.known, night.lair = True, cache.room
    night.events.append(Cue("elsewhere"))
    night.say("dream", who=dreamer)
    night.note(f"The dream shows where something is hidden. {night.atlas.rooms[cache.room].title}.", "fallen")


def carried(night: NightContext, command: Command) -> tuple[Traveller, Thing]:
    traveller = night.state.travellers[command.args[0]]
    return traveller, next(thing for thing in traveller.things if thing.id == command.args[1])


def light_switches(night: NightContext, traveller: Traveller) -> list[Offer]:
    offers = []
    for thing in traveller.things:
        if is_light(gear := night.gear(thing)):
            way = "off" if thing.on else "on"
            closed = "It will not catch here." if not thing.on and night.snuffed(gear, traveller.room) else ""
            wise = not thing.on and "strong_light" in gear.traits
            label = f"{gear.name} {way}"
            offers.append(
                Offer("light", (traveller.id, thing.id, way), label, gear.text, closed=closed, suggested=wise)
            )
    return offers


@verb
def light(night: NightContext, step: Step, command: Command) -> None:
    traveller, thing = carried(night, command)
    thing.on = not thing.on
    night.events.append(LightChanged(traveller.id, thing.kind, thing.on))


def douse(night: NightContext) -> None:
    for traveller in night.awake():
        for thing in traveller.things:
            if thing.on:
                thing.on = False
                night.events.append(LightChanged(traveller.id, thing.kind, False))


@verb
def lights_out(night: NightContext, step: Step, command: Command) -> None:
    douse(night)
    if step.do == "at_the_door":
        night.next(replace(step, do="come_in"))


@verb
def give(night: NightContext, step: Step, command: Command) -> None:
    """Also how a thing is taken from someone who has fallen."""
    (giver, thing), taker = carried(night, command), night.state.travellers[command.args[2]]
    giver.things.remove(thing)
    taker.things.append(thing)
    night.note(f"{taker.name} has the {night.gear(thing).noun} now.", "items")


@verb
def drop(night: NightContext, step: Step, command: Command) -> None:
    traveller, thing = carried(night, command)
    traveller.things.remove(thing)
    thing.on = False
    night.state.floor.setdefault(traveller.room, []).append(thing)
    night.note(f"{traveller.name} puts down the {night.gear(thing).noun}.", "items")


@verb
def pick_up(night: NightContext, step: Step, command: Command) -> None:
    traveller = night.state.travellers[command.args[0]]
    lying = night.state.floor[traveller.room]
    thing = next(thing for thing in lying if thing.id == command.args[1])
    lying.remove(thing)
    _take(night, traveller, thing)
    night.note(f"{traveller.name} picks up the {night.gear(thing).noun}.", "items")


@verb
def gather(night: NightContext, step: Step, command: Command) -> None:
    for thing in night.state.floor.pop(night.state.focus):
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


@verb
def make(night: NightContext, step: Step, command: Command) -> None:
    (traveller, part), made = carried(night, command), night.new_thing(command.args[2])
    made.uses = part.uses
    traveller.things[traveller.things.index(part)] = made
    night.events.append(
        Used(traveller.id, made.kind, f"{traveller.name} rigs up a {night.gear(made).noun}.", "weapons")
    )
