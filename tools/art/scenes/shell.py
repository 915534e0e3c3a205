"""Rooms seen with their front wall taken away, and the winter night round them."""

from dataclasses import dataclass

import numpy as np

from tools.art.kit import Colour, Floats, Mask, Paint, grain, mix, noise, rgb
from tools.art.kit.paint import Texture
from tools.art.kit.pixels import Ints
from tools.art.scenes.sketch import Sketch, tone
from tools.art.scenes.stage import Set

CUT = "#16141f"
SNOW = "#dfe8f7"


def steps(field: Floats, count: int) -> Floats:
    """Round a share in 0..1 to a few flat bands."""
    banded: Floats = np.rint(np.clip(field, 0, 1) * count) / count
    return banded


def planks(colour: Colour, width: int = 6, upright: bool = False, length: int = 70) -> Texture:
    def texture(x: Ints, y: Ints, z: Ints) -> Floats:
        across, along = (x, y) if upright else (y, x)
        row = across // width
        run = along + (grain(row) * length).astype(int)
        level = 0.9 + 0.18 * steps(grain(row, run // length), 4)
        level -= 0.07 * (noise(along / 13, across * 0.9, 3) > 0.68)
        level += 0.06 * (across % width == 1)
        level = np.where((across % width == 0) | (run % length == 0), 0.66, level)
        return rgb(colour) * level[..., None]

    return texture


def lino(first: Colour, second: Colour, width: int = 16, depth: int = 8) -> Texture:
    def texture(x: Ints, y: Ints, z: Ints) -> Floats:
        column, row = x // width, y // depth
        level = 0.95 + 0.08 * steps(grain(column, row), 2) - 0.07 * (grain(x // 2, y) > 0.95)
        return np.asarray(
            mix(first, second, (column + row) % 2) * (level - 0.08 * (y % depth == 0))[..., None]
        )

    return texture


def wallpaper(ground: Colour, figure: Colour, repeat: int = 14) -> Texture:
    def texture(x: Ints, y: Ints, z: Ints) -> Floats:
        u = x % repeat - repeat // 2
        v = (y + x // repeat % 2 * 7) % 14 - 7
        sprig = (abs(u) + abs(v) == 2) | ((u == 0) & (abs(v) <= 4))
        return mix(ground, figure, np.maximum(sprig * 0.8, (x % repeat == 0) * 0.4))

    return texture


def night(s: Sketch, horizon: int, mask: Mask | bool = True) -> None:
    """A sky that pales towards the horizon, with stars and banks of cloud."""
    height = (s.y - horizon + 130) / 130 + (s.x + s.y) % 2 * 0.03
    sky = mix("#080c20", "#26335e", steps(height, 10))
    cloud = noise(s.x / 70, s.y / 9, 5, 3)
    sky = mix(sky, "#3a4674", (cloud > 0.6) * 0.16 + (cloud > 0.68) * 0.16)
    stars = (grain(s.x, s.y, seed=4) > 0.9965) & (cloud < 0.55)
    s.fill(mask & (s.y < horizon), mix(sky, "#b8c6ee", stars * grain(s.y, s.x)), True)


def snowfield(s: Sketch, mask: Mask) -> None:
    """Wind-packed drifts."""
    drift, lower = (noise(s.x / 64 + s.y / 50, (s.y + down) / 13, 2, 3) for down in (0, 2))
    colours = mix("#b4c2e2", "#eef3fd", steps(0.55 + (lower - drift) * 5, 3))
    s.fill(mask, mix(colours, "#ffffff", grain(s.x, s.y) > 0.99))


def skyline(s: Sketch, horizon: int, mask: Mask | bool = True, seed: int = 0, shift: int = 0) -> None:
    """The town asleep: gables, a few lit windows, and grain elevators."""
    for index, left in enumerate(range(-30 - shift, 640, 23)):
        luck = float(grain(index, seed=seed))
        width, eaves = 15 + int(luck * 70) % 8, horizon - 6 - int(luck * 9)
        middle = left + width // 2
        if index % 7 == 3 and not shift:
            eaves -= 17
            s.fill(
                mask & (s.y >= eaves - 17 + abs(s.x - middle)) & s.box(middle - 4, eaves - 17, 9, 20),
                "#10152e",
                True,
            )
        roof = s.y - (eaves - 7 + abs(s.x - middle) * 0.7)
        house = mask & (s.x >= left) & (s.x < left + width) & (roof >= 0) & (s.y < horizon)
        s.fill(house, "#10152e", True)
        s.fill(house & (roof < 2), "#46547f", True)
        if luck > 0.55:
            s.fill(mask & s.box(left + 4, eaves + 2, 2, 2), "#d9a552", True)


@dataclass(frozen=True)
class Room:
    """The back wall's edges, the y where the floor ends, and how far the side walls splay by then."""

    left: int = 26
    right: int = 440
    top: int = 56
    floor: int = 144
    front: int = 330
    splay: int = 44

    def build(self, s: Sketch, wall: Paint, ground: Paint, dado: Paint, trim: str, rail: int = 28) -> None:
        """Paint the walls, panelled with `dado` up to the height `rail`, then the ceiling and the floor."""
        left, right, ceiling = self.left - self.splay, self.right + self.splay, self.top - 12
        s.rect(left - 5, ceiling - 5, right - left + 10, self.front - ceiling + 12, CUT)
        inside = s.box(left, ceiling, right - left, self.front - ceiling)
        aside = np.maximum(np.maximum(self.left - s.x, s.x - self.right + 1), 0)
        low = self.floor + aside / self.splay * (self.front - self.floor)
        high = self.top - aside / self.splay * 12
        up = (low - s.y) / (low - high) * (self.floor - self.top)
        along = s.x + np.sign(s.x - self.left) * aside

        def mapped(paint: Paint, u: Floats | Ints, v: Floats) -> Floats:
            return (
                paint(np.floor(u).astype(int), np.floor(v).astype(int), 0 * s.x)
                if callable(paint)
                else rgb(paint)
            )

        s.fill(inside, mapped(wall, along, self.floor - up))
        s.fill(inside & (up < rail), mapped(dado, along, self.floor - up))
        tall = self.floor - self.top
        for start, thickness in ((0, 5), (rail, 3), (tall - 4, 4)):
            s.shade(inside & (up <= start) & (up > start - 2), 0.3)
            s.fill(inside & (up > start) & (up <= start + thickness), trim)
            s.fill(inside & (abs(up - start - thickness + 0.4) <= 0.5), tone(trim, 1.3))
        s.shade(inside * steps((up - tall + 26) / 26, 4), 0.3)
        s.shade(inside & (aside > 0), 0.36)
        corner = np.minimum(abs(s.x - self.left), abs(s.x - self.right))
        s.shade(inside * steps(1 - corner / 12, 3), 0.2)
        s.fill(inside & (up > tall), "#5a5660")
        middle = (self.left + self.right) / 2
        near = np.maximum(s.y - self.floor, 0)
        scale = 1 + near / (self.front - self.floor) * self.splay / (middle - self.left)
        s.fill(inside & (up <= 0), mapped(ground, (s.x - middle) / scale, near / np.sqrt(scale)))
        s.shade((inside & (up <= 0)) * steps(1 + up / 12, 3), 0.34)

    def roof(self, place: Set, facing: Paint) -> None:
        """The night sky and the town, behind a parapet with snow on it."""
        s, top = place.base, self.top - 26
        s.fill(True, "#0b0d18")
        night(s, self.top)
        skyline(s, top + 6, seed=len(place.name))
        s.rect(-40, top, 700, 400, facing)
        s.shade(s.y >= top, 0.45)
        snowcap(s, -40, 660, top)


def snowcap(s: Sketch, left: int, right: int, y: int) -> None:
    """A lip of snow along a ledge, with icicles."""
    span = (s.x >= left) & (s.x < right)
    icicle = grain(s.x, seed=y) ** 14 * 8
    s.fill(span & (s.y >= y) & (s.y < y + 2 + icicle), "#b4cdec")
    s.fill(span & (s.y > y - 2 - noise(s.x / 16, 0) * 3) & (s.y < y + 1 + noise(s.x / 7, 3) * 2), SNOW)


def window(s: Sketch, x: int, y: int, w: int, h: int, trim: str = "#d8cfb8", panes: int = 2) -> None:
    """A frosted window with the sleeping town beyond it."""
    s.shade(s.box(x - 2, y - 1, w + 7, h + 9))
    s.panel(x - 3, y - 3, w + 6, h + 6, trim)
    glass = s.box(x, y, w, h)
    s.fill(glass, mix("#16204a", "#41558e", steps((s.y - y) / h * 1.3, 6)), True)
    skyline(s, y + h - 7, glass, x)
    s.fill(glass & (s.y >= y + h - 7), "#6478ae", True)
    rime = s.reach(x + w / 2, y + h * 0.42, w * 0.6, h * 0.66) + grain(s.x, s.y) * 0.16
    s.fill(glass * steps((rime - 0.92) * 3, 2), "#a9c0ea", True, 0.6)
    for pane in range(1, panes):
        s.rect(x + pane * w // panes - 1, y, 2, h, tone(trim, 0.85))
    s.rect(x, y + h // 2 - 1, w, 2, tone(trim, 0.85))
    s.panel(x - 5, y + h + 1, w + 10, 3, trim)


def moonlight(s: Sketch, x: int, y: int, width: int, lean: int = -18) -> None:
    """The shape of a window lying on the floor."""
    u, v = s.x - x - (s.y - y) * lean / 34, s.y - y
    lit = (u >= 0) & (u < width) & (v >= 0) & (v < 34) & (abs(u - width / 2) > 1.5) & (abs(v - 15) > 1)
    s.fill(lit, "#b9d2ff", alpha=0.24)


def stains(s: Sketch, mask: Mask, colour: str, amount: float = 0.3, seed: int = 0) -> None:
    blot = noise(s.x / 22, s.y / 9, seed, 3)
    s.fill(mask * ((blot > 0.62) * 0.6 + (blot > 0.7) * 0.4), colour, alpha=amount)


def footprints(s: Sketch, start: tuple[int, int], end: tuple[int, int], colour: str = "#7f8db5") -> None:
    count = int(np.hypot(end[0] - start[0], end[1] - start[1]) / 7)
    for index, (x, y) in enumerate(np.linspace(start, end, count)):
        s.fill(s.reach(x, y + index % 2 * 4 + np.sin(index / 3) * 2, 2.4, 1.2) < 1, colour, alpha=0.6)


def rug(s: Sketch, x: int, y: int, w: int, h: int, field: str, figure: str) -> None:
    edge = np.minimum(np.minimum(s.x - x, x + w - 1 - s.x) // 2, np.minimum(s.y - y, y + h - 1 - s.y))
    s.shade(s.box(x, y + 1, w + 1, h + 1), 0.4)
    s.fill(edge >= 0, field)
    diamond = abs((s.x - x) % 24 - 12) // 2 + abs((s.y - y) % 12 - 6)
    s.fill((edge > 8) & ((diamond == 4) | (diamond == 0)), figure, alpha=0.45)
    s.shade((edge >= 0) & (edge < 7), 0.3)
    s.fill(
        (edge == 1) | (edge == 6) | ((edge > 2) & (edge < 5) & ((s.x + s.y * 2) % 8 < 3)), figure, alpha=0.8
    )
    s.fill((edge < 0) & s.box(x - 3, y, w + 6, h) & (s.y % 2 == 0), "#d8c8a0")


def aurora(s: Sketch, horizon: int) -> None:
    """Curtains of northern lights."""
    for hem, seed in ((horizon * 0.5, 1), (horizon * 0.28, 6)):
        above = hem + (noise(s.x / 70, 0, seed, 2) - 0.5) * horizon * 0.5 - s.y
        rays = noise(s.x / 3 + s.y / 30, 0, seed, 2) * 0.7 + 0.3
        glow = np.clip(above / 3 + 1, 0, 1) * np.clip(1 - above / (horizon * 0.6 * rays), 0, 1)
        cover = steps(glow * noise(s.x / 90, 3, seed), 7)
        s.fill(cover, mix("#4df0b8", "#5a6ad8", steps(above / 44, 3)), True, 0.75)
