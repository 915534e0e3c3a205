from game.games.obero.rules.context import NightContext
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities
from game.games.obero.rules.state import AgendaItem, Monster
from game.games.obero.rules.steps.following import FollowerStrikes


class StalksOpener(Trait, frozen=True, tag="stalks_opener"):
    summary = "Waits in containers, follows whoever opens one, and strangles in the dark"
    qualities = Qualities(lurks=True, hides_in_containers=True)
    order = -1  # let loose, it follows someone whatever else it could do

    def on_release(self, night: NightContext, monster: Monster) -> list[AgendaItem]:
        monster.follows = night.state.streams.pick("targets", night.awake()).id
        return [FollowerStrikes()]
