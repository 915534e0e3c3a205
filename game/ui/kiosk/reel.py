"""Which honest game the demonstration shows, and where it stops."""

from random import Random
from typing import Any, NamedTuple

from game.engine.bots import Bot
from game.engine.events import End, Event
from game.engine.offers import ROLL, Command
from game.engine.rules import Rules
from game.games.moosejaw.rules.events import CrisisRolled, Dawn, Glitch
from game.games.obero.rules.events import Duel
from game.table.spec import GameSpec
from game.table.table import Table
from game.ui.kiosk.tables import deal

MOST_TURNS = 24
AUDITIONS = 20


class Reel(NamedTuple):
    seed: int
    commands: list[Command]  # without the rolls that follow by themselves
    events: list[Event]


def _choice(table: Table[Any], bot: Bot[Any]) -> Command:
    return Command(ROLL) if table.prompt().kind == ROLL else bot.choose(table.view(), table.offers())


def rehearse(game: GameSpec, rules: Rules[Any, Any], seed: int, mild: bool) -> Reel:
    """A bot's game, cut before the morning or the end, or after the first blows."""
    table = deal(rules, seed, mild)[0]
    bot, reel = game.bots["careful"](seed), Reel(seed, [], [])
    for _ in range(MOST_TURNS):
        if table.finished or any(isinstance(it, Duel) for it in reel.events):
            break
        command = _choice(table, bot)
        moves = table.submit(command)
        while table.prompt().follows:
            moves += table.submit(Command(ROLL))
        events = [event for move in moves for event in move.events]
        if any(isinstance(event, Dawn | End) for event in events):
            break
        reel.commands.append(command)
        reel.events.extend(events)
    return reel


def _glitches_early(reel: Reel) -> bool:
    kinds = [type(event) for event in reel.events if isinstance(event, CrisisRolled | Glitch)]
    return not kinds or kinds[1:2] == [Glitch]


def audition(game: GameSpec, rules: Rules[Any, Any], seeds: Random, mild: bool) -> Reel:
    """No die is touched: games are played until one happens to glitch on its first roll."""
    for _ in range(AUDITIONS):
        if _glitches_early(reel := rehearse(game, rules, seeds.getrandbits(48), mild)):
            break
    return reel
