"""A tile layer's data, in any encoding, as arrays of tile numbers."""

import sys
import zlib
from base64 import b64decode
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

from game.content import limits


class Block(NamedTuple):
    column: int
    row: int
    gids: NDArray[np.uint32]


def read_cells(layer: Element, infinite: bool) -> Block:
    """The smallest block that holds every cell the layer uses."""
    data = layer.find("data")
    if data is None:
        return _joined([])
    parts = [(chunk, chunk) for chunk in data.findall("chunk")]
    if not parts and (not infinite or (data.text or "").strip()):
        parts = [(layer, data)]
    shapes = [(int(box.attrib["height"]), int(box.attrib["width"])) for box, _ in parts]
    limits.at_most(sum(abs(rows * columns) for rows, columns in shapes), limits.CELLS, "cells")
    blocks = []
    for (box, body), (rows, columns) in zip(parts, shapes, strict=True):
        gids = _decode(body, data, abs(rows * columns))
        if len(gids) != rows * columns:
            amount = "too few" if len(gids) < rows * columns else "too many"
            raise ValueError(f"it has {amount} cells for its size of {columns} by {rows}")
        column, row = (int(limits.number(box.get(axis, 0))) for axis in "xy")
        blocks.append(Block(column, row, gids.reshape(rows, columns)))
    return _joined([_trimmed(block) for block in blocks if block.gids.any()])


def _decode(body: Element, data: Element, count: int) -> NDArray[np.uint32]:
    text = (body.text or "").strip()
    match data.get("encoding"):
        case None:
            return np.array([int(tile.get("gid", 0)) for tile in body.findall("tile")], np.uint32)
        case "csv":
            return np.array([int(gid) for gid in text.split(",", count + 1)[: count + 1] if gid], np.uint32)
        case "base64":
            raw = _inflate(b64decode(text), data.get("compression"), 4 * count + 4)
            return np.frombuffer(raw, "<u4", len(raw) // 4)
        case other:
            raise ValueError(f"Tiled has no encoding called {other}")


def _inflate(packed: bytes, compression: str | None, most: int) -> bytes:
    try:
        if compression == "zstd":
            return zstd.ZstdDecompressor().decompress(packed, most)
        if compression in ("zlib", "gzip"):
            return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)
    except (zlib.error, zstd.ZstdError) as error:
        raise ValueError(f"its {compression} data is damaged") from error
    if compression:
        raise ValueError(f"Tiled has no compression called {compression}")
    return packed


def _trimmed(block: Block) -> Block:
    rows, columns = np.flatnonzero(block.gids.any(1)), np.flatnonzero(block.gids.any(0))
    gids = block.gids[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return Block(block.column + int(columns[0]), block.row + int(rows[0]), gids)


def extent(blocks: list[Block]) -> tuple[int, int, int, int]:
    """The first column and row of the blocks, and how many of each they span."""
    left = min((block.column for block in blocks), default=0)
    top = min((block.row for block in blocks), default=0)
    right = max((block.column + block.gids.shape[1] for block in blocks), default=0)
    bottom = max((block.row + block.gids.shape[0] for block in blocks), default=0)
    return left, top, right - left, bottom - top


def _joined(blocks: list[Block]) -> Block:
    left, top, columns, rows = extent(blocks)
    limits.at_most(columns * rows, limits.CELLS, "cells")
    whole = np.zeros((rows, columns), np.uint32)
    for column, row, gids in blocks:
        whole[row - top :, column - left :][: gids.shape[0], : gids.shape[1]] = gids
    return Block(left, top, whole)
