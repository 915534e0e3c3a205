"""What the game master does with a map or a picture of their own."""

from functools import partial
from pathlib import Path

from game.content.file_kinds import FileKind, kind_of
from game.engine.battle_maps import BattleMap
from game.ui.desk import rulings
from game.ui.desk.controller import DeskController
from game.ui.desk.file_list import FileList, refuse
from game.ui.desk.own_maps import take_map
from game.ui.desk.stock import keep_picture, stock
from game.ui.dialogs.boxes import Choice, Dialog, Working


def sit_down_with(controller: DeskController, path: Path) -> None:
    controller.take_seat()
    take_file(controller, path)


def browse(controller: DeskController) -> None:
    controller.services.push(FileList, controller.folder, partial(_play_on, controller))


def take_file(controller: DeskController, path: Path) -> None:
    if (kind := kind_of(path)) is FileKind.MAP:
        _play_on(controller, path)
    elif kind is FileKind.PICTURE:
        choices: list[Choice] = [
            ("Play on it", partial(_play_on, controller, path)),
            ("Show it to the table", partial(_show, controller, path)),
            ("Not now", None),
        ]
        text = "As a map it starts under fog, which you lift square by square."
        controller.services.push(Dialog, "A map, or a picture to show?", text, choices)
    else:
        refuse(controller.services, path)


def _show(controller: DeskController, path: Path) -> None:
    def hold_up(picture: str) -> None:
        controller.desk.props = stock(controller.figures())
        rulings.show(controller, picture)

    work = partial(keep_picture, path)
    controller.services.push(Working[str], "A picture to show", "Copying it.", work, hold_up)


def _play_on(controller: DeskController, path: Path) -> None:
    def bring(layout: BattleMap) -> None:
        controller.play_out(controller.desk.bring(layout))
        controller.watch()  # or the desk's still of the players' view would be of the map before
        controller.start_page("map")
        if not controller.up:
            controller.toggle()

    controller.folder = path.parent
    work = partial(take_map, path, controller.table.rules.party(controller.table.view()))
    controller.services.push(Working[BattleMap], "A map to play on", "Reading it.", work, bring)
