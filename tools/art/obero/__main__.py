"""Bakes Obero into maps/obero/ and assets/art/obero/."""

import argparse

from tools.art.kit import ROOT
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", metavar="MAP", help="default: all of " + ", ".join(BUILDERS))
    for name in parser.parse_args().maps or BUILDERS:
        if name not in BUILDERS:
            parser.error(f"there is no map called {name}")
        print(BUILDERS[name]().save(ROOT))


if __name__ == "__main__":
    main()
