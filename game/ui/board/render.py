"""A map as Tiled draws it: unlit, with no background, shapes or hidden things."""

from pathlib import Path

import numpy as np
import pygame
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from pygame import Surface

from game.content import limits
from game.content.board import Board, load_board
from game.engine.errors import UserError
from game.storage.outputs import output
from game.ui.base.pixels import alpha, clear, rgb
from game.ui.board.art import Art

SOFTWARE = "smallhours render"


def draw_unlit(board: Board) -> Surface:
    try:
        limits.at_most(board.size[0] * board.size[1], limits.ALL_PICTURE_PIXELS, "pixels for one picture")
    except ValueError as error:
        raise UserError(f"{board.path}: {error}.") from error
    art, picture = Art(board, in_play=False), clear(board.size)
    for layer in board.layers:
        for placed in art.near(layer, picture.get_rect()):
            art.stamp(picture, (0, 0), placed)
    # A PNG holds straight alpha.
    colours, cover = rgb(picture), alpha(picture)
    partial = (cover > 0) & (cover < 255)
    colours[partial] = np.minimum(255, colours[partial] * 255.0 / cover[partial][:, None] + 0.5)
    return picture


def render_map(map_path: Path | str, out_path: Path | str) -> None:
    board = load_board(map_path)
    with output(Path(out_path), SOFTWARE.encode(), board.named_files, picture=True) as stream:
        picture = draw_unlit(board)
        about = PngInfo()
        about.add_text("Software", SOFTWARE)
        image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
        image.save(stream, "PNG", pnginfo=about)
