"""What stands on the prairie in the title picture."""

from itertools import pairwise

import numpy as np

from tools.art.kit import Mask, blur, grain, mix, noise
from tools.art.poster.night import HORIZON, VANISHING_X
from tools.art.poster.picture import Picture

INK = "#070a18"
TEAL = "#2ff0d0"


def _rim(p: Picture, shape: Mask, colour: str) -> None:
    """Skylight along a silhouette's upper and right edges."""
    p.paint((shape & ~(np.roll(shape, 1, 0) & np.roll(shape, -1, 1))) * 0.8, colour)


def town(p: Picture) -> None:
    """Roofs, a spire and the water tower, under the haze of their own lamps."""
    p.halo(540, HORIZON, 190, 62, "#70442a")
    roofs = p.polygon(487, 392, 487, 372, 490, 354, 493, 372, 493, 392) | (p.reach(521, 361, 8, 6) < 1)
    roofs |= p.line(516, 364, 513, 392) | p.line(526, 364, 529, 392) | p.line(521, 352, 521, 392)
    roofs |= p.line(515, 374, 528, 386) | p.line(527, 374, 514, 386)
    for x in [*range(430, 536, 11), *range(556, 600, 12)]:
        eave = 387 - int(grain(x) * 6)
        roofs |= p.polygon(x, 393, x, eave, x + 5, eave - 4 * (x % 3 > 0), x + 10, eave, x + 10, 393)
    p.paint(roofs, "#0c1024")
    for x in range(436, 600, 9):
        spot, y = x + int(grain(x, 1) * 6), 386 + int(grain(x, 2) * 6)
        colour = "#ff5090" if x == 508 else "#ffb050"
        p.halo(spot, y, 10, 8, mix(colour, INK, 0.45), 0.3)
        p.paint(p.box(spot, y, 1 + x % 2, 1), "#ffe4a8")
    p.neon(p.box(521, 351, 1, 2), "#ff3030", 2, 1)


def elevator(p: Picture) -> None:
    """The Pool, lit from below by its one yard lamp."""
    front = p.polygon(
        606, 402, 606, 282, 620, 258, 620, 226, 633, 210, 646, 226, 646, 258, 660, 282, 660, 402
    )
    side = p.polygon(633, 210, 654, 214, 665, 229, 665, 260, 682, 285, 682, 400, 660, 402, 640, 300) & ~front
    annex = p.polygon(682, 400, 682, 322, 700, 318, 722, 340, 722, 399)
    shed = p.polygon(584, 402, 584, 376, 606, 362, 606, 402)
    planks = (0.86 + 0.2 * grain(p.y // 2, (p.x + p.y * 7) // 19) - 0.14 * (p.y % 3 == 0))[..., None]
    lamplight = np.clip(1 - p.reach(630, 372, 84, 170), 0, 1) ** 1.9
    p.paint(side | annex, mix("#0c0e20", "#16162c", p.y % 3 > 0))
    p.paint(front | shed, mix("#1a1428", "#c05232", lamplight) * planks)
    for snow in (
        p.polygon(633, 210, 654, 214, 665, 229, 646, 226),
        p.polygon(646, 258, 665, 260, 682, 285, 660, 282),
        p.polygon(682, 322, 700, 318, 722, 340, 702, 342),
    ):
        p.paint(snow, mix("#2c5c6c", "#4c9494", noise(p.x / 9, p.y / 4) > 0.3))
    _rim(p, front | side | annex | shed, "#4a9c98")
    p.paint(p.line(604, 284, 620, 257) | p.line(618, 228, 633, 210) | p.line(582, 377, 606, 362), "#6c9cac")
    p.paint(p.line(665, 240, 700, 318, width=2) | p.line(633, 210, 633, 200), INK)
    p.paint(p.box(621, 376, 22, 26) | p.box(589, 383, 12, 19) | p.box(630, 296, 5, 8), "#1c1018")
    p.paint((p.reach(633, 330, 13, 13) < 1) * 0.5, "#d8b888")
    for lean in (-6, -3, 0, 3, 6):
        p.paint(p.line(633 + lean, 322 + abs(lean) // 2, 633, 332, 633 + lean // 2, 339), "#58282a")
    p.neon(p.box(631, 234, 4, 6), "#ffb050", 3, 0.3)
    p.halo(632, 369, 34, 34, "#c88840", 0.15)
    p.neon(p.box(630, 368, 4, 2), "#ffe0a0", 2)
    p.halo(630, 405, 76, 13, "#c08444")


def poles(p: Picture) -> None:
    """The telegraph line on one side of the highway and a fence on the other."""
    tops = []
    for depth in (3.5, 5, 7.5, 11, 17, 27, 46, 82):
        x, foot, tall = VANISHING_X - depth * 1.75, HORIZON + depth, depth * 1.5
        arm, top = tall * 0.13, foot - tall
        shape = p.line(x, foot, x + tall * 0.02, top, width=1 + int(depth / 34))
        for drop in (0.06, 0.16):
            shape |= p.line(x - arm, top + tall * drop, x + arm * 1.3, top + tall * drop)
        p.paint(shape, INK)
        tops.append((x, top + tall * 0.05, arm))
    t = np.linspace(0, 1, 14)
    for (x0, y0, arm0), (x1, y1, arm1) in pairwise(tops):
        for side in (-0.9, 1.2):
            xs = x0 + arm0 * side + (x1 + arm1 * side - x0 - arm0 * side) * t
            p.paint(
                p.line(*np.stack([xs, y0 + (y1 - y0) * t + arm1 * 2 * t * (1 - t)], 1).ravel()) * 0.6, INK
            )
    posts = [
        (VANISHING_X + depth * 1.35, HORIZON + depth, depth * 0.26) for depth in 22 * 1.24 ** np.arange(11)
    ]
    for (x0, y0, tall0), (x1, y1, tall1) in pairwise(posts):
        post = p.line(
            x0, y0, x0 + float(grain(x0) - 0.5) * tall0 * 0.3, y0 - tall0, width=1 + int(tall0 / 11)
        )
        p.paint(post, INK)
        p.paint(post & ~np.roll(post, 2, 0), "#5c8ca4")
        for share in (0.45, 0.85):
            p.paint(p.line(x0, y0 - tall0 * share, x1, y1 - tall1 * share) * 0.7, INK)


def ring(p: Picture, x: float, y: float, radius: float) -> None:
    """The machine: a ring, a tilted ring inside it, and a bright core."""
    p.halo(x, y, radius * 4.2, radius * 4.2, "#0e7c70", 0.6)
    u, v = (p.x - x) * 0.87 + (p.y - y) * 0.5, (p.y - y) * 0.87 - (p.x - x) * 0.5
    inner = np.abs(np.hypot(u / 0.76, v / 0.3) - radius) < 1.7
    p.paint(p.reach(x, y, radius, radius) < 1, mix("#0a5c60", "#041420", p.reach(x, y, radius, radius) * 1.3))
    outer = np.abs(p.reach(x, y, 1, 1) - radius) < 1.4
    p.neon(outer | inner | (p.reach(x, y, 1, 1) < radius / 6), TEAL, 2, 0.7)


def house(p: Picture) -> None:
    """Everyone asleep, the television on, and the thing on the roof."""
    for x, foot, tall in ((846, 444, 84), (872, 448, 108), (900, 446, 70), (930, 452, 92), (712, 436, 40)):
        down = p.y - foot + tall
        boughs = down * 0.2 * (0.6 + 0.5 * (down % 8) / 8) + noise(p.x / 2, p.y / 2, x) * 3 - 1
        tree = (np.abs(p.x - x) < boughs) & (down > 0) & (p.y < foot)
        p.paint(tree, "#060c18")
        p.paint((tree & ~np.roll(tree, 2, 0) & (noise(p.x / 3, p.y / 3) > 0.35)) * 0.8, "#2c6470")
    p.paint(blur(p.polygon(722, 448, 830, 448, 846, 466, 704, 468), 3) * 0.55, INK)
    gable = p.polygon(724, 450, 724, 410, 745, 382, 766, 412, 766, 453)
    wall = p.polygon(766, 453, 766, 412, 828, 412, 828, 449)
    p.paint(gable, mix("#10162c", "#1c2644", p.y % 4 > 0))
    p.paint(wall, mix("#141c34", "#243454", (p.y % 4 > 0) * np.clip((p.y - 412) / 16, 0, 1)))
    roof = p.polygon(745, 380, 810, 382, 833, 413, 766, 414)
    lit = np.rint((1.15 - p.reach(778, 378, 62, 44) + noise(p.x / 9, p.y / 2) * 0.2) * 6) / 6
    p.paint(roof | p.line(745, 380, 720, 412, width=3), mix("#284468", "#7cecdc", lit))
    p.paint(p.box(767, 414, 65, 1) | (p.box(767, 414, 65, 6) & (p.y - 414 < grain(p.x) ** 5 * 7)), "#5890ac")
    p.paint(p.box(739, 418, 11, 15) | p.box(742, 396, 6, 8) | p.box(811, 424, 11, 26), INK)
    p.paint(p.line(744, 418, 744, 432) | p.line(739, 425, 749, 425) | p.box(738, 433, 13, 1), "#2c3c60")
    stack = p.box(803, 371, 7, 17)
    aerial = p.line(750, 381, 750, 346) | p.line(741, 350, 759, 347) | p.line(743, 355, 757, 353)
    drift = 806 + np.abs(371 - p.y) ** 1.35 * 0.3
    plume = np.exp(-(((p.x - drift) / (2 + np.abs(371 - p.y) * 0.25)) ** 2)) * np.clip((p.y - 290) / 80, 0, 1)
    p.paint(plume * (p.y < 371) * noise(p.x / 7, p.y / 5, 1, 2) * 0.7, "#7ca8b8")
    ring(p, 779, 351, 20)
    p.paint(
        stack | aerial | p.line(745, 360, 755, 359) | p.polygon(774, 372, 784, 372, 788, 383, 770, 383), INK
    )
    p.paint(p.line(772, 370, 764, 388, width=2) | p.line(786, 370, 795, 390, width=2), INK)
    banked = 451 - np.abs(p.x - 766) / 16 - noise(p.x / 13, 0, 3) * 5
    p.paint(p.box(718, 440, 116, 15) & (p.y > banked), "#2c4470")
    spill = p.polygon(776, 455, 802, 454, 818, 496, 750, 500)
    p.shine(blur(spill, 2) * np.clip((502 - p.y) / 50, 0, 1) * 0.6, "#3060c0", 0.5)
    p.neon(p.box(776, 422, 27, 16), "#4c94ff", 5, 0.6)
    for x, y in ((781, 432), (790, 431), (798, 433)):
        p.paint((p.reach(x, y, 2.2, 2.6) < 1) | ((p.reach(x, 439, 4.5, 5) < 1) & (p.y < 438)), "#101838")
    p.paint(p.box(775, 438, 29, 1), "#88a8d8")


def car(p: Picture) -> None:
    """Seen from behind, fins up, driving into its own headlights."""
    x, y = 548, 492
    beam = np.clip(1 - np.abs(p.x - x) / (12 + np.maximum(p.y - 405, 0) * 1.15), 0, 1)
    thrown = np.clip((p.y - 408) / 44, 0, 1) * np.clip((y - 8 - p.y) / 12, 0, 1)
    p.colour += p.colour * (beam * thrown)[..., None] * np.array([3.6, 2.2, 0.6], np.float32)
    p.shine(beam**0.8 * thrown * 0.62, "#ffd890", 0.08)
    p.halo(x, y - 32, 96, 44, "#9c7c48")

    def both(*coordinates: float) -> Mask:
        points = np.reshape(coordinates, (-1, 2))
        left, right = (p.polygon(*(points * (side, 1) + (x, y)).ravel()) for side in (-1, 1))
        return left | right

    p.paint((p.reach(x, y + 2, 46, 7) < 1) * 0.85, "#04050c")
    body = both(0, -38, 17, -37, 21, -35, 26, -23, 30, -22, 37, -30, 36, -16, 35, -6, 0, -6)
    p.paint(both(22, -8, 31, -8, 31, 2, 22, 2), "#030408")
    p.paint(body, mix("#2c2830", "#100e18", (p.y - y + 26) / 16))
    p.paint(body & ~np.roll(body, 1, 0), "#e8cc90")
    p.paint(both(0, -34, 18, -33, 22, -24, 0, -24), mix("#e8c484", "#8c7050", (p.y - y + 34) / 10))
    for head in (-12, 0, 12):
        shoulders = (p.reach(x + head, y - 23, 5.5, 3.5) < 1) & (p.y < y - 22)
        p.paint(shoulders | (p.reach(x + head, y - 29, 2.6, 3.6) < 1), "#141018")
        if head:
            p.paint(p.box(x + head - 4, y - 30, 9, 1), "#141018")
    p.paint(both(0, -21, 26, -21, 27, -20, 0, -20), "#3c6068")
    p.paint(both(0, -9, 36, -9, 35, -6, 0, -6), mix("#8c94a8", "#34384c", (p.y - y + 9) / 3))
    p.paint(both(0, -15, 5, -15, 5, -11, 0, -11), "#b0a888")
    for side in (-1, 1):
        p.halo(x + side * 31, y + 14, 16, 34, "#80141c", 0.2)
        p.halo(x + side * 32, y - 17, 24, 22, "#b01c20", 0.3)
    p.neon(both(35, -24, 34, -13, 29, -13), "#ff2020", 2, 0.3)
    p.paint(np.clip(1 - p.reach(x - 36, y, 30, 9), 0, 1) * noise(p.x / 5, p.y / 3, 2, 2) * 0.8, "#a08498")
