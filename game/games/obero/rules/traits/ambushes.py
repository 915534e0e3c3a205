from game.games.obero.rules.context import NightContext
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.state import Monster


class Ambushes(Trait, frozen=True, tag="ambushes"):
    summary = "Attacks first"

    def first_strike(self, night: NightContext, monster: Monster) -> str:
        forewarned = any("after_me" in t.extras for t in night.awake())
        return "" if forewarned else f"{night.kind(monster).called} strikes from ambush."
