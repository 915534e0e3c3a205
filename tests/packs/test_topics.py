"""What an author can get wrong about topics, and what a pack with only mild versions promises."""

import pytest

from game.catalog import GAMES
from game.engine.events import Text
from game.table.library import StoryLibrary
from tools.bot_games import bot_game

OPENING = '{ text = "ROOM TO LET'
MILD = 'topics = ["abuse"], mild = "A card.", text = "ROOM TO LET'


def told(house, omitted):
    rules = StoryLibrary(GAMES).adopt(house)
    played = bot_game(rules, "careful", 0, 1, omitted)
    return rules, [it.text for it in played.events if isinstance(it, Text)]


def test_a_topic_with_only_mild_versions_is_kept_off_screen_and_never_promised(run, house, edit):
    edit(house / "night.toml", OPENING, "{ " + MILD)
    status, said = run("check", house)
    assert status == 0 and "can only be kept off screen: abuse" in said
    rules, texts = told(house, ["abuse"])
    assert rules.premise == {"abuse"} and "A card." in texts


def test_an_empty_without_says_nothing(house, edit):
    edit(house / "night.toml", OPENING, '{ without = "", ' + MILD)
    plain, cut = told(house, [])[1], told(house, ["abuse"])[1]
    assert cut == [it for it in plain if not it.startswith("ROOM TO LET")] != plain


@pytest.mark.parametrize(
    ("passages", "cause"),
    [
        ('{ text = "Hm.", without = "Oh." }', "needs the topics"),
        ('{ topics = ["abuse"], text = "Hm.", without = "Hm." }', "same as the text"),
        ('{ topics = ["abuse"], text = "In {lair}.", without = "Oh." }', "drops the slot 'lair'"),
        ('{ topics = ["abuse"], text = "Hm.", without = "{whom}" }', "no slot 'whom'"),
        (
            '{ topics = ["abuse"], text = "Hm.", without = "" }, '
            '{ topics = ["abuse"], text = "A", mild = "B" }',
            "to leave 'abuse' out this needs a 'without'",
        ),
    ],
)
def test_check_finds_a_faulty_without(run, house, edit, passages, cause):
    edit(house / "night.toml", OPENING, f"{passages}, {OPENING}")
    status, said = run("check", house)
    assert status == 1 and cause in said and "night.toml, line" in said


def test_check_finds_a_premise_that_the_story_never_touches(run, house, edit):
    edit(house / "pack.toml", "format = 1", 'format = 1\npremise = ["abuse"]')
    status, said = run("check", house)
    assert status == 1 and "no passage touches on 'abuse'" in said
