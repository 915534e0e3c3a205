"""Why a saved night cannot be played on."""

from collections.abc import Iterator

from game.games.obero.rules.context import NightContext, asks, happens, thrown, town
from game.games.obero.rules.state import NightState, Step
from game.story.checks import unknown


def _chain(step: Step | None) -> Iterator[Step]:
    while step:
        yield step
        step = step.then


def _fight_faults(state: NightState, top: Step) -> Iterator[str]:
    fighters, plan = [top.foe] * bool(top.foe), top.exchange
    if plan:
        fighters += [plan.attacker, plan.defender]
        swings = [
            (plan.attacker, plan.weapon),
            *[(plan.defender, plan.counter_weapon)] * (plan.response == "counter"),
        ]
        swung = (weapon for who, weapon in swings if weapon or who in state.travellers)
        yield from unknown("the save", "weapon", swung, state.gear)
    yield from unknown("the save", "fighter", fighters, [*state.travellers, *state.monsters])
    unready = top.do == "duel_dice" and not (plan and state.roll and len(state.roll.dice) == 2)
    turns = [step for step in state.agenda if step.do in ("take_turn", "your_move", "struggle")]
    in_a_round = turns or any(step.do in ("menace", "end_round") for step in state.agenda)
    if unready or (in_a_round and not state.fight) or not all(step.who for step in turns):
        yield "the save's fight is damaged"


def state_faults(night: NightContext) -> Iterator[str]:
    state, atlas = night.state, night.atlas
    travellers, monsters = state.travellers.values(), state.monsters.values()
    stores = (
        *state.contents.values(),
        *state.hidden.values(),
        *state.floor.values(),
        *(t.things for t in travellers),
    )
    rooms = [
        state.focus,
        *(each.room for each in travellers),
        *(m.room for m in monsters),
        *(c.room for c in state.caches),
    ]
    yield from unknown("the save", "room", rooms + ([state.fight.room] if state.fight else []), atlas.rooms)
    yield from unknown(
        "the save",
        "thing",
        [*(t.kind for s in stores for t in s), *(c.keepsake for c in state.caches)],
        state.gear,
    )
    yield from unknown("the save", "monster", (m.kind for m in monsters), state.kinds)
    yield from unknown("the save", "monster", filter(None, (t.held_by for t in travellers)), state.monsters)
    steps = [each for step in state.agenda for each in _chain(step)]
    named = [
        *(t.carried_by for t in travellers),
        *(m.follows for m in monsters),
        *(step.who for step in steps),
    ]
    yield from unknown("the save", "traveller", filter(None, named), state.travellers)
    yield from unknown("the save", "step", (step.do for step in steps), [*happens, *thrown, *asks, *town])
    for records in (state.travellers, state.monsters, state.gear, state.kinds):
        if not travellers or any(name != record.id for name, record in records.items()):
            yield "the save's travellers, monsters or things are missing or mixed up"
    yield from unknown("the save", "room", (*state.floor, *state.hidden), atlas.rooms)
    yield from unknown("the save", "container", state.contents, atlas.containers)
    if any(
        t.made and (len(t.original) < 3 or not t.talent or t.stamina > t.full_stamina) for t in travellers
    ):
        yield "a traveller's sheet is damaged"
    if state.outcome:
        return
    top = state.agenda[-1] if state.agenda else None
    if top is None:
        waits = (
            not state.roll
            and not state.fight
            and any(t.conscious and t.room == state.focus for t in travellers)
        )
    else:
        waits = top.do in thrown if state.roll else top.do in asks or top.do in town
        yield from _fight_faults(state, top)
    if not waits:
        yield "the save is not waiting for anything that can be done"
