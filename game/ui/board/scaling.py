"""Scaling a picture onto the screen, a band at a time, which needs little scratch memory."""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import as_strided

from game.ui.base.pixels import Array

# From here up, pixels one screen pixel wider than their neighbours no longer show.
_EVEN_ZOOM = 2
# At these, a few strided copies widen a picture faster than looking up each column.
_STRIDED_ZOOMS = (1, 2, 3, 4)
_BAND_PIXELS = 160_000


class Scaler:
    def __init__(self) -> None:
        self._buffers: dict[str, Array] = {}

    def scale(self, source: Array, start: tuple[float, float], zoom: float, target: Array) -> None:
        """Fill `target`, whose top left is at `start` in `source`."""
        across = start[0], target.shape[1], source.shape[1], zoom
        down = start[1], len(target), len(source), zoom
        band = max(1, _BAND_PIXELS // max(source.shape[1], target.shape[1]))
        rows, seams = _taps(*down)
        if zoom == 2 and min(target.shape) > 2 and _is_covered(*across) and _is_covered(*down):
            _double(source, _taps(*across)[0], rows, target)
            return
        # Row copies are cheap, so rows are widened before they are repeated, and after they are thinned.
        if zoom >= _EVEN_ZOOM:
            used, places = source[rows[0] : rows[-1] + 1], _repeats(*down)
            for top in range(0, len(used), band):
                target[places[top : top + band]] = self._widened(used[top : top + band], *across)[:, None]
            return
        for top in range(0, len(target), band):
            part = np.s_[top : top + band]
            first, wanted = rows[top], rows[part] - rows[top]
            used = source[first : first + wanted[-1] + 2]
            if zoom < 1:
                target[part] = self._widened(self._picked(used, wanted, seams[part]), *across)
            else:
                target[part] = self._picked(self._widened(used, *across), wanted, seams[part])

    def _picked(self, source: Array, rows: Array, seams: Array) -> Array:
        """These rows, with each one that is a seam blended into the next."""
        picked = source.take(rows, 0, self._buffer("picked", len(rows), source.shape[1]), "clip")
        if seams.any():
            above, below = source[rows[seams]], source[rows[seams] + 1]
            picked[seams] = np.add(_halve(above, above), _halve(below, below), out=above)
        return picked

    def _widened(self, source: Array, start: float, count: int, limit: int, zoom: float) -> Array:
        columns, _ = _taps(start, count, limit, zoom)
        wide = self._buffer("wide", len(source), count)
        if (places := _halfway_taps(start, count, limit, zoom)) is not None:
            self._with_halfway_columns(source).take(places, 1, wide, "wrap")
        elif zoom in _STRIDED_ZOOMS and _is_covered(start, count, limit, zoom):
            for phase in range(min(int(zoom), count)):
                every = wide[:, phase :: int(zoom)]
                every[:] = source[:, columns[phase] : columns[phase] + every.shape[1]]
        else:
            source.take(columns, 1, wide, "wrap")
        return wide

    def _with_halfway_columns(self, source: Array) -> Array:
        """The picture, and beside it the blend of each column with the next."""
        height, width = source.shape
        half = _halve(source, self._buffer("half", height, width)).reshape(-1)
        # As one long row: numpy takes a slower road through rows that are not end to end.
        blend = self._buffer("blend", height, width)
        np.add(half[:-1], half[1:], out=blend.reshape(-1)[:-1])
        return np.concatenate((source, blend), 1, self._buffer("both", height, 2 * width))

    def _buffer(self, name: str, height: int, width: int) -> Array:
        if name not in self._buffers or self._buffers[name].size < height * width:
            self._buffers[name] = np.empty(height * width, np.uint32)
        return self._buffers[name][: height * width].reshape(height, width)


def _is_covered(start: float, count: int, limit: int, zoom: float) -> bool:
    return start >= 0 and start + count / zoom < limit


def _double(source: Array, columns: Array, rows: Array, target: Array) -> None:
    """Pixels a b c, doubled, are a, ab, bc, c: overlapping pairs, which copy as one number each."""
    left, top = 1 if columns[0] == columns[1] else 0, 0 if rows[0] == rows[1] else 1
    width, height = (len(columns) - left) // 2, (len(rows) - top) // 2
    first_pairs = source[rows[top] :, columns[0] : columns[0] + 2].view(np.uint64)
    pairs = as_strided(first_pairs, (height, 1, width), (source.strides[0], 0, source.itemsize))
    inner = target[top : top + 2 * height, left : left + 2 * width].view(np.uint64)
    inner.reshape(height, 2, width)[:] = pairs
    for row in (*range(top), *range(top + 2 * height, len(rows))):
        target[row] = source[rows[row]].take(columns)
    for column in (*range(left), *range(left + 2 * width, len(columns))):
        target[:, column] = source[:, columns[column]].take(rows)


@lru_cache(8)
def _taps(start: float, count: int, limit: int, zoom: float) -> tuple[Array, Array]:
    """The picture pixel under each screen pixel, and whether that screen pixel falls across two."""
    centres = start + (np.arange(count) + 0.5) / zoom
    reach = 0 if zoom >= _EVEN_ZOOM else 0.25 / max(zoom, 0.5)
    first, last = ((centres + side).astype(np.intp).clip(0, limit - 1) for side in (-reach, reach))
    return first, first != last


@lru_cache(4)
def _halfway_taps(start: float, count: int, limit: int, zoom: float) -> Array | None:
    columns, seams = _taps(start, count, limit, zoom)
    return np.where(seams, columns + limit, columns) if seams.any() else None


@lru_cache(4)
def _repeats(start: float, count: int, limit: int, zoom: float) -> Array:
    """For each picture row that is used, its screen rows. One that has fewer names its last again."""
    rows, _ = _taps(start, count, limit, zoom)
    edges = rows.searchsorted(np.arange(rows[0], rows[-1] + 2))
    return np.asarray(np.minimum(edges[:-1, None] + np.arange(np.diff(edges).max()), edges[1:, None] - 1))


def _halve(pixels: Array, out: Array) -> Array:
    np.right_shift(pixels, 1, out=out)
    out &= 0x7F7F7F
    return out
