"""The running story in the side panel."""

from collections.abc import Sequence
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from game.engine.events import Entry
from game.engine.seats import PLAYERS
from game.table.timeline import Timeline
from game.ui.base.cache import kept_pictures
from game.ui.base.colours import PANEL
from game.ui.base.look import Look
from game.ui.base.sprites import Sprites
from game.ui.play.entries import entry_on_panel, fade_into_panel

KEPT = 40  # the journal has the rest
PAINTED = 1.8  # panels of pictures
FADE_SECONDS = 0.25
GLIDE = 11
EDGE_FADE = 44
PAGE_OVERLAP = 64


class Story:
    """Shows the end of the timeline, from the last heading if that much fits."""

    def __init__(self, look: Look, sprites: Sprites, timeline: Timeline, width: int) -> None:
        self._look, self._timeline = look, timeline
        self._gap = look.px(18)
        paint = partial(entry_on_panel, look, sprites, width=width)
        self.picture = picture = kept_pictures(paint, width * look.screen.h * PAINTED)
        self._height = lru_cache(2 * KEPT)(lambda entry: picture(entry).height)
        self.rect = Rect(0, 0, width, 1)
        self._known = len(self._entries)
        self._fade = 1.0
        # Both are measured up from the foot of the last entry to the top of the pane.
        self._above: float | None = None
        self._scrolled_back = 0.0
        self._paging = False
        self._rest: tuple[object, int] = None, 0
        shade = Surface((1, 2), pygame.SRCALPHA)
        shade.fill((*PANEL, 0))
        shade.set_at((0, 0), PANEL)
        self._shade = pygame.transform.smoothscale(shade, (width, look.px(EDGE_FADE)))

    @property
    def _entries(self) -> Sequence[Entry]:
        return self._timeline.shown(PLAYERS)

    def height_of(self, entries: Sequence[Entry]) -> int:
        return sum(self._height(entry) + self._gap for entry in entries)

    def place(self, rect: Rect) -> None:
        if self._paging and self._scrolled_back:
            self._scrolled_back = max(0, self._scrolled_back + self.rect.h - rect.h)
        self.rect = rect

    def turn_page(self) -> bool:
        """A passage taller than the pane opens at its start. Returns whether there was more of it."""
        if not (self._paging and self._scrolled_back):
            return False
        page = max(self.rect.h / 2, self.rect.h - self._look.em(PAGE_OVERLAP))
        self._scrolled_back = max(0, self._scrolled_back - page)
        return True

    def scroll(self, lines: float) -> None:
        most = self.height_of(self._entries[-KEPT:]) - self._resting()
        self._scrolled_back = min(max(0, self._scrolled_back - lines * self._look.px(48)), max(0, most))

    def _resting(self) -> int:
        if (of := (self.rect.h, self._entries[-KEPT:])) != self._rest[0]:
            self._rest = of, self._last_page()
        return self._rest[1]

    def _last_page(self) -> int:
        height = 0
        for entry in reversed(self._entries[-KEPT:]):
            height += self.height_of([entry])
            if entry.style == "heading" or height >= self.rect.h:
                break
        return min(height, self.rect.h)

    @property
    def moving(self) -> bool:
        return self._fade < 1 or self._above != self._resting() + self._scrolled_back

    def update(self, dt: float) -> None:
        if len(self._entries) != self._known:
            added = self._entries[self._known :]
            fresh_page = not added or any(entry.style == "heading" for entry in added)
            self._above = None if fresh_page or self._above is None else self._above + self.height_of(added)
            self._known, self._fade = len(self._entries), 0
            self._scrolled_back = max(0, self.height_of(added[-1:]) - self.rect.h)
            self._paging = bool(self._scrolled_back)
        if self.moving:
            goal = self._resting() + self._scrolled_back
            left = 0 if self._above is None else (self._above - goal) * max(0, 1 - GLIDE * dt)
            self._above = goal + (left if abs(left) > 1 else 0)
            self._fade = min(1, self._fade + dt / FADE_SECONDS)

    def draw(self, surface: Surface) -> None:
        """Over a ground of the panel's colour."""
        sheet = surface.subsurface(self.rect.clip(surface.get_rect()))
        foot = round(self._resting() if self._above is None else self._above)
        for age, entry in enumerate(reversed(self._entries[-KEPT:])):
            if foot <= 0:
                break
            picture = self.picture(entry)
            foot -= picture.height + self._gap
            shown = sheet.blit(picture, (0, foot))
            if age == 0:
                fade_into_panel(sheet, shown, self._fade)
        if foot < 0:
            sheet.blit(self._shade)
