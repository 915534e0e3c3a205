"""Kill a playing process at random moments, and check that no action it had shown is lost."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from game.bots.bot import RandomBot
from game.table import saves
from game.table.games import GAMES, Shelf
from game.table.saver import Saver
from game.table.table import Table


def play(game: str, seed: int, folder: Path) -> None:
    """Print the journal's length whenever the screen would show a result: once it is saved."""
    shelf = Shelf()
    rules = shelf.rules(game, shelf.stories(game)[0].header.id)
    state, events = rules.start(seed, GAMES[game].bot_setup(seed, 3))
    saver = Saver(folder)
    table, bot = Table(rules, state, saver), RandomBot[object](seed)
    table.begin(events)
    while True:
        saver.wait()
        print(len(table.journal), flush=True)
        if table.finished:
            return
        table.submit(bot.choose(None, [it for it in table.offers() if not it.closed and not it.aside]))


def lost_by_a_kill(game: str, seed: int, shelf: Shelf) -> int:
    """How many of the lines that had been shown are missing from the save."""
    chance = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tools.kills", "--play", game, str(seed), folder]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parent.parent
        ) as child:
            assert child.stdout
            lines = [child.stdout.readline() for _ in range(chance.randint(2, 30))]
            time.sleep(chance.random() / 50)
            child.kill()
            shown = max(int(line) for line in (*lines, *child.stdout) if line.strip().isdecimal())
        (listing,) = saves.listings(Path(folder))
        return max(0, shown - len(Table.open(listing.path, shelf).journal))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--play", nargs=3, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        play(args.play[0], int(args.play[1]), Path(args.play[2]))
        return
    shelf, games = Shelf(), list(GAMES)
    losses = sum(bool(lost_by_a_kill(games[seed % len(games)], seed, shelf)) for seed in range(args.kills))
    print(f"{args.kills} kills, {losses} lost an action")
    sys.exit(bool(losses))


if __name__ == "__main__":
    main()
