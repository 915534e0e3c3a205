"""One window's way of looking at the map, and the labels that it lays over it."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Concatenate, ParamSpec

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, BLEND_RGB_SUB, Rect, Surface

from game.ui.base.cache import SizedCache
from game.ui.base.look import Look
from game.ui.base.pixels import pixel_count
from game.ui.board.camera import Camera
from game.ui.board.routes import Point
from game.ui.dice.tray import DiceTray
from game.ui.play.exhibits import exhibit_picture
from game.ui.widgets.paint import blend

P = ParamSpec("P")

KEPT = 0.15  # screens of pictures, besides the labels that are up
FURTHEST_NUDGE = 150  # any further, and a label would seem to name something else
SHEETS_GROWTH = 0.7  # portraits and margins do not grow with the text


def brighten(picture: Surface, brightness: int) -> None:
    """Raise the shadows and leave black and white alone. Every two steps double the darkest tones."""
    for left in range(brightness, 0, -2):
        gain = Surface(picture.size, 0, picture)
        gain.fill((255, 255, 255), special_flags=BLEND_RGB_ADD)
        gain.blit(picture, special_flags=BLEND_RGB_SUB)
        gain.blit(picture, special_flags=BLEND_RGB_MULT)
        if left == 1:
            gain.fill((110, 110, 110), special_flags=BLEND_RGB_MULT)
        picture.blit(gain, special_flags=BLEND_RGB_ADD)


class BrighteningCamera(Camera):
    """Brightens the map for a dim screen or a lit room, before it is scaled up to nine times the pixels."""

    brightness = 0

    def present(self, picture: Surface, surface: Surface) -> None:
        brighten(picture, self.brightness)
        super().present(picture, surface)


class WindowView:
    """`area` is all of the map's picture, and `clear` what no character's card covers."""

    def __init__(self, look: Look, area: Rect, sheets_height: int) -> None:
        self.look, self.area = look, area
        self.clear = Rect(area.x, area.y, area.w, area.h - look.em(sheets_height, SHEETS_GROWTH))
        self.camera = BrighteningCamera(area, self.clear)
        self._kept = SizedCache(round(look.area * KEPT), pixel_count)
        self.hold_up = lru_cache(1)(partial(exhibit_picture, look))
        self._labels: list[tuple[Surface, Rect]] = []
        self.taken: list[Rect] = []
        self.last_actor = 0  # by the place of their card

    def keep(
        self, paint: Callable[Concatenate[Look, P], Surface], *values: P.args, **named: P.kwargs
    ) -> Surface:
        """`paint(look, *values)`, painted only when the values are new."""
        return self._kept.get((paint, *values), lambda: paint(self.look, *values, **named))

    def on_screen(self, map_rect: Rect | tuple[float, float, float, float]) -> Rect:
        x, y, width, height = map_rect
        return Rect(self.camera.to_screen((x, y)), (width * self.camera.zoom, height * self.camera.zoom))

    def on_figure(self, point: Point, feet: Point, height: float) -> bool:
        figure = self.on_screen((feet[0] - height / 4, feet[1] - height, height / 2, height))
        return figure.collidepoint(point)

    def place(self, picture: Surface, anywhere: bool = False, **anchor: Point) -> Rect:
        """A label goes there, or to the nearest free spot. With none near enough, it is left off."""
        wanted = picture.get_rect(**anchor).clamp(self.clear)
        reach = math.inf if anywhere else self.look.em(FURTHEST_NUDGE)
        spot = wanted if wanted.collidelist(self.taken) < 0 else self._beside(wanted, reach)
        if spot is None or not self.clear.contains(spot):
            return wanted.move_to(size=(0, 0))
        self.taken.append(spot)
        self.float_over(picture, spot)
        return spot

    def make_way_for(self, dice: DiceTray) -> None:
        if dice.showing and not dice.rolling:
            self.taken += dice.rests()

    def _beside(self, wanted: Rect, reach: float) -> Rect | None:
        near = [
            wanted.move_to(**{side: edge})
            for it in self.taken
            for side, edge in (("bottom", it.top), ("top", it.bottom), ("right", it.left), ("left", it.right))
        ]
        for spot in sorted(near, key=lambda it: math.dist(it.center, wanted.center)):
            if math.dist(spot.center, wanted.center) > reach:
                break
            if self.clear.contains(spot) and spot.collidelist(self.taken) < 0:
                return spot
        return None

    def tag(self, picture: Surface, feet: Point, height: float) -> None:
        """A label over a figure's head."""
        self.place(picture, midbottom=self.camera.to_screen((feet[0], feet[1] - height)))

    def float_over(self, picture: Surface, at: Rect) -> None:
        """Something in passing, which no label makes way for."""
        self._labels.append((picture, at))

    def draw_labels(self, surface: Surface) -> None:
        for picture, at in self._labels:
            blend(surface, picture, at)
        self._kept.make_room(sum(pixel_count(picture) for picture, _ in self._labels))
        self._labels, self.taken = [], []
