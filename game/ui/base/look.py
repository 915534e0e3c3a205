"""Type and lengths, at one window's scale."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Font, Surface

from game.ui.base.cache import kept_pictures
from game.ui.base.colours import CREAM, Colour
from game.ui.base.faces import DISPLAY, ITALIC, SANS, SEMIBOLD, SERIF, Face, settable


class Type(NamedTuple):
    face: Face
    size: int  # pixels at 1080p
    leading: float = 1.2


LOGO = Type(DISPLAY, 148)
BANNER = Type(DISPLAY, 68)
HEAD = Type(DISPLAY, 46)
SUBHEAD = Type(DISPLAY, 32)
PROSE = Type(SERIF, 29, 1.36)
ASIDE = Type(ITALIC, 28, 1.3)
LABEL = Type(SEMIBOLD, 27)
SMALL = Type(SANS, 26)
LARGE_LEADING = 1.25


class Look:
    """Sizes are given as at 1080p. Surfaces that it returns are shared: copy one before drawing on it."""

    def __init__(self, size: tuple[int, int], text_size: int = 100) -> None:
        self.screen = pygame.Rect((0, 0), size)
        self.scale = max(0.25, min(size[0] / 1920, size[1] / 1080))
        self.text_size, self.large = text_size, text_size > 100
        self._font = cache(self._open)
        self.area = size[0] * size[1]
        self.text = kept_pictures(self._text, self.area / 4)
        # `paint(look, *values)`, for the few pictures that one layout after another asks for.
        self.keep = kept_pictures(lambda paint, *values: paint(self, *values), self.area / 5)

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale)) if length else 0

    def em(self, length: float, share: float = 1) -> int:
        """A length that holds text, and so grows with the text size, or by a share of that."""
        return self.px(length * (1 + share * (self.text_size / 100 - 1)))

    def across(self, length: float) -> int:
        """As `em`, for the width of a sheet, which the screen must hold."""
        return min(self.em(length), self.screen.w - self.px(112))

    def _open(self, style: Type) -> Font:
        # Headings are large already, so they gain no more than the story's own type does.
        size = style.size + min(style.size, PROSE.size) * (self.text_size / 100 - 1)
        font = Font(style.face.path, self.px(size))
        leading = min(style.leading, LARGE_LEADING) if self.large else style.leading
        font.set_linesize(self.px(size * leading))
        return font

    def _set(self, text: str, style: Type) -> tuple[str, Font]:
        text, face = settable(text, style.face)
        return text, self._font(style if face is style.face else style._replace(face=face))

    def width_of(self, text: str, style: Type) -> int:
        text, font = self._set(text, style)
        return font.size(text)[0]

    def line_height(self, style: Type) -> int:
        return self._font(style).get_linesize()

    def _text(
        self, text: str, style: Type, colour: Colour = CREAM, width: int = 0, centred: bool = False
    ) -> Surface:
        """Wrapped to `width`, if there is one."""
        text, font = self._set(text, style)
        font.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        if not font.size(text)[0]:
            return Surface((1, font.get_height()), pygame.SRCALPHA)
        return font.render(text, True, colour, wraplength=max(width, 2 * font.point_size) if width else 0)

    def label(self, text: str, style: Type, colour: Colour, width: int) -> Surface:
        """One line if `width` holds it, and otherwise several, centred."""
        if self.width_of(text, style) <= width:
            return self.text(text, style, colour)
        return self.text(text, style, colour, width, True)

    def line(self, text: str, style: Type, colour: Colour, width: int) -> Surface:
        return self.text(self.shortened(text, style, width), style, colour)

    def shortened(self, text: str, style: Type, width: int) -> str:
        """One line, cut short if it is wider than `width`. It is for names, whose length is not ours."""
        text, font = self._set(text.replace("\n", " "), style)
        if font.size(text)[0] > width:
            text = text[:200]
            while text and font.size(f"{text}…")[0] > width:
                text = text[:-1]
            text = f"{text.rstrip()}…"
        return text
