"""Checks every effect for flashes.

python -m tools.flash_meter [PICTURE]    over a picture, alone and fired in quick succession
python -m tools.flash_meter --app [MAP ...]    the same in the real window, on these maps or on every one
"""

import argparse
import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame

from game.content.board import load_board
from game.content.paths import MAPS
from game.ui.effects.player import NAMES
from tools.driver import Driver
from tools.flash_meter import Recording, limited, measure
from tools.flash_meter.films import film, film_app, night_town

Trials = Iterator[tuple[str, Recording]]

FILM_SIZE = (384, 216)


def picture_trials(path: str | None) -> Trials:
    picture = night_town(FILM_SIZE)
    if path:
        picture.blit(pygame.transform.scale(pygame.image.load(path), picture.size))
    # Alone, an effect must be safe even without the limiter.
    yield from ((f"{name}, unlimited", film(picture, [name], fps=60)) for name in NAMES)
    yield from ((f"{name}, 6 a second", limited(film(picture, [name] * 12, 1 / 6))) for name in NAMES)
    yield from ((f"all, {gap} s apart", limited(film(picture, NAMES * 2, gap))) for gap in (0.1, 0.4))


def app_trials(maps: Sequence[Path]) -> Trials:
    """Each map is put up on the play screen in turn, in each of its variants, with every lamp lit."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SMALLHOURS_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        driver = Driver("moosejaw")
        driver.key("return")
        driver.settle()
        driver.step, presenter = 1 / 30, driver.play.presenter
        for path in maps:
            for tags in sorted({layer.when for layer in load_board(path).layers} | {frozenset()}, key=sorted):
                presenter.animator.stage = presenter.animator.stages.get(path, tags)
                presenter.animator.cameras.frame(presenter.animator.stage.board.view(tags=tags))
                title = " ".join([f"{path.parent.name}/{path.stem}", *sorted(tags)])
                for name in () if tags else NAMES:
                    yield f"{title}: {name}", film_app(driver, [name])
                yield f"{title}: all, one a frame", film_app(driver, NAMES * 3)
                if not tags:
                    yield f"{title}: each, 6 a second", film_app(driver, sorted(NAMES * 3), gap=5)
        driver.close()


def main() -> int:
    parser = argparse.ArgumentParser(description="Check every effect for flashes.")
    parser.add_argument("picture", nargs="?", help="a picture of the world (default: a test card)")
    parser.add_argument("--app", nargs="*", type=Path, metavar="MAP", help="record the real app")
    args = parser.parse_args()
    if args.app is None:
        trials = picture_trials(args.picture)
    else:
        trials = app_trials(args.app or sorted(MAPS.glob("*/*.tmx")))
    failures = 0
    for title, recording in trials:
        reading = measure(recording)
        failures += not reading.safe
        verdict = "ok" if reading.safe else "FAIL"
        print(f"{title:52} general {reading.general:3}  red {reading.red:3}  {verdict}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())
