"""Custom properties and colours."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from game.content import limits
from game.content.tiled.records import Rgba

SWITCHES = ("lit", "outdoor", "leaf", "standing", "overview")
WORDS = {
    "weather": ("snow", "rain", "fog"),
    "bed": ("room", "wind", "woods", "sea", "ice", "crowd", "ward", "machine"),
    "facing": ("n", "e", "s", "w"),
}
_YES, _NO = ("true", "yes", "on", "1", "1.0"), ("false", "no", "off", "0", "0.0")
_COMPASS = {"north": "n", "east": "e", "south": "s", "west": "w"}


def properties_of(node: Element, depth: int = 0) -> dict[str, Any]:
    """Keys are lower-cased. A class becomes a dict and a list a tuple; colours and files stay text."""
    limits.at_most(depth, limits.NESTING, "properties inside one another")
    return {each.get("name", "").lower(): _value(each, depth) for each in node.findall("properties/property")}


def meant_properties(node: Element) -> dict[str, Any]:
    """As their author meant them: whatever spaces stray round a name, and whatever type it was left with."""
    written = properties_of(node)
    names = sorted(written, key=lambda name: name == name.strip())  # so that a clean name wins
    return {name.strip(): _meant(name.strip(), written[name]) for name in names}


def _meant(name: str, value: Any) -> Any:
    word = str(value).strip().lower()
    if name in SWITCHES and word in (*_YES, *_NO):
        return word in _YES
    if name in (*WORDS, "when") and isinstance(value, str):
        return _COMPASS.get(word, word) if name == "facing" else word
    return value


def _value(node: Element, depth: int) -> Any:
    limits.at_most(depth, limits.NESTING, "properties inside one another")
    text = node.get("value", node.text or "")
    match node.get("type"):
        case "int" | "object":
            return int(text or 0)
        case "float":
            return float(text or 0)
        case "bool":
            return text.lower() in ("true", "1")
        case "class":
            return properties_of(node, depth + 1)
        case "list":
            return tuple(_value(item, depth + 1) for item in node.findall("item"))
    return text


def parse_colour(text: object) -> Rgba | None:
    """Tiled's #RRGGBB or #AARRGGBB; None for anything else."""
    found = re.fullmatch(r"#?([0-9a-f]{2})?([0-9a-f]{6})", str(text).strip().lower())
    if not found:
        return None
    red, green, blue = bytes.fromhex(found[2])
    return red, green, blue, int(found[1] or "ff", 16)
