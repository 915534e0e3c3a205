"""Small samples of what `simulate` and tools.transcript measure at length."""

from itertools import combinations, pairwise
from typing import get_args

import pytest
from msgspec import structs

from game.catalog import GAMES
from game.content.paths import sound_files
from game.engine.events import Text
from game.games.moosejaw.rules.events import CrisisRolled, Glitch, Go
from game.story.checks import walk
from game.story.passages import Passage, Topic
from game.table.library import StoryLibrary
from game.ui.effects.player import NAMES
from tests.moosejaw.scenes import Game
from tools.bot_games import bot_game
from tools.transcript import repeated_share, runs_in

STORIES = [pack.header.id for pack in StoryLibrary(GAMES).stories("moosejaw")]
SAMPLE = 40


@pytest.fixture(scope="module", params=STORIES)
def rules(request, library):
    return library.rules("moosejaw", request.param)


@pytest.fixture(scope="module")
def games(rules):
    return {bot: [bot_game(rules, bot, seed, 3) for seed in range(SAMPLE)] for bot in ("careful", "random")}


def test_care_pays(games):
    careful, random = (sum(it.state.outcome == "won" for it in games[bot]) / SAMPLE for bot in games)
    assert 0.4 <= careful <= 0.95
    assert random <= careful - 0.2


def test_the_narration_hardly_repeats(games):
    assert max(repeated_share(it.events) for played in games.values() for it in played[:10]) < 0.05


def test_two_mysteries_share_almost_no_wording(library):
    told = [set(runs_in(bot_game(library.rules("moosejaw", it), "careful", 1, 3).events)) for it in STORIES]
    assert max(len(one & other) / len(one) for one, other in combinations(told, 2)) < 0.02


def test_every_arrival_outcome_and_glitch_is_narrated(games):
    for played in (*games["careful"], *games["random"]):
        moments = [it for it in played.events if isinstance(it, Go | CrisisRolled | Glitch | Text)]
        assert all(isinstance(a, Text) or isinstance(b, Text) for a, b in pairwise(moments))


def test_a_story_is_long_enough_and_its_passages_short_enough(rules):
    passages = [passage for _, passage in walk(rules.book.case, Passage)]
    told = [len(passage.text.split()) for passage in passages if passage not in rules.book.case.truth]
    assert sum(told) >= 8000
    assert max(told) <= 90
    cues = [passage.then for passage in passages if passage.then]
    assert all(it.effect in ("", *NAMES) and it.sound in ("", *sound_files()) for it in cues)


def test_softened_topics_change_the_words_and_not_the_clues(library, rules):
    told = []
    for veiled in (frozenset(), frozenset(get_args(Topic))):
        game = Game(library, story=rules.story, veiled=veiled)
        for die, places in enumerate([("wreck", "hospital", "bar"), ("wreck", "hospital", "rink")] * 2):
            game.night(6 - die, places)
        while not game.table.finished:
            game.first()
        told.append((game.of("text"), [structs.astuple(it) for it in game.view.clues]))
    (plain, plain_clues), (mild, mild_clues) = told
    assert plain_clues == mild_clues
    assert len(plain) == len(mild)
    assert any(it.versions for it in plain)
    assert not any(it.versions and it.versions.mild for it in mild)
    assert all((a.text != b.text) == bool(a.versions) for a, b in zip(plain, mild, strict=True))
