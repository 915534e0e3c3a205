"""Outatowners on the shared engine."""

from collections.abc import Iterable
from typing import Any

from msgspec import Raw, json
from msgspec.structs import replace

from game.engine.desk import Page
from game.engine.dice import Roll
from game.engine.errors import UserError
from game.engine.events import Event, Start
from game.engine.offers import Command, Offer, Prompt
from game.engine.rules import Rules
from game.engine.seats import GM, Seat
from game.engine.substitutes import Substitutes
from game.games.obero.rules import course, exploring, monster_topics
from game.games.obero.rules.atlas import Atlas
from game.games.obero.rules.context import CachedNightQueries, NightContext
from game.games.obero.rules.desk.pages import overrule, pages_of
from game.games.obero.rules.migration import retype_steps, seat_newcomers
from game.games.obero.rules.night import Night, When
from game.games.obero.rules.save_faults import state_faults
from game.games.obero.rules.showing import show
from game.games.obero.rules.situation import Book
from game.games.obero.rules.state import NightSetup, NightState
from game.games.obero.rules.steps.base import TOWN_MOVES, VERBS, Action, Question, Step, Throw, read_step
from game.games.obero.rules.steps.story import steps_for
from game.games.obero.rules.view import NightView
from game.games.obero.rules.winnability import why_unwinnable
from game.story.passages import Script
from game.story.topics import indelible, topics_of

MOST_STEPS = 10_000  # in one command; only scenes that lead back to themselves come near it
_DECODER = json.Decoder(NightState, dec_hook=read_step)


class Obero(Rules[NightState, NightView]):
    game = "obero"

    def __init__(
        self,
        story_id: str,
        title: str,
        story: Night,
        atlas: Atlas,
        figures: monster_topics.FigureTopics,
        map_files: dict[str, str],
        blank: bool = False,
    ) -> None:
        super().__init__(story_id, title, NightState, story)
        self.blank = blank
        cast, told = monster_topics.within_reach(story, every_monster=blank)
        self.topics = topics_of(told).union(*(it.topics + figures.of(it.figure) for it in cast))
        self.premise = indelible(told).union(*(it.topics for it in cast if it.without is None))
        self.map_files = map_files  # where each map that a view names was found
        scripts: dict[tuple[When, str], Script] = {}
        for beat in story.beats:
            scripts[beat.when, beat.of] = scripts.get((beat.when, beat.of), ()) + beat.tell
        self.book = Book(story, atlas, scripts, figures, steps_for)

    def unpack(self, packed: bytes | Raw) -> NightState:
        return _DECODER.decode(packed)

    def migrate(self, state: dict[str, Any], stored_format: int) -> None:
        if stored_format == 1:
            retype_steps(state)
            seat_newcomers(state)

    def limit(self, state: NightState, veiled: Iterable[str], omitted: Iterable[str]) -> None:
        super().limit(state, veiled, omitted)
        for kind in {it.id: it for it in self.book.story.kinds if it.id in state.kinds}.values():
            if kind.topics:
                guise = monster_topics.disguised(kind, state.omitted)
                state.kinds[kind.id] = replace(state.kinds[kind.id], name=guise.name, advice=guise.advice)

    def refit(self, state: NightState) -> None:
        state.gear |= {gear.id: gear for gear in self.book.story.gear}
        state.kinds |= {kind.id: kind for kind in self.book.story.kinds}
        super().refit(state)

    def substitutes(self, state: NightState) -> Substitutes:
        return monster_topics.monster_substitutes(self.book.story, self.book.figures, state)

    def substitute(self, state: NightState, substitutes: Substitutes) -> None:
        super().substitute(state, substitutes)
        state.agenda = [monster_topics.renamed(step, substitutes) for step in state.agenda]
        state.goal = substitutes.text(state.goal)

    def start(self, seed: int, setup: NightSetup) -> tuple[NightState, list[Event]]:
        night = NightContext(self.book, course.new_state(self.book.story, seed, setup), [Start(self.story)])
        self.limit(night.state, setup.veiled, setup.omitted)
        course.lay_out(night, setup)
        self.run(night)
        return night.state, night.events

    def run(self, night: NightContext) -> None:
        """Work through the agenda until somebody has to choose or throw."""
        state = night.state
        for _ in range(MOST_STEPS):
            if state.outcome or state.roll:
                return
            if not state.agenda:
                course.settle(night)
            step = state.agenda[-1] if state.agenda else None
            if isinstance(step, Step) and step.is_moot(night):
                state.agenda.pop()
            elif isinstance(step, Action):
                state.agenda.pop()
                step.run(night)
            else:
                return
        raise UserError(f"The scenes of {self.title} lead round in a circle.")

    def seats(self, state: NightState) -> list[Seat]:
        everyone = state.travellers.values()
        first = [it.id for it in everyone if not it.replaces]
        return [
            Seat(f"p{number}", tuple(it.id for it in everyone if who in (it.id, it.replaces)))
            for number, who in enumerate(first, 1)
        ]

    def choices(self, state: NightState, seat: Seat) -> list[Offer]:
        if not state.agenda:
            return [] if seat == GM else exploring.options(CachedNightQueries(self.book, state))[0]
        step = state.agenda[-1]
        if isinstance(step, Question) and step.for_game_master == (seat == GM):
            return step.ask(CachedNightQueries(self.book, state))[1]
        return []

    def asides(self, state: NightState, seat: Seat) -> list[Offer]:
        if state.agenda or state.outcome or seat == GM:
            return []
        return exploring.asides(CachedNightQueries(self.book, state))

    def pages(self, state: NightState) -> list[Page]:
        return pages_of(CachedNightQueries(self.book, state))

    def overrule(self, state: NightState, command: Command, events: list[Event]) -> None:
        night = NightContext(self.book, state, events)
        overrule(night, [command.verb, *(arg.strip() for arg in command.args)])
        self.run(night)

    def question(self, state: NightState) -> Prompt:
        night = CachedNightQueries(self.book, state)
        if state.outcome:
            return Prompt("over", "The night is over")
        if not state.agenda:
            return exploring.prompt(night)
        step = state.agenda[-1]
        return step.ask(night)[0] if isinstance(step, Question) else TOWN_MOVES

    def perform(self, state: NightState, command: Command, events: list[Event]) -> None:
        night = NightContext(self.book, state, events)
        if state.agenda and isinstance(step := state.agenda.pop(), Question):
            step.answer(night, command)
        else:
            VERBS[command.verb](night, *command.args)
        self.run(night)

    def resolve(self, state: NightState, roll: Roll, faces: tuple[int, ...], events: list[Event]) -> None:
        night, step = NightContext(self.book, state, events), state.agenda.pop()
        assert isinstance(step, Throw)
        night.correction = roll.correction
        step.land(night, faces)
        self.run(night)

    def view(self, state: NightState, viewer: Seat) -> NightView:
        return show(CachedNightQueries(self.book, state), self.title, viewer)

    def party(self, view: NightView) -> list[tuple[str, str]]:
        return [(it.name, it.look) for it in view.travellers if "gone" not in it.conditions]

    def why_unwinnable(self, state: NightState) -> str:
        return why_unwinnable(self.book, state)

    def summary(self, state: NightState) -> str:
        night = CachedNightQueries(self.book, state)
        names = ", ".join(t.name for t in night.party()) or "Nobody left"
        return f"{names} · {night.title(state.focus)} · {night.time()}"

    def faults(self, state: NightState) -> list[str]:
        return list(state_faults(CachedNightQueries(self.book, state)))
