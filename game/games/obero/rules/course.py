"""Laying a night out, and finding what must happen when nothing is on the agenda."""

from game.engine.dice import Streams
from game.engine.errors import UserError
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.night import Night, Party
from game.games.obero.rules.sheet import LOOKS, MAX_PARTY
from game.games.obero.rules.state import MAX_NAME, KeepsakeLocation, NightSetup, NightState, Traveller
from game.games.obero.rules.steps import encounters, making, rounds
from game.games.obero.rules.steps.moving import Arrive, vanish
from game.games.obero.rules.steps.searching import NoticeLair, TryHunch
from game.games.obero.rules.steps.story import BeginNight, Defeat, EndNight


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
    state = NightState(
        streams=Streams(seed),
        exact_defence=setup.exact_defence,
        roll_high=setup.roll_high,
        party={party.size: party for party in story.parties}.get(size, Party(size=size)),
        gear={gear.id: gear for gear in story.gear},
        kinds={kind.id: kind for kind in story.kinds},
        focus=story.start.room,
        visited={story.start.room},
        flags=set(story.start.flags),
        locked=set(story.start.locked),
    )
    for number, guest in enumerate(setup.guests, 1):
        t = Traveller(id=f"t{number}", name=guest.name.strip(), look=guest.look, room=story.start.room)
        if past := guest.veteran:
            t.original, t.talent, t.extras = dict(past.original), past.talent, list(past.extras)
            t.stamina = t.full_stamina = past.stamina
        state.travellers[t.id] = t
    return state


def lay_out(night: NightContext, setup: NightSetup) -> None:
    """The seed decides the lairs, their guards, and where everything is. Then the travellers are made."""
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
    night.next(BeginNight())
    if not all(t.talent for t in night.party()):
        ask = making.ChooseTravellers(offer_ready_made=not setup.must_roll)
        night.next(making.DealReadyMade() if story.start.ready_made else ask)
    night.next(*(making.AdmitVeteran(t.id) for t in night.party() if t.talent))


def settle(night: NightContext) -> None:
    """With nothing on the agenda, find what the situation itself demands. If nothing, the players explore."""
    state = night.state
    if state.fight:
        if night.foes() and night.awake(state.fight.room):
            # A light that has come on may have shown them to something else in the room.
            roused = (m for m in night.monsters() if not m.fighting and encounters.aware(night, m))
            night.next(*(encounters.SeeMonster(m.id) for m in roused), rounds.NewRound())
        else:
            night.next(rounds.EndFight(), TryHunch(), NoticeLair())
        return
    standing = [t for t in night.party() if t.conscious]
    if not standing:
        night.next(Defeat())
        return
    for traveller in night.party():
        if traveller.fallen and not night.awake(traveller.room):
            vanish(night, traveller)
    if not night.awake():
        state.focus = standing[0].room
    occupied = {t.room for t in standing}
    hostile = (m for m in state.monsters.values() if m.room in occupied and encounters.aware(night, m))
    if night.dawn():
        night.next(EndNight("lost"))
        night.say("dawn")
    elif state.focus not in state.described:
        night.next(Arrive())
    elif attacker := next(hostile, None):
        state.focus = attacker.room
        night.next(encounters.MeetMonsters())
    elif follower := next((m for m in night.monsters() if m.follows and night.lit(m.room)), None):
        night.next(encounters.FollowerLeaves(follower.id))
    elif making.owed_a_newcomer(night):
        night.next(making.AddNewcomer())
    else:
        encounters.NoticeNearby().run(night)
