from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities


class Timid(Trait, frozen=True, tag="timid"):
    summary = "Cries out when another monster comes"
    qualities = Qualities(raises_alarm=True)
