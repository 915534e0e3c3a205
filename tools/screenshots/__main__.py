"""Play through every screen with real input, and save a picture of each."""

import argparse
import os
import tempfile
from pathlib import Path

from game.cli import size
from tools.driver import Driver
from tools.screenshots.menus import menus
from tools.screenshots.moosejaw import moosejaw
from tools.screenshots.obero import obero

TOURS = {"moosejaw": moosejaw, "obero": obero, "menus": menus}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools.screenshots", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=size, default=(1920, 1080))
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--only", choices=TOURS)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    taken: set[str] = set()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SMALLHOURS_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        driver = Driver(seed=args.seed, size=args.size)

        def shoot(name: str, moving: bool = False) -> None:
            if name not in taken:
                # Screens opened this quickly would be held back by the flash limiter.
                driver.wait(0 if moving else 1.2)
                taken.add(name)
                driver.shoot(args.folder / f"{name}.png")

        for name in [args.only] if args.only else TOURS:
            TOURS[name](driver, shoot)
        driver.close()
    print(f"{len(taken)} pictures in {args.folder}")


if __name__ == "__main__":
    main()
