"""What every kiosk screen can reach."""

from collections.abc import Callable
from random import Random
from typing import Any

from pygame import Font

from game.content.packs import Pack
from game.engine.rules import Rules
from game.table.games import GAMES
from game.table.table import Table
from game.ui.board.stages import Stages
from game.ui.kiosk.options import OptionsFile
from game.ui.look import SMALL, Look, Type
from game.ui.moosejaw.world import MooseJawWorld
from game.ui.obero.world import OberoWorld
from game.ui.play.world import World
from game.ui.scene import House

SMALLEST_TEXT = 32  # pixels at 1080p
BOXES = 1.1  # they grow less than the type does, to leave room for the map
KEPT_STAGES = 8  # all that the two stories use


class KioskLook(Look):
    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(size)
        self.scale *= BOXES

    def _open(self, style: Type) -> Font:
        grown = round(style.size * SMALLEST_TEXT / SMALL.size / BOXES)
        return super()._open(style._replace(size=grown, leading=min(style.leading, 1.25)))


class _Obero(OberoWorld):
    def __init__(self, house: House, table: Table[Any], stages: Stages) -> None:
        self._shared = stages
        super().__init__(house, table)

    def _prefetch(self, room: str) -> None:
        self.stages = self._shared  # here, since the first map is asked for before the world is made
        super()._prefetch(room)


class Booth:
    """`rest` ends a visit, and goes back to the demonstration."""

    def __init__(self, house: House, options: OptionsFile, rest: Callable[[], object]) -> None:
        self.house, self.options, self.rest = house, options, rest
        self.seeds = Random(house.new_seed())
        self.stages = Stages(KEPT_STAGES)
        self.stock = [pack for game in GAMES for pack in house.shelf.stories(game, kiosk=True)]
        self.apply()

    @property
    def stories(self) -> list[Pack]:
        return [pack for pack in self.stock if pack.header.id not in self.options.values.hidden] or self.stock

    def apply(self) -> None:
        chosen, settings = self.options.values, self.house.settings.values
        settings.effects = settings.ambience = settings.music = chosen.volume
        settings.reduced_motion = chosen.reduced_motion
        self.house.apply_volumes()

    def rules(self, pack: Pack) -> Rules[Any, Any]:
        return self.house.shelf.rules(pack.header.game, pack.header.id)

    def world(self, table: Table[Any]) -> World[Any]:
        if table.rules.game == "obero":
            return _Obero(self.house, table, self.stages)
        world = MooseJawWorld(self.house, table.view())
        world.stages = self.stages
        return world
