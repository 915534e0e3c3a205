"""Save a map as play shows it, lit and with its weather, or time how long it takes to draw."""

import argparse
import math
import sys
import time
from pathlib import Path

import numpy as np
import pygame
from pygame import FRect, Rect, Surface

from game.content.board import load_board
from game.engine.errors import UserError
from game.ui.base.pixels import clear, opaque
from game.ui.board.camera import Camera
from game.ui.board.stage import Figure, Light, Sight, Stage


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--tags", default="", help="variants to switch on, such as frozen,late")
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--frame", default="view", help="a frame or room to show, or 'all' for the whole map")
    parser.add_argument("--time", type=float, default=3.0, help="seconds on the clock")
    parser.add_argument("--dawn", type=float, default=0.0, help="0 to 1")
    parser.add_argument("--sight", help="such as hall=seen,cellar=dark,den=remembered; other rooms are fog")
    parser.add_argument("--panels", action="store_true", help="leave room for panels, right and below")
    parser.add_argument("--figures", action="store_true", help="stand a dummy on every spot")
    parser.add_argument("--bench", action="store_true", help="time a pan with 8 figures and 4 moving lights")
    return parser.parse_args()


def dummy() -> Surface:
    image = clear((20, 44))
    for colour, rect in (
        ("#33364a", (5, 28, 10, 16)),
        ("#b5523c", (2, 12, 16, 20)),
        ("#e0b08c", (5, 1, 10, 12)),
    ):
        pygame.draw.rect(image, colour, rect, border_radius=3)
    return image


def bench(stage: Stage, camera: Camera, screen: Surface, shown: FRect, sight: Sight | None) -> None:
    image, costs = dummy(), []
    for tick in range(600):
        now = tick / 60
        camera.frame(shown.move(40 * math.sin(now), 20 * math.cos(now)), instant=True)
        angles = [now * 0.3 + index * math.tau / 8 for index in range(8)]
        places = [
            (shown.centerx + shown.w / 3 * math.cos(a), shown.centery + shown.h / 4 * math.sin(a))
            for a in angles
        ]
        figures = [Figure(image, x, y) for x, y in places]
        lights = [Light(x, y, (255, 240, 200), 150, 1, now * 50 + x) for x, y in places[:4:2]]
        lights += [Light(x, y, radius=70, strength=1 + 0.1 * math.sin(now * 9)) for x, y in places[4::2]]
        began = time.thread_time()
        camera.present(stage.paint(camera, now, figures, lights, sight), screen)
        costs.append((time.thread_time() - began) * 1000)
    median, high, worst = np.percentile(costs, (50, 99, 100))
    print(f"zoom {camera.zoom:.2f}: median {median:.2f} ms, 99% {high:.2f} ms, worst {worst:.1f} ms")


def main() -> None:
    options = arguments()
    tags = frozenset(filter(None, options.tags.split(",")))
    began = time.thread_time()
    board = load_board(options.map)
    stage = Stage(board, tags)
    stage.dawn = options.dawn
    screen = opaque([int(side) for side in options.size.split("x")])
    camera = Camera(screen.get_rect())
    if options.panels:
        camera.focus = Rect(0, 0, screen.width * 0.72, screen.height * 0.84)
    named = board.find("frame", options.frame, tags) or board.find("room", options.frame, tags)
    if not named and options.frame not in ("view", "all"):
        raise UserError(f"{options.map} has no frame or room called {options.frame}.")
    shown = FRect(named.rect if named else (0, 0, *board.size))
    camera.frame(shown, instant=True)
    sight = (
        None if options.sight is None else dict(each.split("=") for each in options.sight.split(",") if each)
    )
    if options.bench:
        slices = sum(1 for _ in stage.prepare())
        print(f"built in {(time.thread_time() - began) * 1000:.0f} ms, {slices} slices")
        bench(stage, camera, screen, shown, sight)
    else:
        figures = [Figure(dummy(), spot.x, spot.y) for spot in board.all("spot", tags) if options.figures]
        camera.present(stage.paint(camera, options.time, figures, sight=sight), screen)
    pygame.image.save(screen, options.out)


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
