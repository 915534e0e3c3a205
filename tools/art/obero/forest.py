"""The deep woods, where everyone learns to keep looking up."""

import numpy as np
from pygame import Rect

from tools.art.kit import Mask, grain, mix, noise
from tools.art.obero import decay, fixtures, grounds, outdoors, salvage, timber
from tools.art.obero.cutaway import assemble
from tools.art.obero.fixtures import WARM
from tools.art.obero.grounds import wavy
from tools.art.obero.interior import MOON, Interior
from tools.art.obero.schoolroom import heap
from tools.art.obero.site import MARGIN, Site
from tools.art.obero.timber import BARK, boulder, signpost, stump, toadstools
from tools.art.scenes import fittings
from tools.art.scenes.shell import planks, steps
from tools.art.scenes.trinkets import lay

_TRAILS = (
    (
        (100, 520),
        (100, 400),
        (124, 350),
        (130, 236),
        (134, 190),
        (230, 166),
        (360, 164),
        (490, 186),
        (580, 200),
    ),
    ((110, 380), (230, 376), (360, 386), (490, 368), (580, 330)),
)
_ROAD = ((590, -48), (584, 100), (580, 300), (600, 400), (680, 540))
_CREEK = ((170, -48), (150, 30), (104, 70), (110, 108), (50, 132), (14, 190), (-48, 214))
# What the trees must not hide, besides the floors: the oak, the camp, the falls.
_VISTAS = (Rect(270, 232, 180, 110), Rect(250, 40, 220, 70), Rect(80, 50, 70, 60), Rect(610, 150, 70, 44))
FOXFIRE = "#78e8c0"


def woods(site: Site) -> None:
    s = site.ground
    grounds.turf(s, "#2c382c", "#546444")
    floors = [Rect(room.left, room.floor, room.width, room.depth).inflate(-24, -12) for room in site.rooms]
    glades = wavy(s, np.any([s.box(*rect) for rect in floors], axis=0), 10)
    s.fill(steps(glades * 2.4 - 1, 3), "#847450", alpha=0.55)
    s.fill((glades > 0.3) & (grain(s.x // 2, s.y) < 0.03), mix("#a87c40", "#40342a", grain(s.y) > 0.5))
    trails = wavy(s, np.any([s.shape(trail, 24) for trail in _TRAILS], axis=0)) > 0.5
    road = wavy(s, s.shape(_ROAD, 76)) > 0.5
    s.fill(trails | road, mix("#847050", "#a08c68", steps(noise(s.x / 12, s.y / 5, 2, 3) * 2 - 0.5, 2)))
    s.shade(s.shape(_ROAD, 44) & ~s.shape(_ROAD, 28) & (s.y % 3 > 0) & (s.y > 150), 0.22)
    s.fill(wavy(s, s.shape(_ROAD, 10), 2) > 0.62, "#546444", alpha=0.7)
    creek = wavy(s, s.shape(_CREEK, 30))
    grounds.pebbles(s, creek > 0.08)
    s.fill(creek > 0.5, mix("#1c3848", "#4c7c94", steps(noise(s.x / 9, s.y / 2.5, 6, 2) * 2.4 - 0.9, 3)))
    s.fill((creek > 0.5) & (noise(s.x / 4, s.y, 2) > 0.86), "#a8d0e0", True, 0.6)
    _plant(site, (glades > 0.5) | trails | road | (creek > 0.6))


def _plant(site: Site, clear: Mask) -> None:
    """The tallest fir that hides nothing, or bracken where none would fit."""
    for rect in _VISTAS:
        clear |= site.ground.box(*rect)
    random = np.random.default_rng(5)
    for row, column in np.ndindex(29, 36):
        across, down, luck = (float(share) for share in random.random(3))
        x, y = int((column + across) * 21) - 20, int((row + down * 0.8) * 18) + 4
        top, left = y + MARGIN, x + MARGIN
        heights = (118, 96, 76, 56, 40)[int(luck * 2) :]
        fits = (
            h for h in heights if not clear[max(top - h + 8, 0) : top, left - h // 7 : left + h // 7].any()
        )
        if (height := next(fits, 0)) and luck < 0.7:
            site.place(timber.fir(height, (row + column) % 3), x, y)
        elif not clear[top - 4 : top, left - 4 : left + 4].any():
            site.ground.put(timber.bracken(column % 4), x, y)


def _moonbeam(s: Interior, x: int, y: int, strength: float = 0.7) -> None:
    s.site.place(fittings.shaft(150, 20, "#a8c4f0", -40, 0.13), *s.on_map(x + 36, y - 130), depth="Above")
    s.light(x, y, "#a0bcec", 130, strength)


def _watched(s: Interior, x: int, y: int) -> None:
    s.site.place(outdoors.eyes(900 + x * 3), *s.on_map(x, y), depth="Above")


def trailhead(s: Interior) -> None:
    decay.puddle(s, 110, 70, 18, 5)
    lay(s, "flashlight", 176, 34)
    s.fill(s.shape([(182, 31), (226, 16), (226, 44)]) * steps(1 - (s.x - 182) / 46, 4), "#fff0c0", True, 0.3)
    s.stand(signpost("OBERO WOODS\nBE OUT\nBY SUNSET", "#5c4430", "#e8d070"), 58, 14)
    s.container("box", "The trail register", salvage.post_box("#6c8458", "SIGN IN"), 166, 14)
    s.stand(boulder(14), 20, 108)
    s.stand(stump(), 196, 112)
    s.put(toadstools(), 38, 112)
    s.light(180, 30, "#fff0c0", 100, 0.7, direction=0, spread=50, flicker=0.5)
    s.light(58, -10, "#a0bcec", 60, 0.5)
    _moonbeam(s, 86, 36, 0.85)
    _watched(s, 30, -40)


def creek_bed(s: Interior) -> None:
    s.keep_off(Rect(0, 0, 124, 36))
    s.keep_off(Rect(0, 30, 50, 70))
    s.line([(56, -4), (112, 34)], "#40342a", 9)
    s.line([(56, -6), (112, 32)], planks(BARK, 3), 7)
    for x, y, w in ((80, -24, 16), (136, -16, 13), (22, 20, 11), (66, 56, 7), (150, 6, 8)):
        s.put(boulder(w), x, y)
    for x, y in ((56, 30), (106, -10), (18, 80)):
        s.behind(outdoors.ripple(380 + x), x, y)
    for x, y in ((164, 12), (30, 124), (78, 60), (200, 128)):
        s.put(toadstools(), x, y)
        s.light(x, y - 4, FOXFIRE, 50, 0.5, flicker=0.3)
    decay.prints(s, [(134, 130), (150, 70), (176, 40)], "#2c241c")
    lay(s, "map - thermos", 204, 34)
    s.container("pack", "A lost knapsack", timber.knapsack(), 188, 22)
    _moonbeam(s, 96, 30)
    _watched(s, 196, -50)


def logging_camp(s: Interior) -> None:
    decay.scorch(s, 128, 26, 22, 8)
    s.put(heap(18, 7, timber.HEART), 206, 18)
    lay(s, "pot mug - plate", 160, 34, 3, 3)
    s.container("bunkhouse", "The bunkhouse", timber.bunkhouse(), 66, 6)
    s.stand(timber.log_pile(3), 152, 0)
    s.stand(timber.buzz_saw(), 216, 10)
    s.stand(timber.campfire(), 128, 28)
    s.stand(stump(True), 24, 102)
    s.container("toolbox", "The sawyers’ toolbox", fixtures.chest(32, "#a8502c", "SAWS"), 196, 106)
    s.smoke(128, 10, 0.7, "#8c8884")
    s.smoke(94, -80, 0.5)
    s.light(128, 20, "#ffa050", 160, 1.15, flicker=0.4)
    s.light(86, -14, WARM, 56, 0.6)


def old_oak(s: Interior) -> None:
    s.fill(steps((1.1 - decay.blot(s, 130, 30, 104, 44)) * 4, 2), "#948c7c", alpha=0.6)
    for index in range(14):
        turn = index * np.pi / 7
        s.put(toadstools(), int(130 + np.cos(turn) * 108), int(46 + np.sin(turn) * 44), index % 2 == 0)
    lay(s, "flowers jar flowers", 84, 22, 3, 3)
    lay(s, "jar flowers", 176, 22, 3, 3)
    s.stand(timber.oak(), 130, 10)
    s.stand(fixtures.candles(4), 130, 20)
    s.light(130, 10, WARM, 50, 0.6, flicker=0.5)
    s.light(130, -50, "#b8c8f0", 140, 0.9)
    s.light(130, 56, FOXFIRE, 120, 0.4, flicker=0.2)


def county_line(s: Interior) -> None:
    s.fill(s.box(50, 6, 84, 3) & (noise(s.x / 3, s.y) > 0.25), "#e8e4d0")
    decay.puddle(s, 110, 110, 20, 6)
    lay(s, "hat", 60, 170)
    s.stand(timber.barrier(84), 92, -6)
    s.stand(signpost("COUNTY LINE\nCOME AGAIN", "#3c7454", high=26), 150, 22)
    s.stand(signpost("FIRE RD 9", "#c8a838", decay.SOOT), 28, 2)
    s.container("truck", "The fire warden’s truck", timber.warden_truck(), 84, 214)
    s.light(150, 200, "#fff0c0", 90, 0.7, flicker=0.3)
    s.light(24, 190, "#ff6040", 50, 0.5)
    # The only sunrise in Obero is on the far side of the line.
    s.light(98, -110, "#ffb890", 150, 0.75)
    s.light(90, 100, MOON, 140, 0.7)
    _watched(s, 168, 90)


def build() -> Site:
    return assemble(
        "forest", (trailhead, creek_bed, logging_camp, old_oak, county_line), woods, BARK, BARK, "#444c6c"
    )
