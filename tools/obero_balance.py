"""Bots play each night at every party size; prints the outcomes, the pace, and what never came into play.

python -m tools.obero_balance [--games N] [--story ID] [--bot NAME] [--players N]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product

from game.catalog import GAMES
from game.engine.events import Event, Text
from game.games.obero.rules.events import (
    Awarded,
    Duel,
    Encounter,
    FightBegan,
    LightChanged,
    Made,
    Radio,
    Tape,
    Used,
)
from game.games.obero.rules.rules import Obero
from game.games.obero.rules.sheet import EXTRAS, TALENTS
from game.games.obero.rules.state import NightState
from game.table.library import StoryLibrary
from tools.bot_games import bot_game

NIGHTS = ("beth", "smee", "mary_ellen", "county_line")
RUN = 8  # words


def in_play(events: Iterable[Event]) -> Iterator[str]:
    """Talents held, monsters met, and things actually put to use."""
    for event in events:
        match event:
            case Made():
                yield event.talent
            case Awarded():
                yield event.extra
            case Encounter():
                yield event.monster
            case Duel():
                yield from (event.weapon, event.counter_weapon)
            case Used() | LightChanged():
                yield event.thing
            case Radio():
                yield "radio"
            case Tape():
                yield "tape_recorder"


def repeats(events: Iterable[Event]) -> float:
    """The share of eight-word runs in the narration that have been told before."""
    passages = [event.text.lower().split() for event in events if isinstance(event, Text)]
    runs = [tuple(words[n : n + RUN]) for words in passages for n in range(len(words) - RUN + 1)]
    return 1 - len(set(runs)) / len(runs) if runs else 0.0


def report(rules: Obero, bot: str, players: int, games: int) -> str:
    night = rules.book.story
    counts: Counter[object] = Counter()
    used: set[str] = set()
    worst, started = 0.0, time.thread_time()
    for seed in range(games):
        played = bot_game(rules, bot, seed, players)
        assert isinstance(played.state, NightState)
        counts.update([played.state.outcome, *map(type, played.events)])
        counts["turns"] += played.state.turn
        used.update(in_play(played.events))
        worst = max(worst, repeats(played.events))
    speed = games / (time.thread_time() - started)
    gear = [g.id for g in (*night.weapons, *night.items) if "keepsake" not in g.traits]
    used.update(part for g in night.weapons if g.id in used for part in g.made_from)
    unused = [name for name in (*TALENTS, *EXTRAS, *gear, *(k.id for k in night.kinds)) if name not in used]
    outcomes = " ".join(f"{counts[outcome] / games:7.1%}" for outcome in ("won", "partial", "lost"))
    pace = " ".join(f"{counts[key] / games:7.1f}" for key in ("turns", FightBegan, Duel))
    row = f"{rules.story:12}{bot:8}{players:5}"
    return f"{row} {outcomes} {pace} {worst:7.1%} {speed:8.0f}  {' '.join(unused) or '-'}"


def main() -> None:
    game = GAMES["obero"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--story", help="any night on the shelf; the four full ones, if none is given")
    parser.add_argument("--bot", choices=list(game.bots))
    parser.add_argument("--players", type=int, choices=game.players)
    options = parser.parse_args()
    bots = [options.bot] if options.bot else ["careful", "random"]
    stories = [options.story] if options.story else NIGHTS
    sizes = [options.players] if options.players else game.players
    library = StoryLibrary(GAMES)
    print("night       bot     party     won partial    lost", end="")
    print("   turns    foes   duels repeats nights/s  never in play")
    for bot, story, players in product(bots, stories, sizes):
        rules = library.rules("obero", story)
        assert isinstance(rules, Obero)
        print(report(rules, bot, players, options.games), flush=True)


if __name__ == "__main__":
    main()
