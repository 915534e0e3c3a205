"""Whether a night in progress can still be won. Like `check`, it gives luck the benefit of the doubt."""

from collections.abc import Container, Iterator

from game.games.obero.rules.context import COUNTERS, FLAGS
from game.games.obero.rules.night import NightBeat
from game.games.obero.rules.situation import Book
from game.games.obero.rules.state import NightState
from game.games.obero.rules.steps.story import BeginNight, GainThing, LoseThing, TellScene
from game.story.checks import walk
from game.story.passages import Condition, Then, Trial
from game.story.reach import Fact, Telling, unreachable

WON: Fact = ("ending", "won")
BEAT_SUBJECTS = {"scene": "scene", "found": "thing", "enter": "way into", "search": "way into"}


def needs_of(beat: NightBeat, monsters: Container[str]) -> tuple[Fact, ...]:
    subject = BEAT_SUBJECTS.get(beat.when, "figure" if beat.of in monsters else "")
    return ((subject, beat.of),) if subject else ()


def why_unwinnable(book: Book, state: NightState) -> str:
    """Nothing, if a passage that wins the night can still be reached from here."""
    if state.ending:
        return ""
    if state.turn >= book.story.start.turns:
        return "dawn has already come"
    tellings = [*_ways_to_things(book, state), *_scripts(book, state)]
    facts = unreachable(tellings, _present_facts(book, state))[1]
    if WON in facts:
        return ""
    # If one missing thing or flag is all that stands in the way, it is named.
    for _, condition in walk(book.story, Condition):
        for kind, names in (("thing", condition.items), ("flag", condition.flags)):
            for name in names:
                if (kind, name) not in facts and WON in unreachable(tellings, {*facts, (kind, name)})[1]:
                    return f"nothing left in this game brings about the {kind} '{name}'"
    return "no passage that wins the night is still in reach"


def _begun(state: NightState) -> bool:
    return not any(isinstance(step, BeginNight) for step in state.agenda)


def _present_facts(book: Book, state: NightState) -> Iterator[Fact]:
    story = book.story
    yield from (("flag", it) for it in (*FLAGS, *state.flags))
    yield from (("counter", it) for it in (*COUNTERS, *state.counters))
    yield from (("thing", thing.kind) for who in state.travellers.values() for thing in who.things)
    yield from (("thing", it.id) for it in story.gear if "unarmed" in it.traits)
    if not _begun(state):
        yield from (("thing", it) for it in (*story.start.arms, *story.start.kit, *state.party.kit))
    yield from (("figure", it.kind) for it in state.monsters.values())
    yield from (("figure", it) for it in (*story.lurkers, *(it.monster for it in story.wanderers)))
    yield from (("way into", it.room) for it in state.travellers.values())
    yield from (("way into", it) for it in book.atlas.rooms if it not in state.locked)
    yield from (("scene", step.scene) for step in state.agenda if isinstance(step, TellScene))
    for _, trial in walk(tuple(state.agenda), Trial):
        yield from (("scene", it) for it in (trial.passed, trial.failed))


def _ways_to_things(book: Book, state: NightState) -> Iterator[Telling]:
    """What was dealt at the start lies where it was dealt, whatever the pack says now."""
    stores = [(book.atlas.containers[name].room, things) for name, things in state.contents.items()]
    for room, things in (*stores, *state.hidden.items(), *state.floor.items()):
        yield Telling("", (), needs=(("way into", room),), gives=tuple(("thing", it.kind) for it in things))
    for cache in state.caches:
        yield Telling("", (), needs=(("way into", cache.room),), gives=(("thing", cache.keepsake),))
    for gear in book.story.gear:
        pieces = tuple(("thing", it) for it in gear.breaks_into)
        yield Telling("", (), needs=(("thing", gear.id),), gives=pieces)
        if gear.made_from:
            parts = tuple(("thing", it) for it in gear.made_from)
            yield Telling("", (), needs=parts, gives=(("thing", gear.id),))


def _scripts(book: Book, state: NightState) -> Iterator[Telling]:
    story = book.story
    thens = [then for _, then in walk(story, Then)]
    lasting = state.flags.difference(*(then.unset for then in thens))
    shut = state.locked.difference(*((*then.unlock, then.move) for then in thens))
    shut -= {who.room for who in state.travellers.values()}
    lying = [*state.contents.values(), *state.hidden.values(), *state.floor.values()]
    held = {thing.kind for who in state.travellers.values() for thing in who.things}
    held -= {thing.kind for things in lying for thing in things}
    past = {("search", room) for room in state.searched} | {("found", kind) for kind in held}
    if _begun(state):
        past.add(("opening", ""))
    past -= {("found", step.gear) for step in state.agenda if isinstance(step, GainThing | LoseThing)}

    def still_open(*conditions: Condition | None) -> bool:
        return all(
            lasting.isdisjoint(it.not_flags) and not (it.place and shut.issuperset(it.place))
            for it in conditions
            if it
        )

    for beat in story.beats:
        if (beat.when, beat.of) not in past:
            script = tuple(passage for passage in beat.tell if still_open(passage.when))
            yield Telling("", script, needs=needs_of(beat, state.kinds))
    for choice in story.choices:
        if still_open(choice.when, choice.needs):
            script = tuple(passage for passage in choice.tell if still_open(passage.when))
            yield Telling("", script, gates=(choice.when, choice.needs))
