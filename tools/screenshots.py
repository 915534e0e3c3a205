"""Play through every screen with real input, and save a picture of each."""

import argparse
import os
import tempfile
from pathlib import Path
from typing import Protocol

from game.cli import size
from game.ui.effects.player import GLITCHES
from game.ui.play.waits import Hold
from tools.driver import Driver


class Shoot(Protocol):
    def __call__(self, name: str, moving: bool = False) -> None: ...


def menus(driver: Driver, shoot: Shoot) -> None:
    shoot("title")
    for label in ("Saved games", "Settings"):
        driver.click(label)
        shoot(label.lower().replace(" ", "_"))
        driver.key("escape")


def overlays(driver: Driver, shoot: Shoot, game: str) -> None:
    driver.key("escape")
    shoot(f"{game}_pause")
    driver.key("escape")
    for label in ("Journal", "Rule book"):
        driver.key("escape")
        driver.click(label)
        shoot(f"{game}_{label.lower().replace(' ', '_')}")
        driver.key("escape")


def moosejaw(driver: Driver, shoot: Shoot) -> None:
    driver.click("Moose Jaw")
    if "Begin" not in driver.names():
        shoot("stories")
        driver.key("return")
    shoot("moosejaw_setup")
    driver.key("return")
    play, glitches = driver.play, iter("123456" * 2)
    world = play.world
    while True:

        def watch() -> None:
            driver.frame()
            if play.playback.tray.rolling and (poses := play.playback.tray.poses()) and poses[0].height > 0.7:
                shoot("moosejaw_dice", moving=True)
            for name, share in world.effects.progress().items():
                if share > 0.3:
                    shoot(f"glitch_{name}" if name in GLITCHES else f"moosejaw_{name}", moving=True)

        driver.settle(watch)
        driver.wait(0.8)
        waiting, prompt = play.playback.waiting, play.table.prompt()
        if waiting is None and play.table.finished:
            break
        if isinstance(waiting, Hold):
            label = waiting.label.lower().replace(" ", "_")
            shoot(f"moosejaw_{label or 'reading_' + play.playback.shown[-1].style}")
            driver.key("return")
            continue
        shoot(f"moosejaw_{prompt.kind}" + "_again" * (world.view.night == 3))
        if prompt.kind == "accuse" and "1 of 4" in prompt.detail:
            driver.key("c")
            for tab in ("Clues", "Places", "People"):
                driver.click(tab)
                shoot(f"moosejaw_board_{tab.lower()}")
            driver.key("escape")
            overlays(driver, shoot, "moosejaw")
        if prompt.kind == "roll":
            # The same real die every time, so that every return to a place glitches.
            glitch = prompt.dice[0].shade == "glitch"
            driver.key(
                next(glitches)
                if glitch
                else "5"
                if world.view.scenes_spent + world.view.night > 1
                else "return"
            )
        else:
            driver.key("return")
    driver.frame()
    driver.key("return")
    shoot("moosejaw_ending")
    driver.key("return")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=size, default=(1920, 1080))
    parser.add_argument("--seed", type=int, default=3)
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

        for tour in (moosejaw, menus):
            tour(driver, shoot)
        driver.close()
    print(f"{len(taken)} pictures in {args.folder}")


if __name__ == "__main__":
    main()
