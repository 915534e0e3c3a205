"""Small samples of tools.monkey and tools.kills."""

import pytest

from game.catalog import GAMES
from tools.kills import LOST, kill
from tools.monkey.rampage import Tally, rampage


@pytest.mark.parametrize(("seed", "screen"), [(0, "moosejaw"), (1, "obero"), (2, "KioskPlayScene")])
def test_random_input_reaches_play_and_raises_nothing(library, seed, screen):
    rampage(seed, 800, library, tally := Tally())
    assert any(screen in name for name in tally.screens)
    assert len(tally.screens) >= 3


@pytest.mark.parametrize("game", GAMES)
def test_a_kill_loses_nothing_that_was_shown(library, game):
    assert LOST not in kill(game, 1, library)
