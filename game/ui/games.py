"""Each game's own screens, and the ways into play."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content.packs import Pack
from game.engine.rules import Rules
from game.table.home import saves_folder
from game.table.saver import Saver
from game.table.table import Table
from game.ui.moosejaw.setup import MooseJawSetup
from game.ui.moosejaw.world import MooseJawWorld
from game.ui.obero.setup import OberoSetup
from game.ui.obero.world import OberoWorld
from game.ui.play.scene import PlayScene
from game.ui.play.world import World
from game.ui.scene import House
from game.ui.scenes.setup import SetupScene


@dataclass(frozen=True)
class Screens:
    pitch: str
    setup: Callable[[House, Pack, int, Callable[[Any], None]], SetupScene]
    world: Callable[[House, Table[Any]], World[Any]]


SCREENS = {
    "moosejaw": Screens(
        "A time-loop mystery, 1959. One to three players.",
        MooseJawSetup,
        lambda house, table: MooseJawWorld(house, table.view()),
    ),
    "obero": Screens("One night in a haunted town. One to four players.", OberoSetup, OberoWorld),
}


def set_up(house: House, pack: Pack) -> None:
    rules, seed = house.shelf.rules(pack.header.game, pack.header.id), house.new_seed()
    scene: SetupScene = SCREENS[rules.game].setup(
        house, pack, seed, lambda setup: _begin(house, rules, seed, setup, scene.hosted)
    )
    house.stack.push(scene)


def _begin(house: House, rules: Rules[Any, Any], seed: int, setup: object, hosted: bool) -> None:
    state, events = rules.start(seed, setup)
    table = Table(rules, state, Saver(saves_folder()))
    table.hosted = hosted
    world = SCREENS[rules.game].world(house, table)
    house.stack.replace(PlayScene(house, table, world, table.begin(events)))


def carry_on(house: House, path: Path) -> None:
    table = Table.open(path, house.shelf)
    table.saver = Saver(path.parent, path)
    house.stack.unwind()
    house.stack.push(PlayScene(house, table, SCREENS[table.rules.game].world(house, table)))
