"""`smallhours check`: whether a pack, a map or a save is sound."""

from functools import partial
from pathlib import Path
from typing import Any

from game.content import packs
from game.content.file_kinds import FileKind, require
from game.content.pack_review import Findings, review_pack
from game.engine.rules import Rules
from game.table.library import StoryLibrary
from game.table.spec import GameSpec
from game.table.table import Table

COUNTED = ("room", "door", "container", "monster", "light")
PACK_KINDS = (FileKind.PACK, FileKind.FOLDER, FileKind.PACK_FILE)
MAP_KINDS = (FileKind.MAP, FileKind.PICTURE)


def check(path: Path, library: StoryLibrary) -> list[str]:
    """The lines to print. If there are faults, they are all in one UserError, with the notes after them."""
    kind = require(path, *PACK_KINDS, *MAP_KINDS, FileKind.SAVE)
    if kind is FileKind.SAVE:
        save = Table.open(path, library).save()
        return [f"{path}: a sound save of “{save.title}”: {save.summary}"]
    found = Findings()
    if kind in MAP_KINDS:
        verdict = _map(path, found)
    else:
        reviews = {it.id: it.review or partial(_loaded, it) for it in library.games.values()}
        folder = path.parent if kind is FileKind.PACK_FILE else path
        verdict = f"{folder}: a sound pack, “{review_pack(folder, found, reviews)}”"
    if found.faults:
        packs.refuse([*found.faults, *found.notes])
    return [*found.notes, verdict]


def _loaded(game: GameSpec, pack: packs.Pack, _: Findings) -> Rules[Any, Any]:
    return game.load(pack)


def _map(path: Path, found: Findings) -> str:
    from game.content.battle_maps import layout_of
    from game.content.board import load_board
    from game.content.map_review import review_map

    board = load_board(path)
    review_map(board, found)
    with found.carrying_on():
        if not layout_of(board, "0" * 20, "", [("", "")]).shown and board.all("room"):
            found.note(path, "no room has a spot named 'start', so dropped, it begins all in fog")
    counts = [f"{len(board.all(kind))} {kind}" for kind in COUNTED if board.all(kind)]
    markers = f"; markers: {', '.join(counts)}" if counts else ""
    return "{}: a sound map, {}x{} pixels{}".format(path, *board.size, markers)
