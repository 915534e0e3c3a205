"""Colours and type, at one window's scale."""

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Font, Surface

Colour = tuple[int, int, int]
Fill = Colour | tuple[int, int, int, int]

NIGHT: Colour = (9, 10, 19)
PANEL: Colour = (14, 15, 27)
RAISED: Colour = (24, 26, 43)
LIT: Colour = (52, 43, 36)
GLASS: Fill = (12, 13, 24, 232)
EDGE: Colour = (66, 70, 98)
CREAM: Colour = (241, 233, 214)
GREY: Colour = (172, 175, 194)
DIM: Colour = (138, 142, 164)
GOLD: Colour = (255, 199, 102)  # act here
TEAL: Colour = (104, 240, 214)  # time going wrong
GREEN: Colour = (168, 224, 140)
ROSE: Colour = (255, 148, 132)
PAPER: Colour = (232, 220, 190)
INK: Colour = (36, 28, 24)


class Type(NamedTuple):
    package: str
    file: str
    size: int  # pixels at 1080p
    leading: float = 1.2


_DISPLAY = ("font_fjallaone", "FjallaOne-Regular.ttf")
_SANS, _SERIF = "font_source_sans_pro", "font_source_serif_pro"
LOGO = Type(*_DISPLAY, 148)
BANNER = Type(*_DISPLAY, 68)
HEAD = Type(*_DISPLAY, 46)
SUBHEAD = Type(*_DISPLAY, 32)
# The TrueType cut of this face has the wrong width for curly quotes.
PROSE = Type(_SERIF, "SourceSerifPro-Regular.otf", 29, 1.36)
ASIDE = Type(_SERIF, "SourceSerifPro-It.otf", 28, 1.3)
LABEL = Type(_SANS, "SourceSansPro-Semibold.ttf", 27)
SMALL = Type(_SANS, "SourceSansPro-Regular.ttf", 26)


def clean(text: str) -> str:
    """Text that a font can draw: control and invisible characters go, and line breaks stay."""
    text = unicodedata.normalize("NFC", text)
    return "".join(
        letter if letter.isprintable() or letter == "\n" else " " if letter.isspace() else ""
        for letter in text
    )


class Look:
    """Sizes are given as at 1080p. Surfaces that it returns are shared: copy one before drawing on it."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.screen = pygame.Rect((0, 0), size)
        self.scale = max(0.25, min(size[0] / 1920, size[1] / 1080))
        self._font = cache(self._open)
        self.text = lru_cache(120)(self._text)
        self.line = lru_cache(160)(self._line)
        # `paint(look, *values)`, for the few pictures that one layout after another asks for.
        self.keep: Callable[..., Surface] = lru_cache(24)(lambda paint, *values: paint(self, *values))

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale)) if length else 0

    def _open(self, style: Type) -> Font:
        package = find_spec(style.package)
        assert package and package.origin
        font = Font(Path(package.origin).parent / "files" / style.file, self.px(style.size))
        font.set_linesize(self.px(style.size * style.leading))
        return font

    def _text(
        self, text: str, style: Type, colour: Colour = CREAM, width: int = 0, centred: bool = False
    ) -> Surface:
        """Wrapped to `width`, if there is one."""
        font, text = self._font(style), clean(text)
        font.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        if not font.size(text)[0]:
            return Surface((1, font.get_height()), pygame.SRCALPHA)
        return font.render(text, True, colour, wraplength=max(width, self.px(style.size * 2)) if width else 0)

    def _line(self, text: str, style: Type, colour: Colour, width: int) -> Surface:
        """One line, cut short if it is wider than `width`."""
        font, text = self._font(style), clean(text).replace("\n", " ")
        if font.size(text)[0] > width:
            text = text[:200]
            while text and font.size(f"{text}…")[0] > width:
                text = text[:-1]
            text = f"{text.rstrip()}…"
        return self.text(text, style, colour)
