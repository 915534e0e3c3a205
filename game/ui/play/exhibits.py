"""What the game master holds up to the table: a picture, a line, a finger on the map."""

import math
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.engine.props import Exhibit
from game.storage.home import home
from game.ui.base.colours import CREAM, EDGE, GOLD, NIGHT, PANEL
from game.ui.base.look import HEAD, Look
from game.ui.base.sprites import Sprites
from game.ui.board.routes import Point
from game.ui.widgets.paint import card, column, framed

TALLEST_ART = 560


def pictures_folder() -> Path:
    return home() / "pictures"


def picture_of(look: Look, sprites: Sprites, name: str, room: tuple[int, int]) -> Surface:
    """A picture named "portrait:ID", "icon:ID" or "file:ID", as large as fits."""
    kind, _, art = name.partition(":")
    side = min(*room, look.px(TALLEST_ART))
    if kind == "portrait":
        return framed(look, sprites.portrait(art, side))
    if kind != "file":
        return sprites.icon(art, side)
    try:
        image = pygame.image.load(pictures_folder() / f"{art}.png")
    except (OSError, pygame.error):  # the save has been carried to another computer
        return sprites.icon("photograph", side)
    size = image.get_rect().fit(Rect((0, 0), room)).size
    return pygame.transform.smoothscale(image.convert(Surface((1, 1), pygame.SRCALPHA)), size)


def exhibit_picture(look: Look, sprites: Sprites, exhibit: Exhibit, room: tuple[int, int]) -> Surface:
    width, height = (max(look.px(100), side - look.px(150)) for side in room)
    words = look.text(exhibit.caption, HEAD, CREAM, width, centred=True) if exhibit.caption else None
    if words:
        words = words.subsurface(words.get_bounding_rect().inflate(0, words.height).clip(words.get_rect()))
        height = max(look.px(100), height - words.height)
    picture = picture_of(look, sprites, exhibit.picture, (width, height)) if exhibit.picture else None
    return card(look, column([picture, words], look.px(16), centred=True), 0, PANEL, EDGE, (28, 24))


def draw_pointer(surface: Surface, look: Look, at: Point, seconds: float) -> None:
    """Rings that close on the spot, edged in black so that they show on snow too."""
    x, y = at
    closing = look.px(40 + 70 * (1 - seconds * 0.8 % 1))
    for radius, line in ((look.px(40), look.px(6)), (closing, look.px(3))):
        pygame.draw.circle(surface, NIGHT, at, radius + look.px(2), line + 2 * look.px(2))
        pygame.draw.circle(surface, GOLD, at, radius, line)
    tip = y - look.px(48 + 6 * math.sin(seconds * 4))
    arrow = [(x, tip), (x - look.px(22), tip - look.px(40)), (x + look.px(22), tip - look.px(40))]
    pygame.draw.polygon(surface, GOLD, arrow)
    pygame.draw.aalines(surface, NIGHT, True, arrow)
