"""Stores each picture once. Names are paths from the assets folder, such as "art/obero/jail/bars.png"."""

import json
from collections import defaultdict
from functools import cached_property
from pathlib import Path

import numpy as np
import PIL.Image

from game.content.paths import ALIASES
from game.storage.disk import write_whole
from tools.art.kit.pixels import Image, load_png, save_png

# The template comes first and is never written, so that a new pack is always a plain copy of it.
_SEARCHED = ("templates", "art", "sprites")


class PictureStore:
    """A picture whose pixels are in another file has no file of its own, but an alias of that one."""

    def __init__(self, assets: Path) -> None:
        self._assets = assets
        listed = assets / ALIASES
        self._aliases: dict[str, str] = json.loads(listed.read_bytes()) if listed.exists() else {}
        self._first_files: dict[str, Path | None] = {}

    def file(self, name: str) -> Path | None:
        """The file that holds a picture, if there is such a picture."""
        path = self._assets / self._aliases.get(name, name)
        return path if path.exists() else None

    def read(self, name: str) -> Image | None:
        path = self.file(name)
        return load_png(path) if path else None

    def moves(self) -> dict[str, tuple[Path | None, Path | None]]:
        """Where each picture was when the store was opened, and where it is now, if the two differ."""
        both = {name: (first, self.file(name)) for name, first in self._first_files.items()}
        return {name: (first, now) for name, (first, now) in both.items() if first != now}

    def put(self, name: str, image: Image | None) -> None:
        """Give a name new pixels, or none. Every other name keeps the pixels that it has."""
        stored = self.read(name)
        if stored is None and image is None:
            return
        if stored is not None and image is not None and np.array_equal(stored, image):
            return
        self._release(name)
        if image is not None:
            self._add(name, image)
        listed = self._assets / ALIASES
        write_whole(listed, json.dumps(self._aliases, indent=1, sort_keys=True).encode() + b"\n")

    def _release(self, name: str) -> None:
        """If other names share this one's file, the first of them takes the file over."""
        sharing = sorted(alias for alias, target in self._aliases.items() if target == name)
        for each in (name, *sharing):
            self._first_files.setdefault(each, self.file(each))
        self._aliases.pop(name, None)
        path = self._assets / name
        if not sharing or not path.exists():
            path.unlink(missing_ok=True)
            return
        heir, *others = sharing
        del self._aliases[heir]
        self._aliases |= dict.fromkeys(others, heir)
        self._write(heir, load_png(path))
        path.unlink()

    def _add(self, name: str, image: Image) -> None:
        for other in self._names_by_size[image.shape[1], image.shape[0]]:
            path = self._assets / other
            if path.exists() and np.array_equal(load_png(path), image):
                self._aliases[name] = other
                return
        self._write(name, image)

    def _write(self, name: str, image: Image) -> None:
        save_png(image, self._assets / name)
        self._names_by_size[image.shape[1], image.shape[0]].append(name)

    @cached_property
    def _names_by_size(self) -> dict[tuple[int, int], list[str]]:
        """Only pictures of one size need to be decoded and compared."""
        names = defaultdict(list)
        for folder in _SEARCHED:
            for path in sorted((self._assets / folder).rglob("*.png")):
                with PIL.Image.open(path) as picture:
                    names[picture.size].append(path.relative_to(self._assets).as_posix())
        return names
