"""`smallhours check`: whether a pack, a map or a save is sound."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import packs, proofs
from game.content.file_kinds import Kind, require
from game.content.paths import sound_files
from game.engine.errors import UserError
from game.rules.moosejaw.case import Case
from game.rules.obero.night import Night
from game.story.checks import nearest, unknown, walk
from game.story.passages import EFFECTS, Then
from game.story.topics import listed, topic_faults
from game.table.games import GAMES, Shelf, own_maps
from game.table.table import Table

if TYPE_CHECKING:
    from game.content.board import Board

CLASSES = (
    *("room", "door", "container", "monster", "light", "wall"),
    *("spot", "smoke", "weather", "frame", "path", "place"),
)


def check(path: Path, shelf: Shelf) -> list[str]:
    """The lines to print. A fault is a UserError."""
    kind = require(path, Kind.PACK, Kind.PACK_FILE, Kind.MAP, Kind.PICTURE, Kind.SAVE)
    if kind in (Kind.PACK, Kind.PACK_FILE):
        return _pack(packs.open_pack(path))
    if kind in (Kind.MAP, Kind.PICTURE):
        from game.content.board import load_board
        from game.content.layout import layout_of

        board = load_board(path)
        layout_of(board, "0" * 20, "", ())
        found = [f"{len(board.all(kind))} {kind}" for kind in CLASSES[:5] if board.all(kind)]
        sound = "{}: a sound map, {}x{} pixels".format(path, *board.size)
        return [*_map(board), sound + f"; markers: {', '.join(found)}" * bool(found)]
    save = Table.open(path, shelf).save()
    return [f"{path}: a sound save of “{save.title}”: {save.summary}"]


def _pack(pack: packs.Pack) -> list[str]:
    rules = GAMES[pack.header.game].load(pack)
    notes = [note for board in own_maps(pack).values() for note in _map(board)]
    own: Case | Night
    if pack.header.game == "moosejaw":
        own = packs.read_story(pack, Case)
        faults = proofs.mystery_faults(own)
        notes += (f"{pack.folder}: note: {fault}" for fault in _unknown_cues(own))
    else:
        book = rules.book  # type: ignore[attr-defined]
        own = packs.read_story(pack, Night)
        faults = proofs.night_faults(own, book.night, book.atlas)
    lapses = topic_faults(own, pack.header.premise, rules.topics)
    packs.refuse_faults(pack, chain(() if pack.header.blank else faults, lapses))
    if unwritten := listed(rules.premise.difference(pack.header.premise)):
        notes.append(f"{pack.folder}: with no 'without', these can only be kept off screen: {unwritten}")
    return [*notes, f"{pack.folder}: a sound pack, “{pack.header.title}”"]


def _unknown_cues(case: Case) -> Iterator[str]:
    """Play passes over these, so they do not stop a pack from loading."""
    for where, then in walk(case, Then):
        yield from unknown(where, "effect", filter(None, [then.effect]), (*EFFECTS, "rewind"))
        yield from unknown(where, "sound", filter(None, [then.sound]), sound_files())


def _map(board: "Board") -> list[str]:
    """Decode its pictures, and remark on markers that will not do what was meant."""
    from game.ui.board.art import Art

    Art(board)
    notes, rooms = [], [room.name for room in board.all("room")]
    for marker in board.markers:
        where = f"{board.path}, object {marker.id}" + f" ({marker.name})" * bool(marker.name)
        if marker.kind and marker.kind not in CLASSES and (hint := nearest(marker.kind, CLASSES)):
            notes.append(f"{where}: note: the class '{marker.kind}' means nothing in play{hint}")
        elif marker.kind == "room" and not (marker.width and marker.height):
            raise UserError(f"{where}: a room must be a rectangle, and this has no area")
        elif marker.kind == "door":
            strange = [end for end in board.ends(marker) if end not in rooms]
            if len(strange) == 2 or "" in strange:
                notes.append(f"{where}: note: this door does not join two rooms{nearest(strange[0], rooms)}")
            elif strange and (close := get_close_matches(strange[0], rooms, 1, 0.85)):
                notes.append(
                    f"{where}: note: there is no room '{strange[0]}' here; did you mean '{close[0]}'?"
                )
    return notes
