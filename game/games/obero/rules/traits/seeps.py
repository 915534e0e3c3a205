from msgspec.structs import replace

from game.engine.offers import Offer
from game.games.obero.rules.atlas import Door
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import DoorSet
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.state import Monster
from game.games.obero.rules.steps.doors import ComeIn


class Seeps(Trait, frozen=True, tag="seeps"):
    summary = "No door stops it, and a bar only delays it"

    def offers_at_door(self, monster: Monster, offers: list[Offer]) -> list[Offer]:
        return [_against_seeping(offer) for offer in offers]

    def passes_bar(self, night: NightContext, monster: Monster, door: Door) -> bool:
        night.state.barred.remove(door.id)
        night.next(ComeIn(monster.id, first_blow="travellers"))
        night.say("gnaws", monster.kind)
        night.events.append(DoorSet(door.id, "open"))
        return True


def _against_seeping(offer: Offer) -> Offer:
    if offer.verb == "bar_against":
        detail = f"{offer.detail} It will still get in, but you will strike first."
        return replace(offer, detail=detail, odds=None)
    return replace(offer, closed="It does not need the door to open.") if offer.verb == "hold" else offer
