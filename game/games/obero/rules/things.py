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


def fitness(play: NightContext, traveller: Traveller, gear: Gear) -> int:
    """How much harder they would hit with this than with the best of its sort that they have."""
    if not gear.damage or traveller.own("power") < gear.power:
        return -99
    rivals = [play.gear(thing) for thing in traveller.things]
    usable = [g for g in rivals if g.power <= traveller.own("power") and bool(g.uses) == bool(gear.uses)]
    return gear.damage + gear.extra - max((g.damage + g.extra for g in usable), default=0)


def acquire(play: NightContext, finder: Traveller, thing: Thing) -> None:
    """A weapon goes to whoever it suits best, and anything else to whoever carries least."""
    gear, company = play.gear(thing), play.awake(finder.room) or [finder]
    if "keepsake" in gear.traits:
        owner = finder
    else:
        owner = max(company, key=lambda t: (fitness(play, t, gear), -len(t.things)))
    hand_to(play, owner, thing)


def _take(play: NightContext, owner: Traveller, thing: Thing) -> None:
    """A keepsake counts however they come by it, and is then no longer in its lair."""
    owner.things.append(thing)
    for cache in play.state.caches:
        if cache.keepsake == thing.kind:
            cache.found = cache.known = True


def hand_to(play: NightContext, owner: Traveller, thing: Thing) -> None:
    gear = play.gear(thing)
    _take(play, owner, thing)
    rule = "goal" if "keepsake" in gear.traits else "weapons" if gear.damage else "items"
    play.say("found", gear.id, owner)
    play.events.append(Found(owner.id, owner.name, gear.id, gear.picture, gear.name, gear.text, rule))


@happens
def gain_thing(play: NightContext, step: Step) -> None:
    acquire(play, play.state.travellers[step.who], play.new_thing(step.what))


@happens
def lose_thing(play: NightContext, step: Step) -> None:
    for traveller in play.here():
        traveller.things = [thing for thing in traveller.things if thing.kind != step.what]


def _doer(play: NightContext) -> Traveller:
    traveller = steadiest(play)
    assert traveller
    return traveller


@verb
def open_up(play: NightContext, step: Step, command: Command) -> None:
    opener = _doer(play)
    play.next(in_the_dark(play, opener, "rummage", Step("rummage", opener.id, what=command.args[0])))


@happens
def rummage(play: NightContext, step: Step) -> None:
    state = play.state
    state.opened.add(step.what)
    things = state.contents.pop(step.what, [])
    play.events.append(Opened(step.what, play.atlas.containers[step.what].within, not things))
    play.next(Step("lurk", step.who))
    for thing in things:
        acquire(play, state.travellers[step.who], thing)


@verb
def search(play: NightContext, step: Step, command: Command) -> None:
    searcher = _doer(play)
    spend_turn(play, play.here())
    play.next(in_the_dark(play, searcher, "search", test(searcher, SEARCH, Step("ransack", searcher.id))))


@happens
def ransack(play: NightContext, step: Step) -> None:
    """A failed search takes longer, and still finds what is there."""
    if not step.passed:
        spend_turn(play, play.here())
    play.next(Step("uncover", step.who))
    play.say("search", play.state.focus, play.state.travellers[step.who])


@happens
def uncover(play: NightContext, step: Step) -> None:
    state, finder, cache = play.state, play.state.travellers[step.who], play.cache_here()
    state.searched.add(state.focus)
    things = state.hidden.pop(state.focus, [])
    if cache:
        cache.found = cache.known = True
        things.append(play.new_thing(cache.keepsake))
        play.events.append(Cue("warmth", "chime"))
        play.next(Step("reward"))
    for thing in things:
        acquire(play, finder, thing)
    if not things:
        play.note("Nothing is hidden here.", "searching")


@happens
def sense(play: NightContext, step: Step) -> None:
    """The roll is made whether or not the room hides anything, so that its being made tells nothing."""
    state = play.state
    senser = next((t for t in play.awake() if "in_here" in t.extras), None)
    if senser and state.focus not in state.sensed and not state.fight:
        state.sensed.add(state.focus)
        play.next(test(senser, HUNCH, Step("sensed", senser.id)))


@happens
def sensed(play: NightContext, step: Step) -> None:
    state = play.state
    if step.passed and (state.focus in state.hidden or play.cache_here()):
        play.note(f"{state.travellers[step.who].name} walks straight to a hiding place.", "extra_talents")
        play.next(Step("uncover", step.who))


@happens
def look_round(play: NightContext, step: Step) -> None:
    """A lair gives itself away to anyone who stands in it."""
    cache = play.cache_here()
    if cache and play.awake() and not play.state.fight:
        cache.known = True
        play.halt()
        play.say("lair", cache.keepsake)


@verb
def listen(play: NightContext, step: Step, command: Command) -> None:
    state, site_of = play.state, play.atlas.site_of
    site, listener = site_of[state.focus], state.travellers[command.args[0]]
    state.taped.add(site)
    play.events += [Tape(listener.id, site), Cue("voices", "tape")]
    heard = play.say("tape", site, listener)
    for monster in list(state.monsters.values()):
        if site_of[monster.room] == site and not (monster.follows or monster.dormant):
            play.lair, monster.noticed = monster.room, True
            heard |= play.say("tape", monster.kind, listener)
    for cache in state.caches:
        if site_of[cache.room] == site and not cache.known:
            cache.known = heard = True
            play.note(
                f"The voices keep coming back to one room: {play.atlas.rooms[cache.room].title}.", "items"
            )
    if not heard:
        play.note("The tape holds only hiss.", "items")


@verb
def dream(play: NightContext, step: Step, command: Command) -> None:
    dreamer = play.state.travellers[command.args[0]]
    dreamer.dreamt = True
    cache = next(c for c in play.state.caches if not c.known)
    cache.known, play.lair = True, cache.room
    play.events.append(Cue("elsewhere"))
    play.say("dream", who=dreamer)
    play.note(f"The dream shows where something is hidden. {play.atlas.rooms[cache.room].title}.", "fallen")


def carried(play: NightContext, command: Command) -> tuple[Traveller, Thing]:
    traveller = play.state.travellers[command.args[0]]
    return traveller, next(thing for thing in traveller.things if thing.id == command.args[1])


def light_switches(play: NightContext, traveller: Traveller) -> list[Offer]:
    offers = []
    for thing in traveller.things:
        if is_light(gear := play.gear(thing)):
            way = "off" if thing.on else "on"
            closed = "It will not catch here." if not thing.on and play.snuffed(gear, traveller.room) else ""
            wise = not thing.on and "strong_light" in gear.traits
            label = f"{gear.name} {way}"
            offers.append(
                Offer("light", (traveller.id, thing.id, way), label, gear.text, closed=closed, suggested=wise)
            )
    return offers


@verb
def light(play: NightContext, step: Step, command: Command) -> None:
    traveller, thing = carried(play, command)
    thing.on = not thing.on
    play.events.append(LightChanged(traveller.id, thing.kind, thing.on))


def douse(play: NightContext) -> None:
    for traveller in play.awake():
        for thing in traveller.things:
            if thing.on:
                thing.on = False
                play.events.append(LightChanged(traveller.id, thing.kind, False))


@verb
def lights_out(play: NightContext, step: Step, command: Command) -> None:
    douse(play)
    if step.do == "at_the_door":
        play.next(replace(step, do="come_in"))


@verb
def give(play: NightContext, step: Step, command: Command) -> None:
    """Also how a thing is taken from someone who has fallen."""
    (giver, thing), taker = carried(play, command), play.state.travellers[command.args[2]]
    giver.things.remove(thing)
    taker.things.append(thing)
    play.note(f"{taker.name} has the {play.gear(thing).noun} now.", "items")


@verb
def drop(play: NightContext, step: Step, command: Command) -> None:
    traveller, thing = carried(play, command)
    traveller.things.remove(thing)
    thing.on = False
    play.state.floor.setdefault(traveller.room, []).append(thing)
    play.note(f"{traveller.name} puts down the {play.gear(thing).noun}.", "items")


@verb
def pick_up(play: NightContext, step: Step, command: Command) -> None:
    traveller = play.state.travellers[command.args[0]]
    lying = play.state.floor[traveller.room]
    thing = next(thing for thing in lying if thing.id == command.args[1])
    lying.remove(thing)
    _take(play, traveller, thing)
    play.note(f"{traveller.name} picks up the {play.gear(thing).noun}.", "items")


@verb
def gather(play: NightContext, step: Step, command: Command) -> None:
    for thing in play.state.floor.pop(play.state.focus):
        acquire(play, play.awake()[0], thing)


def recipes(play: NightContext) -> list[Offer]:
    things = [(t, thing) for t in play.able() for thing in t.things]
    kinds = [thing.kind for _, thing in things]
    return [
        Offer("make", (t.id, thing.id, gear.id), f"Make a {gear.noun}", gear.text)
        for gear in play.state.gear.values()
        if gear.made_from and all(part in kinds for part in gear.made_from)
        for t, thing in things
        if thing.kind == gear.made_from[0]
    ]


@verb
def make(play: NightContext, step: Step, command: Command) -> None:
    (traveller, part), made = carried(play, command), play.new_thing(command.args[2])
    made.uses = part.uses
    traveller.things[traveller.things.index(part)] = made
    play.events.append(
        Used(traveller.id, made.kind, f"{traveller.name} rigs up a {play.gear(made).noun}.", "weapons")
    )
