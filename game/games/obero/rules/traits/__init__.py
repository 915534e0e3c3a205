"""Monsters' traits, one to a module. Importing a module is what lets packs name its trait."""

from game.games.obero.rules.traits import (  # noqa: F401
    ambushes,
    clings,
    familiar,
    freezes,
    harmless,
    heralded,
    seeps,
    sees_by_light,
    silent,
    snatches,
    snuffs_fire,
    solid,
    stalks_opener,
    timid,
    unnerves,
    walks,
)  # fmt: skip
