"""Bakes the pictures of the Moose Jaw sets in maps/moosejaw/."""

from tools.art.kit import bake_maps
from tools.art.scenes import (
    bar,
    charlies_place,
    clubhouse,
    curling_club,
    home,
    hospital,
    rink,
    time_machine,
    wheat_pool,
    wreck,
    wreck_bridge,
)

BUILDERS = {
    "home": home.build,
    "curling_club": curling_club.build,
    "wheat_pool": wheat_pool.build,
    "rink": rink.build,
    "bar": bar.build,
    "charlies_place": charlies_place.build,
    "clubhouse": clubhouse.build,
    "hospital": hospital.build,
    "wreck": wreck.build,
    "wreck_bridge": wreck_bridge.build,
    "time_machine": time_machine.build,
}

if __name__ == "__main__":
    bake_maps(__doc__, BUILDERS)
