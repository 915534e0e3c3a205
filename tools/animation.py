"""Make the README's moving picture from real play: a drive across town, a roll and a glitch."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from tools.driver import Driver

PLAYED, SHOWN = (1920, 1080), (960, 540)
FRAME_SECONDS = 0.1
RINK, BAR, WRECK = "348"


def on_to(driver: Driver, kind: str) -> None:
    driver.to_prompt()
    while driver.play.table.prompt().kind != kind:
        driver.key("return")
        driver.to_prompt()


def film(driver: Driver) -> list[Image.Image]:
    frames: list[Image.Image] = []

    def record() -> None:
        small = pygame.transform.smoothscale(driver.app.window.get_surface(), SHOWN)
        frames.append(Image.frombytes("RGB", SHOWN, pygame.image.tobytes(small, "RGB")))

    def watch(key: str, linger: float) -> None:
        driver.on_frame = record
        driver.key(key)
        driver.settle()
        driver.wait(linger)
        driver.on_frame = lambda: None

    driver.key("return")
    # Real dice that miss set up a glitch and give no clue away.
    for place in (RINK, BAR, WRECK):
        on_to(driver, "where")
        driver.key(place)
        on_to(driver, "roll")
        driver.key("2")
    on_to(driver, "where")
    driver.wait(4)
    watch("down", 1.2)
    watch(BAR, 1.0)
    on_to(driver, "roll")
    driver.key("2")
    on_to(driver, "roll")
    driver.wait(2)
    watch("return", 1.8)
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT.webp")
    parser.add_argument("--seed", type=int, default=9, help="the default rolls the glitch that skips an hour")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SMALLHOURS_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        driver = Driver("moosejaw", args.seed, PLAYED)
        driver.step = FRAME_SECONDS
        driver.app.services.settings.values.hints = False
        first, *rest = film(driver)
        driver.close()
    first.save(args.out, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0, quality=72)


if __name__ == "__main__":
    main()
