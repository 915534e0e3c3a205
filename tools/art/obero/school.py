"""Obero Elementary, left as the fire left it."""

import numpy as np

from tools.art.kit import bricks, speckle
from tools.art.obero import decay, fixtures, grounds, scullery
from tools.art.obero import household as home
from tools.art.obero import schoolroom as things
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import SOOT, plaster, tiles
from tools.art.obero.fixtures import LINEN, STEEL, WARM, cupboard
from tools.art.obero.interior import Interior
from tools.art.obero.site import Site
from tools.art.scenes import fittings, furniture
from tools.art.scenes.furniture import OAK
from tools.art.scenes.shell import lino, planks, rug
from tools.art.scenes.trinkets import lay

GREEN, CREAM, ASH = "#5c8870", "#d0c498", "#b4b0a8"
BLOCKS = (12, 6)


def hall(s: Interior) -> None:
    s.shell(
        bricks(CREAM, size=BLOCKS), lino("#a8a488", "#74846c", 16, 11), bricks(GREEN, size=BLOCKS), "#4a5c50"
    )
    decay.damp(s, SOOT, 0.55)
    decay.scorch(s, 150, -56, 52, 36)
    decay.scorch(s, 368, 40, 50, 44)
    s.hang(things.paper_children(11), 226, -50)
    s.hang(fittings.coats("#b8352f", "#c8a030", "#3c66a8", "#4c8050"), 198, -2)
    s.hang(fittings.clock(10, 12, radius=6), 108, -42)
    s.hang(fittings.sign("NURSE", "#e8dfc6"), 278, -40)
    s.hang(fittings.sign("EXIT", "#2a1414", "#ff5040", lit=True), 352, -48)
    for x, subject in ((238, "house"), (256, "house"), (274, "mother")):
        s.hang(home.drawing(subject), x, -25)
    for y in (34, 46, 58):
        decay.prints(s, [(144, 6), (150 + y // 2, y), (182, 88)])
    decay.hands(s, (106, -14), (116, -18), (288, -14))
    decay.litter(s, ASH, 0.03)
    lay(s, "paper - books - - shoe - paper", 70, 84, 5, 8)
    s.container("lockers", "The lockers", fixtures.lockers(7, "#5c7c94", 4), 50, 6)
    s.container(
        "lost_property",
        "The lost property box",
        scullery.hamper("LOST", home.quilt("#b8352f", "#3c66a8", "#c8a030")),
        254,
        16,
    )
    s.stand(things.fallen_beam(44, 8), 312, 91)
    fixtures.tube(s, 56, 0.4)
    s.light(352, -44, "#ff4030", 90, 0.7)
    s.light(190, 60, "#7fa6e8", 120, 0.5)


def classroom(s: Interior) -> None:
    s.shell(plaster(CREAM), planks("#a07c50", 5), planks(GREEN, 6, True), "#8a6a40", 18)
    decay.damp(s, SOOT, 0.5)
    decay.scorch(s, 236, -30, 60, 70)
    decay.scorch(s, 250, 110, 60, 40)
    s.window(12, -56, 34, 30, broken=True)
    s.hang(
        things.blackboard(
            "WE WALK, WE DO NOT RUN\nWE WALK, WE DO NOT RUN\nWE WALK, WE DO NOT RUN\nWE WALK, WE DO", 100
        ),
        112,
        -24,
    )
    s.window(172, -56, 28, 30)
    decay.litter(s, ASH, 0.03)
    lay(s, "paper - shards - paper", 40, 18, 4, 8)
    s.container("desk", "The teacher’s desk", fixtures.desk(50, OAK, "books bell ledger"), 112, 24)
    s.container("cupboard", "The supply cupboard", cupboard(34, 50, "#8a7050", "", ("books jar",)), 232, 8)
    s.stand(things.globe(), 70, 10)
    for x, y in ((18, 54), (18, 86), (18, 118), (50, 118), (82, 118), (128, 66), (198, 26)):
        s.stand(things.pupil_desk(), x, y)
    for x, y in ((238, 56), (238, 118), (206, 118)):
        s.stand(things.pupil_desk("#54463c"), x, y)
    s.behind(home.embers(22, 10), 228, 82)
    s.light(112, -30, "#a8c8d0", 80, 0.4)
    s.light(228, 82, "#ff6a30", 60, 0.4, flicker=0.5)


def nurse(s: Interior) -> None:
    s.shell(plaster("#c4d4c0"), lino("#c8ccb8", "#a4b4a4", 16, 11), tiles("#d8e0d4"), "#6c8c80", 26)
    decay.damp(s, amount=0.25)
    s.hang(fittings.sign("R\nU N\nN O W", "#f1eee4", SOOT), 56, -34)
    rug(s, 40, 56, 84, 34, "#6c8c94", "#d8d8c0")
    decay.scorch(s, 168, 122, 44, 30)
    s.stand(furniture.bench(34, "#a8a488", "scarf"), 20, 118)
    lay(s, "basin - towels", 100, 114)
    cabinet = cupboard(30, 50, "#d4d8cc", "bag", ("vial vial jar vial", "towels vial"))
    s.container("cabinet", "The first-aid cabinet", cabinet, 22, 8)
    s.container("desk", "The nurse’s desk", fixtures.desk(40, "#8a9890", "banker paper"), 62, 16)
    s.stand(things.skeleton(), 96, 8)
    s.stand(things.screen(), 140, 4)
    s.stand(home.bed(30, speckle(LINEN, 0.06), STEEL), 146, 48)
    fixtures.tube(s, 84, 0.75, "#e0f4d8")
    s.light(54, -8, WARM, 60, 0.6)


def gym(s: Interior) -> None:
    s.shell(
        bricks("#b8ac90", size=BLOCKS),
        planks("#c49c5c", 4, length=44),
        bricks("#8a4038", size=BLOCKS),
        "#5a4a40",
    )
    key = (s.box(100, 0, 57, 56) & ~s.box(102, 0, 53, 54)) | (abs(s.reach(128, 55, 28, 17) - 1) < 0.05)
    s.fill(s.floor & (key | (abs(s.reach(128, 8, 112, 88) - 1) < 0.009)), "#8a2c28", alpha=0.8)
    decay.damp(s, SOOT, 0.5)
    decay.scorch(s, 238, -10, 62, 66)
    for x in (66, 164):
        s.window(x, -59, 26, 16, broken=x > 99)
    # The varnish has kept the outlines of the dead, each longer than the last.
    for index, x in enumerate(range(64, 220, 22)):
        tall = 22 + index**2 * 1.6
        hip, shoulder = 24 + tall * 0.42, 24
        body = (s.reach(x, 18, 3.5, 3) < 1) | s.shape([(x, shoulder), (x, hip)], 7)
        for side in (-1, 1):
            body |= s.shape(
                [(x, shoulder), (x + side * 6, shoulder + 2), (x + side * 8, hip + tall * 0.2)], 2
            )
            body |= s.shape([(x + side * 2, hip), (x + side * 4, 24 + tall)], 3)
        s.fill(body, SOOT, alpha=0.66)
    s.hang(fittings.pennants(100, "#b8352f", "#d8c498", sag=5), 128, -22)
    s.hang(things.hoop(), 128, -32)
    s.hang(things.wall_bars(2), 30, 0)
    s.behind(things.climbing_rope(), 204, 12)
    decay.litter(s, ASH, 0.02)
    s.container("locker", "The equipment locker", fixtures.lockers(1, "#7c8478"), 269, 10)
    s.container("bin", "The ball bin", scullery.hamper("", "#d0622c", "#7c8490"), 256, 106)
    s.stand(things.vaulting_horse(), 34, 106)
    s.stand(things.ball(True), 74, 100)
    s.light(236, -10, "#ff6a30", 60, 0.5, flicker=0.6)


def boiler_room(s: Interior) -> None:
    s.shell(bricks("#8a5444", "#4a3c38", (10, 5)), tiles("#807c74", 36, 22), "#000000", "#4a4a4c", 0)
    decay.damp(s, SOOT, 0.6)
    decay.scorch(s, 100, 0, 84, 70)
    decay.pipe(s, [(0, -70), (60, -70), (60, -40), (80, -40)], "#b8b09c", 6)
    decay.pipe(s, [(120, -44), (146, -44), (146, -72), (216, -72)], "#b8b09c", 6)
    decay.pipe(s, [(216, -60), (160, -60), (160, -34)])
    decay.leak(s, 160, -30, black=True)
    s.hang(fittings.sign("KEEP\nOUT", "#d8b838", SOOT), 26, -40)
    s.hang(things.wall_bars(1), 196, 0)
    for angle in np.linspace(0.5, 2.6, 4):
        decay.smear(s, [(100, 34), (int(100 + np.cos(angle) * 80), int(34 + np.sin(angle) * 60))], SOOT, 4)
    decay.drain(s, 120, 96)
    lay(s, "thermos sandwich - boots", 56, 112)
    s.stand(things.boiler(), 100, 34)
    s.stand(things.firebox(), 100, 34)
    s.stand(things.heap(24, 24, "#44444e"), 30, 24)
    s.container(
        "toolbox", "The caretaker’s toolbox", fixtures.chest(26, "#b03a2c", h=9, things="thermos"), 196, 20
    )
    s.stand(furniture.barrel("#3c5a6a"), 16, 114)
    s.smoke(146, -46, 0.6)
    s.light(100, 16, "#ff7030", 150, 1, flicker=0.6)
    s.light(100, 60, "#ff9040", 80, 0.5, flicker=0.6)


def build() -> Site:
    rooms = (hall, classroom, nurse, gym, boiler_room)
    return assemble("school", rooms, grounds.yard, bricks("#8a4a3a"), "#5c7c68")
