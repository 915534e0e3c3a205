"""Each game's own screens, and the ways into play."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from game.content.file_kinds import FileKind, describe, require
from game.content.packs import Pack
from game.content.paths import PACKS
from game.engine.errors import Refusal, UserError
from game.engine.rules import Rules
from game.games.moosejaw.ui.presenter import MooseJawPresenter
from game.games.moosejaw.ui.setup import MooseJawSetup
from game.games.obero.rules.state import NightSetup
from game.games.obero.ui.presenter import OberoPresenter
from game.games.obero.ui.setup import OberoSetup
from game.storage.saves import Damaged
from game.table.reopening import PackMissing
from game.table.safety import Limits, objection
from game.table.safety import limits as limits_of
from game.table.table import Table
from game.ui.base.intents import Do, Intent
from game.ui.board.art import Art
from game.ui.dialogs.boxes import Choice, Dialog, notice
from game.ui.menus.setup import SetupScene
from game.ui.menus.stories import Stories
from game.ui.play.presenter import GamePresenter
from game.ui.play.scene import PlayScene
from game.ui.scene.scene import AppServices

RELOAD = Intent(Do.KEY, "r")


@dataclass(frozen=True)
class Screens:
    setup: Callable[[AppServices, Pack, int, Callable[[Any], None]], SetupScene]
    presenter: Callable[[AppServices, Table[Any]], GamePresenter[Any]]


SCREENS = {
    "moosejaw": Screens(
        MooseJawSetup,
        lambda services, table: MooseJawPresenter(services, table.view()),
    ),
    "obero": Screens(
        OberoSetup,
        lambda services, table: OberoPresenter(
            services, table, partial(_another_night, services, table.rules.story)
        ),
    ),
}


def set_up(services: AppServices, pack: Pack, limits: Limits | None = None) -> None:
    _set_up(services, _rules_for_new_game(services, pack), limits)


def _rules_for_new_game(services: AppServices, pack: Pack) -> Rules[Any, Any]:
    """A user's pack is always played from a copy, so that its saves can do without it."""
    if pack.folder.is_relative_to(PACKS) and pack != services.library.extra:
        return services.library.rules(pack.header.game, pack.header.id)
    return _adopt(services, pack.folder)


def _set_up(services: AppServices, rules: Rules[Any, Any], limits: Limits | None = None) -> SetupScene:
    pack, seed = services.library.pack(rules.game, rules.story), services.new_seed()
    scene: SetupScene = SCREENS[rules.game].setup(
        services, pack, seed, lambda setup: _begin(services, rules, seed, setup, scene.hosted)
    )
    scene.limits = limits or scene.limits
    scene.other_stories = partial(_other_stories, services, scene.limits)
    services.stack.push(scene)
    if objection(rules, scene.limits):
        scene.ask_topics()
    return scene


def _other_stories(services: AppServices, limits: Limits) -> None:
    """Offer the stories that can do without what the table leaves out. Its limits go with it."""

    def start(pack: Pack) -> None:
        services.stack.unwind()
        set_up(services, pack, limits)

    stories = (pack for game in services.library.games for pack in services.library.stories(game))
    services.stack.push(
        Stories(services, [it for it in stories if limits.omitted.isdisjoint(it.header.premise)], start)
    )


def _another_night(services: AppServices, played: str, survivors: NightSetup) -> None:
    def start(pack: Pack) -> None:
        rules = _rules_for_new_game(services, pack)
        services.stack.unwind()
        scene = _set_up(services, rules, Limits(set(survivors.veiled), set(survivors.omitted)))
        assert isinstance(scene, OberoSetup)
        scene.bring(survivors)

    nights = services.library.stories("obero", blank=True)
    nights.sort(key=lambda pack: (pack.header.blank, pack.header.id == played))
    services.stack.push(Stories(services, nights, start))


def _begin(services: AppServices, rules: Rules[Any, Any], seed: int, setup: object, hosted: bool) -> None:
    state, events = rules.start(seed, setup)
    table = Table(rules, state, services.save_store.saver())
    table.hosted = hosted
    presenter = SCREENS[rules.game].presenter(services, table)
    services.stack.replace(OpenPlay(services, table, presenter, table.begin(events)))


def carry_on(services: AppServices, path: Path) -> None:
    try:
        _resume(services, services.save_store.open(path, services.library))
    except PackMissing as missing:
        services.stack.push(AskForPack(services, path, missing.title))
    except Damaged as error:
        if not (table := services.save_store.rescue(path, services.library)):
            raise
        text = f"The game as it was one action earlier is whole.\n{str(error)[:300]}"
        choices: list[Choice] = [
            ("Carry on from there", partial(_resume, services, table)),
            ("Not now", None),
        ]
        services.stack.push(Dialog(services, "This save is damaged", text, choices))


class AskForPack(Dialog):
    def __init__(self, services: AppServices, save: Path, title: str) -> None:
        text = (
            f"The save is whole, but there is no copy of “{title[:100]}” on this computer."
            " Drop the pack’s folder on this window, and the game goes on."
            " Or start Small Hours with --pack and the folder’s name."
        )
        super().__init__(services, "This game needs its pack", text, [("Not now", None)])
        self._save = save

    def handle(self, intent: Intent) -> None:
        if not is_pack(intent):
            super().handle(intent)
            return
        dropped = _adopt(self.services, Path(intent.text))
        try:
            _resume(self.services, self.services.save_store.open(self._save, self.services.library))
        except PackMissing as missing:
            raise UserError(
                f"That pack is “{dropped.title}”, and the game needs “{missing.title}”."
            ) from missing


def _resume(services: AppServices, table: Table[Any]) -> None:
    if table.rules.copy and table.saver and not table.saver.names(table.rules.copy):
        table.saver.keep(table.save())  # its pack has just been given, and need not be given again
    services.stack.unwind()
    services.stack.push(OpenPlay(services, table, SCREENS[table.rules.game].presenter(services, table)))


def is_pack(intent: Intent) -> bool:
    path = Path(intent.text)
    return intent.do == Do.DROP and (path.is_dir() or path.suffix.lower() == ".toml")


def start_pack(services: AppServices, folder: Path, limits: Limits | None = None) -> None:
    rules = _adopt(services, folder)
    services.stack.unwind()
    _set_up(services, rules, limits)


def take_drop(services: AppServices, intent: Intent) -> None:
    """Something let go on the window while no game is running."""
    if not is_pack(intent):
        raise UserError(describe(Path(intent.text)))
    start_pack(services, Path(intent.text))


def _adopt(services: AppServices, folder: Path) -> Rules[Any, Any]:
    try:
        return services.library.adopt(folder, Art)
    except UserError as error:
        # The folder's path on every line would crowd the causes out of a small box.
        raise UserError(str(error).replace(f"{folder.absolute()}{os.sep}", "")) from error


class OpenPlay(PlayScene[Any]):
    """The play screen, open to what an author or a game master brings to it."""

    def handle(self, intent: Intent) -> None:
        if intent == RELOAD and self.table.rules.source:
            self._reload(Path(self.table.rules.source))
        elif is_pack(intent):
            choices: list[Choice] = [("Start it", partial(self._start_pack, Path(intent.text)))]
            self._ask_first("Start this pack?", "This game stays in Saved games.", choices)
        elif intent.do == Do.DROP and not self.table.hosted:
            require(Path(intent.text), FileKind.MAP, FileKind.PICTURE)
            choices = [("Take the seat", partial(self.host.sit_down_with, Path(intent.text)))]
            self._ask_first(
                "Players, look away", "A map or a picture needs a game master to run it.", choices
            )
        else:
            super().handle(intent)

    def _start_pack(self, folder: Path) -> None:
        """The same people are at the table, so their limits go with them."""
        start_pack(self.services, folder, limits_of(self.table))

    def _ask_first(self, title: str, text: str, choices: list[Choice]) -> None:
        self.services.stack.push(Dialog(self.services, title, text, [*choices, ("Play on", None)]))

    def _reload(self, folder: Path) -> None:
        try:
            rules = _adopt(self.services, folder)
        except UserError as error:
            self.services.stack.push(notice(self.services, "Not reloaded. The game goes on", str(error)))
            return
        try:
            table = self.table.under(rules)
        except Refusal as refusal:
            text = f"This game does not fit the pack as it is now: {refusal}."
            choices: list[Choice] = [("Play on", None), ("Start again", partial(self._start_pack, folder))]
            self.services.stack.push(Dialog(self.services, "Start again?", text, choices))
            return
        table.saver = self.table.saver
        table.begin()
        scene = OpenPlay(self.services, table, SCREENS[rules.game].presenter(self.services, table))
        scene.presenter.announce("Pack reloaded")
        self.services.stack.replace(scene)
