"""What every kiosk screen can reach."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from threading import Thread
from typing import Any

from game.content.packs import Pack
from game.engine.errors import UserError
from game.engine.rules import Rules
from game.table.library import GAMES
from game.table.table import Table
from game.ui.board.stages import Stages
from game.ui.kiosk.options import OptionsFile
from game.ui.kiosk.presenters import KioskMooseJaw, KioskObero
from game.ui.play.presenter import World
from game.ui.scene.scene import House

WORLDS: dict[str, Callable[[House, Table[Any], Stages], World[Any]]] = {
    "moosejaw": KioskMooseJaw,
    "obero": KioskObero,
}
KEPT_STAGES = 8  # all that the two stories use


class Booth:
    """`rest` ends a visit, and goes back to the demonstration."""

    def __init__(self, house: House, options: OptionsFile, rest: Callable[[], object]) -> None:
        self.house, self.options, self.rest = house, options, rest
        self.seeds = Random(house.new_seed())
        self.stages = Stages(KEPT_STAGES)
        self.stock = [pack for game in GAMES for pack in house.shelf.stories(game, kiosk=True)]
        self.apply()
        Thread(target=self._read_ahead, name="stories", daemon=True).start()

    def _read_ahead(self) -> None:
        for pack in self.stories:
            with suppress(UserError):  # it is logged when that story is played
                self.rules(pack)

    @property
    def stories(self) -> list[Pack]:
        return [pack for pack in self.stock if pack.header.id not in self.options.values.hidden] or self.stock

    def apply(self) -> None:
        chosen, settings = self.options.values, self.house.settings.values
        settings.effects = settings.ambience = settings.music = chosen.volume
        settings.reduced_motion, settings.text_size = chosen.reduced_motion, chosen.text_size
        self.house.apply_volumes()

    def rules(self, pack: Pack) -> Rules[Any, Any]:
        return self.house.shelf.rules(pack.header.game, pack.header.id)

    def world(self, table: Table[Any]) -> World[Any]:
        return WORLDS[table.rules.game](self.house, table, self.stages)
