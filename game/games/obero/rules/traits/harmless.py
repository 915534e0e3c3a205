from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities


class Harmless(Trait, frozen=True, tag="harmless"):
    summary = "Harmless"
    qualities = Qualities(harmless=True)
