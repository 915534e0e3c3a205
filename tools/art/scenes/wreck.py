"""The road at Thunder Creek, where the two cars came to rest."""

import numpy as np

from tools.art.kit import Model, grain, mix, noise, speckle
from tools.art.scenes import fittings, furniture, shell, vehicles
from tools.art.scenes.extras import extra
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece
from tools.art.scenes.stage import Dressing, Set
from tools.art.scenes.trinkets import clutter, lay

HORIZON = 84
BEAM, TEAL = "#ffedc0", "#4df0d0"
RESTING_PLACES = ((398, 208), (412, 230), (402, 252), (416, 274))


@piece
def flare() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(3)]
    for index, s in enumerate(frames):
        s.line([(-4, 0), (0, -4)], "#a8302a", 2)
        s.oval(1, -7, 2, 3 + index % 2, "#ff4a50", True)
        s.oval(1, -6, 1, 1.5, "#ffe8e0", True)
        s.rect(index * 3 - 2, -13 - index * 2 % 3, 1, 1, "#ffb090", True)
    return frames, 150


@piece
def blanket(colour: str, seed: int) -> Model:
    m = Model(48, 14, 9)
    height = np.interp(m.x, (0, 4, 9, 13, 19, 36, 42, 47), (1, 6, 6, 4, 7, 4, 6, 1))
    rise = height * np.clip(1.15 - ((m.y - 6.5) / 6) ** 2, 0.15, 1) + noise(m.x / 3, m.y / 9, seed)
    m.fill(
        (m.z < rise) & (m.y > noise(m.x / 6, 0, seed) * 3) & (m.y < 11 + noise(m.x / 5, 4, seed) * 4),
        speckle(colour, 0.08),
    )
    m.tint((abs(m.x - 38) < 2) | (m.x == 33), "#2c2a36")
    return m


@piece
def pole(lean: int) -> Sketch:
    s = Sketch()
    s.line([(0, 0), (lean, -112)], "#5a4436", 4)
    s.line([(-2, 0), (lean - 2, -112)], "#9aa4bc")
    for y in (-104, -94):
        s.line([(lean - 15, y - lean / 4), (lean + 15, y + lean / 4)], "#5a4436", 2)
        for x in (-13, -6, 7, 14):
            s.rect(lean + x, y - 3 + x * lean // 60, 2, 3, "#9fd0d6")
    return s


@piece
def road_sign() -> Sketch:
    s = Sketch()
    s.panel(-1, -30, 3, 30, "#d8d4c8")
    s.put(fittings.sign("THUNDER\nCREEK", "#e8e4d8", "#1b1820"), 0, -26)
    s.rect(-19, -45, 39, 2, shell.SNOW)
    return s.outlined(2)


def _prairie(place: Set) -> None:
    s = place.base.paint
    shell.night(s, HORIZON)
    shell.snowfield(s, s.y >= HORIZON)
    s.fill((s.y >= HORIZON) * steps(1 - (s.y - HORIZON) / 44, 5), "#39446e", alpha=0.7)
    s.fill((s.y < HORIZON) * steps(1 - s.reach(80, HORIZON, 110, 26), 6), "#9a6a68", True, 0.5)
    s.fill(s.box(34, HORIZON - 2, 96, 2) & (grain(s.x, s.y) > 0.8), "#ffcf80", True)
    for x in (56, 63, 112):
        s.rect(x, HORIZON - 9, 4, 8, "#141a34", True)
    willows = (
        (s.y > 108 - noise(s.x / 19, 0, 3, 2) * 30) & (s.y < 110) & (s.x > 170) & (noise(s.x / 50, 7) > 0.35)
    )
    s.fill(willows & (noise((s.x + s.y * np.sin(s.x / 9) * 0.12) / 1.2, s.y / 9) > 0.5), "#3c3040")
    for x in range(-20, 640, 26):
        s.line([(x, 124), (x + x % 3 - 1, 110)], "#54423a", 2)
        for y in (113, 118):
            s.line([(x, y), (x + 13, y + 1), (x + 26, y)], "#5c6078")
    across = s.y - 214 + s.x * 0.04
    road = abs(across) < 50 + noise(s.x / 30, s.y / 30) * 8
    s.shade(np.roll(road, -3, 0) & ~road, 0.25)
    s.fill(road, mix("#7c84a0", "#b4bed6", steps(noise(s.x / 60, across / 2.5, 2, 3) * 1.8 - 0.4, 4)))
    for offset in (0, 17):
        for skid in (216 - np.maximum(s.x - 20, 0) ** 2 / 700, 186 - np.maximum(480 - s.x, 0) ** 2 / 700):
            s.fill(road & (abs(s.y - offset - skid) < 2) & (grain(s.x // 2, s.y) > 0.2), "#3c4058", alpha=0.6)
    s.fill(
        ~road
        & (s.y > 126)
        & (np.roll(grain(s.x, s.y // 4), 1, 0) > 0.985)
        & (noise(s.x / 30, s.y / 12) > 0.55),
        "#8a7448",
    )
    s.fill(s.reach(268, 176, 40, 9) + noise(s.x / 7, s.y / 3) * 0.8 < 1.3, "#24222e", alpha=0.8)
    s.fill((s.reach(264, 184, 90, 22) < 1) & (grain(s.x, s.y, seed=3) > 0.984), "#bfe4f4", True)
    lay(s, "hubcap shards - shoe - shards - purse", 268, 198, 7, 8)
    for y in (0, 10):
        for left, right in (((-40, 30), (148, 26)), ((148, 26), (366, 34)), ((366, 34), (620, 28))):
            share = np.linspace(0, 1, 16)
            sag = np.interp(share, (0, 1), (left[1], right[1])) + y + np.sin(share * np.pi) * 13
            s.line(list(zip(np.interp(share, (0, 1), (left[0], right[0])), sag, strict=True)), "#6a7498")


def _gory(d: Dressing) -> None:
    s = d.paint
    for x, y, reach in ((236, 188, 22), (318, 190, 26), (372, 204, 20), (384, 250, 16), (350, 198, 22)):
        blot = s.reach(x, y, reach, reach / 3.4) + noise(s.x / 4, s.y / 2, x) * 0.9
        s.fill((blot < 1.3) | ((blot < 2.2) & (grain(s.x, s.y) > 0.92)), "#6a1c26", alpha=0.55)
        s.fill(blot < 0.95, "#42121c", alpha=0.8)
    shell.footprints(s, (250, 194), (384, 232), "#5a5470")
    shell.footprints(s, (100, 170), (200, 196), "#5a5470")
    for number, (x, y) in enumerate(RESTING_PLACES):
        d.stand(blanket(("#8a8a92", "#7a6a58")[number % 2], number), x, y)
    d.stand(extra("town", "back"), 440, 196)
    d.stand(clutter("lantern - bag"), 368, 274)
    d.stand(furniture.trestle("POLICE"), 40, 282)
    for x, y in ((88, 268), (214, 280), (436, 176), (176, 196)):
        d.stand(flare(), x, y)
        d.smoke(x, y - 8, 0.7, "#d88088")
        d.light(x, y - 4, "#ff3038", 84, 1, flicker=0.4)
    d.light(376, 250, "#ffb868", 80, 0.8, flicker=0.15)
    d.smoke(246, 128, 1.6, "#55505c")
    d.light(262, 160, "#ff8a40", 70, 0.7, flicker=0.4)


def _eerie(d: Dressing) -> None:
    s = d.paint
    shell.aurora(s, HORIZON)
    for number, (x, y) in enumerate(RESTING_PLACES):
        d.stand(blanket("#d8e0ee", number), x, y)
    ring = s.reach(268, 176, 150, 50)
    s.fill((abs(ring - 1) < 0.012) & (noise(s.x / 9, s.y / 4) > 0.3), TEAL, True, 0.55)
    shell.footprints(s, (300, 128), (338, 92), "#4a5684")
    shell.footprints(s, (290, 128), (300, 126), "#4a5684")
    lay(s, "scarf", 180, 274)
    for x, y in ((60, 236), (200, 204), (330, 268), (400, 150), (130, 130), (290, 130)):
        d.smoke(x, y, 2, "#8ab8bc")
    d.light(268, 150, "#48d8c0", 210, 0.55)
    d.light(400, 236, "#8ad8e8", 80, 0.5)


def build() -> Set:
    place = Set("wreck", "#38426a")
    base = place.base
    _prairie(place)
    base.behind(pole(0), 148, 130)
    base.behind(pole(22), 344, 134)
    base.stand(road_sign(), 424, 140)
    base.stand(vehicles.smashed("#c8382f", "#f1eadc", 14, 0, 0.05, 1), 216, 160)
    base.stand(vehicles.smashed("#3fa8a4", "#f1eadc", 158, 22, -0.06, 5), 318, 158)
    base.stand(vehicles.cruiser(0), 62, 164)
    base.stand(flare(), 20, 206)
    base.smoke(262, 136, 1.1)
    base.smoke(280, 140, 0.8)
    base.light(20, 202, "#ff3038", 60, 0.8, flicker=0.4)
    base.light(62, 126, "#ff3030", 80, 0.8, flicker=0.4)
    base.light(120, 150, BEAM, 210, 0.7, direction=2, spread=34)
    base.light(256, 160, BEAM, 220, 0.9, direction=34, spread=30)
    base.light(280, 160, BEAM, 220, 0.9, direction=146, spread=32)
    base.light(310, 140, "#c8d8ff", 90, 0.5)
    place.block(
        (24, 232), [(170, 226), (106, 214), (132, 254)], [(244, 228), (298, 226), (206, 256), (338, 254)]
    )
    _gory(place.mood("gory"))
    _eerie(place.mood("eerie"))
    return place
