"""One room being painted. Its x counts from the left wall and its y from the foot of the back wall."""

import numpy as np

from tools.art.kit import Paint, grain, mix, noise
from tools.art.obero.plan import PaintedRoom
from tools.art.scenes.shell import moonlight, steps
from tools.art.scenes.sketch import Sketch, tone


class Interior(Sketch):
    def __init__(self, room: PaintedRoom) -> None:
        super().__init__(room.rect.size, (0, room.tall))
        self.room, self.seed = room, room.left + room.top
        self.wall, self.floor = self.y < 0, self.y >= 0
        self.trim = "#5a3a26"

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

    def darken_corners(self) -> None:
        side = np.minimum(self.x, self.room.width - 1 - self.x)
        unlit = self.glow[..., 3] == 0
        self.shade(unlit * steps(1 - side / 16, 4), 0.42)
        self.shade(unlit * self.wall * steps(1 - (self.y + self.room.tall) / 26, 4), 0.42)
        self.shade(self.floor * steps(1 - self.y / 12, 3), 0.34)
        self.shade(self.floor * steps(1 - (self.room.depth - self.y) / 8, 2), 0.3)
