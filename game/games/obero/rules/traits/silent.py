from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities


class Silent(Trait, frozen=True, tag="silent"):
    summary = "Leaves no time to prepare"
    qualities = Qualities(comes_quietly=True)
