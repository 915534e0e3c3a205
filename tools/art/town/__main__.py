"""Bakes the pictures of maps/moosejaw/town.tmx, and the men's car."""

import numpy as np

from tools.art.kit import ROOT, GroundLayer, MapArt, bake_maps, render, save_png
from tools.art.town import ground, layout, vehicles

_CAR_FRAME, _CAR_FOOT, _HEADINGS = (52, 58), (26, 33), 16


def build() -> MapArt:
    painters = (ground.snow, ground.land, ground.streets, ground.rails)
    return MapArt(
        file="moosejaw/town.tmx",
        ground_tileset="town_ground",
        ground_picture="art/town/ground",
        prop_tileset="town_props",
        prop_folder="art/town/props",
        layers={paint.__name__.title(): GroundLayer(paint()) for paint in painters},
        props=layout.props(),
    )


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
    bake_maps(__doc__, {"town": build})
    bake_car()
