"""Writes maps/moosejaw/town.tmx, its tilesets and pictures, and the men's car."""

from itertools import pairwise

import numpy as np

from tools.art.kit import ROOT, ObjectLayer, TiledMap, TileSheet, render, save_png
from tools.art.town import ground, layout, plan, vehicles
from tools.art.town.layout import on_map
from tools.art.town.plan import Position

_CAR_FRAME, _CAR_FOOT, _HEADINGS = (52, 58), (26, 33), 16


def _with_stops(street: list[Position]) -> list[Position]:
    """The street with a vertex wherever the car stops on a stretch that runs due east."""
    points = street[:1]
    for start, end in pairwise(street):
        stops = [place.stop for place in plan.PLACES.values()]
        points += [
            *sorted((x, y) for x, y in stops if start[1] == y == end[1] and start[0] < x < end[0]),
            end,
        ]
    return points


def _mark(places: ObjectLayer, frames: ObjectLayer, roads: ObjectLayer) -> None:
    frames.rect("frame", "view", *plan.ORIGIN, *plan.VIEW)
    for name, place in plan.PLACES.items():
        (left, top), (width, height) = on_map(place.rect[:2]), place.rect[2:]
        places.rect("place", name, left, top, width, height)
        places.point("spot", name, *on_map(place.stop))
        places.point("spot", f"{name}_door", *on_map(place.door), facing="e" if name == "wreck" else "n")
    for name, street in plan.STREETS.items():
        roads.path(name, [on_map(point) for point in _with_stops(street)])


def bake_town() -> None:
    """Paint the ground, dress it and mark it up."""
    tiled = TiledMap(plan.COLUMNS, plan.ROWS, "#141a30", ambient="#4a5582", weather="snow")
    sheet = TileSheet("town_ground", "town/ground.png")
    for paint in (ground.snow, ground.land, ground.streets, ground.rails):
        tiled.ground(paint.__name__.title(), sheet, paint())
    town = layout.Town(tiled)
    for dress in (layout.landmarks, layout.wreck, layout.railway, layout.clutter, layout.trees):
        dress(town)
    _mark(tiled.layer("Places"), tiled.layer("Frames"), tiled.layer("Roads"))
    tiled.save("moosejaw/town.tmx")


def bake_car() -> None:
    """One row of headings, from east round clockwise."""
    car = vehicles.sedan("#e8b040", "#f6f0de", lit=True)
    turns = [
        render(car.rotated(360 * i / _HEADINGS)).framed(*_CAR_FRAME, _CAR_FOOT) for i in range(_HEADINGS)
    ]
    folder = ROOT / "assets/sprites"
    save_png(np.hstack([turn.image for turn in turns]), folder / "car.png")
    save_png(np.hstack([turn.glow for turn in turns if turn.glow is not None]), folder / "car.glow.png")
    (folder / "car.toml").write_text(
        f"frame = {list(_CAR_FRAME)}\nfoot = {list(_CAR_FOOT)}\n\n"
        f"[animations]\nturn = {{ row = 0, frames = {_HEADINGS}, fps = 1 }}\n"
    )


if __name__ == "__main__":
    bake_town()
    bake_car()
