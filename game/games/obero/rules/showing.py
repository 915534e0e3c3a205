"""Listing what a viewer may see."""

from game.engine.offers import Seat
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


def _thing(play: NightContext, thing: Thing) -> ThingView:
    gear = play.gear(thing)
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


def _traveller(play: NightContext, t: Traveller) -> TravellerView:
    def score(stat: Stat) -> Score:
        original = t.original.get(stat, 0)
        return Score(play.stat(t, stat) if t.made else original, original)

    statuses: tuple[tuple[Status, object], ...] = (
        ("gone", t.gone),
        ("fallen", t.fallen),
        ("carried", t.carried_by),
        ("panicked", play.panicked(t)),
        ("frozen", frozen(play, t)),
        ("held", t.held_by),
        ("alone", t.conscious and play.state.described and play.lonely(t)),
        ("waiting", t.waiting),
    )
    return TravellerView(
        id=t.id, name=t.name, look=t.look, room=t.room, made=t.made,
        power=score("power"), speed=score("speed"), nerve=score("nerve"),
        stamina=Score(t.stamina, t.full_stamina or t.stamina), fear=t.fear,
        talent=t.talent, extras=tuple(t.extras),
        conditions=tuple(status for status, applies in statuses if applies), carried_by=t.carried_by,
        things=tuple(_thing(play, thing) for thing in t.things), light=play.lamp(t),
    )  # fmt: skip


def _monster(play: NightContext, m: Monster) -> MonsterView:
    kind = play.kind(m)
    return MonsterView(
        id=m.id, kind=m.kind, sprite=play.sprite(kind), name=kind.name, room=m.room,
        stamina=Score(m.stamina, m.full_stamina), fighting=m.fighting,
    )  # fmt: skip


def _sign(play: NightContext, m: Monster) -> Sign:
    kind = play.kind(m)
    return Sign(m.room, kind.name if play.knows(kind) else "Something", not play.has(m, "harmless"))


def show(play: NightContext, title: str, viewer: Seat) -> NightView:
    state, atlas, master = play.state, play.atlas, viewer == Seat.GM
    occupied = [t.room for t in play.party()]
    known = [room for room in atlas.rooms.values() if master or room.id in state.visited]
    sights: dict[str, Sight] = {room: "seen" if play.light(room) else "dark" for room in occupied}
    visible = [m.id for m in state.monsters.values() if m.met and not m.hidden and m.room in occupied]
    aim = goal(play, play.facts())
    targets = leads(play, aim)
    return NightView(
        title=title,
        clock=play.time(),
        turn=state.turn,
        turns=play.night.start.turns,
        goal=state.goal or (play.fill(aim.text) if aim else ""),
        leads=tuple(room for room in targets if not play.undiscovered(room)),
        refuge=refuge(play),
        short_cut=short_cut(play, targets),
        keepsakes=Score(*play.keepsakes()),
        map=atlas.rooms[state.focus].map,
        map_tags=play.map_tags(),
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
                play.lit(r.id),
                r.id in state.searched,
            )
            for r in known
        ),
        travellers=tuple(_traveller(play, t) for t in state.travellers.values()),
        monsters=tuple(_monster(play, m) for m in state.monsters.values() if master or m.id in visible),
        signs=tuple(
            _sign(play, m)
            for m in state.monsters.values()
            if m.noticed and m.id not in visible and not play.undiscovered(m.room)
        ),
        round=state.fight.round if state.fight else 0,
        held=(state.held_door,) if state.held_door else (),
        barred=tuple(sorted(state.barred)),
        containers=tuple(
            ContainerView(c.id, c.title, r.id, c.id in state.opened)
            for r in known
            for c in atlas.inside[r.id]
        ),
        floor=tuple(Lying(r.id, _thing(play, it)) for r in known for it in state.floor.get(r.id, ())),
        static=state.static,
        no_fire=state.misfired and play.on_site("snuffs_fire", state.focus) is not None,
        outcome=state.outcome,
        survivors=survivors(play),
    )
