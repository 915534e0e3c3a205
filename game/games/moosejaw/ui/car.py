"""The men's car on the town map."""

import math
from dataclasses import dataclass

from game.ui.base.sprites import Sprites
from game.ui.board.routes import Point, Route
from game.ui.board.stage import Figure, Light

HEADINGS = 16
HEADLIGHTS = (255, 238, 196)
BONNET = 18


@dataclass
class Car:
    at: Point = (0, 0)
    heading: float = 0

    def drive(self, route: Route, share: float) -> None:
        distance = route.length * share * share * (3 - 2 * share)
        self.at = route.position(distance)
        if route.length:
            self.heading = route.heading(distance, turning=14)

    def figure(self, sprites: Sprites) -> Figure:
        pose = sprites.still("car", "turn", round(self.heading / 360 * HEADINGS))
        return Figure(pose.image, *self.at, pose.foot, pose.glow, shadow=False)

    def light(self) -> Light:
        angle = math.radians(self.heading)
        x, y = self.at[0] + BONNET * math.cos(angle), self.at[1] + BONNET * math.sin(angle)
        return Light(x, y, HEADLIGHTS, 100, 1.1, self.heading, 46)
