"""What the players have yet to be told: new lines of the story, and changes in how things stand."""

from collections.abc import Iterable

from game.engine.seats import PLAYERS
from game.table.timeline import Timeline
from game.terminal.pages import Fact
from game.terminal.sentences import line_text, sentences

RECALLED = 5  # lines, on going on with a save


class News:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        earlier = timeline.shown(PLAYERS)[:-RECALLED]
        self._last_line = earlier[-1].number if earlier else 0
        self._facts: dict[str, Fact] = {}

    def lines(self) -> list[str]:
        lines = self._timeline.shown(PLAYERS, self._last_line)
        self._last_line = self._timeline.last
        return [line_text(line) for line in lines]

    def changes(self, facts: Iterable[Fact], just_shown: str) -> str:
        before, self._facts = self._facts, {fact.key: fact for fact in facts}
        ended = [(it.over, it.over_gist) for key, it in before.items() if key not in self._facts]
        texts = {(key, it.text) for key, it in before.items()}
        fresh = [(it.text, it.gist) for key, it in self._facts.items() if (key, it.text) not in texts]
        return sentences(*(text for text, gist in ended + fresh if not (gist and gist in just_shown)))
