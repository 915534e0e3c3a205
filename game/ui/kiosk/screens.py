"""What each game draws in the kiosk."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.table.table import Table
from game.ui.base.look import Look
from game.ui.base.sprites import Sprites
from game.ui.board.stages import Stages
from game.ui.play.presenter import GamePresenter
from game.ui.scene.scene import AppServices
from game.ui.widgets.form import Form


class KioskScreens(NamedTuple):
    presenter: Callable[[AppServices, Table[Any], Stages], GamePresenter[Any]]
    verdicts: Mapping[str, str]  # the last card's heading, by outcome
    result: Callable[[Look, Sprites, Any, int], Surface]  # its picture, from the view and a width
    pitch: str  # its last line
    over_map: Mapping[str, Callable[[Form, Rect, Any], None]] = {}  # by kind of prompt, from the view
