"""The row of characters' cards under the map."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Surface

from game.ui.play.window_view import WindowView
from game.ui.widgets.form import Pane

GAP, NARROWEST, WIDEST = 10, 290, 480


class SheetCard(NamedTuple):
    whole: Callable[[int], Surface]  # at a width
    brief: Callable[[], Surface]  # little more than a face
    acting: bool


def lay_sheets(viewport: WindowView, pane: Pane, sheets: Sequence[SheetCard]) -> None:
    """Where large text leaves room for only one whole card, it is that of whoever acts, or last did."""
    look, gap = viewport.look, viewport.look.px(GAP)
    room = viewport.area.w - 2 * gap
    width = min((room + gap) // len(sheets) - gap, look.em(WIDEST))
    if width >= look.em(NARROWEST * 1.15) or not look.large:
        pictures = [sheet.whole(width) for sheet in sheets]
    else:
        acting = (index for index, sheet in enumerate(sheets) if sheet.acting)
        viewport.last_actor = next(acting, viewport.last_actor) % len(sheets)
        opened = sheets[viewport.last_actor]
        briefs = {sheet: sheet.brief() for sheet in sheets if sheet is not opened}
        while briefs and room - sum(it.width + gap for it in briefs.values()) < look.em(NARROWEST):
            briefs.popitem()
        width = min(room - sum(it.width + gap for it in briefs.values()), look.em(WIDEST))
        briefs[opened] = opened.whole(width)
        pictures = [briefs[sheet] for sheet in sheets if sheet in briefs]
    left = viewport.area.centerx - (sum(it.width + gap for it in pictures) - gap) // 2
    for picture in pictures:
        left = pane.put(picture, bottomleft=(left, viewport.area.bottom - gap)).right + gap
