"""What fire, damp and fifty years have done to the walls and floors."""

import math
from itertools import pairwise

import numpy as np

from tools.art.kit import Colour, Floats, Mask, grain, mix, noise, rgb
from tools.art.kit.paint import Texture
from tools.art.kit.pixels import Ints
from tools.art.obero.interior import Interior
from tools.art.obero.plan import Point
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone

SOOT, TAR, RUST, ICHOR, WATER = "#17120f", "#0b0a10", "#8a4a26", "#0e1c1a", "#22343c"


def tiles(colour: Colour, width: int = 6, height: int = 6) -> Texture:
    """Glazed squares, a few of them fallen off."""

    def texture(x: Ints, y: Ints, z: Ints) -> Floats:
        luck = grain(x // width, y // height)
        level = np.where(luck > 0.965, 0.5, 0.93 + 0.12 * steps(luck, 2))
        return rgb(colour) * np.where((x % width == 0) | (y % height == 0), 0.72, level)[..., None]

    return texture


def plaster(colour: Colour) -> Texture:
    def texture(x: Ints, y: Ints, z: Ints) -> Floats:
        return mix(rgb(colour) * 0.86, colour, steps(noise(x / 16, y / 11, 8, 3) * 2 - 0.4, 3))

    return texture


def stripes(ground: Colour, stripe: Colour, width: int = 8) -> Texture:
    return lambda x, y, z: mix(ground, stripe, (x % width < 3) * 0.6 + (x % width == width - 3) * 0.9)


def corrugated(colour: Colour) -> Texture:
    def texture(x: Ints, y: Ints, z: Ints) -> Floats:
        rusty = steps(noise(x / 5, (y - z) / 22, 2, 3) * 4 - 2.1, 3)
        ripple = np.array([0.74, 1.1, 1, 0.9])[x % 4] * (0.92 + 0.14 * steps(grain(x // 28), 3))
        shaded: Floats = mix(colour, RUST, rusty * 0.8) * ripple[..., None]
        return shaded

    return texture


def blot(s: Sketch, x: float, y: float, rx: float, ry: float) -> Floats:
    """Below 1 inside a ragged ellipse."""
    edge: Floats = s.reach(x, y, rx, ry) + (noise(s.x / 7, s.y / 4, int(x), 2) - 0.5) * 0.8
    return edge


def damp(s: Interior, colour: str = "#2c2a14", amount: float = 0.45) -> None:
    """Runs from the ceiling, and a tide mark rising from the floor."""
    run = noise(s.x / 24, 0, s.seed) ** 2 * 52 + noise(s.x / 2, 0, s.seed) ** 3 * 26
    down = s.y + s.room.tall
    s.fill(s.wall * ((down < run) * 0.6 + (down < run * 0.55) * 0.4), colour, alpha=amount)
    s.fill(s.wall & (-s.y < noise(s.x / 12, 5, s.seed, 3) * 22), colour, alpha=amount * 0.7)


def peel(s: Sketch, x: int, y: int, rx: int, ry: int) -> None:
    """Plaster fallen away to the laths."""
    edge = blot(s, x, y, rx, ry)
    s.fill(edge < 1.2, "#bdb29a")
    s.fill(edge < 0.9, mix("#7a5c3a", "#1c1612", s.y % 3 == 0))
    s.shade((edge < 0.9) & ~np.roll(edge < 0.9, 2, 0), 0.6)


def scorch(s: Sketch, x: int, y: int, rx: int, ry: int, spare: Mask | bool = False) -> None:
    """Browned at the rim, black further in, and cracked like crocodile hide at the heart."""
    edge = blot(s, x, y, rx, ry) + (noise(s.x / 3, s.y / 18, x) - 0.5) * 0.5 * (s.y < 0)
    burnt = ~np.asarray(spare)
    s.fill(burnt * steps((1.2 - edge) * 3, 2), "#4a2c14", alpha=0.5)
    s.fill(burnt * steps((1 - edge) * 2.6, 3), SOOT, alpha=0.72)
    scale = grain((s.x + s.y // 3 * 7) // 5, s.y // 3)
    s.fill(
        burnt & (edge < 0.62) & (s.y % 3 > 0) & ((s.x + s.y // 3 * 7) % 5 > 0) & (scale > 0.5),
        "#48423f",
        alpha=0.6,
    )


def puddle(s: Sketch, x: int, y: int, rx: int, ry: int, colour: str = WATER) -> None:
    edge = blot(s, x, y, rx, ry)
    s.fill(edge < 1.15, colour, alpha=0.35)
    s.fill(edge < 0.9, colour, alpha=0.75)
    gleam = (edge < 0.9) & ~np.roll(edge < 0.9, -1, 0) | (edge < 0.6) & (noise(s.x / 6, s.y, x) > 0.8)
    s.fill(gleam, "#a8c4dc", alpha=0.35)


def tar(s: Sketch, x: int, y: int, rx: int, ry: int) -> None:
    """What a Grinner leaves behind, teeth and all."""
    puddle(s, x, y, rx, ry, TAR)
    s.fill((blot(s, x, y, rx, ry) < 0.7) & (grain(s.x, s.y // 2, seed=x) > 0.955), "#efe8cc")


def smear(s: Sketch, points: list[Point], colour: str, width: int = 9) -> None:
    """Something was dragged this way."""
    s.fill(
        s.shape(points, width) * steps(noise(s.x / 9, s.y / 1.2, width, 2) * 3 - 0.8, 2), colour, alpha=0.6
    )


def prints(s: Sketch, points: list[Point], colour: str = SOOT) -> None:
    """Small bare feet."""
    for start, end in pairwise(points):
        for index, (x, y) in enumerate(
            np.linspace(start, end, int(math.dist(start, end) / 8), endpoint=False)
        ):
            top = y + index % 2 * 4
            s.fill(s.box(x, top, 3, 2) | s.box(x + 4, top, 1, 2), colour, alpha=0.75)


def hands(s: Sketch, *places: Point, colour: str = SOOT) -> None:
    for x, y in places:
        fingers = s.box(x - 2, y - 4, 5, 4) & ((s.x - x) % 2 == 0)
        s.fill(
            fingers | s.box(x - 2, y, 5, 3) | s.box(x + 3, y - 1, 2, 2) | s.box(x - 1, y, 3, 5),
            colour,
            alpha=0.8,
        )


def crack(s: Sketch, x: int, y: int, dx: int, dy: int) -> None:
    points = [(x + dx * t / 6 + grain(x, t) * 7 - 3, y + dy * t / 6 + grain(y, t) * 5 - 2) for t in range(7)]
    fork = [points[3], (points[4][0] + 7, points[4][1] - 2), (points[5][0] + 10, points[5][1] + 2)]
    for line in (points, fork):
        s.shade(s.shape([(float(u), float(v)) for u, v in line], 1), 0.6)


def cobwebs(s: Interior) -> None:
    for corner in (0, s.room.width - 1):
        u, v = abs(s.x - corner), s.y + s.room.tall
        turn = np.arctan2(v, u) / (math.pi / 8)
        out = np.hypot(u, v) * (1 + 0.14 * np.sin(turn % 1 * math.pi))
        s.fill((out < 25) & ((out % 6 < 1) | (abs(turn - np.rint(turn)) * out < 1.2)), "#dcdcd4", alpha=0.5)


def litter(s: Interior, colour: str, amount: float = 0.01) -> None:
    """Flakes that have drifted to the edges of the floor."""
    chance = steps(s.reach(s.room.width / 2, s.room.depth / 2, s.room.width / 2, s.room.depth / 2), 4) ** 3
    flakes = s.floor & (grain(s.x // 2, s.y, seed=s.seed) < amount * chance)
    s.shade(np.roll(flakes, 1, 0), 0.4)
    s.fill(flakes, colour, alpha=0.8)


def pipe(s: Sketch, points: list[Point], colour: str = "#7c8088", bore: int = 4) -> None:
    """Straight runs, flanged at every bend."""
    s.shade(s.shape([(x + 2, y + 2) for x, y in points], bore), 0.4)
    s.line(points, tone(colour, 0.55), bore)
    s.line([(x - 1, y - 1) for x, y in points], colour, bore - 2)
    s.line([(x - 1, y - 1) for x, y in points], tone(colour, 1.3))
    for x, y in points:
        s.panel(x - bore // 2 - 1, y - bore // 2 - 1, bore + 3, bore + 3, tone(colour, 0.8))


def drain(s: Sketch, x: int, y: int) -> None:
    s.fill(blot(s, x, y, 20, 9) < 1, RUST, alpha=0.3)
    s.oval(x, y, 8, 4, "#8a8c90")
    s.fill((s.reach(x, y, 7, 3) < 1) & (s.x % 2 == 0), TAR)


@piece
def drip(fall: int, colour: str) -> tuple[list[Sketch], int]:
    """A drop gathers `fall` px above the foot, lets go, and rings."""
    frames = [Sketch() for _ in range(8)]
    for index, s in enumerate(frames):
        s.rect(0, -fall, 2, 2 + index if index < 4 else 2, colour)
        if index in (4, 5):
            s.rect(0, -fall * (0.7 if index == 4 else 0.25), 1, 4, colour)
        if index > 5:
            s.fill(abs(s.reach(0, 0, index * 3 - 15, index - 4.6) - 1) < 0.25, "#9ab4c8", alpha=0.7)
    return frames, 190


def leak(s: Interior, x: int, top: int, black: bool = False) -> None:
    """An open pipe end at (x, top), and what comes out of it."""
    s.fill(
        s.box(x - 4, top, 9, -top) & (noise(s.x / 1.5, s.y / 30, x) > 0.4), TAR if black else RUST, alpha=0.6
    )
    s.ball(x, top, 4, 4, "#7c8088")
    s.oval(x, top, 2, 2, TAR)
    (tar if black else puddle)(s, x, 9, 17, 7)
