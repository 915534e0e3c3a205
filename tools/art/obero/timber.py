"""Trees at the scale of people, and what the loggers left among them."""

import math
from functools import cache

import numpy as np

from tools.art.kit import Mask, Model, boards, grain, mix, noise, speckle
from tools.art.obero.decay import RUST, SOOT, TAR
from tools.art.obero.fixtures import BRASS, IRON, LINEN, STEEL, WARM
from tools.art.scenes import vehicles
from tools.art.scenes.shell import planks, steps
from tools.art.scenes.sketch import Sketch, piece, tone

BARK, HEART, MOSS = "#6a5644", "#d0ac74", "#5c7c44"


@cache
@piece
def fir(h: int, seed: int) -> Sketch:
    s = Sketch((h, h + 16), (h // 2, h + 6))
    s.shade(s.reach(2, -1, h * 0.2, 4) < 1, 0.4)
    s.drum(0, -1, 2 + h // 60, h // 2, BARK)
    needles = ("#3c6450", "#305854", "#4c6848")[seed % 3]
    for level, y in enumerate(range(-h // 5, 6 - h, -8)):
        reach = (h + y) * 0.27 * (0.85 + 0.3 * float(grain(level, seed))) + 2
        out = abs(s.x - level * seed % 3 + 1) / reach
        hem = y + out * 5 + grain((s.x + level * 9) // 2, seed) * 5 - 3
        bough = (out < 1) & (s.y < hem) & (s.y > y - 17 + out**0.8 * 19)
        s.shade(np.roll(bough, 3, 0) & s.painted, 0.4)
        lit = 0.45 - s.x / reach * 0.4 + (s.y - hem + 5) / 22 + (grain(s.x, (s.y - abs(s.x)) // 3) - 0.5) / 2
        s.fill(bough, mix(tone(needles, 0.5), tone(needles, 1.25), steps(lit, 3)))
    return s


@piece
def oak() -> Sketch:
    """Bare, and far older than the town."""
    s = Sketch()
    wood: Mask = (s.y < 2) & (s.y > -56) & (abs(s.x + np.sin(s.y / 13) * 2) < 15 + np.exp(s.y / 9) * 14)

    def grow(x: float, y: float, lean: float, length: float, key: int, thick: float) -> Mask:
        bend = lean + float(grain(key, 7)) - 0.5
        knee = (x + math.sin(bend) * length / 2, y - math.cos(bend) * length * 0.4)
        tip = (x + math.sin(lean) * length, y - math.cos(lean) * length * 0.8)
        limb = s.shape([(x, y), knee, tip], max(round(thick), 1)) | (s.reach(x, y, thick / 2, thick / 2) < 1)
        for side in (-1, 1) if length > 9 else ():
            luck = float(grain(key, side + 1))
            turn = lean * 0.9 + side * (0.25 + luck * 0.45)
            limb |= grow(*tip, turn, length * (0.58 + luck * 0.18), key * 3 + side, thick * 0.58)
        return limb

    for key, (lean, length) in enumerate(((-1.3, 46), (-0.6, 36), (0.1, 30), (0.7, 38), (1.35, 48)), 1):
        wood |= grow(lean * 7, -50 + abs(lean) * 4, lean, length, key * 5, 14)
    for end in (-52, -34, 30, 50):
        wood |= s.shape([(end * 0.3, -8), (end * 0.7, -1), (end, 1 + end % 5)], 4)
    s.fill(wood, mix("#3c302c", "#786450", steps(noise(s.x / 2, s.y / 12, 4, 2) * 2 - 0.5 - s.x / 90, 3)))
    s.fill(wood & ~np.roll(wood, 1, 0), "#a0a090")
    s.shade(wood & ~np.roll(wood, (-2, -3), (0, 1)), 0.4)
    s.fill(wood & (noise(s.x / 6, s.y / 5, 2, 2) + s.y / 70 > 0.42), MOSS, alpha=0.7)
    s.line([(2, -60), (-2, -49), (3, -41), (-1, -31), (2, -24)], TAR, 3)
    s.line([(-1, -31), (-6, -25), (-5, -14)], TAR)
    scuffed = (s.reach(-9, -44, 8, 9) < 1) | (s.reach(11, -40, 6, 8) < 1)
    s.fill(wood & scuffed & ((s.x + s.y // 2) % 3 == 0), HEART, alpha=0.7)
    return s.outlined(30)


@piece
def bracken(seed: int) -> Sketch:
    s = Sketch((50, 36), (25, 28))
    for index in range(7):
        lean, length = (index - 3) * 0.42, 11 + float(grain(index, seed)) * 6
        x, y = math.sin(lean) * length, -math.cos(lean) * length
        frond = [(0, 0), (x * 0.6, y * 0.8), (x * 1.1, y + abs(x) / 4)]
        colour = tone(("#5c8450", "#94843c")[seed % 2], 0.7 + index % 3 * 0.2)
        s.fill(s.shape(frond, 1) | (s.shape(frond, 3) & ((s.x + s.y) % 2 == 0)), colour)
    return s


@cache
@piece
def boulder(w: int, colour: str = "#84888c", growth: str = MOSS) -> Sketch:
    s = Sketch((w * 2 + 16, w * 2 + 16), (w + 8, w * 2 + 8))
    corners = [
        (
            math.cos(turn) * w * (0.8 + 0.2 * float(grain(index, w))),
            min(math.sin(turn) * w - w * 0.4, 0) * 0.9,
        )
        for index, turn in enumerate(np.linspace(0.3, math.tau + 0.3, 8, endpoint=False))
    ]
    body = s.shape(corners)
    s.fill(body, tone(colour, 0.8))
    s.fill(body & (s.x > w * 0.3 + s.y * 0.2), tone(colour, 0.56))
    s.fill(body & (s.y < -w * 0.62 - abs(s.x - w * 0.2) * 0.25), speckle(tone(colour, 1.1), 0.1, 2))
    s.fill(body & (noise(s.x / 4, s.y / 3, w, 2) > 0.62), growth, alpha=0.6)
    return s.outlined(w * 0.8)


@piece
def toadstools() -> Sketch:
    s = Sketch((30, 20), (15, 14))
    for x, h in ((-5, 3), (0, 6), (5, 4)):
        s.rect(x, -h, 1, h, "#9cc8b8")
        s.fill((s.reach(x, -h, 3, 2.5) < 1) & (s.y <= -h), "#88f0c8", True)
    return s


@piece
def stump(axe: bool = False) -> Sketch:
    s = Sketch()
    s.drum(0, -3, 9, 8, BARK)
    s.oval(0, -11, 8, 3, HEART)
    s.shade(s.painted & (abs(s.reach(0, -11, 4, 1.6) - 1) < 0.25), 0.3)
    if axe:
        s.line([(2, -15), (15, -27)], "#c8a068", 2)
        s.poly([(-2, -17), (3, -19), (5, -11), (-1, -11)], STEEL)
    return s.outlined(9)


@piece
def log_pile(rows: int) -> Sketch:
    s = Sketch()
    for row in range(rows):
        for index in range(rows + 1 - row):
            x, y = (index - (rows - row) / 2) * 12, -6 - row * 10
            s.line([(x, y), (x + 2, y - 12)], tone(BARK, 0.8 + index % 2 * 0.2), 11)
            s.oval(x, y, 6, 5.5, tone(BARK, 0.6))
            s.oval(x, y, 4.5, 4, tone(HEART, 0.85 + float(grain(row, index)) * 0.2))
            s.shade(abs(s.reach(x, y, 2.4, 2.2) - 1) < 0.25, 0.3)
    return s.outlined(rows * 6)


@piece
def bunkhouse() -> Sketch:
    """Its roof is spiked against whatever comes down on it."""
    s = Sketch()
    s.rect(-46, -46, 92, 46, mix("#94744c", "#40301f", steps(abs(s.y % 7 - 2) / 4, 3)))
    for y in range(-4, -46, -7):
        for x in (-46, 46):
            s.ball(x, y, 3, 3, HEART)
    s.drum(28, -70, 3, 14, IRON)
    roof = s.shape([(-54, -44), (-44, -74), (44, -74), (54, -44)])
    s.fill(roof, planks("#6c7074", 7, True, 16))
    s.fill(roof & (noise(s.x / 9, s.y / 5, 2, 3) > 0.55), MOSS, alpha=0.7)
    for x in range(-42, 46, 9):
        s.line([(x, -64 - x % 2 * 8), (x + x // 12, -76 - x % 2 * 8)], HEART, 2)
    s.shade(s.box(-46, -43, 92, 4), 0.5)
    s.panel(-32, -42, 24, 42, "#4c3828")
    s.rect(-30, -40, 20, 40, planks("#7c5c3c", 5, True))
    s.line([(-29, -4), (-11, -36)], "#a07c50", 2)
    s.panel(6, -36, 28, 22, "#4c3828")
    s.fill(s.box(8, -34, 24, 18) & (s.x != 20) & (s.y != -25), mix(WARM, "#e08838", -s.y < 25), True)
    return s.outlined(46)


@piece
def buzz_saw() -> tuple[list[Sketch], int]:
    """Turning, with the belt off."""
    frames = [Sketch() for _ in range(3)]
    for index, s in enumerate(frames):
        turn = np.arctan2(s.y + 16, s.x) * 14 / math.tau + index / 3
        out = s.reach(0, -16, 1, 1)
        s.fill(out < 14 + turn % 1 * 4, mix(STEEL, "#e0e8ec", (turn / 7 % 1 < 0.2) & (out > 4)))
        s.fill(abs(out - 7) < 1.5, RUST, alpha=0.5)
        for x in (-26, 22):
            s.panel(x, -12, 5, 12, BARK)
        s.block(-30, -9, 60, 5, 3, "#a07c50")
        s.outlined(28)
    return frames, 140


@piece
def campfire() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(4)]
    for index, s in enumerate(frames):
        s.oval(0, -3, 11, 4, SOOT)
        s.line([(-8, -2), (6, -7), (-6, -7), (8, -2)], BARK, 3)
        heat = 1 - s.reach(0, -6, 8, 17) - noise(s.x / 2, s.y / 5 + index * 2, index) * 0.45
        s.fill((heat > 0) & (s.y < -3), mix("#f06020", "#fff0a0", steps(heat * 2, 3)), True)
        for x in range(-12, 13, 6):
            s.ball(x, -(x * x) / 50, 3, 2, "#84888c")
    return frames, 150


@piece
def signpost(words: str, board: str, ink: str = LINEN, high: int = 18) -> Sketch:
    s = Sketch()
    lines = words.split("\n")
    half, tall = max(map(len, lines)) * 2 + 5, len(lines) * 6 + 7
    for x in (3 - half, half - 6):
        s.panel(x, -high - 2, 3, high + 2, BARK)
    s.panel(-half, -high - tall, half * 2, tall, board)
    s.text(words, 0, 4 - high - tall, ink)
    return s.outlined(half - 4)


@piece
def knapsack() -> Sketch:
    s = Sketch()
    s.ball(0, -9, 9, 10, "#c87838")
    s.panel(-5, -9, 10, 7, "#a85c2c")
    s.line([(-9, -20), (9, -20)], "#6c8cb0", 6)
    s.fill((abs(s.x) == 4) & s.painted & (s.y < -9), BRASS)
    return s.outlined(9)


@piece
def barrier(w: int) -> Sketch:
    s = Sketch()
    for x in (-w // 2, w // 2 - 5):
        s.block(x, 0, 5, 24, 2, "#8c8c84")
    s.rect(-w // 2, -20, w, 5, mix(LINEN, "#d8742c", (s.x + s.y) % 14 < 7))
    return s.outlined()


@piece
def warden_truck() -> Model:
    """A pickup with its lamps on and its roof peeled up from outside."""
    car = vehicles.sedan("#4c8458", "#4c8458", 0)
    car.box(0, 52, 0, 46, 24, 48, None)
    car.box(6, 50, 4, 42, 14, 24, None)
    car.tint(car.within(5, 51, 3, 43, 12, 20), boards(BARK, 4, "y"))
    car.cylinder(22, 20, 8, 12, 36, "#b8842c", axis="x")
    car.box(58, 72, 12, 36, 26, 40, None)
    car.tint(car.within(57, 73, 11, 37, 22, 32), TAR)
    car.fill(car.within(50, 60, 12, 36, 33, 46) & (abs(car.z + car.x - 92) < 2), STEEL)
    for y in range(42, 46):
        car.text("FIRE", 68, y, 10, LINEN, tall=True)
    return vehicles.posed(car, 0)
