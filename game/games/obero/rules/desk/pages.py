"""The desk's pages, and the cards for the rooms, the clock and the truth."""

from collections.abc import Iterator
from typing import Any

from game.engine.desk import Card, Control, Page, Pick, Words, options
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.desk import calls, goods, monsters, party
from game.games.obero.rules.desk.parts import LONGEST_LINE, any_room, may_rearrange, names_of
from game.games.obero.rules.events import sentence
from game.games.obero.rules.steps.moving import MoveEveryone
from game.games.obero.rules.steps.story import EndNight
from game.story.cards import account_card, limits_card, notes_card, tallies

_ENDINGS = options({"won": "They get out", "partial": "They get out, at a price", "lost": "Obero keeps them"})
_BUSY = Card("Something is under way", "Checks, moves and sheets come back when it is settled.", spent=True)


def pages_of(night: NightContext) -> list[Page]:
    state = night.state
    truth = Page("truth", "Truth", tuple(_truth(night)))
    if state.outcome:
        return [truth]
    near = (state.focus, *night.atlas.exits[state.focus])
    by_distance = sorted(state.monsters.values(), key=lambda m: (m.room != state.focus, m.room not in near))
    busy = () if may_rearrange(night) else (_BUSY,)
    placing = monsters.placing_card(night)
    now = (
        *(monsters.monster_card(night, m) for m in by_distance if m.room in near),
        *(busy or (calls.check_card(night),)),
        placing,
        goods.giving_card(night),
        _room(night, state.focus),
        _clock(night),
    )
    cast = (monsters.monster_card(night, m) for m in by_distance)
    sheets = (party.traveller_card(night, t) for t in state.travellers.values())
    return [
        Page("now", "Now", now),
        truth,
        Page("party", "Party", (*busy, *sheets)),
        Page("monsters", "Cast", (*busy, placing, *cast, monsters.scale_card(night))),
        Page("things", "Things", (*busy, *goods.goods_cards(night))),
        Page("rooms", "Rooms", (*busy, *_any_room_card(night), *(_room(night, room) for room in near))),
    ]


def _truth(night: NightContext) -> Iterator[Card]:
    state = night.state
    yield from limits_card(state)
    yield from account_card(night, state, night.story.truth)
    for cache in state.caches:
        tag = "Found" if cache.found else "They know where" if cache.known else "Hidden"
        gear, room = state.gear[cache.keepsake], night.title(cache.room)
        text = f"{room}. {gear.secret}" if gear.secret else room
        yield Card(gear.name, text, tag=tag, spent=cache.found and not gear.secret)
    words = Words("The goal on their screen", state.goal, optional=True, longest=LONGEST_LINE)
    yield notes_card(state)
    control = Control("set_goal", "Set the goal", (), (words,))
    yield Card("Their goal", state.goal or "The story’s own.", (control,))
    if state.flags or state.counters:
        yield Card("The story so far", ", ".join(sorted(state.flags)).replace("_", " "), tallies(state))


def _any_room_card(night: NightContext) -> Iterator[Card]:
    where = (any_room(night, "Which room"),)
    if may_rearrange(night):
        controls = [
            Control("reveal_room", "Reveal", (), where),
            Control("set_light", "Light", ("on",), where),
            Control("set_light", "Darken", ("off",), where),
            Control("set_lock", "Lock", ("on",), where),
            Control("set_lock", "Unlock", ("off",), where),
        ]
        if not night.state.agenda:
            controls.append(Control("move_party", "Take them to", (), where))
        yield Card("Any room", "", tuple(controls))


def _room(night: NightContext, room: str) -> Card:
    state, lit, locked = night.state, night.lit(room), room in night.state.locked
    stores = [(box.within, state.contents.get(box.id, [])) for box in night.atlas.inside[room]]
    stores += [("hidden", state.hidden.get(room, [])), ("on the floor", state.floor.get(room, []))]
    lines = [f"{'Lit' if lit else 'Dark'}{', and locked' if locked else ''}."]
    lines += [sentence(f"{where}: {names_of(night, things)}") for where, things in stores if things]
    unfound = (cache.keepsake for cache in state.caches if cache.room == room and not cache.found)
    lines += [f"Keepsake: {state.gear[kind].name}" for kind in unfound]
    controls = (
        Control("set_light", "Darken it" if lit else "Light it", ("off" if lit else "on", room)),
        Control("set_lock", "Unlock it" if locked else "Lock it", ("off" if locked else "on", room)),
        *([] if room in state.visited else [Control("reveal_room", "Reveal it", (room,))]),
    )
    tag = "They are here" if room == state.focus else "Next door"
    return Card(night.title(room), "\n".join(lines), controls if may_rearrange(night) else (), tag=tag)


def _clock(night: NightContext) -> Card:
    state, turns = night.state, night.story.start.turns
    times = {str(turn): night.time(turn) for turn in range(max(turns, state.turn + 1))}
    controls = [Control("set_clock", "Time", (), (Pick("Time", options(times), str(state.turn)),), live=True)]
    if state.described:
        controls.append(Control("end_night", "End the night", (), (Pick("This cannot be undone", _ENDINGS),)))
    return Card("The clock", f"The night ends at {night.time(turns)}.", tuple(controls))


def overrule(night: NightContext, words: list[Any]) -> None:
    """`words` are a control's verb and then its values. Each module passes over the verbs of the others."""
    for module in (calls, goods, monsters, party):
        module.overrule(night, words)
    state = night.state
    match words:
        case "jot", text:
            state.jottings = text
        case "set_goal", text:
            state.goal = " ".join(text.split())
        case "tally", name, number:
            state.counters[name] = int(number)
        case "reveal_room", room:
            state.visited.add(room)
        case "set_light", way, room:
            if night.lit(room) != (way == "on") and room == state.focus:
                night.note("The lights come on." if way == "on" else "The lights go out.", "darkness")
            state.lighting[room] = way == "on"
        case "set_lock", "on", room:
            state.locked.add(room)
        case "set_lock", "off", room:
            state.locked.discard(room)
        case "move_party", room:
            night.next(MoveEveryone(room))
        case "set_clock", turn:
            state.turn = int(turn)
            for traveller in state.travellers.values():
                traveller.turn = state.turn
            night.tell_time()
        case "end_night", outcome:
            state.roll = None
            night.next(EndNight(outcome, by_game_master=True))
