"""The projector's window: which display it goes to, and getting out of the way when that display goes."""

from collections.abc import Callable

import pygame

from game.storage.settings import Place

WINDOWED_SIZE = (960, 540)
POLL_SECONDS = 1.0
LOST = "The projector’s display has gone. Nothing is lost: plug it in and press P."
CLOSED = "The projector is closed. P opens it again."


class ProjectorWindow:
    """`say` puts a message on the main window."""

    def __init__(self, main: pygame.Window, say: Callable[[str], None]) -> None:
        self.window: pygame.Window | None = None
        self._main, self._say = main, say
        self._main_display = 0
        self._display: int | None = None  # none while it is an ordinary window
        self._displays = 0
        self._filled = False
        self._poll_at = 0.0

    def open(self, place: Place) -> str:
        """Returns why it cannot, if it cannot."""
        sizes = pygame.display.get_desktop_sizes()
        others = [index for index in range(len(sizes)) if index != self._main_display]
        if isinstance(place, int) and place >= len(sizes):
            there = "only display 0" if len(sizes) == 1 else f"displays 0 to {len(sizes) - 1}"
            return f"There is no display {place} for the projector: this computer has {there}."
        if place == "other" and not others and pygame.display.get_driver() != "dummy":
            return "There is no second display. Plug the projector in, extend the desktop to it, and press P."
        self.close()
        self._displays, self._filled = len(sizes), False
        title = "Small Hours: the projector"
        if place == "window" or not others:
            self._display = None
            size = self._main.size if pygame.display.get_driver() == "dummy" else WINDOWED_SIZE
            self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        else:
            self._display = place if isinstance(place, int) else others[0]
            if self._display == self._main_display and not self._move_main(others[0]):
                return "Drag this window off the projector’s display, and press P."
            size, at = sizes[self._display], _centre_of(self._display)
            self.window = pygame.Window(title, size, at, fullscreen_desktop=True, allow_high_dpi=True)
        self._main.focus()
        return ""

    def _move_main(self, display: int) -> bool:
        try:
            self._main.position = _centre_of(display)
        except pygame.error:  # Wayland places windows itself
            return False
        self._main_display = display
        return True

    def close(self, why: str = "") -> None:
        if self.window:
            self._say(why)
            self.window.destroy()
            self.window = None
            pygame.mouse.set_visible(True)

    def main_moved(self, display: int) -> None:
        self._main_display = display
        if display == self._display:
            self.close("The projector has made way for this window. P opens it again.")

    def take(self, event: pygame.Event) -> None:
        """An event of the projector's own window. None of them reaches the game."""
        assert self.window
        placed = self._display is not None
        match event.type:
            case pygame.WINDOWCLOSE:
                self.close(CLOSED)
            # An unplugged display's windows are moved to another, where this one would cover the desk.
            case pygame.WINDOWDISPLAYCHANGED if placed and event.display_index != self._display:
                self.close(LOST)
            case pygame.WINDOWDISPLAYCHANGED if self._filled:
                self._fill(False)
            case pygame.WINDOWENTER | pygame.WINDOWLEAVE:
                pygame.mouse.set_visible(event.type == pygame.WINDOWLEAVE)
            case pygame.WINDOWFOCUSGAINED if placed:
                self._main.focus()
            case pygame.KEYDOWN if event.key == pygame.K_F11 and not placed:
                self._fill(not self._filled)

    def _fill(self, filled: bool) -> None:
        assert self.window
        self._filled = filled
        self.window.set_fullscreen(desktop=True) if filled else self.window.set_windowed()

    def poll(self, now: float) -> None:
        """Not every system says when a display goes."""
        if self.window and self._display is not None and now >= self._poll_at:
            self._poll_at = now + POLL_SECONDS
            before, self._displays = self._displays, len(pygame.display.get_desktop_sizes())
            if self._displays < before:
                self.close(LOST)


def _centre_of(display: int) -> tuple[int, int]:
    return pygame.WINDOWPOS_CENTERED | display, pygame.WINDOWPOS_CENTERED | display
