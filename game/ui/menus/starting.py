"""The ways into play: a new game, a saved one, and a pack that is dropped on the window."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from game.content.file_kinds import FileKind, describe, require
from game.content.packs import Pack
from game.engine.errors import Refusal, UserError
from game.engine.rules import Rules
from game.storage.saves import Damaged
from game.table import safety
from game.table.reopening import PackMissing
from game.table.safety import Limits
from game.table.table import Table
from game.ui.base.intents import Do, Intent
from game.ui.base.look import HEAD
from game.ui.board.art import Art
from game.ui.board.stages import Stages
from game.ui.desk import own_files
from game.ui.dialogs.boxes import Choice, Dialog, notice, stack_on_sheet
from game.ui.menus.home_play import HomePlayScene
from game.ui.menus.screens import screens_of
from game.ui.menus.setup import SetupScene
from game.ui.play.presenter import GamePresenter
from game.ui.scene.scene import AppServices, Overlay
from game.ui.widgets.controls import button, list_row
from game.ui.widgets.form import Form, Widget, still

V = TypeVar("V")
RELOAD = Intent(Do.KEY, "r")


class Stories(Overlay):
    def __init__(self, services: AppServices, packs: Sequence[Pack], start: Callable[[Pack], object]) -> None:
        super().__init__(services)
        self._packs, self._start = packs, start

    def _choose(self, pack: Pack) -> None:
        self.back()
        self._start(pack)

    def build(self, form: Form) -> None:
        look = form.look
        width = look.across(1040)
        widgets = [still(look.text("Which story?", HEAD))]
        for number, pack in enumerate(self._packs, 1):
            header, key = pack.header, str(number)
            paint = list_row(look, width, header.title[:100], header.blurb[:300], key=key)
            widgets.append(Widget(paint, header.id, partial(self._choose, pack), key))
        stack_on_sheet(form, width, [*widgets, button(look, "Back", self.back, width)])
        form.focus_on(self._packs[0].header.id)


def set_up(services: AppServices, pack: Pack, limits: Limits | None = None) -> SetupScene:
    """A user's pack is always played from a copy, so that its saves can do without it."""
    if pack in services.library.built_in_packs and pack != services.library.extra:
        rules = services.library.rules(pack.header.game, pack.header.id)
    else:
        rules = _adopt(services, pack.folder)
    return _open_setup(services, rules, limits or Limits())


def _open_setup(services: AppServices, rules: Rules[Any, Any], limits: Limits) -> SetupScene:
    """It takes the place of whatever is open."""

    def begin() -> None:
        state, events = rules.start(scene.seed, scene.setup())
        table = Table(rules, state, services.save_store.saver())
        table.hosted = scene.hosted
        presenter = presenter_for(services, table, scene.stages)
        services.stack.replace(OpenPlay(presenter, table.begin(events)))

    services.stack.unwind()
    screens = screens_of(services.library.games[rules.game])
    scene = screens.setup(services, rules, begin, partial(_other_stories, services, limits))
    scene.limits = limits
    services.stack.push(scene)
    if safety.objection(rules, limits):
        scene.ask_topics()
    return scene


def _other_stories(services: AppServices, limits: Limits) -> None:
    """Offer the stories that can do without what the table leaves out. Its limits go with it."""
    stories = (pack for game in services.library.games for pack in services.library.stories(game))
    suitable = [it for it in stories if limits.omitted.isdisjoint(it.header.premise)]
    services.push(Stories, suitable, partial(set_up, services, limits=limits))


def presenter_for(services: AppServices, table: Table[V], stages: Stages | None = None) -> GamePresenter[V]:
    return screens_of(services.library.games[table.rules.game]).presenter(services, table, stages)


def carry_on(services: AppServices, path: Path) -> None:
    try:
        _resume(services, services.save_store.open(path, services.library))
    except PackMissing as missing:
        services.push(AskForPack, path, missing.title)
    except Damaged as error:
        if not (table := services.save_store.rescue(path, services.library)):
            raise
        text = f"The game as it was one action earlier is whole.\n{str(error)[:300]}"
        choices = [("Carry on from there", partial(_resume, services, table)), ("Not now", None)]
        services.push(Dialog, "This save is damaged", text, choices)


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
            text = f"That pack is “{dropped.title}”, and the game needs “{missing.title}”."
            raise UserError(text) from missing


def _resume(services: AppServices, table: Table[Any]) -> None:
    if table.rules.copy and table.saver and not table.saver.names(table.rules.copy):
        table.saver.keep(table.save())  # its pack has just been given, and need not be given again
    services.stack.unwind()
    services.stack.push(OpenPlay(presenter_for(services, table)))


def is_pack(intent: Intent) -> bool:
    path = Path(intent.text)
    return intent.do == Do.DROP and (path.is_dir() or path.suffix.lower() == ".toml")


def take_drop(services: AppServices, intent: Intent) -> None:
    """Something let go on the window while no game is running."""
    if not is_pack(intent):
        raise UserError(describe(Path(intent.text)))
    _open_setup(services, _adopt(services, Path(intent.text)), Limits())


def _adopt(services: AppServices, folder: Path) -> Rules[Any, Any]:
    try:
        return services.library.adopt(folder, Art)
    except UserError as error:
        # The folder's path on every line would crowd the causes out of a small box.
        raise UserError(str(error).replace(f"{folder.absolute()}{os.sep}", "")) from error


class OpenPlay(HomePlayScene):
    """The play screen, open to what an author or a game master brings to it."""

    def handle(self, intent: Intent) -> None:
        path = Path(intent.text)
        if intent == RELOAD and self.table.rules.source:
            self._reload(Path(self.table.rules.source))
        elif is_pack(intent):
            start = "Start it", partial(self._start_pack, path)
            self._ask_first("Start this pack?", "This game stays in Saved games.", start)
        elif intent.do == Do.DROP and not self.table.hosted:
            require(path, FileKind.MAP, FileKind.PICTURE)
            sit = "Take the seat", partial(own_files.sit_down_with, self.desk_controller, path)
            self._ask_first("Players, look away", "A map or a picture needs a game master to run it.", sit)
        else:
            super().handle(intent)

    def _start_pack(self, folder: Path) -> None:
        """The same people are at the table, so their limits go with them."""
        _open_setup(self.services, _adopt(self.services, folder), safety.limits(self.table))

    def _ask_first(self, title: str, text: str, choice: Choice) -> None:
        self.services.push(Dialog, title, text, [choice, ("Play on", None)])

    def _reload(self, folder: Path) -> None:
        try:
            rules = _adopt(self.services, folder)
        except UserError as error:
            self.services.push(notice, "Not reloaded. The game goes on", str(error))
            return
        try:
            table = self.table.under(rules)
        except Refusal as refusal:
            text = f"This game does not fit the pack as it is now: {refusal}."
            choices: list[Choice] = [("Play on", None), ("Start again", partial(self._start_pack, folder))]
            self.services.push(Dialog, "Start again?", text, choices)
            return
        table.saver = self.table.saver
        table.begin()
        scene = OpenPlay(presenter_for(self.services, table))
        scene.animator.announce("Pack reloaded")
        self.services.stack.replace(scene)
