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


def new_state(night: Night, seed: int, setup: NightSetup) -> NightState:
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
        Traveller(id=f"t{number}", name=name, look=guest.look, room=night.start.room)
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
        party={party.size: party for party in night.parties}.get(size, Party(size=size)),
        gear={gear.id: gear for gear in night.gear},
        kinds={kind.id: kind for kind in night.kinds},
        travellers={traveller.id: traveller for traveller in travellers},
        focus=night.start.room,
        visited={night.start.room},
        flags=set(night.start.flags),
        locked=set(night.start.locked),
    )


def lay_out(play: NightContext) -> None:
    """The seed decides the lairs, their guards, and where everything is."""
    state, night, streams = play.state, play.night, play.state.streams
    for traveller in play.party():
        traveller.site = play.atlas.site_of[traveller.room]
    keepsakes = streams.shuffled("layout", [g.id for g in state.gear.values() if "keepsake" in g.traits])
    for lair, keepsake in zip(night.lairs, keepsakes, strict=False):
        room = streams.pick("layout", lair.rooms)
        state.caches.append(KeepsakeLocation(keepsake, room))
        for guard in streams.pick("layout", lair.guards or ((),)):
            play.spawn(guard, room)
    for haunt in night.haunts:
        play.spawn(haunt.monster, streams.pick("layout", haunt.rooms))
    for stock in night.stock:
        store, places = state.hidden if stock.hidden else state.contents, play.atlas.places_for(stock)
        for kind in stock.things:
            empty = [place for place in places if place not in store]
            store.setdefault(streams.pick("layout", empty or places), []).append(play.new_thing(kind))


@happens
def begin(play: NightContext, step: Step) -> None:
    party = play.party()
    for number, kind in enumerate((*play.night.start.kit, *play.state.party.kit)):
        thing = play.new_thing(kind)
        thing.on = is_light(play.gear(thing))
        party[number % len(party)].things.append(thing)
    play.next(Step("arrive"))
    play.say("opening")


def settle(play: NightContext) -> None:
    """With nothing on the agenda, find what the situation itself demands. If nothing, the players explore."""
    state = play.state
    if state.fight:
        if foes(play) and play.awake(state.fight.room):
            # A light that has come on may have shown them to something else in the room.
            roused = (m for m in play.monsters() if not m.fighting and aware(play, m))
            play.next(*(Step("behold", foe=m.id) for m in roused), Step("new_round"))
        else:
            play.next(Step("end_fight"), Step("sense"), Step("look_round"))
        return
    standing = [t for t in play.party() if t.conscious]
    if not standing:
        play.next(Step("defeat"))
        return
    for traveller in play.party():
        if traveller.fallen and not play.awake(traveller.room):
            vanish(play, traveller)
    if not play.awake():
        state.focus = standing[0].room
    beset = next((m for m in state.monsters.values() if play.awake(m.room) and aware(play, m)), None)
    if state.turn >= play.night.start.turns:
        play.next(Step("conclude", what="lost"))
        play.say("dawn")
    elif state.focus not in state.described:
        play.next(Step("arrive"))
    elif beset:
        state.focus = beset.room
        play.next(Step("meet"))
    elif follower := next((m for m in play.monsters() if m.follows and play.lit(m.room)), None):
        play.next(Step("shed", foe=follower.id))
    elif owed_a_newcomer(play):
        play.next(Step("newcomer"))
    else:
        happens["notice"](play, Step("notice"))


@happens
def defeat(play: NightContext, step: Step) -> None:
    state, fallen = play.state, play.party()
    if not fallen or not state.party.second_chance or state.second_chance_used:
        for traveller in fallen:
            vanish(play, traveller)
        play.next(Step("conclude", what="lost"))
        play.say("defeat")
        return
    state.second_chance_used = True
    for monster in [m for m in state.monsters.values() if m.hunting or m.follows]:
        dismiss(play, monster)
    start = play.night.start
    room = state.focus = start.wake if start.wake and start.wake not in state.locked else start.room
    play.events.append(Cue("skip"))
    for traveller in fallen:
        play.events.append(Moved((traveller.id,), traveller.room, room, ""))
        traveller.room, traveller.site, traveller.came_from = room, play.atlas.site_of[room], ""
        play.heal(traveller, traveller.full_stamina, traveller.fear, "fallen", "a second chance")
    state.visited.add(room)
    spend_turn(play, fallen, SECOND_CHANCE_TURNS)
    play.say("second_chance")


@verb
def choose(play: NightContext, step: Step, command: Command) -> None:
    play.recite(next(choice for choice in play.night.choices if choice.id == command.args[0]).tell)


@happens
def scene(play: NightContext, step: Step) -> None:
    if play.awake():
        play.say("scene", step.what, play.state.travellers.get(step.who))


@happens
def trial(play: NightContext, step: Step) -> None:
    called, awake = step.trial, play.awake()
    assert called
    costs = [
        f"{points} {track}" for points, track in ((called.hurt, "Stamina"), (called.scare, "Nerve")) if points
    ]
    check = Check(called.stat, called.difficulty, called.why, called.forced, stake=" and ".join(costs))
    tried = awake if called.everyone or not awake else [best_at(play, awake, check)]
    play.next(*(test(t, check, Step("verdict", t.id, trial=called)) for t in tried))


@happens
def verdict(play: NightContext, step: Step) -> None:
    called, traveller = step.trial, play.state.travellers[step.who]
    assert called
    if sequel := called.passed if step.passed else called.failed:
        play.next(Step("scene", step.who, what=sequel))
    if not step.passed:
        play.scare(traveller, called.scare)
        wound(play, traveller, called.hurt)


@happens
def conclude(play: NightContext, step: Step) -> None:
    """A win counts only if nobody is gone, and anyone who is elsewhere at the end has been left.

    `n` is 1 for a game master's verdict, which leaves nobody behind.
    """
    state = play.state
    if step.what == "won" and not step.n:
        for traveller in play.party():
            if traveller.room != state.focus and state.turn < play.night.start.turns:
                vanish(play, traveller)
    gone = step.what == "partial" or any(t.gone for t in state.travellers.values())
    outcome: Outcome = "lost" if step.what == "lost" else "partial" if gone else "won"
    state.ending = outcome
    play.say("ending")
    state.agenda, state.fight, state.outcome = [], None, outcome
    play.events.append(End(outcome))
