"""The projector's window: which display it goes to, and getting out of the way when that display goes."""

import pygame

from game.storage.settings import Place

WINDOWED_SIZE = (960, 540)
POLL_SECONDS = 1.0
LOST = "The projector’s display has gone. Nothing is lost: plug it in and press P."
CLOSED = "The projector is closed. P opens it again."


class ProjectorWindow:
    """Its methods return what the main window should say, if anything."""

    def __init__(self, main: pygame.Window) -> None:
        self.window: pygame.Window | None = None
        self._main = main
        self._main_display = 0
        self._display: int | None = None  # none while it is an ordinary window
        self._displays = 0
        self._filled = False
        self._poll_at = 0.0

    def open(self, place: Place) -> str:
        sizes = pygame.display.get_desktop_sizes()
        others = [index for index in range(len(sizes)) if index != self._main_display]
        if isinstance(place, int) and place >= len(sizes):
            there = "only display 0" if len(sizes) == 1 else f"displays 0 to {len(sizes) - 1}"
            return f"There is no display {place} for the projector: this computer has {there}."
        if place == "other" and not others and pygame.display.get_driver() != "dummy":
            return "There is no second display. Plug the projector in, extend the desktop to it, and press P."
        self.close()
        self._displays, self._filled = len(sizes), False
        title = "Small Hours: the wall"
        if place == "window" or not others:
            self._display = None
            size = self._main.size if pygame.display.get_driver() == "dummy" else WINDOWED_SIZE
            self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        else:
            self._display = place if isinstance(place, int) else others[0]
            if self._display == self._main_display and not self._move_main(others[0]):
                return "Drag this window off the projector’s display, and press P."
            self.window = pygame.Window(
                title,
                sizes[self._display],
                _centre_of(self._display),
                fullscreen_desktop=True,
                allow_high_dpi=True,
            )
        self._main.focus()
        return ""

    def _move_main(self, display: int) -> bool:
        try:
            self._main.position = _centre_of(display)
        except pygame.error:  # Wayland places windows itself
            return False
        self._main_display = display
        return True

    def close(self) -> None:
        if self.window:
            self.window.destroy()
            self.window = None
            pygame.mouse.set_visible(True)

    def main_moved(self, display: int) -> str:
        self._main_display = display
        if not self.window or display != self._display:
            return ""
        self.close()
        return "The projector has made way for this window. P opens it again."

    def take(self, event: pygame.Event) -> str:
        """An event of the projector's own window. None of them reaches the game."""
        assert self.window
        placed = self._display is not None
        match event.type:
            case pygame.WINDOWCLOSE:
                self.close()
                return CLOSED
            # An unplugged display's windows are moved to another, where this one would cover the desk.
            case pygame.WINDOWDISPLAYCHANGED if placed and event.display_index != self._display:
                self.close()
                return LOST
            case pygame.WINDOWDISPLAYCHANGED if self._filled:
                self._fill(False)
            case pygame.WINDOWENTER | pygame.WINDOWLEAVE:
                pygame.mouse.set_visible(event.type == pygame.WINDOWLEAVE)
            case pygame.WINDOWFOCUSGAINED if placed:
                self._main.focus()
            case pygame.KEYDOWN if event.key == pygame.K_F11 and not placed:
                self._fill(not self._filled)
        return ""

    def _fill(self, filled: bool) -> None:
        assert self.window
        self._filled = filled
        self.window.set_fullscreen(desktop=True) if filled else self.window.set_windowed()

    def poll(self, now: float) -> str:
        """Not every system says when a display goes."""
        if not self.window or self._display is None or now < self._poll_at:
            return ""
        self._poll_at = now + POLL_SECONDS
        before, self._displays = self._displays, len(pygame.display.get_desktop_sizes())
        if self._displays >= before:
            return ""
        self.close()
        return LOST


def _centre_of(display: int) -> tuple[int, int]:
    return pygame.WINDOWPOS_CENTERED | display, pygame.WINDOWPOS_CENTERED | display
