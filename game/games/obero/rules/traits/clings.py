from game.games.obero.rules.context import NightContext
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.state import Monster, Traveller


class Clings(Trait, frozen=True, tag="clings"):
    summary = "Holds on after a hit"

    def after_hit(self, night: NightContext, monster: Monster, victim: Traveller) -> None:
        if victim.conscious and not victim.held_by and all(t.held_by != monster.id for t in night.party()):
            night.seize(monster, victim)
            night.say("clings", monster.kind, victim)
