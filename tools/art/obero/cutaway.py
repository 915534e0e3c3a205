"""Joins painted rooms into a floor with its roof off: cut walls, doorways, and the night outside."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from pygame import Rect

from game.ui.board.rooms import without_all
from tools.art.kit import MapArt, Paint, Piece, mix, over, rgb, speckle
from tools.art.obero.interior import Interior
from tools.art.obero.plan import DOORWAYS, ROOMS, WALL, Doorway, PaintedRoom
from tools.art.obero.site import DARK, MARGIN, blank_ground, map_art
from tools.art.scenes.shell import planks, steps
from tools.art.scenes.sketch import Sketch, piece, tone

SIZE = (864, 592)
_PLINTH = 16


def assemble(
    name: str,
    furnishers: Sequence[Callable[[Interior], None]],
    outside: Callable[[Sketch], None],
    facing: Paint,
    leaf: str,
    props: Mapping[str, Piece],
) -> MapArt:
    """`furnishers` follow the order of the plan, `facing` is the outer wall and `leaf` colours the doors."""
    rooms, doorways = ROOMS[name], DOORWAYS.get(name, ())
    s = blank_ground(SIZE)
    outside(s)
    fade(s, 100 if any(room.outdoor for room in rooms) else 150)
    shells = [room.rect.inflate(2 * WALL, 2 * WALL) for room in rooms if not room.outdoor]
    for rect in shells:
        s.shade(s.box(rect.x, rect.y, rect.w + 8, rect.h + _PLINTH + 5), 0.5)
    for rect in shells:
        s.rect(rect.x, rect.bottom, rect.w, _PLINTH, facing)
        s.shade(s.box(rect.x, rect.bottom, rect.w, _PLINTH) * steps((s.y - rect.bottom + 8) / 24, 4), 0.6)
    if shells:
        _cut_walls(s, rooms, doorways, shells, leaf)
    for room, furnish in zip(rooms, furnishers, strict=True):
        inside = Interior(room)
        furnish(inside)
        for door in doorways:
            if room.id in (door.a, door.b):
                _doorway(inside, door, leaf)
        if not room.outdoor:
            inside.darken_corners()
        over(s.image, inside.image, room.left + MARGIN, room.top + MARGIN)
        over(s.glow, inside.glow, room.left + MARGIN, room.top + MARGIN)
    return map_art(name, s, props)


def fade(s: Sketch, reach: int) -> None:
    """Let the ground sink into the dark before the map ends, over `reach` px to the right and below."""
    right, bottom = s.x.max(), s.y.max()
    edges = [(s.x + MARGIN) / 44, (s.y + MARGIN) / 44, (right - s.x) / reach, (bottom - s.y) / reach]
    level = steps(np.minimum.reduce(edges), 10)[..., None]
    for image in (s.image, s.glow):
        image[..., :3] = np.rint(image[..., :3] * level + (1 - level) * rgb(DARK))
        image[image[..., 3] == 0] = 0


def _gap(rooms: Sequence[PaintedRoom], door: Doorway) -> Rect:
    room = next(room for room in rooms if room.id == door.a)
    if door.way == "side":
        return Rect(door.x - WALL // 2, door.y - 18, WALL, 32)
    return Rect(door.x - 14, room.top - WALL if door.way == "back" else room.bottom, 28, WALL)


def _cut_walls(
    s: Sketch, rooms: Sequence[PaintedRoom], doorways: Sequence[Doorway], shells: list[Rect], leaf: str
) -> None:
    gaps = {door: _gap(rooms, door) for door in doorways}
    walls: list[Rect] = []
    for rect in shells:
        walls += without_all(rect, [*walls, *gaps.values(), *(room.rect for room in rooms)])
    solid = np.any([s.box(*rect) for rect in walls], axis=0)
    s.fill(solid, speckle("#3a343c", 0.1, 3))
    for step, axis, colour in ((-1, 1, "#6c6470"), (-1, 0, "#a0989c"), (1, 1, "#847c84"), (1, 0, "#847c84")):
        s.fill(solid & ~np.roll(solid, step, axis), colour)
    s.glow[solid] = 0
    for door, gap in gaps.items():
        s.rect(gap.x, gap.y, gap.w, gap.h, planks("#a08460", 4, door.way == "side"))
        if door.way == "side":
            for y in (gap.top - 4, gap.bottom):
                s.panel(gap.x, y, WALL, 5, tone(leaf, 1.2))
            continue
        for x in (gap.left - 4, gap.right):
            s.panel(x, gap.y, 4, WALL, tone(leaf, 1.2))
        if door.way == "front":
            for step in range(3):
                s.block(gap.x - 4 - step * 3, gap.bottom + 7 + step * 7, 36 + step * 6, 3, 4, "#8a8a88")


@piece
def ajar(colour: str) -> Sketch:
    """A door in a side wall, swung part of the way open. Its foot is the bottom of the hinge."""
    s = Sketch()
    up = s.x * 0.75 - s.y
    s.shade(s.shape([(0, 0), (14, 10), (18, 9), (8, -1)]), 0.4)
    s.fill((s.x >= 0) & (s.x < 14) & (up >= 0) & (up < 48), colour)
    for low, high in ((5, 19), (25, 43)):
        s.fill((s.x > 2) & (s.x < 11) & (up > low) & (up < high), tone(colour, 0.6))
        s.fill((s.x > 3) & (s.x < 11) & (up > low) & (up < high - 1), tone(colour, 0.85))
    s.fill(s.painted & ((s.x == 13) | (up >= 46.5)), tone(colour, 1.35))
    s.panel(-3, -52, 4, 53, tone(colour, 0.8))
    s.ball(11, -13, 1, 1, "#e0ae45")
    return s.outlined()


def _doorway(s: Interior, door: Doorway, leaf: str) -> None:
    x, y = door.x - s.room.left, door.y - s.room.floor
    if y > s.room.depth:
        spill = (abs(s.x - x) < 14 + (s.room.depth - s.y) / 3) * steps(1 - (s.room.depth - s.y) / 18, 3)
        s.fill(spill, "#d8d0b8", alpha=0.22)
    if door.way == "front":
        s.panel(x - 15, s.room.depth - 11, 30, 10, "#4a3e30", sunk=True)
        s.fill(s.box(x - 12, s.room.depth - 9, 24, 6) & ((s.x + s.y) % 2 == 0), "#6e5c42")
    if door.way != "back" or y != 0:
        return
    s.shade(s.box(x - 17, -58, 38, 58), 0.4)
    s.panel(x - 18, -59, 36, 59, s.trim)
    s.panel(x - 20, -61, 40, 4, s.trim)
    opening = s.box(x - 14, -55, 28, 55)
    s.fill(opening, planks("#8a7458", 4))
    s.fill(opening * steps(0.3 - s.y / 30, 8), mix("#06060c", "#0c0e18", s.x > x))
    if door.leaf:
        s.poly([(x - 14, -55), (x - 6, -52), (x - 6, -6), (x - 14, -1)], leaf)
        for top, bottom in ((-49, -31), (-25, -10)):
            s.poly([(x - 12, top - 1), (x - 9, top), (x - 9, bottom), (x - 12, bottom + 1)], tone(leaf, 0.65))
        s.rect(x - 6, -52, 1, 46, tone(leaf, 1.35))
        s.ball(x - 6, -27, 1, 1, "#e0ae45")
