"""A topic that is left out is not heard of, and the game goes the same way without it."""

import re

import pytest

from game.catalog import GAMES
from game.content.rulebook import rule_pages
from game.engine.events import Cue, Text
from game.engine.seats import EVERYONE
from game.games.obero.rules.monster_topics import within_reach
from game.story.checks import walk
from game.story.passages import Passage, Record
from game.story.topics import TOPICS
from game.table.library import StoryLibrary
from tools.bot_games import bot_game

STORIES = [it.header for it in StoryLibrary(GAMES).built_in_packs if not (it.header.blank or it.header.kiosk)]
each_story = pytest.mark.parametrize("header", STORIES, ids=lambda header: header.id)
WORDS = {
    "gore": r"\bgor[ey]\b|blood has|draws? blood|(skin|knuckles) splits?|"
    r"of blood, frozen|(?<!not )bleeding|\bflesh\b|the wounds|wet red",
    "harm_to_children": r"suffocat|blue-lipped|third-grader|\binfants?\b|dust baby",
    "suicide": r"suicide|noose|to hang him|walk into the bay|meet the boat|toes to the water",
    "racist_violence": r"lynch|\bmob\b|dancing man|to hang him|hanged a man|serves foreigners",
    "abuse": r"\bbeat (her|kate)|put (her|me) in the ditch|took the strap|hand off me|wore scarves",
    "drowning": r"drown(ed|ing)\b|lost at sea|seawater|dragged the bay|last breath|bubbl",
    "fire": r"burn(ed|t) (down|rafters|ladder)|charcoal|scorch(ed|es) (tin|lie)|\bembers?\b|"
    r"cinders? again|on fire",
}


def heard(record, omitted):
    """Every wording in a record that a table could be given."""
    for where, it in walk(record, Record):
        if isinstance(it, Passage):
            yield where, f"{it.words(it.first_variant(omitted, omitted))} {it.again}"
        elif not getattr(it, "topics", ()):
            values = (
                getattr(it, name) for name in it.__struct_fields__ if name not in ("id", "looks", "mood")
            )
            for value in values:
                texts = value.values() if isinstance(value, dict) else [value]
                yield from ((where, text) for text in texts if isinstance(text, str) and " " in text)


@each_story
def test_only_a_declared_premise_has_to_stay(library, header):
    assert library.rules(header.game, header.id).premise == set(header.premise)


@each_story
def test_no_wording_in_a_pack_names_what_is_left_out(library, header):
    rules = library.rules(header.game, header.id)
    story = rules.book.case if header.game == "moosejaw" else rules.book.story
    pages = [(it.id, f"{it.title} {it.text} {it.house}") for it in rule_pages(GAMES[header.game].rulebook)]
    for topic in TOPICS.keys() - rules.premise:
        wordings = [*heard(story, frozenset([topic])), ("blurb", header.blurb), *pages]
        assert [it for it in wordings if re.search(WORDS[topic], it[1], re.IGNORECASE)] == []


def course(played):
    """All that happened, less its wording."""
    return [
        (type(it), getattr(it, "faces", None), getattr(it, "clue", None), getattr(it, "id", None))
        for it in played.events
        if not isinstance(it, Text)
    ], played.state.outcome


@each_story
def test_a_game_goes_the_same_way_with_any_topic_left_out(library, header):
    rules = library.rules(header.game, header.id)
    free = sorted(rules.topics - rules.premise)
    for seed, omitted in enumerate([*([topic] for topic in free), free]):
        plain, cut = (bot_game(rules, "careful", seed, 2, it) for it in ([], omitted))
        assert course(cut) == course(plain)
        entries = [entry for it in cut.events if (entry := it.entry()) and it.audience == EVERYONE]
        told = " ".join(f"{it.title} {it.text}" for it in entries)
        assert not re.search("|".join(WORDS[topic] for topic in omitted), told, re.IGNORECASE)


def test_a_monster_that_suggests_a_topic_is_neither_pictured_nor_heard(library):
    rules = library.rules("obero", "smee")
    plain, cut = (
        [event for seed in range(4) for event in bot_game(rules, "careful", seed, 2, it).events]
        for it in ([], ["fire"])
    )
    assert any(isinstance(it, Cue) and it.sound == "spindleman" for it in plain)
    assert not any(isinstance(it, Cue) and it.sound == "spindleman" for it in cut)


def test_a_content_note_counts_only_the_monsters_that_can_come(library):
    assert library.rules("obero", "smee").topics.isdisjoint({"racist_violence", "abuse"})
    assert "harm_to_children" not in library.rules("obero", "mary_ellen").topics
    cast, _ = within_reach(library.rules("obero", "county_line").book.story, every_monster=False)
    assert {"sheriff", "ambrose"} <= {it.id for it in cast}  # one is only placed, and one only speaks
    assert {"racist_violence", "harm_to_children"} <= library.rules("obero", "blank_obero").topics
