"""The pages that every game has: the journal, the rule book and the topics."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from game.content.rulebook import RulePage
from game.engine.errors import Refusal
from game.engine.events import Line
from game.engine.wording import joined
from game.story.passages import Topic
from game.story.topics import TOPICS
from game.table import safety
from game.table.table import Table
from game.terminal.sentences import line_text, sentences

ALL = "all"
JOURNAL_PAGE = 14  # lines
LEVEL_WORDS = {"allow": safety.AS_WRITTEN, "veil": safety.OFF_SCREEN, "omit": safety.LEFT_OUT}
DICE_WORDS = {"real": True, "auto": False}  # whether every roll waits


def is_argument(word: str, rest: str) -> bool:
    """Whether the rest of a line makes it a command, and not a sentence that begins with that word."""
    if word in LEVEL_WORDS:
        return bool(_topics_named(rest, TOPICS))
    if word == "dice":
        return rest in DICE_WORDS
    return word in ("journal", "rules") and " " not in rest


def _topics_named(wanted: str, topics: Iterable[Topic]) -> list[Topic]:
    return [it for it in topics if wanted and wanted.replace(" ", "_") in it]


def journal(lines: Sequence[Line], wanted: str) -> list[str]:
    """Pages are counted back from the latest, which is 1."""
    if wanted == ALL:
        return [*map(line_text, lines)] or ["Nothing has been told yet."]
    pages = [lines[max(0, end - JOURNAL_PAGE) : end] for end in range(len(lines), 0, -JOURNAL_PAGE)] or [()]
    numbered = {str(number): page for number, page in enumerate(pages, 1)}
    if (wanted := wanted or "1") not in numbered:
        raise Refusal(f"Type journal, journal all, or journal and a page from 1 to {len(pages)}.")
    earlier = f"Type journal {int(wanted) + 1} for the one before" if int(wanted) < len(pages) else ""
    return [*map(line_text, numbered[wanted]), sentences(f"That was page {wanted} of {len(pages)}", earlier)]


def rule_book(pages: Sequence[RulePage], wanted: str) -> Iterator[str]:
    if not wanted:
        yield sentences("The rule book has these pages", "; ".join(page.title for page in pages))
        yield "Type rules and a word from a title, or rules all."
        return
    found = [page for page in pages if wanted == ALL or wanted in page.title.lower() or wanted == page.id]
    if not found:
        raise Refusal("No page has that in its title. Type rules for the list.")
    for page in found:
        *paragraphs, last = page.paragraphs
        yield from (sentences(page.title), *paragraphs, " ".join(page.terminal.split()) or last)
        if page.house:
            yield f"House rule: {' '.join(page.house.split())}"


def topics(table: Table[Any]) -> list[str]:
    limits, offered = safety.limits(table), safety.on_offer(table.rules, table.hosted)
    if not offered:
        return ["This story touches on none of the topics that can be limited."]
    return [
        "\n".join(f"{TOPICS[topic]}: {limits.level(topic)}." for topic in offered),
        sentences(safety.LEVELS_EXPLAINED, safety.meanings(offered)),
        "Type veil and a topic to keep it off screen, omit to leave it out, or allow to have it as written.",
    ]


def limit_topic(table: Table[Any], level: str, wanted: str) -> str:
    """Returns what came of it."""
    offered = safety.on_offer(table.rules, table.hosted)
    found = _topics_named(wanted, offered)
    if len(found) != 1:
        names = [TOPICS[it].lower() for it in offered]
        raise Refusal(f"Name one topic: {joined(names, 'or')}." if names else topics(table)[0])
    limits = safety.limits(table)
    limits.set_level(found[0], level)
    objection = safety.objection(table.rules, limits)
    safety.set_limits(table, limits)
    now = f"{TOPICS[found[0]]}: {safety.limits(table).level(found[0])}, from here on"
    return sentences(objection, now, objection and "To leave this story, type quit")
