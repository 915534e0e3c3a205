from html.parser import HTMLParser

import pytest
from msgspec import structs

from game.catalog import GAMES
from game.engine.events import Entry
from game.engine.seats import EVERYONE, GM, GM_ONLY
from game.table.table import Table
from game.ui.menus.screens import screens_of
from game.ui.recap.page import recap_page
from tests.moosejaw.scenes import MEN, Game
from tools.bot_games import bot_game

TYPED = '<script>alert("{{ 7 * 7 }}")</script> & </style>'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.sources, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.sources += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("game", GAMES)
def test_a_recap_tells_the_whole_game_and_needs_no_other_file(library, game):
    rules = library.rules(game, library.stories(game)[0].header.id)
    played = bot_game(rules, "careful", 1, 3)
    table = Table(rules, played.state)
    table.begin(played.events)
    table.timeline.reveal()
    page = Page(recap_page(GAMES[game], table, screens_of(GAMES[game]).recap))
    told = [entry for entry in table.timeline.shown(GM) if entry.audience == EVERYONE]
    assert all(entry.text in page.text for entry in told)
    assert page.tags.count("svg") >= sum(len(entry.dice) for entry in told) > 0
    assert "figure" in page.tags
    assert {source.partition(",")[0] for source in page.sources} == {"data:image/png;base64"}


def test_typed_words_stay_text(library):
    game = Game(library, men=(structs.replace(MEN[0], name="<img src=x>"), *MEN[1:]))
    game.do("note", "rink", text=TYPED)
    game.to_roll("rink")
    game.table.undo()
    game.do("confess", "", text=TYPED)
    game.table.timeline.reveal()
    page = Page(recap_page(GAMES["moosejaw"], game.table, screens_of(GAMES["moosejaw"]).recap))
    assert page.text.count(TYPED) >= 3
    assert "script" not in page.tags
    assert "x" not in page.sources


def test_an_unfinished_game_keeps_its_secrets(library):
    game = Game(library)
    game.scene("wheat_pool", 6)
    game.table.timeline.add(Entry("note", "The butler is behind the door", audience=GM_ONLY))
    game.table.timeline.reveal()
    text, case = (
        Page(recap_page(GAMES["moosejaw"], game.table, screens_of(GAMES["moosejaw"]).recap)).text,
        game.table.rules.book.case,
    )
    assert game.view.clues[0].note in text
    assert [clue.id for clue in case.clues if clue.note in text] == [game.view.clues[0].id]
    assert not any(answer.text in text for part in case.parts for answer in part.answers)
    assert "butler" not in text
