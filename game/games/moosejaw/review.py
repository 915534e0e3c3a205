"""What `check` finds in a mystery: its faults, and whatever in it cannot be reached."""

from collections.abc import Collection, Iterator
from typing import Any

from game.content import packs
from game.content.pack_review import Findings, story_faults
from game.content.packs import Pack
from game.content.paths import sound_files
from game.engine.rules import Rules
from game.games.moosejaw.content import filled_out, rules_of
from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.case import Case, When
from game.games.moosejaw.rules.checks import MIN_SOURCES, case_faults, unused_beats
from game.story.checks import unknown, walk
from game.story.passages import EFFECTS, Script, Then
from game.story.reach import Telling, unreachable

Among = dict[str, Collection[object]]

_VERDICTS = ("won", "partial", "lost")
_NO_SCENE: Among = dict.fromkeys(("place", "mood", "visit", "last", "action", "approach", "outcome"), ())
_NOT_ROLLED: Among = dict.fromkeys(("action", "approach", "outcome"), ())
_AFTER_VERDICT: tuple[When, ...] = ("verdict", "epilogue", "own_epilogue", "silent_epilogue", "closing")
_ONCE: tuple[When, ...] = ("opening", "last_dawn", "verdict", "closing")


def review_mystery(pack: Pack, found: Findings) -> Rules[Any, Any] | None:
    reading = packs.read_all_that_can_be(pack, Case)
    found.faults += reading.faults
    own, case = reading.story, filled_out(pack, reading.story)
    found.notes += (f"{pack.folder}: note: {it}" for it in _unknown_cues(own))
    faults = list(case_faults(case, pack.header.blank))
    rules = None if faults or reading.faults else rules_of(pack, case)
    unreached = () if pack.header.blank else _unreachable(own)
    found.faults += packs.located(pack, story_faults(pack, reading, rules, faults, unreached))
    return rules


def _unknown_cues(case: Case) -> Iterator[str]:
    """Play passes over these, so they do not stop a pack from loading."""
    for where, then in walk(case, Then):
        yield from unknown(where, "effect", filter(None, [then.effect]), (*EFFECTS, "rewind"))
        yield from unknown(where, "sound", filter(None, [then.sound]), sound_files())


def _unreachable(case: Case) -> Iterator[str]:
    given = [("clue", it) for it in case.start.clues]
    given += [("figure", who) for place in case.places for who in place.cast]
    faults, facts = unreachable(list(_tellings(case)), given)
    yield from faults
    found = [clue for clue in case.clues if ("clue", clue.id) in facts]
    for part in (part for part in case.parts if part.answers):
        if (sources := sum(1 for clue in found if part.truth in clue.supports)) < MIN_SOURCES:
            yield f"part[{part.id}]: only {sources} clues for the truth can be found; it needs {MIN_SOURCES}"


def _tellings(case: Case) -> Iterator[Telling]:
    nights, places = range(case.start.night, sheet.NIGHTS + 1), [place.id for place in case.places]
    ended: Among = {**_NO_SCENE, "night": nights[-1:], "outcome": _VERDICTS}

    def at(where: str, script: Script, place: Any = None, known: Among | None = None, **more: Any) -> Telling:
        here = [place] if place else places
        moods = [mood for it in here for mood in sheet.LOCATIONS[it].moods]
        among: Among = {"night": nights, "place": here, "mood": moods, "outcome": ("win", "match", "miss")}
        closed = f"there is no [[place]] for '{place}'" if place and place not in places else ""
        more = {"never": closed, "empty_slots": ["destination"], **more}
        return Telling(where, script, among | (known or {}), **more)

    for place in case.places:
        yield at(f"place[{place.id}].arrive", place.arrive, place.id, _NOT_ROLLED)
        yield at(f"place[{place.id}].glimpse", place.glimpse, place.id, _NOT_ROLLED, empty_slots=())
    for crisis in case.crises:
        for name in ("tell", "win", "match", "miss"):
            known: Among = _NOT_ROLLED if name == "tell" else {"outcome": [name]}
            where = f"crisis[{crisis.id}].{name}"
            yield at(where, getattr(crisis, name), crisis.place, known, gates=(crisis.when,))
    for clue in case.clues:
        for number, form in enumerate(clue.forms, 1):
            where = f"clue[{clue.id}].form[{number}].tell"
            yield at(where, form.tell, form.place, gives=(("clue", clue.id),), once=True)
    for it in case.confessions:
        bonds: Among = {"bond": it.bonds or sheet.BONDS}
        yield at(f"confession[{it.id}].tell", it.tell, None, {**bonds, "action": [it.action], "outcome": ()})
        yield at(f"confession[{it.id}].epilogue", it.epilogue, None, ended | bonds)
        if it.echo:
            later: Among = {**bonds, **_NOT_ROLLED, "night": nights[1:]}
            never = "" if nights[1:] else "the story has only one night"
            yield at(f"confession[{it.id}].echo", it.echo, None, later, never=never)
    for part in case.parts:
        judged: Among = {**ended, "outcome": ("right", "wrong")}
        yield at(f"part[{part.id}].reveal", part.reveal, None, judged, once=True)
    for deed in case.deeds:
        yield at(f"deed[{deed.id}].tell", deed.tell, None, ended, once=True)
    moments: dict[When, Among] = {
        **dict.fromkeys(_AFTER_VERDICT, ended),
        "opening": {**_NO_SCENE, "night": nights[:1]},
        "reset": {**_NO_SCENE, "night": nights[1:]},
        "call": _NO_SCENE,
        "dawn": {**_NO_SCENE, "night": nights[:-1]},
        "last_dawn": {**_NO_SCENE, "night": nights[-1:]},
    }
    for number, beat in enumerate(case.beats, 1):
        never = "the story has only one night" if beat.when in unused_beats(case) else ""
        telling = at(f"beat[{number}].tell", beat.tell, None, moments.get(beat.when), never=never)
        empty_slots = () if beat.when == "elsewhere" else telling.empty_slots
        yield telling._replace(once=beat.when in _ONCE, empty_slots=empty_slots)
