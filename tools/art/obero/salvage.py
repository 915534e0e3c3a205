"""What the junkyard is made of."""

from functools import cache

import numpy as np

from tools.art.kit import Model, grain, mix, noise, speckle
from tools.art.obero.decay import RUST, SOOT, TAR, corrugated
from tools.art.obero.fishery import OILSKIN
from tools.art.obero.fixtures import BRASS, IRON, LINEN, STEEL, SWING
from tools.art.scenes import vehicles
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone

PAINTS = ("#5c9c9c", "#c8b070", "#b0584c", "#7c94bc", "#d0c8b0", "#6c9464", "#c88c8c")
COLD = "#c8f4e0"


@cache
@piece
def derelict(seed: int, squash: float = 1, lamps: bool = False, trunk: bool = False) -> Model:
    """A car without its glass, pressed to 1 / `squash` of its height."""
    car = vehicles.sedan(PAINTS[seed % len(PAINTS)], "#d8d0bc")
    x, y, z = car.x, car.y, car.z
    car.tint((car.colour[..., 2] > car.colour[..., 0] + 50) & (z > 21) & (z < 32) & (x > 36), "#14121c")
    car.tint(
        (z > 12) & (noise(x / 9, (y - z) / 7, seed, 3) > 0.68) & ~car.emissive, speckle("#705038", 0.2, 2)
    )
    if not lamps:
        car.tint(car.emissive, "#3c3838")
    if trunk:
        car.box(8, 30, 6, 40, 14, 30, None)
        car.tint(car.within(7, 31, 5, 41, 10, 20), TAR)
        car.fill(car.within(12, 33, 4, 42, 0, 48) & (abs(z + x - 56) < 2), PAINTS[seed % len(PAINTS)])
    m = Model(98, 22, 44)
    dents = noise(m.x / 11, m.y / 9, seed) * (squash - 1) * 12
    return m.warped(car, m.x * 1.25, m.y * 2.12, m.z * squash + dents + 3)


@piece
def stack(seed: int, high: int, alive: int = -1) -> Sketch:
    """The car on level `alive` still has its lamps on."""
    s = Sketch()
    for level in range(high):
        car = derelict((seed + level * 3) % 7, 1.25, level == alive)
        s.put(car, int(grain(seed, level) * 12) - 6, -level * 17, (seed + level) % 2 == 1)
        if level < high - 1:
            s.shade(s.painted & (s.y < -level * 17 - 12), 0.6)
    return s


def _tyre(s: Sketch, x: float, y: float) -> None:
    s.drum(x, y, 9, 4, "#44424c")
    s.oval(x, y - 4, 4, 1.5, TAR)


@piece
def tyres(high: int) -> Sketch:
    s = Sketch()
    for level in range(high):
        _tyre(s, level * 5 % 3 - 1, -3 - level * 5)
    return s.outlined(9)


@piece
def scrap(w: int, h: int) -> Sketch:
    """A hill of pipes, panels and wheels."""
    s = Sketch((w + 50, h + 50), (w // 2 + 25, h + 30))
    s.fill((s.y < 0) & (-s.y < h * (1 - abs(2 * s.x / w) ** 1.4) - 3), speckle("#3c3230", 0.5, 2))
    for index in range(w * h // 46):
        across, up, kind, size = (float(grain(index, axis, seed=w)) for axis in range(4))
        x, y = (across - 0.5) * w, -up * h * (1 - abs(across * 2 - 1) ** 1.4) - 1
        colour = tone(mix(PAINTS[index % 7], RUST, size), 0.5 + up * 0.4 - across * 0.12)
        if kind < 0.14:
            s.ball(x, y - 3, 4, 4, "#3c3a44")
            s.oval(x, y - 3, 1, 1, tone(STEEL, 0.7))
        elif kind < 0.42:
            s.line([(x, y), (x + size * 22 - 11, y - 4 - kind * 18)], colour, 1 + index % 2)
        else:
            s.panel(round(x) - 4, round(y) - 5, 5 + int(size * 8), 3 + int(kind * 4), colour)
    return s.outlined()


@piece
def icebox(seed: int, h: int = 44, state: str = "shut") -> Sketch:
    """A refrigerator that is "shut", "doorless", or "lit" from inside with nothing to plug it into."""
    s = Sketch((70, 80), (35, 66))
    half, colour = h * 0.28, ("#e4e4d4", "#c0d8c8", "#e0d4a8", "#e4e4d4", "#dcb8b4")[seed % 5]
    body = (abs(s.x) / half) ** 8 + (abs(s.y + h / 2) / (h / 2)) ** 10 < 1
    s.fill(body, mix(colour, tone(colour, 0.62), steps((s.x + 1) / half / 1.3, 3)))
    s.fill(body & (s.y < 5 - h), tone(colour, 1.1))
    s.shade(body & ((s.y == 5 - h) | (s.y == int(-h * 0.66) * (seed % 2)) | (s.y > -5)), 0.45)
    s.panel(3 - half, -h * 0.58, 3, h // 5, STEEL)
    s.rect(-2, 9 - h, 6, 1, BRASS)
    s.fill(body & (noise(s.x / 2.5, s.y / 11, seed, 2) + s.y / h / 4 > 0.56), RUST, alpha=0.55)
    inside = s.box(2 - half, 7 - h, half * 2 - 3, h - 12)
    if state == "doorless":
        s.fill(inside, mix("#101418", "#4c5458", s.y % 10 == 0))
    elif state == "lit":
        s.shade(body, 0.3)
        s.fill(inside & (s.x < 6 - half), COLD, True)
        s.fill(inside & (s.x == int(6 - half)), SOOT)
    return s.outlined(half)


@piece
def chalked_icebox(green: bool, on_its_back: bool) -> Sketch:
    """A refrigerator with no handle, and a cross chalked on its door."""
    s, colour = Sketch((70, 80), (35, 66)), "#58a070" if green else "#f0f0e4"
    half, h, side = (21, 26, 10) if on_its_back else (12, 44, 5)
    body = (abs(s.x) / half) ** 8 + (abs(s.y + h / 2) / (h / 2)) ** 10 < 1
    s.fill(body, mix(colour, tone(colour, 0.7), steps((s.x + 1) / half / 1.3, 3)))
    s.shade(body & (s.y > -side), 0.4)
    s.shade(body & ((s.y == -side) | (s.y == 4 - h) & (not on_its_back)), 0.45)
    s.fill(body & (noise(s.x / 2.5, s.y / 11, half, 2) + s.y / h / 4 > 0.6), RUST, alpha=0.5)
    middle = -(h + side) // 2
    s.rect(3 - half, middle, 2, 2, SOOT)
    s.fill((abs(abs(s.x) - abs(s.y - middle)) < 1.1) & (abs(s.x) < 6), "#f8e070" if green else "#d85040")
    return s.outlined(half)


@piece
def hoarding(w: int, h: int) -> Sketch:
    """Odd sheets of iron under barbed wire."""
    s = Sketch((w + 8, h + 24), (2, h + 16))
    for x in range(0, w, 20):
        top = h - int(grain(x, w) * 7)
        s.rect(x, -top, min(20, w - x), top, corrugated(mix("#74807c", PAINTS[x % 7], 0.35)))
        s.shade(s.box(x, -top, 1, top), 0.5)
        s.rect(x, -h - 7, 1, 14, IRON)
    s.fill(s.box(0, -h - 9, w, 8) & (abs(s.y + h + 5 + np.sin(s.x / 1.6) * 2) < 0.8), STEEL)
    s.shade(s.painted * steps(1 + s.y / 14, 3), 0.4)
    return s


@piece
def chain_link(w: int, h: int = 22) -> Sketch:
    s = Sketch((w + 8, h + 12), (2, h + 6))
    s.fill(s.box(0, -h, w, h) & (((s.x + s.y) % 5 == 0) | ((s.x - s.y) % 5 == 0)), STEEL, alpha=0.6)
    s.rect(0, -h, w, 1, STEEL)
    for x in np.linspace(0, w - 3, w // 36 + 2).astype(int):
        s.panel(x, -h - 3, 3, h + 3, "#7c848c")
    return s


@piece
def lamp_post(h: int, colour: str) -> Sketch:
    s = Sketch()
    s.panel(-1, -h, 4, h, "#6a5440")
    s.line([(1, 6 - h), (8, -h), (15, 1 - h)], IRON, 2)
    s.poly([(9, 7 - h), (15, 2 - h), (21, 7 - h)], "#3c6454")
    s.outlined(3)
    s.oval(15, 9 - h, 2.5, 1.5, tone(colour, 1.3), True)
    return s


@piece
def post_box(colour: str, words: str) -> Sketch:
    s = Sketch()
    half = len(words) * 2 + 4
    s.panel(-2, -20, 4, 20, "#7c6448")
    s.block(-half, -18, half * 2, 12, 5, colour)
    s.text(words, 0, -27, LINEN)
    s.panel(half - 8, -36, 6, 5, "#f0ead8")
    return s.outlined(4)


@piece
def kennel() -> Sketch:
    s = Sketch()
    s.poly([(-15, 0), (-15, -20), (0, -31), (15, -20), (15, 0)], corrugated("#9c7c5c"))
    s.line([(-18, -19), (0, -33), (18, -19)], "#8a3c30", 4)
    s.fill((s.reach(0, -6, 7, 13) < 1) & (s.y < 0), TAR)
    return s.outlined(15)


@piece
def press() -> tuple[list[Sketch], int]:
    """The car crusher. Its jaw creeps down and lifts again with nobody at the levers."""
    frames = []
    for drop in (0, 1, 2, 4, 6, 3):
        s = Sketch()
        s.rect(-52, -84, 104, 76, "#1c1618")
        s.fill(s.box(-52, -60, 104, 50) * steps(1 - s.reach(0, -14, 62, 42), 5), "#d8b868", True, 0.6)
        s.put(derelict(0, 1.5), 0, -8)
        for x in (-28, 28):
            s.drum(x, drop - 66, 3, 22 + drop, "#c8d0d8")
        s.panel(-50, drop - 68, 100, 15, "#5c6068")
        s.fill(s.box(-48, drop - 65, 96, 7), mix(OILSKIN, SOOT, (s.x + s.y) % 12 < 6))
        s.fill(s.box(-50, drop - 53, 100, 8) & (s.y - drop + 53 < 8 - abs(s.x % 10 - 5) * 1.7), STEEL)
        for x in (-64, 50):
            s.block(x, 0, 14, 88, 0, "#b8842c")
            s.shade(s.box(x + 3, -84, 8, 80) & (s.y % 8 == 0) & (s.x % 4 == 0), 0.7)
        s.block(-66, -82, 132, 17, 7, "#c8922c")
        s.block(-66, 0, 132, 10, 0, "#6c7078")
        rusty = noise(s.x / 4, s.y / 12, 3, 3) > 0.6
        s.fill(s.painted & ((abs(s.x) > 50) | (s.y < -84)) & rusty, RUST, alpha=0.5)
        s.text("STAND CLEAR", 0, -95, SOOT, size=2)
        s.ball(-56, -109, 3, 4, "#a06020")
        s.oval(-56, -109, 2, 3, "#ffb040" if drop % 2 else "#c06820", True)
        frames.append(s.outlined(62))
    return frames, 620


@piece
def cab(colour: str, words: str) -> Sketch:
    """A booth with one window."""
    s = Sketch()
    s.block(-14, 0, 28, 48, 7, colour)
    s.panel(-11, -43, 22, 17, "#243448", sunk=True)
    s.line([(-6, -27), (-3, -35)], STEEL)
    s.line([(3, -27), (6, -34)], STEEL)
    s.oval(-3, -36, 1, 1, "#70ffa0", True)
    s.text(words, 0, -20, SOOT)
    s.fill(s.painted & (noise(s.x / 3, s.y / 9, 5, 2) > 0.66), RUST, alpha=0.6)
    return s.outlined(14)


@piece
def bale(seed: int) -> Sketch:
    """A car after the crusher."""
    s = Sketch()
    s.block(-13, 0, 26, 19, 9, PAINTS[seed])
    folds = noise(s.x / 6, s.y / 1.6, seed, 2)
    s.shade(s.painted & (folds > 0.56), 0.65)
    s.fill(s.painted & (folds < 0.26), STEEL)
    s.ball(seed * 3 - 6, -9, 3, 3, "#e8e0b8")
    return s.outlined(13)


@piece
def model_plane() -> tuple[list[Sketch], int]:
    """On a thread from the ceiling, turning."""
    frames = [Sketch() for _ in SWING]
    for s, swing in zip(frames, SWING, strict=True):
        s.line([(0, 0), (0, 16)], "#a8a8a0")
        s.line([(-8, 17 - swing), (8, 17 + swing), (8, 13 + swing)], "#d85040", 2)
        s.line([(-4 - swing * 2, 21), (1 + swing * 2, 13)], "#e8d070", 3)
    return frames, 420
