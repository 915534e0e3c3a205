"""Which pixels lie inside an outline. A pixel does if its centre does."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import ceil

Corner = tuple[float, float]
Outline = Sequence[Corner]
Box = tuple[int, int, int, int]
Span = tuple[int, int]  # the first column, and the one after the last
Band = tuple[int, int, Sequence[Span]]  # the first row, the one after the last, and the spans on each


def edges(outline: Outline) -> Iterator[tuple[Corner, Corner]]:
    return zip(outline, (*outline[1:], *outline[:1]), strict=True)


def enclosed(outline: Outline) -> float:
    """The area inside it."""
    return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(outline))) / 2


def spans(outline: Outline, top: int, bottom: int) -> dict[int, list[Span]]:
    """What is inside, on each row from `top` to just before `bottom`."""
    crossings: defaultdict[int, list[int]] = defaultdict(list)
    for a, b in edges(outline):
        # Always downwards, so that two rooms which share an edge agree about every pixel along it.
        (x0, y0), (x1, y1) = (a, b) if a[1] < b[1] else (b, a)
        for row in range(max(top, ceil(y0 - 0.5)), min(bottom, ceil(y1 - 0.5))):
            crossings[row].append(ceil(x0 + (x1 - x0) * (row + 0.5 - y0) / (y1 - y0) - 0.5))
    ordered = ((row, sorted(columns)) for row, columns in sorted(crossings.items()))
    return {row: list(zip(columns[::2], columns[1::2], strict=True)) for row, columns in ordered}


def holds(outline: Outline, x: int, y: int) -> bool:
    return any(left <= x < right for left, right in spans(outline, y, y + 1).get(y, ()))


def boxes_of(outline: Outline, within: Box) -> list[Box]:
    """Boxes that do not overlap, and together are the part of `within` that is inside. No outline is all."""
    if not outline:
        return [within]
    x, y, width, height = within
    return stacked(
        (row, row + 1, [(max(x, left), min(x + width, right)) for left, right in inside])
        for row, inside in spans(outline, y, y + height).items()
    )


def stacked(bands: Iterable[Band]) -> list[Box]:
    """Bands, given from the top down, as boxes. A span that runs on from the band above joins its box."""
    boxes: list[Box] = []
    ending: dict[tuple[Span, int], int] = {}  # by a span and the row below it, the place of its box
    for top, bottom, inside in bands:
        for left, right in (span for span in inside if span[0] < span[1]):
            index = ending.pop(((left, right), top), len(boxes))
            start = boxes[index][1] if index < len(boxes) else top
            boxes[index : index + 1] = [(left, start, right - left, bottom - start)]
            ending[(left, right), bottom] = index
    return boxes
