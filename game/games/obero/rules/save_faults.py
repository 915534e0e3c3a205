"""Why a saved night cannot be played on."""

from collections.abc import Collection, Iterator

from msgspec.structs import fields

from game.games.obero.rules.context import NightContext
from game.games.obero.rules.faults import trait_faults
from game.games.obero.rules.state import AgendaItem, Exchange, NightState
from game.games.obero.rules.steps import base, rounds
from game.games.obero.rules.steps.checks import WithCheck
from game.games.obero.rules.steps.defending import UnderAttack
from game.games.obero.rules.steps.duels import DuelDice
from game.games.obero.rules.steps.tactics import ChooseMove
from game.story.checks import unknown, walk

_IN_A_ROUND = (rounds.TravellerTurn, ChooseMove, rounds.Struggle, rounds.MonsterTurn, rounds.EndRound)


def _fight_faults(state: NightState, top: AgendaItem) -> Iterator[str]:
    fighters = [top.monster] if isinstance(top, base.WithMonster | base.WithBoth) else []
    plans = [Exchange(top.attacker, top.traveller, top.weapon)] if isinstance(top, UnderAttack) else []
    plans += [plan for _, plan in walk(top, Exchange)]
    fighters += [who for plan in plans for who in (plan.attacker, plan.defender)]
    for plan in (*plans, *(plan for _, plan in walk(tuple(state.agenda[:-1]), Exchange))):
        swings = [(plan.attacker, plan.weapon)]
        swings += [(plan.defender, plan.counter_weapon)] if plan.response == "counter" else []
        swung = (weapon for who, weapon in swings if weapon or who in state.travellers)
        yield from unknown("the save", "weapon", swung, state.gear)
    yield from unknown("the save", "fighter", fighters, [*state.travellers, *state.monsters])
    unready = isinstance(top, DuelDice) and not (state.roll and len(state.roll.dice) == 2)
    if unready or (not state.fight and any(isinstance(step, _IN_A_ROUND) for step in state.agenda)):
        yield "the save's fight is damaged"


def _step_faults(night: NightContext) -> Iterator[str]:
    state, story = night.state, night.story
    # What is named by any step's field of this name.
    known: dict[str, tuple[str, Collection[str]]] = {
        **dict.fromkeys(("traveller", "patient", "helper"), ("traveller", state.travellers)),
        **dict.fromkeys(("gear", "weapon"), ("thing", [*state.gear, *(it.id for it in story.gear)])),
        "kind": ("monster", [*state.kinds, *(it.id for it in story.kinds)]),
        "room": ("room", night.atlas.rooms),
        "container": ("container", night.atlas.containers),
    }
    for _, step in walk(tuple(state.agenda), base.Step):
        for field in fields(step):
            if field.name in known and (name := getattr(step, field.name)) != field.default:
                what, names = known[field.name]
                yield from unknown("the save", what, [name], names)
        if isinstance(step, WithCheck) and not isinstance(step.then, base.AfterCheck):
            yield "one of the save's checks leads to nothing"


def state_faults(night: NightContext) -> Iterator[str]:
    state, atlas = night.state, night.atlas
    travellers, monsters, caches = state.travellers.values(), state.monsters.values(), state.caches
    rooms = [state.focus, *(t.room for t in travellers), *(m.room for m in monsters)]
    rooms += [*(c.room for c in caches), *state.floor, *state.hidden]
    rooms += [state.fight.room] if state.fight else []
    yield from unknown("the save", "room", rooms, atlas.rooms)
    stores = [*state.contents.values(), *state.hidden.values(), *state.floor.values()]
    things = [thing.kind for store in (*stores, *(t.things for t in travellers)) for thing in store]
    yield from unknown("the save", "thing", [*things, *(c.keepsake for c in caches)], state.gear)
    yield from unknown("the save", "monster", (m.kind for m in monsters), state.kinds)
    yield from unknown("the save", "monster", filter(None, (t.held_by for t in travellers)), state.monsters)
    yield from (fault for kind in state.kinds.values() for fault in trait_faults(kind))
    named = [it for it in (*(t.carried_by for t in travellers), *(m.follows for m in monsters)) if it]
    yield from unknown("the save", "traveller", named, state.travellers)
    yield from _step_faults(night)
    for records in (state.travellers, state.monsters, state.gear, state.kinds):
        if not travellers or any(name != record.id for name, record in records.items()):
            yield "the save's travellers, monsters or things are missing or mixed up"
    yield from unknown("the save", "container", state.contents, atlas.containers)
    if any(len(t.original) < 3 or not t.talent or t.stamina > t.full_stamina for t in travellers if t.made):
        yield "a traveller's sheet is damaged"
    if state.outcome:
        return
    if state.agenda:
        waits = isinstance(state.agenda[-1], base.Throw if state.roll else base.Question)
        yield from _fight_faults(state, state.agenda[-1])
    else:
        waits = not state.roll and not state.fight and bool(night.awake())
    if not waits:
        yield "the save is not waiting for anything that can be done"
