"""The two games' worlds, with cards that hold large type, on maps that are built once for every visitor."""

from functools import lru_cache
from typing import Any

from pygame import Font, Surface

from game.engine.offers import Prompt
from game.games.moosejaw.rules.view import ManView
from game.games.moosejaw.ui.presenter import MooseJawPresenter
from game.games.obero.ui.presenter import OberoPresenter
from game.table.table import Table
from game.ui.base.look import CREAM, EDGE, GLASS, GOLD, GREY, LARGE_LEADING, LIT, SMALL, SUBHEAD, Look, Type
from game.ui.base.sprites import Sprites
from game.ui.board.stages import Stages
from game.ui.play.sheets import SheetCard
from game.ui.play.window_view import WindowView
from game.ui.projector.optics import SMALLEST_TEXT
from game.ui.scene.scene import AppServices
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


class KioskMooseJaw(MooseJawPresenter):
    def __init__(self, services: AppServices, table: Table[Any], stages: Stages) -> None:
        super().__init__(services, table.view())
        self.stages = stages

    def sheet(self, viewport: WindowView, man: ManView, acting: bool) -> SheetCard:
        usual = super().sheet(viewport, man, acting)
        return usual._replace(
            whole=lambda width: viewport.keep(_man, self.services.sprites, man, acting, width)
        )


def _man(look: Look, sprites: Sprites, it: ManView, acting: bool, width: int) -> Surface:
    edge = GOLD if acting else EDGE
    face = framed(look, sprites.portrait(it.look, look.px(120)), edge)
    room = width - face.width - look.px(38)
    name = look.line(it.man.name, SUBHEAD, GOLD if acting else CREAM, room)
    bond = [look.line(words, SMALL, GREY, room) for words in (f"{it.man.her}’s", it.man.bond)]
    content = row([face, column([name, *bond])], look.px(14))
    return card(look, content, width, (*LIT, 240) if acting else GLASS, edge, (12, 10))


class KioskObero(OberoPresenter):
    sheets_height = round(OberoPresenter.sheets_height * TYPE / BOXES)

    def __init__(self, services: AppServices, table: Table[Any], stages: Stages) -> None:
        super().__init__(services, table, stages=stages)
        self._even = lru_cache(1)(_even)

    def sheets(self, viewport: WindowView, pane: Pane, prompt: Prompt | None) -> None:
        super().sheets(self._even(viewport), pane, prompt)


def _even(viewport: WindowView) -> WindowView:
    assert isinstance(viewport.look, KioskLook)
    return WindowView(viewport.look.even, viewport.area, 0)
