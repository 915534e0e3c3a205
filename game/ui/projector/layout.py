"""A game as the projector shows it: the map, the words beside or below it, and the sheets along the foot."""

from collections.abc import Iterator
from copy import copy
from weakref import ref

from pygame import Rect, Surface

from game.engine.events import Entry
from game.engine.offers import Prompt
from game.engine.seats import EVERYONE
from game.ui.base.colours import CREAM, EDGE, NIGHT
from game.ui.base.look import Look
from game.ui.dice.tray import DiceTray
from game.ui.play.flags import place_banner, place_flags
from game.ui.play.window_view import WindowView
from game.ui.projector.follower import Follower, ShownPrompt
from game.ui.projector.reading import ProjectorText
from game.ui.widgets.form import Pane, Widget
from game.ui.widgets.paint import blend, solid

Lines = tuple[Entry, ...]

# The words' share of the picture, and whether the question goes under the map. The first that fits is used.
PLANS = ((0.38, False), (0.5, False), (0.5, True), (0.6, False), (0.6, True))
MOST_UNDER_MAP = 0.55
DIE_EDGE, ABOVE_DICE, LEAST_DICE_AREA = 128, 0.45, 60
NARROWEST_SHEETS = 1100  # any narrower, and the cards go in two rows


class ProjectorLayout:
    def __init__(self, look: Look, follower: Follower) -> None:
        self.look, self.follower = look, follower
        self._presenter = follower.scene.presenter
        self._cameras = self._presenter.animator.cameras
        self._reading = ProjectorText(look, self._presenter.services.sprites)
        self._two_rows = look.screen.w < look.px(NARROWEST_SHEETS) and not look.large
        self._sheets_view = WindowView(look, look.screen.copy(), self._presenter.sheets_height)
        self._viewport = WindowView(look, look.screen, 0)
        self._cameras.attach(self._viewport)
        self.panel = Rect()
        self._sheets = self.words = Surface((0, 0))
        self._sheets_of: object = None
        self._words_of: object = None
        self._words_since = 0.0
        self._least_share = 0.0
        self.asking: Surface | None = None
        self._stage: object = None
        self.dice = DiceTray()
        self._dice_of: object = None

    def close(self) -> None:
        self._cameras.viewports.remove(self._viewport)

    def draw(self, surface: Surface, now: float, brightness: int, banner: str) -> Iterator[None]:
        """It yields between the slow parts, where the rest may be left for the main window's next frame."""
        presenter, viewport, look = self._presenter, self._viewport, self.look
        question = self.follower.question()
        yield from self._lay_out(question, now)
        self._viewport.camera.brightness = brightness
        if banner:
            place_banner(viewport, banner)
        if not presenter.exhibiting:
            presenter.headings(viewport)
        area = viewport.area
        top = max([area.y + round(area.h * ABOVE_DICE), *(it.bottom for it in viewport.taken)])
        top = min(top, area.bottom - look.px(LEAST_DICE_AREA))
        dice_area = Rect(area.x, top, area.w, area.bottom - top).inflate(-area.w // 12, 0)
        if self._follow_dice(dice_area):
            viewport.make_way_for(self.dice)
        place_flags(viewport, [(presenter.animator.caption, CREAM)])
        presenter.draw_annotated(surface, viewport, question.offers)
        surface.set_clip(area)
        viewport.draw_labels(surface)
        surface.set_clip(None)
        yield
        if self._follow_dice(dice_area):
            surface.set_clip(viewport.area)
            self.dice.draw(surface)
            surface.set_clip(None)
        if self.asking:
            surface.blit(self.asking, viewport.area.bottomleft)
        top = self._reading.page_top(self.words, self.panel.h, now - self._words_since)
        surface.blit(self.words, self.panel, (0, top, *self.panel.size))
        surface.blit(self._sheets, (0, self.panel.bottom))

    def _lay_out(self, question: ShownPrompt, now: float) -> Iterator[None]:
        read, unread = self.follower.read, self.follower.unread
        if (self._presenter.view, question.prompt) != self._sheets_of:
            yield  # the main window has just paid for the same change
            self._sheets_of = self._presenter.view, question.prompt
            self._sheets = self._paint_sheets(question.prompt)
        if (words_of := (read, unread, question, self._sheets.height)) != self._words_of:
            yield
            self._paint_words(read, unread, question)
            self._words_of, self._words_since = words_of, now
            yield

    def _paint_words(self, read: Lines, unread: Lines, question: ShownPrompt) -> None:
        """Beside the map if they fit in any of the plans, and otherwise over it."""
        reading, screen = self._reading, self.look.screen
        # The map takes its room back when the set changes, not on every page.
        if (stage := self._presenter.animator.stage and ref(self._presenter.animator.stage)) != self._stage:
            self._stage, self._least_share = stage, 0
        self.asking = None
        for share, apart in PLANS:
            if share < self._least_share or (apart and not (question.prompt and screen.w > screen.h)):
                continue
            area, self.panel = self._split(share)
            beside = ShownPrompt() if apart else question
            if reading.height(unread, beside, self.panel.w) > self.panel.h:
                continue
            if apart:
                if reading.height((), question, area.w) > area.h * MOST_UNDER_MAP:
                    continue
                self.asking = reading.paint((), (), question, (area.w, 0))
                area.h -= self.asking.height
            self.words = reading.paint(read, unread, beside, self.panel.size)
            self._least_share = min(share, 0.5)
            break
        else:
            area, self.panel = self._split(0.5)[0], self._split(1)[1]
            self.words = reading.paint(read, unread, question, self.panel.size)
        self._viewport.area, self._viewport.clear = area, area.copy()
        self._viewport.camera.resize(area, self._presenter.framing(self._viewport))

    def _split(self, share: float) -> tuple[Rect, Rect]:
        """The map's place and the words'."""
        width, height = self.look.screen.w, self.look.screen.h - self._sheets.height
        if self.look.screen.w > self.look.screen.h:
            edge = round(width * (1 - share))
            return Rect(0, 0, edge, height), Rect(edge, 0, width - edge, height)
        edge = round(height * (1 - share))
        return Rect(0, 0, width, edge), Rect(0, edge, width, height - edge)

    def _paint_sheets(self, prompt: Prompt | None) -> Surface:
        viewport, width = self._sheets_view, self.look.screen.w
        cards = self._cards(prompt)
        if self._two_rows and (across := width * max(2, len(cards)) // 2) != viewport.area.w:
            viewport.area.w = viewport.clear.w = across  # so that two cards fill a row
            cards = self._cards(prompt)
        depth, gap = viewport.area.h - viewport.clear.h, self.look.px(12)
        rows = [cards[at : at + 2] for at in range(0, len(cards), 2)] if self._two_rows else [cards]
        strip = solid((width, depth * len(rows) + gap // 2), NIGHT)
        strip.fill(EDGE, (0, 0, width, self.look.px(2)))
        for index, widgets in enumerate(filter(None, rows)):
            span = widgets[0].rect.unionall([widget.rect for widget in widgets])
            shift = width // 2 - span.centerx, index * depth + gap // 2 - viewport.clear.h
            for widget in widgets:
                blend(strip, widget.picture(False), widget.rect.move(shift))
        return strip

    def _cards(self, prompt: Prompt | None) -> list[Widget]:
        pane = Pane(self._sheets_view.area)
        self._presenter.sheets(self._sheets_view, pane, prompt)
        return pane.widgets

    def _follow_dice(self, dice_area: Rect) -> bool:
        """The main window's own throw at this very instant, enlarged, so neither can be ahead."""
        playback = self.follower.scene.playback
        poses = playback.tray.poses()
        if not (poses and playback.thrown and playback.thrown.audience == EVERYONE):
            return False
        dice_of = playback.thrown, dice_area, [(it.x, it.y, it.height, it.resting) for it in poses]
        if playback.tray.rolling or dice_of != self._dice_of:
            self._dice_of, self.dice = dice_of, copy(playback.tray)
            self.dice.place(dice_area, self.look.px(DIE_EDGE))
        return True
