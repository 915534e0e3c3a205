"""The game master's secret pages. The first has what this moment of the night needs."""

from collections.abc import Iterator

from game.engine.desk import YES_NO, Card, Control, Number, Option, Page, Pick, Words, dial, options
from game.engine.offers import MAX_NOTES
from game.engine.props import showing, speaking
from game.games.moosejaw.rules import sheet
from game.games.moosejaw.rules.case import MACHINE, Clue
from game.games.moosejaw.rules.context import MysteryContext
from game.games.moosejaw.rules.sheet import ACTIONS, CLUES_LEFT, GLITCHES, LOCATIONS, PlaceId, clock_text
from game.games.moosejaw.rules.state import Visit
from game.story.cards import account_card, limits_card, notes_card, tallies

MOST_MARKED = 12
RESULTS = {"win": "won", "match": "matched", "miss": "missed"}
LONGEST_LINE, LONGEST_NOTE = 80, 400
_CLUE_FIELDS = (
    Words("Its title", longest=LONGEST_LINE),
    Words("What it says", optional=True, longest=LONGEST_NOTE),
    Pick("Weight", options({"full": "A full clue", "half": "A lesser clue"})),
)
_PINNED = "It is pinned to the players’ board at once."
WRITE_CLUE = Control("write_clue", "Write a clue", fields=_CLUE_FIELDS, detail=_PINNED)
EARNED = {
    "win": "They get what they want, and a full clue if the place has one left.",
    "match": "They are refused, but earn a lesser clue.",
    "miss": "They get nothing.",
}


def pages_of(mystery: MysteryContext) -> list[Page]:
    state, book = mystery.state, mystery.book
    here = [state.scene.place] if state.scene else []
    present = [who for place in here for who in state.sheet[place].cast]
    unused = [clue for clue in book.case.clues if clue.id not in state.clues]
    unused.sort(key=lambda clue: not any(form.place in here for form in clue.forms))
    now = (
        *_moment(mystery),
        *(_person(mystery, who) for who in present),
        *(_place(mystery, place) for place in here),
        *_clock(mystery),
    )
    clues = (
        Card("A clue of your own", "", (WRITE_CLUE,)),
        *(_clue(mystery, clue) for clue in (*unused, *map(book.clues.__getitem__, state.clues))),
        *(Card(clue.title, clue.note, tag="Found", spent=True) for clue in state.own_clues),
    )
    role = Words("What the town knows of them", optional=True, longest=LONGEST_LINE)
    people = (
        Card("Someone new", "", (Control("invent", "Make up", (), (Words("Name", longest=30), role)),)),
        Card("The machine", "", (speaking("Speak as", MACHINE, "The machine"),), f"portrait:{MACHINE}"),
        *(_person(mystery, it) for it in dict.fromkeys([*present, *state.own_people, *book.people])),
    )
    places = (_place(mystery, place) for place in LOCATIONS if place in state.sheet)
    pages = {"now": now, "truth": _truth(mystery), "clues": clues, "places": places, "people": people}
    return [Page(name, name.capitalize(), tuple(cards)) for name, cards in pages.items()]


def _truth(mystery: MysteryContext) -> Iterator[Card]:
    state, book = mystery.state, mystery.book
    yield from limits_card(state)
    for part in book.case.parts:
        question = mystery.fill(part.question)
        if spoken := state.spoken.get(part.id):
            answer = Words(question, spoken.truth, optional=True, longest=300)
            yield Card(question, spoken.truth, (Control("truth", "Write the answer", (part.id,), (answer,)),))
        else:
            backing = [clue.id for clue in book.case.clues if part.truth in clue.supports]
            tag = f"They hold {len(state.clues.keys() & backing)} of {len(backing)} clues"
            yield Card(question, mystery.fill(book.answers[part.truth].text), tag=tag)
    yield from account_card(mystery, state, book.case.truth)
    yield notes_card(state)
    if state.counters:
        yield Card("The story’s tallies", "", tallies(state))


def _clue(mystery: MysteryContext, clue: Clue) -> Card:
    title, note = mystery.fill(clue.title), mystery.fill(clue.note)
    if clue.id in mystery.state.clues:
        return Card(title, note, (Control("withdraw", "Take it back", (clue.id,)),), tag="Found", spent=True)
    sources = dict.fromkeys(LOCATIONS[form.place].name if form.place else "a glitch" for form in clue.forms)
    text = f"{note}\nFrom: {', '.join(sources)}"
    tag = "Full" if clue.weight == "full" else "Lesser"
    return Card(title, text, (Control("deal", "Deal it", (clue.id,)),), tag=tag)


def _place(mystery: MysteryContext, place: PlaceId) -> Card:
    state, book, record = mystery.state, mystery.book, mystery.state.sheet[place]
    # In a mood with no crisis that is always open, the players might have nothing to choose.
    moods = {
        mood: mystery.of_mood(mood).capitalize()
        for mood in LOCATIONS[place].moods
        if mood == record.mood or any(it.when is None for it in book.crises_at(place, mood))
    }
    mood = Pick("Mood", options(moods if record.mood else {"": "undecided", **moods}), record.mood)
    face, marked = Number("Face", 1, 6), options({str(n): f"The {die}" for n, die in enumerate(record.dice)})
    full = "There is no room for more." if len(record.dice) >= MOST_MARKED else ""
    secret = Words("Your note", record.secret, optional=True, longest=MAX_NOTES)
    controls = (
        dial("rating", "Rating", (place,), 1, 6, state.rating(place)),
        Control("set_mood", "Mood", (place,), (mood,), live=True),
        Control("secret", "Secret note", (place,), (secret,)),
        Control("mark_die", "Mark a die", (place,), (face,), closed=full),
        *([Control("change_die", "Change a die", (place,), (Pick("Which", marked), face))] if marked else []),
    )
    dice = f"Dice marked: {', '.join(map(str, record.dice))}." if record.dice else "No dice marked."
    lines = (
        f"{CLUES_LEFT[book.full_clues_left(state, place)]}. {dice}",
        ", ".join(mystery.person(who).name for who in record.cast),
        *(visit_line(it, state.men[it.man - 1].name) for it in record.visits),
        record.note and f"The players’ note: {record.note}",
        record.secret and f"Your note: {record.secret}",
    )
    tag = "They are here" if state.scene and state.scene.place == place else ""
    return Card(LOCATIONS[place].name, "\n".join(filter(None, lines)), controls, tag=tag)


def visit_line(visit: Visit, name: str) -> str:
    return f"Night {visit.night}: {name} {ACTIONS[visit.action].doing}, {RESULTS[visit.result]}"


def _person(mystery: MysteryContext, who: str) -> Card:
    state, person = mystery.state, mystery.person(who)
    picture = f"portrait:{who if who in mystery.book.people else 'stranger'}"
    controls = [speaking("Speak as", who, person.name), showing("Show", picture, person.name)]
    if state.scene:
        here = who in state.sheet[state.scene.place].cast
        verb, label = ("leave", "Send away") if here else ("enter", "Bring in")
        controls.append(Control(verb, label, (who,)))
    places = [LOCATIONS[place].name for place, record in state.sheet.items() if who in record.cast]
    role = person.role and f"{person.role[0].upper()}{person.role[1:]}."
    text = " ".join(filter(None, (role, person.looks)))
    return Card(person.name, text, tuple(controls), picture, ", ".join(places[:2]))


def _moment(mystery: MysteryContext) -> Iterator[Card]:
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
    if len(wants) > 1:
        call = Control("call", "Call the crisis", fields=(Pick("They want to", wants), stake))
    else:
        call = Control("call", "Call the crisis", (wants[0].id,), (stake,))
    return Card("The crisis", "Let them talk. When they press for something, call it.", (call,))


def _telling(mystery: MysteryContext) -> Card:
    state = mystery.state
    assert state.here.action
    label, granted = ("Withhold the +1", "no") if state.here.told else ("Grant the +1", "yes")
    control = Control("grant", label, (granted,))
    text = f"He earns it by telling the table {ACTIONS[state.here.action].earns}."
    return Card(f"{state.man.name}’s +1", text, (control,), tag="Granted" if state.here.told else "")


def _glitch(mystery: MysteryContext) -> Card:
    die = mystery.state.here.glitch
    assert die
    table = options({str(face): f"{face}: {name}" for face, name in GLITCHES.items()})
    own = Control("describe", "Describe it yourself", (), (Words(GLITCHES[die]),), "No clue is dealt.")
    other = Control("glitch", "Which glitch", fields=(Pick("Which", table, str(die)),), live=True)
    text = "It may carry a lesser clue." if die in sheet.CLUE_GLITCHES else ""
    return Card("The glitch", text, (own, other, WRITE_CLUE))


def _judging(mystery: MysteryContext) -> Iterator[Card]:
    for part in mystery.book.case.parts:
        if spoken := mystery.state.spoken.get(part.id):
            verdict = Pick("They have it", YES_NO, "yes" if spoken.right else "no")
            text = f"They said: {mystery.said(part)}\nThe truth: {spoken.truth or 'as you will tell it'}"
            judge = Control("judge", "Judge", (part.id,), (verdict,), live=True)
            yield Card(mystery.fill(part.question), text, (judge,))


def _clock(mystery: MysteryContext) -> Iterator[Card]:
    state = mystery.state
    if state.morning or state.phase in ("waking", "dawn"):
        return
    times = sorted({state.clock, *range(sheet.FIRST_ARRIVAL, sheet.SUNRISE, 15)})
    fields: dict[str, Pick | Number] = {
        "night": Number("Night", mystery.book.case.start.night, sheet.NIGHTS, state.night),
        "spent": Number("Scenes spent", 0, sheet.SCENES_A_NIGHT - 1, state.scenes_spent),
        "clock": Pick("Time", options({str(at): clock_text(at) for at in times}), str(state.clock)),
    }
    controls = [Control(verb, field.label, fields=(field,), live=True) for verb, field in fields.items()]
    if state.phase == "where":
        loss = "The scenes that are left tonight are lost."
        controls.append(Control("dawn", "End the night now", confirm=loss))
    yield Card("The clock", "", tuple(controls))
