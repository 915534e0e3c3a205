"""Throw random input at every screen of the real app, and say which screens took how much."""

import argparse
import os
import sys
import time
import traceback

from game.catalog import GAMES
from game.table.library import StoryLibrary
from game.ui.scene.scene import Scene
from tools.monkey.rampage import WAYS_IN, Tally, rampage


def screens(kind: type) -> set[str]:
    """Each kind of scene that no other is built on."""
    heirs: list[type] = kind.__subclasses__()
    return {name for heir in heirs for name in screens(heir)} if heirs else {kind.__name__}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0, help="the first sitting's")
    parser.add_argument("--sitting", type=int, default=10_000, help="events before the app is opened afresh")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    tally, library, seed, errors = Tally(), StoryLibrary(GAMES), args.seed, 0
    while (done := tally.screens.total()) < args.events:
        print(f"seed {seed} ({WAYS_IN[seed % len(WAYS_IN)]}), after {done:,} events", flush=True)
        try:
            rampage(seed, min(args.sitting, args.events - done), library, tally)
        except Exception:
            traceback.print_exc()
            errors += 1
            if tally.screens.total() == done:
                break
        seed += 1
    print(f"{'Events':>9}  {'On wall':>7}  Screen")
    for name, events in tally.screens.most_common():
        print(f"{events:9,}  {tally.walls[name]:7,}  {name}")
    missed = screens(Scene) - {name.partition(":")[0] for name in tally.screens}
    print(f"Never reached: {', '.join(sorted(missed)) or 'none'}")
    figures = f"{tally.screens.total():,} events, {tally.frames:,} frames drawn"
    print(f"{figures}, {errors} errors, {time.process_time():.0f} s of CPU")
    sys.exit(bool(errors))


if __name__ == "__main__":
    main()
