"""A bot's whole game of any story in the catalog."""

from collections.abc import Sequence
from typing import Any

from game.catalog import GAMES
from game.engine.rules import Rules
from game.table import simulate


def bot_game(
    rules: Rules[Any, Any], bot: str, seed: int, players: int, omitted: Sequence[str] = ()
) -> simulate.Played:
    return simulate.play(GAMES[rules.game], rules, bot, seed, players, omitted)
