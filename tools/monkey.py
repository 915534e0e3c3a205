"""Throw random input at the real app. Any exception is a fault, and the seed reproduces it."""

import argparse
import os
import tempfile
from collections import Counter
from random import Random

import pygame

from game.table.games import Shelf
from tools.driver import Driver

SIZES = ((640, 480), (1024, 768), (1280, 720), (700, 1000), (1500, 500))
KEYS = (
    *["return"] * 14,
    *["escape", "tab", "up", "down", "left", "right", "space", "backspace", "page up", "page down"] * 2,
    *"0123456789abcefghilmnopstuwx",
)
TEXTS = (
    "a",
    " ",
    "é",
    "Иван",
    "😀",
    "\x00\x1b",
    "\u200b",
    "\u202e",
    "e\u0301",
    "<b>",
    "{man}",
    "W" * 300,
    "\n\t",
)
# These would end the run, or leave the program.
AVOIDED = ("Quit", "Open it in a browser")


def poke(driver: Driver, chance: Random) -> None:
    form, window = driver.scene.form, driver.app.window
    anywhere = chance.randrange(-9, window.size[0] + 9), chance.randrange(-9, window.size[1] + 9)
    widgets = [pane.shown(widget) for pane, widget in form.named()]
    at = chance.choice(widgets).center if widgets and chance.random() < 0.7 else anywhere
    roll = chance.random()
    if roll < 0.5:
        key = pygame.key.key_code(chance.choice(KEYS))
        driver.post(pygame.KEYDOWN, key=key, mod=0)
        driver.post(pygame.KEYUP, key=key, mod=0)
    elif roll < 0.72:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.mouse(kind, at)
    elif roll < 0.84:
        driver.mouse(chance.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), at)
    elif roll < 0.88:
        driver.post(pygame.MOUSEWHEEL, y=chance.randint(-9, 9))
    elif roll < 0.92:
        driver.post(pygame.TEXTINPUT, text=chance.choice(TEXTS))
    elif roll < 0.96:
        kind = chance.choice((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP))
        driver.post(kind, button=chance.randrange(15), instance_id=0)
    elif roll < 0.97:
        driver.post(
            pygame.CONTROLLERAXISMOTION,
            axis=chance.randrange(6),
            value=chance.randint(-32768, 32767),
            instance_id=0,
        )
    elif roll < 0.975:
        kind = chance.choice((pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED))
        driver.post(kind, device_index=0, instance_id=0)
    elif roll < 0.998:
        driver.post(chance.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED)))
    else:
        window.size = chance.choice(SIZES)


def rampage(seed: int, events: int, shelf: Shelf, game: str | None = None) -> Counter[str]:
    """Returns how many events each kind of screen was given."""
    chance, screens = Random(seed), Counter[str]()
    driver = Driver(game, seed, SIZES[0], shelf=shelf)
    try:
        while screens.total() < events:
            # Several events often arrive in one frame.
            for _ in range(chance.randint(1, 12)):
                for _, widget in driver.scene.form.named():
                    widget.action = None if widget.name in AVOIDED else widget.action
                poke(driver, chance)
                for event in pygame.event.get():
                    screens[type(driver.scene).__name__] += 1
                    driver.app.take(event)
            driver.step = chance.choice((0.02, 0.1, 0.3))
            driver.frame()
    finally:
        driver.close()
    return screens


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    screens, shelf, seed = Counter[str](), Shelf(), args.seed
    while screens.total() < args.events:
        print(f"seed {seed}, after {screens.total():,} events", flush=True)
        with tempfile.TemporaryDirectory() as home:
            os.environ["SMALLHOURS_HOME"] = home
            screens += rampage(seed, min(10_000, args.events), shelf, (None, "moosejaw", "obero")[seed % 3])
        seed += 1
    print(f"{screens.total():,} events and no error: {dict(screens.most_common())}")


if __name__ == "__main__":
    main()
