"""The first page of the desk: what this moment of the night needs from a game master."""

from collections.abc import Iterator

from game.engine.desk import YES_NO, Card, Control, Number, Option, Pick, Words, options
from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.context import MysteryContext
from game.games.moosejaw.rules.sheet import ACTIONS, GLITCHES, LOCATIONS, NIGHTS, clock_text

LONGEST_LINE, LONGEST_NOTE = 80, 400
WEIGHTS = options({"full": "A full clue", "half": "A lesser clue"})
WRITE_CLUE = Control(
    "write_clue",
    "Write a clue",
    fields=(
        Words("Its title", longest=LONGEST_LINE),
        Words("What it says", optional=True, longest=LONGEST_NOTE),
        Pick("Weight", WEIGHTS),
    ),
    detail="It is pinned to the players’ board at once.",
)
EARNED = {
    "win": "They get what they want, and a full clue if the place has one left.",
    "match": "They are refused, but earn a lesser clue.",
    "miss": "They get nothing.",
}


def moment_cards(mystery: MysteryContext) -> Iterator[Card]:
    state = mystery.state
    match state.phase:
        case "where":
            yield _leads(mystery)
        case "want":
            yield _crisis(mystery)
        case "crisis" | "who" | "action":
            yield Card("At stake", f"{state.here.want}\nHe must beat {state.rating(state.here.place)}.")
        case "tell":
            yield _telling(mystery)
        case "aftermath" if state.here.result and not state.roll:
            yield Card("What they have earned", EARNED[state.here.result], (WRITE_CLUE,))
        case "glitch":
            yield _glitch(mystery)
        case "reveal":
            yield from _judging(mystery)


def _leads(mystery: MysteryContext) -> Card:
    """Which places hold a full clue to each question, for steering a table that is stuck."""
    state, book = mystery.state, mystery.book
    lines = ["The players choose a place, and it is entered on the right. Then the move is yours."]
    for part in book.case.parts:
        places = [
            location.name
            for place, location in LOCATIONS.items()
            if place in state.sheet and book.full_clues_left(state, place)
            if any(part.truth in clue.supports for clue, _ in book.unfound("full", place, state.clues))
        ]
        lines += [f"{mystery.fill(part.question)} Try: {', '.join(places)}."] if places else []
    return Card("Between scenes", "\n\n".join(lines))


def _crisis(mystery: MysteryContext) -> Card:
    place = mystery.state.here.place
    crises = mystery.book.crises_at(place, mystery.state.sheet[place].mood)
    wants = tuple(Option(crisis.id, mystery.fill(crisis.want)) for crisis in crises)
    stake = Words("What is at stake, in your words", optional=True, longest=LONGEST_NOTE)
    call = (
        Control("call", "Call the crisis", fields=(Pick("They want to", wants), stake))
        if len(wants) > 1
        else Control("call", "Call the crisis", (wants[0].id,), (stake,))
    )
    return Card("The crisis", "Let them talk. When they press for something, call it.", (call,))


def _telling(mystery: MysteryContext) -> Card:
    state = mystery.state
    assert state.here.action
    if state.here.told:
        control = Control("grant", "Withhold the +1", ("no",))
    else:
        control = Control("grant", "Grant the +1", ("yes",))
    text = f"He earns it by telling the table {ACTIONS[state.here.action].earns}."
    return Card(f"{state.man.name}’s +1", text, (control,), tag="Granted" if state.here.told else "")


def _glitch(mystery: MysteryContext) -> Card:
    die = mystery.state.here.glitch
    assert die
    table = options({str(face): f"{face}: {name}" for face, name in GLITCHES.items()})
    controls = (
        Control(
            "describe", "Describe it yourself", fields=(Words(GLITCHES[die]),), detail="No clue is dealt."
        ),
        Control("glitch", "Which glitch", fields=(Pick("Which", table, str(die)),), live=True),
        WRITE_CLUE,
    )
    return Card("The glitch", "It may carry a lesser clue." if die in sheet.CLUE_GLITCHES else "", controls)


def _judging(mystery: MysteryContext) -> Iterator[Card]:
    for part in mystery.book.case.parts:
        if spoken := mystery.state.spoken.get(part.id):
            verdict = Pick("They have it", YES_NO, "yes" if spoken.right else "no")
            text = f"They said: {mystery.said(part)}\nThe truth: {spoken.truth or 'as you will tell it'}"
            judge = Control("judge", "Judge", (part.id,), (verdict,), live=True)
            yield Card(mystery.fill(part.question), text, (judge,))


def clock_card(mystery: MysteryContext) -> Iterator[Card]:
    state = mystery.state
    if state.morning or state.phase in ("waking", "dawn"):
        return
    times = sorted({state.clock, *range(sheet.FIRST_ARRIVAL, sheet.SUNRISE, 15)})
    fields: dict[str, Pick | Number] = {
        "night": Number("Night", mystery.book.case.start.night, NIGHTS, state.night),
        "spent": Number("Scenes spent", 0, sheet.SCENES_A_NIGHT - 1, state.scenes_spent),
        "clock": Pick("Time", options({str(at): clock_text(at) for at in times}), str(state.clock)),
    }
    controls = [Control(verb, field.label, fields=(field,), live=True) for verb, field in fields.items()]
    if state.phase == "where":
        controls.append(
            Control("dawn", "End the night now", confirm="The scenes that are left tonight are lost.")
        )
    yield Card("The clock", "", tuple(controls))
