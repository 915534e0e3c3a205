"""The one place a map's files are opened: where they may be, how big, and what is wrong with them."""

import json
import struct
from base64 import b64decode
from collections.abc import Sequence
from io import BytesIO
from os.path import realpath
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element, ParseError, fromstring

import msgspec

from game.content.tiled import limits
from game.content.tiled.from_json import as_xml
from game.content.tiled.properties import parse_colour
from game.content.tiled.records import Picture

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
TILED_SUFFIXES = (".tmx", ".tmj")
MAP_SUFFIXES = (*TILED_SUFFIXES, *PICTURE_SUFFIXES)
_JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


class Files:
    """Reads for one map, only inside `folders` if any are given, and lists what it read in `used`."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self.used: dict[Path, None] = {}
        self.links: dict[tuple[Path, str], Path] = {}  # what each file's references led to
        self._folders = [folder.resolve() for folder in folders]
        self._documents: dict[tuple[Path, str], Element] = {}
        self._sizes: dict[Path | bytes, tuple[int, int]] = {}
        self._pixels = 0

    def beside(self, file: Path, reference: str) -> Path:
        """The file that `file` refers to."""
        if (file, reference) not in self.links:
            self.links[file, reference] = Path(realpath(file.parent / reference.replace("\\", "/")))
        return self.links[file, reference]

    def unpack(self, index: Path) -> Path:
        """The map of a kept copy, whose references lead to the other files kept with it and nowhere else."""
        self._admit(index, "copy of the map")
        folder, self._folders = index.parent, [index.parent]
        first, links = msgspec.json.decode(index.read_bytes(), type=tuple[str, list[tuple[str, str, str]]])
        for file, reference, target in links:
            self.links[folder / file, reference] = self.beside(index, target)
        return self.beside(index, first)

    def document(self, path: Path, kind: str) -> Element:
        """The root of a map, tileset or template."""
        if (path, kind) not in self._documents:
            self._admit(path, kind)
            data = path.read_bytes()
            if not data.strip():
                raise ValueError(f"the {kind} {path.name} is empty")
            try:
                root = as_xml(json.loads(data)) if path.suffix.lower() in _JSON_SUFFIXES else fromstring(data)
            except (ParseError, ValueError) as error:
                raise ValueError(f"the {kind} {path.name} is cut short or damaged ({error})") from error
            if root.tag != kind:
                found = root.tag if root.tag in ("map", "tileset", "template") else "file of another kind"
                raise ValueError(f"{path.name} is a {found}, not a Tiled {kind}")
            self._documents[path, kind] = root
        return self._documents[path, kind]

    def image(self, node: Element, file: Path) -> Picture:
        """The picture of an <image> element in `file`."""
        key = parse_colour(node.get("trans"))
        if source := node.get("source"):
            path = self.beside(file, source)
            return Picture(path, self.picture(path).size, key)
        data = b64decode(node.findtext("data", ""))
        if data not in self._sizes:
            self._sizes[data] = self._measure(BytesIO(data), f"the picture inside {file.name}")
        return Picture(file, self._sizes[data], key, data)

    def picture(self, path: Path) -> Picture:
        if path not in self._sizes:
            self._admit(path, "picture")
            with path.open("rb") as stream:
                self._sizes[path] = self._measure(stream, f"the picture {path.name}")
        return Picture(path, self._sizes[path])

    def _admit(self, path: Path, kind: str) -> None:
        if self._folders and not any(path.is_relative_to(folder) for folder in self._folders):
            raise ValueError(f"the {kind} {path} is outside the folders this map may use")
        if not path.is_file():
            raise ValueError(f"the {kind} {path.name} is missing from {path.parent}")
        limits.at_most(path.stat().st_size, limits.FILE_BYTES, f"bytes in {path.name}")
        self.used[path] = None

    def _measure(self, stream: BinaryIO, what: str) -> tuple[int, int]:
        try:
            width, height = _size_in_header(stream)
        except struct.error:
            width = height = 0
        if width <= 0 or height <= 0:
            raise ValueError(f"{what} is not a PNG, JPEG, GIF, BMP or WebP image")
        limits.check_picture(width, height, what)
        self._pixels += width * height
        limits.at_most(self._pixels, limits.ALL_PICTURE_PIXELS, "pixels in all the pictures")
        return width, height


def _size_in_header(stream: BinaryIO) -> tuple[int, ...]:
    """Tilesets are cut by a picture's true size, and a huge one must be refused before it is decoded."""
    head = stream.read(32)
    if head.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", head, 16)
    if head.startswith(b"GIF8"):
        return struct.unpack_from("<HH", head, 6)
    if head.startswith(b"BM"):
        return tuple(map(abs, struct.unpack_from("<ii", head, 18)))
    if head[8:16] == b"WEBPVP8 ":
        return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", head, 26))
    if head[8:16] == b"WEBPVP8L":
        (bits,) = struct.unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if head[8:16] == b"WEBPVP8X":
        return int.from_bytes(head[24:27], "little") + 1, int.from_bytes(head[27:30], "little") + 1
    if head.startswith(b"\xff\xd8"):
        stream.seek(2)
        for _ in range(4096):
            marker, length, height, width = struct.unpack(">xBHxHH", stream.read(9))
            if marker in _JPEG_FRAMES:
                return width, height
            stream.seek(length - 7, 1)
    return 0, 0
