"""The shared art kit: model a prop in voxels, render it to a sprite, place it on a Tiled map.

Axes: x runs east, y south (towards the viewer), z up. A voxel is drawn at pixel (x, y - z), so only
tops and south faces show. Ranges are half open. A prop and a map:

    shed = Model(30, 20, 30)
    shed.box(2, 28, 2, 18, 0, 16, boards("#8a3b2c"))
    shed.gable(0, 30, 0, 20, 16, 26, "#4a4550", ridge="x")
    shed.box(6, 12, 17, 18, 6, 12, "#ffd27a", glow=True)
    shed.snow()

    props = PropSet("yard_props", "yard/props")
    yard = TiledMap(20, 12, ambient="#454f73", weather="snow")
    yard.ground("Ground", TileSheet("yard_ground", "yard/ground.png"), canvas(320, 192, "#dfe6f2"))
    yard.layer("Props", standing=True).place(props.add("shed", render(shed)), 100, 90)
    yard.layer("Lights").light(94, 92, "#ffd27a", 40)
    yard.save("yard/yard.tmx")
"""

from tools.art.kit.font import lettering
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
from tools.art.kit.render import Sprite, render
from tools.art.kit.tiled import ObjectLayer, TiledMap
from tools.art.kit.tilesets import TILE, Prop, PropSet, TileSheet

__all__ = [
    "ROOT",
    "TILE",
    "Colour",
    "Floats",
    "Image",
    "Mask",
    "Model",
    "ObjectLayer",
    "Paint",
    "Prop",
    "PropSet",
    "Sprite",
    "TileSheet",
    "TiledMap",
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
