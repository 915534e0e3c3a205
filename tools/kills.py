"""Kill a playing process at random moments, and check that no action it had shown is lost."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from hashlib import blake2b
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from game.catalog import GAMES
from game.engine.bots import RandomBot
from game.storage import saves
from game.storage.disk import DRAFT
from game.storage.saver import Saver
from game.table.library import StoryLibrary
from game.table.table import Table

MADE, SHOWN = "made", "shown"
MOST_ACTIONS = 60
LOST = "lost an action"


def digest(table: Table[Any]) -> str:
    """Of the state, the way back and the journal."""
    return blake2b(msgspec.json.encode(table.save()), digest_size=8).hexdigest()


def say(stage: str, name: str) -> None:
    """In one write: a kill can fall between the several that an unbuffered `print` makes."""
    os.write(sys.stdout.fileno(), f"{stage} {name}\n".encode())


def play(game: str, seed: int, folder: Path) -> None:
    """Say when each action is made, and when the screen would show it: once it is saved."""
    library, chance = StoryLibrary(GAMES), Random(seed)
    rules = library.rules(game, chance.choice(library.stories(game)).header.id)
    state, events = rules.start(seed, GAMES[game].quick_setup(seed, 3))
    table, bot, saver = Table(rules, state), RandomBot[object](seed), Saver(folder)
    table.begin(events)
    while True:
        say(MADE, name := digest(table))
        saver.keep(table.save())
        saver.wait()
        say(SHOWN, name)
        if table.finished:  # play the same game's last moves again, so that there is something to kill
            table = Table.open(saves.previous_of(next(saves.listings(folder)).path), library)
        elif table.undoable and chance.random() < 0.1:
            table.undo()
        else:
            table.submit(bot.choose(None, [it for it in table.offers() if not it.closed and not it.aside]))


def kill(game: str, seed: int, library: StoryLibrary) -> set[str]:
    """What is to be said of one kill. A save that does not open raises its error."""
    chance = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tools.kills", "--play", game, str(seed), folder]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parent.parent
        ) as child:
            assert child.stdout
            lines = [child.stdout.readline() for _ in range(2 * chance.randint(3, MOST_ACTIONS))]
            time.sleep(chance.random() / 50)
            if child.poll() is not None:
                raise RuntimeError(f"the game with seed {seed} ended before it was killed")
            child.kill()
            said = [line.split() for line in (*lines, *child.stdout) if line.startswith((MADE, SHOWN))]
        last_shown = max(index for index, words in enumerate(said) if words[0] == SHOWN)
        (listing,) = saves.listings(Path(folder))
        Table.open(saves.previous_of(listing.path), library)
        on_disk = digest(Table.open(listing.path, library))
        findings = {
            LOST: all(on_disk not in words for words in said[last_shown:]),
            "fell during a save": said[-1][0] == MADE,
            "left a half-written draft": any(Path(folder).glob(f"*{DRAFT}")),
        }
        return {finding for finding, found in findings.items() if found}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--play", nargs=3, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        play(args.play[0], int(args.play[1]), Path(args.play[2]))
        return
    library, games, found = StoryLibrary(GAMES), list(GAMES), Counter({LOST: 0})
    for seed in range(args.kills):
        game = games[seed % len(games)]
        found.update(findings := kill(game, seed, library))
        if LOST in findings:
            print(f"{game} with seed {seed} {LOST}", flush=True)
    print(f"{args.kills} kills: " + ", ".join(f"{count} {finding}" for finding, count in found.items()))
    sys.exit(bool(found[LOST]))


if __name__ == "__main__":
    main()
