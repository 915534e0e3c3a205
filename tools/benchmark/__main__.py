"""Time every screen, effect and command, in milliseconds of CPU unless a line says otherwise.

With a display it opens real windows; SDL_VIDEODRIVER=dummy leaves the flip out.
"""

import argparse
import os
import platform
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from game.cli import count, size
from tools.benchmark.cases import SIZES, cases
from tools.benchmark.figures import report


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools.benchmark", description=__doc__)
    parser.add_argument("--size", type=size, help="one size, in place of 1080p and 4K")
    parser.add_argument("--quick", action="store_true", help="1080p only, and the start of each game")
    parser.add_argument("--only", nargs="+", default=[""], metavar="WORDS", help="cases, by title")
    parser.add_argument("--frames", type=count, metavar="N", help="stop each game after this many")
    args = parser.parse_args()
    sizes = [args.size] if args.size else SIZES[:1] if args.quick else SIZES
    chosen = [
        case for case in cases(sizes, args.quick, args.frames) if any(words in case[0] for words in args.only)
    ]
    if not chosen:
        parser.error("no case has such a title")
    print(f"{platform.platform()}, Python {platform.python_version()}, load {os.getloadavg()[0]:.1f}")
    for title, case in chosen:
        # A process each, so that no case inherits another's caches or its peak of memory.
        with tempfile.TemporaryDirectory() as home, ProcessPoolExecutor(1, get_context("spawn")) as pool:
            os.environ.update(SMALLHOURS_HOME=home, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
            report(title, pool.submit(case).result())


if __name__ == "__main__":
    main()
