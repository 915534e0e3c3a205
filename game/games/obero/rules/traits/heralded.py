from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities


class Heralded(Trait, frozen=True, tag="heralded"):
    summary = "Its warning shows which room it is in"
    qualities = Qualities(easy_to_locate=True)
