"""Which of a fighter's choices are listed, and which one is suggested."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.offers import Offer
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.night import Gear
from game.games.obero.rules.state import Traveller

_WEAPON_TRAIT_WORTH = {"blinds": 0.1, "fragile": -0.01, "loud": -0.01, "unarmed": -0.005}


class RatedOffer(NamedTuple):
    offer: Offer
    worth: float
    poor: bool = False  # worth suggesting only if there is nothing else to do
    risky: bool = False  # it can be answered with a blow


def _rank(choice: RatedOffer) -> tuple[bool, bool, float]:
    return bool(choice.offer.closed), choice.poor, -choice.worth


def best(choices: list[RatedOffer]) -> RatedOffer:
    return min(choices, key=_rank)


def shortlist(night: NightContext, choices: list[RatedOffer], most: int) -> list[Offer]:
    """The best few, in the order given. Bare hands are listed only when nothing would do better."""
    offers = [choice.offer for choice in sorted(choices, key=_rank)]
    weapon = offers[0].args[2]
    kept = [o for o in offers if o.args[2] == weapon or "unarmed" not in night.state.gear[o.args[2]].traits]
    return [choice.offer for choice in choices if choice.offer in kept[:most]]


def suggest(offers: list[Offer], chosen: Offer) -> list[Offer]:
    """The suggestion keeps its place, so that a key means the same from one exchange to the next."""
    return [replace(offer, suggested=offer is chosen) for offer in offers]


def tie_break(weapon: Gear) -> float:
    """Between equal weapons, prefer one that will not run out, break or ring."""
    worth = sum([worth for trait, worth in _WEAPON_TRAIT_WORTH.items() if trait in weapon.traits])
    return worth - 0.01 if weapon.uses else worth


def uses_left(traveller: Traveller, weapon: Gear) -> str:
    uses = sum(thing.uses for thing in traveller.things if thing.kind == weapon.id)
    return f" {uses} left." if uses else ""
