"""Turns a voxel model into a sprite, with the same soft light from the upper left for every prop."""

from dataclasses import dataclass

import numpy as np

from tools.art.kit.model import Model
from tools.art.kit.pixels import Floats, Image, Ints, Mask, blur, canvas, mix, over, stamp, to_image

_LIGHT = np.array([-0.48, 0.42, 0.77])
_SHADE_TINT = (0.86, 0.92, 1.1)
_SHADOW = "#10142c"
_MARGIN = 4


@dataclass(frozen=True)
class Sprite:
    """An unlit picture, its emissive pixels (same size, or None), and the pixel that stands on the map."""

    image: Image
    glow: Image | None = None
    foot: tuple[int, int] = (0, 0)

    def framed(self, width: int, height: int, foot: tuple[int, int]) -> "Sprite":
        """The same sprite padded or cut to a given size, with its foot at `foot`."""

        def moved(picture: Image) -> Image:
            frame = canvas(width, height)
            over(frame, picture, foot[0] - self.foot[0], foot[1] - self.foot[1])
            return frame

        return Sprite(moved(self.image), None if self.glow is None else moved(self.glow), foot)

    def trimmed(self) -> "Sprite":
        """The same sprite without its empty border."""
        rows, columns = np.nonzero(self.image[..., 3])
        left, top = int(columns.min()), int(rows.min())
        width, height = int(columns.max()) + 1 - left, int(rows.max()) + 1 - top
        return self.framed(width, height, (self.foot[0] - left, self.foot[1] - top))


@dataclass(frozen=True)
class Piece:
    """A prop: one picture, or several that loop, each for as many milliseconds as `durations` gives."""

    frames: tuple[Sprite, ...]
    durations: tuple[int, ...] = ()

    def lined_up(self) -> list[Sprite]:
        """The frames, padded to one size with their feet on one pixel."""
        if not self.durations:
            return list(self.frames)
        left, top = (max(frame.foot[axis] for frame in self.frames) for axis in (0, 1))
        width = left + max(frame.image.shape[1] - frame.foot[0] for frame in self.frames)
        height = top + max(frame.image.shape[0] - frame.foot[1] for frame in self.frames)
        return [frame.framed(width, height, (left, top)) for frame in self.frames]


def render(model: Model, outline: float = 0.3, shadow: float = 0.4, cast: float = 0.0) -> Sprite:
    """Draw a model, trimmed to what shows.

    `outline` is how much edges darken, `shadow` the opacity of the contact shadow (0 for things on walls),
    and `cast` the length of a shadow thrown east, as a share of the height.
    """
    width, depth, height = model.size
    shape = (depth + height + 2 * _MARGIN, width + 2 * _MARGIN + int(cast * height))
    hit = np.full(shape, -1)
    for level in range(height):
        top = _MARGIN + height - level
        hit[top : top + depth, _MARGIN : _MARGIN + width][model.solid[:, :, level].T] = level
    seen = hit >= 0
    rows, columns = np.nonzero(seen)
    cells = (columns - _MARGIN, rows - _MARGIN - height + hit[seen], hit[seen])

    around = np.pad(hit, 1, constant_values=-9)
    neighbours = np.array([around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]])
    rim = neighbours.min(0)[seen] < 0
    behind = (neighbours.max(0) - hit > 3)[seen]
    light = _light(model.solid, cells) * (1 - outline * np.maximum(rim, behind * 0.6))
    lit = model.colour[cells] * light[:, None] * mix(_SHADE_TINT, (1, 1, 1), (light - 0.45) / 0.5)
    colours = np.zeros((*shape, 3))
    colours[seen] = np.where(model.emissive[cells][:, None], model.colour[cells], lit)
    glowing = np.zeros(shape, bool)
    glowing[seen] = model.emissive[cells]

    image = canvas(shape[1], shape[0])
    stamp(image, _ground_shadow(model.solid, shape[1], cast) * shadow, _SHADOW, 0, height)
    over(image, to_image(colours, seen))
    foot = (model.anchor[0] + _MARGIN, model.anchor[1] + height + _MARGIN)
    return Sprite(image, to_image(colours, glowing) if glowing.any() else None, foot).trimmed()


def _light(solid: Mask, cells: tuple[Ints, Ints, Ints]) -> Floats:
    """Brightness of the given voxels, from their normals, their surroundings and what overhangs them."""
    pad = 5
    padded = np.pad(solid, pad)
    padded[:, :, :pad] = padded[:, :, pad : pad + 1]
    points = np.array(cells) + pad
    smooth = blur(padded, 1, 2)
    steps = np.eye(3, dtype=int)[..., None]
    normal = np.array([smooth[tuple(points - step)] - smooth[tuple(points + step)] for step in steps])
    # Wires and thin boards have no gradient; they face the viewer.
    normal += np.array([[0], [0.03], [0.03]])
    normal /= np.maximum(np.linalg.norm(normal, axis=0), 1e-6)
    direct = np.clip(_LIGHT @ normal, 0, 1)
    crowding = np.clip(blur(padded, 4)[tuple(points)] - 0.56, 0, 1)
    sheltered = np.zeros(len(direct), bool)
    limit = np.array(padded.shape)[:, None] - 1
    for step in range(2, 12):
        ray = points + np.array([[-(step // 2)], [(step + 1) // 2], [step + 1]])
        sheltered |= padded[tuple(np.clip(ray, 0, limit))]
    brightness: Floats = (0.68 + 0.44 * direct * np.where(sheltered, 0.25, 1)) * (1 - 0.9 * crowding)
    return brightness


def _ground_shadow(solid: Mask, columns: int, cast: float) -> Floats:
    width, depth, height = solid.shape
    thrown = np.zeros((depth + 2 * _MARGIN, columns), bool)
    for level in range(height if cast else min(height, 24)):
        left = _MARGIN + int(level * cast)
        thrown[_MARGIN:-_MARGIN, left : left + width] |= solid[:, :, level].T
    banded: Floats = np.rint(np.clip(blur(thrown, 1, 2) * 1.5, 0, 1) * 4) / 4
    return banded
