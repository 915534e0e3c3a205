from game.engine.dice import Face
from game.games.obero.rules.context import NightContext
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.state import Monster, Traveller


class Unnerves(Trait, frozen=True, tag="unnerves"):
    summary = "Its fear costs Nerve"

    nerve: Face = 1

    def terror_cost(self) -> str:
        return f"{self.nerve} Nerve"

    def after_terror(self, night: NightContext, monster: Monster, victim: Traveller) -> None:
        night.scare(victim, self.nerve)
