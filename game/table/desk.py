"""A table as the person in the game master's seat has it. Nothing here is for the players' eyes."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import structs

from game.engine import map_page
from game.engine.battle_maps import MOST_MAPS, BattleMap
from game.engine.desk import Card, Control, Number, Page, ruling_for
from game.engine.dice import Roll
from game.engine.errors import Refusal, UserError
from game.engine.events import Event, Note
from game.engine.offers import Command, Offer
from game.engine.props import Props
from game.engine.rules import State
from game.engine.seats import GM, GM_ONLY
from game.storage.copies import kept_map
from game.table.table import Move, Table

V = TypeVar("V")

CORRECT = "table_correct"
MOST_CORRECTION = 9
PUBLIC_LABEL = "the game master’s last move"


@dataclass(frozen=True)
class Suggestion:
    """A move that the game master may make, and all that would come of it."""

    offer: Offer
    events: list[Event]


class Desk(Generic[V]):
    def __init__(self, table: Table[V], props: Props | None = None) -> None:
        self.table, self.props = table, props or Props()
        self._lost: set[str] = set()  # maps whose copies cannot be read

    @property
    def _state(self) -> State:
        return self.table.behind_the_screen()[0]

    @property
    def secret_roll(self) -> Roll | None:
        roll = self._state.roll
        return roll if roll and roll.secret else None

    def pages(self) -> list[Page]:
        first, *others = self.table.rules.desk(self._state, self.props)
        if thrown := self._last_throw():
            first = structs.replace(first, cards=(_correction(*thrown), *first.cards))
        return [first, *others]

    def moves(self) -> list[Offer]:
        """What the game is waiting for from this seat. The first that is open is the program's choice."""
        return self.table.rules.answers(self._state, GM)

    def suggestion(self, offer: Offer) -> Suggestion:
        return Suggestion(offer, self.table.rules.apply(self._state, GM, offer.command())[1])

    def move(self, command: Command) -> list[Move[V]]:
        """Take up one of the seat's offers, in the program's words or in `command.wording`."""
        rules, state = self.table.rules, self._state
        label = rules.offer_for(state, GM, command).label
        return self.table.commit(*rules.apply(state, GM, command), PUBLIC_LABEL, label)

    def rule(self, command: Command) -> list[Move[V]]:
        """Use a control from one of the pages."""
        rules = self.table.rules
        if command.verb == CORRECT and (thrown := self._last_throw()):
            ruling = ruling_for(self.pages(), command)
            state, events = rules.corrected(*thrown, int(command.args[0]))
            state.jottings = self._state.jottings
        elif command.verb.startswith(map_page.PREFIX):
            ruling, state = ruling_for([self.map_page()], command), rules.clone(self._state)
            events = [Note(ruling, audience=GM_ONLY)]
            map_page.use_map(state, command, self.props.figures, events)
        else:
            state, events, ruling = rules.rule(self._state, command, self.props)
        return self.table.commit(state, events, PUBLIC_LABEL, ruling)

    @property
    def layout(self) -> BattleMap | None:
        return self._state.layouts.get(self._state.laid)

    def map_page(self) -> Page:
        return map_page.map_page(self._state, self.props.figures)

    def lay(self, layout: BattleMap, ruling: str) -> list[Move[V]]:
        """Put a map on the table, or a changed one in place of what it was."""
        state = self.table.rules.clone(self._state)
        state.layouts[layout.copy], state.laid = layout, layout.copy
        if len(state.layouts) > MOST_MAPS:
            raise Refusal(f"A game holds {MOST_MAPS} maps of your own. Forget one on the Map page first.")
        note = Note(f"{layout.title}: {ruling}", audience=GM_ONLY)
        return self.table.commit(state, [note], PUBLIC_LABEL, note.text)

    def bring(self, layout: BattleMap) -> list[Move[V]]:
        """A map that this game has seen before comes back as it was left."""
        return self.lay(self._state.layouts.get(layout.copy, layout), "Play on it")

    def make_exact(self) -> None:
        """Give an older save's map its rooms' true shapes. It is no ruling, so undo does not stop at it."""
        from game.content.battle_maps import made_exact
        from game.content.board import load_board  # it brings in pytmx

        if self._state.laid in self._lost:
            return
        state = self.table.rules.clone(self._state)
        try:
            board = load_board(kept_map(state.laid), only=("room", "door", "container"))
        except UserError:  # With no copy, none of the map is drawn.
            self._lost.add(state.laid)
            return
        state.layouts[state.laid] = made_exact(state.layouts[state.laid], board)
        self.table.commit(state, [], "")

    def _last_throw(self) -> tuple[State, tuple[int, ...]] | None:
        """The state before the latest roll, and its faces, until the players next choose something."""
        for step in reversed(self.table.behind_the_screen()[1]):
            if step.faces:
                before: State = self.table.rules.unpack(step.state)
                if before.roll and before.roll.correctable and len(before.roll.dice) == len(step.faces):
                    return before, step.faces
            elif not step.ruling:
                break
        return None


def _correction(before: State, faces: tuple[int, ...]) -> Card:
    assert before.roll
    bonus = Number("Add to the bonus that was rolled with", -MOST_CORRECTION, MOST_CORRECTION, 1)
    detail = "The dice stand. Play goes back to the moment they fell, with the new sum."
    control = Control(CORRECT, "Correct the bonus", fields=(bonus,), detail=detail)
    return Card("The last roll", f"{before.roll.why}: {' and '.join(map(str, faces))}", (control,))
