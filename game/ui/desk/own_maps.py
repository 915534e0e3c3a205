"""Taking in a map or a picture that the game master brings."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content.battle_maps import layout_of
from game.content.board import load_board
from game.content.file_kinds import FileKind, kind_of
from game.engine.battle_maps import BattleMap
from game.engine.errors import UserError
from game.storage.copies import keep_map, kept_map
from game.ui.base.colours import NIGHT
from game.ui.base.pixels import opaque
from game.ui.board.art import Art
from game.ui.board.camera import WIDEST_VIEW
from game.ui.desk.stock import keep_picture
from game.ui.play.battle_map import ground_of, mist
from game.ui.play.exhibits import pictures_folder

PICTURE = (1280, 896)  # shown whole, and pixel for pixel, at 1080p
OVERVIEW = Rect(0, 0, 1400, 1400)
SLICE = WIDEST_VIEW // 4


def take_map(path: Path, party: Sequence[tuple[str, str]]) -> BattleMap:
    """A large picture is scaled down, as play draws at a map's own size."""
    file = path
    if kind_of(path) is FileKind.PICTURE:
        file = pictures_folder() / f"{keep_picture(path, PICTURE).removeprefix('file:')}.png"
    board = load_board(file)
    Art(board)  # refuses a picture that does not decode
    layout = layout_of(board, keep_map(board), path.stem.replace("_", " "), party)
    # Made here, these will not hold up the first frame of fog.
    mist()
    ground_of(layout.areas)
    return layout


def overview(copy: str) -> Surface:
    """The whole map by daylight, made a slice at a time so that a vast one needs little memory."""
    try:
        board = load_board(kept_map(copy))
        art = Art(board)
    except UserError:  # the players' view says what has become of it
        return opaque((1, 1))
    whole = Rect((0, 0), board.size)
    zoom = min(1, OVERVIEW.w / max(board.size))
    overlap = 1 if zoom < 1 else 0  # so that rounding leaves no seam between slices
    picture = opaque((max(1, round(whole.w * zoom)), max(1, round(whole.h * zoom))))
    for top in range(0, whole.h, SLICE):
        for left in range(0, whole.w, SLICE):
            area = Rect(left, top, SLICE, SLICE).clip(whole)
            part = opaque(area.size, board.background[:3] if board.background else NIGHT)
            for layer in (layer for layer in board.layers if not layer.when):
                for placed in art.near(layer, area):
                    art.stamp(part, area.topleft, placed)
            size = int(area.w * zoom) + overlap, int(area.h * zoom) + overlap
            picture.blit(pygame.transform.smoothscale(part, size), (left * zoom, top * zoom))
    return picture
