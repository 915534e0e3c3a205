"""Going from room to room, splitting up, carrying the fallen, and what the clock makes of it."""

from msgspec.structs import replace

from game.engine.events import Cue, Heading, Text
from game.engine.offers import Command, Offer, Prompt
from game.games.obero.rules.context import NightContext, Question, asks, happens, town, verb
from game.games.obero.rules.events import DoorSet, Entered, Gripped, Moved, Vanished
from game.games.obero.rules.state import Step, Traveller


def spend_turn(play: NightContext, travellers: list[Traveller], turns: int = 1) -> None:
    """The clock shows the time of whoever has spent most, so a group that has waited catches up for free."""
    state = play.state
    reached = min(max(t.turn for t in travellers) + turns, play.night.start.turns)
    for traveller in travellers:
        traveller.turn, traveller.balked = reached, False
    if reached > state.turn:
        state.turn = reached
        play.tell_time()
        play.next(Step("tick"))


def movers(play: NightContext) -> list[Traveller]:
    awake = play.awake()
    return [t for t in awake if not t.waiting] or awake


def relocate(play: NightContext, walkers: list[Traveller], room: str) -> list[Traveller]:
    """Move these, whoever they carry and whatever follows them. Returns all the travellers who moved."""
    state, origin = play.state, walkers[0].room
    everyone = [each for walker in walkers for each in (walker, *play.burden(walker))]
    door = play.atlas.exits[origin].get(room)
    if door and door.id in state.barred:
        state.barred.remove(door.id)
        play.events.append(DoorSet(door.id, "open"))
    for traveller in play.here(origin):
        traveller.waiting = False
    for traveller in everyone:
        traveller.room, traveller.came_from, traveller.balked = room, origin, False
    for monster in state.monsters.values():
        if monster.follows:
            monster.room = state.travellers[monster.follows].room
    state.visited.add(room)
    play.events.append(Moved(tuple(t.id for t in everyone), origin, room, door.id if door else ""))
    if door and door.leaf:
        play.events.append(Cue(sound="door"))
    if not play.awake(origin):
        for left in play.here(origin):
            vanish(play, left)
    return everyone


def vanish(play: NightContext, traveller: Traveller, taken_by: str = "") -> None:
    state = play.state
    if traveller.held_by:
        play.events.append(Gripped(traveller.id, ""))
    traveller.gone, traveller.held_by, traveller.carried_by = True, "", ""
    for thing in traveller.things:
        thing.on = False
        state.floor.setdefault(traveller.room, []).append(thing)
    traveller.things = []
    for carried in play.burden(traveller):
        carried.carried_by = ""
    state.monsters = {name: m for name, m in state.monsters.items() if m.follows != traveller.id}
    play.events.append(Cue("gone"))
    if taken_by:
        play.say("takes", taken_by, traveller)
    else:
        play.say("vanished", who=traveller)
    play.events.append(Vanished(traveller.id, traveller.name, traveller.room))


def carry_on_or_warn(play: NightContext, walkers: list[Traveller], then: Step) -> None:
    """Go ahead with `then`, unless it would leave someone lying alone."""
    room = walkers[0].room
    deserted = _lying(play, walkers[0]) and all(t in walkers for t in play.awake(room))
    play.next(Step("abandon", max(walkers, key=lambda t: t.own("power")).id, then=then) if deserted else then)


def _lying(play: NightContext, carrier: Traveller) -> list[Traveller]:
    return [t for t in play.here(carrier.room) if t.fallen and not t.carried_by]


@asks
def abandon(play: NightContext, step: Step) -> Question:
    carrier = play.state.travellers[step.who]
    lying = _lying(play, carrier)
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
def bring(play: NightContext, step: Step, command: Command) -> None:
    assert step.then
    for fallen in _lying(play, play.state.travellers[step.who]):
        carrier = min(play.awake(fallen.room), key=lambda t: (len(play.burden(t)), -t.own("power")))
        fallen.carried_by = carrier.id
        play.note(f"{carrier.name} carries {fallen.name}.", "fallen")
    play.next(step.then)


@verb
def remain(play: NightContext, step: Step, command: Command) -> None:
    play.halt()


@verb
def desert(play: NightContext, step: Step, command: Command) -> None:
    assert step.then
    play.next(step.then)


@verb
def put_down(play: NightContext, step: Step, command: Command) -> None:
    play.state.travellers[command.args[0]].carried_by = ""


@verb
def wait_here(play: NightContext, step: Step, command: Command) -> None:
    traveller = play.state.travellers[command.args[0]]
    traveller.waiting = not traveller.waiting


@verb
def switch(play: NightContext, step: Step, command: Command) -> None:
    room = play.state.focus = play.state.travellers[command.args[0]].room
    if room in play.state.described:
        play.events.append(Heading(play.atlas.rooms[room].title, play.time()))
        names = " and ".join(t.name for t in play.here())
        light = "The lights are on" if play.lit() else "It is dark" + " beyond the lamp" * play.shining()
        play.note(f"Back with {names}. {light}.", "darkness")


@verb
def go(play: NightContext, step: Step, command: Command) -> None:
    play.next(Step("walk", what=command.args[0]))


def short_cut(play: NightContext, targets: list[str]) -> str:
    """A haunted room next door, through which the nearest target would take less time."""
    routes = play.routes()
    target = next((room for room in routes if room in targets), "")
    bold = play.routes(wary=False).get(target)
    if bold and bold.turns < routes[target].turns and any(m.noticed for m in play.monsters(bold.rooms[0])):
        return bold.rooms[0]
    return ""


@happens
def walk(play: NightContext, step: Step) -> None:
    """`n` is 1 once they are under way, when a fork with a short cut is worth stopping at."""
    if step.n and short_cut(play, [step.what]):
        return
    if not play.awake() or play.state.fight or play.state.turn >= play.night.start.turns:
        return
    if step.what in play.atlas.exits[play.state.focus]:
        room = step.what
    elif route := play.routes().get(step.what):
        room = route.rooms[0]
    else:
        return
    carry_on_or_warn(play, movers(play), Step("step_into", what=room, then=step))


@happens
def step_into(play: NightContext, step: Step) -> None:
    assert step.then
    if step.what != step.then.what:
        play.next(replace(step.then, n=1))
    everyone = relocate(play, movers(play), step.what)
    play.state.focus = step.what
    site = play.atlas.site_of[step.what]
    if site and any(t.site != site for t in everyone):
        spend_turn(play, everyone)
    for traveller in everyone:
        traveller.site = site or traveller.site
    play.next(Step("arrive"))


@happens
def whisk(play: NightContext, step: Step) -> None:
    """A passage takes everyone here somewhere else, the fallen too, in no time."""
    if everyone := play.here():
        play.halt()
        relocate(play, [t for t in everyone if not t.carried_by], step.what)
        play.state.focus = step.what
        for traveller in everyone:
            traveller.site = play.atlas.site_of[step.what] or traveller.site
        play.next(Step("arrive"))


@happens
def arrive(play: NightContext, step: Step) -> None:
    state = play.state
    state.visited.add(state.focus)
    state.swept.add(state.focus)
    play.next(Step("meet"), Step("stalk"), Step("sense"), Step("look_round"), Step("notice"))
    if state.focus in state.described:
        play.say("enter", state.focus)
    else:
        state.described.add(state.focus)
        if play.atlas.inside[state.focus]:
            play.halt()
        play.events.append(Entered(state.focus, play.atlas.rooms[state.focus].title, play.time()))
        play.next(replace(step, do="first_sight"))


@town
def first_sight(play: NightContext, step: Step) -> list[Offer]:
    room, written = (play.state.focus,), ("enter", play.state.focus) in play.scripts
    return [
        Offer("narrate", room, "Read the room’s passage" if written else "Show the room"),
        Offer("improvise", room, "Describe it yourself", takes_text=True),
    ]


@verb
def narrate(play: NightContext, step: Step, command: Command) -> None:
    play.say("enter", play.state.focus)


@verb
def improvise(play: NightContext, step: Step, command: Command) -> None:
    """The game master's words replace the passage's, and what the passage does still happens."""
    start = len(play.events)
    play.say("enter", play.state.focus)
    play.events[start:] = [event for event in play.events[start:] if not isinstance(event, Text)]
    if command.text.strip():
        play.events.append(Text(command.text.strip()))
