from game.games.obero.rules.context import NightContext
from game.games.obero.rules.hooks import Trait
from game.games.obero.rules.qualities import Qualities
from game.games.obero.rules.state import Monster


class Walks(Trait, frozen=True, tag="walks"):
    summary = "Drifts to the next room each turn"
    qualities = Qualities(roams=True)

    def each_turn(self, night: NightContext, monster: Monster) -> None:
        if not night.awake(monster.room):
            rooms, exits = night.atlas.rooms, night.atlas.exits[monster.room]
            ways = [r for r in exits if rooms[r].map == rooms[monster.room].map and not night.here(r)]
            monster.room = night.state.streams.pick("walks", ways or [monster.room])
            monster.warned, monster.noticed, monster.felt_in = False, False, []
