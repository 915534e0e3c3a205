"""Boxes, rows and columns. Each takes its size from what is in it, so nothing is clipped.

A row or a column of one thing is that thing itself, which may be shared: copy it before drawing on it.
"""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.base.colours import CREAM, EDGE, NIGHT, PANEL, RAISED, Colour, Fill
from game.ui.base.look import Look, Type


def blank(width: float, height: float) -> Surface:
    return Surface((max(1, round(width)), max(1, round(height))), pygame.SRCALPHA)


def blend(ground: Surface, picture: Surface, at: Rect | tuple[int, int] = (0, 0)) -> Rect:
    """SDL's blending is twice as fast as pygame's on what is clear or solid, and half as fast on glass."""
    margin = picture.width // 2, 5
    glass = picture.get_rect().collidepoint(margin) and 0 < picture.get_at(margin).a < 255
    return ground.blit(picture, at, None, 0 if glass else pygame.BLEND_ALPHA_SDL2)


def flood(surface: Surface, colour: Colour, area: Rect) -> None:
    """Fill a large area of an opaque surface, in half the time that `fill` takes."""
    band = Surface((area.w, 32), 0, surface)
    band.fill(colour)
    tops = range(area.top, area.bottom, band.height)
    surface.blits([(band, (area.x, top), (0, 0, area.w, area.bottom - top)) for top in tops], False)


def solid(size: tuple[int, int], colour: Colour) -> Surface:
    picture = Surface(size, depth=32)
    flood(picture, colour, picture.get_rect())
    return picture


def box(
    look: Look, size: tuple[int, int], fill: Fill = RAISED, edge: Fill | None = EDGE, radius: int = 9
) -> Surface:
    picture = blank(*size)
    reach = min(look.px(radius), *(side // 2 for side in picture.size))
    line = look.px(2) if edge else 0
    picture.fill(fill)
    if edge:
        pygame.draw.rect(picture, edge, picture.get_rect(), line)
    disc = _disc(reach, line, fill, edge or fill)
    for across, down in ((0, 0), (1, 0), (0, 1), (1, 1)):
        source = across * reach, down * reach, reach, reach
        target = across * (picture.width - reach), down * (picture.height - reach), reach, reach
        picture.fill(0, target)
        picture.blit(disc, target, source)
    return picture


def panel(look: Look, size: tuple[int, int], edge: Colour, radius: int = 9) -> list[tuple[Surface, int]]:
    """A large box as bands and their tops: two ends and a middle repeated cost far less than the whole."""
    head, middle, foot = (look.keep(_band, size[0], edge, radius, index) for index in range(3))
    last = size[1] - foot.height
    tops = range(head.height, last, middle.height)
    return [*((middle, min(top, last - middle.height)) for top in tops), (head, 0), (foot, last)]


def _band(look: Look, width: int, edge: Colour, radius: int, index: int) -> Surface:
    height = look.px(24)
    band = box(look, (width, 3 * height), PANEL, edge, radius).subsurface(0, index * height, width, height)
    return band.convert(Surface((1, 1), depth=32)) if index == 1 else band


@lru_cache(128)
def _disc(reach: int, line: int, fill: Fill, edge: Fill) -> Surface:
    """A box's four corners, drawn large and scaled down to smooth them."""
    disc = blank(reach * 8, reach * 8)
    disc.fill((*edge[:3], 0))
    pygame.draw.circle(disc, edge, disc.get_rect().center, reach * 4)
    pygame.draw.circle(disc, fill, disc.get_rect().center, (reach - line) * 4)
    return pygame.transform.smoothscale(disc, (reach * 2, reach * 2))


def _set_down(picture: Surface, part: Surface, at: tuple[int, int]) -> None:
    """On blank ground, adding gives what blending would, and sooner."""
    plain = part.get_masks() == picture.get_masks() and part.get_alpha() == 255
    picture.blit(part, at, None, pygame.BLEND_RGBA_ADD if plain else 0)


def column(parts: Iterable[Surface | None], gap: int = 0, centred: bool = False) -> Surface:
    shown = [part for part in parts if part]
    if len(shown) == 1:
        return shown[0]
    width = max((part.width for part in shown), default=1)
    picture, top = blank(width, sum(part.height + gap for part in shown) - gap), 0
    for part in shown:
        _set_down(picture, part, ((width - part.width) // 2 if centred else 0, top))
        top += part.height + gap
    return picture


def row(parts: Iterable[Surface | None], gap: int = 0, top: bool = False) -> Surface:
    shown = [part for part in parts if part]
    if len(shown) == 1:
        return shown[0]
    height = max((part.height for part in shown), default=1)
    picture, left = blank(sum(part.width + gap for part in shown) - gap, height), 0
    for part in shown:
        _set_down(picture, part, (left, 0 if top else (height - part.height) // 2))
        left += part.width + gap
    return picture


def run_on(parts: Iterable[Surface | None], gap: int, width: int) -> Surface:
    """A row that goes on to another line when it must."""
    lines: list[list[Surface]] = [[]]
    for part in filter(None, parts):
        if lines[-1] and sum(it.width + gap for it in lines[-1]) + part.width > width:
            lines.append([])
        lines[-1].append(part)
    return column(row(line, gap) for line in lines)


def spread(left: Surface, right: Surface | None, width: int) -> Surface:
    """One thing at each end of a line."""
    return row([left, blank(width - left.width - right.width, 1), right]) if right else left


def ended(look: Look, text: str, style: Type, colour: Colour, end: Surface | None, width: int) -> Surface:
    """Words with something at the far end of their line, or under them where it would crowd them."""
    room = width - (end.width + look.px(10) if end else 0)
    longest = max(text.split(), key=len, default="")
    if end and room < max(look.width_of(longest, style), min(look.width_of(text, style), look.em(230))):
        return column([look.text(text, style, colour, width), end])
    return spread(look.text(text, style, colour, room), end, width)


def card(
    look: Look,
    content: Surface,
    width: int = 0,
    fill: Fill = RAISED,
    edge: Fill | None = EDGE,
    pad: tuple[int, int] = (18, 12),
    centred: bool = False,
    radius: int = 9,
) -> Surface:
    across, down = map(look.px, pad)
    picture = box(look, (width or content.width + 2 * across, content.height + 2 * down), fill, edge, radius)
    at = (picture.width - content.width) // 2 if centred else across, down
    inked = picture.blit(content, at, None, pygame.BLEND_ALPHA_SDL2)
    if len(fill) == 3:
        picture.fill((0, 0, 0, 3), inked, pygame.BLEND_RGBA_ADD)  # the opacity that SDL rounds off
    return picture


def rule(look: Look, width: int, colour: Colour = EDGE) -> Surface:
    picture = blank(width, look.px(2))
    picture.fill(colour)
    return picture


def dot(look: Look, size: int, colour: Colour, filled: bool = True) -> Surface:
    reach = look.px(size) // 2
    return _disc(reach, look.px(2), colour if filled else (*colour, 0), colour).copy()


def arrow(look: Look, direction: int, colour: Colour = CREAM) -> Surface:
    picture = blank(48, 72)
    picture.fill((*colour, 0))
    back, tip = 24 - 20 * direction, 24 + 20 * direction
    pygame.draw.polygon(picture, colour, [(back, 4), (tip, 36), (back, 68)])
    return pygame.transform.smoothscale(picture, (look.em(13, 0.7), look.em(20, 0.7)))


def framed(look: Look, portrait: Surface, edge: Colour = EDGE) -> Surface:
    """A portrait on a lamplit ground."""
    ground = blank(3, 3)
    ground.fill((26, 29, 52))
    ground.set_at((0, 1), (84, 66, 58))
    ground.set_at((1, 1), (52, 48, 66))
    ground.fill(NIGHT, (0, 2, 3, 1))
    picture = pygame.transform.smoothscale(ground, portrait.size)
    picture.blit(portrait)
    pygame.draw.rect(picture, edge, picture.get_rect(), look.px(2))
    return picture
