"""Tilesets: from a tile's number to its pictures. Only the tiles a map uses need their files."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content import limits
from game.content.tiled.files import Files
from game.content.tiled.records import Frame, Picture, Point

# Without the three flips, and the turn that only hexagonal maps use.
NUMBER_BITS = 0x0FFFFFFF
_PLAIN_TILE = Element("tile")


class Tileset:
    def __init__(self, node: Element, file: Path, files: Files) -> None:
        self.first = int(node.get("firstgid", 1))
        if source := node.get("source"):
            file = files.beside(file, source)
            node = files.document(file, "tileset")
        self.file, self._node, self._files = file, node, files
        self._tiles = {int(tile.attrib["id"]): tile for tile in node.findall("tile")}
        self._frames: dict[int, Frame] = {}
        self.fits_grid = node.get("tilerendersize") == "grid"
        self.keeps_aspect = node.get("fillmode") == "preserve-aspect-fit"
        shift = node.find("tileoffset")
        x, y = (0.0 if shift is None else limits.number(shift.get(axis, 0)) for axis in "xy")
        self.offset: Point = x, y

    @property
    def anchor(self) -> Point:
        """The point of a tile object that its position names, as fractions of its width and height."""
        name = self._node.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        across = 0 if name.endswith("left") else 1 if name.endswith("right") else 0.5
        return across, 0 if name.startswith("top") else 1 if name.startswith("bottom") else 0.5

    def tile(self, index: int) -> Element:
        """Objects made from a tile inherit its class and properties."""
        return self._tiles.get(index, _PLAIN_TILE)

    def frames(self, index: int) -> tuple[Frame, ...]:
        steps = self.tile(index).findall("animation/frame")
        timed = ((self.still(int(it.attrib["tileid"])), max(1, int(it.attrib["duration"]))) for it in steps)
        return tuple(replace(frame, milliseconds=length) for frame, length in timed) or (self.still(index),)

    def still(self, index: int) -> Frame:
        if index not in self._frames:
            self._frames[index] = self._cut(*self._sheet, index) if self._sheet else self._loose(index)
        return self._frames[index]

    @cached_property
    def _sheet(self) -> tuple[Picture, Picture | None] | None:
        """The picture that all tiles are cut from, and its glow. A collection has none."""
        image = self._node.find("image")
        if image is None:
            return None
        picture = self._files.image(image, self.file)
        return picture, self._glow(self._node, picture)

    def _cut(self, picture: Picture, glow: Picture | None, index: int) -> Frame:
        width, height = int(self._node.attrib["tilewidth"]), int(self._node.attrib["tileheight"])
        margin, spacing = int(self._node.get("margin", 0)), int(self._node.get("spacing", 0))
        if min(width, height) < 1 or min(margin, spacing) < 0:
            raise ValueError(f"the tileset {self._name} has an impossible tile size, margin or spacing")
        columns = max(0, (picture.size[0] - margin + spacing) // (width + spacing))
        rows = max(0, (picture.size[1] - margin + spacing) // (height + spacing))
        if not 0 <= index < columns * rows:
            number, most = self.first + index, columns * rows
            raise ValueError(f"tile {number} is used, but tileset {self._name} has only {most} tiles")
        row, column = divmod(index, columns)
        area = (margin + column * (width + spacing), margin + row * (height + spacing), width, height)
        return Frame(picture, area, glow)

    def _loose(self, index: int) -> Frame:
        tile = self.tile(index)
        if (image := tile.find("image")) is None:
            raise ValueError(f"tile {self.first + index} is used, but the tileset {self._name} lacks it")
        picture = self._files.image(image, self.file)
        x, y = int(tile.get("x", 0)), int(tile.get("y", 0))
        width = min(int(tile.get("width", picture.size[0])), picture.size[0] - x)
        height = min(int(tile.get("height", picture.size[1])), picture.size[1] - y)
        if min(x, y) < 0 or min(width, height) < 1:
            raise ValueError(f"tile {self.first + index} lies outside its picture {picture.path.name}")
        return Frame(picture, (x, y, width, height), self._glow(tile, picture))

    def _glow(self, owner: Element, picture: Picture) -> Picture | None:
        for each in owner.findall("properties/property"):
            name, source = each.get("name", "").lower(), each.get("value", "")
            if name.strip() == "glow" and source:
                try:
                    return self._glow_at(source, picture)
                except ValueError as error:
                    # Copies kept for saved games hold only the glows that were given as files.
                    needed = name == "glow" and each.get("type") == "file"
                    (self._files.faults if needed else self._files.passed_over).append(str(error))
        return None

    def _glow_at(self, source: str, picture: Picture) -> Picture:
        glow = self._files.picture(self._files.beside(self.file, source))
        if glow.size != picture.size and not self._files.faults:
            raise ValueError(f"the glow picture {glow.path.name} is not the size of {picture.path.name}")
        return glow

    @property
    def _name(self) -> str:
        return f"“{self._node.get('name', self.file.name)}”"


def class_of(node: Element) -> str:
    return node.get("type") or node.get("class") or ""


def find_tile(tilesets: list[Tileset], gid: int) -> tuple[Tileset, int]:
    number = gid & NUMBER_BITS
    owners = [tileset for tileset in tilesets if tileset.first <= number]
    if not owners:
        raise ValueError(f"tile {number} is used, but no tileset has it")
    owner = max(owners, key=lambda tileset: tileset.first)
    return owner, number - owner.first
