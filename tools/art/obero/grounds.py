"""The ground outside the buildings."""

import numpy as np

from tools.art.kit import Floats, Mask, blur, bricks, grain, mix, noise
from tools.art.obero.decay import SOOT, puddle
from tools.art.scenes.shell import planks, steps
from tools.art.scenes.sketch import Sketch


def wavy(s: Sketch, mask: Mask, radius: int = 4) -> Floats:
    """Above a half inside the mask, with its corners rounded and its edge made ragged."""
    return blur(mask, radius, 2) + (noise(s.x / 6, s.y / 4, 3, 2) - 0.5) * 0.3


def pebbles(s: Sketch, where: Mask) -> None:
    row = s.y // 4
    run = s.x + (grain(row) * 9).astype(int)
    luck = grain(run // 6, row)
    s.fill(where, "#54544c")
    stone = where & (np.hypot((run % 6 - 2.5) / 3, (s.y % 4 - 1.5) / 2) < 0.55 + luck * 0.45)
    s.fill(stone, mix("#64686c", "#98948c", steps(grain(row, run // 6), 3)))
    s.shade(stone & ~np.roll(stone, -1, 0), 0.25)


def street(s: Sketch) -> None:
    """The sidewalk on Main Street, and weedy lots behind."""
    turf(s)
    s.rect(-48, 330, 900, 140, bricks("#6c6c68", size=(34, 20)))
    s.rect(-48, 470, 900, 90, "#3c3e48")
    s.panel(-48, 468, 900, 5, "#8c8c88")
    puddle(s, 520, 456, 30, 7)


def turf(s: Sketch, dark: str = "#2c3c30", light: str = "#566444") -> None:
    """Rough grass in clumps."""
    lush = steps(noise(s.x / 34, s.y / 18, 1, 4) * 2 - 0.5, 4)
    s.fill(True, mix(dark, light, lush))
    blades = grain(s.x, (s.y + s.x * 5) // 3) < 0.1 * noise(s.x / 9, s.y / 6, 4) ** 2 * 2
    s.fill(blades, mix(light, "#8a8c60", lush * 0.6))
    s.shade(np.roll(blades, 1, 0) & ~blades, 0.3)


def sea(s: Sketch, where: Mask) -> None:
    """Black water with a slow swell."""
    swell: Floats = noise(s.x / 22, s.y / 2.6, 6, 2)
    s.fill(where, mix("#0c1820", "#1e3440", steps(swell * 2 - 0.6, 3)))
    s.fill(where & (swell > 0.72) & (s.y % 2 == 0), "#4c6c7c")


def burnt_lot(s: Sketch) -> None:
    """The vacant lot that is really here: weeds, ash and fallen joists."""
    turf(s, "#24282a", "#44483c")
    s.fill(steps(noise(s.x / 40, s.y / 22, 9, 3) * 4 - 1.8, 3), SOOT, alpha=0.7)
    for index in range(46):
        x, y, run, rise = (float(grain(index, axis)) for axis in range(4))
        ends = [(x * 800 - 30, y * 540 - 30), (x * 800 + run * 30, y * 540 - 44 + rise * 28)]
        s.line(ends, SOOT, 5)
        s.line([(u, v - 2) for u, v in ends], "#55504c")


def yard(s: Sketch) -> None:
    """Asphalt that the grass is taking back."""
    turf(s)
    cracks = abs(noise(s.x / 40, s.y / 26, 3, 3) - 0.5) < 0.014
    paved = (noise(s.x / 90, s.y / 60, 5, 3) > 0.4) & ~cracks
    s.fill(paved, mix("#3c3e44", "#484a50", grain(s.x // 2, s.y) > 0.8))
    for step in range(6):
        square = s.box(40 + step * 17, 446, 18, 14) & ~s.box(41 + step * 17, 447, 16, 12)
        s.fill(square, "#c8c4b0", alpha=0.7)
    puddle(s, 300, 450, 30, 8)


def wharf(s: Sketch) -> None:
    sea(s, s.x == s.x)
    deck = s.box(-48, -48, 660, 520)
    s.shade(s.box(-48, 0, 668, 492), 0.6)
    for x in range(-30, 612, 40):
        s.drum(x, 490, 4, 20, "#4a4034")
    s.fill(deck, planks("#565048", 7))
    for y in range(280, 480, 46):
        s.drum(610, y, 5, 14, "#6a5c48")


def graveyard(s: Sketch) -> None:
    turf(s)
    for index in range(150):
        x, y = (
            index % 15 * 54 - 20 + int(grain(index) * 30),
            index // 15 * 54 + int(grain(index, 1) * 22) - 14,
        )
        s.shade(s.reach(x + 4, y + 3, 11, 5) < 1, 0.4)
        if index % 3:
            s.ball(x, y - 13, 6, 5, "#8a908c")
            s.panel(x - 6, y - 12, 13, 13, "#7a807e")
            s.shade(s.box(x - 3, y - 12, 7, 8) & (s.y % 3 == 0), 0.5)
        else:
            s.panel(x - 2, y - 22, 4, 23, "#8a908c")
            s.panel(x - 7, y - 17, 14, 4, "#8a908c")
