"""Where the built-in art, packs and maps are."""

from functools import cache
from pathlib import Path

import msgspec

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the folders inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
PACKS = ASSETS / "packs"
RULEBOOKS = ASSETS / "rulebook"
SOUNDS = ASSETS / "sounds"
TEMPLATES = ASSETS / "templates"
ALIASES = "art/aliases.json"  # in the assets folder
KEPT_MAP = "map.kept"  # the index of a map that was copied into the data folder


@cache
def sound_files() -> dict[str, Path]:
    """Every sound there is, by name."""
    return {path.stem: path for path in SOUNDS.glob("*.ogg")}


def stored_file(path: Path) -> Path:
    """Built-in pictures that look alike share one file, and each of their names leads to it."""
    if not path.is_relative_to(ASSETS):
        return path
    name = path.relative_to(ASSETS).as_posix()
    return ASSETS / _aliases().get(name, name)


@cache
def _aliases() -> dict[str, str]:
    return msgspec.json.decode((ASSETS / ALIASES).read_bytes(), type=dict[str, str])
