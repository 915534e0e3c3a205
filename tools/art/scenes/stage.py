"""Assembles a set into a Tiled map. Positions count from the top left of the `view` frame."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from tools.art.kit import TILE, ObjectLayer, PropSet, TiledMap, TileSheet
from tools.art.scenes.sketch import Piece, Sketch

SIZE, MARGIN, VIEW = (672, 416), 32, (448, 288)
DARK = "#030409"
Spot = tuple[int, int]


def backcloth() -> Sketch:
    return Sketch(SIZE, (MARGIN, MARGIN))


@dataclass
class Dressing:
    """What is on a set always, or in one mood: paint, props in three depths, lights and smoke."""

    paint: Sketch = field(default_factory=backcloth)
    props: list[tuple[str, Piece, int, int, bool]] = field(default_factory=list)
    lights: list[tuple[int, int, str, float, dict[str, float]]] = field(default_factory=list)
    smokes: list[tuple[int, int, float, str | None]] = field(default_factory=list)
    snowfall: list[tuple[int, int, int, int]] = field(default_factory=list)

    def behind(self, thing: Piece, x: int, y: int, mirror: bool = False) -> None:
        self.props.append(("Behind", thing, x, y, mirror))

    def above(self, thing: Piece, x: int, y: int) -> None:
        self.props.append(("Above", thing, x, y, False))

    def stand(self, thing: Piece, x: int, y: int, mirror: bool = False, lift: int = 0) -> None:
        """Stand a piece among the figures, or `lift` px up on furniture that stands at the same y."""
        if lift:
            frames = tuple(
                f.framed(f.image.shape[1], max(f.foot[1] + lift + 6, f.image.shape[0]), f.foot)
                for f in thing.frames
            )
            thing = Piece(thing.name, frames, thing.milliseconds)
        self.props.append(("Standing", thing, x, y - lift, mirror))

    def light(self, x: int, y: int, colour: str, radius: float, strength: float = 1, **more: float) -> None:
        self.lights.append((x, y, colour, radius, {"strength": strength, **more}))

    def smoke(self, x: int, y: int, size: float = 0.4, colour: str | None = None) -> None:
        self.smokes.append((x, y, size, colour))


class Set:
    """One place: its `base` dressing, its moods, and where people stand."""

    def __init__(self, name: str, ambient: str = "#464e74") -> None:
        self.name, self.ambient = name, ambient
        self.base = Dressing()
        self.spots: dict[str, tuple[int, int, str | None]] = {}
        self._dressings = {"": self.base}
        self._props = PropSet(f"scene_{name}_props", f"scenes/{name}")

    def mood(self, name: str) -> Dressing:
        return self._dressings.setdefault(name, Dressing())

    def block(self, entrance: Spot, men: list[Spot], cast: list[Spot]) -> None:
        """Mark where everyone stands. The men and the townspeople face each other."""
        middle = sum(x for x, _ in men) / len(men)
        self.spots["entrance"] = (*entrance, "e")
        self.spots |= {f"man_{n}": (x, y, "e") for n, (x, y) in enumerate(men, 1)}
        self.spots |= {f"cast_{n}": (x, y, "w" if x > middle else "e") for n, (x, y) in enumerate(cast, 1)}

    def save(self, root: Path) -> Path:
        """Write the map, its tilesets and its pictures under the project folder `root`."""
        shutil.rmtree(root / "assets/art/scenes" / self.name, ignore_errors=True)
        tiled = TiledMap(SIZE[0] // TILE, SIZE[1] // TILE, DARK, ambient=self.ambient, weather="snow")
        sheet = TileSheet(f"scene_{self.name}", f"scenes/{self.name}/tiles.png")
        for mood, dressing in self._dressings.items():
            if dressing.paint.image.any():
                _fade_edges(dressing.paint)
                picture = dressing.paint
                tiled.ground(f"Set {mood}".strip(), sheet, picture.image, picture.glow, mood or None)
        for depth in ("Behind", "Standing", "Above"):
            for mood, dressing in self._dressings.items():
                if placed := [prop[1:] for prop in dressing.props if prop[0] == depth]:
                    layer = tiled.layer(f"{depth} {mood}".strip(), depth == "Standing", mood or None)
                    for thing, x, y, mirror in placed:
                        prop = self._props.adopt(thing.name, thing.frames, thing.milliseconds)
                        layer.place(prop, x + MARGIN, y + MARGIN, mirror)
        for mood, dressing in self._dressings.items():
            _atmosphere(tiled.layer(f"Light and air {mood}".strip(), when=mood or None), dressing)
        markers = tiled.layer("Markers")
        markers.rect("frame", "view", MARGIN, MARGIN, *VIEW)
        for name, (x, y, facing) in self.spots.items():
            markers.point("spot", name, x + MARGIN, y + MARGIN, facing=facing)
        return tiled.save(f"moosejaw/{self.name}.tmx", root)


def _atmosphere(layer: ObjectLayer, dressing: Dressing) -> None:
    for x, y, colour, radius, more in dressing.lights:
        layer.light(x + MARGIN, y + MARGIN, colour, radius, **more)
    for x, y, width, height in dressing.snowfall:
        layer.rect("weather", "", x + MARGIN, y + MARGIN, width, height)
    for x, y, size, tint in dressing.smokes:
        layer.point("smoke", "", x + MARGIN, y + MARGIN, size=float(size), colour=tint)


def _fade_edges(picture: Sketch) -> None:
    """Let the set sink into the dark before the map ends."""
    x, y = picture.x, picture.y
    inside = np.minimum.reduce([(x + MARGIN) / 34, (y + MARGIN) / 34, (630 - x) / 170, (378 - y) / 100])
    share = np.clip(inside, 0, 1)
    level = np.rint(share * share * (3 - 2 * share) * 20) / 20
    for image in (picture.image, picture.glow):
        image[..., :3] = np.rint(image[..., :3] * level[..., None] + np.multiply.outer(1 - level, (3, 4, 9)))
        image[image[..., 3] == 0] = 0
