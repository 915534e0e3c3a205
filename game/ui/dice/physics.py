"""A whole throw, worked out before it is shown.

pymunk moves the dice across the table, against the walls and each other. Height, tumbling and the
knock of each corner on the felt are added here, and their sideways part is handed back to pymunk.
"""

import math
from collections.abc import Generator
from random import Random
from typing import NamedTuple

import pymunk

from game.ui.dice.cube import CORE, FOOTPRINT, ROUNDING, Quaternion, axes

Point = tuple[float, float]
Pose = tuple[float, float, float, Quaternion]

RATE = 200
STEP = 1 / RATE
GRAVITY = 58.0
BOUNCE = 0.46
FRICTION = 0.6
INVERSE_INERTIA = 6.0
HARD_HIT = 2.0  # slower knocks neither bounce nor sound
LOUDEST_HIT = 16.0
SLOWEST, FASTEST = 7.0, 24.0
HURRY_AFTER = 1.05  # seconds; from here on a dawdling die is slowed and tipped flat
LONGEST = 1.7
SPACING = 2 * FOOTPRINT + 0.04
_WALL = 5.0
_CORNER_SIGNS = ((1, 1, 1), (-1, 1, 1), (1, -1, 1), (1, 1, -1))


class Flight(NamedTuple):
    """Each die's pose at every step until it rests, and each knock as (time, strength)."""

    size: Point
    paths: list[list[Pose]]
    impacts: list[tuple[float, float]]

    @property
    def duration(self) -> float:
        return (max(len(path) for path in self.paths) - 1) * STEP


def spots(size: Point, near: Point, count: int) -> list[Point]:
    """The `count` places closest to `near` where dice can lie clear of each other."""
    lines = []
    for length, wanted in zip(size, near, strict=True):
        gaps = int(length / SPACING)
        slack = length - gaps * SPACING
        first = min(max(wanted, 0.0) % SPACING, slack)
        lines.append([first + gap * SPACING for gap in range(gaps + 1)])
    grid = [(x, y) for x in lines[0] for y in lines[1]]
    return sorted(grid, key=lambda spot: math.dist(spot, near))[:count]


class _Die:
    def __init__(self, space: pymunk.Space, start: Point, velocity: Point, random: Random) -> None:
        self.body = pymunk.Body(1, math.inf)
        self.body.position = start
        self.body.velocity = self.velocity = velocity
        shape = pymunk.Circle(self.body, FOOTPRINT)
        shape.elasticity = 0.8
        space.add(self.body, shape)
        self.height = random.uniform(1.9, 2.7)
        self.climb = random.uniform(0, 4)
        self.turn = _unit(*(random.gauss(0, 1) for _ in range(4)))
        # Mostly end over end, as off the fingers.
        roll = random.uniform(10, 17) / math.hypot(*velocity)
        self.spin = (
            -velocity[1] * roll + random.uniform(-5, 5),
            velocity[0] * roll + random.uniform(-5, 5),
            random.uniform(-9, 9),
        )
        self.calm = 0
        self.path: list[Pose] = [(*start, self.height, self.turn)]

    @property
    def resting(self) -> bool:
        return self.calm >= 10

    def step(self, number: int, hurry: float) -> float:
        """Follows one step of pymunk's, and returns the speed of the hardest knock in it."""
        vx, vy = self.body.velocity
        kx, ky = vx - self.velocity[0], vy - self.velocity[1]
        knock = math.hypot(kx, ky)
        if self.resting and not knock:
            return 0.0
        if knock > HARD_HIT:
            # A wall or a neighbour catches a corner, never the dead centre.
            wx, wy, wz = self.spin
            self.spin = (wx - 0.7 * ky, wy + 0.7 * kx, wz + 0.3 * (kx - ky))
            self.climb += 0.12 * knock
        landing = self._tumble(vx, vy, hurry)
        if self.resting:
            self.velocity, self.spin, self.climb = (0.0, 0.0), (0.0, 0.0, 0.0), 0.0
            lx, ly = _lean(self.turn)
            self.height, self.turn = 0.5, _turned(self.turn, ly, -lx, 0.0)  # flat on the felt
        self.body.velocity = self.velocity
        if len(self.path) < number:
            self.path += [self.path[-1]] * (number - len(self.path))
        x, y = self.body.position
        self.path.append((x, y, self.height, self.turn))
        return max(0.6 * knock, landing)

    def _tumble(self, vx: float, vy: float, hurry: float) -> float:
        # Plain floats throughout: numpy costs more than it saves on three numbers.
        w, x, y, z = self.turn
        wx, wy, wz = self.spin
        vz = self.climb - GRAVITY * STEP
        hardest = 0.0
        iz, jz, kz = 2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)
        lowest = CORE * (abs(iz) + abs(jz) + abs(kz)) + ROUNDING
        height = max(self.height, lowest)
        if height - lowest < 0.02:
            ix, jx, kx = 1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)
            iy, jy, ky = 2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)
            for i, j, k in _CORNER_SIGNS:
                rise = i * iz + j * jz + k * kz
                lower = -CORE if rise > 0 else CORE  # of two opposite corners, only one can touch
                az = lower * rise - ROUNDING
                gap = height + az
                if gap > 0.02:
                    continue
                ax, ay = lower * (i * ix + j * jx + k * kx), lower * (i * iy + j * jy + k * ky)
                closing = wy * ax - wx * ay - vz
                if closing > HARD_HIT:
                    hardest = max(hardest, closing)
                    closing *= 1 + BOUNCE
                else:
                    closing -= gap * RATE
                if closing <= 0:
                    continue
                push = closing / (1 + INVERSE_INERTIA * (ax * ax + ay * ay))
                vz += push
                wx += INVERSE_INERTIA * ay * push
                wy -= INVERSE_INERTIA * ax * push
                sx, sy = vx + wy * az - wz * ay, vy + wz * ax - wx * az
                slip = math.hypot(sx, sy) + 1e-9
                along = (ax * sx + ay * sy) / slip
                give = 1 + INVERSE_INERTIA * (ax * ax + ay * ay + az * az - along * along)
                grip = min(1 / give, FRICTION * push / slip)
                fx, fy = -sx * grip, -sy * grip
                vx += fx
                vy += fy
                wx -= INVERSE_INERTIA * az * fy
                wy += INVERSE_INERTIA * az * fx
                wz += INVERSE_INERTIA * (ax * fy - ay * fx)
        if hurry:
            keep = 1 - 22 * hurry * STEP
            tx, ty = _lean((w, x, y, z))
            tip = 420 * hurry * STEP
            vx, vy = vx * keep, vy * keep
            wx, wy, wz = wx * keep + ty * tip, wy * keep - tx * tip, wz * keep
        still = height < 0.508 and vx * vx + vy * vy < 0.1 and wx * wx + wy * wy + wz * wz < 0.8
        self.calm = self.calm + 1 if still else 0
        self.velocity, self.spin, self.climb = (vx, vy), (wx, wy, wz), vz
        self.height = height + vz * STEP
        self.turn = _turned(self.turn, wx * STEP, wy * STEP, wz * STEP)
        return hardest


def _unit(w: float, x: float, y: float, z: float) -> Quaternion:
    length = math.hypot(w, x, y, z)
    return w / length, x / length, y / length, z / length


def _turned(turn: Quaternion, ax: float, ay: float, az: float) -> Quaternion:
    """`turn`, then a small rotation about the table's axes."""
    w, x, y, z = turn
    return _unit(
        2 * w - ax * x - ay * y - az * z,
        2 * x + ax * w + ay * z - az * y,
        2 * y + ay * w + az * x - ax * z,
        2 * z + az * w + ax * y - ay * x,
    )


def _lean(turn: Quaternion) -> Point:
    """Which way, and how far, the uppermost face points off the vertical."""
    lx, ly, rise = max(axes(turn), key=lambda axis: abs(axis[2]))
    return (lx, ly) if rise > 0 else (-lx, -ly)


def _walled(size: Point) -> pymunk.Space:
    space = pymunk.Space()
    space.collision_slop = 0.005
    out = FOOTPRINT + _WALL
    right, far = size[0] + out, size[1] + out
    corners = [(-out, -out), (right, -out), (right, far), (-out, far)]
    for index, corner in enumerate(corners):
        wall = pymunk.Segment(space.static_body, corners[index - 1], corner, _WALL)
        wall.elasticity = 0.8
        space.add(wall)
    return space


def simulate(
    count: int, size: Point, seed: int, hand: Point | None, flick: Point | None
) -> Generator[None, None, Flight]:
    """Throws dice whose centres stay between (0, 0) and `size`, pausing after each die's step."""
    random = Random(seed)
    width, depth = size
    if hand is None:
        hand = (random.choice((0.0, width)), depth * random.uniform(0, 0.5))
        if flick:
            hand = (0.0 if flick[0] > 0 else width, 0.0 if flick[1] > 0 else depth)
    if flick:
        heading, speed = math.atan2(flick[1], flick[0]), math.hypot(*flick)
    else:
        across, away = width / 2 - hand[0], depth * 0.6 - hand[1]
        heading = math.atan2(away, across) + random.uniform(-0.2, 0.2)
        speed = (4 + 1.5 * math.hypot(across, away)) * random.uniform(0.9, 1.2)
    speed = min(max(speed, SLOWEST), FASTEST)

    space = _walled(size)
    dice = []
    for start in spots(size, hand, count):
        own = pymunk.Vec2d.from_polar(speed * random.uniform(0.8, 1.15), heading + random.uniform(-0.2, 0.2))
        dice.append(_Die(space, start, (own.x, own.y), random))
    impacts = []
    for number in range(1, round(LONGEST * RATE) + 1):
        space.step(STEP)
        hurry = min(max(number * STEP - HURRY_AFTER, 0.0) * 4, 1.0)
        for die in dice:
            knock = die.step(number, hurry)
            if knock > HARD_HIT:
                impacts.append((number * STEP, min(knock / LOUDEST_HIT, 1.0)))
            if not die.resting:
                yield
        if all(die.resting for die in dice):
            break
    return Flight(size, [die.path for die in dice], impacts)
