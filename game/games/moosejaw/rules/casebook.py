"""A case indexed for play, and the dealing of its clues."""

from collections.abc import Container, Iterable

from game.games.moosejaw.rules.case import Case, Clue, ClueForm, Crisis, When
from game.games.moosejaw.rules.sheet import FULL_CLUES_A_PLACE, LOCATIONS, PlaceId
from game.games.moosejaw.rules.state import MooseJawState
from game.story.passages import Script

Source = tuple[Clue, ClueForm]
Pile = list[Source]


class Casebook:
    def __init__(self, case: Case, blank: bool = False) -> None:
        self.case, self.blank = case, blank
        self.people = {person.id: person for person in case.people}
        self.places = {place.id: place for place in case.places}
        self.clues = {clue.id: clue for clue in case.clues}
        self.crises = {crisis.id: crisis for crisis in case.crises}
        self.confessions = {confession.id: confession for confession in case.confessions}
        self.answers = {answer.id: answer for part in case.parts for answer in part.answers}
        self.deeds = {deed.id: deed for deed in case.deeds}
        crises = sorted(case.crises, key=lambda crisis: crisis.own_words)
        self._crises_at = {place: [it for it in crises if it.place in (place, None)] for place in LOCATIONS}
        self._beats: dict[When, Script] = {}
        for beat in case.beats:
            self._beats[beat.when] = self._beats.get(beat.when, ()) + beat.tell
        self._sources: dict[tuple[str, PlaceId | int], Pile] = {}
        for clue in case.clues:
            for form in clue.forms:
                for origin in [form.place] if form.place else form.glitches:
                    self._sources.setdefault((clue.weight, origin), []).append((clue, form))
        self._ids = {key: frozenset(clue.id for clue, _ in pile) for key, pile in self._sources.items()}

    def beat(self, when: When) -> Script:
        return self._beats.get(when, ())

    def crises_at(self, place: PlaceId, mood: str) -> list[Crisis]:
        return [crisis for crisis in self._crises_at[place] if crisis.mood in ("", mood)]

    def unfound(self, weight: str, origin: PlaceId | int, found: Container[str] = ()) -> Pile:
        """The clues that a place, or a number on the glitch table, could still give."""
        return [source for source in self._sources.get((weight, origin), ()) if source[0].id not in found]

    def count_unfound(self, weight: str, place: PlaceId, state: MooseJawState) -> int:
        return len(self._ids.get((weight, place), frozenset()).difference(state.clues))

    def full_clues_left(self, state: MooseJawState, place: PlaceId) -> int:
        allowed = FULL_CLUES_A_PLACE - state.sheet[place].full_clues
        return allowed if self.blank else min(allowed, self.count_unfound("full", place, state))

    def next_clue(self, state: MooseJawState, piles: Iterable[Pile], wanted: str = "") -> Source | None:
        """From the first pile that has any, the clue that the table most needs."""
        settled = {answer for clue in state.clues for answer in self.clues[clue].rules_out}

        def need(source: Source) -> tuple[bool, int]:
            clue = source[0]
            return clue.id == wanted, sum(1 for answer in clue.rules_out if answer not in settled)

        return next((max(pile, key=need) for pile in piles if pile), None)
