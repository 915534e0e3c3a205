"""Small samples of tools.monkey and tools.kills."""

import pytest

from game.table.games import GAMES
from tools.kills import lost_by_a_kill
from tools.monkey import rampage


@pytest.mark.parametrize("game", GAMES)
def test_random_input_reaches_play_and_raises_nothing(shelf, game):
    screens = rampage(4, 1200, shelf, game)
    assert any("Play" in name for name in screens)
    assert len(screens) >= 4


@pytest.mark.parametrize("game", GAMES)
def test_a_kill_loses_nothing_that_was_shown(shelf, game):
    assert lost_by_a_kill(game, 1, shelf) == 0
