from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities


class Familiar(Trait, frozen=True, tag="familiar"):
    summary = "The sight of it calls for no Fear check"
    qualities = Qualities(familiar=True)
