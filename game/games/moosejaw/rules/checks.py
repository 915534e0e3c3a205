"""What can be wrong with a case."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.case import MACHINE, MAN, Case, StartingState, When
from game.games.moosejaw.rules.casebook import Casebook
from game.games.moosejaw.rules.context import SLOTS
from game.games.moosejaw.rules.sheet import ACTIONS, BONDS, LOCATIONS, PARTS
from game.story.checks import flags_set, prose_faults, repeated, unknown, unknown_slots, walk
from game.story.passages import Passage, Then

MIN_ANSWERS = 4
MIN_SOURCES = 3
MIN_FITTING = 3


def case_faults(case: Case, blank: bool = False) -> Iterator[str]:
    """A blank case leaves the story to a person, so it need only hold together."""
    book = Casebook(case)
    for kind in ("people", "parts", "clues", "places", "crises", "confessions", "deeds"):
        yield from repeated(kind, (record.id for record in getattr(case, kind)))
    yield from repeated("answer", (answer.id for part in case.parts for answer in part.answers))
    unused = unused_beats(case)
    missing = (when for when in get_args(When) if not blank and when not in unused and not book.beat(when))
    yield from (f"no [[beat]] has when = '{when}'" for when in missing)
    if not case.deeds:
        yield "a case needs at least one [[deed]]"
    yield from _prose_faults(book)
    if not blank:
        yield from _scene_faults(book)
        yield from _deduction_faults(book)
        return
    if len(case.parts) != PARTS or book.answers or case.clues or case.start != StartingState():
        yield f"a blank case has {PARTS} of [[part]] with no answers, and no clues or [start]"
    if len(book.places) < sheet.SCENES_A_NIGHT or all(it.place or it.mood or it.when for it in case.crises):
        yield f"a blank case needs {sheet.SCENES_A_NIGHT} or more of [[place]], and a crisis open at them all"
    for place in case.places:
        yield from unknown(f"place[{place.id}].cast", "person", place.cast, book.people)


def unused_beats(case: Case) -> tuple[When, ...]:
    return ("reset", "dawn", "own_echo") if case.start.night == sheet.NIGHTS else ()


def thin_actions(case: Case) -> list[str]:
    """Those for which some man has fewer than two confessions to choose from."""
    counts = Counter((it.action, bond) for it in case.confessions for bond in set(it.bonds or BONDS))
    return [action for action in ACTIONS if any(counts[action, bond] < 2 for bond in BONDS)]


def _prose_faults(book: Casebook) -> Iterator[str]:
    case, flags = book.case, flags_set(book.case)
    results = get_args(sheet.Result)
    yield from prose_faults(
        case,
        slots=SLOTS,
        speakers={*book.people, MACHINE, MAN},
        conditions={
            **dict.fromkeys(("flags", "not_flags"), flags),
            **dict.fromkeys(("clues", "not_clues", "any_clue"), book.clues),
            **dict.fromkeys(("present", "absent"), book.people),
            **dict.fromkeys(("night", "visit"), range(1, sheet.NIGHTS + 1)),
            "at_least": {counter for _, then in walk(case, Then) for counter in then.add},
            "place": LOCATIONS,
            "mood": {mood for location in LOCATIONS.values() for mood in location.moods},
            "last": results,
            "outcome": (*results, "right", "wrong", "won", "partial", "lost"),
            "action": ACTIONS,
            "approach": get_args(sheet.Approach),
            "bond": BONDS,
            "saint": sheet.SAINTS,
            "nickname": sheet.NICKNAMES,
        },
        effects={
            **dict.fromkeys(("set", "tonight", "add", "flip", "effect", "sound")),
            **dict.fromkeys(("place", "remove"), book.people),
            "unset": flags,
        },
    )
    for where, passage in walk(case, Passage):
        yield from unknown(f"{where}.about", "man", [passage.about], range(4))
    labels: dict[str, list[tuple[str, str]]] = {
        "clue": [(it.id, f"{it.title} {it.note}") for it in case.clues],
        "place": [(it.id, it.hook) for it in case.places],
        "crisis": [(it.id, " ".join((it.want, it.locked, *it.fitting.values()))) for it in case.crises],
        "confession": [(it.id, it.label) for it in case.confessions],
        "deed": [(it.id, f"{it.label} {it.detail}") for it in case.deeds],
        "part": [(it.id, " ".join((it.question, *(a.text for a in it.answers)))) for it in case.parts],
    }
    for kind, texts in labels.items():
        for name, text in texts:
            yield from unknown_slots(f"{kind}[{name}]", text, SLOTS)


def _scene_faults(book: Casebook) -> Iterator[str]:
    start = book.case.start
    flips = any(then.flip for _, then in walk(book.case, Then))
    if len(book.places) < sheet.SCENES_A_NIGHT:
        yield f"a case needs {sheet.SCENES_A_NIGHT} or more of [[place]]"
    yield from unknown("start", "open place", (*start.dice, *start.moods), book.places)
    yield from unknown("start.clues", "clue", start.clues, book.clues)
    for place, mood in start.moods.items():
        yield from unknown(f"start.moods.{place}", "mood", [mood], LOCATIONS[place].moods)
    for place, location in LOCATIONS.items():
        if place not in book.places:
            continue
        yield from unknown(f"place[{place}].cast", "person", book.places[place].cast, book.people)
        for mood in [start.moods[place]] if place in start.moods and not flips else location.moods:
            if not any(it.when is None and not it.own_words for it in book.crises_at(place, mood)):
                yield f"place[{place}]: no crisis is always open when it is {mood}"
    for crisis in book.case.crises:
        where = f"crisis[{crisis.id}]"
        if crisis.mood:
            moods = LOCATIONS[crisis.place].moods if crisis.place else ()
            yield from unknown(where, "mood", [crisis.mood], moods)
        if not crisis.own_words and len(crisis.fitting) < MIN_FITTING:
            yield f"{where}: it needs {MIN_FITTING} or more fitting actions"
        if crisis.gives and crisis.place:
            here = [clue.id for weight in ("full", "half") for clue, _ in book.unfound(weight, crisis.place)]
            what = "clue with a form at this place called"
            yield from unknown(f"{where}.gives", what, [crisis.gives], here)
    yield from (f"every man needs two or more confessions for '{it}'" for it in thin_actions(book.case))


def _deduction_faults(book: Casebook) -> Iterator[str]:
    case = book.case
    if len(case.parts) != PARTS:
        yield f"an accusation has {PARTS} parts, not {len(case.parts)}"
    for clue in case.clues:
        yield from unknown(f"clue[{clue.id}]", "answer", (*clue.supports, *clue.rules_out), book.answers)
        if not clue.forms or any(bool(form.place) == bool(form.glitches) for form in clue.forms):
            yield f"clue[{clue.id}]: it needs forms, each with either a place or some glitches"
        glitches = {die for form in clue.forms for die in form.glitches}
        if glitches and (clue.weight == "full" or not glitches <= set(sheet.CLUE_GLITCHES)):
            yield f"clue[{clue.id}]: glitches give only lesser clues, and only on a 1, 2, 5 or 6"
    ruled_out = {answer for clue in case.clues for answer in clue.rules_out}
    for part in case.parts:
        where, answers = f"part[{part.id}]", [answer.id for answer in part.answers]
        yield from unknown(f"{where}.truth", "answer", [part.truth], answers)
        if len(answers) < MIN_ANSWERS:
            yield f"{where}: it needs {MIN_ANSWERS} or more answers"
        if part.truth in ruled_out:
            yield f"{where}: a clue rules out the truth"
        if sum(1 for clue in case.clues if part.truth in clue.supports) < MIN_SOURCES:
            yield f"{where}: the truth needs {MIN_SOURCES} or more clues that support it"
        standing = (it for it in answers if it != part.truth and it not in ruled_out)
        yield from (f"{where}: no clue rules out '{it}'" for it in standing)
