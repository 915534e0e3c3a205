"""Moose Jaw on the shared engine."""

from collections.abc import Callable
from typing import cast

from msgspec.structs import replace

from game.engine.desk import Page
from game.engine.dice import Roll, Streams
from game.engine.errors import Refusal
from game.engine.events import Event, Note, Start
from game.engine.offers import Command, Offer, Prompt
from game.engine.rules import Rules
from game.engine.seats import GM, Seat
from game.engine.substitutes import Substitutes
from game.engine.wording import joined
from game.games.moosejaw.rules import choices, ending, night
from game.games.moosejaw.rules.case import Case
from game.games.moosejaw.rules.casebook import Casebook
from game.games.moosejaw.rules.context import MysteryContext, mood_substitutes
from game.games.moosejaw.rules.events import Accusation
from game.games.moosejaw.rules.men import MysterySetup, seats_for, setup_fault
from game.games.moosejaw.rules.overrides import overrule
from game.games.moosejaw.rules.pages import pages_of
from game.games.moosejaw.rules.save_faults import state_faults
from game.games.moosejaw.rules.sheet import ACTIONS, CLUE_GLITCHES, ActionId, PlaceId, clock_text
from game.games.moosejaw.rules.state import ClueOrigin, Mark, MooseJawState, Phase, PlaceRecord, Spoken
from game.games.moosejaw.rules.view import MooseJawView, view_of
from game.story.topics import indelible, tagged, topics_of

NARRATION: dict[Phase, tuple[str, Callable[[MysteryContext], None]]] = {
    "waking": ("Ring the phone", night.wake),
    "arrival": ("Set the scene", night.arrive),
    "crisis": ("Call the crisis", night.call_crisis),
    "aftermath": ("Tell the aftermath", night.aftermath),
    "glitch": ("Show the glitch", night.show_glitch),
    "dawn": ("Bring the dawn", night.dawn),
    "reveal": ("Reveal the truth", ending.reveal),
    "epilogue": ("Tell the epilogues", ending.epilogue),
}


class MooseJaw(Rules[MooseJawState, MooseJawView]):
    game = "moosejaw"

    def __init__(self, story: str, title: str, case: Case, blank: bool = False) -> None:
        super().__init__(story, title, MooseJawState, case)
        self.book, self.blank = Casebook(case, blank), blank
        passages = tagged(case)
        self.topics, self.premise = topics_of(passages), indelible(passages)

    def substitutes(self, state: MooseJawState) -> Substitutes:
        return mood_substitutes(state)

    def start(self, seed: int, setup: MysterySetup) -> tuple[MooseJawState, list[Event]]:
        if fault := setup_fault(setup):
            raise Refusal(fault)
        start = self.book.case.start
        state = MooseJawState(
            streams=Streams(seed),
            men=setup.men,
            players=setup.players,
            skip_costs_scene=setup.skip_costs_scene,
            night=start.night,
            sheet={
                it.id: PlaceRecord(list(it.cast), start.moods.get(it.id, ""), list(start.dice.get(it.id, ())))
                for it in self.book.case.places
            },
            clues={clue: ClueOrigin(start.night - 1, place, False) for clue, place in start.clues.items()},
            spoken={part.id: Spoken() for part in self.book.case.parts if not part.answers},
        )
        self.limit(state, setup.veiled, setup.omitted)
        return state, [Start(self.story)]

    def seats(self, state: MooseJawState) -> list[Seat]:
        return seats_for(state.players)

    def choices(self, state: MooseJawState, seat: Seat) -> list[Offer]:
        if seat != GM:
            listing = choices.CHOICES.get(state.phase)
            return listing(MysteryContext(self.book, state, [])) if listing else []
        if state.phase not in NARRATION:
            return []
        offers = [Offer("narrate", (), NARRATION[state.phase][0])]
        earned = state.phase == "aftermath" and state.here.result != "miss"
        if not self.blank and (earned or (state.phase == "glitch" and state.here.glitch in CLUE_GLITCHES)):
            offers.append(Offer("withhold", (), "Tell it, but deal no clue"))
        return offers

    def pages(self, state: MooseJawState) -> list[Page]:
        return pages_of(MysteryContext(self.book, state, []))

    def overrule(self, state: MooseJawState, command: Command, events: list[Event]) -> None:
        overrule(MysteryContext(self.book, state, events), command)

    def asides(self, state: MooseJawState, seat: Seat) -> list[Offer]:
        return choices.asides(MysteryContext(self.book, state, [])) if seat != GM else []

    def prompt(self, state: MooseJawState) -> Prompt:
        prompt = super().prompt(state)
        return replace(prompt, short_detail=night.short_need(state, state.roll)) if state.roll else prompt

    def question(self, state: MooseJawState) -> Prompt:
        return choices.question(MysteryContext(self.book, state, []))

    def perform(self, state: MooseJawState, command: Command, events: list[Event]) -> None:
        mystery = MysteryContext(self.book, state, events)
        words = command.text.strip()
        match command.verb, *command.args:
            case ("narrate",):
                NARRATION[state.phase][1](mystery)
            case ("withhold",):
                (night.aftermath if state.phase == "aftermath" else night.show_glitch)(mystery, False)
            case "go", place:
                night.go(mystery, cast(PlaceId, place))
            case "mood", mood:
                night.settle_mood(mystery, mood)
            case "want", crisis:
                night.want(mystery, crisis, words)
            case "who", number:
                state.acting, state.phase = int(number), "action"
            case "act", action:
                state.here.action, state.phase = cast(ActionId, action), "tell"
                events.append(Note(f"{state.man.name} {ACTIONS[state.here.action].doing}.", "actions"))
            case "confess", confession:
                night.confess(mystery, confession, words)
            case ("keep_quiet",):
                night.call_roll(state)
            case "accuse", part, answer:
                state.accusation[part] = answer
                if part in state.spoken:
                    state.spoken[part].said = words
                if len(state.accusation) == len(self.book.case.parts):
                    state.phase = "confirm"
            case ("rethink",):
                state.accusation, state.phase = {}, "accuse"
            case ("swear",):
                events.append(Accusation(dict(state.accusation)))
                state.phase = "reveal"
            case "deed", deed:
                ending.do_deed(mystery, deed)
            case "note", place:
                state.sheet[cast(PlaceId, place)].note = words
            case "mark", answer, "none":
                state.marks.pop(answer, None)
            case "mark", answer, mark:
                state.marks[answer] = cast(Mark, mark)

    def resolve(self, state: MooseJawState, roll: Roll, faces: tuple[int, ...], events: list[Event]) -> None:
        mystery = MysteryContext(self.book, state, events)
        if roll.kind == "glitch":
            night.glitch_rolled(mystery, faces[0])
        else:
            night.crisis_rolled(mystery, faces[0], roll.correction)

    def view(self, state: MooseJawState, viewer: Seat) -> MooseJawView:
        return view_of(MysteryContext(self.book, state, []), viewer)

    def party(self, view: MooseJawView) -> list[tuple[str, str]]:
        return [(it.man.name, it.look) for it in view.men]

    def summary(self, state: MooseJawState) -> str:
        moment = "finished" if state.outcome else f"night {state.night}, {clock_text(state.clock)}"
        return f"{joined(man.name for man in state.men)} · {moment}"

    def faults(self, state: MooseJawState) -> list[str]:
        return list(state_faults(self.book, state))
