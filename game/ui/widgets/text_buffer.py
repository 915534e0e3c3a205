"""Text that is being edited: its caret, its selection and the way back."""

import re
from collections import deque

from game.ui.base.faces import clean

WORD = re.compile(r"\w+(?:['’]\w+)*")
UNDO_DEPTH = 100


class TextBuffer:
    """Positions are indexes into `text`. The selection runs from `anchor` to `caret`, either way round."""

    def __init__(self, text: str, limit: int, multiline: bool) -> None:
        self.text, self.limit, self.multiline = text, limit, multiline
        self.caret = self.anchor = len(text)
        self.left_out = 0  # how many characters of the last insertion did not fit
        self._earlier: deque[tuple[str, int, int]] = deque(maxlen=UNDO_DEPTH)

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def move_to(self, position: int, select: bool = False) -> None:
        self.caret = min(max(position, 0), len(self.text))
        if not select:
            self.anchor = self.caret

    def select(self, start: int, end: int) -> None:
        self.move_to(start)
        self.move_to(end, select=True)

    def select_word(self) -> None:
        for word in WORD.finditer(self.text):
            if word.start() <= self.caret <= word.end():
                self.select(*word.span())
                return

    def beside_caret(self, direction: int, by_word: bool) -> int:
        """The position one character, or one word, to the left (-1) or the right (1)."""
        if not by_word:
            return self.caret + direction
        words = list(WORD.finditer(self.text))
        if direction < 0:
            return max((word.start() for word in words if word.start() < self.caret), default=0)
        return min((word.end() for word in words if word.end() > self.caret), default=len(self.text))

    def insert(self, words: str) -> None:
        """In place of the selection. What does not fit is counted in `left_out`."""
        start, end = self.span
        words = re.sub(r"\r\n?|\n", "\n" if self.multiline else " ", words)
        if start == 0 and not self.multiline:
            words = words.lstrip()
        if not (words := clean(words)):
            return
        room = max(0, self.limit - len(self.text) + end - start)
        # An accent may come after its letter, and the two are then joined.
        self._change(clean(self.text[:start] + words[:room]), self.text[end:])
        self.left_out = max(0, len(words) - room)

    def erase(self, direction: int, by_word: bool = False) -> None:
        """The selection or, if there is none, what is beside the caret."""
        beside = max(0, self.beside_caret(direction, by_word))
        start, end = self.span if self.selected else sorted((self.caret, beside))
        self._change(self.text[:start], self.text[end:])

    def undo(self) -> None:
        if self._earlier:
            self.text, self.caret, self.anchor = self._earlier.pop()
            self.left_out = 0

    def _change(self, before_caret: str, after_caret: str) -> None:
        if before_caret + after_caret != self.text:
            self._earlier.append((self.text, self.caret, self.anchor))
        self.text, self.left_out = before_caret + after_caret, 0
        self.move_to(len(before_caret))
