"""`smallhours new-pack`: a small pack to start from."""

import json
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from game.content.packs import HEADER
from game.engine.errors import UserError
from game.table.spec import GameSpec


def write_pack(game: GameSpec, folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder}: this is there already, and nothing was written; give a new folder's name")
    files = _files(game, folder.resolve().name)
    made = [it for it in (folder, *folder.parents) if not it.exists()]
    try:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except BaseException as error:
        _remove(folder, files, made)
        if isinstance(error, OSError):
            raise UserError(f"{folder} cannot be written, so no pack was made: {error.strerror}") from error
        raise


def _files(game: GameSpec, folder_name: str) -> dict[Path, bytes]:
    """The header is last, so that a folder is no pack until it is whole, even after a kill."""
    files = {path.relative_to(game.template): path.read_bytes() for path in game.template.rglob("*.*")}
    files |= {Path(path.name): path.read_bytes() for path in game.template_extras}
    plain = unicodedata.normalize("NFKD", folder_name).encode("ascii", "ignore").decode()
    story = "_".join(re.findall(r"[a-z0-9]+", plain.lower()))[:60] or "my_story"
    header = files.pop(Path(HEADER)).replace(b'"my_story"', json.dumps(story).encode())
    return files | {Path(HEADER): header}


def _remove(folder: Path, names: Collection[Path], made: list[Path]) -> None:
    """Only what was written goes. `made` are the folders that were not there before, innermost first."""
    for name in names:
        with suppress(OSError):
            (folder / name).unlink()
    inner = {folder / parent for name in names for parent in name.parents[:-1]}
    for empty in (*sorted(inner, reverse=True), *made):
        with suppress(OSError):
            empty.rmdir()
