"""Cuts painted ground into a sheet of 16 px tiles, in which a tile keeps its id from one bake to the next."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from tools.art.kit.pixels import Image

TILE = 16
SHEET_COLUMNS = 32
EMPTY = -1
# The tile of each cell of a layer, by rows.
TileRows = list[list[int]]
_BLANK = bytes(2 * TILE * TILE * 4)


@dataclass(frozen=True)
class GroundLayer:
    """A picture as big as the map, its emissive pixels, and the tag that shows it, if it needs one."""

    image: Image
    glow: Image | None = None
    when: str = ""


class TileSheet:
    """Cells that look alike share a tile. It starts with the tiles in its pictures, and at least `count`."""

    def __init__(self, image: Image | None, glow: Image | None, count: int) -> None:
        self._tiles = [] if image is None else [look for _, _, look in _cut(image, glow)]
        while self._tiles and self._tiles[-1] == _BLANK:
            self._tiles.pop()
        self._tiles += [_BLANK] * (count - len(self._tiles))

    def __len__(self) -> int:
        """The last row is filled up with blank tiles."""
        return -(-len(self._tiles) // SHEET_COLUMNS) * SHEET_COLUMNS

    def repaint(
        self, layers: Mapping[str, GroundLayer], before: Mapping[str, TileRows]
    ) -> dict[str, TileRows]:
        """Repaint each tile in place. Cells get new tiles only if they shared one and now differ."""
        cells = [
            (name, row, column, look, tile_at(before.get(name, []), row, column))
            for name, layer in layers.items()
            for row, column, look in _cut(layer.image, layer.glow)
        ]
        looks = defaultdict(list)
        for *_, look, tile in cells:
            looks[tile].append(look)
        for tile, wanted in looks.items():
            if tile != EMPTY and self._tiles[tile] not in wanted:
                self._tiles[tile] = wanted[0]
        ids = {look: tile for tile, look in enumerate(self._tiles)} | {_BLANK: EMPTY}
        after: dict[str, TileRows] = {name: [] for name in layers}
        for name, row, column, look, tile in cells:
            if tile == EMPTY or self._tiles[tile] != look:
                if look not in ids:
                    ids[look] = len(self._tiles)
                    self._tiles.append(look)
                tile = ids[look]
            if column == 0:
                after[name].append([])
            after[name][row].append(tile)
        return after

    def pictures(self) -> tuple[Image, Image | None]:
        """The sheet, and its emissive pixels if it has any."""
        packed = b"".join(self._tiles).ljust(len(self) * len(_BLANK), b"\0")
        tiles = np.frombuffer(packed, np.uint8).reshape(-1, SHEET_COLUMNS, 2, TILE, TILE, 4)
        image, glow = tiles.transpose(2, 0, 3, 1, 4, 5).reshape(2, -1, SHEET_COLUMNS * TILE, 4)
        return image, glow if glow.any() else None


def tile_at(rows: TileRows, row: int, column: int) -> int:
    inside = 0 <= row < len(rows) and 0 <= column < len(rows[row])
    return rows[row][column] if inside else EMPTY


def _cut(image: Image, glow: Image | None) -> Iterator[tuple[int, int, bytes]]:
    """The row, the column and the pixels of each cell. All transparent cells look alike."""
    both = np.stack([image, np.zeros_like(image) if glow is None else glow])
    for row, column in np.ndindex(image.shape[0] // TILE, image.shape[1] // TILE):
        cell = both[:, row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE]
        yield row, column, cell.tobytes() if cell[0, ..., 3].any() else _BLANK
