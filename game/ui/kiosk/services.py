"""What every kiosk screen can reach."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from game.content.packs import Pack
from game.engine.errors import UserError
from game.engine.rules import Rules
from game.table.table import Table
from game.ui.base import background
from game.ui.board.stages import Stages
from game.ui.kiosk.options import OptionsFile
from game.ui.kiosk.presenters import KioskMooseJaw, KioskObero
from game.ui.play.presenter import GamePresenter
from game.ui.scene.scene import AppServices

WORLDS: dict[str, Callable[[AppServices, Table[Any], Stages], GamePresenter[Any]]] = {
    "moosejaw": KioskMooseJaw,
    "obero": KioskObero,
}
KEPT_STAGES = 8  # all that the two stories use


class KioskServices:
    """`rest` ends a visit, and goes back to the demonstration."""

    def __init__(self, services: AppServices, options: OptionsFile, rest: Callable[[], object]) -> None:
        self.services, self.options, self.rest = services, options, rest
        self.seeds = Random(services.new_seed())
        self.stages = Stages(KEPT_STAGES)
        self.stock = [
            pack for game in services.library.games for pack in services.library.stories(game, kiosk=True)
        ]
        self.apply()
        background.read_ahead(self._read_ahead)

    def _read_ahead(self) -> None:
        for pack in self.stories:
            with suppress(UserError):  # it is logged when that story is played
                self.rules(pack)

    @property
    def stories(self) -> list[Pack]:
        return [pack for pack in self.stock if pack.header.id not in self.options.values.hidden] or self.stock

    def apply(self) -> None:
        chosen, settings = self.options.values, self.services.settings.values
        settings.effects = settings.ambience = settings.music = chosen.volume
        settings.reduced_motion, settings.text_size = chosen.reduced_motion, chosen.text_size
        self.services.apply_volumes()

    def rules(self, pack: Pack) -> Rules[Any, Any]:
        return self.services.library.rules(pack.header.game, pack.header.id)

    def presenter(self, table: Table[Any]) -> GamePresenter[Any]:
        return WORLDS[table.rules.game](self.services, table, self.stages)
