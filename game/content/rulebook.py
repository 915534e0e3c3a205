"""The rule books that the game shows."""

import msgspec

from game.content.paths import ASSETS
from game.story.passages import Record


class RulePage(Record, frozen=True, kw_only=True):
    id: str
    title: str
    text: str | tuple[str, ...]
    house: str = ""  # the part that is our own rule


class _Book(Record, frozen=True, kw_only=True):
    page: tuple[RulePage, ...]


def rule_pages(game: str) -> tuple[RulePage, ...]:
    """The game's own pages, then those that both games share."""
    paths = (ASSETS / "rulebook" / f"{name}.toml" for name in (game, "table"))
    return tuple(page for path in paths for page in msgspec.toml.decode(path.read_bytes(), type=_Book).page)
