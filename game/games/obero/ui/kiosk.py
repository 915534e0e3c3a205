"""Outatowners in the kiosk, with sheets that grow with the type."""

from functools import lru_cache
from typing import Any

from pygame import Surface

from game.engine.offers import Prompt
from game.games.obero.rules.view import NightView
from game.games.obero.ui.presenter import OberoPresenter
from game.games.obero.wording import VERDICTS
from game.table.table import Table
from game.ui.base.colours import GREEN, ROSE
from game.ui.base.look import HEAD, SUBHEAD, Look
from game.ui.base.sprites import Sprites
from game.ui.board.stages import Stages
from game.ui.kiosk.look import BOXES, TYPE, KioskLook
from game.ui.kiosk.screens import KioskScreens
from game.ui.play.window_view import WindowView
from game.ui.scene.scene import AppServices
from game.ui.widgets.form import Pane
from game.ui.widgets.paint import column, framed, row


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


def _fates(look: Look, sprites: Sprites, view: NightView, width: int) -> Surface:
    fates = []
    for who in view.travellers[-3:]:
        out = view.outcome != "lost" and "gone" not in who.conditions
        face = framed(look, sprites.portrait(who.look, look.px(160 if look.large else 290)))
        fate = look.text("Got out" if out else "Still in Obero", SUBHEAD, GREEN if out else ROSE)
        fates.append(column([face, look.text(who.name, HEAD), fate], look.px(4), centred=True))
    return row(fates, look.px(60), top=True)


KIOSK_SCREENS = KioskScreens(
    presenter=KioskObero,
    verdicts=VERDICTS,
    result=_fates,
    pitch="That was five minutes of one night. The rest of Obero is still out there.",
)
