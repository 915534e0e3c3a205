"""The junkyard, where the third grade played hide-and-seek, and the house next door."""

import numpy as np

from tools.art.kit import MapArt, Piece, bricks, checks, grain, mix, noise
from tools.art.obero import cutaway, decay, fixtures, grounds, salvage, scullery, timber
from tools.art.obero import household as home
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import SOOT, TAR, corrugated, stripes
from tools.art.obero.fixtures import BRASS, LINEN, STEEL, WARM
from tools.art.obero.interior import Interior
from tools.art.obero.salvage import COLD, icebox, scrap, stack, tyres
from tools.art.obero.schoolroom import ball
from tools.art.scenes import fittings, furniture
from tools.art.scenes.shell import lino, planks, rug, steps
from tools.art.scenes.sketch import Sketch
from tools.art.scenes.trinkets import lay

_LANES = (
    ((300, 480), (304, 396), (350, 372), (430, 366), (446, 310), (440, 220), (370, 170)),
    ((430, 366), (570, 376), (624, 330), (622, 220), (570, 160)),
)


def lot(s: Sketch) -> None:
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


def car_stacks(s: Interior) -> None:
    decay.tar(s, 134, 30, 26, 7)
    decay.puddle(s, 60, 80, 22, 6)
    lay(s, "hubcap - shards - - hubcap", 150, 104, 8, 6)
    s.put(scrap(60, 50), 4, -10)
    s.put(scrap(84, 60), 158, -10)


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


def crusher(s: Interior) -> None:
    s.fill(decay.blot(s, 84, 16, 90, 34) < 1, bricks("#84847c", size=(36, 16)))
    decay.tar(s, 70, 18, 40, 8)
    s.fill(s.box(14, 34, 128, 3) & ((s.x + s.y) % 12 < 6), "#c8a030", alpha=0.7)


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


def props() -> dict[str, Piece]:
    return {
        "chain_link": salvage.chain_link(78),
        "chain_link2": salvage.chain_link(380),
        "ajar": cutaway.ajar("#7c6848"),
        "kennel": salvage.kennel(),
        "lamp_post": salvage.lamp_post(74, WARM),
        "tyres": tyres(4),
        "tyres2": tyres(2),
        "post_box": salvage.post_box("#5c7484", "MAIL"),
        "stack": stack(0, 3, 1),
        "tyres3": tyres(6),
        "tyres4": tyres(3),
        "stack2": stack(5, 4),
        "tyres5": tyres(5),
        "derelict": salvage.derelict(3, trunk=True),
        "derelict2": salvage.derelict(1, lamps=True),
        "icebox": icebox(0, 52, "lit"),
        "fridge": scullery.fridge(),
        "chest": fixtures.chest(44, "#d8dcd0", "", STEEL, 16),
        "icebox2": icebox(2, 46, "doorless"),
        "washer": scullery.washer(False),
        "chalked_icebox": salvage.chalked_icebox(bool(0), False),
        "chalked_icebox2": salvage.chalked_icebox(bool(0), True),
        "chalked_icebox3": salvage.chalked_icebox(bool(1), False),
        "chalked_icebox4": salvage.chalked_icebox(bool(1), True),
        "press": salvage.press(),
        "cab": salvage.cab("#b8842c", "NO 2"),
        "bale": salvage.bale(0),
        "barrel": furniture.barrel("#5c7484"),
        "desk": fixtures.desk(56, "#6c7870", "lantern map thermos"),
        "cabinet": furniture.cabinet(22, 26, "#8a7c58", 2, "radio"),
        "stove": furniture.stove(14, True),
        "sink": scullery.sink(40, "cup"),
        "cupboard": fixtures.cupboard(22, 52, "#d0c8a8", "", ("tin jar",)),
        "table": furniture.table(44, "tumbler sandwich candle", "#d8d0b8"),
        "chair": furniture.chair(),
        "bed": home.bed(30, home.quilt("#c85040", "#5c7cac", "#e0d0a0"), BRASS),
        "chest2": fixtures.chest(28, "#c85040", "TOYS", BRASS),
        "ball": ball(True),
        "model_plane": salvage.model_plane(),
    }


def build() -> MapArt:
    rooms = (junk_gate, car_stacks, white_goods, crusher, junk_office, winters_house)
    return assemble("junkyard", rooms, lot, corrugated("#7c8478"), "#7c6848", props())
