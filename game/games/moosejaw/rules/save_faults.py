"""Why a saved game cannot be played on."""

from collections.abc import Iterator

from game.games.moosejaw.rules.casebook import Casebook
from game.games.moosejaw.rules.choices import SAID
from game.games.moosejaw.rules.sheet import LOCATIONS, PARTS
from game.games.moosejaw.rules.state import MooseJawState
from game.story.checks import unknown


def state_faults(book: Casebook, state: MooseJawState) -> Iterator[str]:
    if set(state.sheet) != set(book.places) or (state.scene and state.scene.place not in state.sheet):
        yield "the location sheet is incomplete"
        return
    for place, record in state.sheet.items():
        yield from unknown(place, "person", record.cast, {*book.people, *state.own_people})
        yield from unknown(place, "mood", [record.mood], ("", *LOCATIONS[place].moods))
    yield from unknown("clues", "clue", state.clues, book.clues)
    yield from unknown("told", "confession", (it.confession for it in state.told), {"", *book.confessions})
    yield from unknown("accusation", "part", state.accusation, [part.id for part in book.case.parts])
    yield from unknown("accusation", "answer", state.accusation.values(), book.answers or [SAID])
    if set(state.spoken) != {part.id for part in book.case.parts if not part.answers}:
        yield "the accusation is not this story’s"
    if not _phase_fits(book, state):
        yield f"the game cannot be at '{state.phase}' with what else is saved"


def _phase_fits(book: Casebook, state: MooseJawState) -> bool:
    """Each phase of a scene needs what the ones before it settled."""
    phase, scene = state.phase, state.scene
    if state.roll and (phase not in ("tell", "aftermath") or len(state.roll.dice) != 1 or state.roll.secret):
        return False
    steps = ("mood", "arrival", "want", "crisis", "who", "action", "tell", "aftermath", "glitch")
    if phase not in steps:
        accused = len(state.accusation) == PARTS
        sworn = phase in ("confirm", "reveal", "deed", "epilogue", "over")
        return scene is None and accused == sworn and (phase == "over") == bool(state.outcome)
    if scene is None or state.outcome:
        return False
    rolls = scene.visit if phase in ("aftermath", "glitch") else scene.visit - 1
    settled = {"crisis": scene.crisis in book.crises, "tell": scene.action, "glitch": scene.glitch}
    return (
        all(done for step, done in settled.items() if steps.index(phase) >= steps.index(step))
        and len(state.sheet[scene.place].visits) == rolls
        and len(state.sheet[scene.place].dice) >= rolls >= 0
    )
