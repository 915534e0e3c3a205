"""The rule books that the game shows."""

from pathlib import Path

import msgspec

from game.content.paths import RULEBOOKS
from game.story.passages import Record


class RulePage(Record, frozen=True, kw_only=True):
    id: str
    title: str
    text: str | tuple[str, ...]
    house: str = ""  # the part that is our own rule
    terminal: str = ""  # the terminal's last paragraph, where that of `text` speaks of the window

    @property
    def paragraphs(self) -> list[str]:
        written = self.text.split("\n\n") if isinstance(self.text, str) else self.text
        return [" ".join(paragraph.split()) for paragraph in written]


class Rulebook(Record, frozen=True, kw_only=True):
    page: tuple[RulePage, ...]
    hints: dict[str, str] = {}  # by the kind of prompt that each teaches


def read_rulebook(path: Path) -> Rulebook:
    return msgspec.toml.decode(path.read_bytes(), type=Rulebook)


def rule_pages(path: Path) -> tuple[RulePage, ...]:
    """A game's own pages, then those that every game shares."""
    return read_rulebook(path).page + read_rulebook(RULEBOOKS / "table.toml").page
