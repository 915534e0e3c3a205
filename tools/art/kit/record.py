"""What the last bake made for a map. Whatever differs from it in a map or a tileset was edited in Tiled."""

import re
from pathlib import Path

import msgspec

from game.storage.disk import write_whole

FOLDER = "tools/art/records"


class BakedProp(msgspec.Struct, omit_defaults=True):
    """One tile of the props' tileset. `animation` lists tile ids and their milliseconds."""

    id: int
    foot: tuple[int, int]
    animation: list[tuple[int, int]] = []


class BakedLayer(msgspec.Struct):
    """The id of a ground layer in the map, and the tile of each cell by rows. An empty cell is -1."""

    id: int
    tiles: list[list[int]]


class BakeRecord(msgspec.Struct):
    """Tilesets are named as in maps/tilesets, and pictures from the assets folder, without ".png"."""

    ground_tileset: str
    ground_picture: str
    prop_tileset: str
    prop_folder: str
    layers: dict[str, BakedLayer] = {}
    props: dict[str, BakedProp] = {}


def read_record(path: Path) -> BakeRecord:
    return msgspec.json.decode(path.read_bytes(), type=BakeRecord)


def write_record(record: BakeRecord, path: Path) -> None:
    """Each prop and each row of cells gets a line, so that a change is easy to review and to merge."""
    text = re.sub(rb'("[^"]+":\{|\[-?\d+(?:,-?\d+){2,}\])', rb"\n\1", msgspec.json.encode(record))
    write_whole(path, text + b"\n")
