"""The story so far, and how much of it the players have been shown."""

from bisect import bisect_right
from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import asdict

from game.engine.events import Entry, Line
from game.engine.seats import GM, GM_ONLY, Seat

_NUMBER = attrgetter("number")


class Timeline:
    """The rules run ahead of the screen, so a line is added at once, and revealed when its turn comes."""

    def __init__(self, lines: Iterable[Line] = (), last: int = 0) -> None:
        """These lines have all been shown. `last` is the highest number that has been used."""
        self._lines = list(lines)
        self.last = self._revealed = max([last, *map(_NUMBER, self._lines)])
        self._shown: dict[Seat, tuple[Line, ...]] = {}  # screens ask on every frame

    def add(self, entry: Entry) -> Line:
        self.last += 1
        self._lines.append(Line(**asdict(entry), number=self.last))
        self._shown.pop(GM, None)
        return self._lines[-1]

    def reveal(self, through: int | None = None) -> None:
        """Show every line up to and including this one, or else all of them."""
        through = self.last if through is None else min(through, self.last)
        if through > self._revealed:
            self._revealed = through
            self._shown.clear()

    def retract(self, numbers: Iterable[int]) -> None:
        gone = set(numbers)
        self._lines = [line for line in self._lines if line.number not in gone]
        self._shown.clear()

    def reword(self, lines: Iterable[Line]) -> None:
        """Each takes the place of the line with its number."""
        changed = {line.number: line for line in lines}
        self._lines = [changed.get(line.number, line) for line in self._lines]
        self._shown.clear()

    def shown(self, seat: Seat, after: int = 0) -> tuple[Line, ...]:
        """What this seat may read now. The game master is never kept waiting, so reads every line."""
        if seat not in self._shown:
            revealed = (line for line in self._lines if line.number <= self._revealed)
            lines = self._lines if seat == GM else (line for line in revealed if seat.hears(line.audience))
            self._shown[seat] = tuple(lines)
        shown = self._shown[seat]
        return shown[bisect_right(shown, after, key=_NUMBER) :]

    def unrevealed(self) -> list[Line]:
        """The lines that some player has yet to be shown."""
        later = self._lines[bisect_right(self._lines, self._revealed, key=_NUMBER) :]
        return [line for line in later if line.audience != GM_ONLY]
