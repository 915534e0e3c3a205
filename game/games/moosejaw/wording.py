"""Words that the window and the terminal share."""

from game.games.moosejaw.rules.pages import visit_line
from game.games.moosejaw.rules.sheet import LOCATIONS
from game.games.moosejaw.rules.state import Visit
from game.games.moosejaw.rules.view import ClueView, MooseJawView

VERDICTS = {
    "won": "You know what happened",
    "partial": "You had part of it",
    "lost": "The night kept its secret",
}


def played_by(player: int) -> str:
    return f"Player {player}" if player else "Shared"


def visit_text(visit: Visit, view: MooseJawView) -> str:
    return visit_line(visit, view.men[visit.man - 1].man.name)


def source_of(clue: ClueView) -> str:
    source = f"Night {clue.found.night}, {LOCATIONS[clue.found.place].name}"
    return f"{source}, in a glitch" if clue.found.by_glitch else source
