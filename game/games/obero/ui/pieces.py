"""A traveller or a monster on the stage: its blows, its flinches and the light it carries."""

import math
from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Vector2

from game.games.obero.rules.view import Lamp
from game.ui.base.sprites import Sprites
from game.ui.board.routes import Point
from game.ui.board.stage import Figure, Light
from game.ui.play.actors import Actor

WIND_UP, SWING_SECONDS = 0.3, 0.75
FLINCH_SECONDS = 0.45
REACH = 30
TURN_RATE = 6
FLAME, BEAM, POWDER = (255, 176, 96), (232, 238, 255), (255, 214, 150)
_HEADINGS = {"e": 0, "s": 90, "w": 180, "n": 270}


@dataclass
class Piece(Actor):
    room: str = ""
    slot: int = 0
    monster: bool = False
    scale: float = 1
    lamp: Lamp = ""
    aim: float = 0  # degrees
    watching: Point | None = None
    carrier: "Piece | None" = None
    shaking: bool = False
    _lunge: Point = (0, 0)
    _shooting: bool = False
    _since_swing: float = math.inf
    _since_hurt: float = math.inf

    @property
    def down(self) -> bool:
        return self.animation == "fall"

    @property
    def walking(self) -> bool:
        return self._route is not None

    @property
    def moving(self) -> bool:
        falling = self.down and self.clock < 1
        fighting = self._since_swing < SWING_SECONDS or self._since_hurt < FLINCH_SECONDS
        return super().moving or falling or fighting

    @property
    def feet(self) -> Point:
        """Where it is drawn, which is not where it stands while it lunges or is carried."""
        if self.carrier:
            x, y = self.carrier.feet
            return x, y + 1
        t = self._since_swing
        out = (t / WIND_UP) ** 2 if t < WIND_UP else max(0, (SWING_SECONDS - t) / (SWING_SECONDS - WIND_UP))
        jolt = max(0, 1 - self._since_hurt / FLINCH_SECONDS) * 3 + (0.6 if self.shaking else 0)
        x, y = Vector2(self.at) + Vector2(self._lunge) * out
        return x + math.sin(self.clock * 40) * jolt, y

    def height(self, sprites: Sprites) -> float:
        return sprites.stature(self.sprite) * self.scale * (0.4 if self.down and not self.carrier else 1)

    def bounds(self, sprites: Sprites) -> Rect:
        height = self.height(sprites)
        width = max(26 * self.scale, height * 0.7)
        return Rect(self.at[0] - width / 2, self.at[1] - height, width, height + 4)

    def face(self, point: Point) -> None:
        if not self.down and not self.walking:
            self.facing = "e" if point[0] >= self.at[0] else "w"

    def swing(self, target: Point, shooting: bool = False) -> None:
        way = Vector2(target) - self.at
        gap = 0 if shooting else max(0, way.length() - REACH * self.scale)
        x, y = way.normalize() * gap if gap else (0, 0)
        self._lunge, self._shooting, self._since_swing = (x, y), shooting, 0
        self.face(target)
        if not self.down:
            self.play("strike")

    def flinch(self) -> None:
        self._since_hurt = 0

    def update(self, dt: float) -> None:
        super().update(dt)
        self._since_swing += dt
        self._since_hurt += dt
        if self.animation == "strike" and self._since_swing > SWING_SECONDS:
            self.play("idle")
        if self._route:
            wanted = self._route.heading(self._walked)
        elif self.watching:
            wanted = Vector2(1, 0).angle_to(Vector2(self.watching) - self.at)
        else:
            wanted = _HEADINGS[self.facing] + 24 * math.sin(self.clock * 0.5)
        self.aim += ((wanted - self.aim + 180) % 360 - 180) * min(1, TURN_RATE * dt)

    def figure(self, sprites: Sprites) -> Figure:
        animation = "walk" if self._route and not self.down else self.animation
        pose = sprites.frame(self.sprite, animation, self.clock, self.facing, self.scale < 1)
        figure = Figure(pose.image, *self.feet, pose.foot, pose.glow, round(255 * self.opacity))
        if self.carrier:
            shoulder = pose.foot[0], pose.foot[1] + 22 * self.scale
            return replace(figure, foot=shoulder, shadow=False)
        if self._since_hurt < FLINCH_SECONDS:
            blush = pose.image.copy()
            blush.fill((255, 150, 130, 0), special_flags=pygame.BLEND_RGBA_MAX)
            fading = round(200 * (1 - self._since_hurt / FLINCH_SECONDS))
            blush.fill((255, 255, 255, fading), special_flags=pygame.BLEND_RGBA_MULT)
            return replace(figure, glow=blush)
        return figure

    def lights(self) -> list[Light]:
        (x, y), size = self.feet, self.scale**0.7
        y -= 10 * self.scale
        lights = []
        if self._shooting and 0 < self._since_swing - WIND_UP < 0.12:
            lights.append(Light(x, y, POWDER, 90 * size, 0.9))
        if self.lamp == "weak":
            gutter = 0.05 * math.sin(self.clock * 9) + 0.04 * math.sin(self.clock * 14.3)
            lights.append(Light(x, y, FLAME, 78 * size, 1 + gutter))
        elif self.lamp == "strong":
            lights += [Light(x, y, BEAM, 170 * size, 1.3, self.aim, 48), Light(x, y, BEAM, 60 * size, 0.45)]
        return lights
