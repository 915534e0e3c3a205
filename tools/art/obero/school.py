"""Obero Elementary, left as the fire left it."""

import numpy as np

from tools.art.kit import MapArt, Piece, bricks, speckle
from tools.art.obero import cutaway, decay, fixtures, grounds, scullery
from tools.art.obero import household as home
from tools.art.obero import schoolroom as things
from tools.art.obero.cutaway import assemble
from tools.art.obero.decay import SOOT, plaster, tiles
from tools.art.obero.fixtures import LINEN, STEEL, cupboard
from tools.art.obero.interior import Interior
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
    fixtures.tube(s, 56)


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


def nurse(s: Interior) -> None:
    s.shell(plaster("#c4d4c0"), lino("#c8ccb8", "#a4b4a4", 16, 11), tiles("#d8e0d4"), "#6c8c80", 26)
    decay.damp(s, amount=0.25)
    s.hang(fittings.sign("R\nU N\nN O W", "#f1eee4", SOOT), 56, -34)
    rug(s, 40, 56, 84, 34, "#6c8c94", "#d8d8c0")
    decay.scorch(s, 168, 122, 44, 30)
    lay(s, "basin - towels", 100, 114)
    fixtures.tube(s, 84, "#e0f4d8")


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
    decay.litter(s, ASH, 0.02)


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


def props() -> dict[str, Piece]:
    return {
        "ajar": cutaway.ajar("#5c7c68"),
        "lockers": fixtures.lockers(7, "#5c7c94", 4),
        "hamper": scullery.hamper("LOST", home.quilt("#b8352f", "#3c66a8", "#c8a030")),
        "fallen_beam": things.fallen_beam(44, 8),
        "desk": fixtures.desk(50, OAK, "books bell ledger"),
        "cupboard": cupboard(34, 50, "#8a7050", "", ("books jar",)),
        "globe": things.globe(),
        "pupil_desk": things.pupil_desk(),
        "pupil_desk2": things.pupil_desk("#54463c"),
        "embers": home.embers(22, 10),
        "bench": furniture.bench(34, "#a8a488", "scarf"),
        "cupboard2": cupboard(30, 50, "#d4d8cc", "bag", ("vial vial jar vial", "towels vial")),
        "desk2": fixtures.desk(40, "#8a9890", "banker paper"),
        "skeleton": things.skeleton(),
        "screen": things.screen(),
        "bed": home.bed(30, speckle(LINEN, 0.06), STEEL),
        "climbing_rope": things.climbing_rope(),
        "lockers2": fixtures.lockers(1, "#7c8478"),
        "hamper2": scullery.hamper("", "#d0622c", "#7c8490"),
        "vaulting_horse": things.vaulting_horse(),
        "ball": things.ball(True),
        "drip": decay.drip(35, decay.TAR),
        "boiler": things.boiler(),
        "firebox": things.firebox(),
        "heap": things.heap(24, 24, "#44444e"),
        "chest": fixtures.chest(26, "#b03a2c", h=9, things="thermos"),
        "barrel": furniture.barrel("#3c5a6a"),
    }


def build() -> MapArt:
    rooms = (hall, classroom, nurse, gym, boiler_room)
    return assemble("school", rooms, grounds.yard, bricks("#8a4a3a"), "#5c7c68", props())
