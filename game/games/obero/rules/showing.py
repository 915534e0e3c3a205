"""Listing what a viewer may see."""

from game.engine.seats import GM, Seat
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.exploring import goal, leads, refuge
from game.games.obero.rules.fights import frozen
from game.games.obero.rules.making import survivors
from game.games.obero.rules.moving import short_cut
from game.games.obero.rules.sheet import Stat
from game.games.obero.rules.state import Monster, Thing, Traveller
from game.games.obero.rules.view import (
    ContainerView,
    Lying,
    MonsterView,
    NightView,
    RoomView,
    Score,
    Sight,
    Sign,
    Status,
    ThingView,
    TravellerView,
)


def _thing(night: NightContext, thing: Thing) -> ThingView:
    gear = night.gear(thing)
    uses = thing.uses if gear.uses else None
    keepsake = "keepsake" in gear.traits
    return ThingView(
        thing.id,
        gear.id,
        gear.picture,
        gear.name,
        gear.text,
        gear.damage,
        gear.types,
        gear.power,
        uses,
        thing.on,
        keepsake,
    )


def _traveller(night: NightContext, t: Traveller) -> TravellerView:
    def score(stat: Stat) -> Score:
        original = t.original.get(stat, 0)
        return Score(night.stat(t, stat) if t.made else original, original)

    statuses: tuple[tuple[Status, object], ...] = (
        ("gone", t.gone),
        ("fallen", t.fallen),
        ("carried", t.carried_by),
        ("panicked", night.panicked(t)),
        ("frozen", frozen(night, t)),
        ("held", t.held_by),
        ("alone", t.conscious and night.state.described and night.lonely(t)),
        ("waiting", t.waiting),
    )
    return TravellerView(
        id=t.id, name=t.name, look=t.look, room=t.room, made=t.made,
        power=score("power"), speed=score("speed"), nerve=score("nerve"),
        stamina=Score(t.stamina, t.full_stamina or t.stamina), fear=t.fear,
        talent=t.talent, extras=tuple(t.extras),
        conditions=tuple(status for status, applies in statuses if applies), carried_by=t.carried_by,
        things=tuple(_thing(night, thing) for thing in t.things), light=night.lamp(t),
    )  # fmt: skip


def _monster(night: NightContext, m: Monster) -> MonsterView:
    kind = night.kind(m)
    return MonsterView(
        id=m.id, kind=m.kind, sprite=night.sprite(kind), name=kind.name, room=m.room,
        stamina=Score(m.stamina, m.full_stamina), fighting=m.fighting,
    )  # fmt: skip


def _sign(night: NightContext, m: Monster) -> Sign:
    kind = night.kind(m)
    return Sign(m.room, kind.name if night.knows(kind) else "Something", not night.has(m, "harmless"))


def show(night: NightContext, title: str, viewer: Seat) -> NightView:
    state, atlas, master = night.state, night.atlas, viewer == GM
    occupied = [t.room for t in night.party()]
    known = [room for room in atlas.rooms.values() if master or room.id in state.visited]
    sights: dict[str, Sight] = {room: "seen" if night.light(room) else "dark" for room in occupied}
    visible = [m.id for m in state.monsters.values() if m.met and not m.hidden and m.room in occupied]
    aim = goal(night, night.facts())
    targets = leads(night, aim)
    return NightView(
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
        rooms=tuple(
            RoomView(
                r.id,
                r.title,
                r.map,
                atlas.site_of[r.id],
                sights.get(r.id, "remembered"),
                night.lit(r.id),
                r.id in state.searched,
            )
            for r in known
        ),
        travellers=tuple(_traveller(night, t) for t in state.travellers.values()),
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
            ContainerView(c.id, c.title, r.id, c.id in state.opened)
            for r in known
            for c in atlas.inside[r.id]
        ),
        floor=tuple(Lying(r.id, _thing(night, it)) for r in known for it in state.floor.get(r.id, ())),
        static=state.static,
        no_fire=state.misfired and night.on_site("snuffs_fire", state.focus) is not None,
        outcome=state.outcome,
        survivors=survivors(night),
    )
