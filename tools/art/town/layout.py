"""The buildings, trees and clutter that can be stood on the map."""

import numpy as np

from tools.art.kit import Model, Piece, Sprite, canvas, render, stamp
from tools.art.town import downtown, halls, houses, scenery, vehicles
from tools.art.town.parts import Building

# How far east and south a wire runs from one pole to the next.
_WIRE_SPANS = ((104, 0), (154, 0), (84, 10), (81, -9), (100, 0))


def props() -> dict[str, Piece]:
    """A building's moving part is a prop of its own, with the same foot, to be placed over the building."""
    pieces = {}
    for models, cast in ((_buildings() | _clutter(), 0.22), (_trees_and_poles(), 0.4), (_on_the_road(), 0)):
        for name, model in models.items():
            pieces[name] = Piece((render(model, cast=cast, shadow=0.36, outline=0.34),))
            if isinstance(model, Building) and model.moving:
                frames = tuple(render(part, outline=0, shadow=0) for part, _ in model.moving)
                pieces[f"{name}_moving"] = Piece(frames, tuple(duration for _, duration in model.moving))
    for east, south in _WIRE_SPANS:
        pieces[f"wires_{east}_{south}".replace("-", "m")] = Piece((_wires(east, south),))
    return pieces


def _wires(east: int, south: int) -> Sprite:
    foot = (abs(east) + 8, abs(south) + 8)
    mask = np.zeros((2 * foot[1] + 12, 2 * foot[0]))
    t = np.linspace(0, 1, 400)
    for x, y, sag in ((-6, 0, 26), (6, 0, 20), (-3, 5, 28)):
        rows, columns = foot[1] + y + t * south + sag * t * (1 - t), foot[0] + x + t * east
        mask[rows.astype(int), columns.astype(int)] = 0.45
    image = canvas(mask.shape[1], mask.shape[0])
    stamp(image, mask, "#2a2c40")
    return Sprite(image, None, foot).trimmed()


def _buildings() -> dict[str, Model]:
    return {
        "curling_club": halls.curling_club(),
        "arena": halls.arena(),
        "elevator": halls.elevator(),
        "hospital": downtown.hospital(),
        "hotel": downtown.hotel(),
        "city_hall": downtown.city_hall(),
        "cafe": downtown.cafe(),
        "home": houses.home(),
        "church": halls.church(),
        "clubhouse": halls.clubhouse(),
        "water_tower": halls.water_tower(),
        "hardware": downtown.shop("HARDWARE", "#b8a078", "#34507c"),
        "feed_store": downtown.shop("FEED", "#8fa494", "#7c3430"),
        "barn": houses.barn(),
        **{f"house_{seed}": houses.house(seed) for seed in range(10)},
    }


def _clutter() -> dict[str, Model]:
    """Grain cars, signs, fences and what stands in yards."""
    return {
        "crossbuck": scenery.crossbuck(),
        "boxcar_red": vehicles.boxcar("#94402f", False),
        "boxcar_brown": vehicles.boxcar("#74503c", True),
        "boxcar_grey": vehicles.boxcar("#5c6670", False),
        "town_sign": scenery.billboard("REGINA 44", "#2c5c44", "#f0ead8"),
        "dance_poster": scenery.billboard("DANCE\nFRIDAY", "#e8d8a8", "#a83228"),
        "bridge_rail": scenery.bridge_rail(),
        "phone_booth": scenery.phone_booth(),
        "snowman": scenery.snowman(),
        "goal": scenery.goal(),
        "cordwood": scenery.stack(21, "#b08c5c"),
        "beer_cases": scenery.stack(11, "#a86c3c"),
        "bales": scenery.stack(31, "#c8a850"),
        "drums": scenery.drums(),
        "granary": scenery.shed(22, "#8c7864"),
        "privy": scenery.shed(12, "#7c8874"),
        "garage": scenery.shed(28, "#a87868"),
        "pickets": scenery.fence(42, "#ece8dc"),
        "board_fence": scenery.fence(58, "#94785c", 10),
        "snow_fence": scenery.fence(84, "#a04c3c", 7),
    }


def _trees_and_poles() -> dict[str, Model]:
    """These throw long shadows."""
    return {
        "pole": scenery.pole(),
        **{f"spruce_{seed}": scenery.spruce(seed) for seed in range(9)},
        **{f"poplar_{seed}": scenery.poplar(seed, 36 + seed * 3) for seed in range(6)},
        **{f"caragana_{seed}": scenery.poplar(seed, 17) for seed in range(3)},
    }


def _on_the_road() -> dict[str, Model]:
    """Cars, lamps and what is left of the wreck. These throw no shadow to the east."""
    return {
        "wreck_red": vehicles.smashed("#e03c34", "#f4ecdc", -6, 17, 1),
        "wreck_blue": vehicles.smashed("#5cc0e8", "#f4ecdc", 15, 24, 2),
        "cruiser": vehicles.on_call("#343a54", "#e4e4e0", 0),
        "flare": scenery.flare(),
        "wheel": scenery.wheel(),
        "street_lamp": scenery.street_lamp(),
        "ambulance": vehicles.on_call("#ece8dc", "#ece8dc", 0, wagon=True),
        "parked_mint": vehicles.parked("#7cc4a4", "#f0ead8", 90, False),
        "parked_plum": vehicles.parked("#8c4a74", "#e8dcd0", 180, False),
        "parked_navy": vehicles.parked("#38548c", "#c8d0dc", 62, False),
        "parked_rust": vehicles.parked("#b8603a", "#b8603a", 8, False),
        "parked_cream": vehicles.parked("#dcc88c", "#7c5034", 270, True),
    }
