"""Bots for Moose Jaw. Both accuse from the clues they found."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from game.engine.bots import RandomBot
from game.engine.offers import Command, Offer
from game.games.moosejaw.rules.sheet import CLUE_GLITCHES, PlaceId
from game.games.moosejaw.rules.view import MooseJawView

# Lesser clues turn up anyway. A bot that chases them as if they were half a clue wins less often.
LESSER_WORTH = 0.25
GLITCH_WORTH = len(CLUE_GLITCHES) / 6 * LESSER_WORTH


class Detective(RandomBot[MooseJawView]):
    """Plays at random, then reasons from whatever turned up."""

    def choose(self, view: MooseJawView, offers: Sequence[Offer]) -> Command:
        if offers[0].verb == "accuse":
            return self.best(offers, partial(_evidence, view))
        return self.at_a_glance(offers) or self.best(offers, partial(_expected_clues, view))

    def at_a_glance(self, offers: Sequence[Offer]) -> Command | None:
        if offers[0].verb == "swear":
            return offers[0].command()
        return None if offers[0].verb == "accuse" else self.pick(offers)

    def best(self, offers: Sequence[Offer], worth: Callable[[Offer], float]) -> Command:
        scores = [worth(offer) for offer in offers]
        most = max(scores)
        return self.pick([offer for offer, score in zip(offers, scores, strict=True) if score == most])


class CarefulDetective(Detective):
    """Goes where the most is to be learned, and always earns both bonuses."""

    def at_a_glance(self, offers: Sequence[Offer]) -> Command | None:
        if offers[0].verb in ("accuse", "swear"):
            return super().at_a_glance(offers)
        return None if offers[0].verb == "go" else self.best(offers, _odds_and_manners)


def _evidence(view: MooseJawView, offer: Offer) -> float:
    answer = offer.args[-1]
    if any(answer in clue.rules_out for clue in view.clues):
        return -1
    return sum(1 if clue.weight == "full" else 0.5 for clue in view.clues if answer in clue.supports)


def _odds_and_manners(offer: Offer) -> float:
    """Between equal odds it does as a good table would: follows a lead, and tells something new."""
    told_before = offer.verb == "confess" and offer.detail
    manners = (2 if offer.suggested else 0) - (2 if offer.takes_text else 0) - (1 if told_before else 0)
    return (offer.odds.success if offer.odds else 0) + manners / 100


def _expected_clues(view: MooseJawView, offer: Offer) -> float:
    assert offer.odds
    place = view.places[cast(PlaceId, offer.args[0])]
    lesser = LESSER_WORTH if place.lesser_clues_left else 0
    winning = 1 if place.full_clues_left else lesser
    return offer.odds.success * winning + offer.odds.even * lesser + place.glitch_chance * GLITCH_WORTH
