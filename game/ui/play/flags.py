"""What lies along the foot of the map: short notices, and the dice that wait to be thrown."""

import math
from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from game.engine.dice import Die
from game.ui.base.look import GLASS, GOLD, SMALL, Colour, Look
from game.ui.board.routes import Point
from game.ui.dice.flat import die_icon
from game.ui.play.window_view import Lens
from game.ui.widgets.paint import card, row

UNTHROWN = 5  # the face that a waiting die shows


def place_flags(lens: Lens, flags: Iterable[tuple[str, Colour]]) -> None:
    look, foot = lens.look, lens.clear.bottom - lens.look.px(8)
    for text, colour in flags:
        if text:
            flag = lens.keep(_flag, text, colour, lens.area.w)
            foot = lens.place(flag, anywhere=True, bottomright=(lens.clear.right - look.px(16), foot)).top - 4


def place_hand(
    lens: Lens, hint: str, dice: Sequence[Die], typed: Sequence[int], held: Point | None, now: float
) -> None:
    """The dice bob over their hint until the pointer picks them up."""
    look, middle = lens.look, lens.clear.centerx
    flag = lens.keep(_flag, hint, GOLD, lens.area.w)
    top = lens.place(flag, anywhere=True, midbottom=(middle, lens.clear.bottom - look.px(8))).top
    faces = (*typed, *[UNTHROWN] * (len(dice) - len(typed)))
    hand = lens.keep(_hand, tuple(zip(faces, (it.shade for it in dice), strict=True)))
    rest = Rect(0, 0, hand.width, look.px(120)).move_to(midbottom=(middle, top))
    lens.taken.append(rest)
    bobbing = rest.move(0, look.px(6) * math.sin(now * 2.4)).center
    lens.float_over(hand, hand.get_rect(center=held or bobbing))


def _flag(look: Look, text: str, colour: Colour, room: int) -> Surface:
    return card(look, look.text(text, SMALL, colour, room - look.px(80)), 0, GLASS, None, (16, 6))


def _hand(look: Look, dice: tuple[tuple[int, str], ...]) -> Surface:
    return row((die_icon(face, look.px(84), shade) for face, shade in dice), look.px(12))
