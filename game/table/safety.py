"""What a table can do when someone has had enough of a scene."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from game.engine.events import Heading
from game.engine.props import Exhibit
from game.engine.rules import Rules
from game.engine.seats import GM, GM_ONLY, PLAYERS
from game.story.passages import Topic
from game.story.topics import TOPICS
from game.table.table import Table

LEVELS = AS_WRITTEN, OFF_SCREEN, LEFT_OUT = "as written", "kept off screen", "left out"
LEVELS_EXPLAINED = (
    "Kept off screen: it happened, and is not shown. Left out: you hear nothing of it. "
    "The story can be won either way, and nobody need say why."
)
_MEANINGS = {"gore": "blood and wounds, described", "fire": "people or buildings burning"}


@dataclass
class Limits:
    """The topics that a table keeps off screen, and those of them that it leaves out."""

    veiled: set[str] = field(default_factory=set)
    omitted: set[str] = field(default_factory=set)

    def level(self, topic: str) -> str:
        return LEFT_OUT if topic in self.omitted else OFF_SCREEN if topic in self.veiled else AS_WRITTEN

    def set_level(self, topic: str, level: str) -> None:
        (self.veiled.discard if level == AS_WRITTEN else self.veiled.add)(topic)
        (self.omitted.add if level == LEFT_OUT else self.omitted.discard)(topic)


def on_offer(rules: Rules[Any, Any], hosted: bool) -> list[Topic]:
    """A person in the game master's seat may bring in anything."""
    return [topic for topic in TOPICS if hosted or topic in rules.topics]


def meanings(topics: Container[str]) -> str:
    return " ".join(f"{topic.capitalize()} is {it}." for topic, it in _MEANINGS.items() if topic in topics)


def content_note(rules: Rules[Any, Any], limits: Limits) -> str:
    names = {topic: name.lower() for topic, name in TOPICS.items() if topic in rules.topics}
    told = [f"{name} ({limits.level(it)})" if it in limits.veiled else name for it, name in names.items()]
    return f"This story touches on {', '.join(told)}." if told else ""


def objection(rules: Rules[Any, Any], limits: Limits) -> str:
    """Why the story cannot be told as the table has asked, if it cannot."""
    needed = [name.lower() for topic, name in TOPICS.items() if topic in limits.omitted & rules.premise]
    return f"This story cannot be told without {' or '.join(needed)}." if needed else ""


def limits(table: Table[Any]) -> Limits:
    state = table.rules.unpack(table.save().state)
    return Limits(set(state.veiled), set(state.omitted))


def set_limits(table: Table[Any], wanted: Limits) -> None:
    table.limit(wanted.veiled, wanted.omitted)


def skip(table: Table[Any]) -> None:
    """Strike out what has been narrated since the last choice, and put away what is on show.

    Dice and clues stand.
    """
    step, timeline = table.undoable, table.timeline
    headings = [line.number for line in timeline.shown(PLAYERS) if line.style == "heading"]
    since = timeline.shown(GM, step.last_line if step else max(headings, default=0))
    timeline.retract(it.number for it in since if it.style in ("prose", "speech") and it.audience != GM_ONLY)
    state = table.rules.unpack(table.save().state)
    state.exhibit = Exhibit()
    table.commit(state, [Heading("Moving on")], "")
