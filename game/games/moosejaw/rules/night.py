"""The loop: waking, three scenes, dawn. Each function is one move, by the machine or the men."""

from game.engine.dice import Die, Roll
from game.engine.events import Cue, Heading, Note, Text
from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.case import MAN, When
from game.games.moosejaw.rules.casebook import Source
from game.games.moosejaw.rules.context import Machine, the
from game.games.moosejaw.rules.events import (
    ClueFound,
    CrisisRolled,
    Dawn,
    Glitch,
    Go,
    MachineGone,
    Mood,
    Repeat,
    Wake,
)
from game.games.moosejaw.rules.sheet import ACTIONS, LOCATIONS, PlaceId
from game.games.moosejaw.rules.state import Found, MooseJawState, Scene, Told, Visit

GLITCH_BEATS: dict[int, When] = {
    sheet.GONE: "gone",
    sheet.RETURNED: "returned",
    sheet.SKIP: "skip",
    sheet.ELSEWHERE: "elsewhere",
    sheet.VOICES: "voices",
    sheet.WARMTH: "warmth",
}
PASSES = ("The first time", "The second time", "The third time", "The last time")


def wake(machine: Machine) -> None:
    state = machine.state
    if state.scenes_spent:
        state.night += 1
        state.clock = sheet.WAKING
        state.scenes_spent = 0
        state.tonight = set()
    machine.events += [Wake(state.night), Heading(sheet.clock_text(state.clock), PASSES[state.night - 1])]
    machine.beat("opening" if state.night == machine.book.case.start.night else "reset")
    machine.events.append(Cue(sound="pickup"))
    machine.beat("call")
    state.phase = "where"


def go(machine: Machine, place: PlaceId, thrown: bool = False) -> None:
    state = machine.state
    record = state.sheet[place]
    state.clock = state.clock + sheet.SCENE_LENGTH if state.scenes_spent else sheet.FIRST_ARRIVAL
    state.scene = Scene(place, len(record.visits) + 1)
    machine.events += [Go(place, thrown), Heading(LOCATIONS[place].name, sheet.clock_text(state.clock))]
    state.phase = "arrival" if record.mood else "mood"


def settle_mood(machine: Machine, mood: str) -> None:
    state = machine.state
    state.sheet[state.here.place].mood = mood
    machine.events.append(Mood(state.here.place, mood))
    state.phase = "arrival"


def arrive(machine: Machine) -> None:
    state = machine.state
    machine.tell(machine.book.places[state.here.place].arrive)
    told = next((told for told in state.told if not told.echoed and told.night < state.night), None)
    if told:
        told.echoed = True
        machine.told = told.text
        book = machine.book
        machine.tell(
            book.confessions[told.confession].echo if told.confession else book.beat("own_echo"), told.man
        )
    state.phase = "want"


def want(machine: Machine, crisis_id: str, words: str) -> None:
    scene = machine.state.here
    crisis = machine.book.crises[crisis_id]
    scene.crisis = crisis_id
    scene.want = words or ("What you said at the table" if crisis.own_words else machine.fill(crisis.want))
    machine.events.append(Note(f"You want: {scene.want}", "scenes"))
    machine.state.phase = "crisis"


def call_crisis(machine: Machine) -> None:
    machine.tell(machine.book.crises[machine.state.here.crisis].tell)
    machine.state.phase = "who"


def confess(machine: Machine, confession: str, words: str) -> None:
    state = machine.state
    state.here.told = True
    if confession:
        if not machine.tell(machine.book.confessions[confession].tell):
            machine.events.append(Note(f"{state.man.name} tells it as it was told before.", "telling"))
    else:
        if words:
            machine.events.append(Text(f"“{words}”", *machine.speaker(MAN, 0)))
        machine.told = words
        machine.beat("own_confession")
    if not confession or all(told.confession != confession for told in state.told):
        state.told.append(Told(state.acting, state.night, confession, words))
    call_roll(state)


def bonus(state: MooseJawState) -> int:
    scene = state.here
    return scene.told + (scene.action is not None and sheet.gifted(state.man.nickname, scene.action))


def repeats(state: MooseJawState, place: PlaceId) -> list[int]:
    """The faces that would glitch here."""
    return sorted(set(state.sheet[place].dice))


def call_roll(state: MooseJawState) -> None:
    scene = state.here
    assert scene.action
    matching = state.rating(scene.place) - bonus(state)
    odds = sheet.ODDS[state.rating(scene.place), bonus(state)]
    wins = (
        "Nothing wins" if matching == 6 else "A 6 wins" if matching == 5 else f"{matching + 1} or more wins"
    )
    need = f"With +{bonus(state)}: {wins.lower()} ({odds.success:.0%}), and a {matching} learns something."
    if matching < 1:
        need = f"With +{bonus(state)}: any die wins."
    if faces := repeats(state, scene.place):
        listed = " or ".join(filter(None, (", ".join(map(str, faces[:-1])), str(faces[-1]))))
        need += f" A {listed} glitches ({len(faces) / 6:.0%})."
    state.roll = Roll(
        kind="crisis",
        stream=f"crisis/{scene.place}/{scene.visit}",
        dice=(Die(state.man.name),),
        who=str(state.acting),
        why=f"{state.man.name} {ACTIONS[scene.action].doing}",
        need=need,
        correctable=True,
    )


def crisis_rolled(machine: Machine, die: int, correction: int = 0) -> None:
    state = machine.state
    scene = state.here
    assert scene.action
    total = die + bonus(state) + correction
    scene.result = sheet.result_of(total, state.rating(scene.place))
    glitch = die in repeats(state, scene.place)
    visit = Visit(state.night, state.acting, scene.action, die, total, scene.result)
    state.sheet[scene.place].visits.append(visit)
    state.sheet[scene.place].dice.append(die)
    machine.events.append(
        CrisisRolled(
            state.night,
            scene.place,
            scene.action,
            state.man.nickname,
            scene.told,
            die,
            total,
            scene.result,
            glitch,
            state.sheet[scene.place].rating or 0,
            correction,
        )
    )
    state.phase = "aftermath"


def aftermath(machine: Machine, dealing: bool = True) -> None:
    state, book = machine.state, machine.book
    scene = state.here
    crisis = book.crises[scene.crisis]
    machine.tell({"win": crisis.win, "match": crisis.match, "miss": crisis.miss}[scene.result or "miss"])
    if dealing and scene.result != "miss":
        piles = [book.unfound("half", scene.place, state.clues)]
        if scene.result == "win" and book.full_clues_left(state, scene.place):
            piles.insert(0, book.unfound("full", scene.place, state.clues))
        _deal(machine, book.next_clue(state, piles, crisis.gives))
    *earlier, latest = state.sheet[scene.place].dice
    if latest not in earlier:
        _move_on(machine)
        return
    machine.events.append(Repeat(latest))
    state.roll = Roll(
        kind="glitch",
        stream=f"glitch/{scene.place}/{scene.visit}",
        dice=(Die("The glitch", "glitch"),),
        who=str(state.acting),
        why=f"{state.man.name} rolls the glitch",
        need="There is nothing to beat. The number says how time breaks.",
    )


def glitch_rolled(machine: Machine, die: int) -> None:
    machine.state.here.glitch = die
    machine.events.append(Glitch(die))
    machine.state.phase = "glitch"


def show_glitch(machine: Machine, dealing: bool = True) -> None:
    state, book = machine.state, machine.book
    scene = state.here
    assert scene.glitch
    if scene.glitch == sheet.ELSEWHERE:
        _transport(machine)
        return
    if scene.glitch == sheet.SKIP:
        state.clock += 60
    machine.beat(GLITCH_BEATS[scene.glitch])
    if scene.glitch in sheet.CLUE_GLITCHES:
        piles = (book.unfound("half", origin, state.clues) for origin in (scene.glitch, scene.place))
        if dealing:
            _deal(machine, book.next_clue(state, piles))
    elif state.skip_costs_scene and state.scenes_spent + 1 < sheet.SCENES_A_NIGHT:
        state.scenes_spent += 1
        machine.events.append(Note("The missing hour takes the next scene with it.", "glitches"))
    _move_on(machine)


def _transport(machine: Machine) -> None:
    state = machine.state
    others = [place for place in LOCATIONS if place in state.sheet and place != state.here.place]
    # A story with only three places has none left unvisited for the glimpse after its last scene.
    places = [place for place in others if not state.visited_tonight(place)] or others
    destination = state.streams.pick(f"elsewhere/{state.here.place}/{state.here.visit}", places)
    machine.destination = the(destination)
    machine.beat("elsewhere")
    _move_on(machine)
    if state.phase == "where":
        go(machine, destination, thrown=True)
        return
    machine.events += [Go(destination, True), Heading(LOCATIONS[destination].name, "Only a glimpse")]
    state.scene = Scene(destination, len(state.sheet[destination].visits) + 1)
    machine.tell(machine.book.places[destination].glimpse)
    state.scene = None


def _deal(machine: Machine, source: Source | None) -> None:
    state = machine.state
    if source is None:
        machine.beat("exhausted")
        return
    clue, form = source
    machine.tell(form.tell)
    state.clues[clue.id] = Found(state.night, state.here.place, state.here.glitch is not None)
    state.sheet[state.here.place].full_clues += clue.weight == "full"
    machine.events.append(ClueFound(clue.id, machine.fill(clue.title), clue.weight))


def _move_on(machine: Machine) -> None:
    state = machine.state
    state.left, state.scene = state.here.place, None
    state.scenes_spent += 1
    state.phase = "where" if state.scenes_spent < sheet.SCENES_A_NIGHT else "dawn"


def dawn(machine: Machine) -> None:
    state = machine.state
    state.clock = sheet.SUNRISE
    machine.events += [Dawn(state.night), Heading("Dawn", sheet.clock_text(state.clock))]
    if state.night == sheet.NIGHTS:
        machine.events.append(MachineGone())
        machine.beat("last_dawn")
        state.phase = "accuse"
        return
    machine.beat("dawn")
    state.phase = "waking"
