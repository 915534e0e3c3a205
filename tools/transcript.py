"""Print a bot's game as the table would read it, and how much of its narration repeats."""

import argparse
import re
from collections.abc import Iterable, Iterator

from game.catalog import GAMES
from game.engine.events import Event, Text
from game.engine.seats import EVERYONE, PLAYERS
from game.games.moosejaw.rules.events import Accusation, Mood
from game.games.moosejaw.rules.view import MooseJawView
from game.story.topics import TOPICS
from game.table.library import StoryLibrary
from tools.bot_games import bot_game

RUN = 8


def runs_in(events: Iterable[Event]) -> list[tuple[str, ...]]:
    words = re.findall(r"[\w’']+", " ".join(it.text for it in events if isinstance(it, Text)).lower())
    return [tuple(words[start : start + RUN]) for start in range(len(words) - RUN + 1)]


def repeated_share(events: Iterable[Event]) -> float:
    """The share of eight-word runs in the narration that have been heard before."""
    runs = runs_in(events)
    return 1 - len(set(runs)) / len(runs)


def lines(events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        entry = event.entry()
        if isinstance(event, Mood):
            yield f"[It is {event.mood}.]"
        elif entry is None or event.audience != EVERYONE:
            continue
        elif entry.style == "heading":
            yield f"\n## {entry.title} ({entry.text})" if entry.text else f"\n## {entry.title}"
        elif entry.style in ("prose", "speech"):
            yield f"{entry.title}: {entry.text}" if entry.title else entry.text
        else:
            yield f"[{': '.join(filter(None, (entry.title, entry.text)))}]"


def clue_board(view: MooseJawView) -> Iterator[str]:
    yield "\n## The clue board"
    yield from (f"- {clue.title}: {clue.note}" for clue in view.clues)
    for part in view.parts:
        yield f"\n{part.question}"
        yield from (f"  {number}. {answer.text}" for number, answer in enumerate(part.answers, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--story")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--bot", default="careful")
    parser.add_argument("--unsolved", action="store_true", help="stop at the accusation, for a fresh reader")
    parser.add_argument("--leave-out", nargs="+", choices=TOPICS, default=(), metavar="TOPIC")
    args = parser.parse_args()
    library = StoryLibrary(GAMES)
    rules = library.rules(args.game, args.story or library.stories(args.game)[0].header.id)
    played = bot_game(rules, args.bot, args.seed, args.players, args.leave_out)
    if args.unsolved:
        end = next(at for at, event in enumerate(played.events) if isinstance(event, Accusation))
        print(*lines(played.events[:end]), *clue_board(rules.view(played.state, PLAYERS)), sep="\n")
    else:
        print(*lines(played.events), sep="\n")
        print(f"\n{played.state.outcome}; {repeated_share(played.events):.1%} of eight-word runs repeat")


if __name__ == "__main__":
    main()
