"""The one box that words are typed into, on every screen."""

from contextlib import suppress
from functools import partial

import pygame
from pygame import Rect, Surface

from game.ui.base.colours import CREAM, DIM, EDGE, GOLD, GREY, NIGHT, ROSE
from game.ui.base.intents import Do, Intent, Point
from game.ui.base.look import PROSE, SMALL, Look
from game.ui.widgets.form import Form, Widget, still
from game.ui.widgets.paint import box
from game.ui.widgets.text_buffer import TextBuffer
from game.ui.widgets.text_lines import TextLines

PAD_X, PAD_Y = 18, 12
FEWEST_ROWS = 3  # of a box that takes line breaks
TALLEST = 0.36  # of the window; longer text scrolls inside the box
SELECTED = (70, 82, 140)
DIRECTIONS = {Do.LEFT: -1, Do.RIGHT: 1, Do.UP: -1, Do.DOWN: 1, Do.ERASE: -1, Do.DELETE: 1}


class TextBox:
    """It outlasts the forms that it is laid out on."""

    def __init__(self, text: str, limit: int, multiline: bool = False, hint: str = "") -> None:
        self.buffer, self._hint = TextBuffer(text, limit, multiline), hint
        self._lines: TextLines | None = None
        self._widget: Widget | None = None
        self._top_row, self._rows, self._row_height = 0, 1, 1
        self._follow_caret = True
        self._dragging = False

    @property
    def text(self) -> str:
        return self.buffer.text

    @property
    def lines(self) -> TextLines:
        assert self._lines
        self._lines.wrap(self.text)
        return self._lines

    def widgets(self, look: Look, width: int, name: str = "") -> list[Widget]:
        """The box, and a word under it when it is full. With no name it has the keys without the focus."""
        inner = width - 2 * look.px(PAD_X)
        if not self._lines or (self._lines.look, self._lines.width) != (look, inner):
            self._lines = TextLines(look, inner)
        self._row_height = max(look.line_height(PROSE), look.text("M", PROSE).height)
        count, row = len(self.lines.lines), self.lines.row_of(self.buffer.caret)
        count = max(count, FEWEST_ROWS) if self.buffer.multiline else count
        self._rows = min(count, max(2, int(look.screen.h * TALLEST) // self._row_height))
        if self._follow_caret:
            self._top_row = min(max(self._top_row, row - self._rows + 1), row)
        self._top_row = min(max(self._top_row, 0), count - self._rows)
        self._widget = Widget(partial(self._paint, look, width, not name), name)
        return [self._widget, *self._remarks(look, width)]

    def _remarks(self, look: Look, width: int) -> list[Widget]:
        buffer = self.buffer
        if buffer.left_out > 1:
            words = f"Only {buffer.limit:,} characters fit. The last {buffer.left_out:,} were left out."
            return [still(look.text(words, SMALL, ROSE, width))]
        if len(buffer.text) >= buffer.limit:
            return [still(look.text("That is as much as will fit.", SMALL, GOLD, width))]
        return []

    def _paint(self, look: Look, width: int, always_active: bool, focused: bool) -> Surface:
        active, lines, left = always_active or focused, self.lines, look.px(PAD_X)
        hint = look.text(self._hint, PROSE, DIM, lines.width - look.px(8)) if self._hint else None
        hint = None if self.text else hint
        height = max(self._rows * self._row_height, hint.height if hint else 0) + 2 * look.px(PAD_Y)
        picture = box(look, (width, height), NIGHT, GOLD if active else EDGE)
        if hint:
            picture.blit(hint, (left + look.px(8), look.px(PAD_Y)))
        for row in range(self._top_row, min(self._top_row + self._rows, len(lines.lines))):
            top = look.px(PAD_Y) + (row - self._top_row) * self._row_height
            if active and self.buffer.selected:
                start, end = (lines.x_of(position, row) for position in self.buffer.span)
                picture.fill(SELECTED, (left + start, top, end - start, self._row_height))
            if active and row == lines.row_of(self.buffer.caret):
                x = left + lines.x_of(self.buffer.caret, row)
                picture.fill(GOLD, (x, top, max(2, look.px(3)), self._row_height))
            picture.blit(look.text(lines.words_on(row), PROSE, CREAM), (left, top))
        if self._rows < len(lines.lines):
            track = Rect(width - look.px(11), look.px(PAD_Y), look.px(5), height - 2 * look.px(PAD_Y))
            share = track.h / len(lines.lines)
            thumb = max(look.px(8), self._rows * share)
            picture.fill(EDGE, track)
            picture.fill(GREY, Rect(track.x, track.y + self._top_row * share, track.w, thumb).clamp(track))
        return picture

    def take_key(self, intent: Intent) -> bool:
        """Whether the box used it. Up from the first line, and down from the last, are for the form."""
        buffer, lines = self.buffer, self.lines
        row, direction = lines.row_of(buffer.caret), DIRECTIONS.get(intent.do, 0)
        match intent.do:
            case Do.TEXT:
                buffer.insert(intent.text)
            case Do.CONFIRM if intent.shift and buffer.multiline:
                buffer.insert("\n")
            case Do.ERASE | Do.DELETE:
                buffer.erase(direction, intent.ctrl)
            case Do.LEFT | Do.RIGHT if buffer.selected and not (intent.shift or intent.ctrl):
                buffer.move_to(min(buffer.span) if direction < 0 else max(buffer.span))
            case Do.LEFT | Do.RIGHT:
                buffer.move_to(buffer.beside_caret(direction, intent.ctrl), intent.shift)
            case Do.UP | Do.DOWN if 0 <= row + direction < len(lines.lines):
                x = lines.x_of(buffer.caret, row)
                buffer.move_to(lines.position_at(x, row + direction), intent.shift)
            case Do.UP | Do.DOWN if intent.shift:
                buffer.move_to(0 if direction < 0 else len(self.text), select=True)
            case Do.HOME:
                buffer.move_to(0 if intent.ctrl else lines.lines[row].start, intent.shift)
            case Do.END:
                buffer.move_to(len(self.text) if intent.ctrl else lines.lines[row].end, intent.shift)
            case Do.SELECT_ALL:
                buffer.select(0, len(self.text))
            case Do.COPY | Do.CUT if buffer.selected:
                with suppress(pygame.error):  # without a clipboard, nothing is cut
                    pygame.scrap.put_text(buffer.selected)
                    if intent.do == Do.CUT:
                        buffer.erase(1)
            case Do.KEY if intent.ctrl and intent.text == "u":
                buffer.undo()
            case Do.SCROLL if intent.at is None and self._rows < len(lines.lines):
                far = min(max(row + round(intent.lines), 0), len(lines.lines) - 1)
                buffer.move_to(lines.position_at(lines.x_of(buffer.caret, row), far))
            case _:
                return False
        self._follow_caret = True
        return True

    def take_pointer(self, intent: Intent, form: Form) -> bool:
        """A click puts the caret, a drag or a double click selects, and the wheel scrolls."""
        pane = next((pane for pane in form.panes if self._widget in pane.widgets), None)
        if intent.at is None or pane is None or self._widget is None:
            return False
        rect = pane.shown(self._widget)
        inside = rect.clip(pane.rect).collidepoint(intent.at)
        match intent.do:
            case Do.PRESS if inside:
                self.buffer.move_to(self._position_at(intent.at, rect), intent.shift)
                self._dragging = not intent.double
                if intent.double:
                    self.buffer.select_word()
            case Do.POINT | Do.RELEASE if self._dragging:
                self.buffer.move_to(self._position_at(intent.at, rect), select=True)
                self._dragging = intent.do == Do.POINT
            case Do.SCROLL if inside and self._rows < len(self.lines.lines):
                self._top_row += round(intent.lines)
            case _:
                return False
        self._follow_caret = intent.do != Do.SCROLL
        return True

    def _position_at(self, point: Point, rect: Rect) -> int:
        look = self.lines.look
        row = self._top_row + (point[1] - rect.y - look.px(PAD_Y)) // self._row_height
        row = min(max(row, 0), len(self.lines.lines) - 1)
        return self.lines.position_at(point[0] - rect.x - look.px(PAD_X), row)
