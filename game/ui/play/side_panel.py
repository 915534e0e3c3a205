"""The panel beside the map: the story, and under it the question."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.engine.events import Entry
from game.table.timeline import Timeline
from game.ui.base.colours import EDGE, PANEL
from game.ui.base.look import Look
from game.ui.base.sprites import Sprites
from game.ui.play.asking import Asking
from game.ui.play.story import Story
from game.ui.widgets.form import Form
from game.ui.widgets.paint import flood

WIDTH, MARGIN, GAP = 576, 28, 6
LEAST_STORY, LEAST_CHOICES = 110, 130


class SidePanel:
    def __init__(self, look: Look, sprites: Sprites, timeline: Timeline) -> None:
        self._look, self._gap = look, look.px(GAP)
        width = min(look.em(WIDTH, 0.75), look.screen.w * 13 // 25)
        self.rect = Rect(look.screen.w - width, 0, width, look.screen.h)
        self.inside = self.rect.inflate(-2 * look.px(MARGIN), -2 * look.px(20))
        self.foot = self.inside.bottom - look.em(66, 0.5)  # the toolbar is below it
        self.story = Story(look, sprites, timeline, self.inside.w)

    def build(self, form: Form, asking: Asking) -> None:
        look, inside, gap = self._look, self.inside, self._gap
        head, rows, details = asking.parts(gap)
        top = max(self.foot - head - rows - details, inside.top + look.em(LEAST_STORY, 0.35))
        self.story.place(Rect(inside.x, inside.y, inside.w, top - inside.y - 2 * gap))
        # The question stays put over its choices, unless that would leave them no room.
        pinned = head if self.foot - top - head - details >= min(rows, look.em(LEAST_CHOICES)) else 0
        pane = form.pane(Rect(inside.x, top + pinned, inside.w, self.foot - top - pinned - details), "asking")
        if asking.head:
            (form.page if pinned else pane).put(asking.head, topleft=(inside.x, top))
        self._details, self._details_at = asking.details, pane.rect.bottomleft
        for first, *others in asking.lines:
            at = pane.stack(first, gap)
            for widget in others:
                at = pane.put(widget, midleft=at.midright)

    def fits(self, entries: Sequence[Entry], asking: Asking | None) -> bool:
        """Whether they can be read at once over this question or, with none, over one button."""
        taken = sum(asking.parts(self._gap)) if asking else self._look.em(68, 0.55)
        return self.story.height_of(entries) <= self.foot - taken - self.inside.y - self._look.px(2 * GAP)

    def draw(self, surface: Surface, form: Form) -> None:
        flood(surface, PANEL, self.rect)
        surface.fill(EDGE, (*self.rect.topleft, self._look.px(2), self.rect.h))
        self.story.draw(surface)
        form.draw(surface)
        if form.focus and (detail := self._details.get(form.focus.name)):
            surface.blit(detail, self._details_at)
