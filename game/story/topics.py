"""What a table hears of a passage once it has kept a topic off screen, or left it out."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct

from game.story.checks import walk
from game.story.passages import SLOT, Passage, Topic

TOPICS: dict[Topic, str] = {
    "gore": "Gore",
    "harm_to_children": "Harm to children",
    "suicide": "Suicide",
    "racist_violence": "Racist violence",
    "abuse": "Abuse",
    "drowning": "Drowning",
    "fire": "Fire",
}
_DIRECTIONS = {"lair", "destination"}  # slots that tell the players where to go


def listed(topics: Collection[str]) -> str:
    return ", ".join(name.lower() for topic, name in TOPICS.items() if topic in topics)


def tagged(record: object) -> list[Passage]:
    return [passage for _, passage in walk(record, Passage) if passage.topics]


def topics_of(passages: Iterable[Passage]) -> frozenset[str]:
    return frozenset(topic for passage in passages for topic in passage.topics)


def indelible(passages: Iterable[Passage]) -> frozenset[str]:
    """The topics that some passage has no version without."""
    return topics_of(passage for passage in passages if passage.without is None)


def topic_faults(pack: Struct, premise: Collection[str], touched: Collection[str]) -> Iterator[str]:
    """Where a pack falls short of leaving a topic out. One that never tries is not at fault."""
    for topic in premise:
        if topic not in touched:
            yield f"premise: no passage touches on '{topic}'"
    passages = list(walk(pack, Passage))
    begun = topics_of(it for _, it in passages if it.without is not None).difference(premise)
    for where, passage in passages:
        if passage.without is None:
            for topic in (it for it in passage.topics if it in begun):
                yield f"{where}: to leave '{topic}' out this needs a 'without', or else make it the 'premise'"
        elif passage.without == passage.text:
            yield f"{where}.without: this is the same as the text"
        else:
            lost = set(SLOT.findall(passage.text.lower())) - set(SLOT.findall(passage.without.lower()))
            for slot in sorted(lost & _DIRECTIONS):
                yield f"{where}.without: this drops the slot '{slot}', which tells the players where to go"
