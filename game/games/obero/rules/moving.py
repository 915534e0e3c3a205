"""Going from room to room, splitting up, carrying the fallen, and what the clock makes of it."""

from msgspec.structs import replace

from game.engine.events import Cue, Heading, Text
from game.engine.offers import Command, Offer, Prompt
from game.games.obero.rules.context import NightContext, Question, asks, happens, town, verb
from game.games.obero.rules.events import DoorSet, Entered, Gripped, Moved, Vanished
from game.games.obero.rules.state import Step, Traveller


def spend_turn(night: NightContext, travellers: list[Traveller], turns: int = 1) -> None:
    """The clock shows the time of whoever has spent most, so a group that has waited catches up for free."""
    state = night.state
    reached = min(max(t.turn for t in travellers) + turns, night.story.start.turns)
    for traveller in travellers:
        traveller.turn, traveller.balked = reached, False
    if reached > state.turn:
        state.turn = reached
        night.tell_time()
        night.next(Step("tick"))


def movers(night: NightContext) -> list[Traveller]:
    awake = night.awake()
    return [t for t in awake if not t.waiting] or awake


def relocate(night: NightContext, walkers: list[Traveller], room: str) -> list[Traveller]:
    """Move these, whoever they carry and whatever follows them. Returns all the travellers who moved."""
    state, origin = night.state, walkers[0].room
    everyone = [each for walker in walkers for each in (walker, *night.burden(walker))]
    door = night.atlas.exits[origin].get(room)
    if door and door.id in state.barred:
        state.barred.remove(door.id)
        night.events.append(DoorSet(door.id, "open"))
    for traveller in night.here(origin):
        traveller.waiting = False
    for traveller in everyone:
        traveller.room, traveller.came_from, traveller.balked = room, origin, False
    for monster in state.monsters.values():
        if monster.follows:
            monster.room = state.travellers[monster.follows].room
    state.visited.add(room)
    night.events.append(Moved(tuple(t.id for t in everyone), origin, room, door.id if door else ""))
    if door and door.leaf:
        night.events.append(Cue(sound="door"))
    if not night.awake(origin):
        for left in night.here(origin):
            vanish(night, left)
    return everyone


def vanish(night: NightContext, traveller: Traveller, taken_by: str = "") -> None:
    state = night.state
    if traveller.held_by:
        night.events.append(Gripped(traveller.id, ""))
    traveller.gone, traveller.held_by, traveller.carried_by = True, "", ""
    for thing in traveller.things:
        thing.on = False
        state.floor.setdefault(traveller.room, []).append(thing)
    traveller.things = []
    for carried in night.burden(traveller):
        carried.carried_by = ""
    state.monsters = {name: m for name, m in state.monsters.items() if m.follows != traveller.id}
    night.events.append(Cue("gone"))
    if taken_by:
        night.say("takes", taken_by, traveller)
    else:
        night.say("vanished", who=traveller)
    night.events.append(Vanished(traveller.id, traveller.name, traveller.room))


def carry_on_or_warn(night: NightContext, walkers: list[Traveller], then: Step) -> None:
    """Go ahead with `then`, unless it would leave someone lying alone."""
    room = walkers[0].room
    deserted = _lying(night, walkers[0]) and all(t in walkers for t in night.awake(room))
    night.next(
        Step("abandon", max(walkers, key=lambda t: t.own("power")).id, then=then) if deserted else then
    )


def _lying(night: NightContext, carrier: Traveller) -> list[Traveller]:
    return [t for t in night.here(carrier.room) if t.fallen and not t.carried_by]


@asks
def abandon(night: NightContext, step: Step) -> Question:
    carrier = night.state.travellers[step.who]
    lying = _lying(night, carrier)
    name = lying[0].name if len(lying) == 1 else "the fallen"
    prompt = Prompt(
        "abandon", f"Leave {name} behind?", "Anyone left lying alone will be gone for good.", carrier.id
    )
    return prompt, [
        Offer(
            "bring",
            (),
            f"Carry {name}",
            "Each one carried is −1 on the carrier’s Speed checks.",
            suggested=True,
        ),
        Offer("remain", (), "Stay here"),
        Offer("desert", (), f"Leave {name} for good"),
    ]


@verb
def bring(night: NightContext, step: Step, command: Command) -> None:
    assert step.then
    for fallen in _lying(night, night.state.travellers[step.who]):
        carrier = min(night.awake(fallen.room), key=lambda t: (len(night.burden(t)), -t.own("power")))
        fallen.carried_by = carrier.id
        night.note(f"{carrier.name} carries {fallen.name}.", "fallen")
    night.next(step.then)


@verb
def remain(night: NightContext, step: Step, command: Command) -> None:
    night.halt()


@verb
def desert(night: NightContext, step: Step, command: Command) -> None:
    assert step.then
    night.next(step.then)


@verb
def put_down(night: NightContext, step: Step, command: Command) -> None:
    night.state.travellers[command.args[0]].carried_by = ""


@verb
def wait_here(night: NightContext, step: Step, command: Command) -> None:
    traveller = night.state.travellers[command.args[0]]
    traveller.waiting = not traveller.waiting


@verb
def switch(night: NightContext, step: Step, command: Command) -> None:
    room = night.state.focus = night.state.travellers[command.args[0]].room
    if room in night.state.described:
        night.events.append(Heading(night.atlas.rooms[room].title, night.time()))
        names = " and ".join(t.name for t in night.here())
        light = "The lights are on" if night.lit() else "It is dark" + " beyond the lamp" * night.shining()
        night.note(f"Back with {names}. {light}.", "darkness")


@verb
def go(night: NightContext, step: Step, command: Command) -> None:
    night.next(Step("walk", what=command.args[0]))


def short_cut(night: NightContext, targets: list[str]) -> str:
    """A haunted room next door, through which the nearest target would take less time."""
    routes = night.routes()
    target = next((room for room in routes if room in targets), "")
    bold = night.routes(wary=False).get(target)
    if bold and bold.turns < routes[target].turns and any(m.noticed for m in night.monsters(bold.rooms[0])):
        return bold.rooms[0]
    return ""


@happens
def walk(night: NightContext, step: Step) -> None:
    """`n` is 1 once they are under way, when a fork with a short cut is worth stopping at."""
    if step.n and short_cut(night, [step.what]):
        return
    if not night.awake() or night.state.fight or night.state.turn >= night.story.start.turns:
        return
    if step.what in night.atlas.exits[night.state.focus]:
        room = step.what
    elif route := night.routes().get(step.what):
        room = route.rooms[0]
    else:
        return
    carry_on_or_warn(night, movers(night), Step("step_into", what=room, then=step))


@happens
def step_into(night: NightContext, step: Step) -> None:
    assert step.then
    if step.what != step.then.what:
        night.next(replace(step.then, n=1))
    everyone = relocate(night, movers(night), step.what)
    night.state.focus = step.what
    site = night.atlas.site_of[step.what]
    if site and any(t.site != site for t in everyone):
        spend_turn(night, everyone)
    for traveller in everyone:
        traveller.site = site or traveller.site
    night.next(Step("arrive"))


@happens
def whisk(night: NightContext, step: Step) -> None:
    """A passage takes everyone here somewhere else, the fallen too, in no time."""
    if everyone := night.here():
        night.halt()
        relocate(night, [t for t in everyone if not t.carried_by], step.what)
        night.state.focus = step.what
        for traveller in everyone:
            traveller.site = night.atlas.site_of[step.what] or traveller.site
        night.next(Step("arrive"))


@happens
def arrive(night: NightContext, step: Step) -> None:
    state = night.state
    state.visited.add(state.focus)
    state.swept.add(state.focus)
    night.next(Step("meet"), Step("stalk"), Step("sense"), Step("look_round"), Step("notice"))
    if state.focus in state.described:
        night.say("enter", state.focus)
    else:
        state.described.add(state.focus)
        if night.atlas.inside[state.focus]:
            night.halt()
        night.events.append(Entered(state.focus, night.atlas.rooms[state.focus].title, night.time()))
        night.next(replace(step, do="first_sight"))


@town
def first_sight(night: NightContext, step: Step) -> list[Offer]:
    room, written = (night.state.focus,), ("enter", night.state.focus) in night.scripts
    return [
        Offer("narrate", room, "Read the room’s passage" if written else "Show the room"),
        Offer("improvise", room, "Describe it yourself", takes_text=True),
    ]


@verb
def narrate(night: NightContext, step: Step, command: Command) -> None:
    night.say("enter", night.state.focus)


@verb
def improvise(night: NightContext, step: Step, command: Command) -> None:
    """The game master's words replace the passage's, and what the passage does still happens."""
    start = len(night.events)
    night.say("enter", night.state.focus)
    night.events[start:] = [event for event in night.events[start:] if not isinstance(event, Text)]
    if command.text.strip():
        night.events.append(Text(command.text.strip()))
