"""Which of a bot's games the kiosk shows, and where it stops."""

from random import Random
from typing import Any, NamedTuple

from game.engine.events import End, Event
from game.engine.offers import ROLL, Command
from game.engine.rules import Rules
from game.table.short_form import ShortForm
from game.table.short_table import start_short_game

MOST_TURNS = 24
MOST_TRIES = 20


class Demonstration(NamedTuple):
    seed: int
    commands: list[Command]  # without the rolls that follow by themselves
    events: list[Event]


def _play(form: ShortForm, rules: Rules[Any, Any], seed: int, mild: bool) -> Demonstration:
    table = start_short_game(form, rules, seed, mild)[0]
    bot, played = form.bot(seed), Demonstration(seed, [], [])
    for _ in range(MOST_TURNS):
        if table.finished or any(isinstance(event, form.stop_after) for event in played.events):
            break
        command = Command(ROLL) if table.prompt().kind == ROLL else bot.choose(table.view(), table.offers())
        moves = table.submit(command)
        while table.prompt().follows:
            moves += table.submit(Command(ROLL))
        events = [event for move in moves for event in move.events]
        if any(isinstance(event, (End, *form.stop_before)) for event in events):
            break
        played.commands.append(command)
        played.events.extend(events)
    return played


def find_demonstration(form: ShortForm, rules: Rules[Any, Any], seeds: Random, mild: bool) -> Demonstration:
    """No die is touched: games are played until one happens to be worth showing."""
    for _ in range(MOST_TRIES):
        played = _play(form, rules, seeds.getrandbits(48), mild)
        if form.worth_showing(played.events):
            break
    return played
