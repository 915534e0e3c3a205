"""What lies over the map in any game: short notices, a banner, and the dice that wait to be thrown."""

import math
from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from game.engine.dice import Die
from game.ui.base.colours import EDGE, GLASS, GOLD, Colour
from game.ui.base.look import BANNER, SMALL, Look
from game.ui.board.routes import Point
from game.ui.dice.flat import die_icon
from game.ui.play.window_view import WindowView
from game.ui.widgets.paint import card, row

UNTHROWN = 5  # the face that a waiting die shows


def place_flags(viewport: WindowView, flags: Iterable[tuple[str, Colour]]) -> None:
    right, foot = viewport.clear.right - viewport.look.px(16), viewport.clear.bottom - viewport.look.px(8)
    for text, colour in flags:
        if text:
            flag = viewport.keep(_flag, text, colour, viewport.area.w)
            foot = viewport.place(flag, anywhere=True, bottomright=(right, foot)).top - 4


def place_banner(viewport: WindowView, text: str) -> None:
    viewport.place(viewport.keep(_banner, text, viewport.area.w), center=viewport.area.center)


def place_hand(
    viewport: WindowView, hint: str, dice: Sequence[Die], typed: Sequence[int], held: Point | None, now: float
) -> None:
    """The dice bob over their hint until the pointer picks them up."""
    look, middle = viewport.look, viewport.clear.centerx
    flag = viewport.keep(_flag, hint, GOLD, viewport.area.w)
    top = viewport.place(flag, anywhere=True, midbottom=(middle, viewport.clear.bottom - look.px(8))).top
    faces = (*typed, *[UNTHROWN] * (len(dice) - len(typed)))
    hand = viewport.keep(_hand, tuple(zip(faces, (it.shade for it in dice), strict=True)))
    rest = Rect(0, 0, hand.width, look.px(120)).move_to(midbottom=(middle, top))
    viewport.taken.append(rest)
    bobbing = rest.move(0, look.px(6) * math.sin(now * 2.4)).center
    viewport.float_over(hand, hand.get_rect(center=held or bobbing))


def _flag(look: Look, text: str, colour: Colour, room: int) -> Surface:
    return card(look, look.text(text, SMALL, colour, room - look.px(80)), 0, GLASS, None, (16, 6))


def _hand(look: Look, dice: tuple[tuple[int, str], ...]) -> Surface:
    return row((die_icon(face, look.px(84), shade) for face, shade in dice), look.px(12))


def _banner(look: Look, text: str, room: int) -> Surface:
    words = look.text(text.upper(), BANNER, GOLD, room - look.px(120), centred=True)
    return card(look, words, 0, GLASS, EDGE, (32, 24))
