"""Type that can be read from across a hall."""

from pygame import Font

from game.ui.base.look import LARGE_LEADING, SMALL, Look, Type
from game.ui.projector.optics import SMALLEST_TEXT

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
