"""What a seat may see of a game of Moose Jaw."""

from collections.abc import Iterator

from msgspec import Struct

from game.engine.events import Outcome
from game.engine.seats import GM, Seat
from game.games.moosejaw.rules.case import Part
from game.games.moosejaw.rules.choices import SAID
from game.games.moosejaw.rules.context import MysteryContext, look_of
from game.games.moosejaw.rules.men import Man, player_of
from game.games.moosejaw.rules.sheet import LOCATIONS, PlaceId
from game.games.moosejaw.rules.state import ClueOrigin, Visit

OWN_CONFESSION = "Something of his own"


class ManView(Struct, frozen=True):
    number: int
    man: Man
    look: str
    player: int  # 0: shared
    yours: bool  # the viewer is one player, who speaks for him
    told: tuple[str, ...]


class PersonView(Struct, frozen=True):
    id: str
    name: str
    role: str


class PlaceView(Struct, frozen=True):
    id: PlaceId
    name: str
    stage: str
    intensity: int
    mood: str
    mood_name: str  # or both of them, until it is decided
    dice: tuple[int, ...]
    visits: tuple[Visit, ...]
    glitch_chance: float
    full_clues_left: int
    lesser_clues_left: bool
    visited_tonight: bool
    note: str


class ClueView(Struct, frozen=True):
    id: str
    title: str
    note: str
    weight: str
    found: ClueOrigin
    # What a careful reader would take from the prose. Bots use these; no screen draws them.
    supports: tuple[str, ...]
    rules_out: tuple[str, ...]


class AnswerView(Struct, frozen=True):
    id: str
    text: str
    mark: str


class PartView(Struct, frozen=True):
    id: str
    question: str
    answers: tuple[AnswerView, ...]  # none until the real dawn, since the list itself gives much away
    said: str
    truth: str  # empty until the reveal


class MooseJawView(Struct, frozen=True):
    morning: bool
    night: int
    clock: int
    scenes_spent: int
    players: int
    men: tuple[ManView, ...]
    places: dict[PlaceId, PlaceView]
    here: PlaceId | None
    cast: tuple[PersonView, ...]
    met: tuple[PersonView, ...]
    clues: tuple[ClueView, ...]
    parts: tuple[PartView, ...]
    outcome: Outcome | None
    undrawn_moods: tuple[str, ...]  # their scenery shows a topic that the table keeps off screen


def view_of(mystery: MysteryContext, viewer: Seat) -> MooseJawView:
    state, scene = mystery.state, mystery.state.scene
    entered = scene.place if scene and state.phase not in ("mood", "arrival") else None
    met = (who for place, it in state.sheet.items() if it.visits or place == entered for who in it.cast)
    return MooseJawView(
        state.morning,
        state.night,
        state.clock,
        state.scenes_spent,
        state.players,
        tuple(_man(mystery, number, viewer) for number in (1, 2, 3)),
        {place: _place(mystery, place, viewer) for place in LOCATIONS if place in state.sheet},
        scene.place if scene else None,
        _people(mystery, state.sheet[entered].cast if entered else []),
        _people(mystery, list(dict.fromkeys(met))),
        tuple(_clues(mystery)),
        tuple(_part(mystery, part, viewer) for part in mystery.book.case.parts),
        state.outcome,
        ("gory",) if "gore" in state.veiled else (),
    )


def _man(mystery: MysteryContext, number: int, viewer: Seat) -> ManView:
    state, written = mystery.state, mystery.book.confessions
    man, player = state.men[number - 1], player_of(number, state.players)
    told = tuple(
        mystery.fill(written[it.confession].label, number) if it.confession else it.text or OWN_CONFESSION
        for it in state.told
        if it.man == number
    )
    return ManView(number, man, look_of(man, number), player, str(number) in viewer.characters, told)


def _people(mystery: MysteryContext, ids: list[str]) -> tuple[PersonView, ...]:
    return tuple(PersonView(it.id, it.name, it.role) for it in map(mystery.person, ids))


def _place(mystery: MysteryContext, place: PlaceId, viewer: Seat) -> PlaceView:
    state, record = mystery.state, mystery.state.sheet[place]
    # A game master may settle a mood ahead of time.
    reached = record.visits or record.dice or (state.scene and state.scene.place == place)
    mood = record.mood if reached or viewer == GM else ""
    return PlaceView(
        place,
        LOCATIONS[place].name,
        mystery.book.places[place].stage or place,
        state.rating(place),
        mood,
        mystery.of_mood(mood or " or ".join(LOCATIONS[place].moods)),
        tuple(record.dice),
        tuple(record.visits),
        len(set(record.dice)) / 6,
        mystery.book.full_clues_left(state, place),
        mystery.book.count_unfound("half", place, state) > 0,
        state.visited_tonight(place),
        record.note,
    )


def _clues(mystery: MysteryContext) -> Iterator[ClueView]:
    for clue_id, found in mystery.state.clues.items():
        clue = mystery.book.clues[clue_id]
        title, note = mystery.fill(clue.title), mystery.fill(clue.note)
        yield ClueView(clue.id, title, note, clue.weight, found, clue.supports, clue.rules_out)
    for number, own in enumerate(mystery.state.own_clues, 1):
        yield ClueView(f"own/{number}", own.title, own.note, own.weight, own.found, (), ())


def _judged(mystery: MysteryContext, part: Part) -> PartView:
    """A part with no written answers, once the game master has told the truth of it."""
    spoken, said = mystery.state.spoken[part.id], mystery.said(part)
    truth = AnswerView("truth", spoken.truth or (said if spoken.right else "As the game master told it"), "")
    answers = (truth,) if spoken.right else (truth, AnswerView(SAID, said, ""))
    return PartView(part.id, mystery.fill(part.question), answers, answers[-1].id, truth.id)


def _part(mystery: MysteryContext, part: Part, viewer: Seat) -> PartView:
    state = mystery.state
    revealed = state.phase in ("deed", "epilogue", "over")
    if revealed and part.id in state.spoken:
        return _judged(mystery, part)
    listed = part.answers if state.morning or viewer == GM else ()
    answers = tuple(AnswerView(it.id, mystery.fill(it.text), state.marks.get(it.id, "")) for it in listed)
    truth = part.truth if revealed or viewer == GM else ""
    return PartView(part.id, mystery.fill(part.question), answers, state.accusation.get(part.id, ""), truth)
