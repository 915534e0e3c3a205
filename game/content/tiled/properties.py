"""Custom properties and colours."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from game.content.tiled import limits
from game.content.tiled.records import Rgba


def properties_of(node: Element, depth: int = 0) -> dict[str, Any]:
    """Keys are lower-cased. A class becomes a dict and a list a tuple; colours and files stay text."""
    limits.at_most(depth, limits.NESTING, "properties inside one another")
    return {each.get("name", "").lower(): _value(each, depth) for each in node.findall("properties/property")}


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
