"""Save every map of both games, in each of its moods and lit as in play, on one sheet."""

import argparse
import math
from collections.abc import Iterable, Iterator
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.content.board import load_board
from game.content.paths import MAPS
from game.ui.base.pixels import opaque
from game.ui.board.camera import Camera
from game.ui.board.stage import Stage

SHOT, CAPTION, GUTTER = (1280, 720), 24, 6


def shots(paths: Iterable[Path]) -> Iterator[tuple[str, Surface]]:
    """A caption and a picture for each mood of each map."""
    for path in paths:
        board = load_board(path)
        moods = sorted({tag for marker in board.markers for tag in marker.when})
        # Two moods are alternatives, but a lone one is switched on and off.
        for mood in moods if len(moods) > 1 else ["", *moods]:
            tags, screen = frozenset(mood.split()), opaque(SHOT)
            camera = Camera(screen.get_rect())
            camera.frame(FRect(board.view(tags=tags)), instant=True)
            camera.present(Stage(board, tags).paint(camera, 3.0, []), screen)
            yield f"{path.parent.name} / {path.stem}  {mood}".strip(), screen


def sheet(pictures: list[tuple[str, Surface]], columns: int, width: int) -> Surface:
    pygame.font.init()
    font, height = pygame.Font(None, CAPTION), width * SHOT[1] // SHOT[0]
    across, down = width + GUTTER, height + CAPTION + GUTTER
    page = opaque((across * columns + GUTTER, down * math.ceil(len(pictures) / columns) + GUTTER))
    page.fill("#14161c")
    for index, (caption, picture) in enumerate(pictures):
        x, y = index % columns * across + GUTTER, index // columns * down + GUTTER
        page.blit(pygame.transform.smoothscale(picture, (width, height)), (x, y))
        page.blit(font.render(caption, True, "#d8d4c8"), (x, y + height + 4))
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--columns", type=int, choices=range(1, 13), default=5, metavar="1..12")
    parser.add_argument("--width", type=int, choices=(320, 640, 1280), default=640, help="of each picture")
    options = parser.parse_args()
    pictures = list(shots(sorted(MAPS.glob("*/*.tmx"))))
    pygame.image.save(sheet(pictures, options.columns, options.width), options.out)
    print(f"{len(pictures)} pictures in {options.out}")


if __name__ == "__main__":
    main()
