"""Going from room to room, splitting up, and carrying the fallen."""

from msgspec import field

from game.engine.events import Cue, Heading, Text
from game.engine.offers import Command, Offer, Prompt
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import DoorSet, Entered, Moved, Vanished
from game.games.obero.rules.state import AgendaItem, Traveller
from game.games.obero.rules.steps.base import TOWN_MOVES, Action, Asked, Question, WithTraveller, verb
from game.games.obero.rules.steps.clock import spend_turn
from game.games.obero.rules.steps.encounters import FollowerActs, MeetMonsters, NoticeNearby
from game.games.obero.rules.steps.items import lay_down
from game.games.obero.rules.steps.searching import NoticeLair, TryHunch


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


def enter(night: NightContext, travellers: list[Traveller], room: str) -> None:
    """These have been moved to a room, and are the next to act."""
    night.state.focus = room
    for traveller in travellers:
        traveller.site = night.atlas.site_of[room] or traveller.site
    night.next(Arrive())


def vanish(night: NightContext, traveller: Traveller, taken_by: str = "") -> None:
    night.release(traveller)
    traveller.gone, traveller.carried_by = True, ""
    for thing in list(traveller.things):
        lay_down(night, traveller, thing)
    for carried in night.burden(traveller):
        carried.carried_by = ""
    night.state.monsters = {name: m for name, m in night.state.monsters.items() if m.follows != traveller.id}
    night.events.append(Cue("gone"))
    night.say("takes" if taken_by else "vanished", taken_by, traveller)
    night.events.append(Vanished(traveller.id, traveller.name, traveller.room))


def leave_or_warn(night: NightContext, walkers: list[Traveller], then: Action) -> None:
    """Go ahead with `then`, unless it would leave someone lying alone."""
    room = walkers[0].room
    if _lying(night, room) and all(t in walkers for t in night.awake(room)):
        night.next(AskAboutFallen(max(walkers, key=lambda t: t.own("power")).id, then))
    else:
        night.next(then)


def _lying(night: NightContext, room: str) -> list[Traveller]:
    return [t for t in night.here(room) if t.fallen and not t.carried_by]


class AskAboutFallen(WithTraveller, Question, tag="abandon"):
    then: AgendaItem

    def ask(self, night: NightContext) -> Asked:
        lying = _lying(night, night.traveller(self.traveller).room)
        name = lying[0].name if len(lying) == 1 else "the fallen"
        warning = "Anyone left lying alone will be gone for good."
        load = "Each one carried is −1 on the carrier’s Speed checks."
        return Prompt("abandon", f"Leave {name} behind?", warning, self.traveller), [
            Offer("bring", (), f"Carry {name}", load, suggested=True),
            Offer("remain", (), "Stay here"),
            Offer("desert", (), f"Leave {name} for good"),
        ]

    def answer(self, night: NightContext, command: Command) -> None:
        if command.verb == "bring":
            for fallen in _lying(night, night.traveller(self.traveller).room):
                carrier = min(night.awake(fallen.room), key=lambda t: (len(night.burden(t)), -t.own("power")))
                fallen.carried_by = carrier.id
                night.note(f"{carrier.name} carries {fallen.name}.", "fallen")
        if command.verb == "remain":
            night.halt()
        else:
            night.next(self.then)


@verb("put_down")
def put_down(night: NightContext, who: str) -> None:
    night.traveller(who).carried_by = ""


@verb("wait_here")
def wait_here(night: NightContext, who: str) -> None:
    night.traveller(who).waiting = not night.traveller(who).waiting


@verb("switch")
def switch(night: NightContext, who: str) -> None:
    room = night.state.focus = night.traveller(who).room
    if room in night.state.described:
        night.events.append(Heading(night.title(room), night.time()))
        names = " and ".join(t.name for t in night.here())
        dark = "It is dark beyond the lamp" if night.shining() else "It is dark"
        night.note(f"Back with {names}. {'The lights are on' if night.lit() else dark}.", "darkness")


@verb("go")
def go(night: NightContext, room: str) -> None:
    night.next(Walk(room))


def short_cut(night: NightContext, targets: list[str]) -> str:
    """A haunted room next door, through which the nearest target would take less time."""
    if not any(m.noticed for m in night.state.monsters.values()):
        return ""
    routes = night.routes()
    target = next((room for room in routes if room in targets), "")
    bold = night.routes(wary=False).get(target)
    if bold and bold.turns < routes[target].turns and any(m.noticed for m in night.monsters(bold.rooms[0])):
        return bold.rooms[0]
    return ""


class Walk(Action, tag="walk"):
    haltable = True

    destination: str = field(name="what")
    under_way: bool = field(default=False, name="n")  # so a fork with a short cut is worth stopping at

    def run(self, night: NightContext) -> None:
        if self.under_way and short_cut(night, [self.destination]):
            return
        if not night.awake() or night.state.fight or night.dawn():
            return
        if self.destination in night.atlas.exits[night.state.focus]:
            leave_or_warn(night, movers(night), EnterRoom(self.destination, self))
        elif route := night.routes().get(self.destination):
            leave_or_warn(night, movers(night), EnterRoom(route.rooms[0], self))


class EnterRoom(Action, tag="step_into"):
    room: str = field(name="what")
    walk: Walk = field(name="then")

    def run(self, night: NightContext) -> None:
        if self.room != self.walk.destination:
            night.next(Walk(self.walk.destination, under_way=True))
        everyone, site = relocate(night, movers(night), self.room), night.atlas.site_of[self.room]
        if site and any(t.site != site for t in everyone):
            spend_turn(night, everyone)
        enter(night, everyone, self.room)


class MoveEveryone(Action, tag="whisk"):
    """Everyone here is taken somewhere else, the fallen too, in no time."""

    room: str = field(name="what")

    def run(self, night: NightContext) -> None:
        if everyone := night.here():
            night.halt()
            relocate(night, [t for t in everyone if not t.carried_by], self.room)
            enter(night, everyone, self.room)


class Arrive(Action, tag="arrive"):
    def run(self, night: NightContext) -> None:
        state, room = night.state, night.state.focus
        state.visited.add(room)
        state.swept.add(room)
        night.next(MeetMonsters(), FollowerActs(), TryHunch(), NoticeLair(), NoticeNearby())
        if room in state.described:
            night.say("enter", room)
            return
        state.described.add(room)
        if night.atlas.inside[room]:
            night.halt()
        night.events.append(Entered(room, night.title(room), night.time()))
        night.next(DescribeRoom())


class DescribeRoom(Question, tag="first_sight"):
    for_game_master = True

    def ask(self, night: NightContext) -> Asked:
        room, written = (night.state.focus,), ("enter", night.state.focus) in night.scripts
        return TOWN_MOVES, [
            Offer("narrate", room, "Read the room’s passage" if written else "Show the room"),
            Offer("improvise", room, "Describe it yourself", takes_text=True),
        ]

    def answer(self, night: NightContext, command: Command) -> None:
        """The game master's words replace the passage's, and what the passage does still happens."""
        start = len(night.events)
        night.say("enter", night.state.focus)
        if command.verb == "improvise":
            night.events[start:] = [event for event in night.events[start:] if not isinstance(event, Text)]
            if command.text.strip():
                night.events.append(Text(command.text.strip()))
