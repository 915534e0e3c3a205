from game.engine.offers import Odds, Offer
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities
from game.games.obero.rules.state import Monster, Traveller
from game.games.obero.rules.steps.base import verb
from game.games.obero.rules.steps.doors import ComeIn
from game.games.obero.rules.steps.items import douse

LABEL = "Put out every light"


class SeesByLight(Trait, frozen=True, tag="sees_by_light"):
    summary = "Notices only those who shine a light on it or strike it"
    qualities = Qualities(drawn_to_light=True)

    def notices(self, night: NightContext, monster: Monster) -> bool:
        return night.shining(monster.room)

    def targets(self, night: NightContext, monster: Monster, travellers: list[Traveller]) -> list[Traveller]:
        return [t for t in travellers if night.lamp(t) or t.id == monster.grudge] or travellers

    def offers_nearby(self, night: NightContext, monster: Monster) -> list[Offer]:
        offer = Offer("lights_out", (), LABEL, "What is near cannot see you without one.")
        return [offer] if night.shining() else []

    def offers_at_door(self, monster: Monster, offers: list[Offer]) -> list[Offer]:
        offer = Offer("lights_out", (monster.id,), LABEL, "It cannot see you without one.", Odds(1.0))
        return [offers[0], offer, *offers[1:]]


@verb("lights_out")
def lights_out(night: NightContext, monster_at_door: str = "") -> None:
    douse(night)
    if monster_at_door:
        night.next(ComeIn(monster_at_door))
