from game.games.obero.rules.context import NightContext
from game.games.obero.rules.events import Froze
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.state import Monster, Traveller


class Freezes(Trait, frozen=True, tag="freezes"):
    summary = "Its fear freezes"
    order = 1  # after any loss of Nerve

    def terror_cost(self) -> str:
        return "a round"

    def after_terror(self, night: NightContext, monster: Monster, victim: Traveller) -> None:
        # A whole round: what is left of this one, and the strikes that open the next.
        victim.frozen_until = night.fight.round + 1
        night.events.append(Froze(victim.id, victim.name))
