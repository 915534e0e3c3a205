"""Moose Jaw in five minutes."""

from game.engine.events import Event
from game.engine.offers import Offer
from game.games.moosejaw.bots import CarefulDetective
from game.games.moosejaw.rules.events import CrisisRolled, Dawn, Glitch
from game.games.moosejaw.rules.men import MysterySetup, ready_made
from game.table.spec import ShortForm, best_offers

# A list of places or of answers stays whole. The men take their turns in order, and an accusation stands.
MOST_CHOICES = {"who": 1, "confirm": 1, "action": 2, "tell": 2}


def _shortlist(kind: str, offers: list[Offer]) -> list[Offer]:
    if kind == "action":
        offers = [offer for offer in offers if offer.detail or offer.suggested] or offers
    return best_offers(offers, MOST_CHOICES.get(kind))


def _glitches_on_first_roll(events: list[Event]) -> bool:
    kinds = [type(event) for event in events if isinstance(event, CrisisRolled | Glitch)]
    return not kinds or kinds[1:2] == [Glitch]


SHORT_FORM = ShortForm(
    setup=lambda seed, veiled: MysterySetup(ready_made(seed), players=1, veiled=frozenset(veiled)),
    shortlist=_shortlist,
    titles_only=("where", "action", "accuse", "deed"),
    skipped_notes=("scenes", "actions"),
    bot=CarefulDetective,
    stop_before=(Dawn,),
    worth_showing=_glitches_on_first_roll,
    screens="game.games.moosejaw.ui.kiosk",
)
