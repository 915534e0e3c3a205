"""Carrying out what the game master does at the desk."""

from typing import cast

from game.engine.events import Note, Text
from game.engine.offers import Command
from game.games.moosejaw.rules import night, sheet
from game.games.moosejaw.rules.context import MysteryContext
from game.games.moosejaw.rules.events import Cast, ClueFound, Go, Mood
from game.games.moosejaw.rules.sheet import PlaceId
from game.games.moosejaw.rules.state import ClueOrigin, OwnClue, OwnPerson


def overrule(mystery: MysteryContext, command: Command) -> None:
    state = mystery.state
    match command.verb, *(arg.strip() for arg in command.args):
        case "call", crisis, stake:
            night.want(mystery, crisis, stake)
            night.call_crisis(mystery)
        case "grant", granted:
            state.here.told = granted == "yes"
            verdict = "has his +1" if state.here.told else "has not earned the +1"
            mystery.events.append(Note(f"{state.man.name} {verdict}.", "telling"))
            night.call_roll(state)
        case "glitch", die:
            state.here.glitch = int(die)
        case "describe", words:
            _describe_glitch(mystery, words)
        case "deal", clue:
            _deal(mystery, clue)
        case "withdraw", clue:
            found = state.clues.pop(clue)
            mystery.count_clue(found.place, mystery.book.clues[clue].weight, -1)
        case "write_clue", title, note, weight:
            found = _found(mystery)
            state.own_clues.append(OwnClue(title, note, weight, found))
            mystery.count_clue(found.place, weight, 1)
            mystery.events.append(ClueFound(f"own/{len(state.own_clues)}", title, weight))
        case "enter", who:
            _recast(mystery, [*state.sheet[state.here.place].cast, who])
        case "leave", who:
            _recast(mystery, [other for other in state.sheet[state.here.place].cast if other != who])
        case "invent", name, role:
            state.own_people[f"own/{len(state.own_people) + 1}"] = OwnPerson(name, role)
        case "jot", words:
            state.jottings = words
        case "truth", part, words:
            state.spoken[part].truth = words
        case "judge", part, right:
            state.spoken[part].right = right == "yes"
        case "night", number:
            state.night = int(number)
        case "clock", minutes:
            state.clock = int(minutes)
        case "spent", number:
            state.scenes_spent = int(number)
        case "tally", name, number:
            state.counters[name] = int(number)
        case ("dawn",):
            state.scenes_spent, state.phase = sheet.SCENES_A_NIGHT, "dawn"
        case verb, place, *values:
            _amend_sheet(mystery, verb, cast(PlaceId, place), values)
    if state.roll and state.roll.kind == "crisis":
        night.call_roll(state)  # what he needs may have changed


def _amend_sheet(mystery: MysteryContext, verb: str, place: PlaceId, values: list[str]) -> None:
    state, record = mystery.state, mystery.state.sheet[place]
    match verb, *values:
        case "rating", number:
            record.rating = int(number)
        case "secret", words:
            record.secret = words
        case "mark_die", face:
            record.dice.insert(0, int(face))  # the last one marked is the one that may glitch
        case "change_die", index, face:
            record.dice[int(index)] = int(face)
        case "set_mood", mood if mood:
            if state.phase == "mood" and state.here.place == place:
                night.settle_mood(mystery, mood)
            elif mood != record.mood:
                record.mood = mood
                mystery.events.append(Mood(place, mood))


def _describe_glitch(mystery: MysteryContext, words: str) -> None:
    state, events = mystery.state, mystery.events
    start, heard = len(events), set(state.heard)
    night.show_glitch(mystery, dealing=False)
    end = next((at for at in range(start, len(events)) if isinstance(events[at], Go)), len(events))
    events[start:end] = [Text(words), *(event for event in events[start:end] if not isinstance(event, Text))]
    state.heard = heard


def _found(mystery: MysteryContext) -> ClueOrigin:
    """Between scenes, a clue is credited to the place that they have just left."""
    state = mystery.state
    if state.scene:
        return ClueOrigin(state.night, state.scene.place, state.scene.glitch is not None)
    return ClueOrigin(state.night, state.left or next(iter(state.sheet)), False)


def _deal(mystery: MysteryContext, clue_id: str) -> None:
    """Its passage is told only where it was written to be found. Elsewhere the card is simply pinned up."""
    state, clue, found = mystery.state, mystery.book.clues[clue_id], _found(mystery)
    if form := next((form for form in clue.forms if state.scene and form.place == found.place), None):
        mystery.tell(form.tell)
    mystery.pin(clue, found)


def _recast(mystery: MysteryContext, people: list[str]) -> None:
    state = mystery.state
    state.sheet[state.here.place].cast = people
    if state.phase not in ("mood", "arrival"):
        mystery.events.append(Cast({who: mystery.person(who).name for who in people}))
