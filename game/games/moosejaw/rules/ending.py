"""The real morning: the reveal, what the men do with it, and what becomes of them."""

from game.engine.events import End, Heading, Outcome, Text
from game.games.moosejaw.rules.case import Case, Part
from game.games.moosejaw.rules.context import Machine
from game.games.moosejaw.rules.events import Judged
from game.games.moosejaw.rules.state import MooseJawState

EPILOGUE_CONFESSIONS = 2


def is_right(part: Part, state: MooseJawState) -> bool:
    spoken = state.spoken.get(part.id)
    return spoken.right if spoken else state.accusation[part.id] == part.truth


def outcome_of(case: Case, state: MooseJawState) -> Outcome:
    right = sum(is_right(part, state) for part in case.parts)
    return "won" if right == len(case.parts) else "partial" if right >= 2 else "lost"


def reveal(machine: Machine) -> None:
    state, book = machine.state, machine.book
    machine.events.append(Heading("What happened"))
    for part in book.case.parts:
        right = is_right(part, state)
        machine.events.append(Judged(machine.fill(part.question), machine.said(part), right))
        if (spoken := state.spoken.get(part.id)) and spoken.truth:
            machine.events.append(Text(spoken.truth))
        machine.outcome = "right" if right else "wrong"
        machine.tell(part.reveal)
    machine.outcome = outcome_of(book.case, state)
    machine.beat("verdict")
    state.phase = "deed"


def do_deed(machine: Machine, deed: str) -> None:
    machine.outcome = outcome_of(machine.book.case, machine.state)
    machine.tell(machine.book.deeds[deed].tell)
    machine.state.phase = "epilogue"


def epilogue(machine: Machine) -> None:
    state, book = machine.state, machine.book
    machine.outcome = outcome = outcome_of(book.case, state)
    for number, man in enumerate(state.men, 1):
        machine.events.append(Heading(man.name, f"{man.her}’s {man.bond}"))
        his = [told for told in state.told if told.man == number]
        written = [told for told in his if told.confession]
        for told in written[-EPILOGUE_CONFESSIONS:]:
            machine.tell(book.confessions[told.confession].epilogue, number)
        typed = [told.text for told in his if told.text]
        if typed or (his and not written):
            machine.told = typed[-1] if typed else ""
            machine.beat("own_epilogue", number)
        if not his:
            machine.beat("silent_epilogue", number)
        machine.beat("epilogue", number)
    machine.events.append(Heading("Afterwards"))
    machine.beat("closing")
    state.phase, state.outcome = "over", outcome
    machine.events.append(End(outcome))
