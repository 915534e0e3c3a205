"""The whole of Obero, from the highway to the chapel."""

from tools.art.kit import MapArt, Piece, boards, bricks, render
from tools.art.obero import buildings, fishery, landmarks, outdoors, terrain
from tools.art.obero.cutaway import fade
from tools.art.obero.site import blank_ground, map_art
from tools.art.town.parts import Building
from tools.art.town.scenery import pole, street_lamp

SIZE = (960, 672)
_NEON_STEP = 500


def _buildings() -> dict[str, Building]:
    return {
        "inn": buildings.inn(),
        "rooms_sign": buildings.rooms_sign(),
        "exit_sign": buildings.signboard("OBERO\nNEXT RIGHT", 50, "#2c7450", lit=True),
        "billboard": buildings.signboard("EAT MORE FISH", 60, "#8a4438"),
        "sheriff": buildings.shop("SHERIFF", 44, bricks("#b8b09c"), "#2c3c64", 48, "#88b0e8"),
        "barber": buildings.shop("BARBER", 32, boards("#8ca4a4"), "#3c4c74", 38, None),
        "hardware": buildings.shop("HARDWARE", 46, bricks("#a05c48", size=(4, 2)), "#34543c", 40, None),
        "drugs": buildings.shop("DRUGS", 38, boards("#b8a478"), "#7c3030", 48, "#c8a860"),
        "bait": buildings.shop("BAIT", 36, boards("#748c7c", 3, "x"), "#3c5468", 38, None),
        "street_lamp": street_lamp(),
        **{f"cottage_{letter}": buildings.cottage(seed) for seed, letter in enumerate("abcdefg")},
        "junkyard": landmarks.junkyard(),
        "school": buildings.school(),
        "cannery": buildings.cannery(),
        "lighthouse": buildings.lighthouse(False),
        "lighthouse_lit": buildings.lighthouse(True),
        "lifeboat_station": landmarks.lifeboat_station(),
        "chapel": buildings.chapel(),
        "widows_house": landmarks.widows_house(),
        "road_sign": buildings.signboard("KEEP OUT", 40, "#54443c"),
        "trail_sign": buildings.signboard("TRAIL", 28, "#54443c", lit=True),
    }


def props() -> dict[str, Piece]:
    pieces = {
        "stalled_car": outdoors.stalled_car(),
        "hulk": outdoors.hulk(0),
        "hulk2": outdoors.hulk(180),
        "guardrail": outdoors.guardrail(310),
        "fingerpost": outdoors.fingerpost(),
        "paling": outdoors.paling(56, "#b8b4a4"),
        "paling2": outdoors.paling(44, "#b8b4a4"),
        "paling3": outdoors.paling(96, "#b8b4a4"),
        "swings": outdoors.swings(),
        "trawler": outdoors.trawler("#a84438", 4),
        "trawler2": outdoors.trawler("#3c7484", 176),
        "trawler3": outdoors.trawler("#5c8450", 10),
        "dory": fishery.dory(26, "#b8a468"),
        "cargo": outdoors.cargo("#b08c5c"),
        "cargo2": outdoors.cargo("#8c7c64"),
        "buoy": outdoors.buoy(),
        "ripple": outdoors.ripple(420),
        "headstone": outdoors.headstone(0),
        "headstone2": outdoors.headstone(1),
        "headstone3": outdoors.headstone(2),
        "headstone4": outdoors.headstone(3),
        "dead_tree": outdoors.dead_tree(5),
        "scarecrow": outdoors.scarecrow(),
        "paling4": outdoors.paling(104, "#8c7c64"),
        "eyes": outdoors.eyes(900),
        "pine": outdoors.pine(1),
        "pine2": outdoors.pine(3),
        "pine3": outdoors.pine(2),
        "pine4": outdoors.pine(5),
        "pine5": outdoors.pine(0),
        "pine6": outdoors.pine(4),
        "dead_tree2": outdoors.dead_tree(0),
        "pine7": outdoors.pine(6),
        "dead_tree3": outdoors.dead_tree(1),
        "pole": Piece((render(pole()),)),
    }
    for name, model in _buildings().items():
        pieces[name] = Piece((render(model, 0.38, 0.5),))
        if model.moving:
            frames = [render(part, 0, 0) for part, time in model.moving for _ in range(time // _NEON_STEP)]
            pieces[f"{name}_neon"] = Piece(tuple(frames), (_NEON_STEP,) * len(frames))
    return pieces


def build() -> MapArt:
    ground = blank_ground(SIZE)
    terrain.paint(ground)
    fade(ground, 70)
    return map_art("town", ground, props())
