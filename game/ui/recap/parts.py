"""What a game adds to its recap: maps, and sheets that print."""

from base64 import b64encode
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import pygame
from pygame import Rect, Surface

from game.content.board import Board
from game.table.table import Table
from game.ui.base.sprites import Sprites
from game.ui.board.camera import Camera
from game.ui.board.stage import Sight, Stage

LARGEST_MAP = 1400
UNSEEN = (10, 11, 18)
Scores = Sequence[tuple[str, int, int]]  # each one's name, what is left of it, and the most


@dataclass(frozen=True)
class Pin:
    across: float  # shares of the picture
    down: float
    label: str


@dataclass(frozen=True)
class Chart:
    title: str
    picture: str
    pins: Sequence[Pin]


@dataclass(frozen=True)
class PrintedSheet:
    title: str
    lines: Sequence[str] = ()
    picture: str = ""
    dice: Sequence[int] = ()
    empty_dice: int = 0  # boxes to fill in with a pencil
    ruled: int = 0  # lines to write on
    scores: Scores = ()
    character: bool = False  # it takes the page's whole width


def character(name: str, lines: Sequence[str], face: Surface, scores: Scores = ()) -> PrintedSheet:
    return PrintedSheet(name, lines, embedded(face), ruled=8, scores=scores, character=True)


@dataclass(frozen=True)
class Parts:
    charts: Sequence[Chart] = ()
    found: dict[str, Sequence[PrintedSheet]] = field(default_factory=dict)  # by heading
    printed: dict[str, Sequence[PrintedSheet]] = field(default_factory=dict)  # a page each


Recap = Callable[[Table[Any], Sprites], Parts]


def embedded(picture: Surface) -> str:
    file = BytesIO()
    pygame.image.save(picture, file, "picture.png")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"


class RecapMap:
    """A map, lit as in play. With `shots`, only those parts of it are drawn."""

    def __init__(self, board: Board, tags: Collection[str] = (), shots: Sequence[Rect] = ()) -> None:
        self.board, self._tags = board, tags
        whole = Rect(board.view(tags=tags))
        self._shots = [shot.clip(whole) or whole for shot in shots] or [whole]
        self._frame = self._shots[0].unionall(self._shots)

    def pin(self, point: tuple[float, float], label: str) -> Pin:
        frame = self._frame
        return Pin((point[0] - frame.x) / frame.w, (point[1] - frame.y) / frame.h, label)

    def chart(self, title: str, pins: Sequence[Pin], sight: Sight | None = None) -> Chart:
        shrink = min(1, LARGEST_MAP / max(self._frame.size))
        picture = Surface([max(1, round(side * shrink)) for side in self._frame.size], depth=32)
        camera = Camera(picture.get_rect())
        camera.frame(self._frame, instant=True)
        painted, view = Stage(self.board, self._tags).paint(camera, 0, sight=sight), camera.view
        parts = [shot.move(-view.x, -view.y).clip(painted.get_rect()) for shot in self._shots]
        shown = [(painted.subsurface(part).copy(), part) for part in parts if part]
        painted.fill(UNSEEN)
        painted.blits(shown)
        camera.present(painted, picture)
        return Chart(title, embedded(picture), pins)
