"""One room being furnished. Its x counts from the left wall and its y from the foot of the back wall."""

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from tools.art.kit import Paint, grain, mix, noise
from tools.art.obero.plan import Point, Room
from tools.art.obero.site import Site, extent
from tools.art.scenes.shell import moonlight, steps
from tools.art.scenes.sketch import Piece, Sketch, tone

MOON = "#7fa6e8"
# Where each figure would like to be, as shares of the floor, with the travellers on the left.
_TRAVELLERS = ((0.38, 0.52), (0.22, 0.42), (0.3, 0.82), (0.13, 0.72))
_MONSTERS = ((0.66, 0.62), (0.84, 0.42), (0.82, 0.88))


class Interior(Sketch):
    def __init__(self, site: Site, room: Room) -> None:
        super().__init__(room.rect.size, (0, room.tall))
        self.site, self.room, self.seed = site, room, room.left + room.top
        self.wall, self.floor = self.y < 0, self.y >= 0
        self.trim = "#5a3a26"
        self._taken = np.zeros(self.x.shape, bool)

    def shell(self, wall: Paint, floor: Paint, dado: Paint, trim: str, rail: int = 22) -> None:
        """The back wall, panelled with `dado` up to the height `rail`, and the floor."""
        self.trim = trim
        self.fill(self.wall, wall)
        self.fill(self.wall & (self.y >= -rail), dado)
        self.fill(self.floor, floor)
        for top, thick in ((-5, 5), (-rail - 2, 3), (-self.room.tall, 4)) if rail else ():
            self.shade(self.box(0, top + thick, 999, 2))
            self.panel(-1, top, 999, thick, trim)
        worn = steps(noise(self.x / 30, self.y / 14, self.seed, 3) * 2.4 - 0.9, 3)
        self.fill(self.floor * worn, "#1c1812", alpha=0.2)

    def stand(self, thing: Piece, x: int, y: int, mirror: bool = False) -> None:
        if y > self.room.depth:
            raise ValueError(f"the {thing.name} stands outside {self.room.id}")
        self.keep_off(extent(thing, x, y, mirror))
        self.site.place(thing, *self.on_map(x, y), mirror)

    def behind(self, thing: Piece, x: int, y: int, mirror: bool = False) -> None:
        self.site.place(thing, *self.on_map(x, y), mirror, "Behind")

    def container(self, name: str, title: str, thing: Piece, x: int, y: int) -> None:
        self.stand(thing, x, y)
        rect = extent(thing, *self.on_map(x, y)).clip(self.room.rect)
        self.site.mark("container", f"{self.room.id}_{name}", rect, title=title)

    def keep_off(self, rect: Rect) -> None:
        self._taken |= self.box(*rect.inflate(16, 8))

    def light(self, x: int, y: int, colour: str, radius: float, strength: float = 1, **more: float) -> None:
        self.site.light(self.room.left + x, self.room.floor + y, colour, radius, strength, **more)

    def smoke(self, x: int, y: int, size: float = 0.4, colour: str = "#aab4c0") -> None:
        self.site.smoke(*self.on_map(x, y), size, colour)

    def on_map(self, x: int, y: int) -> Point:
        return self.room.left + x, self.room.floor + y

    def window(self, x: int, y: int, w: int, h: int, broken: bool = False, sea: bool = False) -> None:
        """Fog and pines, or the `sea`, beyond the glass, and the shape of the panes on the floor."""
        self.shade(self.box(x - 2, y - 1, w + 7, h + 8))
        self.panel(x - 3, y - 3, w + 6, h + 6, self.trim)
        glass = self.box(x, y, w, h)
        haze = (self.y - y) / h * 0.7 + noise(self.x / 14, self.y / 4, x) * 0.4
        self.fill(glass, mix("#24385c", "#7c9cb8", steps(haze, 5)), True)
        pines = abs((self.x + self.seed) % 13 - 6) * 2.4 + grain((self.x + self.seed) // 13) * h * 0.4
        beyond = self.y > y + h * 0.65 if sea else self.y - y - h * 0.35 + self.y % 3 > pines
        self.fill(glass & beyond, "#1c2c44", True)
        if (x + self.seed) % 3 == 0:
            self.oval(x + w * 0.76, y + 5, 2.5, 2.5, "#dce8f0", True)
        if broken:
            hole = [
                (x, y + h),
                (x + 2, y + h * 0.6),
                (x + w * 0.3, y + h * 0.75),
                (x + w * 0.45, y + h * 0.5),
            ]
            self.fill(glass & self.shape([*hole, (x + w * 0.4, y + h)]), "#0a101c")
        self.rect(x + w // 2 - 1, y, 2, h, tone(self.trim, 0.85))
        self.rect(x, y + h // 2 - 1, w, 2, tone(self.trim, 0.85))
        self.panel(x - 5, y + h + 1, w + 10, 3, self.trim)
        moonlight(self, x - 6, 24, w + 4, -14)
        self.light(x + w // 2, y + h, MOON, 52, 0.45)
        self.light(max(x + w // 2 - 12, 2), 40, MOON, 84, 0.6)

    def finish(self, entrance: int) -> None:
        """Find clear floor for everyone, the travellers nearest x = `entrance`."""
        width, depth = self.room.width, self.room.depth
        side = np.minimum(self.x, width - 1 - self.x)
        if not self.room.outdoor:
            self._darken_corners(side)
        chosen: list[Point] = []
        for index, (u, v) in enumerate((*_TRAVELLERS, *_MONSTERS)):
            elbow = 1.35 if index >= len(_TRAVELLERS) else 1
            free = ~self._taken & (side > 14 * elbow) & (self.y > 14) & (self.y < depth - 5)
            cost = self.reach(width * (1 - u if entrance > width / 2 else u), depth * v, 1, 1)
            for x, y in chosen:
                cost += 300 * np.maximum(0, 1 - self.reach(x, y, 27 * elbow, 36 * elbow))
            if not free.any():
                raise ValueError(f"{self.room.id} has no clear floor")
            best = np.where(free, cost, np.inf).argmin()
            chosen.append((int(self.x.flat[best]), int(self.y.flat[best])))
        points = [self.on_map(*point) for point in chosen]
        self.site.spots(self.room.id, points[: len(_TRAVELLERS)], points[len(_TRAVELLERS) :])

    def _darken_corners(self, side: NDArray[np.int_]) -> None:
        unlit = self.glow[..., 3] == 0
        self.shade(unlit * steps(1 - side / 16, 4), 0.42)
        self.shade(unlit * self.wall * steps(1 - (self.y + self.room.tall) / 26, 4), 0.42)
        self.shade(self.floor * steps(1 - self.y / 12, 3), 0.34)
        self.shade(self.floor * steps(1 - (self.room.depth - self.y) / 8, 2), 0.3)
