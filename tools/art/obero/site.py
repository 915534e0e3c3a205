"""What all of Obero's maps share: the size of their margin, and the names of their files."""

from collections.abc import Mapping

from tools.art.kit import GroundLayer, MapArt, Piece
from tools.art.obero.plan import Point
from tools.art.scenes.sketch import Sketch

DARK = "#04060a"
MARGIN = 48


def blank_ground(size: Point) -> Sketch:
    """Its positions count from the top left of the map's `view` frame."""
    return Sketch(size, (MARGIN, MARGIN))


def map_art(name: str, ground: Sketch, props: Mapping[str, Piece]) -> MapArt:
    return MapArt(
        file=f"obero/{name}.tmx",
        ground_tileset=f"obero_{name}",
        ground_picture=f"art/obero/{name}/tiles",
        prop_tileset=f"obero_{name}_props",
        prop_folder=f"art/obero/{name}",
        layers={"Ground": GroundLayer(ground.image, ground.glow)},
        props=props,
    )
