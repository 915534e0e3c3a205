"""The game master's secret pages."""

from collections.abc import Iterator

from game.engine.desk import Card, Control, Number, Page, Pick, Words, dial, options
from game.engine.offers import MAX_NOTES
from game.engine.props import showing, speaking
from game.games.moosejaw.rules.case import MACHINE, Clue
from game.games.moosejaw.rules.context import MysteryContext
from game.games.moosejaw.rules.moment import LONGEST_LINE, WRITE_CLUE, clock_card, moment_cards
from game.games.moosejaw.rules.sheet import ACTIONS, CLUES_LEFT, LOCATIONS, PlaceId
from game.story.cards import account_card, limits_card, notes_card, tallies

MOST_MARKED = 12
RESULTS = {"win": "won", "match": "matched", "miss": "missed"}


def pages_of(mystery: MysteryContext) -> list[Page]:
    state, book = mystery.state, mystery.book
    here = [state.scene.place] if state.scene else []
    present = [who for place in here for who in state.sheet[place].cast]
    unused = sorted(
        (clue for clue in book.case.clues if clue.id not in state.clues),
        key=lambda clue: not any(form.place in here for form in clue.forms),
    )
    now = (
        *moment_cards(mystery),
        *(_person(mystery, who) for who in present),
        *(_place(mystery, place) for place in here),
        *clock_card(mystery),
    )
    clues = (
        Card("A clue of your own", "", (WRITE_CLUE,)),
        *(_clue(mystery, clue) for clue in (*unused, *map(book.clues.__getitem__, state.clues))),
        *(Card(clue.title, clue.note, tag="Found", spent=True) for clue in state.own_clues),
    )
    who = (
        Words("Name", longest=30),
        Words("What the town knows of them", optional=True, longest=LONGEST_LINE),
    )
    voice = speaking("Speak as", MACHINE, "The machine")
    people = (
        Card("The machine", "", (voice,), f"portrait:{MACHINE}"),
        *(_person(mystery, it) for it in dict.fromkeys([*present, *state.own_people, *book.people])),
    )
    return [
        Page("now", "Now", now),
        Page("truth", "Truth", tuple(_truth(mystery))),
        Page("clues", "Clues", clues),
        Page(
            "places", "Places", tuple(_place(mystery, place) for place in LOCATIONS if place in state.sheet)
        ),
        Page(
            "people", "People", (Card("Someone new", "", (Control("invent", "Make up", (), who),)), *people)
        ),
    ]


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
    controls = (
        dial("rating", "Rating", (place,), 1, 6, state.rating(place)),
        Control("set_mood", "Mood", (place,), (mood,), live=True),
        Control(
            "secret",
            "Secret note",
            (place,),
            (Words("Your note", record.secret, optional=True, longest=MAX_NOTES),),
        ),
        Control("mark_die", "Mark a die", (place,), (face,), closed=full),
        *([Control("change_die", "Change a die", (place,), (Pick("Which", marked), face))] if marked else []),
    )
    dice = f"Dice marked: {', '.join(map(str, record.dice))}." if record.dice else "No dice marked."
    lines = (
        f"{CLUES_LEFT[book.full_clues_left(state, place)]}. {dice}",
        ", ".join(mystery.person(who).name for who in record.cast),
        *(
            f"Night {it.night}: {state.men[it.man - 1].name} {ACTIONS[it.action].doing}, {RESULTS[it.result]}"
            for it in record.visits
        ),
        record.note and f"The players’ note: {record.note}",
        record.secret and f"Your note: {record.secret}",
    )
    tag = "They are here" if state.scene and state.scene.place == place else ""
    return Card(LOCATIONS[place].name, "\n".join(filter(None, lines)), controls, tag=tag)


def _person(mystery: MysteryContext, who: str) -> Card:
    state, person = mystery.state, mystery.person(who)
    picture = f"portrait:{who if who in mystery.book.people else 'stranger'}"
    controls = [speaking("Speak as", who, person.name), showing("Show", picture, person.name)]
    if state.scene:
        here = who in state.sheet[state.scene.place].cast
        controls.append(
            Control("leave", "Send away", (who,)) if here else Control("enter", "Bring in", (who,))
        )
    places = [LOCATIONS[place].name for place, record in state.sheet.items() if who in record.cast]
    text = " ".join(
        filter(None, (person.role and f"{person.role[0].upper()}{person.role[1:]}.", person.looks))
    )
    return Card(person.name, text, tuple(controls), picture, ", ".join(places[:2]))
