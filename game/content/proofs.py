"""What `check` proves of a pack beyond what it needs to load: that all of it can be reached."""

from collections.abc import Collection, Iterator
from typing import Any

from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.case import Case, When
from game.games.moosejaw.rules.checks import MIN_SOURCES, unused_beats
from game.games.obero.rules.atlas import Atlas
from game.games.obero.rules.context import COUNTERS, FLAGS
from game.games.obero.rules.night import Night
from game.story.passages import Script
from game.story.reach import Fact, Telling, unreachable

Among = dict[str, Collection[object]]

_VERDICTS = ("won", "partial", "lost")
_NO_SCENE: Among = dict.fromkeys(("place", "mood", "visit", "last", "action", "approach", "outcome"), ())
_NOT_ROLLED: Among = dict.fromkeys(("action", "approach", "outcome"), ())
_AFTER_VERDICT: tuple[When, ...] = ("verdict", "epilogue", "own_epilogue", "silent_epilogue", "closing")
_ONCE: tuple[When, ...] = ("opening", "last_dawn", "verdict", "closing")


def mystery_faults(case: Case) -> Iterator[str]:
    given = [("clue", it) for it in case.start.clues]
    given += [("figure", who) for place in case.places for who in place.cast]
    faults, facts = unreachable(list(_mystery(case)), given)
    yield from faults
    found = [clue for clue in case.clues if ("clue", clue.id) in facts]
    for part in (part for part in case.parts if part.answers):
        if (sources := sum(part.truth in clue.supports for clue in found)) < MIN_SOURCES:
            yield f"part[{part.id}]: only {sources} clues for the truth can be found; it needs {MIN_SOURCES}"


def _mystery(case: Case) -> Iterator[Telling]:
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
        yield at(
            f"beat[{number}].tell",
            beat.tell,
            None,
            moments.get(beat.when),
            never="the story has only one night" if beat.when in unused_beats(case) else "",
            once=beat.when in _ONCE,
            empty_slots=() if beat.when == "elsewhere" else ["destination"],
        )


def night_faults(own: Night, night: Night, atlas: Atlas) -> Iterator[str]:
    """`own` is what the pack says, and `night` that with the standard things and its maps' monsters."""
    things = {*night.start.arms, *night.start.kit}
    things.update(*(it.things for it in night.stock), *(it.kit for it in night.parties))
    things.update(it.id for it in night.gear if it.made_from or {"keepsake", "unarmed"} & set(it.traits))
    things.update(*(it.breaks_into for it in night.gear))
    given: list[Fact] = [("flag", it) for it in (*FLAGS, *night.start.flags)]
    given += [("counter", it) for it in COUNTERS] + [("thing", it) for it in things]
    given += [("figure", it) for it in night.at_large]
    given += [("way into", it) for it in atlas.rooms if it not in night.start.locked]
    faults, facts = unreachable(list(_night(own, night)), given)
    yield from faults
    if ("ending", "won") not in facts:
        yield "no passage in reach ends the night as won"
    for number, before in enumerate(own.goals[:-1], 2):
        if before.when is None:
            yield f"goal[{number}]: this is never shown, as the goal before it has no 'if'"


def _night(own: Night, night: Night) -> Iterator[Telling]:
    kinds = {kind.id for kind in night.kinds}
    subjects = {"scene": "scene", "found": "thing", "enter": "way into", "search": "way into"}
    for number, beat in enumerate(own.beats, 1):
        among: Among = {"place": [beat.of]} if beat.when in ("enter", "search") else {}
        if beat.when not in ("ending", "scene"):
            among["outcome"] = ()
        subject = subjects.get(beat.when, "figure" if beat.of in kinds else "")
        needs = ((subject, beat.of),) if subject else ()
        yield Telling(f"beat[{number}].tell", beat.tell, among, needs=needs, once=beat.when == "opening")
    for choice in own.choices:
        yield Telling(f"choice[{choice.id}].tell", choice.tell, gates=(choice.when, choice.needs))
    for number, goal in enumerate(own.goals, 1):
        yield Telling(f"goal[{number}]", (), gates=(goal.when,))
