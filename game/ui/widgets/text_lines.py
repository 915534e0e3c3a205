"""Where the lines of editable text break, and where each position falls on them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ui.base.look import PROSE, Look

PIECE = re.compile(r"\n|[^ \n]+ ?| ")  # a line may break after any of these
WIDTHS_KEPT = 8192


class LineSpan(NamedTuple):
    """`end` is the last position that the caret can have on this line."""

    start: int
    end: int


class TextLines:
    def __init__(self, look: Look, width: int) -> None:
        self.look, self.width = look, width
        self.text = ""
        self.lines = [LineSpan(0, 0)]
        self._width_of = lru_cache(WIDTHS_KEPT)(lambda piece: look.width_of(piece, PROSE))

    def wrap(self, text: str) -> None:
        if text != self.text:
            self.text, self.lines = text, list(self._break(text))

    def _break(self, text: str) -> Iterator[LineSpan]:
        start = used = 0
        for at, piece in self._pieces(text):
            if piece == "\n":
                yield LineSpan(start, at)
                start, used = at + 1, 0
                continue
            if used and used + self._width_of(piece) > self.width:
                yield LineSpan(start, at - 1)
                start, used = at, 0
            used += self._width_of(piece)
        yield LineSpan(start, len(text))

    def _pieces(self, text: str) -> Iterator[tuple[int, str]]:
        """A word that is wider than a line, such as a link, may break after any letter."""
        for found in PIECE.finditer(text):
            if found[0] != "\n" and self._width_of(found[0]) > self.width:
                yield from enumerate(found[0], found.start())
            else:
                yield found.start(), found[0]

    def words_on(self, row: int) -> str:
        line = self.lines[row]
        return self.text[line.start : line.end + 1].removesuffix("\n")

    def row_of(self, position: int) -> int:
        return bisect_right(self.lines, position, key=lambda line: line.start) - 1

    def x_of(self, position: int, row: int) -> int:
        """From the left of that row, which need not hold the position."""
        return self.look.width_of(self.words_on(row)[: max(0, position - self.lines[row].start)], PROSE)

    def position_at(self, x: int, row: int) -> int:
        line = self.lines[row]
        positions = range(line.start, line.end + 1)
        after = bisect_left(positions, x, key=lambda position: self.x_of(position, row))
        nearby = positions[max(0, after - 1) : after + 1]
        return min(nearby, key=lambda position: abs(self.x_of(position, row) - x))
