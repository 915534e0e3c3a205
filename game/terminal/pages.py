"""What a game says in the terminal, in place of the window's picture and panels."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.engine.events import Event
from game.engine.offers import Odds, Offer
from game.engine.rules import Rules
from game.table.spec import GameSpec
from game.table.table import Snapshot
from game.terminal.sentences import sentences

V = TypeVar("V")

MORE = "more"


class Fact(NamedTuple):
    """Something that the window keeps on show. It is said once, and again whenever its text changes."""

    key: str
    text: str
    over: str = ""  # said when it no longer holds
    gist: str = ""  # it goes unsaid if these words have only just been shown
    over_gists: tuple[str, ...] = ()  # the same, for `over`
    line: int = 0  # facts with the same number are said together, and the lowest first
    leads: bool = False  # once it has changed, it is said ahead of any other news, whatever its gist
    stamp: str = ""  # when this changes, the same text is news again


class Reading(NamedTuple):
    """A page that the players can ask for at any time."""

    label: str
    read: Callable[[], Iterable[str]]


class TextPages(Generic[V]):
    """One moment of a game, as the players see it. As it stands, it suits a game that is all prompts."""

    # The words that list asides, each with its line of help.
    menus: ClassVar[dict[str, str]] = {MORE: "List what else you can do now"}
    hints: ClassVar[dict[str, str]] = {}  # in place of those in the rule book that speak of the window
    side_rolls: ClassVar[bool] = False  # whether some rolls are made without asking

    def __init__(self, rules: Rules[Any, V], snapshot: Snapshot[V]) -> None:
        self.rules = rules
        self.view, self.prompt, self.offers = snapshot.view, snapshot.prompt, snapshot.offers

    @staticmethod
    def setup(game: GameSpec, seed: int, players: int) -> Any:
        """What the window's set-up gives when nothing on it is changed."""
        return game.quick_setup(seed, players)

    def name_of(self, character: str) -> str:
        return character

    def characters(self) -> Iterable[str]:
        """Their names, which alone do not say what is to be done."""
        return ()

    def introductions(self) -> Iterable[str]:
        return ()

    def facts(self) -> Iterable[Fact]:
        return ()

    def remarks(self, events: Sequence[Event]) -> Iterable[str]:
        """What the window makes of events that leave no line and no change in the view."""
        return ()

    def readings(self) -> dict[str, Reading]:
        """By the word that asks for each."""
        return {}

    def question(self) -> str:
        return sentences(self.prompt.title, self.prompt.detail)

    def preface(self) -> str:
        """What holds for all of the choices. It is said once, and again if it changes."""
        return ""

    def worded(self, offer: Offer) -> Offer | None:
        """With all that the window shows around it, or None if it is not worth listing."""
        return offer

    def reminder(self, offer: Offer) -> str:
        """Stands in for the detail of a worded offer, or for why it is closed, once that has been said."""
        return offer.closed or offer.detail

    def chances(self, offer: Offer, odds: Odds) -> str:
        """What its odds mean in this game."""
        return f"{odds.success:.0%} to succeed"

    def done(self, aside: Offer, words: str) -> str:
        """Said after a free aside of which the story makes nothing."""
        return f"Done: {aside.label}"

    def menu_of(self, offer: Offer) -> str:
        return MORE if offer.aside else ""

    def is_free(self, aside: Offer) -> bool:
        """Whether it uses no move, action or time."""
        return True

    def ending(self) -> Iterable[str]:
        return ()


def pages_for(game: GameSpec) -> type[TextPages[Any]]:
    return import_module(game.terminal).PAGES if game.terminal else TextPages
