"""All that the shared code knows of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.content.pack_review import Review
from game.content.packs import Pack
from game.engine.bots import Bot
from game.engine.events import Event
from game.engine.offers import Offer
from game.engine.rules import Rules
from game.story.passages import Topic

if TYPE_CHECKING:
    from game.content.board import Board


@dataclass(frozen=True, kw_only=True)
class ShortForm:
    """How a game is played by a passer-by, who is in a hurry and as likely as not to be alone."""

    setup: Callable[[int, tuple[Topic, ...]], Any]  # from a seed and the topics to veil
    shortlist: Callable[[str, list[Offer]], list[Offer]]  # from the kind of prompt and its open answers
    titles_only: tuple[str, ...] = ()  # kinds of prompt whose title says enough
    skipped_notes: tuple[str, ...] = ()  # the rules of notes that only repeat what was chosen
    bot: Callable[[int], Bot[Any]]  # it plays the demonstration, which never shows the end
    stop_before: tuple[type[Event], ...] = ()
    stop_after: tuple[type[Event], ...] = ()
    worth_showing: Callable[[list[Event]], bool] = lambda events: True
    screens: str  # the path of the module that has its `KIOSK_SCREENS`; only `ui` imports it


def best_offers(offers: list[Offer], most: int | None) -> list[Offer]:
    """The suggested ones come first, then those with a detail. They keep their order."""
    best = sorted(offers, key=lambda offer: (not offer.suggested, not offer.detail))[:most]
    return [offer for offer in offers if offer in best]


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    id: str  # as packs, saves and the command line name it
    name: str
    pitch: str  # one line for the title screen
    players: range
    usual_players: int
    stories: Path  # the folder that its built-in packs are in
    template: Path  # the pack that `new-pack` copies
    template_extras: tuple[Path, ...] = ()  # other files to put beside that copy
    rulebook: Path
    load: Callable[[Pack], Rules[Any, Any]]
    review: Review | None = None  # for `check` to find more faults than loading does
    own_maps: Callable[[Pack], dict[str, "Board"]] = lambda pack: {}  # by the names that the pack lists
    # From a seed and a number of players: ready-made characters, with `veiled` and `omitted` to be set.
    quick_setup: Callable[[int, int], Any]
    bots: Mapping[str, Callable[[int], Bot[Any]]]  # each is made from a seed
    counted: tuple[str, ...] = ()  # types of event for the balance table
    screens: str  # the path of the module that has its `SCREENS`; only `ui` imports it
    terminal: str = ""  # that of the module with its `PAGES`, if it has more to say than its prompts
    short_form: ShortForm | None = None  # without one, the kiosk does not offer the game
