"""Play through every screen with real input, and save a picture of each."""

import argparse
from pathlib import Path

import pygame

from game.cli import size
from tools.screenshots.tours import TOURS, touring


def take(tour: str, args: argparse.Namespace, taken: set[str]) -> None:
    with touring(tour, args.size, args.text, args.seed) as driver:

        def shoot(name: str, moving: bool = False) -> None:
            name += "_named" if tour.endswith("_names") else ""
            if name not in taken:
                # Screens opened this quickly would be held back by the flash limiter.
                driver.wait(0 if moving else 1.2)
                taken.add(name)
                driver.shoot(args.folder / f"{name}.png")
                if wall := driver.app.projector.window:
                    pygame.image.save(wall.get_surface(), args.folder / f"{name}_wall.png")

        TOURS[tour](driver, shoot)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools.screenshots", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=size, default=(1920, 1080))
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--only", choices=TOURS, action="append")
    parser.add_argument("--text", type=int, default=100, help="text size, per cent")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    taken: set[str] = set()
    for tour in args.only or TOURS:
        take(tour, args, taken)
    print(f"{len(taken)} pictures in {args.folder}")


if __name__ == "__main__":
    main()
