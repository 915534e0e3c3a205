"""The moves of the game master's seat: as the program suggests, or in other words."""

from functools import partial

from game.engine.desk import Control, Number, Words
from game.engine.offers import ROLL, Command, Offer
from game.engine.rules import passages_of
from game.table.desk import Suggestion
from game.ui.desk.controller import DeskController
from game.ui.desk.fields import fill_in


def suggested(controller: DeskController) -> Suggestion | None:
    offer = next((offer for offer in controller.desk.moves() if not offer.closed), None)
    return controller.desk.suggestion(offer) if offer else None


def accept(controller: DeskController, offer: Offer | None = None) -> None:
    suggestion = controller.desk.suggestion(offer) if offer else suggested(controller)
    edits = controller.edits
    assert suggestion
    wording = tuple(edits.get(it.text, it.text) for it in passages_of(suggestion.events)) if edits else ()
    _make(controller, Command(suggestion.offer.verb, suggestion.offer.args, wording=wording))


def instead(controller: DeskController, suggestion: Suggestion, words: str = "") -> None:
    """Make the move, with these words or none in place of all of the program's."""
    wording = (*[""] * len(passages_of(suggestion.events)), words)
    _make(controller, Command(suggestion.offer.verb, suggestion.offer.args, wording=wording))


def in_own_words(controller: DeskController, suggestion: Suggestion) -> None:
    control = Control("", suggestion.offer.label, fields=(Words("The table reads"),))
    fill_in(controller.services, "In your own words", control, partial(instead, controller, suggestion))


def edit(controller: DeskController, passage: str) -> None:
    words = Words("The passage", controller.edits.get(passage, passage), optional=True)
    control = Control("", "Keep these words", fields=(words,), detail="Shift+Enter starts a new line.")
    fill_in(controller.services, "Edit", control, partial(controller.edits.__setitem__, passage))


def real_dice(controller: DeskController) -> None:
    def throw(*faces: str) -> None:
        _make(controller, Command(ROLL, dice=tuple(map(int, faces))))

    roll = controller.desk.secret_roll
    assert roll
    control = Control("", "These are the faces", fields=tuple(Number(die.name, 1, 6) for die in roll.dice))
    fill_in(controller.services, roll.why, control, throw)


def _make(controller: DeskController, command: Command) -> None:
    moves = controller.desk.move(command)
    controller.moved_on()
    if not controller.table.awaits_host:
        controller.close_for_table()
    controller.play_out(moves)
