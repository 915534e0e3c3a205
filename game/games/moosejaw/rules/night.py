"""The loop: waking, three scenes, dawn. Each function is one move, by the machine or the men."""

from game.engine.dice import Die, Roll
from game.engine.events import Cue, Heading, Note, Text
from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.case import MAN, When
from game.games.moosejaw.rules.casebook import Source
from game.games.moosejaw.rules.context import MysteryContext, the
from game.games.moosejaw.rules.events import CrisisRolled, Dawn, Glitch, Go, MachineGone, Mood, Repeat, Wake
from game.games.moosejaw.rules.sheet import ACTIONS, LOCATIONS, PlaceId
from game.games.moosejaw.rules.state import ClueOrigin, CurrentScene, MooseJawState, Told, Visit

GLITCH_BEATS: tuple[When, ...] = ("gone", "returned", "skip", "elsewhere", "voices", "warmth")  # by face
PASSES = ("The first time", "The second time", "The third time", "The last time")
GLITCH_NEED = "The number says how time breaks."


def wake(mystery: MysteryContext) -> None:
    state = mystery.state
    if state.scenes_spent:
        state.night += 1
        state.clock = sheet.WAKING
        state.scenes_spent = 0
        state.tonight = set()
    mystery.events += [Wake(state.night), Heading(sheet.clock_text(state.clock), PASSES[state.night - 1])]
    mystery.beat("opening" if state.night == mystery.book.case.start.night else "reset")
    mystery.events.append(Cue(sound="pickup"))
    mystery.beat("call")
    state.phase = "where"


def go(mystery: MysteryContext, place: PlaceId, thrown: bool = False) -> None:
    state = mystery.state
    record = state.sheet[place]
    state.clock = state.clock + sheet.SCENE_LENGTH if state.scenes_spent else sheet.FIRST_ARRIVAL
    state.scene = CurrentScene(place, len(record.visits) + 1)
    mystery.events += [Go(place, thrown), Heading(LOCATIONS[place].name, sheet.clock_text(state.clock))]
    state.phase = "arrival" if record.mood else "mood"


def settle_mood(mystery: MysteryContext, mood: str) -> None:
    state = mystery.state
    state.sheet[state.here.place].mood = mood
    mystery.events.append(Mood(state.here.place, mood))
    state.phase = "arrival"


def arrive(mystery: MysteryContext) -> None:
    state, book = mystery.state, mystery.book
    mystery.tell(book.places[state.here.place].arrive)
    if told := next((it for it in state.told if not it.echoed and it.night < state.night), None):
        told.echoed, mystery.told = True, told.text
        echo = book.confessions[told.confession].echo if told.confession else book.beat("own_echo")
        mystery.tell(echo, told.man)
    state.phase = "want"


def want(mystery: MysteryContext, crisis_id: str, words: str) -> None:
    scene = mystery.state.here
    crisis = mystery.book.crises[crisis_id]
    scene.crisis = crisis_id
    scene.want = words or ("What you said at the table" if crisis.own_words else mystery.fill(crisis.want))
    mystery.events.append(Note(f"You want: {scene.want}", "scenes"))
    mystery.state.phase = "crisis"


def call_crisis(mystery: MysteryContext) -> None:
    mystery.tell(mystery.book.crises[mystery.state.here.crisis].tell)
    mystery.state.phase = "who"


def confess(mystery: MysteryContext, confession: str, words: str) -> None:
    state = mystery.state
    state.here.told = True
    if confession:
        if not mystery.tell(mystery.book.confessions[confession].tell):
            mystery.events.append(Note(f"{state.man.name} tells it as it was told before.", "telling"))
    else:
        if words:
            mystery.events.append(Text(f"“{words}”", *mystery.speaker(MAN, 0)))
        mystery.told = words
        mystery.beat("own_confession")
    if not confession or all(told.confession != confession for told in state.told):
        state.told.append(Told(state.acting, state.night, confession, words))
    call_roll(state)


def bonus(state: MooseJawState) -> int:
    scene = state.here
    gifted = scene.action and sheet.gifted(state.man.nickname, scene.action)
    return (1 if scene.told else 0) + (1 if gifted else 0)


def _chances(state: MooseJawState) -> str:
    scene = state.here
    matching = state.rating(scene.place) - bonus(state)
    odds = sheet.ODDS[state.rating(scene.place), bonus(state)]
    wins = {6: "nothing wins", 5: "a 6 wins"}.get(matching, f"{matching + 1} or more wins")
    need = f"{wins} ({odds.success:.0%}), and a {matching} learns something."
    if matching < 1:
        need = "any die wins."
    if faces := sorted(set(state.sheet[scene.place].dice)):
        listed = " or ".join(filter(None, (", ".join(map(str, faces[:-1])), str(faces[-1]))))
        need += f" A {listed} glitches ({len(faces) / 6:.0%})."
    return need


def short_need(state: MooseJawState, roll: Roll) -> str:
    """A bonus of 2 goes unsaid, as the odds that a visitor has seen so far assume it."""
    if roll.kind == "glitch":
        return GLITCH_NEED
    return _chances(state) if bonus(state) == 2 else roll.need


def call_roll(state: MooseJawState) -> None:
    scene = state.here
    assert scene.action
    state.roll = Roll(
        kind="crisis",
        stream=f"crisis/{scene.place}/{scene.visit}",
        dice=(Die(state.man.name),),
        who=str(state.acting),
        why=f"{state.man.name} {ACTIONS[scene.action].doing}",
        need=f"With +{bonus(state)}: {_chances(state)}",
        correctable=True,
    )


def crisis_rolled(mystery: MysteryContext, die: int, correction: int) -> None:
    state, scene = mystery.state, mystery.state.here
    assert scene.action
    record, total = state.sheet[scene.place], die + bonus(state) + correction
    scene.result = sheet.result_of(total, state.rating(scene.place))
    attempt = state.night, scene.place, scene.action, state.man.nickname, scene.told
    result = die, total, scene.result, die in record.dice
    mystery.events.append(CrisisRolled(*attempt, *result, record.rating or 0, correction))
    record.visits.append(Visit(state.night, state.acting, scene.action, die, total, scene.result))
    record.dice.append(die)
    state.phase = "aftermath"


def aftermath(mystery: MysteryContext, dealing: bool = True) -> None:
    state, book = mystery.state, mystery.book
    scene = state.here
    crisis = book.crises[scene.crisis]
    mystery.tell({"win": crisis.win, "match": crisis.match, "miss": crisis.miss}[scene.result or "miss"])
    if dealing and scene.result != "miss":
        piles = [book.unfound("half", scene.place, state.clues)]
        if scene.result == "win" and book.full_clues_left(state, scene.place):
            piles.insert(0, book.unfound("full", scene.place, state.clues))
        _deal(mystery, book.next_clue(state, piles, crisis.gives))
    *earlier, latest = state.sheet[scene.place].dice
    if latest not in earlier:
        _move_on(mystery)
        return
    mystery.events.append(Repeat(latest))
    state.roll = Roll(
        kind="glitch",
        stream=f"glitch/{scene.place}/{scene.visit}",
        dice=(Die("The glitch", "glitch"),),
        who=str(state.acting),
        why=f"{state.man.name} rolls the glitch",
        need=f"There is nothing to beat. {GLITCH_NEED}",
    )


def glitch_rolled(mystery: MysteryContext, die: int) -> None:
    mystery.state.here.glitch = die
    mystery.events.append(Glitch(die))
    mystery.state.phase = "glitch"


def show_glitch(mystery: MysteryContext, dealing: bool = True) -> None:
    state, book = mystery.state, mystery.book
    scene = state.here
    assert scene.glitch
    if scene.glitch == sheet.ELSEWHERE:
        _transport(mystery)
        return
    if scene.glitch == sheet.SKIP:
        state.clock += 60
    mystery.beat(GLITCH_BEATS[scene.glitch - 1])
    if scene.glitch in sheet.CLUE_GLITCHES:
        piles = (book.unfound("half", origin, state.clues) for origin in (scene.glitch, scene.place))
        if dealing:
            _deal(mystery, book.next_clue(state, piles))
    elif state.skip_costs_scene and state.scenes_spent + 1 < sheet.SCENES_A_NIGHT:
        state.scenes_spent += 1
        mystery.events.append(Note("The missing hour takes the next scene with it.", "glitches"))
    _move_on(mystery)


def _transport(mystery: MysteryContext) -> None:
    state = mystery.state
    others = [place for place in LOCATIONS if place in state.sheet and place != state.here.place]
    # A story with only three places has none left unvisited for the glimpse after its last scene.
    places = [place for place in others if not state.visited_tonight(place)] or others
    destination = state.streams.pick(f"elsewhere/{state.here.place}/{state.here.visit}", places)
    mystery.destination = the(destination)
    mystery.beat("elsewhere")
    _move_on(mystery)
    if state.phase == "where":
        go(mystery, destination, thrown=True)
        return
    mystery.events += [Go(destination, True), Heading(LOCATIONS[destination].name, "Only a glimpse")]
    state.scene = CurrentScene(destination, len(state.sheet[destination].visits) + 1)
    mystery.tell(mystery.book.places[destination].glimpse)
    state.scene = None


def _deal(mystery: MysteryContext, source: Source | None) -> None:
    state = mystery.state
    if source is None:
        mystery.beat("exhausted")
        return
    clue, form = source
    mystery.tell(form.tell)
    mystery.pin(clue, ClueOrigin(state.night, state.here.place, state.here.glitch is not None))


def _move_on(mystery: MysteryContext) -> None:
    state = mystery.state
    state.left, state.scene = state.here.place, None
    state.scenes_spent += 1
    state.phase = "where" if state.scenes_spent < sheet.SCENES_A_NIGHT else "dawn"


def dawn(mystery: MysteryContext) -> None:
    state = mystery.state
    state.clock = sheet.SUNRISE
    mystery.events += [Dawn(state.night), Heading("Dawn", sheet.clock_text(state.clock))]
    if state.night == sheet.NIGHTS:
        mystery.events.append(MachineGone())
        mystery.beat("last_dawn")
        state.phase = "accuse"
        return
    mystery.beat("dawn")
    state.phase = "waking"
