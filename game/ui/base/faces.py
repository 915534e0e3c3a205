"""The typefaces, and text that they can draw."""

import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from pygame import freetype

# It stands for a letter or an emoji that no face has. The text itself is kept as typed.
UNKNOWN = "◊"


class Face(NamedTuple):
    package: str
    file: str
    understudy: "Face | None" = None  # it sets any text with a letter that this face lacks

    @property
    def path(self) -> Path:
        package = find_spec(self.package)
        assert package and package.origin
        return Path(package.origin).parent / "files" / self.file


SANS = Face("font_source_sans_pro", "SourceSansPro-Regular.ttf")
SEMIBOLD = Face("font_source_sans_pro", "SourceSansPro-Semibold.ttf")
DISPLAY = Face("font_fjallaone", "FjallaOne-Regular.ttf", SEMIBOLD)
# The TrueType cut of this face has the wrong width for curly quotes.
SERIF = Face("font_source_serif_pro", "SourceSerifPro-Regular.otf")
ITALIC = Face("font_source_serif_pro", "SourceSerifPro-It.otf", SERIF)


def clean(text: str) -> str:
    """Text that a font can draw: control and invisible characters go, and line breaks stay."""
    text = unicodedata.normalize("NFC", text)
    if text.replace("\n", "").isprintable():
        return text
    return "".join(
        letter if letter.isprintable() or letter == "\n" else " " if letter.isspace() else ""
        for letter in text
    )


def settable(text: str, face: Face) -> tuple[str, Face]:
    """The text as it can be drawn, and the face to draw it in."""
    text = clean(text)
    missing = [letter for letter in set(text) if not letter.isascii() and not _has(face, letter)]
    if not missing:
        return text, face
    if face.understudy:
        return settable(text, face.understudy)
    # An accent, a skin tone or an emoji's selector belongs to the sign before it.
    signs = {ord(it): "" if unicodedata.category(it) in ("Mn", "Me", "Sk") else UNKNOWN for it in missing}
    return text.translate(signs), face


@cache
def _has(face: Face, letter: str) -> bool:
    return _outlines(face).get_metrics(letter)[0] is not None


@cache
def _outlines(face: Face) -> freetype.Font:
    """`pygame.Font` cannot tell a missing glyph from a real one."""
    freetype.init()
    return freetype.Font(face.path, 12)
