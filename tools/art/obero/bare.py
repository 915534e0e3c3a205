"""Floors that have their markers and no furniture."""

from functools import partial

from tools.art.obero import fixtures
from tools.art.obero.cutaway import assemble
from tools.art.obero.grounds import yard
from tools.art.obero.interior import Interior
from tools.art.obero.plan import ROOMS
from tools.art.obero.site import Site

CONTAINERS = {
    "junk_gate": {"mailbox": "The yard's mailbox"},
    "car_stacks": {"trunk": "A sprung car trunk", "glovebox": "A wreck's glovebox"},
    "white_goods": {
        "fridge": "A humming refrigerator",
        "chained": "A chained refrigerator",
        "freezer": "A chest freezer",
    },
    "crusher": {"cab": "The operator's cab"},
    "junk_office": {"desk": "The yardman's desk", "cabinet": "The filing cabinet"},
    "winters_house": {"toy_chest": "The boy's toy chest", "cupboard": "The kitchen cupboard"},
    "soda_fountain": {"counter": "The fountain counter", "rack": "The sundries rack"},
    "dispensary": {"drawers": "The druggist's drawers", "poisons": "The poisons cabinet"},
    "darkroom": {"prints": "The uncollected prints"},
    "store_cellar": {"crate": "A crate of tonic", "shelves": "The stock shelves"},
    "front_desk": {"desk": "The sheriff's desk"},
    "records": {"files": "The case files", "ledgers": "The county ledgers"},
    "cells": {"locker": "The prisoners' effects"},
    "evidence": {"shelves": "The evidence shelves", "gun_locker": "The gun locker"},
    "jail_garage": {"cruiser": "The cruiser", "bench": "The workbench"},
    "parlour": {"piano": "The piano", "bureau": "The letter bureau"},
    "long_table": {"sideboard": "The sideboard"},
    "sewing_room": {"machine": "The sewing machine", "hope_chest": "A hope chest"},
    "sickroom": {"cabinet": "The medicine cabinet"},
    "widows_walk": {"locker": "The lantern locker"},
    "boat_bay": {"lifeboat": "The lifeboat", "flare_locker": "The flare locker"},
    "crew_room": {"lockers": "The crew's lockers", "sea_chest": "The coxswain's chest"},
    "radio_room": {"desk": "The radio desk"},
    "slipway": {"winch": "The winch box"},
    "shingle": {"dory": "A beached dory"},
    "breakwater": {"box": "The lifesaving box"},
    "tide_flats": {"pots": "Stranded lobster pots"},
    "wreck_deck": {"wheelhouse": "The wheelhouse", "hold": "The fish hold"},
    "keepers_room": {"desk": "The keeper's desk", "chest": "The keeper's chest"},
    "oil_store": {"drums": "The oil drums", "shelves": "The wick shelves"},
    "lamp_room": {"locker": "The lamp locker"},
    "trailhead": {"box": "The trail register"},
    "creek_bed": {"pack": "A lost knapsack"},
    "logging_camp": {"toolbox": "The sawyers' toolbox", "bunkhouse": "The bunkhouse"},
    "county_line": {"truck": "The fire warden's truck"},
}


def _furnish(s: Interior) -> None:
    s.shell("#6c6c70", "#847460", "#54545c", "#4c4038")
    for index, (name, title) in enumerate(CONTAINERS.get(s.room.id, {}).items()):
        s.container(name, title, fixtures.chest(32, "#4c6450", "", fixtures.BRASS), 70 + index * 40, 10)


def _build(name: str) -> Site:
    return assemble(name, [_furnish] * len(ROOMS[name]), yard, "#6c6c70", "#6c5c4c")


BUILDERS = {name: partial(_build, name) for name in list(ROOMS)[6:]}
