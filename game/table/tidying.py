"""Clearing away copies that no save needs, and the drafts that a kill leaves."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from game.table.copies import MAPS_INDEX, PINNED, copies_folder
from game.table.disk import DRAFT, contents
from game.table.home import home, saves_folder

DAY = 24 * 3600
# Time enough for a save that was moved away to come back, and for any game in another window to end.
UNUSED_SECONDS = 30 * DAY


def tidy() -> None:
    """If anything cannot be read it stops, since it cannot tell what is needed."""
    with suppress(OSError):
        for draft in (*home().glob(f"*.json.*{DRAFT}"), *saves_folder().glob(f"*.*.*{DRAFT}")):
            if _age(draft) > DAY:
                draft.unlink()
        _drop_unused_copies()


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _drop_unused_copies() -> None:
    copies = {it.name: it for it in copies_folder().glob("[0-9a-f]" * 20) if it.is_dir()}
    if not copies:
        return
    needed = {name for name, copy in copies.items() if (copy / PINNED).exists()}
    # By its bytes, so that a save which is damaged, or from a newer release, keeps its copies too.
    for save in saves_folder().iterdir() if saves_folder().exists() else ():
        needed |= _named_in(save, copies) if save.is_file() else set()
    for name in needed:
        copies[name].touch()
    recent = {name for name, copy in copies.items() if _age(copy) < UNUSED_SECONDS}
    maps = (_named_in(copies[name] / MAPS_INDEX, copies) for name in recent)
    for name in copies.keys() - recent.union(*maps):
        shutil.rmtree(copies[name])


def _named_in(path: Path, copies: dict[str, Path]) -> set[str]:
    data = contents(path) or b""
    return {name for name in copies if name.encode() in data}
