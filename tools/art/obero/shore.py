"""The sea at night, and what it leaves on the shore."""

import math

import numpy as np

from tools.art.kit import Mask, boards, grain, mix, noise
from tools.art.obero import grounds
from tools.art.obero.decay import RUST, SOOT, TAR
from tools.art.obero.fixtures import BRASS, IRON, LINEN, STEEL
from tools.art.scenes.shell import night, planks, steps
from tools.art.scenes.sketch import Sketch, piece, tone

WEED, DROWNED = "#345030", "#70e8c8"


def seascape(s: Sketch, where: Mask, horizon: int, moon: int) -> None:
    """Sky and water, with a low moon at x = `moon` and its track."""
    night(s, horizon, where)
    sky, water = where & (s.y < horizon), where & (s.y >= horizon)
    away = s.reach(moon, horizon - 24, 1, 1)
    s.fill(sky * steps(1 - away / 60, 6), "#7890c0", True, 0.4)
    s.fill(sky & (away < 11), mix("#d8e0e0", "#a8b4c4", noise(s.x / 4, s.y / 4, 3) > 0.6), True)
    s.fill(sky & (noise(s.x / 46, s.y / 3, 8, 2) > 0.68), "#2c3860", True, 0.8)
    grounds.sea(s, water)
    down = np.maximum(s.y - horizon, 0)
    s.fill(water * steps(1 - down / 50, 5), "#28385c", True, 0.6)
    track = noise(s.x / 6, s.y, 5) - abs(s.x - moon) / (30 + down * 0.9) - down / 420
    s.fill(water & (track > 0.3) & (s.y % 2 == 0), "#a8c0d8", True, 0.7)


@piece
def homecomer() -> Sketch:
    """A trawler afloat after forty years, with her lamps lit and her crew along the rail."""
    s = Sketch()
    s.panel(19, -66, 3, 50, "#9c8460")
    for end in ((56, -25), (-8, -44)):
        s.line([(20, -64), end], "#7c8088")
    s.rect(-10, -42, 26, 26, boards("#c8c8b8", 4, "y"))
    s.rect(-12, -45, 30, 3, "#5c7c84")
    for x in (-7, 4):
        s.rect(x, -38, 8, 8, "#ffd890", True)
    for x in (-34, -25, -16, 27, 35, 43):
        s.oval(x, -23, 3, 7, "#b8a050")
        s.ball(x, -32, 2, 2, "#a8c0b0")
    hull = s.shape([(-54, -17), (10, -17), (58, -26), (46, 0), (-48, 0)])
    s.fill(hull, mix("#3c6c7c", "#54342c", s.y > -6))
    s.fill(hull & (noise(s.x / 2, s.y / 9, 3, 2) > 0.6), WEED, alpha=0.8)
    s.line([(-54, -17), (10, -17), (58, -26)], "#c8c4b0", 2)
    for x, colour in ((-12, "#ff6a50"), (15, "#70ffa0")):
        s.rect(x, -48, 3, 3, colour, True)
    s.line([(-52, 1), (50, 1)], "#a8c8d0")
    return s


@piece
def ghost_boat(size: int) -> Sketch:
    """One of the fleet that did not come back, standing off with its lamp lit."""
    s = Sketch()
    hull = s.shape([(-size * 2, -size * 0.6), (size * 2, -size), (size * 1.4, 0), (-size * 1.7, 0)])
    rig = s.shape([(-size * 1.8, -size * 0.6), (0, -size * 3), (0, 0), (0, -size * 3), (size * 2, -size)], 1)
    s.fill(hull | rig | s.box(-size * 1.2, -size * 1.4, size, size), "#4c9c98", True, 0.55)
    s.rect(0, -size * 3 - 1, 2, 2, DROWNED, True)
    s.fill(s.box(-1, 1, 3, size * 2) & (s.y % 2 == 0), DROWNED, True, 0.35)
    return s


def heeled(s: Sketch, slope: float) -> Sketch:
    """Tip a drawing about its foot, the right side rising."""
    rows = np.clip(np.rint(s.y + s.x * slope).astype(int) + s.origin[1], 0, s.x.shape[0] - 1)
    columns = np.clip(np.rint(s.x - s.y * slope).astype(int) + s.origin[0], 0, s.x.shape[1] - 1)
    s.image, s.glow = s.image[rows, columns], s.glow[rows, columns]
    return s


def weeded(s: Sketch, top: int, fall: int) -> None:
    """Hang weed over what is painted, from the height `top`."""
    s.fill(s.painted & (s.y >= top) & (s.y < top + noise(s.x / 1.6, 0, fall, 2) ** 4 * fall * 3 - 1), WEED)


@piece
def wheelhouse() -> Sketch:
    s = Sketch()
    s.drum(-16, -58, 7, 24, "#b8842c")
    s.rect(-23, -78, 15, 5, SOOT)
    s.rect(-30, -50, 60, 50, boards("#c8c8b8", 5, "y"))
    s.block(-33, -48, 66, 4, 13, "#5c7c84")
    for x in (-25, -9):
        s.panel(x - 1, -43, 15, 17, IRON)
        s.rect(x + 1, -41, 11, 13, mix("#287868", DROWNED, (s.y > -35) * 0.6), True)
    s.panel(9, -43, 18, 43, IRON)
    s.rect(11, -41, 14, 41, TAR)
    s.fill(s.painted & (s.glow[..., 3] == 0) & (noise(s.x / 3, s.y / 14, 2, 2) > 0.6), RUST, alpha=0.6)
    weeded(s, -48, 14)
    s.fill(abs(s.reach(-12, -13, 6, 6) - 1) < 0.3, mix(LINEN, "#d8742c", abs(s.x + 12) < 3))
    return heeled(s.outlined(30), 0.17)


@piece
def mast() -> Sketch:
    s = Sketch()
    s.panel(-2, -112, 5, 112, "#9c8460")
    s.panel(-22, -92, 45, 3, "#9c8460")
    s.line([(2, -22), (58, -66)], "#9c8460", 3)
    s.line([(-70, -34), (0, -108), (58, -66), (84, -4)], "#8c9498")
    hung = s.shape([(6, -26), (56, -62), (60, -30), (44, -8), (26, -18)])
    s.fill(hung & (((s.x + s.y) % 5 == 0) | ((s.x - s.y) % 5 == 0)), "#8ca48c")
    s.fill(s.box(-22, -89, 45, 30) & (s.y < -90 + grain(s.x) ** 4 * 28), WEED)
    s.oval(0, -114, 2, 3, DROWNED, True)
    return heeled(s, 0.24)


@piece
def hatch() -> Sketch:
    """The hold is full of sea, although the tide is out."""
    s = Sketch()
    s.block(-21, 0, 42, 7, 18, "#7c6c54")
    s.rect(-18, -23, 36, 14, mix("#103c3c", "#38a890", steps(noise(s.x / 7, s.y / 1.5) * 2 - 0.7, 3)), True)
    s.poly([(8, -27), (24, -25), (27, -6), (13, -8)], planks("#94805c", 4, True))
    weeded(s, -8, 6)
    return heeled(s.outlined(20), 0.12)


@piece
def piling(h: int) -> Sketch:
    s = Sketch()
    s.drum(0, -1, 3, h, "#7c6c58")
    s.fill(s.painted & (s.y > -h / 2) & (grain(s.x, s.y) > 0.6), mix(WEED, LINEN, grain(s.y, s.x) > 0.7))
    return s.outlined(4)


@piece
def ribs(count: int) -> Sketch:
    """All that is left of an older boat."""
    s = Sketch()
    s.line([(-count * 5, -2), (count * 5, -3), (count * 5 + 9, -30)], "#6c5c48", 4)
    for index in range(count):
        x, h = index * 10 - count * 5, 14 + math.sin(index / count * math.pi) * 18 - index * 7 % 8
        s.line([(x + 3, -3), (x - 2, -h * 0.5), (x, -h)], "#94846c", 3)
    weeded(s, -14, 8)
    return s.outlined()


@piece
def anchor() -> Sketch:
    s = Sketch()
    s.line([(0, -2), (0, -32)], RUST, 3)
    s.line([(-9, -26), (9, -26)], RUST, 3)
    s.line([(-14, -13), (-10, -4), (0, -1), (10, -4), (14, -13)], RUST, 3)
    s.fill(abs(s.reach(0, -35, 3, 3) - 1) < 0.35, RUST)
    s.fill(s.painted & ~np.roll(s.painted, 1, 1), tone(RUST, 1.4))
    return heeled(s.outlined(), -0.3)


@piece
def tower(lit: bool) -> Sketch:
    s = Sketch()
    half = 31 + s.y * 0.11
    round_ = s.x / half
    height = -s.y - (1 - np.minimum(round_**2, 1)) ** 0.5 * -5 - 5
    shaft = (abs(round_) < 1) & (height > 0) & (height < 104)
    s.fill(shaft, mix("#e8e4d8", "#b04c3c", height // 26 % 2))
    s.shade(shaft & ((height % 6 < 1) | ((s.x + height // 6 * 5) % 11 == 0)), 0.12)
    s.fill(shaft & (noise(s.x / 2, s.y / 24, 3, 2) > 0.64), "#5c5c48", alpha=0.3)
    s.shade(shaft * steps(abs(round_ + 0.35) ** 2 * 0.6, 5), 0.8)
    s.fill((s.reach(0, -14, 12, 30) < 1) & (s.y < 0), "#94948c")
    s.fill((s.reach(0, -14, 9, 27) < 1) & (s.y < 0), planks("#3c6454", 4, True))
    s.ball(5, -17, 1, 1, BRASS)
    s.oval(0, -49, 2, 2, "#ffe0a0", True)
    for y in (-70, -92):
        s.panel(-4, y, 8, 11, IRON)
        s.rect(-2, y + 2, 4, 7, "#ffc878" if y > -80 else "#243448", y > -80)
    s.drum(0, -104, 26, 3, IRON)
    heart, rim = ("#fffce0", "#f0b850") if lit else ("#6c94a0", "#1c2c40")
    s.rect(-14, -132, 29, 24, mix(heart, rim, steps(abs(s.x) / 15, 3)), lit)
    s.fill(s.box(-14, -132, 29, 24) & (s.x % 7 == 0) & (s.x != 0), IRON)
    s.fill(s.box(-26, -114, 53, 12) & ((s.x % 5 == 0) | (s.y == -114)), tone(STEEL, 0.5))
    s.fill((s.reach(0, -132, 18, 13) < 1) & (s.y <= -132), mix("#5c9484", "#345850", s.x > 4))
    s.rect(0, -152, 1, 8, BRASS)
    return s.outlined(30)


@piece
def beam(length: int, fall: float) -> Sketch:
    """The light, going west from the foot."""
    s = Sketch((length + 4, 240), (length, 80))
    along = -s.x / length
    across = abs(s.y + s.x * fall) / (7 + np.maximum(along, 0) * length * 0.11)
    s.fill((along > 0) * steps((1 - along) * np.clip((1 - across) * 1.6, 0, 1), 32), "#fff4d8", True, 0.55)
    return s


@piece
def surf(w: int) -> tuple[list[Sketch], int]:
    frames = [Sketch((w + 8, 30), (w // 2 + 4, 15)) for _ in range(6)]
    for index, s in enumerate(frames):
        crest = s.y + 5 - index * 1.5 + (noise(s.x / 9, 0, w) - 0.5) * 7
        foam = (crest < 0) & (crest > -1.5 - grain(s.x, s.y) * index) & (grain(s.x // 3) > abs(s.x) / w * 1.9)
        s.fill(foam, "#c8e0e8", alpha=0.75 - abs(index - 2) * 0.18)
    return frames, 300 + w
