"""A map as Tiled draws it: unlit, with no background, shapes or hidden things."""

from pathlib import Path

import numpy as np
import pygame
from pygame import Surface

from game.content.board import Board, load_board
from game.content.tiled import limits
from game.engine.errors import UserError
from game.ui.board.art import Art
from game.ui.board.pixels import alpha, clear, rgb


def draw_unlit(board: Board) -> Surface:
    try:
        limits.at_most(board.size[0] * board.size[1], limits.ALL_PICTURE_PIXELS, "pixels for one picture")
    except ValueError as error:
        raise UserError(f"{board.path}: {error}.") from error
    art, picture = Art(board), clear(board.size)
    for layer in board.layers:
        for placed in art.near(layer, picture.get_rect()):
            art.stamp(picture, (0, 0), placed)
    # A PNG holds straight alpha.
    colours, cover = rgb(picture), alpha(picture)
    partial = (cover > 0) & (cover < 255)
    colours[partial] = np.minimum(255, colours[partial] * 255.0 / cover[partial][:, None] + 0.5)
    return picture


def render_map(map_path: Path | str, out_path: Path | str) -> None:
    picture = draw_unlit(load_board(map_path))
    try:
        with Path(out_path).open("wb") as stream:
            pygame.image.save(picture, stream, "map.png")
    except (OSError, pygame.error) as error:
        raise UserError(f"{out_path}: the picture cannot be written ({error}).") from error
