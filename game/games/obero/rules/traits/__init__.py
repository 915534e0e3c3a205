"""Monsters' traits, one to a module. Importing a module is what lets packs name its trait."""

from importlib import import_module
from pkgutil import iter_modules

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
