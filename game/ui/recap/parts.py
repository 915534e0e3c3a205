"""What a game adds to its recap: maps, and sheets that print."""

from base64 import b64encode
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content.board import Board, load_board
from game.ui.board.camera import Camera
from game.ui.board.stage import Sight, Stage

LARGEST_MAP = 1400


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
class Sheet:
    title: str
    lines: Sequence[str] = ()
    picture: str = ""
    dice: Sequence[int] = ()
    empty_dice: int = 0  # boxes to fill in with a pencil
    ruled: int = 0  # lines to write on
    scores: Sequence[tuple[str, int, int]] = ()  # each one's name, what is left of it, and the most
    character: bool = False  # it takes the page's whole width


def character(
    name: str, lines: Sequence[str], face: Surface, scores: Sequence[tuple[str, int, int]] = ()
) -> Sheet:
    return Sheet(name, lines, embedded(face), ruled=8, scores=scores, character=True)


@dataclass(frozen=True)
class Parts:
    charts: Sequence[Chart]
    found: dict[str, Sequence[Sheet]] = field(default_factory=dict)  # by heading
    printed: dict[str, Sequence[Sheet]] = field(default_factory=dict)  # a page each


def embedded(picture: Surface) -> str:
    file = BytesIO()
    pygame.image.save(picture, file, "picture.png")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"


class Survey:
    """A map, lit as in play."""

    def __init__(self, path: Path, tags: Collection[str] = ()) -> None:
        self.board: Board = load_board(path)
        self._tags = tags
        self._frame = Rect(self.board.view(tags=tags))

    def pin(self, point: tuple[float, float], label: str) -> Pin:
        frame = self._frame
        return Pin((point[0] - frame.x) / frame.w, (point[1] - frame.y) / frame.h, label)

    def chart(self, title: str, pins: Sequence[Pin], sight: Sight | None = None) -> Chart:
        shrink = min(1, LARGEST_MAP / max(self._frame.size))
        picture = Surface([max(1, round(side * shrink)) for side in self._frame.size], depth=32)
        camera = Camera(picture.get_rect())
        camera.frame(self._frame, instant=True)
        camera.present(Stage(self.board, self._tags).paint(camera, 0, sight=sight), picture)
        return Chart(title, embedded(picture), pins)
