"""Carrying out what the game master does at the desk."""

from typing import cast

from game.engine.events import Note, Text
from game.engine.offers import Command
from game.games.moosejaw.rules import night, sheet
from game.games.moosejaw.rules.context import Machine
from game.games.moosejaw.rules.events import Cast, ClueFound, Go, Mood
from game.games.moosejaw.rules.sheet import PlaceId
from game.games.moosejaw.rules.state import Found, OwnClue, OwnPerson


def overrule(machine: Machine, command: Command) -> None:
    state = machine.state
    match command.verb, *(arg.strip() for arg in command.args):
        case "call", crisis, stake:
            night.want(machine, crisis, stake)
            night.call_crisis(machine)
        case "grant", granted:
            state.here.told = granted == "yes"
            verdict = "has his +1" if state.here.told else "has not earned the +1"
            machine.events.append(Note(f"{state.man.name} {verdict}.", "telling"))
            night.call_roll(state)
        case "glitch", die:
            state.here.glitch = int(die)
        case "describe", words:
            _describe_glitch(machine, words)
        case "deal", clue:
            _deal(machine, clue)
        case "withdraw", clue:
            found = state.clues.pop(clue)
            _count(machine, found.place, machine.book.clues[clue].weight, -1)
        case "write_clue", title, note, weight:
            found = _found(machine)
            state.own_clues.append(OwnClue(title, note, weight, found))
            _count(machine, found.place, weight, 1)
            machine.events.append(ClueFound(f"own/{len(state.own_clues)}", title, weight))
        case "enter", who:
            _recast(machine, [*state.sheet[state.here.place].cast, who])
        case "leave", who:
            _recast(machine, [other for other in state.sheet[state.here.place].cast if other != who])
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
            _amend_sheet(machine, verb, cast(PlaceId, place), values)
    if state.roll and state.roll.kind == "crisis":
        night.call_roll(state)  # what he needs may have changed


def _amend_sheet(machine: Machine, verb: str, place: PlaceId, values: list[str]) -> None:
    state, record = machine.state, machine.state.sheet[place]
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
                night.settle_mood(machine, mood)
            elif mood != record.mood:
                record.mood = mood
                machine.events.append(Mood(place, mood))


def _describe_glitch(machine: Machine, words: str) -> None:
    state, events = machine.state, machine.events
    start, heard = len(events), set(state.heard)
    night.show_glitch(machine, dealing=False)
    end = next((at for at in range(start, len(events)) if isinstance(events[at], Go)), len(events))
    events[start:end] = [Text(words), *(event for event in events[start:end] if not isinstance(event, Text))]
    state.heard = heard


def _found(machine: Machine) -> Found:
    """Between scenes, a clue is credited to the place that they have just left."""
    state = machine.state
    if state.scene:
        return Found(state.night, state.scene.place, state.scene.glitch is not None)
    return Found(state.night, state.left or next(iter(state.sheet)), False)


def _count(machine: Machine, place: PlaceId, weight: str, by: int) -> None:
    if weight == "full" and (record := machine.state.sheet.get(place)):
        record.full_clues = min(max(record.full_clues + by, 0), sheet.FULL_CLUES_A_PLACE)


def _deal(machine: Machine, clue_id: str) -> None:
    """Its passage is told only where it was written to be found. Elsewhere the card is simply pinned up."""
    state, clue, found = machine.state, machine.book.clues[clue_id], _found(machine)
    if form := next((form for form in clue.forms if state.scene and form.place == found.place), None):
        machine.tell(form.tell)
    state.clues[clue_id] = found
    _count(machine, found.place, clue.weight, 1)
    machine.events.append(ClueFound(clue_id, machine.fill(clue.title), clue.weight))


def _recast(machine: Machine, people: list[str]) -> None:
    state = machine.state
    state.sheet[state.here.place].cast = people
    if state.phase not in ("mood", "arrival"):
        machine.events.append(Cast({who: machine.person(who).name for who in people}))
