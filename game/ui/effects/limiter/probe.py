"""Which pixels the limiter follows."""

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from game.ui.effects.canvas import scatter
from game.ui.effects.limiter.levels import SWING, Levels, Mask, Places, colours_at, levels_of

COLUMNS, ROWS = 96, 54
BLOCKS = 9  # each way
# An average of some sixty pixels is rough, so its swings are magnified to be sure of the true ones.
BLOCK_GAIN = 1.2

_BLOCK_OF_ROW, _BLOCK_OF_COLUMN = (np.arange(cells) * BLOCKS // cells for cells in (ROWS, COLUMNS))


def _averaging(block_of_cell: Places) -> NDArray[np.float32]:
    """A matrix whose rows each average the cells of one block along a line."""
    inside = np.equal.outer(np.arange(BLOCKS), block_of_cell)
    return np.asarray(inside / inside.sum(1, keepdims=True), np.float32)


_AVERAGE_ROWS, _AVERAGE_COLUMNS = _averaging(_BLOCK_OF_ROW) * BLOCK_GAIN, _averaging(_BLOCK_OF_COLUMN).T


def cells_of(blocks: Mask) -> Mask:
    return blocks[_BLOCK_OF_ROW][:, _BLOCK_OF_COLUMN]


def _offsets(lines: int, cells: int, salt: int) -> NDArray[np.float64]:
    """For lines of cells, how far across its line each cell's pixel lies, from 0 to 1.

    Any third of a line has one pixel in each slice of its width, in a shuffled order. So stripes of any pitch
    and phase cover close to their true share of the pixels.
    """
    slices = cells // 3
    order = scatter(lines * slices, salt).reshape(lines, slices).argsort(1)
    return (np.tile(order, 3) + scatter(lines * cells, salt + 1).reshape(lines, cells)) / slices


class Probe:
    """Follows one pixel in each cell of a grid."""

    def __init__(self) -> None:
        self._across = (np.arange(COLUMNS) + _offsets(COLUMNS, ROWS, salt=0).T) / COLUMNS
        self._down = (np.arange(ROWS)[:, None] + _offsets(ROWS, COLUMNS, salt=2)) / ROWS
        self._size = (0, 0)
        self._xs = self._ys = np.zeros((ROWS, COLUMNS), np.intp)

    def read(self, frame: Surface) -> tuple[Levels, Levels]:
        """The levels of each cell's pixel, and of each block's average colour, by [kind, row, column]."""
        if frame.size != self._size:
            self._size = frame.size
            self._xs = (self._across * frame.width).astype(np.intp)
            self._ys = (self._down * frame.height).astype(np.intp)
        colours = colours_at(frame, self._xs, self._ys)
        return levels_of(colours), levels_of(_AVERAGE_ROWS @ colours @ _AVERAGE_COLUMNS)

    def without_fine_detail(self, area: Mask, before: Surface, after: Surface) -> Mask:
        """The pixels of `area` that swung with their neighbours, both across and down.

        Either a tenth of a degree swung the same way, or twice as much swung at all. The strokes of small
        letters are finer than that.
        """
        tenth = max(1, round(after.height / 225))
        stride = max(1, tenth // 5)
        run = tenth // stride
        offsets = np.arange(1 - run, run)[:, None] * stride
        xs, ys = np.broadcast_arrays(self._xs[area], self._ys[area], offsets)[:2]
        xs = np.stack((xs + offsets, xs), 1).clip(0, after.width - 1)
        ys = np.stack((ys, ys + offsets), 1).clip(0, after.height - 1)
        change = levels_of(colours_at(after, xs, ys)) - levels_of(colours_at(before, xs, ys))
        swung = np.concatenate((change >= SWING, change <= -SWING))  # [kind and way, offset, arm, pixel]
        runs = np.any([swung[:, start : start + run].all(1) for start in range(run)], 0)
        coarse = np.zeros_like(area)
        coarse[area] = runs.all(1).any(0) | np.all(swung.any(0), (0, 1))
        return coarse
