"""Paints what lies flat: snow, stubble, the river, streets, rails and the marks of the crash."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tools.art.kit import TILE, Floats, Image, blur, canvas, grain, mix, noise, over, stamp, to_image
from tools.art.town import plan
from tools.art.town.plan import Position

WIDTH, HEIGHT = plan.COLUMNS * TILE, plan.ROWS * TILE
_X = np.arange(WIDTH)[None, :] - plan.ORIGIN[0]
_Y = np.arange(HEIGHT)[:, None] - plan.ORIGIN[1]
_HALF_ROAD = 14
_SNOW_REPEAT = (224, 320)


def measure(points: Sequence[tuple[float, float]]) -> tuple[Floats, Floats]:
    """For every pixel, the distance to a polyline and how far along it the nearest point lies."""
    nearest, along = np.full((HEIGHT, WIDTH), 999, np.float32), np.zeros((HEIGHT, WIDTH), np.float32)
    travelled = 0.0
    for (x0, y0), (x1, y1) in pairwise(points):
        length = float(np.hypot(x1 - x0, y1 - y0))
        rows = np.nonzero(np.abs(_Y[:, 0] - (y0 + y1) / 2) < abs(y1 - y0) / 2 + 48)[0]
        x, y = _X - x0, _Y[rows] - y0
        share = np.clip((x * (x1 - x0) + y * (y1 - y0)) / length**2, 0, 1)
        distance = np.hypot(x - share * (x1 - x0), y - share * (y1 - y0))
        along[rows] = np.where(distance < nearest[rows], travelled + share * length, along[rows])
        nearest[rows] = np.minimum(distance, nearest[rows])
        travelled += length
    return nearest, along


def _curve(start: Position, bend: Position, end: Position) -> list[tuple[float, float]]:
    t = np.linspace(0, 1, 9)[:, None]
    points = (1 - t) ** 2 * np.array(start) + 2 * t * (1 - t) * np.array(bend) + t**2 * np.array(end)
    return [(x, y) for x, y in points]


def _snow_tones(slope: Floats) -> Floats:
    """Five flat tones, from the lee of a drift to its crest."""
    return mix("#8c9cc6", "#e2e9f8", np.rint(np.clip(0.68 + slope, 0, 1) * 5) / 5)


def _box(left: int, top: int, width: int, height: int) -> Floats:
    """How far outside a rectangle each pixel is; negative within."""
    return np.asarray(
        np.maximum(abs(_X - left - width / 2) - width / 2, abs(_Y - top - height / 2) - height / 2)
    )


def snow() -> Image:
    """Wind-cut drifts. The pattern wraps, so that it makes a reusable block of tiles."""
    rows, columns = _SNOW_REPEAT
    y, x = np.indices(_SNOW_REPEAT)
    v, u = np.fft.fftfreq(rows)[:, None], np.fft.fftfreq(columns)[None, :]
    spectrum = np.fft.fft2(grain(x, y) - 0.5) * np.exp(-(((u + v * 0.22) * 75) ** 2) - (v * 26) ** 2)
    swell = np.fft.ifft2(spectrum).real
    crests = -np.abs(swell / swell.std() - 0.5)
    slope = (np.roll(crests, -1, 0) - np.roll(crests, 1, 0)) * 0.75 + (grain(x, y, seed=2) - 0.5) * 0.09
    block = _snow_tones(slope)
    block[grain(x, y, seed=3) > 0.997] = 255
    return to_image(np.tile(block, (4, 4, 1))[:HEIGHT, :WIDTH])


def land() -> Image:
    """Stubble, the frozen river and the back-yard rink."""
    image = canvas(WIDTH, HEIGHT)
    scoured = noise(_X / 46, _Y / 15, 4, 2)
    for field in plan.FIELDS:
        stalks = (_box(*field) < 0) & ((_Y + _X // 60) % 6 == 0) & (grain(_X, _Y) < scoured * 1.5 - 0.4)
        stamp(image, (stalks | np.roll(stalks & (grain(_Y, _X) < 0.5), -1, 0)) * 0.75, "#8a7654")
    shore = blur(np.minimum(measure(plan.RIVER)[0], 48), 5) + noise(_X / 16, _Y / 9, 7, 2) * 9
    edge = _box(-50, -40, WIDTH - 24, HEIGHT - 16) < 20
    stamp(image, (shore < 29) & edge, "#8e9cc0")
    ice = mix("#486c96", "#b4c8e4", np.rint(noise((_X + _Y) / 34, _Y / 5, 8, 3) * 6 - 1.6) / 4)
    over(image, to_image(ice, np.roll(shore, 2, 0) < 26))
    stamp(image, (shore < 22) & (np.abs(noise(_X / 26, _Y / 17, 9, 2) - 0.5) < 0.008), "#d8e8fa")
    rink = _box(*plan.YARD_RINK)
    stamp(image, rink < 2, "#7a5c44")
    stamp(image, rink < 0, "#6aa4dc")
    stamp(image, ((rink < -1) & (np.abs(noise(_X / 7, _Y / 5, 3) - 0.5) < 0.04)) * 0.4, "#dcecfa")
    left, top, width, height = plan.YARD_RINK
    east, south = _X - left - width // 2, _Y - top - height // 2
    stamp(image, ((rink < 0) & ((east == 0) | (np.abs(np.hypot(east, south) - 6) < 0.6))) * 0.7, "#c83c44")
    return image


def streets() -> Image:
    """Packed snow with ruts, ploughed banks, and shovelled walks."""
    image = canvas(WIDTH, HEIGHT)
    measured = [measure(points) for points in plan.STREETS.values()]
    middle = np.min([distance for distance, _ in measured[:-1]] + [measured[-1][0] + 6], axis=0)
    kerb = middle - _HALF_ROAD + (noise(_X / 7, _Y / 7, 1, 2) - 0.5) * 3
    bank = np.exp(-(((kerb - 3) / 3) ** 2)) * (1.5 + 3 * noise(_X / 5, _Y / 4, 2))
    slope = (np.roll(bank, (-1, -1), (0, 1)) - np.roll(bank, (1, 1), (0, 1))) * 0.24
    over(image, to_image(_snow_tones(slope + 0.1), kerb < 8))
    for left, right, street in ((10, 356, plan.NORTH), (6, 498, plan.MIDDLE)):
        walk = _box(left, street - 27, right - left, 9) + noise(_X / 6, _Y / 4, 5) * 2 < 1
        paving = mix("#9298b0", "#bcc5dc", np.rint(noise(_X / 9, _Y / 3, 6, 2) * 3) / 3 - (_X % 11 == 0))
        over(image, to_image(paving, walk & (kerb > 1)))
    wear = np.rint(noise(_X / 22, _Y / 9, 3, 3) * 4 + grain(_X, _Y) * 0.7 + np.clip(kerb + 5, 0, 5) * 0.4) / 6
    over(image, to_image(mix("#666a84", "#a4acc6", wear), kerb < 0))
    for index, (distance, along) in enumerate(measured):
        for lane, offset in enumerate((2.5, 6, 9.5)):
            wander = (noise(along / 40, (_X + _Y) / 90 + lane * 5, index) - 0.5) * 4
            off = np.abs(distance - offset - wander)
            worn = (kerb < -1) & (noise(along / 14, distance / 3, lane) > 0.28)
            worn &= (along > 0) & (along < along.max())
            stamp(image, ((off < 0.8) & worn) * 0.42, "#3c3e56")
            stamp(image, ((off > 1.1) & (off < 1.6) & worn) * 0.28, "#dce4f4")
    for x, y, east, south in (
        *[(plan.MAIN, plan.NORTH, -1, 1), (plan.MAIN, plan.MIDDLE, 1, -1), (plan.MAIN, plan.MIDDLE, -1, 1)],
        *[
            (plan.AVENUE, plan.MIDDLE, 1, 1),
            (plan.AVENUE, plan.NORTH, 1, 1),
            (plan.AVENUE, plan.SOUTH, -1, -1),
        ],
    ):
        turn, along = measure(_curve((x + 44 * east, y), (x, y), (x, y + 44 * south)))
        turn[(along == 0) | (along == along.max())] = 0
        stamp(image, ((np.abs(turn - 4.5) < 0.7) & (kerb < 0)) * 0.35, "#3c3e56")
    distance, along = measured[list(plan.STREETS).index("Highway")]
    stamp(image, ((distance < 0.7) & (along % 18 < 9) & (along > 50)) * 0.7, "#e8d490")
    _footprints(image)
    _crash(image)
    return image


def _footprints(image: Image) -> None:
    trails = [_curve(door, (door[0], door[1] + 6), street) for door, street in plan.FOOTPRINTS.values()]
    # One trail leaves the wreck for the open field, and stops.
    trails += [_curve((578, 338), (600, 300), (572, 268)), _curve((62, 340), (70, 380), (58, 404))]
    for trail in trails:
        distance, along = measure(trail)
        stamp(image, ((distance < 1.4) & (along % 5 < 2) & (grain(_X, _Y) < 0.8)) * 0.6, "#5c6890")


def _crash(image: Image) -> None:
    furrow = measure(_curve((630, 378), (606, 386), (582, 398)))[0] + noise(_X / 3, _Y / 3) * 6
    over(image, to_image(_snow_tones(noise(_X / 3, _Y / 2, 4) * 1.4 - 0.8), furrow < 20))
    stamp(image, (furrow < 11) * 0.35, "#565874")
    for skid in (_curve((470, 378), (520, 376), (546, 356)), _curve((720, 354), (650, 350), (612, 380))):
        distance, along = measure(skid)
        stamp(image, (np.abs(distance - 4.5) < 1.1) * np.rint(np.clip(along / 18, 0, 4)) / 5, "#16161e")
    impact = np.hypot((_X - 582) / 2, _Y - 360)
    stamp(image, (impact + noise(_X / 5, _Y / 3, 2) * 9 < 11) * 0.85, "#1a1822")
    for seed, colour in enumerate(("#f0ffff", "#a8e4f4", "#26242c", "#d8403a")):
        stamp(
            image, grain(_X // (1 + seed // 2), _Y, seed=seed) < (1 - impact / 26) * 0.11 / (1 + seed), colour
        )
    scarf = measure([(546, 388), (551, 386), (556, 388), (561, 391)])[0]
    stamp(image, scarf < 1.3, "#b8303c")


def rails() -> Image:
    """Ballast, ties and steel. Where a road crosses, only the steel shows."""
    image = canvas(WIDTH, HEIGHT)
    clear = (
        np.min([measure(plan.STREETS[name])[0] for name in ("Main Street", "Highway")], axis=0) > _HALF_ROAD
    )
    measured = [measure(track) for track in plan.TRACKS]
    drifted = noise(_X / 24, _Y / 14, 3, 2) > 0.68
    for distance, along in measured:
        stamp(image, ((distance + noise(_X / 4, _Y / 4) * 3 < 10) & clear) * 0.5, "#848aa6")
        stamp(image, (distance < 7) & (along % 5 < 2) & clear & ~drifted, "#5a4a48")
        stamp(image, (distance < 8) & ~clear, "#7c6c62")
    for distance, _ in measured:
        steel = np.abs(distance - 4) < 0.6
        stamp(image, np.roll(steel, (1, 1), (0, 1)), "#2a2a38")
        stamp(image, steel, "#c8d2e4")
    return image
