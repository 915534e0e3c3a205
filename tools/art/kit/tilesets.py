"""External Tiled tilesets: a sheet of 16 px tiles, and a collection of props.

Both take a `name` (written to maps/tilesets/NAME.tsx) and a place under assets/art/. `TiledMap.save` writes
the ones it uses. Tiles are only ever appended, so several maps may share a tileset if one run makes them all.
"""

import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path, PurePosixPath

import numpy as np

from tools.art.kit.pixels import Image, canvas, save_png
from tools.art.kit.render import Sprite

TILE = 16
_COLUMNS = 32
_ART_FROM_TILESETS = "../../assets/art"

Value = str | bool | int | float | PurePosixPath


def element(parent: ET.Element | None, tag: str, **attributes: object) -> ET.Element:
    """A new XML element. Attributes that are None are left out."""
    text = {key: str(value) for key, value in attributes.items() if value is not None}
    return ET.Element(tag, text) if parent is None else ET.SubElement(parent, tag, text)


def add_properties(parent: ET.Element, values: Mapping[str, Value | None]) -> None:
    """Write custom properties, typed from their values: "#rrggbb" is a colour and a path is a file."""
    given = {name: value for name, value in sorted(values.items()) if value is not None}
    if not given:
        return
    holder = element(parent, "properties")
    for name, value in given.items():
        kind, text = None, str(value)
        if isinstance(value, bool):
            kind, text = "bool", text.lower()
        elif isinstance(value, int | float):
            kind = "int" if isinstance(value, int) else "float"
        elif isinstance(value, PurePosixPath):
            kind = "file"
        elif value.startswith("#"):
            kind, text = "color", "#" + value[1:].rjust(8, "f")
        element(holder, "property", name=name, type=kind, value=text)


def write_xml(root: ET.Element, path: Path) -> None:
    """Write a document laid out as Tiled does."""
    ET.indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(ET.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


def _add_picture(parent: ET.Element, sprite: Sprite, file: str, root: Path) -> None:
    save_png(sprite.image, root / "assets/art" / file)
    if sprite.glow is not None:
        glow_file = file.removesuffix(".png") + ".glow.png"
        save_png(sprite.glow, root / "assets/art" / glow_file)
        add_properties(parent, {"glow": PurePosixPath(_ART_FROM_TILESETS, glow_file)})
    height, width = sprite.image.shape[:2]
    element(parent, "image", source=f"{_ART_FROM_TILESETS}/{file}", width=width, height=height)


class TileSheet:
    """Ground tiles in the one picture assets/art/FILE. Identical tiles are stored once."""

    def __init__(self, name: str, file: str) -> None:
        self.name, self.file = name, file
        self._ids: dict[bytes, int] = {}

    def __len__(self) -> int:
        return -(-len(self._ids) // _COLUMNS) * _COLUMNS

    def add(self, image: Image, glow: Image | None = None) -> int:
        """The id of a 16x16 tile, or -1 (no tile) if it is wholly transparent."""
        if not image[..., 3].any():
            return -1
        both = np.stack([image, canvas(TILE, TILE) if glow is None else glow])
        return self._ids.setdefault(both.tobytes(), len(self._ids))

    def cut(self, image: Image, glow: Image | None = None) -> list[list[int]]:
        """Slice a picture into tiles and return their ids, row by row."""

        def tile(x: int, y: int) -> int:
            cell = np.s_[y : y + TILE, x : x + TILE]
            return self.add(image[cell], None if glow is None else glow[cell])

        return [[tile(x, y) for x in range(0, image.shape[1], TILE)] for y in range(0, image.shape[0], TILE)]

    def save(self, root: Path) -> None:
        """Write the picture and the .tsx under the project folder `root`."""
        packed = b"".join(self._ids).ljust(len(self) * 2 * TILE * TILE * 4, b"\0")
        tiles = np.frombuffer(packed, np.uint8).reshape(-1, _COLUMNS, 2, TILE, TILE, 4)
        image, glow = tiles.transpose(2, 0, 3, 1, 4, 5).reshape(2, -1, _COLUMNS * TILE, 4)
        tileset = _header(self.name, TILE, TILE, len(self), _COLUMNS)
        _add_picture(tileset, Sprite(image, glow if glow.any() else None), self.file, root)
        write_xml(tileset, root / "maps/tilesets" / f"{self.name}.tsx")


@dataclass(frozen=True)
class Prop:
    """A tile of a `PropSet`, ready for `ObjectLayer.place`."""

    tileset: "PropSet"
    id: int
    sprite: Sprite


class PropSet:
    """Props of any size, each in its own picture assets/art/FOLDER/NAME.png. `props["name"]` finds one."""

    def __init__(self, name: str, folder: str) -> None:
        self.name, self.folder = name, folder
        self._props: dict[str, Prop] = {}
        self._animations: dict[int, list[tuple[int, int]]] = {}
        self._by_look: dict[bytes, Prop] = {}

    def __len__(self) -> int:
        return len(self._props)

    def __contains__(self, name: str) -> bool:
        return name in self._props

    def __getitem__(self, name: str) -> Prop:
        return self._props[name]

    def add(self, name: str, sprite: Sprite) -> Prop:
        """Add a still prop under a new name."""
        if name in self._props:
            raise ValueError(f"{self.name} already has a prop named {name}")
        self._props[name] = Prop(self, len(self._props), sprite)
        return self._props[name]

    def animate(self, name: str, frames: Sequence[Sprite], milliseconds: int | Sequence[int]) -> Prop:
        """Add a looping prop, with one duration or one for each frame. Frames are lined up by their feet."""
        left, top = (max(frame.foot[axis] for frame in frames) for axis in (0, 1))
        width = left + max(frame.image.shape[1] - frame.foot[0] for frame in frames)
        height = top + max(frame.image.shape[0] - frame.foot[1] for frame in frames)
        added = [
            self.add(f"{name}_{index}" if index else name, frame.framed(width, height, (left, top)))
            for index, frame in enumerate(frames)
        ]
        durations = [milliseconds] * len(frames) if isinstance(milliseconds, int) else milliseconds
        self._animations[added[0].id] = [(p.id, ms) for p, ms in zip(added, durations, strict=True)]
        return added[0]

    def adopt(self, name: str, frames: Sequence[Sprite], milliseconds: int = 0) -> Prop:
        """The prop that looks like `frames`. A new one is added, and numbered if its name is taken."""
        look = b"".join(frame.image.tobytes() + str(frame.foot).encode() for frame in frames)
        if look not in self._by_look:
            free = next(each for each in chain([name], (f"{name}{n}" for n in count(2))) if each not in self)
            self._by_look[look] = (
                self.animate(free, frames, milliseconds) if milliseconds else self.add(free, frames[0])
            )
        return self._by_look[look]

    def save(self, root: Path) -> None:
        """Write the pictures and the .tsx under the project folder `root`."""
        height, width = (max(p.sprite.image.shape[axis] for p in self._props.values()) for axis in (0, 1))
        tileset = _header(self.name, width, height, len(self), 0)
        element(tileset, "grid", orientation="orthogonal", width=1, height=1)
        for name, prop in self._props.items():
            tile = element(tileset, "tile", id=prop.id)
            _add_picture(tile, prop.sprite, f"{self.folder}/{name}.png", root)
            if prop.id in self._animations:
                animation = element(tile, "animation")
                for frame, duration in self._animations[prop.id]:
                    element(animation, "frame", tileid=frame, duration=duration)
        write_xml(tileset, root / "maps/tilesets" / f"{self.name}.tsx")


def _header(name: str, width: int, height: int, count: int, columns: int) -> ET.Element:
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return element(None, "tileset", version="1.8", name=name, **sizes)
