"""How odds, news and the rule book are put."""

import re

import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.engine.offers import Offer
from game.engine.seats import PLAYERS
from game.games.obero.rules.view import MonsterView, Score, Sign
from game.games.obero.terminal import OberoTextPages
from game.table.table import Table
from game.terminal.news import News
from tests.terminal.test_prose import JAW, OBERO, TO_THE_ROLL


def test_odds_that_choices_share_are_said_once(play):
    prose = play(*JAW, typed=TO_THE_ROLL + "\n").prose
    assert prose.count("83% against a 3, 67% against a 4, 50% against a 5 and 33% against a 6.") == 1
    assert "Each choice: 67% to win, at best. 1. Wayne." in prose
    assert "Choices 1 to 3: 67% to win. 1. Plumb" in prose and "Choices 4 to 9: 50% to win. 4. Over" in prose
    assert "5. Say nothing. 50% to win." in prose and prose.count("% to ") == 5


def test_a_night_of_fights_says_what_the_odds_are_of_and_which_monster_is_meant(play):
    prose = play("obero", "--story", "county_line", "--seed", 2, "--players", 2, typed="\n" * 62).prose
    for words in (
        "Choices 1 to 3: It will try to block. 42% to hit. 1. Attack",
        "It will strike back. 58% to hit, 42% to be hurt.",
        "at worst 2 damage. 58% to take no damage.",
        "at worst 1 damage, as a Survivor. 72% to take no damage.",
        "Defend. Safer: this blow cannot hurt a Survivor. Choices",
        "17% to get away.",
        "You are at the old oak. Three Onlookers are here. The first Onlooker has Stamina 4.",
        "against three Onlookers.",
        "Attack the second Onlooker with lead pipe.",
        "The second Onlooker strikes at June.",
        "Marge has Nerve 4 of 6 and Stamina 4 of 6. Marge is held.",
    ):
        assert words in prose
    assert not re.search("to draw|to succeed|100%", prose)
    assert prose.count("an hour on a failure") == 2 < prose.count(". Search the ")  # a room, and an area


def test_choices_reads_a_shortened_line_in_full(play):
    brief, full = play(*OBERO, typed="2\nhighway\nchoices\n").prose.split("> highway")[1].split("> choices")
    assert "Search the area. 89% to finish in half an hour." in brief and "an hour on a failure" in full


@pytest.fixture
def night(library):
    """A table at the first room, and the pages of any view and offers made from that moment."""
    rules = library.rules("obero", "beth")
    state, events = rules.start(5, OberoTextPages.setup(GAMES["obero"], 5, 2))
    table = Table(rules, state)
    table.begin(events)
    table.submit(table.offers()[1].command())
    table.timeline.reveal()
    now = table.snapshot(PLAYERS)

    def pages(offers=(), **changes):
        return OberoTextPages(rules, type(now)(replace(now.view, **changes), now.prompt, list(offers), 0))

    return table, pages


def test_news_leads_with_the_place_and_counts_like_monsters(night):
    table, pages = night
    news, outside = News(table.timeline), table.view().room
    pair = tuple(
        MonsterView(
            id=it,
            kind="shambler",
            sprite="",
            name="Shambler",
            room=outside,
            stamina=Score(4, 4),
            fighting=False,
        )
        for it in ("m1", "m2")
    )
    assert "Two Shamblers are here." in news.changes(pages(monsters=pair).facts(), "")
    gone = news.changes(pages(room="lobby", room_title="The lobby").facts(), "The lobby")
    assert gone == "You are in the lobby.\nTwo Shamblers are out of sight."

    news.changes(pages(monsters=pair).facts(), "")
    left = pages(room="lobby", signs=(Sign(outside, "Shambler", True),) * 2)
    assert news.changes(left.facts(), "").splitlines()[1] == "Two Shamblers are next door, at the car park."

    one = pages(room="lobby", signs=(Sign(outside, "Shambler", True), Sign("barroom", "Beth", False)))
    assert news.changes(one.facts(), "").startswith("A Shambler is next door, at the car park. Beth is next")

    both = pages([Offer("provoke", (it.id,), "Attack the Shambler") for it in pair], monsters=pair)
    labels = [both.worded(it).label for it in both.offers]
    assert labels == ["Attack the first Shambler", "Attack the second Shambler"]


@pytest.mark.parametrize("game", GAMES)
def test_the_rule_book_does_not_describe_the_window(play, game):
    book = play(game, typed="rules all\n").prose.split("> rules all")[1]
    assert "type roll and their numbers" in book and "Undo takes back the last choice" in book
    assert not re.search(
        r"\b(pips?|flick|press|click|on (the )?screen|title screen|beneath|switch)\b", book, re.I
    )


def test_a_pencil_mark_is_made_by_words_and_said_back(play):
    prose = play(*JAW, typed="\n" * 82 + "ring truck\nunmark truck\n").prose
    assert "Ringed: A truck had been left" in prose and "No longer marked: A truck had been left" in prose


def test_undo_quotes_a_quotation_once(play):
    prose = play(*OBERO, typed="2\nfollow\nfollow\nroom nine\nyour name\nundo\nyes\n").prose
    assert "This takes back “What’s your name?” You have" in prose
    assert "The table took back “What’s your name?” " in prose and "““" not in prose


def test_the_map_keeps_the_exits_that_look_gave_and_no_locked_room(play):
    look, later = play(*OBERO, typed="2\nlook\nlobby\nmap\n").prose.split("> look")[1].split("> map")
    exits = "Exits: The highway, not yet seen; Main Street, not yet seen; The lobby"
    assert exits in look and f"The car park. {exits}." in later
    typed = "2\ngo main street\ngo woods\ngo main street\nmap\n"
    woods = play(*OBERO, "--story", "county_line", typed=typed).prose.split("> map")[1]
    assert "The woods. Exits:" in woods and "Chapel Hill, not yet seen" in woods and "trailhead" not in woods
