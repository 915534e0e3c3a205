"""The road where the two cars came to rest, nose to nose or in line on a bridge. Town is to the right."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.art.kit import MapArt, Piece, Sprite, grain, mix, noise
from tools.art.scenes import fittings, furniture, shell, vehicles
from tools.art.scenes.shell import steps
from tools.art.scenes.sketch import Sketch, piece, tone
from tools.art.scenes.stage import Set
from tools.art.scenes.trinkets import clutter, lay, trinket

HORIZON = 78
HOLLOWS = ((366, 271), (387, 271), (408, 270), (429, 270))
BRIDGE = (44, 290)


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
def blanket(colour: str) -> Sketch:
    """Thrown down, with nobody under it."""
    s = Sketch()
    s.poly([(-18, -3), (-12, -14), (2, -12), (17, -15), (20, -4), (4, 0)], colour)
    s.fill(s.painted & np.isin((s.x + s.y // 4) % 26, (11, 12, 15)), "#34486c")
    s.shade(s.painted & (noise((s.x + s.y * 2) / 5, s.y / 9) > 0.6), 0.3)
    s.poly([(-18, -3), (-8, -8), (-6, -2)], tone(colour, 1.2))
    return s.outlined()


@piece
def railing(broken: bool) -> Sketch:
    s = Sketch()
    for x in range(-120, 121, 30):
        s.panel(x - 2, -22, 5, 22, "#c8c4b8")
        s.oval(x, -23, 3, 1.5, shell.SNOW)
    for y in (-18, -10):
        s.panel(-124, y, 186 if broken else 248, 4, "#d8d4c8")
        if broken:
            s.line([(62, y + 1), (80, y + 9)], "#d8d4c8", 3)
    return s.outlined()


@piece
def willow(seed: int) -> Sketch:
    s = Sketch()
    for wand in range(16):
        lean, height = float(grain(wand, seed)) * 40 - 20, 16 + float(grain(seed, wand, 1)) * 22
        fork = (lean * 0.6, -height * 0.6)
        s.line([(lean / 5, 0), fork, (lean, -height)], ("#6a4438", "#8a5c44", "#9aa0b8")[wand % 3])
        s.line([fork, (lean * 0.5, -height * 0.9)], "#6a4438")
    return s


@piece
def sparrows() -> tuple[list[Sketch], int]:
    frames = [Sketch() for _ in range(4)]
    for index, s in enumerate(frames):
        for bird in range(7):
            s.put(
                trinket("sparrow"),
                bird * 13 - 40,
                bird * 5 % 9 - (2 if (bird + index) % 4 == 0 else 0),
                bird % 3 == 0,
            )
    return frames, 260


@piece
def beam_to_the_stars() -> Sprite:
    beam = fittings.shaft(170, 22, "#e8f4ff", 44, 0.6).frames[0]
    assert beam.glow is not None
    return Sprite(beam.image[::-1], beam.glow[::-1], (beam.foot[0], len(beam.image)))


def _distance(s: Sketch) -> None:
    """A hill, and the glow of the town."""
    s.fill((s.y < HORIZON) * steps(1 - s.reach(400, HORIZON, 120, 34), 6), "#b07a70", True, 0.6)
    hill = (s.y > HORIZON - 13 * np.exp(-(((s.x - 330) / 70) ** 2))) & (s.y <= HORIZON)
    s.fill(s.box(392, HORIZON - 2, 110, 2) & (grain(s.x, s.y) > 0.8), "#ffcf80", True)
    s.fill(hill, "#6a76a0")


def _drive_in(s: Sketch) -> None:
    s.panel(22, 52, 46, 26, "#c4cce0")
    for x in (26, 44, 62):
        s.rect(x, 78, 2, 8, "#2c2838")
    s.put(fittings.sign("DRIVE-IN", "#3a3048", "#c8a8a0"), 94, 82)
    s.rect(93, 82, 2, 6, "#2c2838")
    s.panel(120, 77, 7, 13, "#8a3028")
    s.rect(121, 79, 5, 7, "#ffe0a0", True)
    s.rect(123, 79, 1, 7, "#6a4428", True)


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


def _creek(s: Sketch) -> None:
    _drive_in(s)
    near = np.maximum(s.y - HORIZON, 1)
    creek = abs(s.x - 186 - np.sin(np.sqrt(near) * 1.1) * 22 + near * 0.1) / (2 + near * 0.4)
    s.shade((creek < 1.5) & (s.y > HORIZON + 3), 0.2)
    s.fill((creek < 1) & (s.y > HORIZON + 3), mix("#38506c", "#64849c", steps(noise(s.x / 20, s.y / 2), 2)))


def _deck(s: Sketch, ruts: NDArray[Any]) -> None:
    deck = s.box(BRIDGE[0], 132, BRIDGE[1] - BRIDGE[0], 138)
    s.shade(np.roll(deck, 12, 0) & (s.y >= 270), 0.7)
    s.fill(
        deck
        & (
            (
                ruts + noise(s.x / 9, s.y / 5) * 0.3
                < 0.66 - ((s.x - 167) / 123) ** 6 * 0.25 - (s.y < 204) * 0.14
            )
            | (s.y > 262)
        ),
        shell.planks("#8c8088", 8, True, 400),
    )
    s.panel(BRIDGE[0], 270, BRIDGE[1] - BRIDGE[0], 6, "#5a4436")
    s.fill((s.reach(284, 186, 34, 14) < 1) & (grain(s.x, s.y, seed=5) > 0.8), "#dcb25a")


def _prairie(s: Sketch, bridge: bool) -> None:
    shell.night(s, HORIZON)
    shell.snowfield(s, s.y >= HORIZON)
    s.fill((s.y >= HORIZON) * steps(1 - (s.y - HORIZON) / 44, 5), "#4a5682", alpha=0.6)
    _distance(s)
    if bridge:
        _creek(s)
    for x in range(306 if bridge else -32, 640, 26):
        s.line([(x, 118), (x + x % 3 - 1, 104)], "#54423a", 2)
        for y in (107, 112):
            s.line([(x, y), (x + 13, y + 1), (x + 26, y)], "#5c6078")
    road = abs(s.y - 194) < 56 + noise(s.x / 30, s.y / 30) * 5
    s.shade(np.roll(road, -3, 0) & ~road, 0.25)
    ruts = noise(s.x / 60, s.y / 2.5, 2, 3)
    s.fill(road, mix("#8088a4", "#b4bed6", steps(ruts * 1.8 - 0.4, 4)))
    if bridge:
        _deck(s, ruts)
    for y in (176, 192):
        s.fill(
            (abs(s.y - y + (s.x + 30) ** 2 / 900) < 2) & (s.x < 90) & (grain(s.x // 2, s.y) > 0.2),
            "#2c3048",
            alpha=0.6,
        )
    s.fill(s.reach(250, 176, 36, 8) + noise(s.x / 7, s.y / 3) * 0.8 < 1.3, "#24222e", alpha=0.8)
    s.fill((s.reach(230, 184, 100, 16) < 1) & (grain(s.x, s.y, seed=3) > 0.984), "#bfe4f4", True)
    lay(s, "hubcap shards - shoe - - - - purse", 196, 194, 7, 6)
    for x, y in HOLLOWS:
        length = s.y - y
        width = np.interp(length, (-17, -13, -9, -6, 2, 13, 16), (0.1, 4, 3, 7, 6, 3.5, 0.1))
        hollow = abs(s.x - x - length * 0.5) / width + 9 * (abs(length) > 16)
        s.fill(hollow < 1.25, "#f4f8ff")
        s.fill(hollow < 1, mix("#66729c", "#a4b2d6", steps((s.y - y + 10) / 20, 2)))
    for y in (0, 10):
        for left, right in (((-40, 20), (160, 12)), ((160, 12), (330, 14)), ((330, 14), (620, 18))):
            share = np.linspace(0, 1, 16)
            sag = np.interp(share, (0, 1), (left[1], right[1])) + y + np.sin(share * np.pi) * 13
            s.line(list(zip(np.interp(share, (0, 1), (left[0], right[0])), sag, strict=True)), "#6a7498")


def _gory(s: Sketch) -> None:
    for x, y, reach in (
        (112, 184, 20),
        (216, 186, 28),
        (300, 204, 14),
        (350, 244, 12),
        (392, 276, 7),
        (414, 270, 6),
    ):
        blot = s.reach(x, y, reach, 4 + reach / 8) + noise(s.x / 4, s.y / 2, x) * 0.9
        s.fill((blot < 1.3) | ((blot < 2.2) & (grain(s.x, s.y) > 0.92)), "#141c24", alpha=0.6)
        s.fill(blot < 0.95, "#080e14", alpha=0.85)
    shell.footprints(s, (236, 192), (380, 258), "#343c58")


def _eerie(s: Sketch) -> None:
    shell.aurora(s, HORIZON)
    lay(s, "scarf", 70, 204)


def props() -> dict[str, Piece]:
    return {
        "willow": willow(20),
        "willow2": willow(24),
        "pole": pole(0),
        "pole2": pole(8),
        "smashed": vehicles.smashed("#3c8c9c", "#d8d0bc", -7, -4, 0.06, 5),
        "smashed2": vehicles.smashed("#b8322c", "#d8d0bc", 13, 0, 0.03, 1),
        "cruiser": vehicles.cruiser(174),
        "flare": flare(),
        "blanket": blanket("#a0a0a8"),
        "blanket2": blanket("#8a8a92"),
        "clutter": clutter("lantern - bag"),
        "trestle": furniture.trestle("POLICE"),
        "sparrows": sparrows(),
        "beam_to_the_stars": beam_to_the_stars(),
    }


def bridge_props() -> dict[str, Piece]:
    return props() | {
        "willow3": willow(150),
        "willow4": willow(226),
        "willow5": willow(252),
        "railing": railing(True),
        "railing2": railing(False),
        "road_sign": road_sign(),
    }


def build(bridge: bool = False) -> MapArt:
    place = Set("wreck_bridge" if bridge else "wreck")
    _prairie(place.base, bridge)
    _gory(place.mood("gory"))
    _eerie(place.mood("eerie"))
    return place.art(bridge_props() if bridge else props())
