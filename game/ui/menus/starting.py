"""Each game's own screens, and the ways into play."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from game.content.file_kinds import Kind, describe, require
from game.content.packs import Pack
from game.content.paths import PACKS
from game.engine.errors import Refusal, UserError
from game.engine.rules import Rules
from game.games.moosejaw.ui.presenter import MooseJawWorld
from game.games.moosejaw.ui.setup import MooseJawSetup
from game.games.obero.rules.state import Setup
from game.games.obero.ui.presenter import OberoWorld
from game.games.obero.ui.setup import OberoSetup
from game.storage.saves import Damaged
from game.table.reopening import PackMissing
from game.table.safety import Limits
from game.table.safety import limits as limits_of
from game.table.table import Table
from game.ui.base.intents import Do, Intent
from game.ui.board.art import Art
from game.ui.dialogs.boxes import Choice, Dialog, notice
from game.ui.dialogs.topics import objection
from game.ui.menus.setup import SetupScene
from game.ui.menus.stories import Stories
from game.ui.play.presenter import World
from game.ui.play.scene import PlayScene
from game.ui.scene.scene import House

RELOAD = Intent(Do.KEY, "r")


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
    "obero": Screens(
        "One night in a haunted town. One to four players.",
        OberoSetup,
        lambda house, table: OberoWorld(house, table, partial(_another_night, house, table.rules.story)),
    ),
}


def set_up(house: House, pack: Pack, limits: Limits | None = None) -> None:
    _set_up(house, _rules_for_new_game(house, pack), limits)


def _rules_for_new_game(house: House, pack: Pack) -> Rules[Any, Any]:
    """A user's pack is always played from a copy, so that its saves can do without it."""
    if pack.folder.is_relative_to(PACKS) and pack != house.shelf.extra:
        return house.shelf.rules(pack.header.game, pack.header.id)
    return _adopt(house, pack.folder)


def _set_up(house: House, rules: Rules[Any, Any], limits: Limits | None = None) -> SetupScene:
    pack, seed = house.shelf.pack(rules.game, rules.story), house.new_seed()
    scene: SetupScene = SCREENS[rules.game].setup(
        house, pack, seed, lambda setup: _begin(house, rules, seed, setup, scene.hosted)
    )
    scene.limits = limits or scene.limits
    scene.other_stories = partial(_other_stories, house, scene.limits)
    house.stack.push(scene)
    if objection(rules, scene.limits):
        scene.ask_topics()
    return scene


def _other_stories(house: House, limits: Limits) -> None:
    """Offer the stories that can do without what the table leaves out. Its limits go with it."""

    def start(pack: Pack) -> None:
        house.stack.unwind()
        set_up(house, pack, limits)

    stories = (pack for game in SCREENS for pack in house.shelf.stories(game))
    house.stack.push(
        Stories(house, [it for it in stories if limits.omitted.isdisjoint(it.header.premise)], start)
    )


def _another_night(house: House, played: str, survivors: Setup) -> None:
    def start(pack: Pack) -> None:
        rules = _rules_for_new_game(house, pack)
        house.stack.unwind()
        scene = _set_up(house, rules, Limits(set(survivors.veiled), set(survivors.omitted)))
        assert isinstance(scene, OberoSetup)
        scene.bring(survivors)

    nights = house.shelf.stories("obero", blank=True)
    nights.sort(key=lambda pack: (pack.header.blank, pack.header.id == played))
    house.stack.push(Stories(house, nights, start))


def _begin(house: House, rules: Rules[Any, Any], seed: int, setup: object, hosted: bool) -> None:
    state, events = rules.start(seed, setup)
    table = Table(rules, state, house.vault.saver())
    table.hosted = hosted
    world = SCREENS[rules.game].world(house, table)
    house.stack.replace(OpenPlay(house, table, world, table.begin(events)))


def carry_on(house: House, path: Path) -> None:
    try:
        _resume(house, house.vault.open(path, house.shelf))
    except PackMissing as missing:
        house.stack.push(AskForPack(house, path, missing.title))
    except Damaged as error:
        if not (table := house.vault.rescue(path, house.shelf)):
            raise
        text = f"The game as it was one action earlier is whole.\n{str(error)[:300]}"
        choices: list[Choice] = [("Carry on from there", partial(_resume, house, table)), ("Not now", None)]
        house.stack.push(Dialog(house, "This save is damaged", text, choices))


class AskForPack(Dialog):
    def __init__(self, house: House, save: Path, title: str) -> None:
        text = (
            f"The save is whole, but there is no copy of “{title[:100]}” on this computer."
            " Drop the pack’s folder on this window, and the game goes on."
            " Or start Small Hours with --pack and the folder’s name."
        )
        super().__init__(house, "This game needs its pack", text, [("Not now", None)])
        self._save = save

    def handle(self, intent: Intent) -> None:
        if not is_pack(intent):
            super().handle(intent)
            return
        dropped = _adopt(self.house, Path(intent.text))
        try:
            _resume(self.house, self.house.vault.open(self._save, self.house.shelf))
        except PackMissing as missing:
            raise UserError(
                f"That pack is “{dropped.title}”, and the game needs “{missing.title}”."
            ) from missing


def _resume(house: House, table: Table[Any]) -> None:
    if table.rules.copy and table.saver and not table.saver.names(table.rules.copy):
        table.saver.keep(table.save())  # its pack has just been given, and need not be given again
    house.stack.unwind()
    house.stack.push(OpenPlay(house, table, SCREENS[table.rules.game].world(house, table)))


def is_pack(intent: Intent) -> bool:
    path = Path(intent.text)
    return intent.do == Do.DROP and (path.is_dir() or path.suffix.lower() == ".toml")


def start_pack(house: House, folder: Path, limits: Limits | None = None) -> None:
    rules = _adopt(house, folder)
    house.stack.unwind()
    _set_up(house, rules, limits)


def take_drop(house: House, intent: Intent) -> None:
    """Something let go on the window while no game is running."""
    if not is_pack(intent):
        raise UserError(describe(Path(intent.text)))
    start_pack(house, Path(intent.text))


def _adopt(house: House, folder: Path) -> Rules[Any, Any]:
    try:
        return house.shelf.adopt(folder, Art)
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
            require(Path(intent.text), Kind.MAP, Kind.PICTURE)
            choices = [("Take the seat", partial(self.host.sit_down_with, Path(intent.text)))]
            self._ask_first(
                "Players, look away", "A map or a picture needs a game master to run it.", choices
            )
        else:
            super().handle(intent)

    def _start_pack(self, folder: Path) -> None:
        """The same people are at the table, so their limits go with them."""
        start_pack(self.house, folder, limits_of(self.table))

    def _ask_first(self, title: str, text: str, choices: list[Choice]) -> None:
        self.house.stack.push(Dialog(self.house, title, text, [*choices, ("Play on", None)]))

    def _reload(self, folder: Path) -> None:
        try:
            rules = _adopt(self.house, folder)
        except UserError as error:
            self.house.stack.push(notice(self.house, "Not reloaded. The game goes on", str(error)))
            return
        try:
            table = self.table.under(rules)
        except Refusal as refusal:
            text = f"This game does not fit the pack as it is now: {refusal}."
            choices: list[Choice] = [("Play on", None), ("Start again", partial(self._start_pack, folder))]
            self.house.stack.push(Dialog(self.house, "Start again?", text, choices))
            return
        table.saver = self.table.saver
        table.begin()
        scene = OpenPlay(self.house, table, SCREENS[rules.game].world(self.house, table))
        scene.world.announce("Pack reloaded")
        self.house.stack.replace(scene)
