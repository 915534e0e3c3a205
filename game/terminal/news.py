"""What the players have yet to be told: new lines of the story, and changes in how things stand."""

from collections import defaultdict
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
        texts = {(it.key, it.text, it.stamp) for it in before.values()}
        fresh = [it for it in self._facts.values() if (it.key, it.text, it.stamp) not in texts]
        known = " ".join([just_shown, *(it.text for it in fresh)])
        ended = [
            it
            for key, it in before.items()
            if key not in self._facts and it.over and not any(gist in known for gist in it.over_gists)
        ]
        untold = [it for it in fresh if not (it.gist and it.gist in just_shown)]
        lines: defaultdict[int, list[str]] = defaultdict(list)
        for it in fresh:
            if it in untold or (it.leads and (untold or ended)):
                lines[it.line].append(it.text)
        for it in ended:
            lines[it.line].append(it.over)
        return "\n".join(sentences(*lines[number]) for number in sorted(lines))
