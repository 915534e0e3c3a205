"""The course of a night: laying it out, what the story calls for, and how it ends."""

from game.engine.dice import Streams
from game.engine.errors import UserError
from game.engine.events import Cue, End, Outcome
from game.engine.offers import Command
from game.games.obero.rules.checks import best_at, test
from game.games.obero.rules.context import NightContext, happens, verb
from game.games.obero.rules.duels import wound
from game.games.obero.rules.encounters import dismiss
from game.games.obero.rules.events import Moved
from game.games.obero.rules.fights import aware, foes
from game.games.obero.rules.making import owed_a_newcomer
from game.games.obero.rules.moving import spend_turn, vanish
from game.games.obero.rules.night import Night, Party
from game.games.obero.rules.sheet import LOOKS, MAX_PARTY
from game.games.obero.rules.state import (
    MAX_NAME,
    Check,
    KeepsakeLocation,
    NightSetup,
    NightState,
    Step,
    Traveller,
)
from game.games.obero.rules.things import is_light

SECOND_CHANCE_TURNS = 2


def new_state(story: Night, seed: int, setup: NightSetup) -> NightState:
    size = len(setup.guests)
    if not 1 <= size <= MAX_PARTY:
        raise UserError(f"A night takes 1 to {MAX_PARTY} travellers.")
    names = [guest.name.strip() for guest in setup.guests]
    if not all(0 < len(name) <= MAX_NAME and name.isprintable() for name in names):
        raise UserError(f"Each traveller needs a name of 1 to {MAX_NAME} letters.")
    if len({name.casefold() for name in names}) < size:
        raise UserError("Two travellers have the same name.")
    if any(guest.look not in LOOKS for guest in setup.guests):
        raise UserError(f"A traveller’s look is one of {LOOKS[0]} to {LOOKS[-1]}.")
    travellers = [
        Traveller(id=f"t{number}", name=name, look=guest.look, room=story.start.room)
        for number, (name, guest) in enumerate(zip(names, setup.guests, strict=True), 1)
    ]
    for traveller, guest in zip(travellers, setup.guests, strict=True):
        if past := guest.veteran:
            traveller.original, traveller.talent = dict(past.original), past.talent
            traveller.stamina = traveller.full_stamina = past.stamina
            traveller.extras = list(past.extras)
    return NightState(
        streams=Streams(seed),
        exact_defence=setup.exact_defence,
        roll_high=setup.roll_high,
        party={party.size: party for party in story.parties}.get(size, Party(size=size)),
        gear={gear.id: gear for gear in story.gear},
        kinds={kind.id: kind for kind in story.kinds},
        travellers={traveller.id: traveller for traveller in travellers},
        focus=story.start.room,
        visited={story.start.room},
        flags=set(story.start.flags),
        locked=set(story.start.locked),
    )


def lay_out(night: NightContext) -> None:
    """The seed decides the lairs, their guards, and where everything is."""
    state, story, streams = night.state, night.story, night.state.streams
    for traveller in night.party():
        traveller.site = night.atlas.site_of[traveller.room]
    keepsakes = streams.shuffled("layout", [g.id for g in state.gear.values() if "keepsake" in g.traits])
    for lair, keepsake in zip(story.lairs, keepsakes, strict=False):
        room = streams.pick("layout", lair.rooms)
        state.caches.append(KeepsakeLocation(keepsake, room))
        for guard in streams.pick("layout", lair.guards or ((),)):
            night.spawn(guard, room)
    for haunt in story.haunts:
        night.spawn(haunt.monster, streams.pick("layout", haunt.rooms))
    for stock in story.stock:
        store, places = state.hidden if stock.hidden else state.contents, night.atlas.places_for(stock)
        for kind in stock.things:
            empty = [place for place in places if place not in store]
            store.setdefault(streams.pick("layout", empty or places), []).append(night.new_thing(kind))


@happens
def begin(night: NightContext, step: Step) -> None:
    party = night.party()
    for number, kind in enumerate((*night.story.start.kit, *night.state.party.kit)):
        thing = night.new_thing(kind)
        thing.on = is_light(night.gear(thing))
        party[number % len(party)].things.append(thing)
    night.next(Step("arrive"))
    night.say("opening")


def settle(night: NightContext) -> None:
    """With nothing on the agenda, find what the situation itself demands. If nothing, the players explore."""
    state = night.state
    if state.fight:
        if foes(night) and night.awake(state.fight.room):
            # A light that has come on may have shown them to something else in the room.
            roused = (m for m in night.monsters() if not m.fighting and aware(night, m))
            night.next(*(Step("behold", foe=m.id) for m in roused), Step("new_round"))
        else:
            night.next(Step("end_fight"), Step("sense"), Step("look_round"))
        return
    standing = [t for t in night.party() if t.conscious]
    if not standing:
        night.next(Step("defeat"))
        return
    for traveller in night.party():
        if traveller.fallen and not night.awake(traveller.room):
            vanish(night, traveller)
    if not night.awake():
        state.focus = standing[0].room
    beset = next((m for m in state.monsters.values() if night.awake(m.room) and aware(night, m)), None)
    if state.turn >= night.story.start.turns:
        night.next(Step("conclude", what="lost"))
        night.say("dawn")
    elif state.focus not in state.described:
        night.next(Step("arrive"))
    elif beset:
        state.focus = beset.room
        night.next(Step("meet"))
    elif follower := next((m for m in night.monsters() if m.follows and night.lit(m.room)), None):
        night.next(Step("shed", foe=follower.id))
    elif owed_a_newcomer(night):
        night.next(Step("newcomer"))
    else:
        happens["notice"](night, Step("notice"))


@happens
def defeat(night: NightContext, step: Step) -> None:
    state, fallen = night.state, night.party()
    if not fallen or not state.party.second_chance or state.second_chance_used:
        for traveller in fallen:
            vanish(night, traveller)
        night.next(Step("conclude", what="lost"))
        night.say("defeat")
        return
    state.second_chance_used = True
    for monster in [m for m in state.monsters.values() if m.hunting or m.follows]:
        dismiss(night, monster)
    start = night.story.start
    room = state.focus = start.wake if start.wake and start.wake not in state.locked else start.room
    night.events.append(Cue("skip"))
    for traveller in fallen:
        night.events.append(Moved((traveller.id,), traveller.room, room, ""))
        traveller.room, traveller.site, traveller.came_from = room, night.atlas.site_of[room], ""
        night.heal(traveller, traveller.full_stamina, traveller.fear, "fallen", "a second chance")
    state.visited.add(room)
    spend_turn(night, fallen, SECOND_CHANCE_TURNS)
    night.say("second_chance")


@verb
def choose(night: NightContext, step: Step, command: Command) -> None:
    night.recite(next(choice for choice in night.story.choices if choice.id == command.args[0]).tell)


@happens
def scene(night: NightContext, step: Step) -> None:
    if night.awake():
        night.say("scene", step.what, night.state.travellers.get(step.who))


@happens
def trial(night: NightContext, step: Step) -> None:
    called, awake = step.trial, night.awake()
    assert called
    costs = [
        f"{points} {track}" for points, track in ((called.hurt, "Stamina"), (called.scare, "Nerve")) if points
    ]
    check = Check(called.stat, called.difficulty, called.why, called.forced, stake=" and ".join(costs))
    tried = awake if called.everyone or not awake else [best_at(night, awake, check)]
    night.next(*(test(t, check, Step("verdict", t.id, trial=called)) for t in tried))


@happens
def verdict(night: NightContext, step: Step) -> None:
    called, traveller = step.trial, night.state.travellers[step.who]
    assert called
    if sequel := called.passed if step.passed else called.failed:
        night.next(Step("scene", step.who, what=sequel))
    if not step.passed:
        night.scare(traveller, called.scare)
        wound(night, traveller, called.hurt)


@happens
def conclude(night: NightContext, step: Step) -> None:
    """A win counts only if nobody is gone, and anyone who is elsewhere at the end has been left.

    `n` is 1 for a game master's verdict, which leaves nobody behind.
    """
    state = night.state
    if step.what == "won" and not step.n:
        for traveller in night.party():
            if traveller.room != state.focus and state.turn < night.story.start.turns:
                vanish(night, traveller)
    gone = step.what == "partial" or any(t.gone for t in state.travellers.values())
    outcome: Outcome = "lost" if step.what == "lost" else "partial" if gone else "won"
    state.ending = outcome
    night.say("ending")
    state.agenda, state.fight, state.outcome = [], None, outcome
    night.events.append(End(outcome))
