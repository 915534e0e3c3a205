"""Starts a Tiled map, and changes one only where a new picture no longer fits it."""

import xml.etree.ElementTree as ET
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pygame import Vector2

from game.content.tiled.tilesets import NUMBER_BITS
from tools.art.kit.documents import Document, add_property, element
from tools.art.kit.ground import EMPTY, TILE, TileRows, tile_at
from tools.art.kit.record import BakedLayer

_MIRRORED, _UPSIDE_DOWN = 0x80000000, 0x40000000


class BakeError(Exception):
    """A map cannot take its new pictures. Nothing has been written."""


class PropShape(NamedTuple):
    size: tuple[int, int]
    foot: tuple[int, int]

    def corner(self, gid: int) -> Vector2:
        """From the foot to the bottom left corner, by which Tiled places a prop. `gid` holds its flips."""
        left = self.size[0] - self.foot[0] if gid & _MIRRORED else self.foot[0]
        below = self.foot[1] if gid & _UPSIDE_DOWN else self.size[1] - self.foot[1]
        return Vector2(-left, below)


class MapFile(Document):
    def first_gid(self, tileset: Path) -> int | None:
        """The number by which this map knows a tileset's first tile, if it uses that tileset."""
        for node in self.root.findall("tileset"):
            if node.get("source") == self.reference(tileset):
                return int(node.attrib["firstgid"])
        return None

    def add_ground_layer(self, name: str, when: str) -> int:
        """Put an empty tile layer over the other ground, and return its id."""
        layer_id, columns, rows = (int(self.root.attrib[key]) for key in ("nextlayerid", "width", "height"))
        self.root.set("nextlayerid", str(layer_id + 1))
        layer = element(None, "layer", id=layer_id, name=name, width=columns, height=rows)
        if when:
            add_property(layer, name="when", value=when)
        element(layer, "data", encoding="csv")
        _write_cells(layer, [[0] * columns for _ in range(rows)])
        below = [index for index, node in enumerate(self.root) if node.tag in ("tileset", "layer")]
        self.root.insert(below[-1] + 1, layer)
        return layer_id

    def update_ground(
        self, sheet: Path, count: int, before: Mapping[str, BakedLayer], after: Mapping[str, TileRows]
    ) -> None:
        """Give cells their new tiles, except the cells that were painted over in Tiled."""
        first = self.first_gid(sheet)
        changed = [name for name, rows in after.items() if rows != before[name].tiles]
        if first is None or not changed:
            return
        self._make_room(first, count)
        layers = {int(node.attrib["id"]): node for node in self.root.iter("layer")}
        cells = {name: self._cells(layers[it.id]) for name, it in before.items() if it.id in layers}
        down, across = _shift(cells, before, first)
        for name in cells.keys() & changed:
            old, new, gids = before[name].tiles, after[name], cells[name]
            resized = not old or (len(old), len(old[0])) != (len(new), len(new[0]))
            if old and resized and (len(new) + down > len(gids) or len(new[0]) + across > len(gids[0])):
                raise BakeError(f"{self.path.name} is smaller than its ground. Resize the map in Tiled.")
            for row, line in enumerate(gids):
                for column, gid in enumerate(line):
                    was, now = (tile_at(rows, row - down, column - across) for rows in (old, new))
                    if gid == _gid(was, first):
                        line[column] = _gid(now, first)
            _write_cells(layers[before[name].id], gids)

    def reshape_prop(self, tileset: Path, tile_id: int, before: PropShape, after: PropShape) -> None:
        """Tiled would stretch a new picture to the old size. Each prop keeps its foot where it stands."""
        first = self.first_gid(tileset)
        if first is None or first + tile_id >= self._next_first_gid(first):
            return
        for node in self.root.iter("object"):
            gid = int(node.get("gid", 0))
            size = float(node.get("width", before.size[0])), float(node.get("height", before.size[1]))
            if gid & NUMBER_BITS != first + tile_id or size != before.size:
                continue
            shift = (after.corner(gid) - before.corner(gid)).rotate(float(node.get("rotation", 0)))
            x, y = float(node.attrib["x"]) + shift.x, float(node.attrib["y"]) + shift.y
            node.attrib |= {"x": f"{x:g}", "y": f"{y:g}"}
            node.attrib |= {"width": str(after.size[0]), "height": str(after.size[1])}

    def _next_first_gid(self, first: int) -> int:
        """From here on the numbers belong to a later tileset, even if the one at `first` has since grown."""
        firsts = (int(node.attrib["firstgid"]) for node in self.root.findall("tileset"))
        return min((each for each in firsts if each > first), default=NUMBER_BITS)

    def _make_room(self, first: int, count: int) -> None:
        """Renumber the tiles of later tilesets, so that the one at `first` can have `count` tiles."""
        start = self._next_first_gid(first)
        extra = first + count - start
        if extra <= 0:
            return

        def moved(gid: int) -> int:
            return gid + extra if gid & NUMBER_BITS >= start else gid

        for node in self.root.findall("tileset"):
            node.set("firstgid", str(moved(int(node.attrib["firstgid"]))))
        for node in self.root.findall(".//object[@gid]"):
            node.set("gid", str(moved(int(node.attrib["gid"]))))
        for layer in self.root.iter("layer"):
            _write_cells(layer, [[moved(gid) for gid in line] for line in self._cells(layer)])

    def _cells(self, layer: ET.Element) -> list[list[int]]:
        if layer.find("data[@encoding='csv']") is None or self.root.get("infinite") == "1":
            raise BakeError(
                f"{self.path.name} needs new ground tiles. "
                "In Tiled, set its Tile Layer Format to CSV and turn Infinite off."
            )
        gids = [int(gid) for gid in layer.findtext("data", "").split(",")]
        columns = int(layer.attrib["width"])
        return [gids[start : start + columns] for start in range(0, len(gids), columns)]


def open_map(path: Path, size: tuple[int, int], ground: Path, props: Path) -> MapFile:
    """The map at `path`, or else a new one of `size` pixels, with layers for props and markers."""
    blank = element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down")
    blank.attrib |= {"width": str(size[0] // TILE), "height": str(size[1] // TILE), "infinite": "0"}
    blank.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE), "nextlayerid": "3", "nextobjectid": "1"}
    tiled = MapFile(path, blank)
    for first, tileset in enumerate((ground, props), 1):
        element(blank, "tileset", firstgid=first, source=tiled.reference(tileset))
    add_property(
        element(blank, "objectgroup", id=1, name="Standing"), name="standing", type="bool", value="true"
    )
    element(blank, "objectgroup", id=2, name="Markers")
    return tiled


def _gid(tile: int, first: int) -> int:
    return 0 if tile == EMPTY else first + tile


def _write_cells(layer: ET.Element, gids: list[list[int]]) -> None:
    lines = (",".join(map(str, line)) for line in gids)
    layer.findall("data")[0].text = "\n" + ",\n".join(lines) + "\n"


def _shift(
    cells: Mapping[str, list[list[int]]], baked: Mapping[str, BakedLayer], first: int
) -> tuple[int, int]:
    """How far down and across the ground was moved, as it is when Tiled adds rows above it."""
    votes: Counter[tuple[int, int]] = Counter()
    for name, gids in cells.items():
        places = _places_of_unique([[_gid(tile, first) for tile in line] for line in baked[name].tiles])
        for gid, (row, column) in _places_of_unique(gids).items():
            if gid in places:
                votes[row - places[gid][0], column - places[gid][1]] += 1
    return max(votes, key=votes.__getitem__, default=(0, 0))


def _places_of_unique(gids: list[list[int]]) -> dict[int, tuple[int, int]]:
    """The row and the column of each tile that a layer uses only once."""
    uses = Counter(gid for line in gids for gid in line)
    cells = ((gid, (row, column)) for row, line in enumerate(gids) for column, gid in enumerate(line))
    return {gid: place for gid, place in cells if gid and uses[gid] == 1}
