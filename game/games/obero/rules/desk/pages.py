"""The desk's pages, and the cards for the rooms, the clock and the truth."""

from collections.abc import Iterator

from game.engine.desk import Card, Control, Page, Pick, Words, options
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.desk.calls import check_card
from game.games.obero.rules.desk.goods import giving_card, goods_cards
from game.games.obero.rules.desk.monsters import monster_card, placing_card, scale_card
from game.games.obero.rules.desk.parts import LONGEST_LINE, any_room, ruling
from game.games.obero.rules.desk.party import traveller_card
from game.games.obero.rules.events import sentence
from game.games.obero.rules.lulls import lull
from game.games.obero.rules.state import Step
from game.story.cards import account_card, limits_card, notes_card, tallies

_ENDINGS = options({"won": "They get out", "partial": "They get out, at a price", "lost": "Obero keeps them"})
_BUSY = Card("Something is under way", "Checks, moves and sheets come back when it is settled.", spent=True)


def pages_of(play: NightContext) -> list[Page]:
    state = play.state
    truth = Page("truth", "Truth", tuple(_truth(play)))
    if state.outcome:
        return [truth]
    near = (state.focus, *play.atlas.exits[state.focus])
    monsters = sorted(state.monsters.values(), key=lambda m: (m.room != state.focus, m.room not in near))
    busy = () if lull(play) else (_BUSY,)
    now = (
        *(monster_card(play, m) for m in monsters if m.room in near),
        *(busy or (check_card(play),)),
        placing_card(play),
        giving_card(play),
        _room(play, state.focus),
        _clock(play),
    )
    cast = (placing_card(play), *(monster_card(play, m) for m in monsters), scale_card(play))
    return [
        Page("now", "Now", now),
        truth,
        Page("party", "Party", (*busy, *(traveller_card(play, t) for t in state.travellers.values()))),
        Page("monsters", "Cast", (*busy, *cast)),
        Page("things", "Things", (*busy, *goods_cards(play))),
        Page("rooms", "Rooms", (*busy, *_town(play), *(_room(play, room) for room in near))),
    ]


def _truth(play: NightContext) -> Iterator[Card]:
    state = play.state
    yield from limits_card(state)
    yield from account_card(play, state, play.night.truth)
    for cache in state.caches:
        tag = "Found" if cache.found else "They know where" if cache.known else "Hidden"
        gear, room = state.gear[cache.keepsake], play.atlas.rooms[cache.room].title
        text = f"{room}. {gear.secret}" if gear.secret else room
        yield Card(gear.name, text, tag=tag, spent=cache.found and not gear.secret)
    aim = Words("The goal on their screen", state.goal, optional=True, longest=LONGEST_LINE)
    yield notes_card(state)
    yield Card(
        "Their goal", state.goal or "The story’s own.", (Control("set_goal", "Set the goal", (), (aim,)),)
    )
    if state.flags or state.counters:
        yield Card("The story so far", ", ".join(sorted(state.flags)).replace("_", " "), tallies(state))


def _town(play: NightContext) -> Iterator[Card]:
    where = (any_room(play, "Which room"),)
    if lull(play):
        controls = [
            Control("reveal_room", "Reveal", (), where),
            Control("set_light", "Light", ("on",), where),
            Control("set_light", "Darken", ("off",), where),
            Control("set_lock", "Lock", ("on",), where),
            Control("set_lock", "Unlock", ("off",), where),
            *[Control("move_party", "Take them to", (), where)] * (not play.state.agenda),
        ]
        yield Card("Any room", "", tuple(controls))


def _room(play: NightContext, room: str) -> Card:
    state, lit, locked = play.state, play.lit(room), room in play.state.locked
    stores = [(box.within, state.contents.get(box.id, [])) for box in play.atlas.inside[room]]
    stores += [("hidden", state.hidden.get(room, [])), ("on the floor", state.floor.get(room, []))]
    lines = [
        f"{'Lit' if lit else 'Dark'}{', and locked' * locked}.",
        *(
            sentence(f"{where}: {', '.join(play.gear(it).name for it in its)}")
            for where, its in stores
            if its
        ),
        *(
            f"Keepsake: {state.gear[it.keepsake].name}"
            for it in state.caches
            if it.room == room and not it.found
        ),
    ]
    controls = (
        Control("set_light", "Darken it" if lit else "Light it", ("off" if lit else "on", room)),
        Control("set_lock", "Unlock it" if locked else "Lock it", ("off" if locked else "on", room)),
        *[Control("reveal_room", "Reveal it", (room,))] * (room not in state.visited),
    )
    tag = "They are here" if room == state.focus else "Next door"
    return Card(play.atlas.rooms[room].title, "\n".join(lines), controls if lull(play) else (), tag=tag)


def _clock(play: NightContext) -> Card:
    state, turns = play.state, play.night.start.turns
    times = {str(turn): play.time(turn) for turn in range(max(turns, state.turn + 1))}
    controls = [Control("set_clock", "Time", (), (Pick("Time", options(times), str(state.turn)),), live=True)]
    if state.described:
        controls.append(Control("end_night", "End the night", (), (Pick("This cannot be undone", _ENDINGS),)))
    return Card("The clock", f"The night ends at {play.time(turns)}.", tuple(controls))


@ruling
def jot(play: NightContext, words: str) -> None:
    play.state.jottings = words


@ruling
def set_goal(play: NightContext, words: str) -> None:
    play.state.goal = " ".join(words.split())


@ruling
def tally(play: NightContext, name: str, number: str) -> None:
    play.state.counters[name] = int(number)


@ruling
def reveal_room(play: NightContext, room: str) -> None:
    play.state.visited.add(room)


@ruling
def set_light(play: NightContext, way: str, room: str) -> None:
    if play.lit(room) != (way == "on") and room == play.state.focus:
        play.note("The lights come on." if way == "on" else "The lights go out.", "darkness")
    play.state.lighting[room] = way == "on"


@ruling
def set_lock(play: NightContext, way: str, room: str) -> None:
    (play.state.locked.add if way == "on" else play.state.locked.discard)(room)


@ruling
def set_clock(play: NightContext, turn: str) -> None:
    state = play.state
    state.turn = int(turn)
    for traveller in state.travellers.values():
        traveller.turn = state.turn
    play.tell_time()


@ruling
def end_night(play: NightContext, outcome: str) -> None:
    play.state.roll = None
    play.next(Step("conclude", what=outcome, n=1))
