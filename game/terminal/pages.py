"""What a game says in the terminal, in place of the window's picture and panels."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.engine.events import Event
from game.engine.offers import Offer
from game.engine.rules import Rules
from game.table.spec import GameSpec
from game.table.table import Snapshot

V = TypeVar("V")

MORE = "more"


class Fact(NamedTuple):
    """Something that the window keeps on show. It is said once, and again whenever its text changes."""

    key: str
    text: str
    over: str = ""  # said when it no longer holds
    gist: str = ""  # it goes unsaid if these words have only just been shown
    over_gist: str = ""  # the same, for `over`


class Reading(NamedTuple):
    """A page that the players can ask for at any time."""

    label: str
    read: Callable[[], Iterable[str]]


class TextPages(Generic[V]):
    """One moment of a game, as the players see it. As it stands, it suits a game that is all prompts."""

    # The words that list asides, each with its line of help.
    menus: ClassVar[dict[str, str]] = {MORE: "List what else you can do now"}
    hints: ClassVar[dict[str, str]] = {}  # in place of those in the rule book that speak of the window

    def __init__(self, rules: Rules[Any, V], snapshot: Snapshot[V]) -> None:
        self.rules, self.view, self.prompt, self.offers = (
            rules,
            snapshot.view,
            snapshot.prompt,
            snapshot.offers,
        )

    @staticmethod
    def setup(game: GameSpec, seed: int, players: int) -> Any:
        """What the window's set-up gives when nothing on it is changed."""
        return game.quick_setup(seed, players)

    def name_of(self, character: str) -> str:
        return character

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

    def worded(self, offer: Offer) -> Offer | None:
        """With all that the window shows around it, or None if it is not worth listing."""
        return offer

    def reminder(self, offer: Offer) -> str:
        """The detail of a worded offer that has been read out in full before."""
        return offer.detail

    def menu_of(self, aside: Offer) -> str:
        return MORE

    def is_free(self, aside: Offer) -> bool:
        """Whether it uses no move, action or time."""
        return True

    def ending(self) -> Iterable[str]:
        return ()


def pages_for(game: GameSpec) -> type[TextPages[Any]]:
    return import_module(game.terminal).PAGES if game.terminal else TextPages
