"""Lines and lists as plain sentences."""

import re

from game.engine.events import Entry
from game.engine.wording import joined

# Control codes, marks that reverse the direction of text, and halves of characters.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_ENDED = re.compile(r"[.?!…:][”’\")]*\Z")


def printable(text: str) -> str:
    """Nothing is left that a terminal would take as an order, but for the ends of lines."""
    return _UNPRINTABLE.sub(" ", text)


def sentences(*parts: str) -> str:
    """One paragraph. Each part gets a full stop, where a screen reader will pause."""
    lines = (line.strip() for part in parts for line in part.splitlines())
    return " ".join(line if _ENDED.search(line) else f"{line}." for line in lines if line)


def requoted(text: str) -> str:
    """For a text that quotes a choice, which may have quotation marks and a full stop of its own."""
    text = re.sub("““([^“”]*)””", r"“\1”", text)
    text = re.sub("“(.*)”", lambda it: f"“{it[1].replace('“', '‘').replace('”', '’')}”", text)
    return re.sub(r"(?<=[.?!…]”)\.\Z", "", text)


def line_text(line: Entry) -> str:
    if line.rule == "undo":
        return requoted(line.text)
    if line.style == "prose":
        return line.text
    if line.style == "speech":
        return f"{line.title}: {line.text}" if line.title else line.text
    faces = [face for face, _ in line.dice]
    dice = f"{'Dice' if faces[1:] else 'Die'}: {joined(faces)}" if faces else ""
    return sentences(dice, line.title, line.text)
