"""Writes assets/art/title.png, title.glow.png and icon.png."""

import numpy as np

from tools.art.kit import ROOT, mix, save_png, to_image
from tools.art.poster import night, subjects
from tools.art.poster.picture import Picture


def bake_title() -> None:
    """The highway into Moose Jaw at two in the morning."""
    p = Picture(960, 540)
    for draw in (night.sky, night.prairie, subjects.town, subjects.elevator):
        draw(p)
    for draw in (subjects.poles, subjects.house, subjects.car):
        draw(p)
    save_png(p.dithered(p.colour), ROOT / "assets/art/title.png")
    save_png(to_image(p.pulse), ROOT / "assets/art/title.glow.png")


def bake_icon() -> None:
    """The ring as a clock face, at two minutes past two, over a snowy gable."""
    p = Picture(64, 64)
    p.colour = mix("#070a1c", "#1a2850", p.y / 64)
    p.halo(32, 24, 44, 44, "#108878")
    p.paint(p.reach(32, 24, 18, 18) < 1, "#06141f")
    p.neon(np.abs(p.reach(32, 24, 1, 1) - 18) < 2, subjects.TEAL, 1)
    p.paint(p.line(32, 24, 34, 11, width=3) | p.line(32, 24, 41, 19, width=3), "#f4fff8")
    p.paint(p.polygon(32, 39, 62, 64, 2, 64), subjects.INK)
    p.paint(p.line(3, 61, 32, 39, 61, 61, width=5), "#d4ecf4")
    p.neon(p.box(27, 51, 10, 9), "#ffb030", 2)
    p.paint(p.box(31, 51, 2, 9) | p.box(27, 55, 10, 1), subjects.INK)
    corner = np.hypot(np.maximum(np.abs(p.x - 31.5) - 22, 0), np.maximum(np.abs(p.y - 31.5) - 22, 0))
    save_png(to_image(p.colour, np.clip(10.5 - corner, 0, 1)), ROOT / "assets/art/icon.png")


if __name__ == "__main__":
    bake_title()
    bake_icon()
