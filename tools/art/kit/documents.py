"""Reads and writes Tiled's XML files."""

import os
import xml.etree.ElementTree as ET
from pathlib import Path

from game.storage.disk import write_whole


class Document:
    """A map or a tileset. `blank` stands in for a file that does not exist yet."""

    def __init__(self, path: Path, blank: ET.Element | None = None) -> None:
        self.path = path
        if blank is None or path.exists():
            self.root = ET.parse(path).getroot()
            self._as_read = ET.tostring(self.root)
        else:
            self.root, self._as_read = blank, b""

    def reference(self, target: Path) -> str:
        """How this file refers to another."""
        return Path(os.path.relpath(target, self.path.parent)).as_posix()

    def save(self) -> None:
        """A file in which nothing has changed is not written."""
        if ET.tostring(self.root) == self._as_read:
            return
        ET.indent(self.root, " ")
        # Laid out as Tiled does it, so that only the lines that changed differ.
        body = ET.tostring(self.root, encoding="unicode").replace(" />", "/>")
        write_whole(self.path, f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode())


def element(parent: ET.Element | None, tag: str, **attributes: object) -> ET.Element:
    text = {key: str(value) for key, value in attributes.items()}
    return ET.Element(tag, text) if parent is None else ET.SubElement(parent, tag, text)


def add_property(owner: ET.Element, **attributes: str) -> None:
    holder = owner.find("properties")
    if holder is None:
        holder = element(None, "properties")
        owner.insert(0, holder)
    element(holder, "property", **attributes)
