"""What the projector shows when there is no game on it: the title poster and the test card."""

import pygame
from pygame import Rect, Surface

from game.ui.base.colours import CREAM, EDGE, GOLD, GREEN, GREY, NIGHT, ROSE, TEAL
from game.ui.base.look import ASIDE, HEAD, LOGO, SMALL, Look
from game.ui.base.pixels import opaque
from game.ui.board.poster import Poster
from game.ui.play.window_view import brighten
from game.ui.widgets.paint import card, column, row

SHADOWS = (8, 14, 22, 32, 46, 64, 96, 140)


def draw_title(surface: Surface, look: Look, poster: Poster, now: float) -> None:
    poster.draw(surface, now)
    logo = look.text("SMALL HOURS", LOGO, CREAM)
    left = min(look.px(80), (look.screen.w - logo.width) // 2)
    at = surface.blit(logo, (left, look.px(70)))
    surface.blit(look.text("Two short horrors, best with the lights off", ASIDE, GREY), (left, at.bottom))


def paint_test_card(look: Look, brightness: int) -> Surface:
    screen, step, line = look.screen, look.px(80), look.px(2)
    picture = opaque(screen.size, NIGHT)
    for x in range(screen.centerx % step, screen.w, step):
        picture.fill(EDGE, (x - line // 2, 0, line, screen.h))
    for y in range(screen.centery % step, screen.h, step):
        picture.fill(EDGE, (0, y - line // 2, screen.w, line))
    pygame.draw.aacircle(picture, CREAM, screen.center, min(screen.size) // 2 - look.px(16), look.px(3))
    pygame.draw.rect(picture, GOLD, screen, look.px(8))
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        picture.fill(GOLD, Rect(0, 0, step // 2, step // 2).move_to(**{corner: getattr(screen, corner)}))
    width = step * len(SHADOWS)
    colours = row(opaque((width // 5, step // 2), colour) for colour in (CREAM, GOLD, TEAL, GREEN, ROSE))
    parts = [
        look.text("THIS WAY UP", HEAD, GOLD),
        look.text("All four gold corners should be in sight.", SMALL, CREAM),
        colours,
        _shadows(look, step, brightness),
        look.text("Raise the brightness until you can see square 2.", SMALL, CREAM),
        look.text("The smallest writing is this size. Try it from the back.", SMALL, GREY),
    ]
    middle = card(look, column(parts, look.px(14), centred=True), 0, (0, 0, 0), EDGE, (24, 22))
    picture.blit(middle, middle.get_rect(center=screen.center))
    return picture


def _shadows(look: Look, step: int, brightness: int) -> Surface:
    squares = []
    for number, shade in enumerate(SHADOWS, 1):
        square = opaque([step - look.px(10)] * 2, (shade, shade, shade))
        brighten(square, brightness)
        squares.append(column([square, look.text(str(number), SMALL, GREY)], centred=True))
    return row(squares, look.px(10))
