"""The junkyard, where the third grade played hide-and-seek, and the house next door."""

import numpy as np
from pygame import Rect

from tools.art.kit import bricks, checks, grain, mix, noise
from tools.art.obero import decay, fixtures, grounds, salvage, scullery, timber
from tools.art.obero import household as home
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import SOOT, TAR, corrugated, stripes
from tools.art.obero.fixtures import BRASS, LINEN, STEEL, WARM
from tools.art.obero.interior import MOON, Interior
from tools.art.obero.salvage import COLD, icebox, scrap, stack, tyres
from tools.art.obero.schoolroom import ball
from tools.art.obero.site import Site
from tools.art.scenes import fittings, furniture
from tools.art.scenes.shell import lino, planks, rug, steps
from tools.art.scenes.trinkets import lay

Places = tuple[tuple[int, int], ...]
_LANES = (
    ((300, 480), (304, 396), (350, 372), (430, 366), (446, 310), (440, 220), (370, 170)),
    ((430, 366), (570, 376), (624, 330), (622, 220), (570, 160)),
)


def lot(site: Site) -> None:
    s = site.ground
    grounds.turf(s)
    dirt = decay.blot(s, 440, 240, 330, 290) < 1
    s.fill(dirt, mix("#54483c", "#84745c", steps(noise(s.x / 30, s.y / 14, 2, 4) * 2 - 0.5, 4)))
    for lane in _LANES:
        s.fill(grounds.wavy(s, s.shape(lane, 40)) > 0.5, "#9c8c70", alpha=0.5)
        ruts = s.shape(lane, 27) & ~s.shape(lane, 17)
        s.shade(ruts & ((s.x + s.y) % 4 > 0) & (noise(s.x / 12, s.y / 12) > 0.3), 0.3)
    bolts = dirt & (grain(s.x // 2, s.y) < 0.012)
    s.shade(np.roll(bolts, 1, 0), 0.5)
    s.fill(bolts, mix(decay.RUST, STEEL, grain(s.y) > 0.5))
    for index, x in enumerate(range(-20, 740, 30)):
        s.put(timber.fir(70 + index % 3 * 14, index % 3), x, 22 + index * 7 % 12)
    s.put(salvage.hoarding(520, 40), 212, 56)
    for x, y, w, h in ((270, 78, 130, 54), (430, 84, 150, 70), (660, 104, 150, 84), (716, 250, 110, 70)):
        s.put(scrap(w, h), x, y)
    s.put(scrap(130, 54), 726, 390)
    site.place(salvage.chain_link(78), 202, 432)
    site.place(salvage.chain_link(380), 322, 438)


def junk_gate(s: Interior) -> None:
    s.put(scrap(110, 54), 160, -22)
    s.put(salvage.hoarding(200, 56), 0, 0)
    s.hang(fittings.sign("OBERO SALVAGE", "#8a3428", "#f0e0b0", 2), 100, -38)
    s.hang(fittings.sign("WELCOME GRADE 3", "#e8e0c8", "#34548c"), 100, -17)
    s.put(fittings.pennants(84, "#d85040", "#e8d070", "#5c8cc8", sag=5), 100, -68)
    for x, y in ((24, -28), (36, -16), (160, -36), (178, -30), (166, -20)):
        s.ball(x, y, 5, 5, STEEL)
        s.ball(x, y, 2, 2, "#dce4ec")
    decay.puddle(s, 120, 48, 24, 7)
    s.line([(172, 14), (160, 28), (140, 26), (128, 34)], STEEL)
    s.fill(abs(s.reach(123, 35, 4, 2) - 1) < 0.35, "#c8683c")
    decay.prints(s, [(100, 112), (130, 74), (200, 58)], "#2c241c")
    s.stand(salvage.kennel(), 172, 14)
    s.stand(salvage.lamp_post(74, WARM), 44, 8)
    s.stand(tyres(4), 24, 10)
    s.stand(tyres(2), 132, 8)
    s.container("mailbox", "The yard’s mailbox", salvage.post_box("#5c7484", "MAIL"), 150, 114)
    s.light(60, -52, WARM, 80, 0.8, flicker=0.15)
    s.light(90, 44, WARM, 136, 0.95, flicker=0.15)


def car_stacks(s: Interior) -> None:
    decay.tar(s, 134, 30, 26, 7)
    decay.puddle(s, 60, 80, 22, 6)
    lay(s, "hubcap - shards - - hubcap", 150, 104, 8, 6)
    s.put(scrap(60, 50), 4, -10)
    s.put(scrap(84, 60), 158, -10)
    s.stand(stack(0, 3, 1), 120, 6)
    s.stand(tyres(6), 184, 4)
    s.stand(tyres(3), 176, 14)
    s.site.place(stack(5, 4), *s.on_map(298, 4))
    s.stand(tyres(5), 260, 12)
    s.container("trunk", "A sprung car trunk", salvage.derelict(3, trunk=True), 52, 118)
    s.container("glovebox", "A wreck’s glovebox", salvage.derelict(1, lamps=True), 222, 118)
    s.light(70, -24, "#fff0c0", 110, 0.8, direction=150, spread=60, flicker=0.7)
    s.light(176, 92, "#ff6040", 56, 0.6, flicker=0.4)
    s.light(120, 40, MOON, 170, 0.7)


def _chalked(s: Interior, upright: Places, fallen: Places) -> None:
    """Four doors to guess among: a white and a green one standing, and the same on their backs."""
    for green, (standing, lying) in enumerate(zip(upright, fallen, strict=True)):
        s.stand(salvage.chalked_icebox(bool(green), False), *standing)
        s.stand(salvage.chalked_icebox(bool(green), True), *lying)


def white_goods(s: Interior) -> None:
    for row, (y, h, gap) in enumerate(((-38, 26, 19), (-20, 33, 24), (0, 41, 31))):
        s.shade(s.painted, 0.3)
        for index, x in enumerate(range(14 + row * 2, 256, gap)):
            seed = index * 3 + row
            state = "doorless" if seed % 5 == 3 else "lit" if seed % 11 == 4 else "shut"
            s.put(icebox(seed % 7, h + seed % 3 * 2, state), x, y + seed * 5 % 7 - 3, seed % 4 == 0)
    spill = s.shape([(124, 26), (128, 26), (112, 100), (64, 96)])
    s.fill(spill * steps(1 - (s.y - 26) / 76, 5), COLD, True, 0.3)
    decay.prints(s, [(228, 120), (190, 70), (150, 50), (128, 28)], "#2c241c")
    s.text("98 99 100", 170, 92, "#c8c4b0")
    lay(s, "shoe", 146, 34)
    s.container("fridge", "A humming refrigerator", icebox(0, 52, "lit"), 134, 26)
    s.container("chained", "A chained refrigerator", scullery.fridge(), 22, 40)
    s.container("freezer", "A chest freezer", fixtures.chest(44, "#d8dcd0", "", STEEL, 16), 30, 122)
    s.stand(icebox(2, 46, "doorless"), 246, 34)
    s.stand(scullery.washer(False), 56, 20)
    _chalked(s, ((184, 18), (214, 20)), ((94, 20), (222, 122)))
    s.smoke(124, 24, 0.5, COLD)
    s.light(108, 48, COLD, 110, 0.7, flicker=0.25)
    s.light(130, -20, MOON, 170, 0.3)


def crusher(s: Interior) -> None:
    s.fill(decay.blot(s, 84, 16, 90, 34) < 1, bricks("#84847c", size=(36, 16)))
    decay.tar(s, 70, 18, 40, 8)
    s.fill(s.box(14, 34, 128, 3) & ((s.x + s.y) % 12 < 6), "#c8a030", alpha=0.7)
    s.stand(salvage.press(), 76, 6)
    s.container("cab", "The operator’s cab", salvage.cab("#b8842c", "NO 2"), 168, 14)
    s.stand(salvage.bale(0), 16, 108)
    _chalked(s, ((14, 22), (138, 16)), ((58, 110), (160, 110)))
    s.stand(furniture.barrel("#5c7484"), 180, 84)
    s.smoke(120, -100, 0.8, "#70747c")
    s.light(76, -20, "#ffc070", 130, 0.75, flicker=0.4)
    s.light(20, -100, "#ffb040", 80, 0.6, flicker=0.8)


def junk_office(s: Interior) -> None:
    s.shell(corrugated("#94988c"), planks("#84684c", 9), planks("#6c5840", 9, True), "#54402c", 18)
    decay.damp(s, amount=0.3)
    for index in range(14):
        x, y = 8 + index % 7 * 12, -60 + index // 7 * 8
        s.panel(x, y, 11, 6, salvage.PAINTS[index * 3 % 7])
        s.shade(s.box(x + 2, y + 2, 7, 2) & (s.x % 2 == 0), 0.7)
    s.hang(fittings.sign("TAKE THE\nDOORS OFF"), 62, -24)
    s.hang(fittings.calendar(), 110, -38)
    s.put(tyres(2), 170, 106)
    decay.puddle(s, 96, 70, 18, 6, TAR)
    for x in (14, 22, 30):
        s.panel(x, 78 + x // 4, 22, 22, "#d8dcc8")
        s.rect(x + 3, 84 + x // 4, 2, 8, STEEL)
    s.keep_off(Rect(14, 80, 40, 28))
    s.container("desk", "The yardman’s desk", fixtures.desk(56, "#6c7870", "lantern map thermos"), 66, 24)
    s.container("cabinet", "The filing cabinet", furniture.cabinet(22, 26, "#8a7c58", 2, "radio"), 112, 8)
    s.stand(furniture.stove(14, True), 16, 14)
    s.light(16, 4, "#ff8040", 64, 0.7, flicker=0.5)
    s.light(84, 30, WARM, 130, 1, flicker=0.1)


def winters_house(s: Interior) -> None:
    s.shell(stripes("#d0c490", "#a8b890"), lino("#c8bc98", "#84a098", 14, 10), "#94ac9c", "#d8d0b8")
    s.fill(s.floor & (s.x > 112), planks("#9c7850"))
    s.fill(s.box(113, -64, 90, 40), checks("#7c94b8", "#748cb0", 6))
    s.panel(110, -68, 4, 68, "#d8d0b8")
    for index in range(6):
        s.rect(114, -8 - index * 4 - index % 2, 4, 1, SOOT)
    s.window(48, -58, 28, 22)
    s.hang(home.drawing("mother"), 186, -44)
    s.hang(fittings.sign("TIM", "#c85040", LINEN), 160, -46)
    # The kitchen is clean but for the shape of the refrigerator she had taken away.
    s.fill(s.box(6, -50, 26, 54), "#f0ecd8", alpha=0.45)
    s.shade(s.box(4, -52, 30, 58) & ~s.box(6, -50, 26, 54), 0.3)
    s.line([(18, -12), (20, -2), (28, 6), (24, 12)], SOOT)
    rug(s, 124, 62, 60, 30, "#5c7cac", "#d8c890")
    s.fill(abs(s.reach(154, 77, 22, 10) - 1) < 0.08, STEEL)
    s.block(140, 88, 9, 4, 2, "#d85040")
    s.stand(scullery.sink(40, "cup"), 62, 10)
    cupboard = fixtures.cupboard(22, 52, "#d0c8a8", "", ("tin jar",))
    s.container("cupboard", "The kitchen cupboard", cupboard, 98, 6)
    s.stand(furniture.table(44, "tumbler sandwich candle", "#d8d0b8"), 44, 122)
    s.stand(furniture.chair(), 12, 122)
    s.stand(home.bed(30, home.quilt("#c85040", "#5c7cac", "#e0d0a0"), BRASS), 180, 44)
    s.container("toy_chest", "The boy’s toy chest", fixtures.chest(28, "#c85040", "TOYS", BRASS), 138, 14)
    s.stand(ball(True), 190, 120)
    s.behind(salvage.model_plane(), 134, -66)
    s.light(54, 94, WARM, 84, 0.7, flicker=0.5)
    s.light(160, 10, "#88a8e8", 90, 0.6)


def build() -> Site:
    rooms = (junk_gate, car_stacks, white_goods, crusher, junk_office, winters_house)
    return assemble("junkyard", rooms, lot, corrugated("#7c8478"), "#7c6848")
