"""Gathers the pictures of a set. Positions count from the top left of the `view` frame."""

from collections.abc import Mapping

import numpy as np

from tools.art.kit import GroundLayer, MapArt, Piece
from tools.art.scenes.sketch import Sketch

SIZE, MARGIN = (672, 416), 32


def backcloth() -> Sketch:
    return Sketch(SIZE, (MARGIN, MARGIN))


def lifted(thing: Piece, lift: int) -> Piece:
    """Pad a piece below, so that `lift` px up on a piece of furniture it still sorts in front of it."""
    frames = tuple(
        frame.framed(frame.image.shape[1], max(frame.foot[1] + lift + 6, frame.image.shape[0]), frame.foot)
        for frame in thing.frames
    )
    return Piece(frames, thing.durations)


class Set:
    """One place: what is always painted on its `base`, and what each mood paints over that."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.base = backcloth()
        self._pictures = {"": self.base}

    def mood(self, name: str) -> Sketch:
        return self._pictures.setdefault(name, backcloth())

    def art(self, props: Mapping[str, Piece]) -> MapArt:
        layers = {}
        for mood, picture in self._pictures.items():
            _fade_edges(picture)
            layers[f"Set {mood}".strip()] = GroundLayer(picture.image, picture.glow, mood)
        return MapArt(
            file=f"moosejaw/{self.name}.tmx",
            ground_tileset=f"scene_{self.name}",
            ground_picture=f"art/scenes/{self.name}/tiles",
            prop_tileset=f"scene_{self.name}_props",
            prop_folder=f"art/scenes/{self.name}",
            layers=layers,
            props=props,
        )


def _fade_edges(picture: Sketch) -> None:
    """Let the set sink into the dark before the map ends."""
    x, y = picture.x, picture.y
    inside = np.minimum.reduce([(x + MARGIN) / 34, (y + MARGIN) / 34, (630 - x) / 170, (378 - y) / 100])
    share = np.clip(inside, 0, 1)
    level = np.rint(share * share * (3 - 2 * share) * 20) / 20
    for image in (picture.image, picture.glow):
        image[..., :3] = np.rint(image[..., :3] * level[..., None] + np.multiply.outer(1 - level, (3, 4, 9)))
        image[image[..., 3] == 0] = 0
