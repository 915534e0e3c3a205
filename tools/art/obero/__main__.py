"""Bakes the pictures of the maps in maps/obero/."""

from tools.art.kit import bake_maps
from tools.art.obero import (
    bay,
    cannery,
    chapel,
    drugstore,
    forest,
    inn,
    jail,
    junkyard,
    lifeboat,
    lighthouse,
    school,
    town,
    widows,
)

BUILDERS = {
    "town": town.build,
    "inn_ground": inn.ground_floor,
    "inn_upper": inn.upper_floor,
    "school": school.build,
    "cannery": cannery.build,
    "chapel": chapel.build,
    "junkyard": junkyard.build,
    "drugstore": drugstore.build,
    "jail": jail.build,
    "widows": widows.build,
    "lifeboat": lifeboat.build,
    "bay": bay.build,
    "lighthouse": lighthouse.build,
    "forest": forest.build,
}


if __name__ == "__main__":
    bake_maps(__doc__, BUILDERS)
