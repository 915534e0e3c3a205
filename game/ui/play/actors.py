"""Figures that stand, walk and fade on a stage."""

import math
from dataclasses import dataclass

from game.ui.base.sprites import Sprites
from game.ui.board.routes import Point, Route
from game.ui.board.stage import Figure

FADE_SECONDS = 0.9


@dataclass
class Actor:
    sprite: str
    at: Point
    facing: str = "s"
    name: str = ""
    opacity: float = 1
    present: bool = True
    animation: str = "idle"
    clock: float = 0
    _route: Route | None = None
    _walked: float = 0
    _speed: float = 0
    _arrive_facing: str = "s"

    @property
    def moving(self) -> bool:
        return self._route is not None or self.opacity != (1 if self.present else 0)

    def walk(self, route: Route, seconds: float, facing: str) -> None:
        self._route, self._walked, self._arrive_facing = route, 0, facing
        self._speed = route.length / seconds

    def walk_to(self, goal: Point, speed: float, facing: str) -> None:
        self.walk(Route((self.at, goal)), max(0.05, math.dist(self.at, goal) / speed), facing)

    def arrive(self) -> None:
        if self._route:
            self.at, self.facing, self._route = self._route.points[-1], self._arrive_facing, None

    def play(self, animation: str) -> None:
        self.animation, self.clock = animation, 0

    def update(self, dt: float) -> None:
        self.clock += dt
        self.opacity = min(1, max(0, self.opacity + (dt if self.present else -dt) / FADE_SECONDS))
        if self._route:
            self._walked += self._speed * dt
            self.at = self._route.position(self._walked)
            self.facing = "eswn"[round(self._route.heading(self._walked) / 90) % 4]
            if self._walked >= self._route.length:
                self.arrive()

    def figure(self, sprites: Sprites) -> Figure:
        pose = sprites.frame(self.sprite, "walk" if self._route else self.animation, self.clock, self.facing)
        return Figure(pose.image, *self.at, pose.foot, pose.glow, round(255 * self.opacity))
