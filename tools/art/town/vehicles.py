"""Cars, whole and smashed, and rolling stock. Everything is modelled pointing east."""

import math

import numpy as np

from tools.art.kit import Model, boards, grain, mix, noise, rgb, speckle
from tools.art.kit.model import Point
from tools.art.town.parts import IRON, NEON_RED, SNOW, TRIM, Building

_CHROME = "#d8dee8"
_GLASS = "#2c4468"
_TYRE = "#191a22"
_WRECK_SCALE = 1.22


def sedan(body: str, top: str, lit: bool = False, wagon: bool = False) -> Model:
    """A two-tone car with fins and whitewalls, 42 long."""
    m = Model(42, 16, 20)
    side = np.abs(m.y - 7.5)
    plan = (np.abs(m.x - 20.5) / 20.5) ** 10 + (side / 7.6) ** 6 <= 1
    m.fill(plan & (m.z >= 2) & (m.z < 8 - (m.x > 37)), body)
    m.fill((side > 5) & (side < 7) & (m.x > 0) & (m.z >= 7) & (m.z < 11.4 - m.x / 3.6), body)
    rise = m.z - 8
    rear = 3 + rise * 0.3 if wagon else 10 + rise
    cabin = (
        (rise >= 0) & (rise < 5) & (m.x >= rear) & (m.x < 30 - rise - side**2 / 30) & (side < 6.9 - rise / 3)
    )
    m.fill(cabin, lambda x, y, z: mix(_GLASS, "#86a8cc", (x + y + z) % 9 < 2))
    m.tint(cabin & ((rise == 4) | ((side > 4) & ((m.x == 19) | (m.x < rear + 1)))), top)
    m.tint((side > 6) & (m.z == 6) & (m.x > 2) & (m.x < 39), _CHROME)
    m.tint((side > 6) & (m.z < 6) & (m.z > 2 + m.x / 8), top)
    m.tint((side < 1) & (m.x > 30) & (m.z > 5), rgb(body) * 1.2)
    for x in (9, 32):
        for y0, y1, outer in ((0, 3, 0), (13, 16, 15)):
            m.cylinder(x, 2.5, 3.3, y0, y1, _TYRE, axis="y")
            m.cylinder(x, 2.5, 1.7, outer, outer + 1, "#e8e6dc", axis="y")
    for x in (0, 40):
        m.box(x, x + 2, 1, 15, 2, 4, _CHROME)
    m.box(40, 41, 5, 11, 4, 6, boards(_CHROME, 2, "y", 0.3))
    for y in (1, 12):
        m.box(39, 42, y, y + 3, 5, 8, "#fff6d0" if lit else "#b8bcb4", glow=lit)
        m.box(
            0,
            2,
            y + 1 if y > 1 else y,
            y + 3 if y > 1 else y + 2,
            6,
            10,
            NEON_RED if lit else "#8c2428",
            glow=lit,
        )
    return m


def parked(body: str, top: str, heading: float, wagon: bool = False) -> Model:
    """A car left out long enough to gather snow."""
    car = sedan(body, top, wagon=wagon).rotated(heading)
    open_sky = car.solid & ~np.roll(car.solid, -1, axis=2)
    car.tint(
        open_sky & ((car.z > 11) | ((car.z == 7) & (noise(car.x / 6, car.y / 4, int(heading)) > 0.6))), SNOW
    )
    return car


def on_call(body: str, top: str, heading: float, wagon: bool = False) -> Building:
    """A cruiser or an ambulance, white-doored, its roof lamp swelling and fading."""
    car = sedan(body, top, lit=True, wagon=wagon)
    flank = np.abs(car.y - 7.5) > 5
    car.tint(flank & car.within(0, 14, 0, 16, 3, 6) & (car.colour[..., 0] == rgb(top)[0]), body)
    car.tint(flank & car.within(15, 28, 0, 16, 2, 8), "#f0f0ec")
    car.tint(flank & car.within(20, 23, 0, 16, 3, 6), "#c83030" if wagon else "#c8a030")
    turned = car.rotated(heading)
    b = Building(*turned.size)
    b.paste(turned, 0, 0)
    x, y = b.anchor = turned.anchor
    for level in (1.0, 0.8, 0.55, 0.8):
        b.frame(260).ellipsoid((x, y, 14), (2, 1.6, 2), rgb("#ff3c38") * level, glow=True)
    return b


def smashed(body: str, top: str, heading: float, roll: float, seed: int) -> Model:
    """A car with its nose driven in, its hood buckled, its roof caved and a door hanging.

    It is tipped `roll` degrees away from the viewer, which shows its wheels.
    """
    whole = sedan(body, top, lit=True)
    glass = whole.within(21, 31, 0, 16, 8, 12)
    whole.tint(glass, lambda x, y, z: mix("#10141f", "#c8e8ff", grain(x, y, z) < 0.22))
    whole.tint(whole.within(30, 40, 3, 13, 5, 9), speckle("#2a2830", 0.6))
    torn = noise(whole.x / 2, (whole.y - whole.z) / 4, seed) < (whole.x - 24) / 36
    whole.tint(torn & (whole.z > 3) & (whole.z < 8), rgb(body) * 0.4)
    whole.tint(whole.within(3, 39, 3, 13, 2, 3), boards("#3c3840", 3, "y", 1.8))
    whole.box(20, 28, 13, 16, 3, 12, None)
    whole.box(20, 28, 11, 13, 3, 8, "#1c1014")
    bent = Model(54, 40, 40)
    sin, cos = math.sin(math.radians(roll)), math.cos(math.radians(roll))
    out, up = (bent.y - 20) / _WRECK_SCALE, bent.z / _WRECK_SCALE - 7 * sin
    along, across, height = (bent.x - 1) / _WRECK_SCALE, out * cos + up * sin, up * cos - out * sin
    crush = np.clip((along - 25) / 11, 0, 1)
    crease = noise(bent.x / 3, bent.y / 6, seed) - 0.5
    dent = 2.6 * np.exp(-(((along - 22) / 3.5) ** 2)) * (height > 8)
    height = height - crush * (crease * 4 + 1) + dent
    bent.warped(whole, along + crush * (4 - across * 0.3 + crease * 3), across + 7.5, height)

    def at(x: float, y: float, z: float) -> Point:
        return x, 20 + y * cos - z * sin, 8 * sin + z * cos + y * sin

    for y in range(-5, 4):
        peak = at(41 + y * 0.2, y, 18)
        bent.line(at(37, y, 10), peak, rgb(body) * 0.95)
        bent.line(peak, at(46, y, 15 + y % 2), rgb(body) * 0.75)
    for z in range(3, 10):
        bent.line(at(35, 9, z), at(29, 16, z), top if z > 8 else body)
    bent.line(at(44, 6, 3), at(51, 11, 0), _CHROME)
    bent.ellipsoid(at(46, 5, 7), (1.6, 1.6, 1.6), "#fffbe0", glow=True)
    return bent.rotated(heading)


def boxcar(colour: str, ajar: bool) -> Model:
    """A forty-foot grain car."""
    m = Model(62, 13, 28)
    m.box(0, 62, 5, 8, 3, 5, IRON)
    m.box(2, 60, 1, 12, 5, 24, boards(colour, 4, "x"))
    m.gable(1, 61, 0, 13, 24, 27, rgb(colour) * 0.6, "x")
    m.snow(1, 0.78, seed=int(rgb(colour)[0]))
    m.box(2, 60, 6, 7, 27, 28, boards("#8a8088", 4, "x"))
    m.box(25, 37, 12, 13, 5, 23, boards(rgb(colour) * 0.8, 2))
    if ajar:
        m.box(25, 30, 11, 13, 6, 22, "#16121a")
    m.text("CPR", 13, 11, 14, TRIM, tall=True)
    m.box(42, 55, 11, 12, 9, 10, speckle(TRIM, 0.5))
    for x in (8, 15, 46, 53):
        m.cylinder(x, 2.5, 2.8, 2, 12, _TYRE, axis="y")
    return m
