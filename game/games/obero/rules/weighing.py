"""Which of a fighter's choices are listed, and which one is suggested."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.offers import Offer
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.night import Gear
from game.games.obero.rules.state import Traveller


class Weighed(NamedTuple):
    offer: Offer
    worth: float
    poor: bool = False  # worth suggesting only if there is nothing else to do
    risky: bool = False  # it can be answered with a blow


def _rank(choice: Weighed) -> tuple[bool, bool, float]:
    return bool(choice.offer.closed), choice.poor, -choice.worth


def best(choices: list[Weighed]) -> Weighed:
    return min(choices, key=_rank)


def shortlist(night: NightContext, choices: list[Weighed], most: int) -> list[Offer]:
    """The best few, in the order given. Bare hands are listed only when nothing would do better."""
    offers = [choice.offer for choice in sorted(choices, key=_rank)]
    weapon = offers[0].args[2]
    kept = [o for o in offers if o.args[2] == weapon or "unarmed" not in night.state.gear[o.args[2]].traits]
    return [choice.offer for choice in choices if choice.offer in kept[:most]]


def suggest(offers: list[Offer], chosen: Offer) -> list[Offer]:
    """The suggestion keeps its place, so that a key means the same from one exchange to the next."""
    return [replace(offer, suggested=offer is chosen) for offer in offers]


def thrift(weapon: Gear) -> float:
    """Between equal weapons, prefer one that will not run out, break or ring."""
    risks = (
        bool(weapon.uses)
        + ("fragile" in weapon.traits)
        + ("loud" in weapon.traits)
        + ("unarmed" in weapon.traits) / 2
    )
    return 0.1 * ("blinds" in weapon.traits) - 0.01 * risks


def uses_left(traveller: Traveller, weapon: Gear) -> str:
    uses = sum(thing.uses for thing in traveller.things if thing.kind == weapon.id)
    return f" {uses} left." if uses else ""
