"""The projector, as the rest of the app knows it."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface

from game.storage.settings import Place, SettingsFile
from game.ui.base.pixels import opaque
from game.ui.base.window_canvas import WindowCanvas
from game.ui.board.poster import Poster
from game.ui.effects.limiter import FlashLimiter
from game.ui.play.scene import PlayScene
from game.ui.projector.cards import draw_title, paint_test_card
from game.ui.projector.follower import Follower
from game.ui.projector.layout import ProjectorLayout
from game.ui.projector.optics import ProjectorLook, fitted, lit_area, turned
from game.ui.projector.setup import BLACKED_OUT, FROZEN, ProjectorSetup
from game.ui.projector.window import ProjectorWindow
from game.ui.scene.scene import AMBIENT, BUSY, STILL, Stack

MESSAGE_SECONDS = 8.0
# When the main window's frames come closer than this, each projected picture is spread over two or more.
CROWDED_SECONDS = 1 / 45
COPY_SIDE, COPY_SECONDS = 960, 0.2  # the longer side of the copy that previews are made from, and its life


class Projector:
    """`blackout` and `frozen` outlast the window, so replugging shows nothing that was being kept back."""

    def __init__(self, main: pygame.Window, stack: Stack, settings: SettingsFile) -> None:
        self.blackout = False
        self.message = ""  # for the main window
        self.asked_for = False
        self.place: Place | None = None  # from the command line, in place of the setting
        self.layout: ProjectorLayout | None = None
        self._stack, self._settings = stack, settings
        self.output = ProjectorWindow(main, self._say)
        self._screen = WindowCanvas()
        self._limiter = FlashLimiter()
        self._follower: Follower | None = None
        self._look = ProjectorLook((1, 1))
        self._canvas = Surface((1, 1), depth=32)
        self._spare_canvas = lru_cache(1)(opaque)
        self._poster: Poster | None = None
        self._frozen = False
        self._still: Surface | None = None
        self._test_card = lru_cache(1)(paint_test_card)
        self._drawing: Iterator[None] | None = None
        self._copy: Surface | None = None
        self._fitted, self._fitted_still = lru_cache(2)(fitted), lru_cache(1)(fitted)
        self._now = self._message_until = self._copy_at = 0.0

    @property
    def window(self) -> pygame.Window | None:
        return self.output.window

    @property
    def showing(self) -> bool:
        return self.window is not None

    @property
    def frozen(self) -> bool:
        return self._frozen

    @frozen.setter
    def frozen(self, frozen: bool) -> None:
        if frozen != self._frozen:
            self._frozen, self._still, self._drawing = frozen, None, None
            if frozen and self.window:  # which may have opened since the last frame
                self.follow()
                self._fit_canvas(self._screen.surface(self.window))
                self._compose()

    @property
    def pace(self) -> int:
        return STILL if not self.showing else BUSY if self._limiter.settling else AMBIENT

    def open(self) -> None:
        """Open it, or send it back to its display."""
        self.asked_for, self.message = True, ""
        place = self._settings.values.projector.place if self.place is None else self.place
        try:
            self._say(self.output.open(place))
        except pygame.error as error:
            self._say(f"The projector’s window cannot be opened: {error}")

    def close(self) -> None:
        self.output.close()
        self._screen.release()
        self._drop_layout()

    def key(self, letter: str) -> bool:
        """Whether a key of the main window was one of the projector's."""
        if letter == "p":
            self.open()
        elif letter == "b" and self.asked_for:
            self.blackout = not self.blackout
            self._say(BLACKED_OUT if self.blackout else "The projector is lit.")
        elif letter == "f" and self.asked_for:
            self.frozen = not self.frozen
            self._say(FROZEN if self.frozen else "The projector is moving again.")
        else:
            return False
        return True

    def _say(self, message: str) -> None:
        if message:
            self.message, self._message_until = message, self._now + MESSAGE_SECONDS

    def preview(self, size: tuple[int, int]) -> Surface:
        """What the table sees, upright and fitted into `size`: black if nothing. The surface is shared.

        It is kept up only for the desk and the set-up screen.
        """
        return self._fitted(self._copy if self.showing and not self.blackout else None, size)

    def draw(self, now: float) -> bool:
        """Whether there is a new picture to flip."""
        crowded, self._now = now - self._now < CROWDED_SECONDS, now
        if now > self._message_until:
            self.message = ""
        self.output.poll(now)
        if not self.window:
            self._drop_layout()
            return False
        screen, projection = self._screen.surface(self.window), self._settings.values.projector
        area = self._fit_canvas(screen)
        if self.blackout:
            self._drawing = None
        elif not self._compose(a_part=crowded):
            return False
        if self.blackout or projection.margin:
            screen.fill(0)
        if not self.blackout and self._canvas is not screen:
            screen.blit(turned(self._canvas, projection), area)
        self._limiter.apply(screen, now, blank=self.blackout)
        return True

    def flip(self) -> None:
        if self.window:
            self._screen.flip(self.window)

    def _fit_canvas(self, screen: Surface) -> pygame.Rect:
        """Gives the part of the screen that it goes on."""
        projection = self._settings.values.projector
        area = lit_area(screen.get_rect(), projection)
        size = (area.h, area.w) if projection.turns % 2 else area.size
        if (size, projection.text_size) != (self._look.screen.size, self._look.text_size):
            self._look, self._drawing = ProjectorLook(size, projection.text_size), None
        # A picture that goes up as it is needs no canvas of its own: nothing shows until the flip.
        direct = not (projection.margin or projection.turns or projection.mirrored)
        canvas = screen if direct else self._spare_canvas(size)
        if canvas is not self._canvas:
            self._canvas, self._drawing = canvas, None
        return area

    def follow(self) -> None:
        """Keep up with the play screen, after each of its steps."""
        scene = next((it for it in reversed(self._stack.scenes) if isinstance(it, PlayScene)), None)
        if scene is not (self._follower.scene if self._follower else None):
            self._drop_layout()
            self._follower = Follower(scene) if scene else None
        if self._follower:
            self._follower.update()

    def _drop_layout(self) -> None:
        self._drawing = None
        self._close_layout()

    def _close_layout(self) -> None:
        if self.layout:
            self.layout.close()
            self.layout = None

    def _compose(self, a_part: bool = False) -> bool:
        """Draw on the canvas, and say whether it now holds a whole picture."""
        if self._still:
            self._canvas.blit(self._fitted_still(self._still, self._canvas.size))
        else:
            self._drawing = self._drawing or self._draw_live()
            for _ in self._drawing:
                if a_part:
                    return False
            self._drawing = None
            self._still = self._canvas.copy() if self._frozen else None
        hosted = self._follower and self._follower.scene.table.hosted
        if self._now >= self._copy_at and (hosted or self._stack.find(ProjectorSetup)):
            self._copy_at = self._now + COPY_SECONDS
            self._fitted.cache_clear()
            self._copy = pygame.transform.scale_by(self._canvas, min(1, COPY_SIDE / max(self._canvas.size)))
        return True

    def _draw_live(self) -> Iterator[None]:
        scenes, brightness = self._stack.scenes, self._settings.values.projector.brightness
        if self._stack.find(ProjectorSetup):
            self._canvas.blit(self._test_card(self._look, brightness))
        elif any(scene.draw_for_projector(self._canvas, self._look) for scene in scenes):
            self._close_layout()  # two large pictures are not held at once
        elif self._follower and self._follower.scene.viewport:  # the main window's camera is attached first
            if self.layout and self.layout.look is not self._look:
                self._close_layout()
            self.layout, self._poster = self.layout or ProjectorLayout(self._look, self._follower), None
            banner = next((scene.banner for scene in scenes if scene.banner), "")
            yield from self.layout.draw(self._canvas, self._now, brightness, banner)
        else:
            self._poster = self._poster or Poster()
            draw_title(self._canvas, self._look, self._poster, self._now)
