"""How much of the screen must flash. Ten degrees of vision, a field, is a third of the screen each way."""

import numpy as np

from tools.flash_meter.transitions import Mask, Plane

DEGREES_HIGH = 22.5  # the standard's screen is 768 pixels high, and 341 of them span ten degrees


def could_be_large(mask: Mask) -> bool:
    return bool(np.count_nonzero(mask) > mask.size / 40)


def is_large(rose: Mask, fell: Mask, successive: bool) -> bool:
    """Over a quarter of any field going one way, or as much in solid patches anywhere.

    Between successive frames the two ways also add up. The standard exempts detail that is both balanced and
    finer than a tenth of a degree, and that is left out of the sum unless it fills a solid patch.
    """
    both = rose | fell
    if not could_be_large(both):
        return False
    fine, patch = round(len(both) / DEGREES_HIGH / 10), round(len(both) / 14)
    for way in filter(could_be_large, (rose, fell)):
        if _covers_a_field(way, 1 / 4) or np.count_nonzero(_without_detail(way, patch)) > way.size / 36:
            return True
    if not successive or not _covers_a_field(both, 1 / 4):
        return False
    coarse = _without_detail(rose, fine) | _without_detail(fell, fine) | _without_detail(both, patch)
    return _covers_a_field(coarse, 1 / 4)


def blurred(plane: Plane) -> Plane:
    """The averages of squares a degree and a half across, in which hairlines merge."""
    side = max(1, round(len(plane) / DEGREES_HIGH * 1.5))
    height, width = (length // side for length in plane.shape)
    rows = plane[: height * side].reshape(height, side, -1).sum(1, dtype=np.int32)
    sums = np.sum([rows[:, offset : width * side : side] for offset in range(side)], 0)
    averages: Plane = (sums // side**2).astype(plane.dtype)
    return averages


def is_large_when_blurred(rose: Mask, fell: Mask, successive: bool) -> bool:
    """Blurring spreads every edge, so only most of a field counts."""
    return any(could_be_large(way) and _covers_a_field(way, 3 / 4) for way in (rose, fell))


def _covers_a_field(mask: Mask, share: float) -> bool:
    tall, wide = (length // 3 for length in mask.shape)
    allowed = share * tall * wide
    # No field holds more than the band of rows that it lies in, and bands are far quicker to count.
    rows = np.cumsum([0, *mask.sum(1, dtype=np.uint16)], dtype=np.int32)
    if (rows[tall:] - rows[:-tall]).max() <= allowed:
        return False
    across = np.pad(mask, ((1, 0), (1, 0))).cumsum(1, dtype=np.int16)
    down = (across[:, wide:] - across[:, :-wide]).cumsum(0, dtype=np.int32)
    return bool((down[tall:] - down[:-tall]).max() > allowed)


def _without_detail(mask: Mask, side: int) -> Mask:
    """What is left of a mask when only whole squares of this side count."""
    steps: list[int] = []
    while (reach := sum(steps) + 1) < side:
        steps.append(min(reach, side - reach))
    corners = mask
    for step in steps:
        corners = corners[step:] & corners[:-step]
        corners = corners[:, step:] & corners[:, :-step]
    squares = np.zeros_like(mask)
    if corners.any():
        squares[: corners.shape[0], : corners.shape[1]] = corners
        for step in steps:
            squares[step:] |= squares[:-step]
            squares[:, step:] |= squares[:, :-step]
    return squares
