"""Whether some of the followed pixels stand for enough of the screen to be dangerous."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.ui.effects.limiter.levels import Mask
from game.ui.effects.limiter.probe import BLOCKS, COLUMNS, ROWS

FIELD = COLUMNS * ROWS // 9  # cells in ten degrees of vision, a third of the screen each way
SMALLEST = int(0.21 * FIELD)  # the standard allows 0.25
# Where little goes the other way it is a blink and not a movement, and a wider margin delays nothing.
SMALLEST_UNBALANCED = int(0.185 * FIELD)
SCREEN_SHARE = 0.0235  # the same area, in solid patches anywhere on the screen


def _thirds(cells: int) -> NDArray[np.float32]:
    """A matrix whose rows each add up a third of a line of cells, starting at every cell."""
    offsets = np.arange(cells) - np.arange(cells * 2 // 3 + 1)[:, None]
    return ((offsets >= 0) & (offsets < cells // 3)).astype(np.float32)


_FIELD_ROWS, _FIELD_COLUMNS, _FIELD_BLOCKS = _thirds(ROWS), _thirds(COLUMNS).T, _thirds(BLOCKS)


def _field_sums(area: Mask) -> NDArray[np.float32]:
    return _FIELD_ROWS @ area.astype(np.float32) @ _FIELD_COLUMNS


def fills_a_field(area: Mask, cells: int = SMALLEST) -> bool:
    return bool(np.count_nonzero(area) > cells and _field_sums(area).max() > cells)


def _is_solid_and_large(area: Mask) -> bool:
    """Whether patches of three cells square or more add up to a dangerous share of the screen."""
    if np.count_nonzero(area) < SMALLEST:
        return False
    tall = area[2:] & area[1:-1] & area[:-2]
    cores = tall[:, 2:] & tall[:, 1:-1] & tall[:, :-2]
    if not cores.any():
        return False
    solid = np.zeros_like(area)
    for row, column in product(range(3), repeat=2):
        solid[row : row + ROWS - 2, column : column + COLUMNS - 2] |= cores
    return bool(np.count_nonzero(solid) > SCREEN_SHARE * area.size)


def is_large(area: Mask, opposite: Mask) -> bool:
    """Whether cells that go one way are dangerous, given those that go the other."""
    if np.count_nonzero(area) <= SMALLEST_UNBALANCED:
        return False
    sums = _field_sums(area)
    if sums.max() > SMALLEST:
        return True
    if sums.max() > SMALLEST_UNBALANCED and (sums - _field_sums(opposite)).max() > SMALLEST_UNBALANCED:
        return True
    return _is_solid_and_large(area)


def is_most_of_a_field(blocks: Mask, opposite: Mask) -> bool:
    """A lead of seven blocks in a square of nine. Something small and bright can lie across six."""
    if np.count_nonzero(blocks) < 7:
        return False
    net = blocks.astype(np.float32) - opposite.astype(np.float32)
    return bool((_FIELD_BLOCKS @ net @ _FIELD_BLOCKS.T).max() >= 7)
