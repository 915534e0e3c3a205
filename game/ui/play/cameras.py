"""Pointing every window's camera at the same part of the map."""

from pygame import FRect
from pygame.typing import RectLike

from game.storage.settings import SettingsFile
from game.ui.play.window_view import WindowView

# As a share of the shot's width. A longer pan sweeps lamps over the dark, which the flash limiter would
# hold back in jerks, so it is a cut.
LONGEST_PAN = 0.12


class Cameras:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self.viewports: list[WindowView] = []  # the main window's is the first
        self.shot = FRect(0, 0, 1, 1)
        self._held: RectLike | None = None

    def attach(self, viewport: WindowView, instead_of: WindowView | None = None) -> None:
        if instead_of:
            self.viewports[self.viewports.index(instead_of)] = viewport
        else:
            self.viewports.append(viewport)
        viewport.camera.frame(self._held or self.shot, instant=True)

    def frame(self, shot: RectLike, seconds: float = 0) -> None:
        earlier, self.shot = self.shot, FRect(shot)
        travel = max(abs(new - old) for new, old in zip(self.shot, earlier, strict=True))
        if not self._held:
            self.hold(None, seconds if travel <= LONGEST_PAN * self.shot.w else 0)

    def hold(self, shot: RectLike | None, seconds: float = 0) -> None:
        """Keep to a shot of the game master's own map or, with none, go back to the story's."""
        self._held = shot
        cut = not seconds or self._settings.values.reduced_motion
        for viewport in self.viewports:
            viewport.camera.frame(shot or self.shot, instant=cut, seconds=seconds)
