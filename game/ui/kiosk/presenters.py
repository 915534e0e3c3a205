"""The two games' worlds, with cards that hold large type, on maps that are built once for every visitor."""

from functools import lru_cache
from typing import Any

from pygame import Font, Surface

from game.engine.offers import Prompt
from game.games.moosejaw.rules.view import ManView
from game.games.moosejaw.ui.presenter import MooseJawWorld
from game.games.obero.ui.presenter import OberoWorld
from game.table.table import Table
from game.ui.base.look import CREAM, EDGE, GLASS, GOLD, GREY, LARGE_LEADING, LIT, SMALL, SUBHEAD, Look, Type
from game.ui.base.sprites import Sprites
from game.ui.board.stages import Stages
from game.ui.play.sheets import Sheet
from game.ui.play.window_view import Lens
from game.ui.projector.optics import SMALLEST_TEXT
from game.ui.scene.scene import House
from game.ui.widgets.form import Pane
from game.ui.widgets.paint import card, column, framed, row

BOXES = 1.1  # they grow less than the type does, to leave room for the map
TYPE = SMALLEST_TEXT / SMALL.size


class KioskLook(Look):
    def __init__(self, size: tuple[int, int], text_size: int = 100) -> None:
        super().__init__(size, text_size)
        self.even = Look(size, text_size)  # for a layout that works only if its boxes grow with the type
        self.even.scale *= TYPE
        self.scale *= BOXES

    def _open(self, style: Type) -> Font:
        grown = round(style.size * TYPE / BOXES)
        return super()._open(style._replace(size=grown, leading=min(style.leading, LARGE_LEADING)))


class KioskMooseJaw(MooseJawWorld):
    def __init__(self, house: House, table: Table[Any], stages: Stages) -> None:
        super().__init__(house, table.view())
        self.stages = stages

    def sheet(self, lens: Lens, man: ManView, acting: bool) -> Sheet:
        usual = super().sheet(lens, man, acting)
        return usual._replace(whole=lambda width: lens.keep(_man, self.house.sprites, man, acting, width))


def _man(look: Look, sprites: Sprites, it: ManView, acting: bool, width: int) -> Surface:
    edge = GOLD if acting else EDGE
    face = framed(look, sprites.portrait(it.look, look.px(120)), edge)
    room = width - face.width - look.px(38)
    name = look.line(it.man.name, SUBHEAD, GOLD if acting else CREAM, room)
    bond = [look.line(words, SMALL, GREY, room) for words in (f"{it.man.her}’s", it.man.bond)]
    content = row([face, column([name, *bond])], look.px(14))
    return card(look, content, width, (*LIT, 240) if acting else GLASS, edge, (12, 10))


class KioskObero(OberoWorld):
    sheets_height = round(OberoWorld.sheets_height * TYPE / BOXES)

    def __init__(self, house: House, table: Table[Any], stages: Stages) -> None:
        super().__init__(house, table, stages=stages)
        self._even = lru_cache(1)(_even)

    def sheets(self, lens: Lens, pane: Pane, prompt: Prompt | None) -> None:
        super().sheets(self._even(lens), pane, prompt)


def _even(lens: Lens) -> Lens:
    assert isinstance(lens.look, KioskLook)
    return Lens(lens.look.even, lens.area, 0)
