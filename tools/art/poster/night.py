"""The sky and the open prairie of the title picture."""

import numpy as np

from tools.art.kit import Floats, blur, grain, mix, noise, rgb
from tools.art.poster.picture import Picture

HORIZON = 392
VANISHING_X = 548


def calm(p: Picture) -> Floats:
    """0 at the left, where the logo and the menu go, easing to 1."""
    t = np.clip((p.x - 250) / 330, 0, 1)
    eased: Floats = t * t * (3 - 2 * t)
    return eased


def sky(p: Picture) -> None:
    """Stars, and curtains of aurora folded like ribbon."""
    height = p.y / HORIZON
    p.colour = mix(
        mix("#04050f", "#0b1230", height * 1.4), "#1d3054", (height - 0.6) * 2.5 * (0.35 + 0.65 * calm(p))
    )
    milky_way = np.exp(-(((p.x * 0.8 - p.y - 130) / 95) ** 2)) * noise(p.x / 50, p.y / 40, 3, 4)
    p.shine(milky_way * 0.5, "#141a34")
    luck = grain(p.x, p.y, seed=11)
    stars = (luck > 0.9965 - milky_way * 0.012) * grain(p.y, p.x) ** 3 * np.clip(1.25 - height, 0, 1)
    p.shine(stars * (0.45 + 0.55 * calm(p)), "#d0dcff", 0.4)
    for x, y in ((452, 40), (520, 96), (872, 300), (716, 22), (410, 178), (930, 48)):
        p.shine(p.box(x - 2, y, 5, 1) * 0.4 + p.box(x, y - 2, 1, 5) * 0.4, "#e0e8ff", 0.5)
    t = np.linspace(0, 1, 2600)
    _curtain(
        p, 330 + 720 * t + 150 * t * np.sin(t * 17), 305 - 250 * t + 22 * t * np.cos(t * 17 + 2.6), 1.15, 1
    )
    _curtain(p, 360 + 480 * t + 22 * np.sin(t * 13), 190 - 190 * t + 16 * np.cos(t * 11 + 1.7), 0.5, 2)
    _curtain(p, 560 + 440 * t + 16 * np.sin(t * 16), 330 - 70 * t + 9 * np.cos(t * 16), 0.42, 3)


def _curtain(p: Picture, xs: Floats, hems: Floats, strength: float, seed: int) -> None:
    """Rays rise from a hem; where the hem doubles back, they pile up and brighten."""
    t = np.linspace(0, 1, len(xs))[:, None]
    rays = 0.35 + 0.9 * noise(t * 150, 0, seed, 2) ** 2 + 0.5 * noise(t * 22, 4, seed)
    rise = hems[:, None] + noise(t * 90, 2, seed, 2) * 5 - np.arange(p.size[1])
    tall = (26 + 60 * t) * (0.55 + 0.9 * noise(t * 60, 9, seed, 2))
    weight = rays * np.clip(t * 3, 0, 1) * strength * np.abs(np.gradient(xs))[:, None] ** 1.45 * 1.1
    green = np.exp(-np.abs(rise) / np.where(rise > 0, tall * 0.62, 4.5))
    violet = np.exp(-(((rise - tall * 1.6) / tall) ** 2)) * (rise > 0) * 0.3
    shown = (xs >= 0) & (xs < p.size[0])
    for profile, colour in ((green, "#38e89a"), (green**4, "#60381c"), (violet, "#7a34c0")):
        columns = np.zeros(p.size)
        np.add.at(columns, xs[shown].astype(int), (profile * weight)[shown])
        light = np.tanh(blur(columns.T, 1, axes=(1,)) * 0.95) * calm(p)
        p.shine(light * 0.85 + blur(light, 20, 2) * 0.3, colour, 0.22)


def prairie(p: Picture) -> None:
    """Drifted fields that catch the sky, and the highway running to town."""
    below = np.maximum(p.y - HORIZON, 0) + 1.5
    across, away = (p.x - VANISHING_X) / below, 900 / (below + 14)
    swell = np.abs(noise((p.x - VANISHING_X) / (below + 30) * 0.8 + away * 0.1, away * 0.26, 5, 2) - 0.5)
    crest = np.rint(np.clip((swell - np.roll(swell, 1, 0)) * 11 + 0.55, 0, 1) * 4) / 4
    snow = mix("#1c2a58", "#4c6498", crest * 0.75 + np.exp(-below / 26) * 0.5)
    snow += (np.exp(-(((p.x - 720) / 230) ** 2)) * (0.25 + crest))[..., None] * rgb("#04200e")
    p.paint(
        p.y >= HORIZON, snow * (1.08 - below / 400)[..., None] * mix((0.3, 0.34, 0.46), (1, 1, 1), calm(p))
    )
    bluffs = noise(p.x / 46, 0, 8) * 22 - 12 + noise(p.x / 3, 0, 2) * 4
    p.paint((p.y <= HORIZON) & (p.y > HORIZON - bluffs), "#090e20")

    lane = across + 0.16
    verge = np.abs(lane) + (noise(across * 9, away * 1.5, 2, 2) - 0.5) * 0.12
    on_land = p.y > HORIZON
    p.paint((on_land & (verge < 1.04)) * 0.6, mix("#1c2c50", "#6484b0", calm(p)))
    p.paint(
        on_land & (verge < 0.9), mix("#090c1a", "#182440", noise(lane * 16, away * 0.2, 4, 2) * 1.5 - 0.3)
    )
    blown = noise(lane * 1.6 + away * 0.3, away * 1.5, 6, 3)
    p.paint((on_land & (verge < 0.9) & (blown + verge * 0.16 > 0.76)) * 0.4, "#34507a")
    p.paint(on_land & (np.abs(lane) < 0.018) & (away % 2.6 < 1.3), "#6c6848")
    stubble = (
        (grain(p.x, p.y, seed=4) < 0.012) & (noise(across, away / 4, 3) > 0.55) & (verge > 1.3) & (below > 18)
    )
    p.paint((stubble | np.roll(stubble, 1, 0) | np.roll(stubble & (below > 70), 2, 0)) * 0.7, "#080c1c")
    p.shine((grain(p.x, p.y, seed=6) > 0.9975) * on_land * (verge > 1) * calm(p) * 0.5, "#90d8e0", 0.6)
