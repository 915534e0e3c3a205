"""Which part of a map a window shows, and the scaling of that part onto the window."""

import math

from pygame import FRect, Rect, Surface
from pygame.typing import RectLike

from game.ui.base.pixels import is_native, opaque, packed
from game.ui.board.canvas import CameraCanvas
from game.ui.board.scaling import Scaler

Point = tuple[float, float]
WHOLE_ZOOM_REACH = 0.12
MOVE_SECONDS = 0.9
# The picture is painted at the map's resolution, so the camera pulls back only until it is this wide.
WIDEST_VIEW = 4096
_SCALER = Scaler()  # only the drawing thread presents, so its scratch space is shared


class Camera:
    """`viewport` is where the world is drawn; `focus`, inside it, is the part that no panel covers."""

    def __init__(self, viewport: RectLike, focus: RectLike | None = None) -> None:
        self.viewport = Rect(viewport)
        self.focus = Rect(focus or viewport)
        self.zoom = 1.0
        self.centre: Point = (self.focus.w / 2, self.focus.h / 2)
        self._framed: FRect | None = None
        self._start = self.centre, self.zoom
        self._progress = 1.0
        self._seconds = MOVE_SECONDS
        self.canvas: CameraCanvas | None = None  # for whichever stage it looks at

    def resize(self, viewport: RectLike, focus: RectLike | None = None) -> None:
        """Take a new window size or layout, keeping the same part of the world in focus."""
        self.viewport, self.focus = Rect(viewport), Rect(focus or viewport)
        self.update(0)

    def frame(self, world_rect: RectLike, instant: bool = False, seconds: float = MOVE_SECONDS) -> None:
        """Ease to show `world_rect` in the focus."""
        framed = FRect(world_rect)
        if instant or self._framed is None:
            self._progress = 1
        elif framed != self._framed:
            self._start, self._progress, self._seconds = (self.centre, self.zoom), 0, max(seconds, 1e-3)
        self._framed = framed
        self.update(0)

    def update(self, dt: float) -> None:
        if self._framed is None:
            return
        self._progress = min(1, self._progress + dt / self._seconds)
        (x, y), zoom = self._framed.center, self._zoom_for(self._framed)
        (from_x, from_y), from_zoom = self._start
        left = (1 - self._progress) ** 3 * (1 + 3 * self._progress)
        # Easing the view's width, not the zoom, carries every point across the screen in a straight line.
        self.zoom = 1 / (1 / zoom + (1 / from_zoom - 1 / zoom) * left) if left and from_zoom != zoom else zoom
        self.centre = x + (from_x - x) * left, y + (from_y - y) * left

    @property
    def moving(self) -> bool:
        return self._progress < 1

    def _zoom_for(self, framed: FRect) -> float:
        zoom = min(self.focus.w / max(framed.w, 1), self.focus.h / max(framed.h, 1))
        if abs(round(zoom) - zoom) <= zoom * WHOLE_ZOOM_REACH:
            zoom = round(zoom)
        return max(zoom, max(*self.viewport.size, 1) / WIDEST_VIEW)

    @property
    def _origin(self) -> tuple[int, int]:
        """The screen pixel of the map's top left. Pans move by whole screen pixels, so nothing shimmers."""
        x, y = self.centre
        return round(self.focus.centerx - x * self.zoom), round(self.focus.centery - y * self.zoom)

    def to_screen(self, point: Point) -> Point:
        x, y = self._origin
        return x + point[0] * self.zoom, y + point[1] * self.zoom

    def to_world(self, point: Point) -> Point:
        x, y = self._origin
        return (point[0] - x) / self.zoom, (point[1] - y) / self.zoom

    @property
    def view(self) -> Rect:
        """The map pixels that a picture for `present` holds: a little more than the viewport shows."""
        x, y = self.to_world(self.viewport.topleft)
        # Sizes go up in steps so that a zoom does not need new buffers on every frame.
        width, height = (math.ceil((side / self.zoom + 2) / 16) * 16 for side in self.viewport.size)
        return Rect(math.floor(x), math.floor(y), width, height)

    def present(self, picture: Surface, surface: Surface) -> None:
        """Scale a picture of `view`, in the stage's pixel format, into the viewport."""
        area = self.viewport.clip(surface.get_rect())
        if not area:
            return
        target = surface.subsurface(area) if is_native(surface) else opaque(area.size)
        view, (x, y) = self.view, self.to_world(area.topleft)
        _SCALER.scale(packed(picture), (x - view.x, y - view.y), self.zoom, packed(target))
        if not is_native(surface):
            surface.blit(target, area)
