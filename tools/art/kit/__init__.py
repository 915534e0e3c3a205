"""The shared art kit: model a prop in voxels, render it to a sprite, and bake it into a map's tileset.

Axes: x runs east, y south (towards the viewer), z up. A voxel is drawn at pixel (x, y - z), so only
tops and south faces show. Ranges are half open. A prop:

    shed = Model(30, 20, 30)
    shed.box(2, 28, 2, 18, 0, 16, boards("#8a3b2c"))
    shed.gable(0, 30, 0, 20, 16, 26, "#4a4550", ridge="x")
    shed.box(6, 12, 17, 18, 6, 12, "#ffd27a", glow=True)
    shed.snow()
    props = {"shed": Piece((render(shed),))}

A generator hands its props and its ground to `bake` as a `MapArt`. They are put in place in Tiled.
"""

from tools.art.kit.baking import MapArt, bake, bake_maps
from tools.art.kit.font import lettering
from tools.art.kit.ground import TILE, GroundLayer
from tools.art.kit.model import Model
from tools.art.kit.paint import Paint, boards, bricks, checks, speckle
from tools.art.kit.pixels import (
    ROOT,
    Colour,
    Floats,
    Image,
    Mask,
    blur,
    canvas,
    grain,
    mix,
    noise,
    over,
    rgb,
    save_png,
    stamp,
    to_image,
)
from tools.art.kit.render import Piece, Sprite, render

__all__ = [
    "ROOT",
    "TILE",
    "Colour",
    "Floats",
    "GroundLayer",
    "Image",
    "MapArt",
    "Mask",
    "Model",
    "Paint",
    "Piece",
    "Sprite",
    "bake",
    "bake_maps",
    "blur",
    "boards",
    "bricks",
    "canvas",
    "checks",
    "grain",
    "lettering",
    "mix",
    "noise",
    "over",
    "render",
    "rgb",
    "save_png",
    "speckle",
    "stamp",
    "to_image",
]
