"""Plumbing, and the things in a kitchen and a laundry."""

import numpy as np

from tools.art.kit import Model, Paint, checks, grain, mix, noise
from tools.art.obero.decay import RUST, SOOT, TAR
from tools.art.obero.fixtures import BRASS, IRON, LINEN, STEEL, SWING
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.trinkets import lay

ENAMEL = "#dcdccc"


@piece
def bath() -> Model:
    """Full to the brim with something black."""
    m = Model(60, 22, 24)
    out = (abs(m.x - 29.5) / (25 + m.z / 4)) ** 4 + (abs(m.y - 10.5) / (7 + m.z / 4.5)) ** 3
    for x in (9, 47):
        m.box(x, x + 4, 14, 18, 0, 5, BRASS)
    m.fill((out < 1) & (m.z > 3) & (m.z < 17), ENAMEL)
    m.fill((out < 0.55) & (m.z > 13), None)
    m.tint((out < 0.6) & (m.z == 13), lambda x, y, z: mix(TAR, "#3c4c5c", noise(x / 7, y) > 0.75))
    m.tint((m.y > 16) & (m.x > 18) & (m.x < 40) & (m.z > 16 - grain(m.x // 2) ** 2 * 13), TAR)
    m.line((4, 10, 16), (4, 10, 22), BRASS, width=2)
    m.line((4, 10, 22), (10, 10, 21), BRASS, width=2)
    return m


@piece
def toilet() -> Sketch:
    s = Sketch()
    s.panel(-1, -50, 3, 34, STEEL)
    s.block(-9, -48, 19, 10, 2, ENAMEL)
    s.fill(s.box(9, -52, 1, 22) & (s.y % 2 == 0), BRASS)
    s.drum(0, -2, 4, 8, ENAMEL)
    s.ball(0, -12, 8, 6, ENAMEL)
    s.oval(0, -15, 8, 4, "#5a3a26")
    s.oval(0, -15, 5, 2, TAR)
    return s.outlined(6)


@piece
def sink(w: int, things: str = "") -> Sketch:
    s = Sketch()
    for x in (-w // 2 + 2, w // 2 - 4):
        s.panel(x, -14, 3, 14, IRON)
    s.line([(0, -14), (0, -6), (4, -4), (7, -7), (7, -12)], STEEL, 3)
    s.block(-w // 2, -13, w, 9, 10, ENAMEL)
    s.panel(-w // 2 + 3, -30, w - 6, 7, "#3a4438", sunk=True)
    s.fill(s.box(-5, -22, 9, 9) & (noise(s.x, s.y / 9) > 0.5), RUST, alpha=0.6)
    s.line([(0, -31), (0, -38), (4, -38), (4, -35)], BRASS, 2)
    s.outlined(w // 2)
    lay(s, things, 0, -24, 2, 2)
    return s


@piece
def fridge() -> Sketch:
    s = Sketch()
    body = (abs(s.x) / 14.5) ** 8 + (abs(s.y + 26) / 26.5) ** 12 < 1
    s.fill(body, mix("#d8e0c8", "#8a9888", steps((s.x + 2) / 18, 3)))
    s.shade(body & ((s.y == -36) | (s.y == -47) | (s.y > -6)), 0.45)
    s.panel(-11, -32, 3, 11, STEEL)
    s.rect(-3, -43, 8, 2, BRASS)
    s.line([(-14, -30), (0, -23), (14, -29)], IRON, 2)
    s.panel(-2, -24, 5, 6, BRASS)
    s.fill(s.box(-9, -10, 20, 10) & (s.y > -grain(s.x // 2) * 11), "#3a2414")
    return s.outlined(14)


@piece
def cooker() -> Sketch:
    s = Sketch()
    s.poly([(-14, -66), (14, -66), (26, -52), (-26, -52)], tone(STEEL, 0.7))
    s.panel(-27, -53, 55, 4, STEEL)
    s.block(-25, 0, 50, 22, 11, "#5a5c66")
    for x in (-22, 1):
        s.panel(x, -16, 21, 13, ENAMEL)
        s.rect(x + 4, -14, 13, 1, IRON)
        s.panel(x + 5, -11, 11, 5, SOOT, sunk=True)
    s.fill(s.box(-21, -20, 42, 2) & (s.x % 7 < 2), LINEN)
    for x in (-15, 0, 15):
        s.oval(x, -28, 5, 2, SOOT)
    s.drum(-13, -29, 7, 10, STEEL)
    s.oval(-13, -39, 5, 2, "#4a4420")
    lay(s, "kettle", 14, -27)
    return s.outlined(25)


@piece
def knives(count: int) -> Sketch:
    """The biggest is missing, and has left its shape on the wall."""
    s = Sketch()
    s.panel(-count * 3 - 2, -19, count * 6 + 4, 3, "#6a4428")
    for index in range(count):
        x, missing = index * 6 - count * 3 + 1, index == count - 2
        blade = s.shape([(x, -16), (x + 3, -16), (x + 2, -10 + index), (x, -7 + index)])
        s.fill(blade | s.box(x, -23, 2, 7), "#f4f0dc" if missing else STEEL, alpha=0.4 if missing else 1)
        if not missing:
            s.rect(x, -23, 2, 7, SOOT)
    return s


@piece
def washer(turning: bool) -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(4 if turning else 1)]
    for index, s in enumerate(frames):
        s.block(-14, 0, 29, 30, 8, "#c4ccc0")
        s.panel(-12, -29, 25, 4, IRON)
        s.rect(8, -28, 2, 2, "#ff5a3c", turning)
        s.ball(0, -13, 10, 10, STEEL)
        s.oval(0, -13, 7, 7, "#18242c")
        swirl = np.arctan2(s.y + 13, s.x) + s.reach(0, -13, 4, 4) - index * np.pi / 2
        s.fill(
            (s.reach(0, -13, 7, 7) < 1) & (np.sin(swirl) > 0.2), "#388890" if turning else "#3c4c54", turning
        )
        s.fill(s.box(-5, -3, 9, 3) & (grain(s.x) > 0.4), RUST)
        s.outlined(14)
    return frames, 240 if turning else 0


@piece
def sheet(shape: bool) -> tuple[list[Sketch], int]:
    """Washing that stirs on the line. With `shape`, somebody small is standing behind it."""
    frames = [Sketch() for _ in SWING[::2]]
    for s, swing in zip(frames, SWING[::2], strict=True):
        u = s.x - swing * np.maximum(s.y + 52, 0) ** 2 / 900
        cloth = (abs(u) < 16) & (s.y >= -52) & (s.y < -8 + np.sin(u / 3) * 1.5)
        s.fill(cloth, mix(tone(LINEN, 0.8), LINEN, steps(np.sin(u / 1.7) / 2 + 0.7, 2)))
        if shape:
            s.shade(cloth & ((s.reach(0, -34, 4, 5) < 1) | ((abs(s.x) < (s.y + 44) / 4) & (s.y > -30))), 0.5)
            s.fill(s.box(-4, -7, 9, 7) & (abs(s.x) > 1) & (abs(s.x) < 4 + (s.y > -3)), "#b8c4d0")
        s.fill((abs(s.x) == 12) & (abs(s.y + 52) < 3), "#b98a55")
    return frames, 480


@piece
def hamper(words: str, load: Paint, colour: str = "#b09058") -> Sketch:
    s = Sketch()
    s.block(-17, -2, 34, 18, 9, colour)
    s.rect(-16, -18, 32, 15, checks(colour, tone(colour, 0.66), 2))
    s.rect(-15, -28, 30, 7, SOOT)
    for x, y in ((-8, -27), (7, -26), (0, -29), (11, -20)):
        s.oval(x, y, 6, 4, load)
        s.shade(abs(s.reach(x - 1, y - 2, 7, 5) - 1) * 6 + 9 * (s.y < y) + 9 * ~s.painted < 1, 0.3)
    if words:
        s.panel(-11, -15, 23, 9, LINEN)
        s.text(words, 0, -13, "#7a2420")
    return s.outlined(17)


@piece
def garment(colour: str, name: str = "") -> Sketch:
    """A small cardigan pegged by its shoulders or, given a `name` for the pocket, an apron on a nail."""
    s = Sketch()
    if name:
        s.line([(-3, -19), (0, -25), (3, -19)], colour)
        s.poly([(-4, -19), (4, -19), (5, -13), (10, -11), (10, 0), (-10, 0), (-10, -11), (-5, -13)], colour)
        s.text(name, 0, -8, "#8a2624")
    else:
        s.poly([(-5, -13), (5, -13), (8, -3), (5, -3), (4, 0), (-4, 0), (-5, -3), (-8, -3)], colour)
        s.fill(s.box(0, -12, 1, 12) & (s.y % 3 == 0), LINEN)
    return s.outlined()
