"""The real morning: the reveal, what the men do with it, and what becomes of them."""

from game.engine.events import End, Heading, Outcome, Text
from game.games.moosejaw.rules.case import Case, Part
from game.games.moosejaw.rules.context import MysteryContext
from game.games.moosejaw.rules.events import Judged
from game.games.moosejaw.rules.state import MooseJawState

EPILOGUE_CONFESSIONS = 2


def is_right(part: Part, state: MooseJawState) -> bool:
    spoken = state.spoken.get(part.id)
    return spoken.right if spoken else state.accusation[part.id] == part.truth


def outcome_of(case: Case, state: MooseJawState) -> Outcome:
    right = sum(1 for part in case.parts if is_right(part, state))
    return "won" if right == len(case.parts) else "partial" if right >= 2 else "lost"


def reveal(mystery: MysteryContext) -> None:
    state, book = mystery.state, mystery.book
    mystery.events.append(Heading("What happened"))
    for part in book.case.parts:
        right = is_right(part, state)
        mystery.events.append(Judged(mystery.fill(part.question), mystery.said(part), right))
        if (spoken := state.spoken.get(part.id)) and spoken.truth:
            mystery.events.append(Text(spoken.truth))
        mystery.outcome = "right" if right else "wrong"
        mystery.tell(part.reveal)
    mystery.outcome = outcome_of(book.case, state)
    mystery.beat("verdict")
    state.phase = "deed"


def do_deed(mystery: MysteryContext, deed: str) -> None:
    mystery.outcome = outcome_of(mystery.book.case, mystery.state)
    mystery.tell(mystery.book.deeds[deed].tell)
    mystery.state.phase = "epilogue"


def epilogue(mystery: MysteryContext) -> None:
    state, book = mystery.state, mystery.book
    mystery.outcome = outcome = outcome_of(book.case, state)
    for number, man in enumerate(state.men, 1):
        mystery.events.append(Heading(man.name, f"{man.her}’s {man.bond}"))
        his = [told for told in state.told if told.man == number]
        written = [told for told in his if told.confession]
        for told in written[-EPILOGUE_CONFESSIONS:]:
            mystery.tell(book.confessions[told.confession].epilogue, number)
        typed = [told.text for told in his if told.text]
        if typed or (his and not written):
            mystery.told = typed[-1] if typed else ""
            mystery.beat("own_epilogue", number)
        if not his:
            mystery.beat("silent_epilogue", number)
        mystery.beat("epilogue", number)
    mystery.events.append(Heading("Afterwards"))
    mystery.beat("closing")
    state.phase, state.outcome = "over", outcome
    mystery.events.append(End(outcome))
