"""What all the maps share: a ground picture, props in three depths, lights, and the markers of the plan."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pygame import Rect

from tools.art.kit import TILE, Prop, PropSet, TiledMap, TileSheet
from tools.art.obero.plan import DOORS, ROOMS, VIEW, Point
from tools.art.scenes.sketch import Piece, Sketch

DARK = "#04060a"
MARGIN = 48
LIT = "lit"  # the tag under which the lighthouse burns
HOME = "over_bar"  # and the one under which a boat lies at the rock


def extent(thing: Piece, x: int, y: int, mirror: bool = False) -> Rect:
    """The pixels a piece covers with its foot on (x, y)."""
    sprite = thing.frames[0]
    height, width = sprite.image.shape[:2]
    return Rect(x - (width - sprite.foot[0] if mirror else sprite.foot[0]), y - sprite.foot[1], width, height)


class Site:
    """One map. Positions count from the top left of its `view` frame."""

    def __init__(self, name: str, size: Point, ambient: str, **properties: bool) -> None:
        self.name, self.rooms, self.doors = name, ROOMS[name], DOORS[name]
        self.ground = Sketch(size, (MARGIN, MARGIN))
        self._map = TiledMap(
            size[0] // TILE, size[1] // TILE, DARK, ambient=ambient, weather="fog", **properties
        )
        self._props = PropSet(f"obero_{name}_props", f"obero/{name}")
        self._placed: list[tuple[str, Prop, int, int, bool]] = []
        self._points: list[tuple[str, str, str, int, int, dict[str, str | float | bool]]] = []
        self._rects: list[tuple[str, str, Rect, dict[str, str | bool]]] = []
        self._paths: dict[str, list[Point]] = {}
        self._when = ""

    @contextmanager
    def only(self, tag: str) -> Iterator[None]:
        """Props and lights added inside the block show only while the stage has `tag`."""
        self._when = tag
        yield
        self._when = ""

    def place(self, thing: Piece, x: int, y: int, mirror: bool = False, depth: str = "Standing") -> None:
        prop = self._props.adopt(thing.name, thing.frames, thing.milliseconds)
        self._placed.append((f"{depth} {self._when}".strip(), prop, x + MARGIN, y + MARGIN, mirror))

    def light(self, x: int, y: int, colour: str, radius: float, strength: float = 1, **more: float) -> None:
        numbers = {
            key: float(value) for key, value in {"radius": radius, "strength": strength, **more}.items()
        }
        self._points.append(
            (f"Lights {self._when}".strip(), "light", "", x, y, {"colour": colour, **numbers})
        )

    def smoke(self, x: int, y: int, size: float, colour: str = "#aab4c0") -> None:
        self._points.append(("Lights", "smoke", "", x, y, {"colour": colour, "size": float(size)}))

    def spots(self, room: str, travellers: list[Point], monsters: list[Point]) -> None:
        """The two sides face each other."""
        facing = "ew" if sum(x for x, _ in travellers) / 4 < sum(x for x, _ in monsters) / 3 else "we"
        for prefix, points, way in zip(("", "m"), (travellers, monsters), facing, strict=True):
            for number, (x, y) in enumerate(points, 1):
                self._points.append(("Spots", "spot", f"{room}_{prefix}{number}", x, y, {"facing": way}))

    def mark(self, kind: str, name: str, rect: Rect, **properties: str | bool) -> None:
        self._rects.append((kind, name, rect.move(MARGIN, MARGIN), properties))

    def path(self, name: str, points: tuple[Point, ...]) -> None:
        self._paths[name] = [(x + MARGIN, y + MARGIN) for x, y in points]

    def save(self, root: Path) -> Path:
        """Write the map, its tilesets and its pictures under the project folder `root`."""
        shutil.rmtree(root / "assets/art/obero" / self.name, ignore_errors=True)
        self._mark_plan()
        sheet = TileSheet(f"obero_{self.name}", f"obero/{self.name}/tiles.png")
        self._map.ground("Ground", sheet, self.ground.image, self.ground.glow)
        titles = ("Behind", "Standing", "Above", "Lights", "Walls", "Markers", "Spots")
        used = {*titles, *(each[0] for each in self._placed), *(each[0] for each in self._points)}
        layers = {}
        for title in sorted(used, key=lambda title: (titles.index(title.split()[0]), title)):
            depth, _, tag = title.partition(" ")
            layers[title] = self._map.layer(title, depth == "Standing", tag or None)
        for depth, prop, x, y, mirror in self._placed:
            layers[depth].place(prop, x, y, mirror)
        for kind, name, (x, y, width, height), properties in self._rects:
            layer = layers["Walls" if kind in ("wall", "weather") else "Markers"]
            layer.rect(kind, name, x, y, width, height, **properties)
        for title, kind, name, x, y, values in self._points:
            layers[title].point(kind, name, x + MARGIN, y + MARGIN, **values)
        for name, points in self._paths.items():
            layers["Markers"].path(name, points)
        return self._map.save(f"obero/{self.name}.tmx", root)

    def _mark_plan(self) -> None:
        self.mark("frame", "view", Rect((0, 0), VIEW))
        for room in self.rooms:
            self.mark("room", room.id, room.rect, title=room.title, lit=room.lit, outdoor=room.outdoor)
        for door in self.doors:
            self._points.append(
                ("Markers", "door", door.id, door.x, door.y, {"a": door.a, "b": door.b, "leaf": door.leaf})
            )
