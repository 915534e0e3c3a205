from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities


class SnuffsFire(Trait, frozen=True, tag="snuffs_fire"):
    summary = "Nothing burns anywhere on its site"
    qualities = Qualities(puts_out_fire=True)
