"""The one place a map's files are opened: where they may be, how big, and what is wrong with them."""

import json
import re
from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os.path import realpath
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

import msgspec

from game.content import limits
from game.content.paths import stored_file
from game.content.tiled.from_json import as_xml
from game.content.tiled.properties import parse_colour
from game.content.tiled.records import Picture

_STAND_IN_SIZE = (4096, 4096)  # for a picture that cannot be read: large enough to have any tile


class Files:
    """Reads for one map, only inside `folders` if any are given, and lists what it read in `used`."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self.used: dict[Path, None] = {}
        self.links: dict[tuple[Path, str], Path] = {}  # what each file's references led to
        self.faults: list[str] = []  # files that cannot be used, past which the reading went on
        self.passed_over: list[str] = []  # the same, of files that the map can do without
        self._folders = [folder.resolve() for folder in folders]
        self._documents: dict[tuple[Path, str], Element] = {}
        self._sizes: dict[tuple[Path | bytes, bool], tuple[int, int]] = {}
        self._pixels = 0

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        """Carry on after a file that cannot be used, so that all such can be listed at once."""
        try:
            yield
        except ValueError as error:
            self.faults.append(str(error))

    def beside(self, file: Path, reference: str) -> Path:
        """The file that `file` refers to."""
        if (file, reference) not in self.links:
            named = Path(realpath(file.parent / reference.replace("\\", "/")))
            self.links[file, reference] = stored_file(named)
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
                root = as_xml(json.loads(data)) if _is_json(data) else fromstring(data)
            except (ParseError, ValueError) as error:
                raise ValueError(f"the {kind} {path.name} is cut short or damaged ({error})") from error
            if root.tag != kind:
                found = root.tag if root.tag in ("map", "tileset", "template") else "file of another kind"
                raise ValueError(f"{path.name} is a {found}, not a Tiled {kind}")
            self._documents[path, kind] = root
        return self._documents[path, kind]

    def mentions(self) -> list[tuple[Path, str]]:
        """Each picture that the documents name, with the document, whether or not it is drawn."""
        return [
            (path, source)
            for (path, _), root in self._documents.items()
            for node in (*root.iter("image"), *root.iter("property"))
            if (source := node.get("value") if node.get("type") == "file" else node.get("source"))
        ]

    def image(self, node: Element, file: Path) -> Picture:
        """The picture of an <image> element in `file`."""
        key = parse_colour(node.get("trans"))
        with self.noting_faults():
            if source := node.get("source"):
                path = self.beside(file, source)
                return Picture(path, self.picture(path).size, key)
            data = b64decode(node.findtext("data", ""))
            return Picture(file, self._measure(data, f"the picture inside {file.name}"), key, data)
        return Picture(file, _STAND_IN_SIZE)

    def picture(self, path: Path, standalone: bool = False) -> Picture:
        if path not in self.used:
            self._admit(path, "picture")
        size = self._measure(path, f"the picture {path.name}", standalone)
        return Picture(path, size, standalone=standalone)

    def _admit(self, path: Path, kind: str) -> None:
        if self._folders and not any(path.is_relative_to(folder) for folder in self._folders):
            raise ValueError(f"the {kind} {path} is outside the folders this map may use")
        if not path.is_file():
            raise ValueError(f"the {kind} {path.name} is missing from {path.parent}")
        limits.at_most(path.stat().st_size, limits.FILE_BYTES, f"bytes in {path.name}")
        self.used[path] = None

    def _measure(self, source: Path | bytes, what: str, standalone: bool = False) -> tuple[int, int]:
        """Tilesets are cut by a picture's true size, not by the size that the map remembers."""
        from game.content.pictures import size_of  # the title screen is up sooner without Pillow

        if (source, standalone) not in self._sizes:
            width, height = self._sizes[source, standalone] = size_of(source, what, standalone)
            self._pixels += width * height
            limits.at_most(self._pixels, limits.ALL_PICTURE_PIXELS, "pixels in all the pictures")
        return self._sizes[source, standalone]


def _is_json(data: bytes) -> bool:
    """A map's name may end in anything, so its first bracket tells its format."""
    return re.match(rb"[^<{]*\{", data) is not None
