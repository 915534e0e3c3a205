"""Obero's buildings at model-town scale. Each is anchored at the middle of its front wall."""

import numpy as np

from tools.art.kit import Model, Paint, boards, bricks, grain, mix, noise, rgb, speckle
from tools.art.obero.decay import SOOT, corrugated
from tools.art.town.parts import IRON, LAMPLIGHT, TIMBER, TRIM, Building

PINK, AQUA, BETH = "#ff5a9c", "#6ad8ff", "#6cc0ff"
SLATE = "#6c7484"


def plot(width: int, depth: int, height: int) -> Building:
    b = Building(width, depth + 10, height, depth - 1)
    b.anchor = (width // 2, depth)
    return b


def roofed(
    b: Building, x0: int, x1: int, eaves: int, top: int, wall: Paint, roof: str, ridge: str = "x"
) -> None:
    """Walls up to the face, under mossy shingles."""
    front = b.face + 1
    b.box(x0, x1, 1, front, 0, eaves, wall)
    b.box(x0, x1, 1, front, 0, 3, speckle("#66666c"))
    cap = Model(*b.size)
    cap.gable(x0 - 3, x1 + 3, 0, front + 2, eaves, top, bricks(roof, size=(5, 3)), ridge)
    cap.tint(
        noise(cap.x / 7, (cap.z - cap.y) / 6, x1, 3) > 0.66, bricks(mix(roof, "#48643c", 0.6), size=(5, 3))
    )
    if ridge == "y":
        b.gable(x0, x1, 1, front, eaves, top - 2, wall)
        cap.solid[..., :-3] &= ~cap.solid[..., 3:]
        cap.tint(cap.y == front + 1, TRIM)
    b.paste(cap, 0, 0)


def _boarded(b: Building, x: int, z: int) -> None:
    b.window(x, z, None)
    for low, high in ((1, 6), (6, 3)):
        b.line((x - 1, b.face + 1, z + low), (x + 5, b.face + 1, z + high), "#b09468", width=2)


def inn() -> Building:
    b = plot(116, 26, 88)
    roofed(b, 6, 110, 42, 54, boards("#e0dccc"), "#7c4c4c", "hip")
    for x in (12, 26, 40, 55, 70, 84, 98):
        b.window(x, 29, LAMPLIGHT if x in (12, 40) else None, 6, 9)
        if x != 55:
            b.window(x, 6, "#ff7868" if x < 30 else LAMPLIGHT, 6, 9)
        for side in (x - 3, x + 7):
            b.panel(side, 28, 2, 11, "#3c6454")
    b.door(58, "#8a2c2c", width=12)
    b.box(4, 112, 26, 30, 21, 23, boards("#7c4c4c", 2, "x"))
    b.box(4, 112, 29, 30, 20, 21, TRIM)
    for x in (5, 35, 49, 66, 80, 110):
        b.box(x, x + 1, 29, 30, 0, 21, TRIM)
    b.chimney(100, 8, 44, 58)
    b.panel(98, 29, 6, 9, BETH, glow=True)
    b.panel(100, 29, 3, 4, "#e8f8ff", glow=True)
    b.panel(101, 33, 2, 2, "#ffffff", glow=True)
    for x in range(18, 100, 16):
        b.line((x, 18, 44), (x, 18, 56), IRON)
    b.box(8, 108, 18, 19, 54, 68, "#201a2a")
    b.text("DEW DROP INN", 58, 19, 56, "#5c2440", scale=2)
    for lit, milliseconds in ((True, 2500), (False, 1000)):
        tubes = b.frame(milliseconds)
        tubes.text("DEW DROP INN", 58, 19, 56, PINK, glow=True, scale=2)
        if not lit:
            tubes.box(0, 41, 19, 20, 50, 70, None)
    return b


def rooms_sign() -> Building:
    b = plot(33, 3, 60)
    b.box(15, 17, 1, 3, 0, 40, "#8a8c94")
    b.sign("ROOMS", 16, 30, "#ff6a50", "#201a2a", tall=True)
    half = np.where(b.z < 48, np.sqrt(np.maximum(30 - (b.z - 48) ** 2, 0)), (58 - b.z) * 0.55)
    b.fill((b.y == 2) & (abs(b.x - 16) < half), AQUA, glow=True)
    b.fill((b.y == 2) & (abs(b.x - 16) < half - 1.6) & (b.z > 44), "#1c4468", glow=True)
    return b


def shop(words: str, width: int, wall: Paint, board: str, height: int, light: str | None = None) -> Building:
    """Its blinds are down, and there is a saucer on the step."""
    b = plot(width, 20, height + 12)
    roofed(b, 3, width - 3, height - 8, height + 2, wall, SLATE)
    b.panel(1, 0, width - 2, height - 6, wall, out=0)
    b.box(0, width, 19, 22, height - 8, height - 6, TRIM)
    b.sign(words, width // 2, 19, "#e8dcb8", board, glow=False)
    b.door(width - 9, board, None, 6)
    b.panel(3, 4, width - 17, 13, TRIM)
    b.panel(4, 5, width - 19, 11, "#1c2440")
    b.panel(4, 7, width - 19, 9, boards(light or "#b0a484", 2), glow=light is not None)
    b.box(width - 10, width - 7, 22, 24, 1, 2, "#ffffff")
    if light:
        b.watcher(width // 2 - 6, 7, hat=True)
    if height > 44:
        for x in range(6, width - 8, 11):
            b.window(x, 30, None, 5, 6)
    if words == "BARBER":
        b.box(0, 3, 21, 23, 4, 18, lambda x, y, z: mix("#f1eee4", "#d03030", (x + z) % 4 < 2))
    b.chimney(8, 6, height - 6, height + 6)
    return b


def cottage(seed: int) -> Building:
    width = 32 + seed % 3 * 4
    b = plot(width, 18, 42)
    paint = boards(("#8c9c9c", "#9c6c5c", "#b0a888", "#6c8478")[seed % 4])
    roofed(b, 4, width - 4, 19, 32, paint, SLATE, "xy"[seed % 2])
    b.door(width - 11, "#4c4038", None, 6)
    if seed % 4 == 1:
        b.window(8, 7, "#d8a860")
    else:
        _boarded(b, 8, 7)
    b.chimney(9, 6, 20, 35)
    return b


def school() -> Building:
    b = plot(132, 24, 80)
    brick = bricks("#a8604a", size=(4, 2))
    roofed(b, 5, 127, 38, 50, brick, SLATE, "hip")
    hole = np.hypot((b.x - 104) / 16, (b.y - 15) / 7) + noise(b.x / 3, b.y / 2) * 0.6
    b.tint((hole < 1.6) & (b.z > 37), SOOT)
    b.fill((hole < 1.15) & (b.z > 39) & (b.x % 5 > 0), None)
    b.box(60, 72, 8, 17, 46, 60, boards(TRIM))
    b.box(63, 69, 16, 17, 51, 58, "#14141c")
    b.gable(57, 75, 7, 19, 60, 67, SLATE)
    for x in (11, 24, 37, 50, 75, 88, 101, 114):
        for z in (6, 22):
            tongue = abs(b.x - x - 3) + grain(b.x, b.z // 2) * 2 < (z + 20 - b.z) * 0.55
            b.tint(tongue & (b.y == b.face) & (b.z > z + 8), speckle("#342624", 0.3))
            b.window(
                x,
                z,
                "#c8f0d0" if (x, z) == (88, 6) else "#d8582c" if (x, z) == (114, 22) else None,
                7,
                8,
                "#a8a090",
            )
    b.door(66, "#3c6454", None, 12)
    b.face += 3
    b.panel(29, 33, 75, 10, "#c9bda2")
    b.text("OBERO ELEMENTARY", 66, b.face, 35, "#2c2830")
    b.face -= 3
    b.panel(65, 20, 3, 2, "#e0f8d8", glow=True, out=2)
    return b


def cannery() -> Building:
    b = plot(150, 28, 84)
    roofed(b, 5, 145, 32, 45, corrugated("#94a4a4"), "#8c5c44")
    roofed(b, 48, 102, 40, 60, corrugated("#a85444"), SLATE, "y")
    b.cone(128, 8, 4, 30, 72, bricks("#8a4a3a", size=(3, 2)), top=3)
    b.cylinder(128, 8, 2, 70, 72, SOOT)
    b.box(51, 99, 30, 31, 26, 37, "#24485c")
    b.text("OBERO MAID", 75, 30, 28, "#d8cca8", glow=True, tall=True)
    b.window(72, 42, "#7cc8b0", 6, 7)
    b.panel(66, 0, 18, 20, TRIM)
    b.panel(67, 0, 16, 19, "#080c10")
    for x in (10, 22, 34, 108, 120, 132):
        b.window(x, 14, LAMPLIGHT if x == 22 else None, 8, 8, "#6c7474")
    b.panel(74, 21, 3, 2, "#ffd890", glow=True, out=2)
    return b


def chapel() -> Building:
    b = plot(86, 26, 92)
    white = boards("#d8d8cc")
    roofed(b, 5, 81, 24, 38, white, SLATE)
    b.face += 4
    b.box(33, 53, 16, 30, 0, 54, white)
    b.box(32, 54, 15, 31, 39, 41, TRIM)
    b.box(31, 55, 15, 31, 53, 55, TRIM)
    b.box(32, 54, 15, 30, 54, 55, "#4c6c60")
    b.cone(42.5, 23, 9, 55, 82, bricks("#6c9888", size=(3, 2)))
    b.line((43, 23, 80), (43, 23, 90), "#d8c070")
    b.line((41, 23, 87), (45, 23, 87), "#d8c070")
    b.panel(39, 43, 8, 9, boards("#3c4450", 2, gap=0.3))
    b.door(43, "#5c3424", None, 10)
    b.cylinder(43, 29, 5, 29, 30, IRON, axis="y")
    b.cylinder(43, 29, 4, 29, 30, lambda x, y, z: mix("#4c8ce0", "#f0d080", (x == 43) | (z == 29)), True, "y")
    b.panel(50, 13, 2, 3, LAMPLIGHT, glow=True, out=1)
    b.face -= 4
    for x in (11, 22, 59, 70):
        b.window(x, 8, LAMPLIGHT if x == 11 else None, 4, 11)
    b.anchor = (43, 30)
    return b


def lighthouse(lit: bool) -> Building:
    b = plot(44, 16, 70)
    b.ellipsoid((22, 16, 0), (21, 8, 6), speckle("#6c7074", 0.3, 3))
    tower = Model(25, 25, 62)
    tower.cone(12, 12, 11, 0, 38, lambda x, y, z: mix(TRIM, "#a03830", z // 10 % 2), top=7)
    tower.cylinder(12, 12, 10, 38, 40, IRON)
    tower.cylinder(12, 12, 5, 40, 50, "#ffe8a0" if lit else "#4c6c84", glow=lit)
    tower.cone(12, 12, 7, 50, 57, "#5c9484")
    flat = Model(25, 9, 62)
    b.paste(flat.warped(tower, flat.x, flat.y * 3, flat.z), 10, 12, 4)
    b.box(20, 25, 19, 21, 4, 13, "#3c6454")
    b.anchor = (22, 22)
    return b


def signboard(words: str, width: int, board: str, lit: bool = False) -> Building:
    """On two posts, with one bulb over it if `lit`."""
    b = plot(width, 3, 36)
    for x in (4, width - 6):
        b.box(x, x + 2, 1, 2, 0, 14, TIMBER)
    tall = words.count("\n") * 6 + 11
    b.panel(0, 9, width, tall, TRIM)
    b.panel(1, 10, width - 2, tall - 2, speckle(board, 0.12, 3))
    b.text(words, width // 2, 2, 12, rgb(TRIM) * 1.1)
    if lit:
        b.line((width // 2, 2, 9 + tall), (width // 2, 2, 14 + tall), IRON)
        b.box(width // 2 - 1, width // 2 + 2, 4, 5, 12 + tall, 14 + tall, "#fff0c0", glow=True)
    return b
