"""How a game is played by a passer-by, who is in a hurry and as likely as not to be alone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.engine.bots import Bot
from game.engine.events import Event
from game.engine.offers import Offer
from game.story.passages import Topic


@dataclass(frozen=True, kw_only=True)
class ShortForm:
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
