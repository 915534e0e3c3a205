"""What every kiosk screen can reach."""

from contextlib import suppress
from importlib import import_module
from random import Random
from typing import Any

from game.content.packs import Pack
from game.engine.errors import UserError
from game.engine.rules import Rules
from game.table.library import StoryLibrary
from game.table.short_table import Demonstration, find_demonstration, start_short_game
from game.table.table import Move, Table
from game.ui.base import background
from game.ui.board.poster import Poster
from game.ui.board.stages import Stages
from game.ui.kiosk.options import OptionsFile
from game.ui.kiosk.screens import KioskScreens
from game.ui.play.presenter import GamePresenter
from game.ui.scene.scene import AppServices
from game.ui.widgets.form import Action

KEPT_STAGES = 8  # all that the two stories use


def kiosk_stories(library: StoryLibrary) -> list[Pack]:
    games = (game.id for game in library.games.values() if game.short_form)
    return [pack for game in games for pack in library.stories(game, kiosk=True)]


class KioskServices:
    """`end_visit` goes back to the demonstration, and `choose_story` to the list of stories."""

    def __init__(
        self, services: AppServices, options: OptionsFile, end_visit: Action, choose_story: Action
    ) -> None:
        self.services, self.options, self.poster = services, options, Poster()
        self.end_visit, self.choose_story = end_visit, choose_story
        self.seeds = Random(services.new_seed())
        self.stages = Stages(KEPT_STAGES)
        self._forms = {it.id: it.short_form for it in services.library.games.values() if it.short_form}
        self.screens: dict[str, KioskScreens] = {
            game: import_module(form.screens).KIOSK_SCREENS for game, form in self._forms.items()
        }
        self.all_stories = kiosk_stories(services.library)
        self.apply()
        background.read_ahead(self._read_ahead)

    def _read_ahead(self) -> None:
        for pack in self.stories:
            with suppress(UserError):  # it is logged when that story is played
                self.rules(pack)

    @property
    def stories(self) -> list[Pack]:
        hidden = self.options.values.hidden
        return [pack for pack in self.all_stories if pack.header.id not in hidden] or self.all_stories

    def apply(self) -> None:
        chosen, settings = self.options.values, self.services.settings.values
        settings.effects = settings.ambience = settings.music = chosen.volume
        settings.reduced_motion, settings.text_size = chosen.reduced_motion, chosen.text_size
        self.services.apply_volumes()

    def rules(self, pack: Pack) -> Rules[Any, Any]:
        return self.services.library.rules(pack.header.game, pack.header.id)

    def demonstration(self, pack: Pack) -> Demonstration:
        form, mild = self._forms[pack.header.game], self.options.values.mild
        return find_demonstration(form, self.rules(pack), self.seeds, mild)

    def start(self, pack: Pack, seed: int) -> tuple[Table[Any], GamePresenter[Any], list[Move[Any]]]:
        """A new table, its presenter and its opening moves. Maps are built once for all visitors."""
        game, mild = pack.header.game, self.options.values.mild
        table, opening = start_short_game(self._forms[game], self.rules(pack), seed, mild)
        return table, self.screens[game].presenter(self.services, table, self.stages), opening
