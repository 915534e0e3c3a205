"""Which of a fighter's choices are listed, and which one is suggested."""

from msgspec.structs import replace

from game.engine.offers import Offer
from game.rules.obero.night import Gear
from game.rules.obero.play import Play
from game.rules.obero.state import Traveller

Ranked = list[tuple[float, Offer]]


def best_first(play: Play, ranked: Ranked) -> list[Offer]:
    """Bare hands are listed only when nothing would do better."""
    offers = [offer for _, offer in sorted(ranked, key=lambda pair: (bool(pair[1].closed), -pair[0]))]
    best = offers[0].args[2]
    return [o for o in offers if o.args[2] == best or "unarmed" not in play.state.gear[o.args[2]].traits]


def suggest(offers: list[Offer], chosen: Offer) -> list[Offer]:
    return [replace(chosen, suggested=True), *(offer for offer in offers if offer is not chosen)]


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
