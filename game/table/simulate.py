"""Bots playing whole games with no window."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from game.engine.bots import Bot
from game.engine.errors import UserError
from game.engine.events import Event
from game.engine.offers import Command
from game.engine.rules import Rules, State
from game.engine.seats import PLAYERS
from game.table.spec import GameSpec

MAX_COMMANDS = 20_000


@dataclass
class Played:
    state: State
    events: list[Event]


def bot_command(rules: Rules[Any, Any], state: State, bot: Bot[Any]) -> Command:
    offers = [offer for offer in rules.answers(state, PLAYERS) if not offer.closed]
    if not offers:
        asked = rules.prompt(state).title
        raise UserError(f"{rules.story}: a dead end at “{asked}” (seed {state.streams.seed})")
    if len(offers) == 1:
        return offers[0].command()
    return bot.at_a_glance(offers) or bot.choose(rules.view(state, PLAYERS), offers)


def play(
    game: GameSpec, rules: Rules[Any, Any], bot: str, seed: int, players: int, omitted: Sequence[str] = ()
) -> Played:
    player = game.bots[bot](seed)
    state, events = rules.start(seed, replace(game.quick_setup(seed, players), omitted=omitted))
    for _ in range(MAX_COMMANDS):
        if state.outcome:
            return Played(state, events)
        events += rules.carry_out(state, rules.programs_move(state) or bot_command(rules, state, player))
    raise UserError(f"{rules.story}: no end after {MAX_COMMANDS:,} commands (seed {seed})")


@dataclass
class Tally:
    games: int = 0
    outcomes: Counter[str | None] = field(default_factory=Counter)
    events: Counter[object] = field(default_factory=Counter)
    games_with: Counter[object] = field(default_factory=Counter)

    def add(self, played: Played) -> None:
        classes = Counter(type(event) for event in played.events)
        kinds = {kind.__struct_config__.tag: count for kind, count in classes.items()}
        self.games += 1
        self.outcomes[played.state.outcome] += 1
        self.events.update(kinds)
        self.games_with.update(kinds.keys())


def verdict(story: str, tally: Tally, bot_name: str) -> str:
    won = f"the {bot_name} bot won {tally.outcomes['won']} of {tally.games}"
    return f"{story} can be won: {won}." if tally.outcomes["won"] else f"{story} may not be winnable: {won}."


def balance_table(tallies: dict[str, Tally], counted: Sequence[str]) -> Iterator[str]:
    outcomes = ("won", "partial", "lost")
    head = ["story", "games", *outcomes]
    head += [title for kind in counted for title in (f"{kind} per game", f"any {kind}")]
    rows = [head]
    for story, tally in tallies.items():
        row = [story, str(tally.games), *(f"{tally.outcomes[it] / tally.games:.1%}" for it in outcomes)]
        for kind in counted:
            row += [f"{tally.events[kind] / tally.games:.1f}", f"{tally.games_with[kind] / tally.games:.1%}"]
        rows.append(row)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])
