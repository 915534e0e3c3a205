"""Listing what a viewer may see."""

from msgspec.structs import replace

from game.engine.seats import GM, Seat
from game.games.obero.rules import view
from game.games.obero.rules.atlas import Room
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.exploring import goal, leads, refuge
from game.games.obero.rules.sheet import Stat
from game.games.obero.rules.state import MAX_NAME, Guest, Monster, NightSetup, Thing, Traveller, Veteran
from game.games.obero.rules.steps.moving import short_cut
from game.games.obero.rules.view import Score
from game.story.topics import TOPICS


def _thing(night: NightContext, thing: Thing) -> view.ThingView:
    gear = night.gear(thing)
    return view.ThingView(
        id=thing.id, kind=gear.id, icon=gear.picture, name=gear.name, text=gear.text,
        damage=gear.damage, types=gear.types, power=gear.power,
        uses=thing.uses if gear.uses else None, on=thing.on, keepsake="keepsake" in gear.traits,
    )  # fmt: skip


def _traveller(night: NightContext, t: Traveller, viewer: Seat) -> view.TravellerView:
    def score(stat: Stat) -> Score:
        original = t.original.get(stat, 0)
        return Score(night.stat(t, stat) if t.made else original, original)

    statuses: tuple[tuple[view.Status, object], ...] = (
        ("gone", t.gone),
        ("fallen", t.fallen),
        ("carried", t.carried_by),
        ("panicked", night.panicked(t)),
        ("frozen", night.frozen(t)),
        ("held", t.held_by),
        ("alone", t.conscious and night.state.described and night.lonely(t)),
        ("waiting", t.waiting),
    )
    return view.TravellerView(
        id=t.id, name=t.name, look=t.look, room=t.room, yours=t.id in viewer.characters, made=t.made,
        power=score("power"), speed=score("speed"), nerve=score("nerve"),
        stamina=Score(t.stamina, t.full_stamina or t.stamina), fear=t.fear,
        talent=t.talent, extras=tuple(t.extras),
        conditions=tuple(status for status, applies in statuses if applies), carried_by=t.carried_by,
        things=tuple(_thing(night, thing) for thing in t.things), light=night.lamp(t),
    )  # fmt: skip


def _monster(night: NightContext, m: Monster) -> view.MonsterView:
    kind = night.kind(m)
    return view.MonsterView(
        id=m.id, kind=m.kind, sprite=night.sprite(kind), name=kind.name, room=m.room,
        stamina=Score(m.stamina, m.full_stamina), fighting=m.fighting,
    )  # fmt: skip


def _sign(night: NightContext, m: Monster) -> view.Sign:
    kind = night.kind(m)
    return view.Sign(m.room, kind.name if night.knows(kind) else "Something", not kind.qualities.harmless)


def _room(night: NightContext, room: Room, sight: view.Sight) -> view.RoomView:
    site, searched = night.atlas.site_of[room.id], room.id in night.state.searched
    return view.RoomView(room.id, room.title, room.map, site, sight, night.lit(room.id), searched)


def _survivors(night: NightContext) -> NightSetup | None:
    """Those who got out, rested and empty-handed, with the table's switches and limits on topics."""
    state = night.state
    guests = tuple(
        Guest(t.name[:MAX_NAME], t.look, Veteran(dict(t.original), t.full_stamina, t.talent, tuple(t.extras)))
        for t in night.party()
        if t.talent and t.made and state.outcome in ("won", "partial")
    )
    if not guests:
        return None
    veiled, omitted = (tuple(it for it in TOPICS if it in topics) for topics in (state.veiled, state.omitted))
    setup = NightSetup(guests=guests, exact_defence=state.exact_defence, roll_high=state.roll_high)
    return replace(setup, veiled=veiled, omitted=omitted)


def show(night: NightContext, title: str, viewer: Seat) -> view.NightView:
    state, atlas, master = night.state, night.atlas, viewer == GM
    occupied = [t.room for t in night.party()]
    known = [room for room in atlas.rooms.values() if master or room.id in state.visited]
    sights: dict[str, view.Sight] = {room: "seen" if night.light(room) else "dark" for room in occupied}
    visible = [m.id for m in state.monsters.values() if m.met and not m.hidden and m.room in occupied]
    aim = goal(night, night.facts())
    targets = leads(night, aim)
    return view.NightView(
        title=title,
        clock=night.time(),
        turn=state.turn,
        turns=night.story.start.turns,
        goal=state.goal or (night.fill(aim.text) if aim else ""),
        leads=tuple(room for room in targets if not night.undiscovered(room)),
        refuge=refuge(night),
        short_cut=short_cut(night, targets),
        keepsakes=Score(*night.keepsakes()),
        map=atlas.rooms[state.focus].map,
        map_tags=night.map_tags(),
        room=state.focus,
        room_title=atlas.rooms[state.focus].title,
        site=atlas.site_of[state.focus],
        rooms=tuple(_room(night, r, sights.get(r.id, "remembered")) for r in known),
        travellers=tuple(_traveller(night, t, viewer) for t in state.travellers.values()),
        monsters=tuple(_monster(night, m) for m in state.monsters.values() if master or m.id in visible),
        signs=tuple(
            _sign(night, m)
            for m in state.monsters.values()
            if m.noticed and m.id not in visible and not night.undiscovered(m.room)
        ),
        round=state.fight.round if state.fight else 0,
        held=(state.held_door,) if state.held_door else (),
        barred=tuple(sorted(state.barred)),
        containers=tuple(
            view.ContainerView(c.id, c.title, r.id, c.id in state.opened)
            for r in known
            for c in atlas.inside[r.id]
        ),
        floor=tuple(view.Lying(r.id, _thing(night, it)) for r in known for it in state.floor.get(r.id, ())),
        static=state.static,
        no_fire=state.misfired and night.snuffer(state.focus) is not None,
        outcome=state.outcome,
        survivors=_survivors(night),
    )
