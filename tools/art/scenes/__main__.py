"""Bakes the Moose Jaw sets into maps/moosejaw/ and assets/art/scenes/."""

import argparse
from importlib import import_module

from tools.art.kit import ROOT

PLACES = (
    "home",
    "curling_club",
    "wheat_pool",
    "rink",
    "bar",
    "charlies_place",
    "clubhouse",
    "hospital",
    "wreck",
    "wreck_bridge",
    "time_machine",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", metavar="PLACE", help="default: all of " + ", ".join(PLACES))
    for place in parser.parse_args().places or PLACES:
        if place not in PLACES:
            parser.error(f"there is no place called {place}")
        print(import_module(f"tools.art.scenes.{place}").build().save(ROOT))


if __name__ == "__main__":
    main()
