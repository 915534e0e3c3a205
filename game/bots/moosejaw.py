"""Bots for Moose Jaw. Both accuse from the clues they found."""

from collections.abc import Sequence

from game.bots.bot import RandomBot
from game.engine.offers import Command, Offer
from game.rules.moosejaw.sheet import CLUE_GLITCHES
from game.rules.moosejaw.view import MooseJawView, PlaceView

# Lesser clues turn up anyway. A bot that chases them as if they were half a clue wins less often.
LESSER_WORTH = 0.25
GLITCH_WORTH = len(CLUE_GLITCHES) / 6 * LESSER_WORTH


class Detective(RandomBot[MooseJawView]):
    """Plays at random, then reasons from whatever turned up."""

    def choose(self, view: MooseJawView, offers: Sequence[Offer]) -> Command:
        if view.phase == "confirm":
            return next(offer for offer in offers if offer.verb == "swear").command()
        scores = [self.worth(view, offer) for offer in offers]
        best = max(scores)
        return super().choose(
            view, [offer for offer, score in zip(offers, scores, strict=True) if score == best]
        )

    def worth(self, view: MooseJawView, offer: Offer) -> float:
        if offer.verb != "accuse":
            return 0
        answer = offer.args[1]
        if any(answer in clue.rules_out for clue in view.clues):
            return -1
        return sum(1 if clue.weight == "full" else 0.5 for clue in view.clues if answer in clue.supports)


class CarefulDetective(Detective):
    """Goes where the most is to be learned, and always earns both bonuses."""

    def worth(self, view: MooseJawView, offer: Offer) -> float:
        if offer.verb == "go":
            return _expected_clues(next(it for it in view.places.values() if it.id == offer.args[0]), offer)
        if offer.verb == "accuse":
            return super().worth(view, offer)
        # Between equal odds it does as a good table would: follows a lead, and tells something new.
        manners = (
            2 * offer.suggested - 2 * offer.takes_text - (offer.verb == "confess" and bool(offer.detail))
        )
        return (offer.odds.success if offer.odds else 0) + manners / 100


def _expected_clues(place: PlaceView, offer: Offer) -> float:
    assert offer.odds
    lesser = LESSER_WORTH * place.lesser_clues_left
    winning = 1 if place.full_clues_left else lesser
    return offer.odds.success * winning + offer.odds.even * lesser + place.glitch_chance * GLITCH_WORTH
