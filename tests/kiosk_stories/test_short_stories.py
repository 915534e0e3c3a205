"""The kiosk's two stories stay short, mild and honest, however they are played."""

from functools import cache
from itertools import product
from typing import NamedTuple

import pytest

from game.catalog import GAMES
from game.content.packs import read_story
from game.engine.dice import FACES
from game.engine.events import Text
from game.engine.seats import GM, PLAYERS
from game.games.moosejaw.rules.case import Case
from game.games.moosejaw.rules.events import Glitch
from game.games.obero.rules.events import Encounter
from game.games.obero.rules.night import Night
from game.story.checks import walk
from game.story.passages import Passage
from game.table.library import StoryLibrary
from game.table.simulate import bot_command

SHELF = StoryLibrary(GAMES)
BOTS = ("careful", "random")
SEEDS = 200
VISITORS = 2
MOST_WORDS = 600
MOST_CHOICES = {"moosejaw": 17, "obero": 28}


class Visit(NamedTuple):
    outcome: str
    events: list
    choices: int  # questions with more than one open answer


def rules_of(game):
    return SHELF.rules(game, f"kiosk_{game}")


def visit(game, bot_name, seed):
    rules, bot = rules_of(game), GAMES[game].bots[bot_name](seed)
    state, events = rules.start(seed, GAMES[game].quick_setup(seed, VISITORS))
    choices = 0
    while not state.outcome:
        if move := rules.programs_move(state):
            events += rules.advance(state, GM, move)
            continue
        choices += sum(not offer.closed for offer in rules.answers(state, PLAYERS)) > 1
        assert choices < 200, f"seed {seed} does not end"
        events += rules.advance(state, PLAYERS, bot_command(rules, state, bot))
    return Visit(state.outcome, events, choices)


@cache
def visits(game, bot_name):
    return [visit(game, bot_name, seed) for seed in range(SEEDS)]


def prose(played):
    return [event for event in played.events if isinstance(event, Text)]


@pytest.mark.parametrize(("game", "bot"), list(product(GAMES, BOTS)))
def test_every_game_is_short_and_mild(game, bot):
    for played in visits(game, bot):
        assert played.choices <= MOST_CHOICES[game]
        assert sum(len(it.text.split()) for it in prose(played)) <= MOST_WORDS
        assert not any(it.versions for it in prose(played))


@pytest.mark.parametrize(("game", "kind"), [("moosejaw", Case), ("obero", Night)])
def test_every_passage_is_brief_and_has_no_topics(game, kind):
    (pack,) = SHELF.stories(game, kiosk=True)
    passages = list(walk(read_story(pack, kind), Passage))
    assert passages
    for where, passage in passages:
        assert not passage.topics, where
        assert len(passage.text.split()) <= 30, where


@pytest.mark.parametrize(("game", "least"), [("moosejaw", 0.6), ("obero", 0.7)])
def test_care_usually_wins_but_not_always(game, least):
    assert least <= sum(it.outcome == "won" for it in visits(game, "careful")) / SEEDS <= 0.9


def test_seven_in_eight_of_all_possible_rolls_glitch():
    state, _ = rules_of("moosejaw").start(0, GAMES["moosejaw"].quick_setup(0, VISITORS))
    marked = [sorted(set(record.dice)) for record in state.sheet.values()]
    throws = list(product(FACES, repeat=3))
    glitching = sum(any(die in faces for die, faces in zip(dice, marked, strict=True)) for dice in throws)
    assert glitching / len(throws) == 7 / 8


def test_seven_in_eight_played_games_glitch():
    games = 600
    played = (visit("moosejaw", "random", seed) for seed in range(games))
    glitched = sum(any(isinstance(event, Glitch) for event in it.events) for it in played)
    assert glitched / games == pytest.approx(7 / 8, abs=0.04)  # three standard errors


def test_no_crisis_asks_for_typing():
    assert not any(crisis.own_words for crisis in rules_of("moosejaw").book.case.crises)


@pytest.mark.parametrize("bot", BOTS)
def test_everyone_meets_beth_then_the_misfire_then_the_grinner(bot):
    for played in visits("obero", bot):
        met = [event for event in played.events if isinstance(event, Encounter)]
        assert [event.monster for event in met] == ["beth", "grinner"]
        between = played.events[played.events.index(met[0]) : played.events.index(met[1])]
        assert any(getattr(event, "sound", "") == "misfire" for event in between)


def test_beths_words_are_kept_for_her_own_story():
    (pack,) = SHELF.stories("obero", kiosk=True)
    written = " ".join(path.read_text(encoding="utf-8") for path in pack.folder.glob("*.toml"))
    heard = " ".join(it.text for bot in BOTS for played in visits("obero", bot) for it in prose(played))
    assert "mother" not in (written + heard).lower()
